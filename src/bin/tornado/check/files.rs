//! `tornado check FILE…`: one file in full, or a row for each of a class's files.

use super::examine::{Outcome, TracedSource};
use super::judge::{Launch, Verdict};
use super::source::Source;
use super::{Options, report, watch, with_progress};
use crate::layout::printable;
use crate::{Failure, tell};
use sand_tornado::internal::cases::THOROUGH_SIZE;
use sand_tornado::internal::trace::Quirk;
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Later errors mostly follow from the first.
const COMPILER_LINES: usize = 12;
/// What Python and Java call it.
const MISSING_FILE: [&str; 3] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException"];

struct Checked {
    /// What a judge would reject, though it was allowed for here.
    notes: Vec<String>,
    /// Where the compiler points, or where the program crashes or runs on for ever.
    line: Option<usize>,
    /// The step in which it does so.
    step: Option<usize>,
    /// That, in a sentence.
    error: Option<String>,
    /// Why the findings have no lines, or cover only a part of the run.
    unseen: Option<String>,
    result: Compiled,
}

enum Compiled {
    Ran(Box<Outcome>),
    Rejected(String),
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let (voice, mut worst) = (options.voice(), 0);
    let name = |path: &Path| printable(&path.to_string_lossy());
    let width = options.files.iter().map(|path| name(path).chars().count()).max().unwrap_or(0);
    for path in &options.files {
        let (name, checked) = (name(path), check(path, options));
        worst = worst.max(
            checked.as_ref().map_or(2, |checked| u8::from(checked.verdict() != Verdict::Pass)),
        );
        match checked {
            Ok(checked) if options.json => writeln!(out, "{}", checked.as_json(path, options))?,
            Ok(checked) if options.files.len() == 1 => checked.write(options, out)?,
            Ok(checked) => writeln!(out, "{name:width$}  {}", checked.row(voice, options))?,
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

fn check(path: &Path, options: &Options) -> Result<Checked, String> {
    let voice = options.voice();
    let source = Source::open(path, voice)?;
    let mut quirks = source.quirks.clone();
    let cannot_run = |error: io::Error| {
        say!(
            voice,
            "cannot run the toolchain: {error}",
            "컴파일러나 인터프리터를 실행하지 못했습니다: {error}"
        )
    };
    if let Some(complaint) = source.compile().map_err(cannot_run)? {
        let line = source.language.line_in(&complaint);
        let error = match line {
            Some(line) => say!(
                voice,
                "It does not compile: see line {line}.",
                "컴파일되지 않습니다. {line}번째 줄을 확인하세요."
            ),
            None => say!(voice, "It does not compile.", "컴파일되지 않습니다."),
        };
        return Ok(Checked {
            line,
            error: Some(error),
            ..Checked::new(Compiled::Rejected(complaint), &quirks, voice)
        });
    }
    let read = source.launch().that_is_read(options.timeout).map_err(cannot_run)?;
    let reads_count =
        read.map_or_else(|| source.seems_to_read_count(), |launch| launch.reads_count);
    let launch = Launch { reads_count, ..source.launch() };
    quirks.extend(reads_count.then_some(Quirk::ReadsCount));
    let is_noted = quirks.iter().any(|quirk| matches!(quirk, Quirk::ReadsFile { .. }));
    if read.is_some() && !is_noted && launch.needs_file(options.timeout).map_err(cannot_run)? {
        quirks.push(Quirk::NeedsFile);
    }

    let mut outcome = with_progress(launch, options).map_err(cannot_run)?;
    let crash = outcome.failure.as_ref().filter(|trial| trial.verdict == Verdict::Crash);
    let crashed_size = crash.map_or(0, |trial| trial.grid.size());
    let stderr = crash.map_or(String::new(), |trial| trial.output.stderr.clone());
    quirks
        .extend(MISSING_FILE.iter().any(|name| stderr.contains(name)).then_some(Quirk::MissesFile));
    let (mut halt, mut unseen) = (None, None);
    match watch::trace(&source, &outcome, reads_count, voice).map_err(cannot_run)? {
        Some(Ok(watched)) => {
            (halt, unseen) = (watched.halt, voice.sight(watched.sight));
            if !watched.findings.is_empty() {
                outcome.findings = watched.findings;
                outcome.traced =
                    Some(TracedSource { source: source.original.clone(), input: watched.input });
            }
        }
        Some(Err(reason)) => unseen = Some(reason),
        None => {}
    }
    // A copy is stopped sooner than the program itself, which may only be slow.
    let has_timed_out = outcome.failure.as_ref().is_some_and(|it| it.verdict == Verdict::Timeout);
    let halt = halt.filter(|halt| halt.error.is_some() || has_timed_out);
    let is_large_crash = crashed_size > THOROUGH_SIZE && outcome.findings.is_empty();
    unseen = unseen.or(is_large_crash.then(|| say!(voice, "It is right on the smaller cases. Look at the lengths of its arrays, and at how deep it recurses: N goes up to 499.", "더 작은 케이스는 모두 맞혔습니다. N은 499까지이니 배열의 크기와 재귀의 깊이를 확인하세요.")));
    let line = source.language.line_in(&stderr);
    let at_line = |line| {
        say!(voice, "It stops with an error at line {line}.", "{line}번째 줄에서 오류로 멈춥니다.")
    };
    Ok(Checked {
        line: halt.as_ref().and_then(|halt| halt.line).or(line),
        step: halt.as_ref().and_then(|halt| halt.step),
        error: halt.map(|halt| printable(&voice.halt(&halt))).or(line.map(at_line)),
        unseen,
        ..Checked::new(Compiled::Ran(outcome.into()), &quirks, voice)
    })
}

impl Checked {
    fn new(result: Compiled, quirks: &[Quirk], voice: Voice) -> Self {
        let notes = quirks.iter().map(|quirk| voice.quirk(quirk)).collect();
        Self { notes, line: None, step: None, error: None, unseen: None, result }
    }

    fn verdict(&self) -> Verdict {
        match &self.result {
            Compiled::Ran(outcome) => {
                outcome.failure.as_ref().map_or(Verdict::Pass, |trial| trial.verdict)
            }
            Compiled::Rejected(_) => Verdict::Crash,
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
        [&self.error, &self.unseen]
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
            self.error.clone().unwrap_or(summary).replace('\n', " ")
        )
        .trim_end()
        .into()
    }

    fn as_json(&self, path: &Path, options: &Options) -> Value {
        let mut json = match &self.result {
            Compiled::Ran(outcome) => report::as_json(outcome, options),
            Compiled::Rejected(complaint) => {
                json!({ "verdict": self.verdict(), "mistakes": [], "findings": [], "cases": 0, "message": self.error, "stderr": complaint })
            }
        };
        json["file"] = json!(path.to_string_lossy());
        json["line"] = json!(self.line);
        json["step"] = json!(self.step);
        json["unseen"] = json!(self.unseen);
        json["notes"] = json!(self.notes);
        json
    }
}
