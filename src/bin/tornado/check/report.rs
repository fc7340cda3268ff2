//! What `tornado check` prints.

use super::Options;
use super::judge::{Trial, Verdict};
use super::process::{Ending, FLOOD_BYTES};
use crate::tell;
use crate::wording::{mistakes_json, write_mistakes};
use sand_tornado::internal::{JUDGE_MAX_SIZE, Mistake};
use serde_json::json;
use std::io::{self, IsTerminal, Write};

pub struct Report {
    pub cases: u64,
    /// The size of the last case run.
    pub largest: usize,
    pub failure: Option<Trial>,
    pub mistakes: Vec<Mistake>,
    pub stray_output: bool,
}

impl Report {
    pub fn write(&self, options: &Options, out: &mut impl Write) -> io::Result<()> {
        if self.stray_output {
            tell(format_args!(
                "warning: the program prints more than its answer. Remove the debug output before you submit: a judge rejects it."
            ));
        }
        let failure = self.failure.as_ref();
        if failure.is_none() && self.largest < JUDGE_MAX_SIZE {
            tell(format_args!(
                "warning: cases above N={} were skipped for the sheer length of the debug output.",
                self.largest
            ));
        }
        if options.json {
            let report = json!({
                "verdict": failure.map_or(Verdict::Pass, |failure| failure.verdict),
                "input": failure.map(|failure| failure.grid.to_string()),
                "expected": failure.map(|failure| failure.expected),
                "got": failure.and_then(|failure| failure.got),
                "mistakes": mistakes_json(&self.mistakes),
                "cases": self.cases,
                "largest": self.largest,
                "strayOutput": self.stray_output,
                "message": failure.map(|failure| headline(failure, options)),
                "stderr": failure.map(|failure| last_lines(&failure.output.stderr)),
            });
            return writeln!(out, "{report}");
        }
        let Some(failure) = failure else {
            return writeln!(
                out,
                "pass: right on all {} cases, from N=3 to N={}.",
                self.cases, self.largest
            );
        };
        let (headline, size) = (headline(failure, options), failure.grid.size());
        if size > 25 && io::stdout().is_terminal() {
            writeln!(
                out,
                "{headline} on an input with N={size}. Redirect the output to a file to get it.\n"
            )?;
        } else {
            writeln!(out, "{headline} on this input:\n\n{}", failure.grid)?;
        }
        writeln!(out, "expected {}", failure.expected)?;
        match (failure.verdict, failure.got) {
            (_, Some(got)) => {
                writeln!(out, "got      {got}\n")?;
                write_mistakes(&self.mistakes, "every answer that the program gave", out)
            }
            (Verdict::Wrong, None) => {
                writeln!(out, "got      no integer: {:?}", last_lines(&failure.output.stdout))
            }
            _ if failure.output.stderr.trim().is_empty() => Ok(()),
            _ => writeln!(out, "\nThe end of stderr:\n{}", last_lines(&failure.output.stderr)),
        }
    }
}

fn headline(failure: &Trial, options: &Options) -> String {
    match failure.output.ending {
        Ending::TimedOut => format!("timeout: still running after {:?}", options.timeout),
        Ending::Flooded => {
            format!("timeout: stopped for flooding its output past {} MiB", FLOOD_BYTES >> 20)
        }
        Ending::Exited(status) if !status.success() => format!("crash: {status}"),
        Ending::Exited(_) => "wrong answer".into(),
    }
}

fn last_lines(text: &str) -> String {
    let text = text.trim_end();
    let by_lines = text.rmatch_indices('\n').nth(11).map_or(0, |(index, _)| index + 1);
    let by_length = text.char_indices().nth_back(2_000).map_or(0, |(index, _)| index);
    text[by_lines.max(by_length)..].into()
}
