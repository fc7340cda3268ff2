//! Judges a program that the page cannot run, by a copy that the student runs in an IDE. Java's copy
//! tries every case. The others try one grid.

use super::cases::{MAX_TRACED_SIZE, Recipe, cases, recipes};
use super::judgement::{Judgement, Obstacle};
use super::limits::{MAX_OUTPUT_BYTES, Place};
use super::procedure::{Submission, judge};
use super::setup::Feeding;
use super::transcript::{Transcript, TranscriptRefusal};
use super::trial::Trial;
use crate::debugger::evidence::trace::{Log, TraceEnding};
use crate::debugger::locate::{diagnose_trace, hiding_fault, line_of_other_output};
use crate::debugger::model::{Ending, Execution, Grade, Objection, telling_grid, traced_grid};
use crate::debugger::source::{
    JAVA_COPY_CLASS, PortableSource, ProgrammingLanguage, TracedSource, file_names, may_read_file,
};
use crate::sim::Grid;
use std::convert::Infallible;

/// The page has no choice of cases.
const SEED: u64 = 1;

pub struct IdeCopy {
    pub file_name: String,
    pub text: String,
}

/// The sentences that Java's copy prints for a person, each under its name in `SandJudge.java`.
pub type CopyVerdicts = [(&'static str, String); 7];

pub fn copy_for_ide(traced: &TracedSource, verdicts: CopyVerdicts) -> IdeCopy {
    let language = traced.code.language;
    if language != ProgrammingLanguage::Java {
        let has_count = traced.line_that_reads_count().is_some();
        let input = Feeding { has_count, ..Feeding::default() }.input(&traced_grid());
        let file_name = language.file_name().replace("main", "traced");
        return IdeCopy { file_name, text: traced.copy_for_one_input(&input) };
    }
    let mut values = java_values(traced);
    values.extend(verdicts.map(|(name, sentence)| (name, java_string(&sentence))));
    IdeCopy {
        file_name: format!("{JAVA_COPY_CLASS}.java"),
        text: traced.copy_for_all_cases(&values),
    }
}

fn java_values(traced: &TracedSource) -> Vec<(&'static str, String)> {
    let java = ProgrammingLanguage::Java;
    let list = |items: Vec<String>| {
        let strings: Vec<String> = items.iter().map(|item| java_string(item)).collect();
        format!("{{\n        {}\n    }}", strings.join(",\n        "))
    };
    let answer = |grid: Grid| grid.into_answer().to_string();
    let recipe = |recipe| match recipe {
        Recipe::Random { size, seed } => format!("{size} {seed}"),
        Recipe::Full { size } => size.to_string(),
        Recipe::Given(grid) => grid.to_string(),
    };
    vec![
        ("SAND_CASES", list(recipes(SEED).into_iter().map(recipe).collect())),
        ("SAND_ANSWERS", list(cases(SEED).into_iter().map(answer).collect())),
        ("SAND_TELLING_GRID", java_string(&telling_grid().to_string())),
        ("SAND_TELLING_ANSWER", answer(telling_grid())),
        ("SAND_TRACED_GRID", java_string(&traced_grid().to_string())),
        ("SAND_TRACED_ANSWER", java_string(&answer(traced_grid()))),
        ("SAND_MAY_READ_FILE", may_read_file(traced.source, java).to_string()),
        ("SAND_SEEMS_TO_READ_COUNT", traced.line_that_reads_count().is_some().to_string()),
        ("SAND_IS_FIT", PortableSource::new(traced.source, java).objections.is_empty().to_string()),
        (
            "SAND_ALLOWED_MILLISECONDS",
            (1000.0 * Place::Ide.allowed_seconds(Some(java))).to_string(),
        ),
        ("SAND_MAX_TRACED_SIZE", MAX_TRACED_SIZE.to_string()),
        ("SAND_MAX_OUTPUT_BYTES", MAX_OUTPUT_BYTES.to_string()),
    ]
}

/// In ASCII, so that it compiles in whatever encoding the copy is saved.
fn java_string(text: &str) -> String {
    let escaped = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => byte.escape_ascii().to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", text.encode_utf16().map(escaped).collect::<String>())
}

/// `printed` is what the student pasted.
pub fn judge_transcript(
    traced: &TracedSource,
    printed: &str,
) -> Result<Judgement, TranscriptRefusal> {
    let transcript = Transcript::read(printed, traced.stamp())?;
    if let Some(execution) = transcript.only_run() {
        return judge_only_run(traced, execution.clone()).ok_or(TranscriptRefusal::Damaged);
    }
    let languages = vec![traced.code.language];
    let procedure =
        judge(Submission::Source { text: traced.source.into(), languages }, Place::Ide, SEED);
    let Ok(judgement) = procedure.complete(|order| Ok::<_, Infallible>(transcript.respond(order)));
    Ok(judgement)
}

/// One grid can fail a program, and cannot pass it.
fn judge_only_run(traced: &TracedSource, mut execution: Execution) -> Option<Judgement> {
    let log = Log::of(&execution, traced)?;
    if log.ending == TraceEnding::Endless {
        execution.ending = Ending::TimedOut;
    }
    let (trial, trace) =
        (Trial::new(traced_grid(), execution), diagnose_trace(traced, &log, &traced_grid()));
    let opened = file_names(&traced.code.tokens)
        .into_iter()
        .filter(|name| is_sure_to_run(traced, name.token.line));
    let mut objections: Vec<Objection> = opened
        .map(|name| match (name.is_written, Some(name.token.line)) {
            (true, line) => Objection::WritesFile { line },
            (false, line) => Objection::ReadsFile { line },
        })
        .collect();
    objections.extend(
        traced.line_that_reads_count().map(|line| Objection::ReadsCount { line: Some(line) }),
    );
    let line = line_of_other_output(traced, &log);
    objections.extend(trial.other_output().map(|sample| Objection::OtherOutput { sample, line }));
    let hiding = hiding_fault(traced, trace.halt.as_ref());
    Some(Judgement {
        place: Place::Ide,
        language: Some(traced.code.language),
        obstacle: Some(Obstacle::CasesNotRun),
        failure: Some(trial).filter(|it| ![Grade::Pass, Grade::Incomplete].contains(&it.grade())),
        halt: trace.halt.clone(),
        trace: hiding.is_none().then_some(trace),
        untraced_findings: Vec::from_iter(hiding),
        objections,
        ..Judgement::default()
    })
}

fn is_sure_to_run(traced: &TracedSource, line: usize) -> bool {
    let mut own = traced.outline.statements.iter().filter(|statement| statement.line == line);
    own.all(|statement| statement.context.under.is_none())
}
