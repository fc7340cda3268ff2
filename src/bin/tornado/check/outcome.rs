//! Takes a program through the cases, and works out what can be said of its failure.

use super::judge::{Judge, Trial};
use super::process::ProcessEnding;
use indicatif::ProgressBar;
use sand_tornado::Grid;
use sand_tornado::internal::evidence::steps::Overrides;
use sand_tornado::internal::explain::{diagnose_answers, diagnose_dump};
use sand_tornado::internal::judge::{CaseTime, THOROUGH_SIZE, shrink, slowest_times};
use sand_tornado::internal::locate::LocatedFinding;
use sand_tornado::internal::model::{Finding, Grade, Mistake, telling_grid};
use std::io;

/// The runs that shrinking may spend, counted rather than timed so that results repeat.
const SHRINK_RUNS: usize = 300;

/// The source and the input that the lines of the findings refer to.
pub struct TraceSubject {
    pub source: String,
    pub input: Grid,
}

pub struct Outcome {
    pub cases: usize,
    pub all_cases: usize,
    /// The size of the last case run.
    pub largest: usize,
    /// The slowest right run of each size.
    pub times: Vec<CaseTime>,
    pub failure: Option<Trial>,
    pub mistakes: Vec<Mistake>,
    /// The cases that it fails, smallest first.
    pub failed_inputs: Vec<Grid>,
    /// What the program does wrong, on the input in `traced`, or else on the telling 7×7.
    pub findings: Vec<LocatedFinding>,
    pub traced: Option<TraceSubject>,
    pub stray_output: bool,
    /// Whether it printed the very same for every input.
    pub ignores_input: bool,
}

pub fn judge_program(
    mut judge: Judge,
    cases: Vec<Grid>,
    progress: &ProgressBar,
) -> io::Result<Outcome> {
    let all_cases = cases.len();
    let trials = run_cases(&mut judge, cases, progress)?;
    let first = trials.iter().find(|trial| trial.result.grade != Grade::Pass);
    // A wrong value says more than a right one that is written wrongly.
    let wrong = trials
        .iter()
        .find(|trial| trial.result.grade == Grade::Wrong && !trial.result.has_right_value());
    let first = wrong.or(first).cloned();
    let ignores_input = trials.len() > 1
        && trials.iter().all(|trial| {
            trial.result.printed_answer.is_some()
                && trial.result.printed_answer == trials[0].result.printed_answer
        });
    // A program that is right until it runs out of time is merely slow, and no smaller input would
    // show that.
    let is_slow = |trial: &Trial| {
        trial.output.ending == ProcessEnding::TimedOut && trial.grid.size() > THOROUGH_SIZE
    };
    let failure = first.map(|failure| {
        if ignores_input || is_slow(&failure) {
            failure
        } else {
            smallest(failure, &mut judge, progress)
        }
    });

    let answers = judge.answers.filter(|_| {
        !ignores_input
            && failure.as_ref().is_some_and(|failure| failure.result.grade == Grade::Wrong)
    });
    let diagnosis = answers.map(|answers| diagnose_answers(&answers));
    let mut findings = failure
        .as_ref()
        .filter(|_| !ignores_input)
        .map_or(Vec::new(), |failure| findings_in_output(&trials, failure));
    if let Some(diagnosis) = diagnosis.as_ref().filter(|_| findings.is_empty()) {
        findings = diagnosis.findings(&telling_grid());
    }
    Ok(Outcome {
        cases: trials.len(),
        all_cases,
        largest: trials.last().map_or(0, |trial| trial.grid.size()),
        times: slowest_times(&trials.iter().map(|trial| trial.result).collect::<Vec<_>>()),
        failure,
        mistakes: diagnosis.map_or(Vec::new(), |diagnosis| diagnosis.confirmed().to_vec()),
        failed_inputs: trials
            .into_iter()
            .filter(|trial| trial.result.grade != Grade::Pass)
            .map(|trial| trial.grid)
            .collect(),
        findings: findings.into_iter().map(LocatedFinding::from).collect(),
        traced: None,
        stray_output: judge.stray_output,
        ignores_input,
    })
}

fn run_cases(
    judge: &mut Judge,
    cases: Vec<Grid>,
    progress: &ProgressBar,
) -> io::Result<Vec<Trial>> {
    let mut trials: Vec<Trial> = Vec::new();
    for grid in cases {
        if trials.iter().any(|trial| trial.result.rules_out(grid.size())) {
            break;
        }
        progress.set_message(format!("N={}", grid.size()));
        trials.push(judge.run(grid)?);
        progress.inc(1);
    }
    Ok(trials)
}

/// The findings in the boards that the program prints, if it prints any.
fn findings_in_output(trials: &[Trial], failure: &Trial) -> Vec<Finding> {
    if failure.result.has_right_value() {
        return vec![Finding::prints_float(failure.result.expected as f64)];
    }
    let telling = trials.iter().find(|trial| trial.grid == telling_grid());
    let diagnosis = telling.and_then(|trial| {
        diagnose_dump(&trial.grid, &trial.output.stdout, Overrides::default()).ok()
    });
    diagnosis.map_or(Vec::new(), |diagnosis| diagnosis.findings)
}

fn smallest(mut failure: Trial, judge: &mut Judge, progress: &ProgressBar) -> Trial {
    let mut budget = SHRINK_RUNS;
    shrink(failure.grid.clone(), |grid| {
        if budget == 0 {
            return false;
        }
        progress.set_message(format!("shrinking at N={}", grid.size()));
        let Ok(trial) = judge.run(grid.clone()) else { return false };
        // Large grids and timeouts are slow, so they cost more.
        let cost = if trial.result.grade == Grade::Timeout {
            SHRINK_RUNS / 2
        } else {
            1 + grid.size().pow(2) / 5_000
        };
        budget = budget.saturating_sub(cost);
        trial.fails_like(&failure).then(|| failure = trial).is_some()
    });
    failure
}
