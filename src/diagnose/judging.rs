//! Takes a program through the cases for the page, which runs one at a time and asks what is next.

use super::cases::{CHATTY_BYTES, THOROUGH_SIZE};
use crate::read::dump::{Said, answer_in};
use crate::sim::{Grid, JUDGE_MAX_SIZE};
use serde::Deserialize;

/// One run of a program.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    /// The end of its output.
    pub printed: String,
    /// The length of all of it.
    pub length: usize,
    /// Empty unless it failed.
    pub error: String,
    /// Where it failed, or 0.
    pub line: usize,
    pub seconds: f64,
    pub has_timed_out: bool,
}

pub enum Standing<'a> {
    Next(&'a Grid),
    /// If some cases are left, the program prints too much for them.
    Passed,
    Failed {
        input: &'a Grid,
        attempt: &'a Attempt,
        said: Option<Said>,
    },
}

/// `attempts` are of the first cases, and all but the last are right.
pub fn standing<'a>(cases: &'a [Grid], attempts: &'a [Attempt]) -> Standing<'a> {
    let Some((input, attempt)) = cases.iter().zip(attempts).next_back() else {
        return cases.first().map_or(Standing::Passed, Standing::Next);
    };
    let said = answer_in(&attempt.printed).filter(|_| attempt.error.is_empty());
    if said.and_then(Said::integer) != Some(input.clone().into_answer() as i64) {
        return Standing::Failed { input, attempt, said };
    }
    let drowns = |next: &Grid| {
        attempt.length > CHATTY_BYTES && next.size() > THOROUGH_SIZE.max(input.size())
    };
    cases.get(attempts.len()).filter(|next| !drowns(next)).map_or(Standing::Passed, Standing::Next)
}

/// How long a right run took.
#[derive(Clone, Copy, Debug)]
pub struct Lap {
    pub size: usize,
    pub seconds: f64,
}

/// How the time grows between the two largest sizes.
pub struct Growth {
    pub power: f64,
    pub seconds_at_largest: f64,
}

impl Growth {
    /// `laps` have one size each, smallest first. The time that it takes to start is left out.
    pub fn of(laps: &[Lap]) -> Option<Self> {
        /// Shorter times are mostly noise.
        const MEASURABLE: f64 = 0.02;
        let start = laps.iter().map(|lap| lap.seconds).fold(f64::INFINITY, f64::min);
        let [.., smaller, larger] = *laps else { return None };
        let (less, more) = (smaller.seconds - start, larger.seconds - start);
        let power = (more / less).ln() / (larger.size as f64 / smaller.size as f64).ln();
        let seconds_at_largest = more * (JUDGE_MAX_SIZE as f64 / larger.size as f64).powf(power);
        (less >= MEASURABLE && more > less).then_some(Self { power, seconds_at_largest })
    }
}
