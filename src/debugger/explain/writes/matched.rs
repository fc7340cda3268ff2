//! One step whose writes are paired with the entries of the rule, and what can be asked of it.

use crate::debugger::model::{CellWrite, Check, Due, Sides, Slip, Symptom};
use crate::sim::rule::TABLE;
use crate::sim::{Heading, Point};

#[derive(Clone)]
pub struct MatchedStep {
    pub number: usize,
    pub size: usize,
    pub heading: Heading,
    pub y: Point,
    pub lifted: f64,
    pub writes: Vec<CellWrite>,
    pub dues: [Due; 10],
    /// The index of each entry's write.
    pub given: [Option<usize>; 10],
    pub slips: Vec<Slip>,
    /// Another heading, if its pattern is the one that the shares lie in.
    pub faces: Option<Heading>,
    /// An earlier fault may have left a negative amount on y, or more than the grid ever held, which
    /// soon overflows. Such a step says nothing of the lines that it runs.
    pub is_judged: bool,
}

/// The log gives thousandths, and an amount is the difference of two values.
pub fn is_same(a: f64, b: f64) -> bool {
    (a - b).abs() < 0.003
}

impl MatchedStep {
    /// Whether a write has an entry's amount but for rounding. α takes up that of all nine shares.
    pub fn is_near(&self, entry: usize, index: usize) -> bool {
        let amount = self.writes[index].amount();
        let off = |percent: f64| (amount - self.lifted * percent / 100.0).abs();
        match TABLE[entry].percent.map(f64::from) {
            Some(percent) => {
                let divided_first = (self.lifted / 100.0).floor() * percent;
                off(percent) < 1.0 || amount == divided_first && amount > 0.0
            }
            // On a small heap, a share comes as near as that.
            None => off(55.0) < 9.0 && amount > (self.lifted / 10.0).ceil(),
        }
    }

    /// Whether the write of a slip has its entry's amount but for rounding.
    pub fn is_nearly_right(&self, slip: &Slip) -> bool {
        slip.entry().zip(slip.write).is_some_and(|(entry, (index, _))| self.is_near(entry, index))
    }

    /// A bounds test can be to blame only on an outermost cell, or in a step whose sand leaves the grid.
    pub fn is_of_edge(&self, slip: &Slip) -> bool {
        let cell = slip.due.map(|due| due.at).or(slip.write.map(|(_, write)| write.at));
        let is_outermost = cell.is_some_and(|at| Sides::touched(at, self.size) != Sides::NONE);
        matches!(slip.symptom, Symptom::Missing | Symptom::Stays | Symptom::Extra)
            && (self.reaches_off_grid() || is_outermost)
    }

    /// Whether each cell of the pattern has a write and no other has, but for what a bounds test may do.
    pub fn fills_pattern(&self) -> bool {
        let is_of_amount =
            |it: &Slip| matches!(it.symptom, Symptom::WrongAmount | Symptom::Overwrites);
        self.slips.iter().all(|slip| is_of_amount(slip) || self.is_of_edge(slip))
    }

    pub fn is_on_grid(&self, cell: Point) -> bool {
        cell.index_in(self.size).is_some()
    }

    /// On a heap such as 100, every way of rounding looks right.
    pub fn has_round_heap(&self) -> bool {
        self.lifted % 100.0 == 0.0
    }

    /// Whether the cell of some entry lies off the grid.
    pub fn reaches_off_grid(&self) -> bool {
        self.dues.iter().any(|due| due.leaves)
    }

    pub fn count(&self, symptom: Symptom) -> usize {
        self.slips.iter().filter(|slip| slip.symptom == symptom).count()
    }

    pub fn has_slip(&self, symptom: Symptom, entry: usize) -> bool {
        self.slips.iter().any(|slip| slip.symptom == symptom && slip.entry() == Some(entry))
    }

    pub fn is_in_place(&self, entry: usize) -> bool {
        self.slips.iter().all(|slip| slip.check() != Check::Place { step: self.number, entry })
    }

    pub fn is_right(&self, entry: usize) -> bool {
        self.slips.iter().all(|slip| slip.entry() != Some(entry))
    }

    /// The entry's write, if it landed on the grid.
    pub fn landed(&self, entry: usize) -> Option<CellWrite> {
        self.given[entry].map(|index| self.writes[index]).filter(|it| self.is_on_grid(it.at))
    }

    pub fn entries_on_their_cells(&self) -> impl Iterator<Item = usize> {
        (0..TABLE.len()).filter(|&entry| self.landed(entry).is_some() && self.is_in_place(entry))
    }

    /// The entries that leave the grid, each with whether it is written beyond the edge all the same.
    pub fn leaving_entries(&self) -> impl Iterator<Item = (&Due, bool)> {
        let leaving = self.dues.iter().filter(|due| due.leaves && due.amount > 0.0);
        let is_beyond_edge = |index: usize| !self.is_on_grid(self.writes[index].aim);
        leaving.map(move |due| (due, self.given[due.entry].is_some_and(is_beyond_edge)))
    }

    /// Only what the step shows counts. Where there is no sand to give, any program looks right.
    pub fn passed(&self) -> Vec<Check> {
        let step = self.number;
        let mut checks =
            Vec::from_iter((self.lifted != 0.0).then_some(Check::NothingElse { step }));
        checks.extend(self.faces.is_none().then_some(Check::NotTurned { step }));
        for Due { entry, amount, .. } in self.dues {
            let is_shown = amount != 0.0 && self.landed(entry).is_none_or(|it| it.amount() != 0.0);
            checks.extend(is_shown.then_some(Check::Place { step, entry }));
            if !self.has_slip(Symptom::Misplaced, entry) {
                checks.push(Check::NotElsewhere { step, entry });
            }
            let is_given =
                |it: &CellWrite| it.amount() != 0.0 || amount == 0.0 && self.lifted > 0.0;
            let Some(write) = self.landed(entry).filter(is_given) else { continue };
            checks.push(Check::Amount { step, entry });
            let is_near = self.given[entry].is_some_and(|index| self.is_near(entry, index));
            if is_near || self.is_right(entry) {
                checks.push(Check::NearAmount { step, entry });
            }
            if (!write.replaces || write.before != 0.0) && write.gain() >= 0.0 {
                checks.push(Check::Adds { step, entry });
            }
        }
        checks
            .retain(|&check| self.is_judged && self.slips.iter().all(|slip| slip.check() != check));
        checks
    }
}
