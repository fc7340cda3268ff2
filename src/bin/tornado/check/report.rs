//! What `tornado check` prints.

use super::Options;
use super::judge::{Trial, Verdict};
use super::process::{Ending, FLOOD_BYTES};
use crate::tell;
use crate::wording::{mistakes_json, write_mistakes};
use sand_tornado::internal::Mistake;
use serde_json::json;
use std::io::{self, Write};

pub struct Report {
    pub cases: u64,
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
        if options.json {
            let report = json!({
                "verdict": failure.map_or(Verdict::Pass, |failure| failure.verdict),
                "input": failure.map(|failure| failure.grid.to_string()),
                "expected": failure.map(|failure| failure.expected),
                "got": failure.and_then(|failure| failure.got),
                "mistakes": mistakes_json(&self.mistakes),
                "cases": self.cases,
                "strayOutput": self.stray_output,
                "message": failure.map(|failure| headline(failure, options)),
                "stderr": failure.map(|failure| last_lines(&failure.output.stderr)),
            });
            return writeln!(out, "{report}");
        }
        let Some(failure) = failure else {
            return writeln!(out, "pass: right on all {} cases, from N=3 to N=499.", self.cases);
        };
        writeln!(out, "{} on this input:\n\n{}", headline(failure, options), failure.grid)?;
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
