//! Finds each frame among the boards of a run, in order, however many steps lie between frames.
//!
//! It keeps a count of the cells in which the two boards differ and corrects it at each write, so
//! following a whole output costs little more than the run itself.

use crate::debugger::model::{Board, Frame, Leftover, ModelRun, Program};
use crate::sim::{Grid, spiral};

/// By this step the tornado is four laps away from the 5×5 cells at the centre, so those no longer
/// change.
pub const CENTRE_SETTLES: usize = 13 * 13;

/// The steps after which a run's board equals a frame. There are several if some lift nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepRange {
    pub first: usize,
    pub last: usize,
    /// How many steps changed the board since the frame before.
    pub stride: usize,
}

/// Where in a run each frame is found.
#[derive(Clone)]
pub struct BoardMatches {
    /// One range for each frame, up to the first frame that the run never shows.
    pub ranges: Vec<StepRange>,
    pub leftover: Leftover,
    /// Whether the last range reaches the end of the run.
    pub is_at_end: bool,
}

impl StepRange {
    pub fn holds(self, step: usize) -> bool {
        (self.first..=self.last).contains(&step)
    }
}

impl BoardMatches {
    /// Matches the frames with whichever leftover explains the most of them.
    pub fn best(program: &Program, input: &Grid, frames: &[Frame]) -> Self {
        // The first leftover wins a tie. If no cell is ever emptied, that should be the one that
        // keeps y's sand.
        let mut changes = frames.iter().flat_map(|frame| &frame.changes);
        let keeps_y = changes.clone().next().is_some() && changes.all(|change| change.gain() > 0.0);
        let mut leftovers = Leftover::USUAL;
        leftovers.swap(0, usize::from(keeps_y));
        let mut best = Self::with(program, input, frames, leftovers[0], usize::MAX);
        for leftover in &leftovers[1..] {
            if best.ranges.len() < frames.len() {
                let other = Self::with(program, input, frames, *leftover, usize::MAX);
                if other.ranges.len() > best.ranges.len() {
                    best = other;
                }
            }
        }
        best
    }

    /// A frame is not looked for beyond `max_stride` steps that change the board.
    pub fn with(
        program: &Program,
        input: &Grid,
        frames: &[Frame],
        leftover: Leftover,
        max_stride: usize,
    ) -> Self {
        let run = program.start(input, leftover);
        let mut pair = Pair { seen: run.board.clone(), run, differences: 0, stride: 0, max_stride };
        let mut matches = Self { ranges: Vec::new(), leftover, is_at_end: false };
        for frame in frames {
            let repeated = matches.ranges.last().filter(|_| frame.changes.is_empty());
            let range = repeated.map(|&range| StepRange { stride: 0, ..range });
            let Some(range) = range.or_else(|| pair.find(frame)) else { break };
            matches.ranges.push(range);
            matches.is_at_end = pair.differences == 0 && pair.run.is_done();
        }
        matches
    }

    /// The last step that is known to be right.
    pub fn reached(&self) -> usize {
        self.ranges.last().map_or(0, |range| range.first)
    }
}

/// The board that was printed, beside a run that tries to catch up with it.
struct Pair<'a> {
    seen: Board,
    run: ModelRun<'a>,
    differences: usize,
    stride: usize,
    max_stride: usize,
}

impl Pair<'_> {
    /// Runs on until the boards are equal. It leaves the run one step past the range, where the
    /// search for the next frame begins.
    fn find(&mut self, frame: &Frame) -> Option<StepRange> {
        for change in &frame.changes {
            self.recount(self.run.board.get(change.at), change.before, change.after);
            self.seen.set(change.at, change.after);
        }
        while self.differences > 0 {
            if self.stride >= self.max_stride || self.is_hopeless() || !self.step() {
                return None;
            }
        }
        let first = self.run.steps;
        let mut range = StepRange { first, last: first, stride: std::mem::take(&mut self.stride) };
        while self.step() && self.differences == 0 {
            range.last = self.run.steps;
        }
        Some(range)
    }

    fn step(&mut self) -> bool {
        if !self.run.step() {
            return false;
        }
        for index in 0..self.run.changes.len() {
            let change = self.run.changes[index];
            self.recount(self.seen.get(change.at), change.before, change.after);
        }
        self.stride +=
            usize::from(self.run.changes.iter().any(|change| change.before != change.after));
        true
    }

    /// One board's cell went from `before` to `after`, while the other's holds `other`.
    fn recount(&mut self, other: Option<f64>, before: f64, after: f64) {
        self.differences += usize::from(other != Some(after));
        self.differences -= usize::from(other != Some(before));
    }

    /// Whether the centre differs for good. This spares most wrong programs a whole run of a large
    /// grid.
    fn is_hopeless(&self) -> bool {
        self.run.steps == CENTRE_SETTLES
            && spiral::position(self.seen.size, 0)
                .reach()
                .any(|at| self.seen.get(at) != self.run.board.get(at))
    }
}
