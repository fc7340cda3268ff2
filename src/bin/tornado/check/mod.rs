//! `tornado check`: judges any program, and shrinks the input that it fails on.

mod examine;
mod judge;
mod process;
mod report;

use crate::Failure;
use indicatif::{ProgressBar, ProgressStyle};
use judge::Judge;
use sand_tornado::internal::cases::cases;
use sand_tornado::internal::words::Language;
use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The language of the report
    #[arg(long, value_enum, default_value_t)]
    lang: Language,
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
    let outcome = examine::examine(Judge::new(&options.command, options.timeout), cases, &progress);
    progress.finish_and_clear();
    let outcome = outcome?;
    report::write(&outcome, options, out)?;
    Ok(ExitCode::from(u8::from(outcome.failure.is_some())))
}
