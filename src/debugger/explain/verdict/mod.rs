//! Puts the findings, the totals and the ending of a run together. Start with `diagnose`.

mod boards;
mod coverage;
mod diagnose;
mod diagnosis;
mod ending;
mod misread;
mod wrong_board;

pub use coverage::Coverage;
pub use diagnose::diagnose_boards;
pub use diagnosis::{Basis, Diagnosis, Difference, Understanding};
pub use wrong_board::{WrongBoard, WrongCell};
