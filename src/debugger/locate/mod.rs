//! Follows each finding back to the lines that may cause it.
//!
//! `search` picks a starting point for the finding's kind, in `reading`, `path`, `scattering` or `counting`. Each
//! of those takes a slice of the trace, and `suspects` ranks the lines that the slice passes. That
//! ranking is only where the search for an edit starts: a line that an edit confirms goes first.

mod capacity;
mod counting;
mod diagnosis;
mod other_output;
mod path;
mod reading;
mod scattering;
mod search;
mod sharing;
mod stand_in;
mod suspects;
mod tables;
mod unset;

pub use capacity::{narrow_total, short_array};
pub use diagnosis::{LocatedFinding, TraceDiagnosis, diagnose_trace};
pub use other_output::line_of_other_output;
pub use search::{Blame, Mend};
pub use sharing::count_of_copies;
pub use suspects::{Bearing, Suspect};

use crate::debugger::evidence::trace::Halt;
use crate::debugger::source::TracedSource;

/// A fault that the source shows by itself, and that leaves a trace little to tell. It is the one finding.
pub fn hiding_fault(traced: &TracedSource, halt: Option<&Halt>) -> Option<LocatedFinding> {
    let unbound = || sharing::unbound_variable(traced, halt?.error.as_ref()?, halt?.line?);
    unset::unset_variable(traced).or_else(unbound).or_else(|| sharing::shared_rows(traced))
}
