//! Tells which of a function's `return`s ended its last call. A `return` has no probe, but its `if` has.

use super::timeline::{Assignment, Time, Timeline};
use crate::debugger::source::{DefinitionKind, Form, Role};

/// Keeps those of some assignments that are no `return`, or that may have been the one that ran.
pub fn keep_taken(timeline: &Timeline, assignments: &mut Vec<Assignment>, time: Time) {
    let guard = |it: &Assignment| guard_of(timeline, it.definition);
    let Some(any_guard) = assignments.iter().find_map(guard) else { return };
    let function_of = |it: usize| timeline.traced.outline.statements[it].context.function;
    let is_own_test = |&it: &Time| {
        timeline.role(it) == Role::Decides
            && function_of(timeline.statement(it)) == function_of(any_guard)
    };
    let last_test = (0..=time.min(timeline.end())).rfind(is_own_test);
    let held = last_test.filter(|&it| timeline.events[it].value != 0.0);
    let held = held.map(|it| timeline.statement(it));
    let taken = held.filter(|&test| assignments.iter().any(|it| guard(it) == Some(test)));
    assignments.retain(|it| guard(it) == taken);
}

/// The logged `if` of a `return` that runs whenever that holds, with no other test between them.
fn guard_of(timeline: &Timeline, definition: usize) -> Option<usize> {
    let (code, statements) = (&timeline.traced.code, &timeline.traced.outline.statements);
    let definition = timeline.definition(definition);
    let own = definition.statement.filter(|_| definition.kind == DefinitionKind::Returns)?;
    let test = statements[own].context.under?;
    let (head, probes) = (&statements[test], &timeline.traced.planted.probes);
    let is_plain = head.form == Form::If
        && statements[test + 1..own].iter().all(|it| it.form == Form::Simple)
        && !code.holds(&(head.span.end..statements[own].span.start), &["else", "case", "default"])
        && probes.iter().any(|it| it.statement == test && it.role == Role::Decides);
    is_plain.then_some(test)
}
