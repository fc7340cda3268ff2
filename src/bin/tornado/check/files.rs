//! `tornado check FILE…`: one file in full, or a row for each of a class's files.

use super::file::{Compiled, FileReport, check};
use super::{Options, report};
use crate::layout::printable;
use crate::{Failure, tell};
use sand_tornado::internal::model::Grade;
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use unicode_width::UnicodeWidthStr;

/// Later errors mostly follow from the first.
const COMPILER_LINES: usize = 12;

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let (voice, mut worst) = (options.voice(), 0);
    let name = |path: &Path| printable(&path.to_string_lossy());
    let width = options.files.iter().map(|path| name(path).width()).max().unwrap_or(0);
    for path in &options.files {
        let (name, file_report) = (name(path), check(path, options));
        worst = worst.max(
            file_report
                .as_ref()
                .map_or(2, |file_report| u8::from(file_report.verdict() != Grade::Pass)),
        );
        match file_report {
            Ok(file_report) if options.json => {
                writeln!(out, "{}", file_report.as_json(path, options))?
            }
            Ok(file_report) if options.files.len() == 1 => file_report.write(options, out)?,
            Ok(file_report) => {
                // `format!` would count a Hangul syllable as one column, and it takes two.
                let gap = " ".repeat(width - name.width());
                writeln!(out, "{name}{gap}  {}", file_report.row(voice, options))?;
            }
            Err(error) => {
                tell(format_args!("error: {name}: {error}"));
                if options.json {
                    writeln!(out, "{}", json!({ "file": path.to_string_lossy(), "error": error }))?;
                }
            }
        }
        out.flush()?;
    }
    Ok(ExitCode::from(worst))
}

impl FileReport {
    fn error(&self) -> Option<&str> {
        self.stop.as_ref().map(|stop| stop.sentence.as_str())
    }

    fn verdict(&self) -> Grade {
        match &self.result {
            Compiled::Ran(outcome) => {
                outcome.failure.as_ref().map_or(Grade::Pass, |trial| trial.result.grade)
            }
            Compiled::Rejected(_) => Grade::Crash,
        }
    }

    fn write(&self, options: &Options, out: &mut impl Write) -> io::Result<()> {
        self.notes.iter().for_each(|note| tell(format_args!("warning: {note}")));
        match &self.result {
            Compiled::Ran(outcome) => report::write(outcome, options, out)?,
            Compiled::Rejected(complaint) => complaint
                .lines()
                .take(COMPILER_LINES)
                .try_for_each(|line| writeln!(out, "{line}"))?,
        }
        [self.error(), self.unseen.as_deref()]
            .into_iter()
            .flatten()
            .try_for_each(|words| writeln!(out, "\n{words}"))
    }

    fn row(&self, voice: Voice, options: &Options) -> String {
        let (time, summary) = match &self.result {
            Compiled::Ran(outcome) => (report::time(outcome), report::summary(outcome, options)),
            Compiled::Rejected(_) => (String::new(), String::new()),
        };
        let count = self.notes.len();
        let notes = if count > 0 {
            say!(voice, " [notes: {count}]", " [참고 {count}건]")
        } else {
            String::new()
        };
        let verdict = json!(self.verdict());
        format!(
            "{:7}  {time:16}  {}{notes}",
            verdict.as_str().unwrap_or_default(),
            self.error().unwrap_or(&summary).replace('\n', " ")
        )
        .trim_end()
        .into()
    }

    fn as_json(&self, path: &Path, options: &Options) -> Value {
        let mut json = match &self.result {
            Compiled::Ran(outcome) => report::as_json(outcome, options),
            Compiled::Rejected(complaint) => {
                json!({
                    "verdict": self.verdict(),
                    "mistakes": [],
                    "findings": [],
                    "cases": 0,
                    "message": self.error(),
                    "stderr": complaint,
                })
            }
        };
        json["file"] = json!(path.to_string_lossy());
        json["line"] = json!(self.stop.as_ref().and_then(|stop| stop.line));
        json["step"] = json!(self.stop.as_ref().and_then(|stop| stop.step));
        json["unseen"] = json!(self.unseen);
        json["notes"] = json!(self.notes);
        json
    }
}
