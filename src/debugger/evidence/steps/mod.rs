//! Splits a program's boards into its own steps.
//!
//! `matches` finds the boards that are right, and `timing` works out from those when boards were
//! printed. `walker` then goes through all the boards. For a wrong one it asks `guess` which cell was
//! lifted, unless a trace has already shown that.

mod gains;
mod guess;
mod matches;
mod timing;
mod walker;

pub use matches::{BoardMatches, CENTRE_SETTLES};
pub use timing::{Cadence, Overrides, Timing};
pub use walker::split_into_steps;
