//! Goes from a finding to the lines that may cause it. The line that writes is often not the one to
//! change, so each kind of finding is followed back from a starting point of its own.

use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{
    Aspect, HopCosts, Lift, SandArray, Slice, Time, Timeline, end_of_step, first_guard,
};
use crate::debugger::model::{Cause, Finding, FindingKind};
use crate::sim::Point;

/// Where in the source a finding may come from.
#[derive(Clone, Debug, Default)]
pub struct Blame {
    /// The suspected lines, likeliest first.
    pub suspects: Vec<Suspect>,
    /// A wrong write whose trail leads to the first suspect.
    pub write: Option<WrongWrite>,
}

#[derive(Clone, Copy, Debug)]
pub struct WrongWrite {
    pub line: usize,
    pub step: usize,
    pub at: Point,
    pub gain: f64,
}

pub struct LineSearch<'s, 't> {
    pub timeline: &'s Timeline<'t>,
    pub sand: &'s SandArray,
    pub lifts: &'s [Lift],
    pub size: usize,
}

impl<'s, 't> LineSearch<'s, 't> {
    pub fn blame(&self, finding: &Finding) -> Blame {
        let suspects = match (finding.kind, &finding.cause) {
            (FindingKind::Path, _) | (_, Cause::TurnsEarly) => self.path(finding),
            (_, Cause::Skips { .. }) => self.skipping(finding.step.unwrap_or(1) - 1),
            (FindingKind::Total, _) => self.counting(finding),
            (FindingKind::Output, cause) => self.printing(matches!(cause, Cause::PrintsFloat(_))),
            _ => return self.scattering(finding),
        };
        Blame { suspects, write: None }
    }

    /// The first condition that was tested after y was read.
    fn skipping(&self, lift: usize) -> Vec<Suspect> {
        let (timeline, mut slice) = (self.timeline, self.slice(HopCosts::DATA));
        if let Some(time) = first_guard(timeline, self.lifts, lift) {
            let index = timeline.statement(time);
            slice.add(
                &timeline.traced.outline.statements[index].span,
                index,
                time,
                Aspect::Condition,
                0,
            );
        }
        rank_lines(timeline, &slice.follow().leads, |lead, _| f64::from(lead.cost == 0))
    }

    pub(super) fn slice(&self, costs: HopCosts) -> Slice<'s, 't> {
        Slice::new(self.timeline, self.sand, costs)
    }

    /// The last event before the next step begins.
    pub fn end_of(&self, lift: usize) -> Time {
        end_of_step(self.timeline, self.lifts, lift)
    }
}
