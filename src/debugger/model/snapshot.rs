//! A whole board at one step, for showing a run step by step.

use super::observation::{Board, Frame};
use super::program::Program;
use crate::sim::{Grid, Point, spiral};

/// A board just after a step.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Snapshot {
    pub y: Point,
    pub lifted: f64,
    pub cells: Vec<f64>,
}

impl Snapshot {
    pub fn before_first_step(input: &Grid) -> Self {
        Self { y: spiral::position(input.size(), 0), lifted: 0.0, cells: Board::new(input).cells }
    }

    /// One snapshot for each step of a right program.
    pub fn of_right_run(input: &Grid) -> Vec<Self> {
        let mut board = Board::new(input);
        let snapshot = |(frame, step): (&Frame, usize)| {
            let y = spiral::position(board.size, step);
            let lifted = board.get(y).unwrap_or(0.0);
            board.apply(frame);
            Self { y, lifted, cells: board.cells.clone() }
        };
        Program::right().observe(input).frames.iter().zip(1..).map(snapshot).collect()
    }
}
