mod gains;
mod guess;
mod matches;
mod timing;
mod walker;

pub use matches::{BoardMatches, CENTRE_SETTLES};
pub use timing::{Cadence, Overrides, Timing};
pub use walker::split_into_steps;
