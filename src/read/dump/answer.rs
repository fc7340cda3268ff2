//! Finds the answer in what a program printed for a judge, debug output and all.

use super::Sense;
use super::runs::{self, Run};

/// What a program gave as its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Said {
    /// The number, which may be a fraction.
    pub value: f64,
    /// Whether it is written with a decimal point, which a judge rejects.
    pub is_float: bool,
}

/// The last number that stands alone on its line, or is labelled as the answer. Two numbers
/// together are a position, and a bare fraction is taken only for want of anything else, since it
/// may be a time.
pub fn answer_in(output: &str) -> Option<Said> {
    let runs::Scan { numbers, runs, .. } = runs::scan(output).ok()?;
    let said = |run: &Run| Said { value: numbers[run.start as usize], is_float: run.has_float };
    let lines = runs.chunk_by(|a, b| a.line == b.line).rev();
    let mut answers = lines.filter_map(|line| match line {
        [run] if run.length == 1 && matches!(run.sense, Sense::Bare | Sense::Sum) => Some(run),
        _ => line.iter().rfind(|run| run.length == 1 && run.sense == Sense::Lost),
    });
    let last = answers.next()?;
    let may_be_a_time = last.sense == Sense::Bare && said(last).value.fract() != 0.0;
    Some(said(answers.next().filter(|run| may_be_a_time && !run.has_float).unwrap_or(last)))
}

impl Said {
    /// The answer, if it is written as one.
    pub fn integer(self) -> Option<i64> {
        (!self.is_float && self.value.is_finite()).then_some(self.value as i64)
    }
}
