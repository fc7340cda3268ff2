//! The rule of the puzzle. Nothing here knows about text, pixels or mistakes.

mod geometry;
mod grid;
#[cfg(target_arch = "wasm32")]
pub mod history;
mod random;
pub mod scatter;
mod simulator;
pub mod spiral;
mod step;
mod sweep;

pub use geometry::{Heading, Point};
#[cfg(target_arch = "wasm32")]
pub use grid::GUTTER;
pub use grid::{Grid, GridError, JUDGE_MAX_CELL, JUDGE_MAX_SIZE, MAX_CELL, MAX_SIZE};
pub use simulator::{SeekError, Simulator};
pub use step::{Share, Step};
