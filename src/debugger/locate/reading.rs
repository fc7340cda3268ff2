//! Blames the reading of the grid.

use super::search::LineSearch;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Reach};
use crate::debugger::source::DefinitionKind;

impl LineSearch<'_, '_> {
    /// The loops come first, since they decide how much is read.
    pub(super) fn reading(&self) -> Vec<Suspect> {
        let (loops, statement) =
            self.filling().into_iter().partition(|it| it.aspect == Aspect::Condition);
        rank_lines(self.timeline, &[loops, statement], |_| false)
    }

    /// The last statement that put something into the board before the first step, and the loops around it.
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
            for around in timeline.traced.outline.around(index) {
                slice.add(
                    &timeline.traced.outline.statements[around].span,
                    around,
                    time,
                    Aspect::Condition,
                );
            }
        }
        slice.follow().leads.into_iter().filter(|lead| lead.hops == 0).collect()
    }
}
