//! A write that never came is followed back from a stand-in, which does its job in another step.
//! The stand-in's lines are the ones to look at, but its values are those of a write that went
//! right. So each lead is moved to the step that went wrong.

use super::search::LineSearch;
use crate::debugger::evidence::trace::{Lead, Time};

/// No line has run by then, so a lead that is moved there shows no values.
const NEVER: Time = 0;

pub struct StandIn {
    /// The index of the stand-in's own step, and in `lacking` that of the step that lacks a write.
    pub lift: usize,
    pub lacking: usize,
    /// The statement that writes, which did not run when it should have.
    pub statement: usize,
    /// Whether it gives the same share in the same heading, and so on the same turn of a loop.
    pub is_alike: bool,
}

impl LineSearch<'_, '_> {
    pub(super) fn move_to_lacking_step(&self, trail: &mut [Lead], stand_in: &StandIn) {
        for lead in trail {
            lead.time = self.moment_for(lead, stand_in).unwrap_or(NEVER);
        }
    }

    /// When a lead's line ran in the step that lacks the write, if that can be told.
    fn moment_for(&self, lead: &Lead, stand_in: &StandIn) -> Option<Time> {
        // Tables are filled before the first step, and the tornado moves before each.
        if lead.time < self.lifts[0].begins {
            return Some(lead.time);
        }
        if lead.time < self.lifts[stand_in.lift].begins {
            return Some(self.lifts.get(stand_in.lacking)?.begins);
        }
        let statement = lead.statement.filter(|&it| it != stand_in.statement)?;
        let run = self.timeline.last_run(statement, lead.time)?;
        let probe = self.timeline.events[run].probe;
        let (own, lacking) =
            (self.runs_in(stand_in.lift, probe)?, self.runs_in(stand_in.lacking, probe)?);
        let is_matched = own.len() == lacking.len() && (own.len() == 1 || stand_in.is_alike);
        let turn = own.iter().position(|&time| time == run).filter(|_| is_matched)?;
        Some(lacking[turn])
    }

    fn runs_in(&self, lift: usize, probe: usize) -> Option<&[Time]> {
        let begins = self.lifts.get(lift)?.begins;
        let runs = self.timeline.until(probe, self.end_of(lift));
        Some(&runs[runs.partition_point(|&time| time < begins)..])
    }
}
