//! Runs the program on one grid and decides what its output means.

use super::process::{self, ProcessEnding};
use sand_tornado::Grid;
use sand_tornado::internal::decode;
use sand_tornado::internal::evidence::dump::answer_in;
use sand_tornado::internal::explain::Answer;
use sand_tornado::internal::judge::{CaseResult, Execution};
use sand_tornado::internal::model::telling_grid;
use sand_tornado::internal::source::{INPUT_FILE, OUTPUT_FILE, standard_input};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

/// A 7×7 takes no time, so this is for a slow start alone.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_OUTPUT_FILE_BYTES: u64 = 16 << 20;

#[derive(Clone)]
pub struct Trial {
    pub grid: Grid,
    pub result: CaseResult,
    pub output: process::Output,
}

impl Trial {
    pub fn fails_like(&self, other: &Self) -> bool {
        let manner = |Self { result, output, .. }: &Self| {
            (result.grade, output.ending, result.printed_answer.is_some(), result.has_right_value())
        };
        manner(self) == manner(other)
    }
}

/// How to start a program and give it its input.
#[derive(Clone, Copy)]
pub struct Launch<'a> {
    pub command: &'a [OsString],
    /// A folder of our own, in which the program may also find the input as a file.
    pub folder: Option<&'a Path>,
    /// Whether it wants the number of cases first.
    pub reads_count: bool,
}

impl Launch<'_> {
    fn run(&self, grid: &Grid, timeout: Duration) -> io::Result<process::Output> {
        let input = standard_input(grid, self.reads_count);
        let Some(folder) = self.folder else {
            return process::run(self.command, None, input, timeout);
        };
        fs::write(folder.join(INPUT_FILE), &input)?;
        self.run_in(folder, input, timeout)
    }

    fn run_in(
        &self,
        folder: &Path,
        input: String,
        timeout: Duration,
    ) -> io::Result<process::Output> {
        fs::write(folder.join(OUTPUT_FILE), "")?;
        let mut output = process::run(self.command, Some(folder), input, timeout)?;
        // Beside a printed answer, a written file is only a log.
        if output.stdout.trim().is_empty() {
            let mut written = Vec::new();
            File::open(folder.join(OUTPUT_FILE))?
                .take(MAX_OUTPUT_FILE_BYTES)
                .read_to_end(&mut written)?;
            output.stdout = decode(&written).text.into();
        }
        Ok(output)
    }

    /// Finds out whether the program wants a number of cases first, by trying a small grid both
    /// ways. A program that wants none takes that number for N=1, and so loses no sand.
    pub fn that_is_read(self, timeout: Duration) -> io::Result<Option<Self>> {
        for launch in [self, Self { reads_count: true, ..self }] {
            if is_near(&launch.run(&telling_grid(), timeout.min(PROBE_TIMEOUT))?) {
                return Ok(Some(launch));
            }
        }
        Ok(None)
    }

    /// Whether a launch from `that_is_read` stops taking in the grid once the input file is gone.
    pub fn needs_file(&self, timeout: Duration) -> io::Result<bool> {
        let Some(folder) = self.folder else { return Ok(false) };
        fs::remove_file(folder.join(INPUT_FILE))?;
        let input = standard_input(&telling_grid(), self.reads_count);
        let output = self.run_in(folder, input, timeout.min(PROBE_TIMEOUT))?;
        Ok(output.ending != ProcessEnding::TimedOut && !is_near(&output))
    }
}

/// Whether a program read the telling grid. Its answer is then within a factor of two of the right
/// one, even with most faults.
fn is_near(output: &process::Output) -> bool {
    let right = telling_grid().into_answer() as f64;
    answer_in(&output.stdout)
        .is_some_and(|printed_answer| (right / 2.0..2.0 * right).contains(&printed_answer.value))
}

pub struct Judge<'a> {
    launch: Launch<'a>,
    timeout: Duration,
    /// Every answer so far. It becomes `None` once a run gives no answer, since no known mistake
    /// does that.
    pub answers: Option<Vec<Answer>>,
    /// Whether the program has printed more than its answer.
    pub stray_output: bool,
}

impl<'a> Judge<'a> {
    pub fn new(launch: Launch<'a>, timeout: Duration) -> Self {
        Self { launch, timeout, answers: Some(Vec::new()), stray_output: false }
    }

    pub fn run(&mut self, grid: Grid) -> io::Result<Trial> {
        let output = self.launch.run(&grid, self.timeout)?;
        let run = Execution {
            printed: &output.stdout,
            length: output.bytes,
            seconds: output.elapsed.as_secs_f64(),
            has_crashed: matches!(output.ending, ProcessEnding::Exited(status) if !status.success()),
            was_stopped: matches!(output.ending, ProcessEnding::TimedOut | ProcessEnding::Flooded),
        };
        let result = CaseResult::of(&grid, &run);
        self.stray_output |= result.has_stray_output;
        let trial = Trial { grid, result, output };
        match (&mut self.answers, result.got()) {
            (Some(answers), Some(got)) => answers.push(Answer { input: trial.grid.clone(), got }),
            _ => self.answers = None,
        }
        Ok(trial)
    }
}
