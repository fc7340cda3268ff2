//! The rule of the puzzle. Nothing here knows about text, pixels or mistakes.

/// A `for` loop written out in full, so that the scatter table folds into constants. The wasm is
/// optimised for size, and there the compiler does not unroll loops by itself.
macro_rules! unrolled {
    ($index:ident in [$($value:literal),+] $body:block) => {
        $({ let $index: usize = $value; $body })+
    };
}

mod fast;
mod geometry;
mod grid;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub mod history;
mod random;
pub mod rule;
mod simulator;
pub mod spiral;
mod step;

pub use geometry::{Heading, Point};
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use grid::GUTTER;
pub use grid::{Grid, GridError, JUDGE_MAX_CELL, JUDGE_MAX_SIZE, MAX_CELL, MAX_SIZE};
pub use simulator::{SeekError, Simulator};
pub use step::{Share, Step};
