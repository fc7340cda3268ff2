//! The one scatter table. Stepping from x to y, heading left:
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

use super::{Heading, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub ahead: i32,
    pub side: i32,
    /// `None` for α, which takes what the others leave.
    pub percent: Option<u32>,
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

impl Entry {
    pub const fn offset(self, heading: Heading) -> Point {
        heading.turn(self.ahead, self.side)
    }
}

/// Splits lifted sand into the amounts for [`TABLE`]'s entries.
#[inline(always)]
pub const fn split(lifted: u32) -> [u32; 10] {
    let mut amounts = [0; 10];
    amounts[ALPHA] = lifted;
    unrolled!(entry in [0, 1, 2, 3, 4, 5, 6, 7, 8] {
        if let Some(percent) = TABLE[entry].percent {
            // Halving 2% and 10% gives 1% and 5% exactly, and saves two multiplications.
            amounts[entry] = match percent {
                1 | 5 => percent_of(lifted, 2 * percent) / 2,
                _ => percent_of(lifted, percent),
            };
            amounts[ALPHA] -= amounts[entry];
        }
    });
    amounts
}

/// `amount * percent / 100` in one multiplication. It is exact while the product is below 2³².
#[inline(always)]
const fn percent_of(amount: u32, percent: u32) -> u32 {
    ((amount as u64 * (percent as u64 * (1u64 << 37).div_ceil(100))) >> 37) as u32
}
