//! What a program's run on one case means. `tornado check` and the page each run programs in their
//! own way, and both grade the runs with this.

use super::cases::{CHATTY_BYTES, THOROUGH_SIZE};
use crate::debugger::evidence::dump::answer_in;
use crate::debugger::model::{Grade, PrintedAnswer};
use crate::sim::{Grid, JUDGE_MAX_SIZE};
use serde::Deserialize;

/// What a runner saw of one run.
pub struct Execution<'a> {
    /// As much of the output as was kept.
    pub printed: &'a str,
    /// The length of all of it.
    pub length: usize,
    pub seconds: f64,
    pub has_crashed: bool,
    pub was_stopped: bool,
}

/// What one run means.
#[derive(Clone, Copy, Debug)]
pub struct CaseResult {
    pub grade: Grade,
    pub size: usize,
    pub expected: i64,
    /// The answer, if the program ended well and printed one.
    pub printed_answer: Option<PrintedAnswer>,
    /// Whether it printed more than its answer.
    pub has_stray_output: bool,
    is_chatty: bool,
    seconds: f64,
}

impl CaseResult {
    pub fn of(input: &Grid, run: &Execution) -> Self {
        let expected = input.clone().into_answer() as i64;
        let printed_answer =
            answer_in(run.printed).filter(|_| !run.has_crashed && !run.was_stopped);
        let grade = if run.was_stopped {
            Grade::Timeout
        } else if run.has_crashed {
            Grade::Crash
        } else if printed_answer.and_then(PrintedAnswer::integer) == Some(expected) {
            Grade::Pass
        } else {
            Grade::Wrong
        };
        let printed = run.printed.trim();
        Self {
            grade,
            size: input.size(),
            expected,
            printed_answer,
            has_stray_output: !printed.is_empty() && printed.parse::<f64>().is_err(),
            is_chatty: run.length > CHATTY_BYTES,
            seconds: run.seconds,
        }
    }

    pub fn got(&self) -> Option<i64> {
        self.printed_answer.and_then(PrintedAnswer::integer)
    }

    /// Whether the value is right, even if it is written in a way that a judge rejects.
    pub fn has_right_value(&self) -> bool {
        self.printed_answer.is_some_and(|answer| answer.value == self.expected as f64)
    }

    /// Whether, after this run, a case of `size` is not worth running.
    pub fn rules_out(&self, size: usize) -> bool {
        match self.grade {
            Grade::Crash | Grade::Timeout => true,
            _ if size <= THOROUGH_SIZE => false,
            Grade::Wrong => true,
            Grade::Pass => self.is_chatty && self.size < size,
        }
    }
}

/// The slowest right run of each size. `results` are in the order of the cases.
pub fn slowest_times(results: &[CaseResult]) -> Vec<CaseTime> {
    let slowest = |same_size: &[CaseResult]| {
        let right = same_size.iter().filter(|result| result.grade == Grade::Pass);
        Some(CaseTime {
            size: same_size[0].size,
            seconds: right.map(|result| result.seconds).reduce(f64::max)?,
        })
    };
    results.chunk_by(|a, b| a.size == b.size).filter_map(slowest).collect()
}

/// One run of a program, as the page reports it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// The end of its output.
    pub printed: String,
    /// The length of all of it.
    pub length: usize,
    /// The error's message, which is empty unless the program failed.
    pub error: String,
    /// The line on which it failed, or 0 if that is not known.
    pub line: usize,
    pub seconds: f64,
    pub has_timed_out: bool,
}

impl Attempt {
    pub fn result(&self, input: &Grid) -> CaseResult {
        let run = Execution {
            printed: &self.printed,
            length: self.length,
            seconds: self.seconds,
            has_crashed: !self.error.is_empty(),
            was_stopped: self.has_timed_out,
        };
        CaseResult::of(input, &run)
    }
}

/// How long a right run took.
#[derive(Clone, Copy, Debug)]
pub struct CaseTime {
    pub size: usize,
    pub seconds: f64,
}

/// How the time grows between the two largest sizes.
pub struct Growth {
    pub power: f64,
    pub seconds_at_largest: f64,
}

impl Growth {
    /// `times` has one entry for each size, smallest first. The shortest time is taken as that of
    /// starting the program, and is subtracted.
    pub fn of(times: &[CaseTime]) -> Option<Self> {
        /// Shorter times are mostly noise.
        const MEASURABLE: f64 = 0.02;
        let start = times.iter().map(|time| time.seconds).fold(f64::INFINITY, f64::min);
        let [.., smaller, larger] = *times else { return None };
        let (less, more) = (smaller.seconds - start, larger.seconds - start);
        let power = (more / less).ln() / (larger.size as f64 / smaller.size as f64).ln();
        let seconds_at_largest = more * (JUDGE_MAX_SIZE as f64 / larger.size as f64).powf(power);
        (less >= MEASURABLE && more > less).then_some(Self { power, seconds_at_largest })
    }
}
