//! Runs the program on one grid and decides what its output means.

use super::process::{self, Ending};
use crate::Failure;
use sand_tornado::Grid;
use serde::Serialize;
use std::ffi::OsString;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Pass,
    Wrong,
    Crash,
    Timeout,
}

pub struct Trial {
    pub grid: Grid,
    pub verdict: Verdict,
    pub expected: i64,
    pub got: Option<i64>,
    pub output: process::Output,
}

impl Trial {
    pub fn fails_like(&self, other: &Self) -> bool {
        let manner = |trial: &Self| (trial.verdict, trial.output.ending, trial.got.is_some());
        manner(self) == manner(other)
    }
}

pub struct Judge<'a> {
    command: &'a [OsString],
    timeout: Duration,
    /// Every answer so far, or `None` once a run has given none: no known mistake does that.
    pub answers: Option<Vec<(Grid, i64)>>,
    /// Whether the program has printed more than its answer.
    pub stray_output: bool,
}

impl<'a> Judge<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration) -> Self {
        Self { command, timeout, answers: Some(Vec::new()), stray_output: false }
    }

    pub fn run(&mut self, grid: Grid) -> Result<Trial, Failure> {
        let output =
            process::run(self.command, grid.to_string(), self.timeout).map_err(|error| {
                let hint =
                    "give the program and each argument as separate words, as in: -- python3 my.py";
                Failure::Input(format!("cannot run {:?}: {error}; {hint}", self.command[0]))
            })?;
        let expected = grid.clone().into_answer() as i64;
        let got = answer_in(&output.stdout);
        let (verdict, got) = match output.ending {
            Ending::TimedOut | Ending::Flooded => (Verdict::Timeout, None),
            Ending::Exited(status) if !status.success() => (Verdict::Crash, None),
            Ending::Exited(_) if got == Some(expected) => (Verdict::Pass, got),
            Ending::Exited(_) => (Verdict::Wrong, got),
        };
        self.stray_output |= output.stdout.split_whitespace().nth(1).is_some();
        match (&mut self.answers, got) {
            (Some(answers), Some(got)) => answers.push((grid.clone(), got)),
            _ => self.answers = None,
        }
        Ok(Trial { grid, verdict, expected, got, output })
    }
}

/// The answer among debug output: a last line such as `answer: 7`, else the last line that is
/// one integer, else the last integer of all.
fn answer_in(stdout: &str) -> Option<i64> {
    let last_integer = |text: &str| {
        text.rsplit([' ', '\t', '\r', '\n', ':', '=', '\u{feff}'])
            .find_map(|word| word.parse().ok())
    };
    let is_named = |line: &&str| {
        ["ans", "result", "답", "결과"].iter().any(|name| line.to_lowercase().contains(name))
    };
    let named = stdout.trim_end().lines().next_back().filter(is_named).and_then(last_integer);
    let alone = || stdout.lines().rev().find_map(|line| line.trim().parse().ok());
    named.or_else(alone).or_else(|| last_integer(stdout))
}
