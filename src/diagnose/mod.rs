//! From what a program printed to what it got wrong.
//!
//! A mistake is a change to the [`Rules`](rules::Rules) that a [`Model`](model::Model) runs. It is
//! named only if the model reproduces everything observed: boards, totals or answers.

mod catalogue;
mod compare;
mod diff;
mod model;
mod reading;
mod rules;
mod search;
#[cfg(not(target_arch = "wasm32"))]
pub mod shrink;
mod totals;

pub use catalogue::Mistake;
pub use diff::{Comparison, Diagnosis, Overrides, Verdict};
pub use model::Leftover;
pub use reading::Cadence;
pub use search::{Evidence, Search, telling_grid};
