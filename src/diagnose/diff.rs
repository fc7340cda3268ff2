//! Compares debug output with the rule: how to read it, then where it first goes wrong.

use super::compare::WrongBoard;
use super::model::Leftover;
use super::reading::{Cadence, Reading, is_input, is_not_sand};
use super::rules::Rules;
use super::search::{Evidence, Search};
use super::totals::{Totals, WrongTotal};
use crate::read::dump::{Board, Dump};
use crate::read::{ErrorKind, InputError};
use crate::sim::{Grid, Point};
use serde::Serialize;
use std::rc::Rc;

/// Before a reading is chosen, every mistake is tried under as many as add up to this many cells.
const THOROUGH_CELLS: usize = 100_000;

/// What the user says about the dump. Whatever is left out is worked out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub cadence: Option<Cadence>,
    pub initial: Option<bool>,
    pub padding: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Match,
    Differs,
    Incomplete,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// The step of the first board or running total that differs.
    pub step: Option<usize>,
    /// The last step before that which is known to be right.
    pub last_match: usize,
    pub understood: Understanding,
    pub board: Option<WrongBoard>,
    pub total: Option<WrongTotal>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Understanding {
    pub boards: usize,
    pub cadence: Cadence,
    pub initial: bool,
    pub padding: usize,
    pub leftover: Leftover,
}

/// A dump, read in one way.
#[derive(Clone)]
pub struct Comparison {
    grid: Rc<Grid>,
    dump: Rc<Dump>,
    reading: Reading,
    totals: Rc<Totals>,
}

impl Comparison {
    pub fn new(grid: Grid, text: &str, overrides: Overrides) -> Result<Self, InputError> {
        let whole = Self::read(Rc::new(grid), text, overrides)?;
        let trimmed = text.trim_end_matches(|c: char| c.is_ascii_digit());
        match whole.is_cut_off_in(&text[trimmed.len()..]) {
            true => Self::read(whole.grid, trimmed, overrides),
            false => Ok(whole),
        }
    }

    /// A text that ends in the first digits of the right number was cut off, and is not wrong.
    fn is_cut_off_in(&self, last_digits: &str) -> bool {
        let Ok(last_number) = last_digits.parse::<i64>() else { return false };
        let Some(board) = self.diagnosis().board else { return false };
        let (size, cell) = (self.grid.size(), board.cells[0]);
        self.reading.boards.last().is_some_and(|&last| self.dump.line(last) == board.line)
            && cell.at == Point::from_index(size * size - 1, size)
            && cell.got == last_number as f64
            && cell.expected.to_string().starts_with(last_digits)
    }

    fn read(grid: Rc<Grid>, text: &str, overrides: Overrides) -> Result<Self, InputError> {
        let (size, correct) = (grid.size(), Rules::correct());
        let dump = Rc::new(Dump::read(text, size, overrides.padding)?);
        let mut scored: Vec<_> = readings(&grid, &dump, overrides)
            .into_iter()
            .map(|reading| (reading.score(&grid, &dump, &correct), reading))
            .collect();
        // Ties go to the earlier, plainer reading.
        let mut ranked = std::iter::from_fn(|| {
            let best = (0..scored.len()).rev().max_by_key(|&index| scored[index].0)?;
            let reading = scored.remove(best).1;
            let totals = Rc::new(Totals::find(&dump, &reading));
            Some(Self { grid: grid.clone(), dump: dump.clone(), reading, totals })
        });
        let best =
            ranked.next().ok_or_else(|| InputError::whole_text(ErrorKind::NoBoards { size }))?;

        let replay = best.reading.replay(&grid, &dump, &correct);
        let all_match = replay.matched.len() == best.reading.boards.len();
        if all_match && (replay.finished || best.reading.cadence != Cadence::Irregular) {
            return Ok(best);
        }
        if best.reading.boards.len() <= 2 * size * size {
            let is_regular = |other: &Self| other.reading.cadence != Cadence::Irregular;
            let mut likely = std::iter::once(best.clone())
                .chain(ranked)
                .filter(is_regular)
                .take(THOROUGH_CELLS / (size * size));
            if let Some(explained) =
                likely.find(|other| !Search::new(Evidence::Dump(other.clone())).finish().is_empty())
            {
                return Ok(explained);
            }
        }
        let boards = &best.reading.boards;
        if !all_match && boards.iter().all(|&board| is_not_sand(&grid, &dump, board)) {
            return Err(InputError::at_line(dump.line(boards[0]), ErrorKind::NotSand));
        }
        Ok(best)
    }

    pub fn diagnosis(&self) -> Diagnosis {
        let Self { grid, dump, reading, totals } = self;
        let correct = Rules::correct();
        let replay = reading.replay(grid, dump, &correct);
        let board = WrongBoard::new(grid, dump, reading, &replay);
        let total = board.is_none().then(|| totals.first_wrong(reading, &replay)).flatten();
        let step =
            board.as_ref().map(|_| replay.model.steps).or(total.and_then(|total| total.step));
        let steps = replay.matched.iter().map(|&(step, _)| step);
        let last_match = steps
            .filter(|&matched| board.is_some() || step.is_none_or(|step| matched < step))
            .max();
        let verdict = match (board.is_some() || total.is_some(), replay.finished) {
            (true, _) => Verdict::Differs,
            (false, true) => Verdict::Match,
            (false, false) => Verdict::Incomplete,
        };
        let Reading { cadence, initial, leftover, .. } = *reading;
        let understood = Understanding {
            boards: reading.boards.len(),
            cadence,
            initial,
            padding: dump.padding(),
            leftover,
        };
        Diagnosis { verdict, step, last_match: last_match.unwrap_or(0), understood, board, total }
    }

    /// Whether the correct rule prints all that the dump holds. Then a mistake explains it only
    /// by also ending where it ends.
    pub(super) fn is_faultless(&self) -> bool {
        self.is_printed_by(&Rules::correct(), false)
    }

    pub(super) fn is_printed_by(&self, rules: &Rules, must_end: bool) -> bool {
        if !self.reading.centre_agrees(&self.grid, &self.dump, rules) {
            return false;
        }
        let replay = self.reading.replay(&self.grid, &self.dump, rules);
        // Past its end a program may repeat its last board once, but not go on printing it.
        let at_end = replay.matched.iter().filter(|&&(step, _)| step == replay.model.steps).count();
        replay.matched.len() == self.reading.boards.len()
            && at_end <= 2
            && (replay.finished || !must_end)
            && self.totals.first_wrong(&self.reading, &replay).is_none()
    }
}

/// Every way to read the dump that the user has not ruled out, plainest first.
fn readings(grid: &Grid, dump: &Dump, overrides: Overrides) -> Vec<Reading> {
    let mut cuts = dump.cuts();
    // A program may print its visited flags beside each board.
    for (cut, flags) in (0..cuts.len()).flat_map(|cut| [(cut, 1), (cut, 0)]) {
        let alternate = |from: usize| cuts[cut].iter().copied().skip(from).step_by(2);
        let sand: Vec<Board> = alternate(1 - flags).collect();
        let is_flags = |board| is_not_sand(grid, dump, board);
        if cuts[cut].len() > 1
            && alternate(flags).all(is_flags)
            && !sand.iter().all(|&board| is_input(grid, dump, board) || is_flags(board))
        {
            cuts.push(sand);
        }
    }
    let mut readings = Vec::new();
    for boards in cuts.into_iter().map(Rc::<[Board]>::from) {
        let inputs =
            boards.iter().take(2).take_while(|&&board| is_input(grid, dump, board)).count();
        for leftover in
            [Leftover::Nothing, Leftover::Everything, Leftover::Alpha, Leftover::UntilNextStep]
        {
            for cadence in Cadence::ALL {
                for initial in [false, true] {
                    let reading = Reading { boards: boards.clone(), cadence, initial, leftover };
                    let cadence_fits = overrides
                        .cadence
                        .map_or(usize::from(cadence.is_before()) <= inputs, |chosen| {
                            chosen == cadence
                        });
                    let initial_fits = overrides
                        .initial
                        .map_or(!initial || reading.boards_at_step_zero() <= inputs, |chosen| {
                            chosen == initial
                        });
                    if cadence_fits && initial_fits {
                        readings.push(reading);
                    }
                }
            }
        }
    }
    readings
}
