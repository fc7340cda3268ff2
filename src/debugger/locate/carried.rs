//! Finds a running sum that is carried over from one step into the next.

use super::search::LineSearch;
use super::suspects::Suspect;
use crate::debugger::evidence::trace::{Aspect, Lead, Time};
use crate::debugger::source::{DefinitionKind, Variable};

impl<'t> LineSearch<'_, 't> {
    /// The line that last reset a sum which goes into a wrong amount in step `lift + 1`, if the sum
    /// has grown through the step before as well. A slice reaches that line only at a great distance.
    pub(super) fn stale_reset(
        &self,
        lift: usize,
        written: Time,
        trail: &[Lead],
    ) -> Option<Suspect> {
        let timeline = self.timeline;
        let (before, begins) = (self.lifts[lift.checked_sub(1)?].begins, self.lifts[lift].begins);
        let stale_reset_of = |sum: Variable<'t>| {
            let (line, reset) = self.last_reset(sum, written)?;
            let has_grown = |from, to| self.additions(sum, from, to) > 1;
            let is_carried = has_grown(reset.max(before), begins) && has_grown(begins, written);
            is_carried.then_some(line)
        };
        let amounts = trail.iter().filter(|lead| lead.aspect == Aspect::Amount);
        let mut sums = amounts
            .filter_map(|lead| lead.definition)
            .filter(|&it| timeline.definition(it).access.is_none());
        let line =
            sums.find_map(|definition| stale_reset_of(timeline.variable_assigned(definition)))?;
        Some(Suspect { line, aspect: Aspect::Amount, values: Vec::new() })
    }

    fn last_reset(&self, variable: Variable<'t>, time: Time) -> Option<(usize, Time)> {
        let timeline = self.timeline;
        let all = timeline.definitions_of(variable).iter().map(|&index| timeline.definition(index));
        let resets = all.filter(|definition| definition.kind == DefinitionKind::Sets);
        // One without a probe is a global's first value.
        let dated = resets.filter_map(|it| match it.probe {
            Some(probe) => Some((it.line, *timeline.until(probe, time).last()?)),
            None => Some((it.line, 0)),
        });
        dated.max_by_key(|&(_, time)| time)
    }

    fn additions(&self, variable: Variable<'t>, from: Time, to: Time) -> usize {
        let timeline = self.timeline;
        let all = timeline.definitions_of(variable).iter().map(|&index| timeline.definition(index));
        let probes = all
            .filter(|it| it.kind == DefinitionKind::Updates { behind: 0 })
            .filter_map(|it| it.probe);
        probes
            .map(|probe| {
                timeline.until(probe, to).len().saturating_sub(timeline.until(probe, from).len())
            })
            .sum()
    }
}
