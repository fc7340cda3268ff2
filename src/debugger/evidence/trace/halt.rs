//! Where a run that did not end well came to a halt.

use super::log::{Event, Log, TraceEnding};
use super::timeline::Timeline;
use crate::debugger::source::{Access, Form, Probes, Role, Statement};
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub struct Halt {
    /// The error's message. There is none if the program ran on without end.
    pub error: Option<String>,
    pub line: Option<usize>,
    /// An error of C or C++ names no line, and may come from any code between two probes.
    pub is_line_inferred: bool,
    /// The last step that it began, if the steps could be followed that far.
    pub step: Option<usize>,
    /// Whether that step was still under way. On any line but the board's, the next may have been due.
    pub is_within_step: bool,
}

impl Halt {
    pub fn of(log: &Log, timeline: &Timeline, step: Option<usize>) -> Option<Self> {
        let traced = timeline.traced;
        let last = traced.planted.probes.get(log.last_probe).filter(|_| !log.events.is_empty());
        // An assignment's probe logs once the assignment is done, so it is the next statement that
        // failed. That is the one which followed this assignment the last time round.
        let is_done = last.is_some_and(|probe| matches!(probe.role, Role::Defines(_)));
        let was_last = |pair: &&[Event]| is_done && pair[0].probe == log.last_probe;
        let next = log
            .events
            .windows(2)
            .rfind(was_last)
            .map(|pair| traced.planted.probes[pair[1].probe].statement);
        let statement = next.or(last.map(|probe| probe.statement));
        let last_line = statement.map(|statement| traced.outline.statements[statement].line);
        let (error, line) = match &log.ending {
            TraceEnding::Ended | TraceEnding::Diverged => return None,
            TraceEnding::Crashed { error, line } => (Some(error.clone()), line.or(last_line)),
            TraceEnding::Endless => (None, endless_loop(timeline).or(last_line)),
        };
        let is_line_inferred = matches!(log.ending, TraceEnding::Crashed { line: None, .. })
            && !is_within_access(&traced.planted, log.last_probe);
        Some(Self { error, line, is_line_inferred, step, is_within_step: false })
    }
}

/// Whether a probe is on an index of a cell whose read or write would have been logged next.
fn is_within_access(planted: &Probes, probe: usize) -> bool {
    let has_index = |access: &Access| access.indices.iter().any(|index| index.probe == probe);
    planted.accesses.iter().position(has_index).is_some_and(|access| {
        planted.accesses[access].probe.is_some()
            || planted.definitions.iter().any(|it| it.access == Some(access))
    })
}

/// The line of the innermost `while` that holds all that its function did in the last quarter of
/// the log. A loop that ends would have let something outside it run.
fn endless_loop(timeline: &Timeline) -> Option<usize> {
    let outline = &timeline.traced.outline;
    let late = timeline.events.len() * 3 / 4..timeline.events.len();
    let running: HashSet<usize> = late.map(|time| timeline.statement(time)).collect();
    let is_in = |statement: usize, of: usize| {
        statement == of || outline.around(statement).any(|around| around == of)
    };
    let never_ends = |&index: &usize| {
        let Statement { form, context, .. } = &outline.statements[index];
        let beside =
            |&&other: &&usize| outline.statements[other].context.function == context.function;
        let mut own = running.iter().filter(beside).peekable();
        *form == Form::While && own.peek().is_some() && own.all(|&other| is_in(other, index))
    };
    (0..outline.statements.len()).rfind(never_ends).map(|index| outline.statements[index].line)
}
