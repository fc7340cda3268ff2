//! Tries right steps on the program's own board, to see how much of a frame they account for.

use crate::debugger::model::{Board, CellChange, Fate, Rule};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};

/// The gains of a frame that are not yet accounted for. Lifted cells are left out, since a program
/// may leave anything on them.
pub struct Gains {
    unexplained: Vec<(Point, f64)>,
    /// What the steps so far have added to the board.
    added: Vec<(Point, f64)>,
    lifted: Vec<Point>,
}

impl Gains {
    pub fn of(changes: &[CellChange]) -> Self {
        let unexplained = changes.iter().map(|change| (change.at, change.gain())).collect();
        Self { unexplained, added: Vec::new(), lifted: Vec::new() }
    }

    fn sand_on(&self, board: &Board, cell: Point) -> f64 {
        board.get(cell).unwrap_or(0.0)
            + self.added.iter().filter(|(at, _)| *at == cell).map(|(_, gain)| gain).sum::<f64>()
    }

    pub fn scatter(&mut self, board: &Board, y: Point, heading: Heading) {
        let portions = Rule::right(heading).scatter(self.sand_on(board, y), y, board.size);
        for portion in portions.iter().filter(|portion| portion.fate == Fate::Lands) {
            self.added.push((portion.to, portion.amount));
            match self.unexplained.iter_mut().find(|(at, _)| *at == portion.to) {
                Some((_, gain)) => *gain -= portion.amount,
                None => self.unexplained.push((portion.to, -portion.amount)),
            }
        }
        self.lifted.push(y);
    }

    /// How much sand is unaccounted for after `lifts` right steps from `start` on. If the program
    /// `clears` y, any sand that is still on the lifted cells counts too.
    pub fn after_steps(mut self, board: &Board, start: usize, lifts: usize, clears: bool) -> f64 {
        for step in (start..=spiral::total_steps(board.size)).take(lifts) {
            let leg = Leg::of(board.size, step);
            self.scatter(board, leg.position(step), leg.heading);
        }
        let held = |&cell: &Point| {
            let gain =
                self.unexplained.iter().find(|(at, _)| *at == cell).map_or(0.0, |(_, gain)| *gain);
            (self.sand_on(board, cell) + gain).abs()
        };
        self.size() + if clears { self.lifted.iter().map(held).sum() } else { 0.0 }
    }

    /// How much sand is unaccounted for.
    pub fn size(&self) -> f64 {
        let counted = self
            .unexplained
            .iter()
            .filter(|(at, gain)| gain.is_finite() && !self.lifted.contains(at));
        counted.map(|(_, gain)| gain.abs()).sum()
    }
}
