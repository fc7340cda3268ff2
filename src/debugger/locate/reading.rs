//! Blames the reading of the grid.

use super::search::LineSearch;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Reach};
use crate::debugger::source::DefinitionKind;

impl LineSearch<'_, '_> {
    /// The loops decide which cells are left empty, and the statement where each number goes.
    pub(super) fn reading(&self, is_left_empty: bool) -> Vec<Suspect> {
        let (filling, outline) = (self.filling(), &self.timeline.traced.outline);
        let mut loops = self.tests_around(&filling, |it| outline.around(it).collect());
        loops.retain(|lead| lead.hops == 0);
        let trails = if is_left_empty { [loops, filling] } else { [filling, loops] };
        rank_lines(self.timeline, &trails, |_| false)
    }

    /// The last statement that put something into the board before the first step.
    pub(super) fn filling(&self) -> Vec<Lead> {
        let (timeline, mut slice) = (self.timeline, self.slice(Reach::Values));
        let begins = self.run.lifts.first().map_or(timeline.end(), |lift| lift.begins);
        let arrays = self.sand.iter().map(|&access| timeline.access(access));
        let arrays = arrays.filter_map(|it| timeline.variable(it.name, Some(it.statement)));
        let definitions = arrays.flat_map(|array| timeline.definitions_of(array));
        let definitions = definitions.map(|&it| timeline.definition(it));
        let fills = definitions.filter(|it| it.kind != DefinitionKind::Receives);
        let dated = |statement| Some((timeline.last_run(statement, begins)?, statement));
        if let Some((time, index)) = fills.filter_map(|it| dated(it.statement?)).max() {
            slice.add(&timeline.traced.outline.statements[index].span, index, time, Aspect::Amount);
        }
        slice.follow().leads.into_iter().take(1).collect()
    }
}
