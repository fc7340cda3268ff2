//! What the writes of a traced step did that the rule does not say.

use super::check::Check;
use super::rule::{Alpha, Entries, Rounding, Sides};
use crate::sim::{Heading, Point};

/// One write of a program to its board, as it was logged.
#[derive(Clone, Copy, Debug)]
pub struct CellWrite {
    pub line: usize,
    pub at: Point,
    pub before: f64,
    pub after: f64,
    /// Whether it is an assignment that does not read the cell first.
    pub replaces: bool,
    /// The cell that its indices name, if a negative one did not count from the far end as in Python.
    pub aim: Point,
}

impl CellWrite {
    pub fn has_wrapped(self) -> bool {
        self.aim != self.at
    }

    pub fn gain(self) -> f64 {
        self.after - self.before
    }

    /// The sand that the program meant to give.
    pub fn amount(self) -> f64 {
        if self.replaces { self.after } else { self.gain() }
    }

    /// Whether it empties its cell, as a step does with y.
    pub fn erases(self) -> bool {
        self.replaces && self.after == 0.0
    }
}

/// One way in which one step departs from the rule.
#[derive(Clone, Copy, Debug)]
pub struct Slip {
    pub symptom: Symptom,
    pub step: usize,
    pub heading: Heading,
    pub y: Point,
    pub lifted: f64,
    /// The entry of the rule. A write that matches none has none.
    pub due: Option<Due>,
    /// The write, with its index among those of its step. A missing write has none.
    pub write: Option<(usize, CellWrite)>,
    /// If the entry has no write of its own, the other entry whose write holds its sand too.
    pub host: Option<usize>,
}

/// What the rule gives one of its entries in one step.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub entry: usize,
    pub at: Point,
    pub amount: f64,
    /// Whether its cell is off the grid.
    pub leaves: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symptom {
    /// The entry's amount is written to another cell than its own.
    Misplaced,
    /// The entry's cell is on the grid, and nothing is written for it.
    Missing,
    /// The entry should leave the grid, and is written to a cell on it.
    Stays,
    Extra,
    WrongAmount,
    Overwrites,
}

/// Slips that have one cause, as far as the writes show.
#[derive(Clone, Debug)]
pub struct WrongWrites {
    /// In the order of their steps. The first is the one that is shown.
    pub slips: Vec<Slip>,
    pub reason: Option<Reason>,
    /// Whether they show in every heading that the run has a judged step for.
    pub is_in_all_judged: bool,
}

/// An account that fits every one of a finding's slips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Rounds(Rounding),
    /// Each share is taken of what the earlier ones left.
    Dwindles,
    Percent(u32),
    Alpha(Alpha),
    /// The shares that leave the grid are not subtracted from α.
    AlphaKeepsLost,
    /// The share has no write of its own, and α's write holds its sand too.
    GoesWithAlpha,
    /// The outermost cells on these sides get nothing.
    Barred(Sides),
    Wraps,
    /// The same entry is given a second time.
    Repeats,
    /// The shares lie as they would for this heading.
    Faces(Heading),
    /// The first step of a leg has the pattern of the leg before.
    TurnsLate,
    /// The last step of a leg has the pattern of the next.
    TurnsEarly,
}

impl Slip {
    pub fn entry(&self) -> Option<usize> {
        self.due.map(|due| due.entry)
    }

    pub fn check(&self) -> Check {
        let step = self.step;
        match (self.symptom, self.entry()) {
            (Symptom::Extra, _) | (_, None) => Check::NothingElse { step },
            (Symptom::WrongAmount, Some(entry)) => Check::Amount { step, entry },
            (Symptom::Overwrites, Some(entry)) => Check::Adds { step, entry },
            (_, Some(entry)) => Check::Place { step, entry },
        }
    }

    /// A wrong amount on its own cell is not mended by a right one somewhere else.
    pub fn check_of_staying(&self) -> Option<Check> {
        let (due, (_, write)) = self.due.zip(self.write)?;
        self.not_elsewhere().filter(|_| self.symptom == Symptom::WrongAmount && write.at == due.at)
    }

    pub fn not_elsewhere(&self) -> Option<Check> {
        Some(Check::NotElsewhere { step: self.step, entry: self.due?.entry })
    }
}

impl WrongWrites {
    /// Whether the pattern is a right one, and only faces the wrong way.
    pub fn is_of_turn(&self) -> bool {
        matches!(self.reason, Some(Reason::Faces(_) | Reason::TurnsLate | Reason::TurnsEarly))
    }

    pub fn entries(&self) -> Entries {
        self.slips.iter().filter_map(Slip::entry).collect()
    }

    /// Those of the step that is quoted. A way of rounding is seen in all the steps of a heading.
    pub fn first_entries(&self) -> Entries {
        let first = self.slips[0];
        let is_quoted = |slip: &&Slip| match self.reason {
            Some(Reason::Rounds(_)) => slip.heading == first.heading,
            _ => slip.step == first.step,
        };
        self.slips.iter().filter(is_quoted).filter_map(Slip::entry).collect()
    }
}
