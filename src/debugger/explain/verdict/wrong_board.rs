//! The first wrong board beside the right one.

use crate::debugger::model::{Board, Leftover, Observation, Program};
use crate::sim::{Point, spiral};
use serde::Serialize;

const MAX_LISTED: usize = 500;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WrongBoard {
    /// Where the board starts in the dump.
    pub line: usize,
    /// The step whose right board it is held against.
    pub step: usize,
    /// How many cells differ. The first 500 are listed.
    pub count: usize,
    pub cells: Vec<WrongCell>,
    /// How many of them lie where no step since the last good board could reach.
    pub out_of_reach: usize,
    /// The cell y of the first step that could have made a listed cell wrong.
    pub centre: Point,
    /// How the 5×5 cells around `centre` changed since the last right board. A cell off the grid
    /// has no value.
    pub did: Vec<Option<f64>>,
    pub should: Vec<Option<f64>>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct WrongCell {
    pub at: Point,
    pub expected: i64,
    pub got: f64,
}

/// Where the boards first go wrong.
#[derive(Clone, Copy, Debug)]
pub struct FirstWrong {
    pub frame: usize,
    pub last_match: usize,
    /// The latest that the first wrong step can be.
    pub step: usize,
    /// The step that the frame most likely shows.
    pub shown: usize,
}

impl WrongBoard {
    pub fn new(observation: &Observation, wrong: FirstWrong, leftover: Leftover) -> Option<Self> {
        let (size, program) = (observation.input.size(), Program::right());
        let mut run = program.start(&observation.input, leftover);
        while run.steps < wrong.shown && run.step() {}
        let (before, seen) =
            (observation.board_after(wrong.frame), observation.board_after(wrong.frame + 1));
        let is_wrong = |at: Point| seen.get(at) != run.board.get(at);
        let cells =
            (0..size * size).map(|index| Point::from_index(index, size)).filter(|&at| is_wrong(at));

        let path = (wrong.last_match + 1..=run.steps).map(|step| spiral::position(size, step));
        let mut is_reached = vec![false; size * size];
        path.clone()
            .flat_map(Point::reach)
            .filter_map(|at| at.index_in(size))
            .for_each(|index| is_reached[index] = true);
        let centre = path
            .clone()
            .find(|y| y.reach().any(is_wrong))
            .unwrap_or(spiral::position(size, run.steps));
        let gains = |after: &Board| {
            centre.reach().map(|at| Some(after.get(at)? - before.get(at)?)).collect()
        };
        let listed =
            |at| Some(WrongCell { at, expected: run.board.get(at)? as i64, got: seen.get(at)? });
        let board = Self {
            line: observation.frames[wrong.frame].line,
            step: run.steps,
            count: cells.clone().count(),
            out_of_reach: cells
                .clone()
                .filter(|at| at.index_in(size).is_some_and(|index| !is_reached[index]))
                .count(),
            cells: cells.filter_map(listed).take(MAX_LISTED).collect(),
            centre,
            did: gains(&seen),
            should: gains(&run.board),
        };
        (board.count > 0).then_some(board)
    }
}
