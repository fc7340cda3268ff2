//! Points and headings. Rows grow downwards and columns to the right, both from 0.

use serde::Serialize;
use std::fmt;
use std::ops::{Add, Mul, Sub};

/// A cell, or the offset between two cells. Cells of the gutter lie outside `0..size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Point {
    /// Counted from the top.
    pub row: i32,
    /// Counted from the left.
    pub col: i32,
}

impl Point {
    /// The point at `row` and `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The row-major index of this point in a `size`×`size` square, if it lies inside.
    #[inline]
    pub(crate) fn index_in(self, size: usize) -> Option<usize> {
        let (row, col) = (self.row as usize, self.col as usize);
        (row < size && col < size).then(|| row * size + col)
    }
}

/// As people read a cell: `(row,column)`, both from 1.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", i64::from(self.row) + 1, i64::from(self.col) + 1)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.row * factor, self.col * factor)
    }
}

/// The way the tornado moves, in the order it turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Heading {
    /// Towards column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
    /// Towards row 0.
    Up,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Down, Self::Right, Self::Up];

    /// The offset `ahead` cells forward and `side` cells to the tornado's left hand.
    pub(crate) const fn turn(self, ahead: i32, side: i32) -> Point {
        match self {
            Self::Left => Point::new(side, -ahead),
            Self::Down => Point::new(ahead, side),
            Self::Right => Point::new(-side, ahead),
            Self::Up => Point::new(-ahead, -side),
        }
    }

    pub(crate) const fn forward(self) -> Point {
        self.turn(1, 0)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["left", "down", "right", "up"][*self as usize])
    }
}
