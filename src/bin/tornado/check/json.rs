//! What `tornado check --json` prints. Every verdict has every field.

use super::Options;
use super::report::{last_lines, manner_of_failure, warnings};
use super::source::Source;
use crate::layout::{findings_json, mistakes_json};
use sand_tornado::internal::judge::Judgement;
use sand_tornado::internal::model::{Grade, Objection};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::Path;

pub fn of_judgement(judgement: &Judgement, options: &Options) -> Value {
    let (voice, failure) = (options.voice().about(judgement.language), judgement.failure.as_ref());
    let findings = voice.findings_of(judgement);
    let notes: Vec<String> = voice.objections(judgement).into_iter().map(|it| it.text).collect();
    let message = match (failure, judgement.grade()) {
        (Some(failure), _) => Some(manner_of_failure(failure, options)),
        (None, Grade::Pass) => None,
        (None, Grade::Rejected) => {
            Some(format!("{} {}", voice.verdict(judgement), voice.summary(judgement)))
        }
        (None, _) => Some(voice.verdict(judgement)),
    };
    let complaint = judgement.complaint.as_ref().map(|it| it.text.clone());
    json!({
        "verdict": judgement.grade(),
        "input": failure.map(|failure| failure.grid.to_string()),
        "expected": failure.map(|failure| failure.expected),
        "got": failure.and_then(|failure| failure.got()),
        "mistakes": mistakes_json(voice, &judgement.mistakes),
        "findings": findings_json(&findings),
        "tracedInput": judgement.trace_of_findings().map(|trace| trace.input.to_string()),
        "cases": judgement.cases_run,
        "largest": judgement.largest,
        "seconds": judgement.time.map(|time| time.seconds),
        "timeLimit": judgement.time_limit(),
        "strayOutput": judgement.objections.iter().any(|it| matches!(it, Objection::OtherOutput { .. })),
        "warnings": warnings(judgement, voice),
        "notes": notes,
        "message": message,
        "stderr": complaint.or(failure.map(|failure| last_lines(&failure.execution.errors()))),
    })
}

pub fn of_file(path: &Path, source: &Source, judgement: &Judgement, options: &Options) -> Value {
    let mut json = of_judgement(judgement, options);
    json["file"] = json!(path.to_string_lossy());
    json["line"] = json!(judgement.line());
    json["step"] = json!(judgement.halt.as_ref().and_then(|halt| halt.step));
    json["unseen"] = json!(options.voice().unseen(judgement));
    json["stages"] = options
        .voice()
        .stages(judgement)
        .iter()
        .map(|it| json!({ "stage": it.stage, "standing": it.standing }))
        .collect();
    (json["fixes"], json["fixed"]) = (Value::Null, Value::Null);
    if let Some(repair) = &judgement.repair {
        let fixes = options.voice().repair(repair).fixes;
        json["fixes"] =
            fixes.iter().map(|fix| json!({ "text": fix.text(), "edits": fix.edits })).collect();
        let unchanged = (judgement.grade() == Grade::Pass).then_some(&*source.text);
        json["fixed"] = json!(repair.fixed().or(unchanged));
    }
    if let Some(notes) = json["notes"].as_array_mut() {
        notes.extend(source.note.clone().map(Value::from));
    }
    json
}

pub fn of_error(path: &Path, error: &str) -> Value {
    json!({ "file": path.to_string_lossy(), "error": error })
}

/// JSON lets the control characters above 126 stand bare, and a terminal obeys some of them.
pub fn write(value: &Value, out: &mut impl Write) -> io::Result<()> {
    let escaped =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    writeln!(out, "{}", value.to_string().chars().map(escaped).collect::<String>())
}
