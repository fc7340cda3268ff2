//! Tries each known mistake against the evidence, one at a time so that a page can stay awake.

use super::catalogue::{Mistake, catalogue};
use super::diff::{Comparison, Verdict};
use super::model::{Leftover, Model};
use super::rules::Rules;
use crate::sim::Grid;

pub enum Evidence {
    /// Inputs and what the program answered. Put small grids first: they rule out most mistakes.
    Answers(Vec<(Grid, i64)>),
    Dump(Comparison),
}

pub struct Search {
    evidence: Evidence,
    must_end: bool,
    entries: Vec<(Mistake, Rules)>,
    tried: usize,
    found: Vec<Mistake>,
}

impl Search {
    pub fn new(evidence: Evidence) -> Self {
        let (is_right, must_end) = match &evidence {
            Evidence::Answers(answers) => (gives(&Rules::correct(), answers), false),
            Evidence::Dump(dump) => {
                (dump.diagnosis().verdict == Verdict::Match, dump.is_faultless())
            }
        };
        let entries = if is_right { Vec::new() } else { catalogue() };
        Self { evidence, must_end, entries, tried: 0, found: Vec::new() }
    }

    /// Tries one more entry of the catalogue and returns the part done, which ends at 1.
    pub fn advance(&mut self) -> f64 {
        let Some((mistake, rules)) = self.entries.get(self.tried) else { return 1.0 };
        let fits = || match &self.evidence {
            Evidence::Answers(answers) => gives(rules, answers),
            Evidence::Dump(dump) => dump.is_printed_by(rules, self.must_end),
        };
        if !self.found.contains(mistake) && fits() {
            self.found.push(*mistake);
        }
        self.tried += 1;
        self.tried as f64 / self.entries.len() as f64
    }

    /// The mistakes that reproduce all the evidence, commonest first.
    pub fn finish(&mut self) -> Vec<Mistake> {
        while self.advance() < 1.0 {}
        self.found.clone()
    }
}

fn gives(rules: &Rules, answers: &[(Grid, i64)]) -> bool {
    answers.iter().all(|(grid, got)| Model::new(grid, rules, Leftover::Nothing).run() == *got)
}

/// A small legal input whose answer tells the known mistakes apart. If a new mistake breaks the
/// test below, try other seeds.
pub fn telling_grid() -> Grid {
    Grid::random(7, 1_870).expect("the size is legal")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(grid: &Grid) -> Vec<(Mistake, i64)> {
        catalogue()
            .iter()
            .map(|(mistake, rules)| (*mistake, Model::new(grid, rules, Leftover::Nothing).run()))
            .collect()
    }

    #[test]
    fn the_telling_grid_parts_every_named_mistake_from_the_rest() {
        let (answers, right) = (answers(&telling_grid()), telling_grid().into_answer() as i64);
        let is_slip = |mistake: &Mistake| {
            matches!(mistake, Mistake::WrongSign { .. } | Mistake::WrongPercent { .. })
        };
        for (mistake, answer) in &answers {
            assert_ne!(*answer, right, "{mistake:?} goes unnoticed");
            let twin = answers.iter().find(|(other, same)| other != mistake && same == answer);
            assert!(is_slip(mistake) || twin.is_none(), "{mistake:?} looks like {twin:?}");
        }
    }

    #[test]
    fn the_model_without_a_mistake_is_the_simulator() {
        for size in [3, 5, 7, 21] {
            let (grid, rules) = (Grid::random(size, 9).unwrap(), Rules::correct());
            let mut model = Model::new(&grid, &rules, Leftover::Nothing);
            let mut sim = crate::Simulator::from_grid(grid);
            while let Some(step) = sim.step() {
                assert!(model.step());
                assert_eq!(model.cells, sim.cells().into_iter().map(i64::from).collect::<Vec<_>>());
                assert_eq!(model.lost as u64, step.total_lost);
            }
            assert!(model.done());
        }
    }
}
