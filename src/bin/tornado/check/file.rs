//! Checks one source file: compiles it, learns how it takes its input, judges it and traces it.

use super::judge::{Launch, Trial};
use super::outcome::{Outcome, TraceSubject};
use super::source::Source;
use super::{Options, tracing, with_progress};
use crate::layout::printable;
use sand_tornado::internal::judge::THOROUGH_SIZE;
use sand_tornado::internal::model::Grade;
use sand_tornado::internal::source::Quirk;
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::io;
use std::path::Path;
use std::time::Duration;

/// What Python and Java call the error of a missing file.
const MISSING_FILE: [&str; 3] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException"];

pub struct FileReport {
    pub result: Compiled,
    /// What a judge would reject, though it was allowed for here.
    pub notes: Vec<String>,
    pub stop: Option<StopPoint>,
    /// Why the findings have no lines, or cover only a part of the run.
    pub unseen: Option<String>,
}

pub enum Compiled {
    Ran(Box<Outcome>),
    Rejected(String),
}

/// Where the compiler points, or where the program crashes or runs on for ever.
pub struct StopPoint {
    pub line: Option<usize>,
    pub step: Option<usize>,
    pub sentence: String,
}

/// The error is a sentence about the file or the toolchain, and says nothing of the program.
pub fn check(path: &Path, options: &Options) -> Result<FileReport, String> {
    let voice = options.voice();
    check_source(&Source::open(path, voice)?, options).map_err(|error| {
        say!(
            voice,
            "cannot run the toolchain: {error}",
            "컴파일러나 인터프리터를 실행하지 못했습니다: {error}"
        )
    })
}

fn check_source(source: &Source, options: &Options) -> io::Result<FileReport> {
    let (voice, mut quirks) = (options.voice(), source.quirks.clone());
    let notes = |quirks: &[Quirk]| quirks.iter().map(|quirk| voice.quirk(quirk)).collect();
    if let Some(complaint) = source.compile()? {
        let stop = Some(does_not_compile(source.language.line_in(&complaint), voice));
        let result = Compiled::Rejected(complaint);
        return Ok(FileReport { result, notes: notes(&quirks), stop, unseen: None });
    }

    let launch = find_launch(source, options.timeout, &mut quirks)?;
    let mut outcome = with_progress(launch, options)?;
    let stderr = failure(&outcome, Grade::Crash).map_or("", |trial| &trial.output.stderr);
    if MISSING_FILE.iter().any(|name| stderr.contains(name)) {
        quirks.push(Quirk::MissesFile);
    }
    let mut stop = source.language.line_in(stderr).map(|line| crashes_at(line, voice));

    let mut unseen = None;
    match tracing::trace(source, &outcome, launch.reads_count, voice)? {
        Some(Ok(diagnosis)) => {
            unseen = voice.visibility(diagnosis.visibility);
            // A copy is stopped sooner than the program itself, which may only be slow.
            let has_timed_out = failure(&outcome, Grade::Timeout).is_some();
            if let Some(halt) = diagnosis.halt.filter(|halt| halt.error.is_some() || has_timed_out)
            {
                let line = halt.line.or(stop.and_then(|stop| stop.line));
                stop = Some(StopPoint {
                    line,
                    step: halt.step,
                    sentence: printable(&voice.halt(&halt)),
                });
            }
            if !diagnosis.findings.is_empty() {
                outcome.findings = diagnosis.findings;
                outcome.traced =
                    Some(TraceSubject { source: source.original.clone(), input: diagnosis.input });
            }
        }
        Some(Err(reason)) => unseen = Some(reason),
        None => {}
    }
    let unseen = unseen.or_else(|| large_crash_hint(&outcome, voice));
    Ok(FileReport { result: Compiled::Ran(outcome.into()), notes: notes(&quirks), stop, unseen })
}

/// Tries how the program takes its input, and adds what a judge would reject to `quirks`.
fn find_launch<'a>(
    source: &'a Source,
    timeout: Duration,
    quirks: &mut Vec<Quirk>,
) -> io::Result<Launch<'a>> {
    let read = source.launch().that_is_read(timeout)?;
    let launch = read
        .unwrap_or_else(|| Launch { reads_count: source.seems_to_read_count(), ..source.launch() });
    quirks.extend(launch.reads_count.then_some(Quirk::ReadsCount));
    let is_noted = quirks.iter().any(|quirk| matches!(quirk, Quirk::ReadsFile { .. }));
    if read.is_some() && !is_noted && launch.needs_file(timeout)? {
        quirks.push(Quirk::NeedsFile);
    }
    Ok(launch)
}

fn failure(outcome: &Outcome, grade: Grade) -> Option<&Trial> {
    outcome.failure.as_ref().filter(|trial| trial.result.grade == grade)
}

fn does_not_compile(line: Option<usize>, voice: Voice) -> StopPoint {
    let sentence = match line {
        Some(line) => say!(
            voice,
            "It does not compile: see line {line}.",
            "컴파일되지 않습니다. {line}번째 줄을 확인하세요."
        ),
        None => say!(voice, "It does not compile.", "컴파일되지 않습니다."),
    };
    StopPoint { line, step: None, sentence }
}

fn crashes_at(line: usize, voice: Voice) -> StopPoint {
    let sentence =
        say!(voice, "It stops with an error at line {line}.", "{line}번째 줄에서 오류로 멈춥니다.");
    StopPoint { line: Some(line), step: None, sentence }
}

fn large_crash_hint(outcome: &Outcome, voice: Voice) -> Option<String> {
    let is_large = failure(outcome, Grade::Crash)?.grid.size() > THOROUGH_SIZE;
    (is_large && outcome.findings.is_empty()).then(|| {
        say!(
            voice,
            "It is right on the smaller cases. Look at the lengths of its arrays, and at how deep \
             it recurses: N goes up to 499.",
            "더 작은 케이스는 모두 맞혔습니다. N은 499까지이니 배열의 크기와 재귀의 깊이를 \
             확인하세요."
        )
    })
}
