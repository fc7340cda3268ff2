//! The puzzle itself. Nothing here knows about text, pixels or mistakes.
//!
//! | File | Job |
//! |---|---|
//! | `rule` | One step, as the puzzle states it. Read this first |
//! | `spiral` | Where the tornado goes |
//! | `grid`, `geometry` | The sand with its gutter; points and headings |
//! | `simulator` | A run that moves both ways in time |
//! | `fast` | The rule again, tuned for long jumps |
//! | `step`, `history` | What a step did; a run's losses, and what happened to a cell |
//! | `random` | Seeded grids |

mod fast;
mod geometry;
mod grid;
#[cfg(all(js, feature = "page"))]
pub mod history;
mod random;
pub mod rule;
mod simulator;
pub mod spiral;
mod step;

pub use geometry::{Heading, Point};
pub use grid::{GUTTER, Grid, GridError, JUDGE_MAX_CELL, JUDGE_MAX_SIZE, MAX_CELL, MAX_SIZE};
pub use simulator::{SeekError, Simulator};
pub use step::{Share, Step};
