//! Edits for a function that is never called, whose result is dropped, or that ends without one. Each is often
//! the function that turns the table, or the one that gives a share.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible};
use crate::debugger::repair::variables::Name;
use crate::debugger::source::{Function, TracedSource};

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

    /// `turn(table)` becomes `table = turn(table)`.
    pub(super) fn dropped_results(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        for piece in survey.pieces().iter().filter(|it| survey.returns_value(survey.keyword(it))) {
            let words = survey.words_of(piece);
            let brackets = words.start + 1..words.end;
            if code.is_group(&brackets)
                && let [argument] = &code.items(&code.inside(brackets.start))[..]
                && code.find(argument, &["+", "-", "*", "/", "//", "%", "("]).is_none()
                && !survey.is_number(argument)
            {
                let text = format!("{} = ", survey.text(argument));
                self.offer(CalledFor, vec![survey.before(words.start, text)]);
            }
        }
    }

    /// A function of Python that runs to its end gives `None`. It may owe a sum or a table of its own, or 0.
    pub(super) fn missing_returns(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        let error = self.trace.halt.as_ref().and_then(|it| it.error.as_ref());
        if !error.is_some_and(|it| it.contains("NoneType")) {
            return;
        }
        let TracedSource { outline, planted, .. } = &survey.traced;
        for (index, function) in outline.functions.iter().enumerate() {
            let Some(first) = survey.piece_at(function.opens_at + 1) else { continue };
            let last = survey.siblings(first).pop().filter(|it| survey.keyword(it) != "return");
            let Some(last) = last else { continue };
            let names = survey.names_at(&survey.site_of(last)).into_iter().map(|it| it.text);
            let is_own = |name: &&str| {
                planted.variable(outline, Some(index), name).owner == Some(index)
                    && code.holds(&(first.span.start..last.span.end), &[name])
            };
            for value in ["0"].into_iter().chain(names.filter(is_own)) {
                let insertion = survey.insertion_after(last, &format!("return {value}"));
                self.restructure(CalledFor, &[insertion]);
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
