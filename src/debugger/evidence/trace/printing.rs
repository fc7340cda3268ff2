//! Finds where a program prints, and the variable that holds its total.

use super::timeline::Timeline;
use crate::debugger::source::{DefinitionKind, Variable};

const PRINTS: [&str; 7] = ["print", "println", "printf", "cout", "write", "fprintf", "fout"];

/// The statements that print a value. Those inside loops are debug output, and are left out if
/// there are others.
pub fn printers(timeline: &Timeline) -> Vec<usize> {
    let (code, outline) = (&timeline.traced.code, &timeline.traced.outline);
    let prints = |&index: &usize| {
        let span = &outline.statements[index].span;
        let is_value = |at| code.is_name(at) && !PRINTS.contains(&code.text(at));
        let first = code.find(span, &PRINTS);
        first.is_some_and(|first| (first..span.end).any(is_value))
    };
    let is_once =
        |&index: &usize| outline.around(index).all(|it| !outline.statements[it].is_loop());
    let all: Vec<usize> = (0..outline.statements.len()).filter(prints).collect();
    let once: Vec<usize> = all.iter().copied().filter(is_once).collect();
    if once.is_empty() { all } else { once }
}

pub fn printed_variables<'t>(timeline: &Timeline<'t>) -> Vec<Variable<'t>> {
    let of = |statement: usize| {
        let span = timeline.traced.outline.statements[statement].span.clone();
        span.filter_map(move |at| timeline.variable(at, Some(statement)))
    };
    printers(timeline).into_iter().flat_map(of).collect()
}

/// A variable that is printed or added to, and that holds `answer` in the end.
pub fn total_variable<'t>(timeline: &Timeline<'t>, answer: f64) -> Option<Variable<'t>> {
    let holds_it = |&it: &Variable<'t>| timeline.value_of(it, timeline.end()) == Some(answer);
    // The total may be returned to the line that prints it, and so have another name there.
    let all = 0..timeline.traced.planted.definitions.len();
    let updated = all.filter(|&index| {
        let definition = timeline.definition(index);
        matches!(definition.kind, DefinitionKind::Updates { .. })
            && definition.access.is_none()
            && definition.probe.is_some()
    });
    let updated = updated.map(|it| timeline.variable_assigned(it));
    printed_variables(timeline).into_iter().chain(updated).find(holds_it)
}
