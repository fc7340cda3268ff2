//! What only the debugger needs of the simulator's points and grids.

use crate::sim::{Grid, Point};

impl Point {
    pub(crate) fn from_index(index: usize, size: usize) -> Self {
        Self::new((index / size) as i32, (index % size) as i32)
    }

    /// The 5×5 cells around this one, row by row: all that a step onto it can change.
    pub(crate) fn reach(self) -> impl Iterator<Item = Self> {
        (0..25).map(move |index| self + Self::from_index(index, 5) - Self::new(2, 2))
    }
}

impl Grid {
    /// The smaller grid of `size` whose top-left cell is this one's `(top, left)`.
    pub(crate) fn crop(&self, size: usize, (top, left): (usize, usize)) -> Option<Self> {
        let rows = self.rows().skip(top).take(size).map(|row| row.get(left..left + size));
        Self::new(size, &rows.collect::<Option<Vec<_>>>()?.concat()).ok()
    }
}
