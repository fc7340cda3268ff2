//! Blames the reading of the grid.

use super::search::LineSearch;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Reach};
use crate::debugger::source::DefinitionKind;

impl LineSearch<'_, '_> {
    /// The loops come first, since they decide how much is read.
    pub(super) fn reading(&self) -> Vec<Suspect> {
        let (timeline, mut slice) = (self.timeline, self.slice(Reach::Values));
        let (filling, outline) = (self.filling(), &timeline.traced.outline);
        for lead in &filling {
            for around in lead.statement.into_iter().flat_map(|it| outline.around(it)) {
                slice.add(&outline.statements[around].span, around, lead.time, Aspect::Condition);
            }
        }
        let loops = slice.follow().leads.into_iter().filter(|lead| lead.hops == 0).collect();
        rank_lines(timeline, &[loops, filling], |_| false)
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
