//! What is known of one run of someone's program from the boards that it printed.

use crate::sim::{Grid, Point, spiral};

pub struct Observation {
    pub input: Grid,
    pub frames: Vec<Frame>,
    /// What the program printed as its answer.
    pub answer: Option<PrintedNumber>,
}

/// The program's board at one moment, as the cells that changed since the frame before.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The line of the output on which the board starts.
    pub line: usize,
    pub changes: Vec<CellChange>,
    /// The program's own count of the lost sand.
    pub total: Option<PrintedNumber>,
    /// Where the output seems to say that the tornado stands.
    pub tornado: Option<Point>,
}

#[derive(Clone, Copy, Debug)]
pub struct CellChange {
    pub at: Point,
    pub before: f64,
    pub after: f64,
}

/// A total or an answer, with the line of the output on which it stands.
#[derive(Clone, Copy, Debug)]
pub struct PrintedNumber {
    pub value: f64,
    pub line: usize,
    /// Whether it is written as a float where the judge expects the answer.
    pub is_malformed: bool,
}

/// A program's board. It holds floats, because a wrong program's sand may be fractional or `nan`.
#[derive(Clone)]
pub struct Board {
    pub size: usize,
    pub cells: Vec<f64>,
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let cells = grid.rows().flatten().map(|&cell| f64::from(cell)).collect();
        Self { size: grid.size(), cells }
    }

    /// The sand on a cell, or none off the grid.
    pub fn get(&self, at: Point) -> Option<f64> {
        at.index_in(self.size).map(|index| self.cells[index])
    }

    pub fn set(&mut self, at: Point, amount: f64) {
        if let Some(index) = at.index_in(self.size) {
            self.cells[index] = amount;
        }
    }

    pub fn apply(&mut self, frame: &Frame) {
        frame.changes.iter().for_each(|change| self.set(change.at, change.after));
    }

    /// Takes on the given cells, and returns those that changed.
    pub fn replace(&mut self, cells: impl Iterator<Item = f64>) -> Vec<CellChange> {
        let mut changes = Vec::new();
        for (index, (cell, after)) in self.cells.iter_mut().zip(cells).enumerate() {
            let before = std::mem::replace(cell, after);
            if before != after && !(before.is_nan() && after.is_nan()) {
                changes.push(CellChange { at: Point::from_index(index, self.size), before, after });
            }
        }
        changes
    }

    pub fn sum(&self) -> f64 {
        self.cells.iter().sum()
    }
}

impl Frame {
    /// The latest step of the spiral whose cell this frame empties.
    pub fn last_emptied(&self, size: usize) -> Option<usize> {
        self.changes
            .iter()
            .filter(|change| change.empties())
            .map(|change| spiral::step_onto(size, change.at))
            .max()
    }
}

impl CellChange {
    pub fn gain(&self) -> f64 {
        self.after - self.before
    }

    pub fn empties(&self) -> bool {
        self.after == 0.0
    }
}

/// Whether two amounts are the same. They may differ a little, because a fraction that is printed
/// to one decimal place is off by up to 0.05, and a gain is the difference of two of those.
pub fn agree(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.11
}

impl Observation {
    /// The program's board once the first `frames` have been applied.
    pub fn board_after(&self, frames: usize) -> Board {
        let mut board = Board::new(&self.input);
        self.frames.iter().take(frames).for_each(|frame| board.apply(frame));
        board
    }
}
