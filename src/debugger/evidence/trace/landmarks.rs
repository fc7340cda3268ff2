//! What one full trace teaches about a program's board, so that edits of that program can be
//! followed with probes on the board alone.

use super::sand::SandArray;
use super::timeline::Timeline;
use crate::debugger::source::{Access, Form, Role};
use std::collections::HashSet;

#[derive(Clone, Debug, Default)]
pub struct Landmarks {
    /// The names under which the board is read and written.
    pub names: Vec<String>,
    /// The reads of the board that are not of y. An edit moves lines, so they go by their text.
    other_reads: HashSet<String>,
}

impl Landmarks {
    pub fn of(timeline: &Timeline, sand: &SandArray, readers: &HashSet<usize>) -> Self {
        let name = |&access: &usize| timeline.traced.code.text(timeline.access(access).name).into();
        let mut names: Vec<String> = sand.accesses.iter().map(name).collect();
        names.sort();
        names.dedup();
        let described = |&access: &usize| description(timeline, timeline.access(access));
        let reads = sand.touches.iter().filter(|touch| touch.write.is_none());
        let reads: HashSet<usize> = reads.map(|touch| touch.access).collect();
        let of_y: HashSet<String> = readers.iter().map(described).collect();
        Self { names, other_reads: &reads.iter().map(described).collect::<HashSet<_>>() - &of_y }
    }

    /// A run that halts before its first step shows no board. It is among the arrays that are added to.
    pub fn before_any_step(timeline: &Timeline) -> Self {
        let definitions = timeline.traced.planted.definitions.iter();
        let names = definitions.filter(|it| it.amount.is_some()).map(|it| it.name.into());
        Self { names: names.collect(), ..Self::default() }
    }

    /// The accesses that read y in an edited program. A read that is new counts, unless it is only
    /// tested or is the cell that its own statement adds to.
    pub fn readers(&self, timeline: &Timeline, sand: &SandArray) -> HashSet<usize> {
        let traced = timeline.traced;
        let is_reader = |&index: &usize| {
            let access = timeline.access(index);
            let statement = &traced.outline.statements[access.statement];
            let target =
                timeline.access_named_at(statement.span.start).map(|it| timeline.access(it));
            let is_own_cell =
                target.is_some_and(|it| traced.excerpt(&it.span) == traced.excerpt(&access.span));
            access
                .probe
                .is_some_and(|probe| traced.planted.probes[probe].role == Role::Reads(index))
                && !matches!(statement.form, Form::If | Form::While)
                && !is_own_cell
                && !self.other_reads.contains(&description(timeline, access))
        };
        sand.accesses.iter().copied().filter(is_reader).collect()
    }
}

/// Its function, the first word of its statement, and its own text.
fn description(timeline: &Timeline, access: &Access) -> String {
    let traced = timeline.traced;
    let statement = &traced.outline.statements[access.statement];
    let function = statement.context.function.map_or("", |it| traced.outline.functions[it].name);
    [function, traced.code.text(statement.span.start), traced.excerpt(&access.span)].join(" ")
}
