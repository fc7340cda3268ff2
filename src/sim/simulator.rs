//! A run that can move both ways in time.
//!
//! A step is undone exactly from its number and the amount it lifted, so the whole past costs
//! four bytes a step and needs no snapshots.

use super::spiral::{self, Leg};
use super::{Grid, Point, Step, fast, rule};
use std::fmt;

/// A tornado on a grid, stopped at some step. Step 0 is the input.
#[derive(Clone, Debug)]
pub struct Simulator {
    pub(crate) grid: Grid,
    /// What each step so far lifted.
    pub(super) lifted: Vec<u32>,
    lost: u64,
}

/// [`Simulator::seek`] was given a step past the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeekError {
    total_steps: usize,
}

impl Simulator {
    /// A run of `grid`, waiting at step 0.
    pub fn from_grid(grid: Grid) -> Self {
        let lifted = Vec::with_capacity(spiral::total_steps(grid.size()));
        Self { grid, lifted, lost: 0 }
    }

    /// Makes the next step and tells what it did, or `None` at the end.
    pub fn step(&mut self) -> Option<Step> {
        if self.done() {
            return None;
        }
        let index = self.step_index() + 1;
        let leg = Leg::of(self.size(), index);
        self.lifted.push(rule::scatter(&mut self.grid, leg.position(index), leg.heading));
        let mut step = self.last_step()?;
        self.lost += u64::from(step.lost);
        step.total_lost = self.lost;
        Some(step)
    }

    /// Undoes the last step and tells what it had done, or `None` at step 0.
    pub fn back(&mut self) -> Option<Step> {
        let step = self.last_step()?;
        rule::gather(&mut self.grid, step.to, step.heading, step.lifted);
        self.lifted.pop();
        self.lost -= u64::from(step.lost);
        Some(step)
    }

    /// Moves to any step from 0 to [`total_steps`](Self::total_steps).
    pub fn seek(&mut self, step: usize) -> Result<(), SeekError> {
        if step > self.total_steps() {
            return Err(SeekError { total_steps: self.total_steps() });
        }
        self.jump_to(step);
        Ok(())
    }

    /// Runs to the end and returns the lost sand: the puzzle's answer.
    pub fn run(&mut self) -> u64 {
        self.jump_to(self.total_steps());
        self.lost
    }

    /// N, the number of rows and of columns.
    pub fn size(&self) -> usize {
        self.grid.size()
    }

    /// How many steps have been made.
    pub fn step_index(&self) -> usize {
        self.lifted.len()
    }

    /// How many steps the whole run has: N² − 1.
    pub fn total_steps(&self) -> usize {
        spiral::total_steps(self.size())
    }

    /// The sand blown off the grid so far.
    pub fn lost(&self) -> u64 {
        self.lost
    }

    /// Whether the tornado has reached the top-left cell.
    pub fn done(&self) -> bool {
        self.step_index() == self.total_steps()
    }

    /// A row-major copy of the grid as it stands.
    pub fn cells(&self) -> Vec<u32> {
        self.grid.cells()
    }

    /// The sand on a cell. Up to two cells off the grid, it is the lost sand that landed there.
    pub fn sand_at(&self, cell: Point) -> Option<u32> {
        let near = |index: i32| index.unsigned_abs() < 1 << 16;
        (near(cell.row) && near(cell.col)).then(|| self.grid.get(cell))?
    }

    pub(crate) fn last_step(&self) -> Option<Step> {
        let step = Step::describe(&self.grid, self.step_index(), *self.lifted.last()?);
        Some(Step { total_lost: self.lost, ..step })
    }

    /// Moves the sand a leg at a time.
    fn jump_to(&mut self, target: usize) {
        while self.step_index() < target {
            let from = self.step_index();
            let leg = Leg::of(self.size(), from + 1);
            self.lifted.resize(leg.end.min(target), 0);
            fast::forward(&mut self.grid, &leg, from, &mut self.lifted[from..]);
        }
        while self.step_index() > target {
            let to = self.step_index();
            let leg = Leg::of(self.size(), to);
            let from = leg.start.max(target);
            fast::backward(&mut self.grid, &leg, to, &self.lifted[from..]);
            self.lifted.truncate(from);
        }
        self.lost = self.grid.gutter_total();
    }
}

impl Grid {
    /// The sand that a whole run loses. It keeps no past, so it needs half a simulator's memory.
    pub fn into_answer(mut self) -> u64 {
        let mut lifted = vec![0; self.size()];
        for leg in spiral::legs(self.size()) {
            fast::forward(&mut self, &leg, leg.start, &mut lifted[..leg.end - leg.start]);
        }
        self.gutter_total()
    }
}

impl fmt::Display for SeekError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the step must be an integer from 0 to {}", self.total_steps)
    }
}

impl std::error::Error for SeekError {}
