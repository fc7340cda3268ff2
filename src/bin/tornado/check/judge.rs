//! Runs the program on one grid and decides what its output means.

use super::process::{self, Ending};
use crate::Failure;
use sand_tornado::Grid;
use sand_tornado::internal::known::Answer;
use sand_tornado::internal::{Said, answer_in};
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

#[derive(Clone)]
pub struct Trial {
    pub grid: Grid,
    pub verdict: Verdict,
    pub expected: i64,
    /// None unless the program ended well and printed an answer.
    pub said: Option<Said>,
    pub output: process::Output,
}

impl Trial {
    pub fn got(&self) -> Option<i64> {
        self.said.and_then(Said::integer)
    }

    /// Whether only the way that the answer is written is wrong.
    pub fn has_right_value(&self) -> bool {
        self.said.is_some_and(|said| said.value == self.expected as f64)
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        let manner = |trial: &Self| {
            (trial.verdict, trial.output.ending, trial.said.is_some(), trial.has_right_value())
        };
        manner(self) == manner(other)
    }
}

pub struct Judge<'a> {
    command: &'a [OsString],
    timeout: Duration,
    /// Every answer so far, or `None` once a run has given none: no known mistake does that.
    pub answers: Option<Vec<Answer>>,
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
        let said = answer_in(&output.stdout);
        let (verdict, said) = match output.ending {
            Ending::TimedOut | Ending::Flooded => (Verdict::Timeout, None),
            Ending::Exited(status) if !status.success() => (Verdict::Crash, None),
            Ending::Exited(_) if said.and_then(Said::integer) == Some(expected) => {
                (Verdict::Pass, said)
            }
            Ending::Exited(_) => (Verdict::Wrong, said),
        };
        let printed = output.stdout.trim();
        self.stray_output |= !printed.is_empty() && printed.parse::<f64>().is_err();
        let trial = Trial { grid, verdict, expected, said, output };
        match (&mut self.answers, trial.got()) {
            (Some(answers), Some(got)) => answers.push(Answer { input: trial.grid.clone(), got }),
            _ => self.answers = None,
        }
        Ok(trial)
    }
}
