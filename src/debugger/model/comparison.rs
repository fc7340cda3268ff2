//! Compares one of the program's steps with a rule, starting from the program's own board.

use super::observation::agree;
use super::rule::{Fate, Rule};
use super::step::OwnStep;
use crate::sim::{Heading, Point};

/// A cell, with the gain that a rule gives it and the gain that it had.
#[derive(Clone, Copy, Debug)]
pub struct CellGain {
    pub at: Point,
    pub expected: f64,
    pub got: f64,
    /// The last entry that the rule puts there.
    pub entry: Option<usize>,
}

/// Compares steps with rules. It keeps one buffer, since fitting habits compares many thousands.
#[derive(Default)]
pub struct StepComparer {
    cells: Vec<CellGain>,
}

impl CellGain {
    pub fn is_right(&self) -> bool {
        agree(self.expected, self.got)
    }

    pub fn error(&self) -> f64 {
        (self.got - self.expected).abs()
    }
}

impl StepComparer {
    /// Every cell that changed, or that the rule would change.
    pub fn cells(&mut self, step: &OwnStep, rule: &Rule) -> &[CellGain] {
        self.cells.clear();
        let seen = step.changes.iter().map(|change| CellGain {
            at: change.at,
            expected: 0.0,
            got: change.gain(),
            entry: None,
        });
        self.cells.extend(seen);
        for portion in rule.scatter(step.lifted, step.y, step.size) {
            if portion.fate != Fate::Lands || portion.to == step.y {
                continue;
            }
            let index =
                self.cells.iter().position(|cell| cell.at == portion.to).unwrap_or_else(|| {
                    self.cells.push(CellGain {
                        at: portion.to,
                        expected: 0.0,
                        got: 0.0,
                        entry: None,
                    });
                    self.cells.len() - 1
                });
            let cell = &mut self.cells[index];
            let kept = if rule.assigns.has(portion.entry) {
                -step.held_before(portion.to)
            } else {
                cell.expected
            };
            (cell.expected, cell.entry) = (kept + portion.amount, Some(portion.entry));
        }
        &self.cells
    }

    /// The cells that gained something other than what the rule gives them.
    pub fn misses(&mut self, step: &OwnStep, rule: &Rule) -> impl Iterator<Item = CellGain> {
        self.cells(step, rule).iter().copied().filter(|cell| !cell.is_right())
    }

    /// How far a step is from a rule, which is 0 if it follows the rule. Each wrong cell costs up
    /// to 2, and the larger its error the more. Explaining one fault then counts as progress, even
    /// while another fault still spoils the same cells.
    pub fn cost(&mut self, step: &OwnStep, rule: &Rule) -> f64 {
        let cost = |miss: CellGain| {
            let beyond_rounding = ((miss.error() - 1.0) / 10.0).clamp(0.0, 0.6);
            let of_the_heap = (4.0 * miss.error() / step.lifted.abs().max(1.0)).min(1.0);
            if miss.error().is_nan() { 2.0 } else { 0.4 + beyond_rounding + of_the_heap }
        };
        self.misses(step, rule).map(cost).sum()
    }
}

/// Whether a step does just what the puzzle says. What it leaves on y is not held against it.
pub fn is_right_step(step: &OwnStep) -> bool {
    let is_whole = step.changes.iter().all(|change| change.after.fract() == 0.0);
    is_whole && StepComparer::default().cost(step, &Rule::right(step.heading)) == 0.0
}

/// An offset on the board as cells ahead and to the side: the inverse of `Heading::turn`.
pub fn turned_back(offset: Point, heading: Heading) -> (i32, i32) {
    let along = |axis: Point| offset.row * axis.row + offset.col * axis.col;
    (along(heading.turn(1, 0)), along(heading.turn(0, 1)))
}
