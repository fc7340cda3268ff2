//! Calls a function that the program has and never calls, such as the one that turns its table.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible};
use crate::debugger::repair::variables::Name;
use crate::debugger::source::Function;

impl Proposals<'_, '_> {
    pub(super) fn missing_calls(&mut self) {
        let survey = self.survey;
        let functions = survey.traced.outline.functions.iter().enumerate();
        let uncalled =
            functions.filter(|(_, it)| it.name != "main" && self.unused_names.contains(it.name));
        for (index, function) in uncalled.collect::<Vec<_>>() {
            for piece in survey.pieces().iter().filter(|it| survey.is_movable(it)) {
                let site = survey.site_of(piece);
                if survey.function_of(&site) == Some(index) {
                    continue;
                }
                let ends_block =
                    survey.siblings(piece).last().is_some_and(|it| it.span == piece.span);
                for call in self.calls_of(function, &survey.names_at(&site)) {
                    let insertion = survey.insertion_after(piece, &survey.statement(&call));
                    self.restructure(if ends_block { CalledFor } else { Plausible }, &[insertion]);
                }
            }
        }
    }

    /// A lone argument is any variable of its kind, and takes the result. Several go by their own names.
    fn calls_of(&self, function: &Function, names: &[Name]) -> Vec<String> {
        let (name, parameters) = (function.name, self.survey.parameters_of(function));
        if let [parameter] = parameters[..] {
            let call = |Name { text, .. }: &Name| match self.survey.returns_value(name) {
                true => format!("{text} = {name}({text})"),
                false => format!("{name}({text})"),
            };
            let is_alike = |it: &&Name| (it.rank, it.sort) == (parameter.rank, parameter.sort);
            return names.iter().filter(is_alike).map(call).collect();
        }
        let arguments: Vec<&str> = parameters.iter().map(|it| it.text).collect();
        let are_known = arguments.iter().all(|&it| names.iter().any(|name| name.text == it));
        Vec::from_iter(are_known.then(|| format!("{name}({})", arguments.join(", "))))
    }
}
