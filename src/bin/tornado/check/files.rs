//! `tornado check FILE…`: one file in full, or a row for each of a class's files.

use super::examine::Outcome;
use super::judge::Verdict;
use super::source::Source;
use super::{Options, report, with_progress};
use crate::layout::printable;
use crate::{Failure, tell};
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
    /// Where the compiler or the crash points.
    line: Option<usize>,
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
    let result = match source.compile().map_err(cannot_run)? {
        Some(complaint) => Compiled::Rejected(complaint),
        None => {
            let read = source.launch().that_is_read(options.timeout).map_err(cannot_run)?;
            let launch = read.unwrap_or(source.launch());
            quirks.extend(launch.reads_count.then_some(Quirk::ReadsCount));
            let is_noted = quirks.iter().any(|quirk| matches!(quirk, Quirk::ReadsFile { .. }));
            if read.is_some()
                && !is_noted
                && launch.needs_file(options.timeout).map_err(cannot_run)?
            {
                quirks.push(Quirk::NeedsFile);
            }
            Compiled::Ran(with_progress(launch, options).map_err(cannot_run)?.into())
        }
    };
    let message = match &result {
        Compiled::Rejected(complaint) => Some(complaint),
        Compiled::Ran(outcome) => outcome
            .failure
            .as_ref()
            .filter(|trial| trial.verdict == Verdict::Crash)
            .map(|trial| &trial.output.stderr),
    };
    let misses_file = |message: &String| MISSING_FILE.iter().any(|name| message.contains(name));
    if matches!(result, Compiled::Ran(_)) && message.is_some_and(misses_file) {
        quirks.push(Quirk::MissesFile);
    }
    let line = message.and_then(|message| source.language.line_in(message));
    Ok(Checked { notes: quirks.iter().map(|quirk| note(voice, quirk)).collect(), line, result })
}

impl Checked {
    fn verdict(&self) -> Verdict {
        match &self.result {
            Compiled::Ran(outcome) => {
                outcome.failure.as_ref().map_or(Verdict::Pass, |trial| trial.verdict)
            }
            Compiled::Rejected(_) => Verdict::Crash,
        }
    }

    fn error(&self, voice: Voice) -> Option<String> {
        let line = self.line.unwrap_or(0);
        match (&self.result, self.line) {
            (Compiled::Rejected(_), None) => {
                Some(say!(voice, "It does not compile.", "컴파일되지 않습니다."))
            }
            (Compiled::Rejected(_), _) => Some(say!(
                voice,
                "It does not compile: see line {line}.",
                "컴파일되지 않습니다. {line}번째 줄을 확인하세요."
            )),
            (Compiled::Ran(_), at) => at.map(|line| {
                say!(
                    voice,
                    "It stops with an error at line {line}.",
                    "{line}번째 줄에서 오류로 멈춥니다."
                )
            }),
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
        self.error(options.voice()).map_or(Ok(()), |error| writeln!(out, "\n{error}"))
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
            self.error(voice).unwrap_or(summary)
        )
        .trim_end()
        .into()
    }

    fn as_json(&self, path: &Path, options: &Options) -> Value {
        let mut json = match &self.result {
            Compiled::Ran(outcome) => report::as_json(outcome, options),
            Compiled::Rejected(complaint) => {
                json!({ "verdict": self.verdict(), "mistakes": [], "findings": [], "cases": 0, "message": self.error(options.voice()), "stderr": complaint })
            }
        };
        (json["file"], json["line"], json["notes"]) =
            (json!(path.to_string_lossy()), json!(self.line), json!(self.notes));
        json
    }
}

#[rustfmt::skip]
fn note(voice: Voice, quirk: &Quirk) -> String {
    match quirk {
        Quirk::ReadsFile { line } => say!(voice, "line {line} reads a file. A judge gives the input on standard input.", "{line}번째 줄에서 파일을 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."),
        Quirk::NeedsFile => say!(voice, "the program reads a file. A judge gives the input on standard input.", "프로그램이 파일을 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."),
        Quirk::MissesFile => say!(voice, "the program stops at a file that is not there, here or on a judge. Read standard input, and check it again.", "없는 파일을 열다가 멈춥니다. 채점기에도 그 파일은 없습니다. 표준 입력을 읽도록 고친 뒤 다시 채점하세요."),
        Quirk::WritesFile { line } => say!(voice, "line {line} writes a file. A judge reads only standard output.", "{line}번째 줄에서 파일에 씁니다. 채점기는 표준 출력만 읽습니다."),
        Quirk::Package { line } => say!(voice, "line {line} declares a package, which a judge rejects.", "{line}번째 줄의 package 선언은 제출 전에 지워야 합니다."),
        Quirk::ClassName { name } => say!(voice, "the class is called {name}. A judge needs Main.", "클래스 이름이 {name}입니다. 제출하려면 Main이어야 합니다."),
        Quirk::Cp949 => say!(voice, "the file is in CP949. A judge expects UTF-8.", "파일이 CP949로 저장되어 있습니다. 채점기는 UTF-8로 읽습니다."),
        Quirk::ReadsCount => say!(voice, "the program first reads a number of test cases. This problem gives none.", "프로그램이 테스트 케이스 개수를 먼저 읽습니다. 이 문제의 입력에는 개수가 없습니다."),
    }
}
