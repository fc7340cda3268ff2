//! The rule, written as the puzzle states it. Start reading here.
//!
//! The tornado steps from x to y and scatters all the sand on y. Heading left:
//!
//! ```text
//!          2%
//!     10%  7%  1%
//! 5%   α   y   x
//!     10%  7%  1%
//!          2%
//! ```
//!
//! Entries are placed relative to y as "ahead" and "to the side", so a [`Heading`] turns them.
//! Sand that leaves the grid lands in its gutter, so there is no test for the edge.

use super::{Grid, Heading, Point};

/// Scatters the sand on `y`, and returns how much it was.
pub fn scatter(grid: &mut Grid, y: Point, heading: Heading) -> u32 {
    let sand = std::mem::take(grid.cell_mut(y));
    for (entry, amount) in TABLE.iter().zip(split(sand)) {
        *grid.cell_mut(y + entry.offset(heading)) += amount;
    }
    sand
}

/// Undoes [`scatter`], given the sand that it lifted.
pub fn gather(grid: &mut Grid, y: Point, heading: Heading, sand: u32) {
    for (entry, amount) in TABLE.iter().zip(split(sand)) {
        *grid.cell_mut(y + entry.offset(heading)) -= amount;
    }
    *grid.cell_mut(y) = sand;
}

/// The amount for each entry of [`TABLE`]. A share is rounded down, and α gets the rest.
pub fn split(sand: u32) -> [u32; 10] {
    let mut amounts = TABLE.map(|entry| entry.percent.map_or(0, |percent| sand * percent / 100));
    amounts[ALPHA] = sand - amounts.iter().sum::<u32>();
    amounts
}

pub const TABLE: [Entry; 10] = [
    Entry { ahead: -1, side: -1, percent: Some(1) },
    Entry { ahead: -1, side: 1, percent: Some(1) },
    Entry { ahead: 0, side: -2, percent: Some(2) },
    Entry { ahead: 0, side: 2, percent: Some(2) },
    Entry { ahead: 0, side: -1, percent: Some(7) },
    Entry { ahead: 0, side: 1, percent: Some(7) },
    Entry { ahead: 1, side: -1, percent: Some(10) },
    Entry { ahead: 1, side: 1, percent: Some(10) },
    Entry { ahead: 2, side: 0, percent: Some(5) },
    Entry { ahead: 1, side: 0, percent: None },
];

/// Where α stands in [`TABLE`].
pub const ALPHA: usize = 9;

/// One cell of the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub ahead: i32,
    pub side: i32,
    /// `None` for α, which takes what the others leave.
    pub percent: Option<u32>,
}

impl Entry {
    /// Where it lies, counted from y.
    pub const fn offset(self, heading: Heading) -> Point {
        heading.turn(self.ahead, self.side)
    }
}
