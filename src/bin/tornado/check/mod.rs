//! `tornado check`: judges any program, and shrinks the input that it fails on.

mod judge;
mod process;
mod report;

use crate::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use judge::{Judge, Trial, Verdict};
use report::Report;
use sand_tornado::Grid;
use sand_tornado::internal::{Evidence, JUDGE_MAX_SIZE, Search, shrink::shrink, telling_grid};
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

/// Cases up to this size all run even after a wrong answer, as evidence for naming the mistake.
const EVIDENCE_SIZE: usize = 9;
/// The runs that shrinking may spend, counted rather than timed so that results repeat.
const SHRINK_RUNS: usize = 300;
/// Debug output grows with N⁴. After a run that prints this much, larger cases would only drown.
const CHATTY_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The time limit for each run
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Chooses the random cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The program and its arguments, run without a shell
    #[arg(required = true, last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds from 0.001 to 86400, such as 2.5")
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let cases = cases(options.seed);
    let progress = ProgressBar::new(cases.len() as u64);
    if let Ok(style) = ProgressStyle::with_template("{bar:24} {pos}/{len} {msg}") {
        progress.set_style(style);
    }
    let report = examine(Judge::new(&options.command, options.timeout), cases, &progress);
    progress.finish_and_clear();
    let report = report?;
    report.write(options, out)?;
    Ok(ExitCode::from(u8::from(report.failure.is_some())))
}

fn examine(mut judge: Judge, cases: Vec<Grid>, progress: &ProgressBar) -> Result<Report, Failure> {
    let mut failure: Option<Trial> = None;
    let mut largest = 0;
    for grid in cases {
        let gathers_evidence =
            |failure: &Trial| failure.verdict == Verdict::Wrong && grid.size() <= EVIDENCE_SIZE;
        if !failure.as_ref().is_none_or(gathers_evidence) {
            break;
        }
        progress.set_message(format!("N={}", grid.size()));
        let trial = judge.run(grid)?;
        progress.inc(1);
        largest = trial.grid.size();
        let is_last = trial.verdict == Verdict::Timeout
            || trial.output.bytes > CHATTY_BYTES && largest < JUDGE_MAX_SIZE;
        failure = failure.or((trial.verdict != Verdict::Pass).then_some(trial));
        if is_last {
            break;
        }
    }
    let cases = progress.position();
    let failure = failure.map(|failure| smallest(failure, &mut judge, progress));
    let evidence =
        failure.as_ref().filter(|failure| failure.verdict == Verdict::Wrong).and(judge.answers);
    let mistakes =
        evidence.map_or(Vec::new(), |answers| Search::new(Evidence::Answers(answers)).finish());
    Ok(Report { cases, largest, failure, mistakes, stray_output: judge.stray_output })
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
        let cost = if trial.verdict == Verdict::Timeout {
            SHRINK_RUNS / 2
        } else {
            1 + grid.size().pow(2) / 5_000
        };
        budget = budget.saturating_sub(cost);
        trial.fails_like(&failure).then(|| failure = trial).is_some()
    });
    failure
}

/// Legal inputs, smallest first: random, sparse, thin and full.
fn cases(seed: u64) -> Vec<Grid> {
    type Shape = fn(u32) -> u32;
    let (random, full): (Shape, Shape) = (|cell| cell, |cell| if cell > 0 { 1_000 } else { 0 });
    let (sparse, thin): (Shape, Shape) =
        (|cell| if cell % 4 == 0 { cell } else { 0 }, |cell| cell % 20);
    let small = [3, 5]
        .into_iter()
        .flat_map(|size| [random, random, full, sparse, thin, |_| 0].map(|shape| (size, shape)));
    let large = [
        (7, random),
        (9, random),
        (9, sparse),
        (11, random),
        (25, random),
        (51, full),
        (101, random),
        (JUDGE_MAX_SIZE, random),
        (JUDGE_MAX_SIZE, full),
    ];
    let build = |(index, (size, shape)): (usize, (usize, Shape))| {
        let cells =
            Grid::random(size, seed.wrapping_mul(1_000).wrapping_add(index as u64)).ok()?.cells();
        Grid::new(size, &cells.into_iter().map(shape).collect::<Vec<_>>()).ok()
    };
    let mut cases: Vec<Grid> =
        small.chain(large).enumerate().filter_map(build).chain([telling_grid()]).collect();
    cases.sort_by_key(Grid::size);
    cases
}
