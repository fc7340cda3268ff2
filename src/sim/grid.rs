//! The sand, stored with a gutter two cells wide on every side.
//!
//! ```text
//! ░░░░░░░
//! ░░░░░░░     No share flies further than two cells, so sand that
//! ░░···░░     leaves the grid always lands in the gutter. A step
//! ░░···░░     needs no edge test, and the gutter records where
//! ░░···░░     each grain left.
//! ░░░░░░░
//! ░░░░░░░
//! ```

use super::Point;
use std::fmt;

/// The gutter's width, in cells.
pub const GUTTER: usize = 2;
pub const MAX_SIZE: usize = 2_001;
/// A cell grows to about five times this, so a cell times a percentage fits in 32 bits.
pub const MAX_CELL: u32 = 1_000_000;
/// The largest N that the judge gives.
pub const JUDGE_MAX_SIZE: usize = 499;
pub const JUDGE_MAX_CELL: u32 = 1_000;

/// A square of sand: an odd size from 3 to 2,001, and at most 1,000,000 a cell.
///
/// It prints in the judge's format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: usize,
    pub(super) padded: Vec<u32>,
}

/// Why numbers do not make a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// The size is even, or outside 3 to 2,001.
    Size,
    /// There are not size × size cells.
    CellCount,
    /// A cell holds more than 1,000,000.
    Amount,
}

impl Grid {
    /// A grid from its cells, row by row.
    pub fn new(size: usize, cells: &[u32]) -> Result<Self, GridError> {
        let mut grid = Self::empty(size)?;
        if cells.len() != size * size {
            return Err(GridError::CellCount);
        }
        if cells.iter().any(|&cell| cell > MAX_CELL) {
            return Err(GridError::Amount);
        }
        for (row, cells) in cells.chunks(size).enumerate() {
            grid.row_mut(row).copy_from_slice(cells);
        }
        Ok(grid)
    }

    pub(crate) fn empty(size: usize) -> Result<Self, GridError> {
        if size.is_multiple_of(2) || !(3..=MAX_SIZE).contains(&size) {
            return Err(GridError::Size);
        }
        Ok(Self { size, padded: vec![0; (size + 2 * GUTTER).pow(2)] })
    }

    /// N, the number of rows and of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// A row-major copy of the cells.
    pub fn cells(&self) -> Vec<u32> {
        self.rows().collect::<Vec<_>>().concat()
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[u32]> {
        let rows = self.padded_rows().skip(GUTTER).take(self.size);
        rows.map(|row| &row[GUTTER..GUTTER + self.size])
    }

    pub(crate) fn padded_rows(&self) -> impl Iterator<Item = &[u32]> {
        self.padded.chunks_exact(self.stride())
    }

    #[cfg(feature = "render")]
    pub(crate) fn row(&self, row: usize) -> &[u32] {
        &self.padded[self.index(Point::new(row as i32, 0)) as usize..][..self.size]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u32] {
        let start = self.index(Point::new(row as i32, 0)) as usize;
        &mut self.padded[start..start + self.size]
    }

    /// The sand on a cell of the grid or its gutter.
    pub(crate) fn get(&self, at: Point) -> Option<u32> {
        let shifted = at + Point::new(GUTTER as i32, GUTTER as i32);
        shifted.index_in(self.stride()).map(|index| self.padded[index])
    }

    /// A cell of the grid or its gutter.
    pub(super) fn cell_mut(&mut self, at: Point) -> &mut u32 {
        let index = self.index(at) as usize;
        &mut self.padded[index]
    }

    pub(super) fn gutter_total(&self) -> u64 {
        let sum = |cells: &[u32]| cells.iter().map(|&cell| u64::from(cell)).sum::<u64>();
        let inside = GUTTER..GUTTER + self.size;
        let in_gutter = |(row, cells): (usize, &[u32])| match inside.contains(&row) {
            true => sum(&cells[..inside.start]) + sum(&cells[inside.end..]),
            false => sum(cells),
        };
        self.padded_rows().enumerate().map(in_gutter).sum()
    }

    /// Where a cell lies in `padded`. It is signed, so that a [`distance`](Self::distance) can be added.
    pub(super) fn index(&self, at: Point) -> isize {
        self.distance(at + Point::new(GUTTER as i32, GUTTER as i32))
    }

    /// How far `offset` moves an index.
    pub(super) fn distance(&self, offset: Point) -> isize {
        offset.row as isize * self.stride() as isize + offset.col as isize
    }

    fn stride(&self) -> usize {
        self.size + 2 * GUTTER
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.size)?;
        for row in self.rows() {
            write!(f, "{}", row[0])?;
            row[1..].iter().try_for_each(|cell| write!(f, " {cell}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => write!(f, "the size must be an odd number from 3 to {MAX_SIZE}"),
            Self::CellCount => write!(f, "a grid of size N needs N × N cells"),
            Self::Amount => write!(f, "a cell may hold at most {MAX_CELL}"),
        }
    }
}

impl std::error::Error for GridError {}
