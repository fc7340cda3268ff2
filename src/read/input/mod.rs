//! Puzzle input to grids.

mod cases;
mod edit;
mod fields;
mod grid_reader;
mod items;
mod judge_row;
mod line;
mod records;
mod warning;

pub use cases::{Case, read_cases};
pub use edit::with_cell;
pub use warning::{Warning, WarningKind};
