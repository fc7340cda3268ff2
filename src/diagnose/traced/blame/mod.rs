//! From a finding to the lines that may cause it. The line that writes is often not the one to
//! change, so each kind of finding is followed back from its own starting point.

mod counting;
mod path;
mod scattering;
mod stand_in;

pub use counting::total_variable;

use super::lifts::Lift;
use super::sand::Sand;
use super::slice::{Slice, Tolls};
use super::suspects::Suspect;
use super::timeline::{Time, Timeline};
use crate::diagnose::finding::{Cause, Finding, Kind};
use crate::sim::Point;

#[derive(Clone, Debug, Default)]
pub struct Blame {
    /// Likeliest first.
    pub suspects: Vec<Suspect>,
    /// A write that is wrong, and that the suspects led to.
    pub write: Option<WrongWrite>,
}

#[derive(Clone, Copy, Debug)]
pub struct WrongWrite {
    pub line: usize,
    pub step: usize,
    pub at: Point,
    pub gain: f64,
}

pub struct Inquiry<'s, 't> {
    pub timeline: &'s Timeline<'t>,
    pub sand: &'s Sand,
    pub lifts: &'s [Lift],
    pub size: usize,
    pub answer: Option<f64>,
}

impl<'s, 't> Inquiry<'s, 't> {
    pub fn blame(&self, finding: &Finding) -> Blame {
        let suspects = match (finding.kind, &finding.cause) {
            (Kind::Path, _) | (_, Cause::TurnsEarly) => self.path(finding),
            (Kind::Total, _) => self.counting(finding),
            (Kind::Output, cause) => self.printing(matches!(cause, Cause::PrintsFloat(_))),
            _ => return self.scattering(finding),
        };
        Blame { suspects, write: None }
    }

    fn slice(&self, tolls: Tolls) -> Slice<'s, 't> {
        Slice::new(self.timeline, self.sand, tolls)
    }

    /// The last event before the next step begins.
    pub fn end_of(&self, lift: usize) -> Time {
        self.lifts.get(lift + 1).map_or(self.timeline.end(), |next| next.begins.saturating_sub(1))
    }
}
