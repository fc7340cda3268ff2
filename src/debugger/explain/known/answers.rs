//! What a program's answers alone can tell. There are hundreds of known mistakes, so one of them
//! often gives a wrong number by chance. A match is only a candidate until other inputs confirm it.

use super::catalogue::{CATALOGUE, KnownProgram, LOOKALIKES, mistakes_of};
use super::naming::findings_of;
use crate::debugger::model::{Finding, Mistake, telling_grid};
use crate::sim::Grid;

/// Trying every mistake on a larger grid takes long, and a small one tells as much.
const MAX_SEARCHED_SIZE: usize = 101;
/// A match counts as confirmed once the later answers would fit by chance less often than this.
const MAX_CHANCE: f64 = 1e-3;
/// Further inputs are chosen among this many random grids. At their size, most mistakes move the
/// answer by hundreds, and the text is still easy to copy.
const POOL: u64 = 12;
const POOL_SIZE: usize = 25;

/// What a program printed for an input.
#[derive(Clone)]
pub struct Answer {
    pub input: Grid,
    pub got: i64,
}

pub struct AnswersDiagnosis {
    /// The right answer for each input.
    pub expected: Vec<i64>,
    pub are_all_right: bool,
    /// The known mistakes that give every answer. There is no list if they were not searched.
    pub candidates: Option<Vec<Mistake>>,
    pub is_confirmed: bool,
    /// The input to try next, if one could tell more.
    pub next: Option<Grid>,
    programs: Vec<&'static KnownProgram>,
}

/// `answers` come in the order in which they were learnt.
pub fn diagnose_answers(answers: &[Answer]) -> AnswersDiagnosis {
    let expected: Vec<i64> =
        answers.iter().map(|answer| answer.input.clone().into_answer() as i64).collect();
    let errors: Vec<f64> = answers
        .iter()
        .zip(&expected)
        .map(|(answer, &right)| answer.got.abs_diff(right) as f64)
        .filter(|&error| error > 0.0)
        .collect();
    let is_new = |grid: &Grid| answers.iter().all(|answer| answer.input != *grid);
    let mut diagnosis = AnswersDiagnosis {
        expected,
        are_all_right: errors.is_empty(),
        candidates: None,
        is_confirmed: false,
        next: Some(telling_grid()).filter(is_new),
        programs: Vec::new(),
    };
    let mut by_size: Vec<&Answer> = answers.iter().collect();
    by_size.sort_by_key(|answer| answer.input.size());
    if errors.is_empty() || by_size[0].input.size() > MAX_SEARCHED_SIZE {
        return diagnosis;
    }

    let fits = |known: &KnownProgram| {
        by_size.iter().all(|answer| known.program.answer(&answer.input) == answer.got as f64)
    };
    let programs: Vec<&KnownProgram> = CATALOGUE.iter().filter(|known| fits(known)).collect();
    let candidates = mistakes_of(&programs);
    // The first wrong answer only picks the candidates, and the later ones confirm them. A fault
    // that moves an answer by d could as well have moved it by any of about 2d other amounts, so it
    // fits by chance once in 2d.
    let chance: f64 = errors[1..].iter().map(|error| 1.0 / (2.0 * error)).product();
    let best = (1..=POOL).filter_map(|seed| Grid::random(POOL_SIZE, seed).ok()).filter(is_new);
    let rivals: Vec<&KnownProgram> =
        programs.iter().copied().chain(LOOKALIKES.iter().filter(|known| fits(known))).collect();
    let has_lookalike = rivals.len() > programs.len();
    let best = best
        .filter(|_| !programs.is_empty())
        .map(|grid| (telling_power(&rivals, &grid), grid))
        .max_by_key(|(power, _)| *power);
    let can_be_told_apart = (candidates.len() > 1 || has_lookalike)
        && best.as_ref().is_some_and(|((answers, _), _)| *answers > 1);
    let is_settled = chance < MAX_CHANCE && !can_be_told_apart;
    diagnosis.is_confirmed = is_settled && !candidates.is_empty() && !has_lookalike;
    diagnosis.next = best.filter(|_| !is_settled).map(|(_, grid)| grid);
    AnswersDiagnosis { candidates: Some(candidates), programs, ..diagnosis }
}

/// How well a grid tells programs apart: how many different answers they give on it, and how far
/// the nearest is from the right one.
fn telling_power(programs: &[&KnownProgram], grid: &Grid) -> (usize, u64) {
    let right = grid.clone().into_answer() as i64;
    let mut answers: Vec<i64> =
        programs.iter().map(|known| known.program.answer(grid) as i64).collect();
    answers.sort_unstable();
    answers.dedup();
    (answers.len(), answers.iter().map(|answer| answer.abs_diff(right)).min().unwrap_or(0))
}

impl AnswersDiagnosis {
    /// Whether an answer is wrong, and no further answer can name the mistake.
    pub fn is_dead_end(&self) -> bool {
        let has_no_candidate = self.candidates.as_ref().is_some_and(Vec::is_empty);
        !self.are_all_right && !self.is_confirmed && (self.next.is_none() || has_no_candidate)
    }

    /// The mistakes that may be named.
    pub fn confirmed(&self) -> &[Mistake] {
        self.candidates.as_deref().filter(|_| self.is_confirmed).unwrap_or(&[])
    }

    /// What the one confirmed mistake does on an input.
    pub fn findings(&self, input: &Grid) -> Vec<Finding> {
        let known = self.programs.first().filter(|_| self.confirmed().len() == 1);
        known.map_or(Vec::new(), |known| findings_of(&known.program, input))
    }
}
