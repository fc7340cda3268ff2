//! The first wrong board beside the right one.

use super::model::Model;
use super::reading::{Reading, Replay};
use super::rules::Rules;
use crate::read::dump::Dump;
use crate::sim::{Grid, Point, spiral};
use serde::Serialize;

const MAX_LISTED: usize = 500;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct WrongBoard {
    /// Where the board starts in the dump.
    pub line: usize,
    /// How many cells differ. The first 500 are listed.
    pub count: usize,
    pub cells: Vec<WrongCell>,
    /// How many of them lie where no step since the last good board could reach.
    pub out_of_reach: usize,
    /// y of the first step that could have made a listed cell wrong.
    pub centre: Point,
    /// How the 5×5 cells around `centre` changed since the last good board; none off the grid.
    pub did: Vec<Option<f64>>,
    pub should: Vec<Option<f64>>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WrongCell {
    pub at: Point,
    pub expected: i64,
    pub got: f64,
}

impl WrongBoard {
    /// Describes the board at which `replay` stopped, if one differs.
    pub fn new(grid: &Grid, dump: &Dump, reading: &Reading, replay: &Replay) -> Option<Self> {
        let (size, board) = (grid.size(), *reading.boards.get(replay.matched.len())?);
        let rules = Rules::correct();
        let mut before = Model::new(grid, &rules, reading.leftover);
        while before.steps < replay.matched.last().map_or(0, |&(step, _)| step) && before.step() {}

        let pairs = dump.cells(board).zip(&replay.model.cells).enumerate();
        let wrong = pairs.filter(|&(_, (got, &expected))| got != expected as f64);
        let wrong = wrong.map(|(index, (got, &expected))| WrongCell {
            at: Point::from_index(index, size),
            expected,
            got,
        });

        let path = (before.steps + 1..=replay.model.steps).map(|step| spiral::position(size, step));
        let mut reached = vec![false; size * size];
        path.clone()
            .flat_map(Point::reach)
            .filter_map(|at| at.index_in(size))
            .for_each(|index| reached[index] = true);
        let is_wrong = |at: Point| {
            at.index_in(size)
                .is_some_and(|index| dump.get(board, at) != Some(replay.model.cells[index] as f64))
        };
        let centre = path.clone().find(|y| y.reach().any(is_wrong));
        let centre = centre.unwrap_or(spiral::position(size, replay.model.steps));

        let change = |after: &dyn Fn(Point) -> Option<f64>| {
            centre
                .reach()
                .map(|at| Some(after(at)? - before.cells[at.index_in(size)?] as f64))
                .collect()
        };
        Some(Self {
            line: dump.line(board),
            count: wrong.clone().count(),
            out_of_reach: wrong
                .clone()
                .filter(|cell| cell.at.index_in(size).is_some_and(|index| !reached[index]))
                .count(),
            cells: wrong.take(MAX_LISTED).collect(),
            centre,
            did: change(&|at| dump.get(board, at)),
            should: change(&|at| Some(replay.model.cells[at.index_in(size)?] as f64)),
        })
    }
}
