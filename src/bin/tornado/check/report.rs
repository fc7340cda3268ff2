//! What `tornado check` prints for a person.

use super::Options;
use crate::layout::{on_one_line, printable, write_findings, write_mistakes};
use crate::tell;
use sand_tornado::internal::judge::{Judgement, MAX_OUTPUT_BYTES, Trial};
use sand_tornado::internal::model::{Ending, Grade};
use sand_tornado::internal::words::Voice;
use sand_tornado::{Grid, say};
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use unicode_width::UnicodeWidthStr;

/// A larger input would fill a terminal.
const MAX_SHOWN_SIZE: usize = 11;
/// Later errors mostly follow from the first.
const COMPILER_LINES: usize = 12;

/// A judgement that cannot tell is no verdict. The error says why.
pub fn decided(judgement: Judgement, voice: Voice) -> Result<Judgement, String> {
    if judgement.grade() != Grade::Incomplete {
        return Ok(judgement);
    }
    let said = [voice.summary(&judgement), first_lines_of_complaint(&judgement)];
    Err(printable(said.join("\n").trim_end()))
}

pub fn warnings(judgement: &Judgement, voice: Voice) -> Vec<String> {
    let remarks = voice.objections(judgement).into_iter().chain(voice.cautions(judgement));
    let others =
        [voice.not_run(judgement), judgement.may_not_read().then(|| voice.ignores_input())];
    remarks.map(|remark| remark.text).chain(others.into_iter().flatten()).collect()
}

/// For a program whose answers are right, these are the report itself, and go with it.
pub fn warn(judgement: &Judgement, more: &[String], voice: Voice) {
    let has_failed = ![Grade::Pass, Grade::Rejected].contains(&judgement.grade());
    let own = if has_failed { warnings(judgement, voice) } else { Vec::new() };
    own.iter().chain(more).for_each(|it| tell(format_args!("warning: {}", on_one_line(it))));
}

pub fn row(judgement: &Judgement, note: Option<String>, voice: Voice) -> String {
    const TIME_WIDTH: usize = 24;
    let time = voice.time(judgement).unwrap_or_default();
    let gap = " ".repeat(TIME_WIDTH.saturating_sub(time.width()));
    let (summary, note) = (voice.summary(judgement), note.unwrap_or_default());
    let row =
        format!("{:8}  {time}{gap}  {}", grade_name(judgement), [summary, note].join(" ").trim());
    on_one_line(row.trim_end())
}

fn grade_name(judgement: &Judgement) -> String {
    json!(judgement.grade()).as_str().unwrap_or_default().into()
}

/// `source` is empty for a command.
pub fn write(
    judgement: &Judgement,
    source: &str,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let voice = options.voice();
    match &judgement.failure {
        _ if judgement.complaint.is_some() => writeln!(
            out,
            "{}\n\n{}",
            first_lines_of_complaint(judgement),
            voice.verdict(judgement)
        )?,
        Some(failure) => write_failure(judgement, failure, source, options, out)?,
        None => {
            writeln!(out, "{}: {}", grade_name(judgement), voice.verdict(judgement))?;
            for warning in warnings(judgement, voice) {
                writeln!(out, "  - {}", on_one_line(&warning))?;
            }
        }
    }
    let time = voice.time(judgement).map(|time| match judgement.failure {
        Some(_) => say!(
            voice,
            "\nThe largest case that it got right: {time}.",
            "\n맞힌 케이스 중 가장 큰 것: {time}."
        ),
        None => say!(voice, "Time: {time}.", "시간: {time}."),
    });
    time.iter().try_for_each(|time| writeln!(out, "{time}"))
}

fn write_failure(
    judgement: &Judgement,
    failure: &Trial,
    source: &str,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let voice = options.voice().about(judgement.language);
    write_counterexample(failure, options, out)?;
    let findings = voice.findings_of(judgement);
    let names_step = judgement.halt.as_ref().is_some_and(|halt| halt.step.is_some());
    if let Some(trace) =
        judgement.trace_of_findings().or(judgement.trace.as_ref().filter(|_| names_step))
    {
        let lead = say!(
            voice,
            "Traced on this input, with rows and columns counted from 1:",
            "다음 입력으로 추적했습니다. 행과 열은 1부터 셉니다:"
        );
        write!(out, "\n{lead}\n\n{}", trace.input)?;
    } else if findings.iter().any(|finding| finding.step.is_some()) {
        let lead = say!(
            voice,
            "On the input of `tornado gen 7 --seed 1870`:",
            "`tornado gen 7 --seed 1870` 입력에서:"
        );
        writeln!(out, "\n{lead}")?;
    }
    write_findings(voice, &findings, source, out)?;
    write_stages(judgement, voice, out)?;
    let mistakes: Vec<_> = judgement.mistakes.iter().map(|&it| voice.mistake(it)).collect();
    write_mistakes(&lead_of_mistakes(judgement, failure, voice), &mistakes, out)?;
    // The input that was shown last may be one on which the program runs to its end.
    let ends_traced = judgement.trace_of_findings().is_some_and(|trace| trace.halt.is_none());
    let size = if ends_traced { format!("N={}: ", failure.grid.size()) } else { String::new() };
    let halt = judgement.halt.as_ref().filter(|halt| halt.line.is_some());
    let halt = halt.map(|halt| format!("{size}{}", voice.halt(halt)));
    halt.into_iter()
        .chain(voice.unseen(judgement))
        .try_for_each(|it| writeln!(out, "\n{}", printable(&it)))
}

fn write_stages(judgement: &Judgement, voice: Voice, out: &mut impl Write) -> io::Result<()> {
    let stages = voice.stages(judgement);
    let width = stages.iter().map(|stage| stage.name.width()).max().unwrap_or(0);
    for (index, stage) in stages.iter().enumerate() {
        let (lead, gap) =
            (if index == 0 { "\n" } else { "" }, " ".repeat(width - stage.name.width()));
        writeln!(out, "{lead}  {}{gap}  {}", stage.name, stage.said)?;
    }
    voice.allowances(judgement).iter().try_for_each(|it| writeln!(out, "\n{it}"))?;
    let mut next = stages.iter().filter(|stage| stage.is_next).map(|stage| &stage.task);
    next.try_for_each(|task| {
        writeln!(out, "\n{}", say!(voice, "Next: {task}", "다음 차례: {task}"))
    })
}

fn lead_of_mistakes(judgement: &Judgement, failure: &Trial, voice: Voice) -> String {
    let is_explained = judgement.ignores_input
        || judgement.trace_of_findings().is_some()
        || judgement.findings().iter().any(|it| it.finding.hides_others())
        || judgement.line().is_some();
    match judgement.mistakes.len() {
        0 if failure.got().is_none() || is_explained => String::new(),
        0 => say!(
            voice,
            "No known mistake is confirmed by the program's answers.",
            "프로그램의 답으로 확인된 알려진 실수는 없습니다."
        ),
        1 => say!(
            voice,
            "On the grids that I ran, this mistake gives the same answers as the program:",
            "실행해 본 격자에서는 이 실수를 하면 프로그램과 똑같은 답이 나옵니다."
        ),
        count => say!(
            voice,
            "On the grids that I ran, each of these {count} mistakes gives the same answers as the program:",
            "실행해 본 격자에서는 다음 {count}가지 실수 모두 프로그램과 똑같은 답을 냅니다."
        ),
    }
}

fn write_counterexample(
    failure: &Trial,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let (voice, manner) = (options.voice(), manner_of_failure(failure, options));
    let (grid, size, expected) = (&failure.grid, failure.grid.size(), failure.expected);
    let introduction = match (size > MAX_SHOWN_SIZE).then(|| saved(grid)) {
        None => say!(voice, "{manner} on this input:\n\n{grid}", "{manner}. 반례:\n\n{grid}"),
        Some(Ok(path)) => {
            let path = on_one_line(&path.to_string_lossy());
            say!(
                voice,
                "{manner} on an input with N={size}, which is in {path}\n",
                "{manner}. N={size}인 반례를 저장했습니다: {path}\n"
            )
        }
        Some(Err(error)) => say!(
            voice,
            "{manner} on an input with N={size}. It could not be saved ({error}), but --json \
             gives it.\n",
            "{manner}. N={size}인 반례를 저장하지 못했습니다({error}). --json으로 볼 수 \
             있습니다.\n"
        ),
    };
    writeln!(out, "{introduction}\n{}", say!(voice, "expected {expected}", "기댓값 {expected}"))?;
    let errors = last_lines(&failure.execution.errors());
    let got = match (failure.grade(), failure.written_answer()) {
        (_, Some(answer)) => answer,
        (Grade::Wrong, None) => {
            let printed = last_lines(&failure.execution.output().text());
            say!(voice, "no integer: {printed:?}", "정수 없음: {printed:?}")
        }
        _ if errors.trim().is_empty() => return Ok(()),
        _ => {
            return writeln!(
                out,
                "\n{}\n{errors}",
                say!(voice, "The end of stderr:", "표준 오류의 끝부분:")
            );
        }
    };
    writeln!(out, "{}", say!(voice, "got      {got}", "출력   {got}"))
}

/// Writes a grid to a new file in the temporary folder, which stays.
fn saved(grid: &Grid) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("tornado-input-").suffix(".txt").tempfile()?;
    file.write_all(grid.to_string().as_bytes())?;
    Ok(file.keep()?.1)
}

pub fn manner_of_failure(failure: &Trial, options: &Options) -> String {
    let (voice, timeout, flood) = (options.voice(), options.timeout, MAX_OUTPUT_BYTES >> 20);
    match &failure.execution.ending {
        Ending::Ended => say!(voice, "wrong answer", "틀렸습니다"),
        Ending::Crashed(status) => say!(voice, "crash: {status}", "런타임 에러: {status}"),
        Ending::Flooded => say!(
            voice,
            "timeout: stopped for flooding its output past {flood} MiB",
            "시간 초과: 출력이 {flood} MiB를 넘어 중단함"
        ),
        _ => say!(
            voice,
            "timeout: still running after {timeout}s",
            "시간 초과: {timeout}초 뒤에도 실행 중"
        ),
    }
}

fn first_lines_of_complaint(judgement: &Judgement) -> String {
    let lines = judgement.complaint.iter().flat_map(|complaint| complaint.text.lines());
    printable(&lines.take(COMPILER_LINES).collect::<Vec<_>>().join("\n"))
}

pub fn last_lines(text: &str) -> String {
    let text = text.trim_end();
    let by_lines = text.rmatch_indices('\n').nth(11).map_or(0, |(index, _)| index + 1);
    let by_length = text.char_indices().nth_back(2_000).map_or(0, |(index, _)| index);
    printable(&text[by_lines.max(by_length)..])
}
