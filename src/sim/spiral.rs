//! The tornado's path, in closed form so that any step can be found without walking to it.
//!
//! ```text
//! 24 23 22 21 20
//!  9  8  7  6 19      The cell each step lands on.
//! 10  1  0  5 18      Legs are 1, 1, 2, 2, 3, 3, ... steps long;
//! 11  2  3  4 17      the edge cuts the last one short.
//! 12 13 14 15 16
//! ```

use super::{Heading, Point};

/// A straight stretch of the spiral. It makes the steps `start + 1 ..= end`.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub heading: Heading,
    pub start: usize,
    pub end: usize,
    corner: Point,
}

impl Leg {
    fn new(size: usize, number: usize) -> Self {
        let steps_before = |number: usize| (number + 1).pow(2) / 4;
        let (centre, lap) = ((size / 2) as i32, (number / 4) as i32);
        let (row, col) =
            [(-lap, lap), (-lap, -lap - 1), (lap + 1, -lap - 1), (lap + 1, lap + 1)][number % 4];
        Self {
            heading: Heading::ALL[number % 4],
            start: steps_before(number),
            end: steps_before(number + 1).min(total_steps(size)),
            corner: Point::new(centre + row, centre + col),
        }
    }

    /// The leg that makes `step`. Step 0 counts as the start of the first leg.
    pub fn of(size: usize, step: usize) -> Self {
        Self::new(size, (4 * step).saturating_sub(1).isqrt().saturating_sub(1))
    }

    /// Where the tornado stands after `step`, which is from `start` to `end`.
    pub fn position(&self, step: usize) -> Point {
        self.corner + self.heading.forward() * (step - self.start) as i32
    }
}

pub fn total_steps(size: usize) -> usize {
    size * size - 1
}

pub fn legs(size: usize) -> impl Iterator<Item = Leg> {
    (0..2 * size - 1).map(move |number| Leg::new(size, number))
}

/// Where the tornado stands after `step`.
#[cfg(any(debugger, feature = "render"))]
pub fn position(size: usize, step: usize) -> Point {
    Leg::of(size, step).position(step)
}

/// The step that lands on a cell of the grid: the inverse of [`position`].
#[cfg(any(debugger, feature = "render"))]
pub fn step_onto(size: usize, cell: Point) -> usize {
    let Point { row, col } = cell - position(size, 0);
    let lap = row.abs().max(col.abs());
    // A lap ends on its top-left corner, and this counts back from there.
    let remaining = match () {
        _ if row == -lap => col + lap,
        _ if col == lap => 3 * lap + row,
        _ if row == lap => 5 * lap - col,
        _ => 7 * lap - row,
    };
    ((2 * lap + 1).pow(2) - 1 - remaining) as usize
}
