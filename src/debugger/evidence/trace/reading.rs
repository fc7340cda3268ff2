//! Tells whether a program has read the grid into its array, even if it does nothing with it yet.

use super::sand::SandArray;
use super::timeline::{Time, Timeline};
use crate::debugger::model::Board;
use crate::debugger::source::Role;
use crate::sim::{Grid, Point};
use std::collections::HashSet;

/// A statement that reads input logs each cell, each row's sum, or the sum of the board so far. One of
/// those must come to all the sand.
pub fn has_stored(timeline: &Timeline, input: &Grid) -> bool {
    let traced = timeline.traced;
    let sand = all_sand(input);
    let stores = |&probe: &usize| {
        let own = traced.planted.probes[probe];
        matches!(own.role, Role::Stores | Role::Defines(_))
            && traced.code.reads_input(&traced.outline.statements[own.statement].span)
    };
    let has_all = |probe: usize| {
        let values =
            timeline.until(probe, timeline.end()).iter().map(|&it| timeline.events[it].value);
        values.clone().next_back() == Some(sand) || values.sum::<f64>() == sand
    };
    sand > 0.0 && (0..traced.planted.probes.len()).filter(stores).any(has_all)
}

/// What the array held when the tornado set out, as far as the run shows.
#[derive(Default)]
pub struct FirstBoard {
    /// The cells that held the input's sand.
    pub right: Vec<Point>,
    /// The cells that did not, with what they held, in the order in which they were seen.
    pub wrong: Vec<(Point, f64)>,
}

impl FirstBoard {
    /// Each cell is judged by its first touch from the time when the first step `begins`.
    pub fn of(sand: &SandArray, input: &Grid, begins: Time) -> Self {
        let (given, mut seen, mut board) = (Board::new(input), HashSet::new(), Self::default());
        for touch in sand.touches.iter().filter(|it| it.time >= begins && seen.insert(it.at)) {
            match given.get(touch.at).zip(touch.found()) {
                Some((due, held)) if touch.refutes(due) => {
                    board.wrong.push((touch.at, held.round()))
                }
                Some(_) => board.right.push(touch.at),
                None => {}
            }
        }
        board
    }

    pub fn has_every_heap(&self, input: &Grid) -> bool {
        let given = Board::new(input);
        let seen: f64 = self.right.iter().filter_map(|&at| given.get(at)).sum();
        seen == all_sand(input)
    }

    /// Reading leaves a cell empty or gives it a number of the input. Any other value was written
    /// unseen, and a step on an empty cell may have overwritten its neighbours before any sand was read.
    pub fn is_due_to_reading(&self, sand: &SandArray, input: &Grid) -> bool {
        let since_first_read = sand.early_touches.iter().skip_while(|it| it.write.is_some());
        let written: Vec<Point> =
            since_first_read.filter(|it| it.found().is_none()).map(|it| it.at).collect();
        self.wrong.iter().all(|(at, held)| {
            let is_given = input.rows().flatten().any(|&cell| f64::from(cell) == *held);
            (*held == 0.0 || is_given) && !written.contains(at)
        })
    }
}

pub fn all_sand(input: &Grid) -> f64 {
    input.rows().flatten().map(|&cell| f64::from(cell)).sum()
}
