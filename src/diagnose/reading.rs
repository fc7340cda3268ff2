//! Works out when a program printed its boards, by trying each possibility against the rule.

use super::model::{Leftover, Model};
use super::rules::Rules;
use crate::read::dump::{Board, Dump};
use crate::sim::{Grid, Point, spiral};
use serde::Serialize;
use std::rc::Rc;

/// When boards are printed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Cadence {
    /// After each step
    Step,
    /// After each leg
    Leg,
    /// Before each step
    BeforeStep,
    /// Before each leg
    BeforeLeg,
    /// Only at the end
    Final,
    /// At any steps, in order
    Irregular,
}

impl Cadence {
    pub const ALL: [Self; 6] =
        [Self::Step, Self::Leg, Self::BeforeStep, Self::BeforeLeg, Self::Final, Self::Irregular];

    pub(super) fn is_before(self) -> bool {
        matches!(self, Self::BeforeStep | Self::BeforeLeg)
    }
}

/// One way to understand a dump.
#[derive(Clone)]
pub struct Reading {
    pub boards: Rc<[Board]>,
    pub cadence: Cadence,
    /// Whether the input is printed once before the run begins.
    pub initial: bool,
    pub leftover: Leftover,
}

/// How far some rules explain a reading.
pub struct Replay<'a> {
    /// The step and the lost total at each board that matched.
    pub matched: Vec<(usize, i64)>,
    /// Stopped at the first board that differs, or at the last board.
    pub model: Model<'a>,
    /// Whether the program would print no more boards.
    pub finished: bool,
}

impl Reading {
    pub fn replay<'a>(&self, grid: &Grid, dump: &Dump, rules: &'a Rules) -> Replay<'a> {
        let mut model = Model::new(grid, rules, self.leftover);
        let mut matched = Vec::new();
        for (index, &board) in self.boards.iter().enumerate() {
            if index >= self.boards_at_step_zero() {
                self.advance(&mut model, dump, board);
            }
            if !dump.cells(board).zip(&model.cells).all(|(got, &cell)| got == cell as f64) {
                return Replay { matched, model, finished: false };
            }
            matched.push((model.steps, model.lost));
        }
        let mut ahead = model.clone();
        match self.cadence {
            Cadence::BeforeStep => drop(ahead.step()),
            Cadence::BeforeLeg => drop(ahead.finish_leg()),
            _ => {}
        }
        Replay { matched, model, finished: ahead.done() }
    }

    /// A quick test that spares most wrong rules a run of a large grid. The cells around the centre
    /// settle in the first few laps, so a small crop must already give those of the first boards.
    pub fn centre_agrees(&self, grid: &Grid, dump: &Dump, rules: &Rules) -> bool {
        const CROP: usize = 31;
        let spare = grid.size().saturating_sub(CROP) / 2;
        let crop = grid.crop(CROP, (spare, spare)).filter(|_| self.cadence != Cadence::Irregular);
        let Some(crop) = crop else { return true };
        let mut model = Model::new(&crop, rules, self.leftover);
        let (centre, shift) = (spiral::position(CROP, 0), Point::new(spare as i32, spare as i32));
        self.boards.iter().skip(self.boards_at_step_zero()).take(8).all(|&board| {
            self.advance(&mut model, dump, board);
            centre.reach().all(|at| {
                dump.get(board, at + shift)
                    == at.index_in(CROP).map(|index| model.cells[index] as f64)
            })
        })
    }

    /// Once the program has ended this does nothing, so a repeated last board still matches.
    fn advance(&self, model: &mut Model, dump: &Dump, board: Board) {
        match self.cadence {
            Cadence::Step | Cadence::BeforeStep => drop(model.step()),
            Cadence::Leg | Cadence::BeforeLeg => drop(model.finish_leg()),
            Cadence::Final => drop(model.run()),
            Cadence::Irregular => {
                // One differing cell proves a mismatch, so look further only when that one agrees.
                let wanted: Vec<f64> = dump.cells(board).collect();
                let mut witness = Some(0);
                while let Some(from) = witness.filter(|_| model.step()) {
                    let differs = |&index: &usize| wanted[index] != model.cells[index] as f64;
                    witness = (from..wanted.len()).chain(0..from).find(differs);
                }
            }
        }
    }

    pub fn boards_at_step_zero(&self) -> usize {
        usize::from(self.initial) + usize::from(self.cadence.is_before())
    }

    /// Whether a correct program would print exactly this many boards.
    pub fn has_full_count(&self, size: usize) -> bool {
        let boards = self.boards.len() - usize::from(self.initial);
        match self.cadence {
            Cadence::Step | Cadence::BeforeStep => boards == spiral::total_steps(size),
            Cadence::Leg | Cadence::BeforeLeg => boards == spiral::legs(size).count(),
            Cadence::Final => boards == 1,
            Cadence::Irregular => false,
        }
    }

    /// Higher is more believable: all boards match, then how many do, then how near the next is.
    pub fn score(&self, grid: &Grid, dump: &Dump, rules: &Rules) -> (bool, bool, usize, usize) {
        let Replay { matched, model, finished } = self.replay(grid, dump, rules);
        let full = self.has_full_count(grid.size());
        let Some(&board) = self.boards.get(matched.len()) else {
            return (
                true,
                finished && self.cadence != Cadence::Irregular,
                matched.len(),
                usize::from(full),
            );
        };
        let agreeing =
            dump.cells(board).zip(&model.cells).filter(|&(got, &cell)| got == cell as f64).count();
        let count_bonus = if !full {
            0
        } else if self.cadence == Cadence::Final {
            300
        } else {
            1_000
        };
        // An irregular reading can explain away one wrong board, as a skipped one.
        let head_start = if self.cadence == Cadence::Irregular { 2 } else { 0 };
        let nearness = if head_start > 0 {
            0
        } else {
            1 + (agreeing as u64 * 1_000 / model.cells.len() as u64) as usize
        };
        (false, false, matched.len().saturating_sub(head_start), nearness + count_bonus)
    }
}

/// Whether a board holds flags, headings or a visit order rather than this grid's sand.
pub fn is_not_sand(grid: &Grid, dump: &Dump, board: Board) -> bool {
    let cells = grid.size().pow(2);
    let is_flag = |cell: f64| (-1.0..=4.0).contains(&cell);
    let is_order = || {
        let mut seen = vec![false; cells + 1];
        let mut is_new = |cell: f64| {
            seen.get_mut(cell as usize).is_some_and(|seen| !std::mem::replace(seen, true))
        };
        dump.cells(board).all(|cell| cell <= 0.0 || is_new(cell))
    };
    let has_sand = grid.rows().flatten().any(|&cell| cell > 4);
    has_sand && !is_input(grid, dump, board) && (dump.cells(board).all(is_flag) || is_order())
}

pub fn is_input(grid: &Grid, dump: &Dump, board: Board) -> bool {
    dump.cells(board).zip(grid.rows().flatten()).all(|(got, &cell)| got == f64::from(cell))
}
