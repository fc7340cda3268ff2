//! What `tornado check` prints.

use super::Options;
use super::judge::Trial;
use super::outcome::{Outcome, TraceSubject};
use super::process::{FLOOD_BYTES, ProcessEnding};
use crate::layout::{findings_json, mistakes_json, printable, write_findings, write_mistakes};
use crate::tell;
use sand_tornado::internal::model::Grade;
use sand_tornado::internal::words::{Voice, WordedFinding, WordedLine};
use sand_tornado::say;
use serde_json::{Value, json};
use std::io::{self, IsTerminal, Write};

/// A larger input would fill a terminal.
const MAX_SHOWN_SIZE: usize = 25;

pub fn write(outcome: &Outcome, options: &Options, out: &mut impl Write) -> io::Result<()> {
    let voice = options.voice();
    warnings(voice, outcome).iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    if options.json {
        return writeln!(out, "{}", as_json(outcome, options));
    }
    let findings: Vec<WordedFinding> =
        outcome.findings.iter().map(|finding| voice.located_finding(finding)).collect();
    let Outcome { cases, all_cases, largest, .. } = outcome;
    let Some(failure) = &outcome.failure else {
        return writeln!(out, "pass: {}", voice.passed(*cases, *all_cases, *largest));
    };
    if failure.output.ending == ProcessEnding::TimedOut && failure.grid.size() > MAX_SHOWN_SIZE {
        return writeln!(
            out,
            "{}, N={}.\n{}",
            headline(voice, failure, options),
            failure.grid.size(),
            voice.growth(&outcome.times).unwrap_or_default()
        );
    }
    write_failure(voice, failure, options, out)?;
    match &outcome.traced {
        Some(TraceSubject { input, .. }) => {
            let lead = say!(voice, "Traced on this input:", "다음 입력으로 추적했습니다:");
            write!(out, "\n{lead}\n\n{input}")?;
        }
        None if findings.iter().any(|finding| finding.step.is_some()) => {
            let lead = say!(
                voice,
                "On the input of `tornado gen 7 --seed 1870`:",
                "`tornado gen 7 --seed 1870` 입력에서:"
            );
            writeln!(out, "\n{lead}")?;
        }
        None => {}
    }
    write_findings(
        voice,
        &findings,
        outcome.traced.as_ref().map_or("", |traced| &traced.source),
        out,
    )?;
    let lead = match outcome.mistakes.len() {
        0 if failure.result.got().is_none()
            || outcome.ignores_input
            || outcome.traced.is_some() =>
        {
            String::new()
        }
        0 => say!(
            voice,
            "No known mistake is confirmed by the program's answers.",
            "프로그램의 답으로 확인된 알려진 실수는 없습니다."
        ),
        1 => say!(
            voice,
            "This mistake gives every answer that the program gave:",
            "이 실수를 하면 프로그램이 낸 답이 모두 똑같이 나옵니다."
        ),
        count => say!(
            voice,
            "Each of these {count} mistakes gives every answer that the program gave:",
            "다음 {count}가지 실수 모두 프로그램이 낸 답과 똑같은 답을 냅니다."
        ),
    };
    write_mistakes(
        &lead,
        &outcome.mistakes.iter().map(|&mistake| voice.mistake(mistake)).collect::<Vec<_>>(),
        out,
    )
}

fn warnings(voice: Voice, outcome: &Outcome) -> Vec<String> {
    let largest = outcome.largest;
    let is_cut_short = outcome.failure.is_none() && outcome.cases < outcome.all_cases;
    [
        outcome.stray_output.then(|| voice.stray_output()),
        is_cut_short.then(|| {
            say!(
                voice,
                "cases above N={largest} were skipped for the sheer length of the debug output.",
                "디버그 출력이 너무 길어서 N={largest}보다 큰 케이스는 건너뛰었습니다."
            )
        }),
        outcome.ignores_input.then(|| {
            say!(
                voice,
                "the program gave the same answer to every input. Either it does not read \
                 standard input (look for a file or a grid in the source), or it never counts.",
                "프로그램이 모든 입력에 같은 답을 냈습니다. 표준 입력을 읽지 않거나(소스에 \
                 파일이나 격자가 적혀 있는지 확인하세요) 모래를 전혀 세지 않습니다."
            )
        }),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// The time of the largest case that the program got right.
pub fn time(outcome: &Outcome) -> String {
    outcome.times.last().map_or(String::new(), |time| time.written())
}

/// The first finding, or else the first mistake, or else how it fails.
pub fn summary(outcome: &Outcome, options: &Options) -> String {
    let voice = options.voice();
    let finding = outcome.findings.first().map(|finding| {
        let WordedFinding { text, lines, .. } = voice.located_finding(finding);
        let at = |WordedLine { line, .. }: &WordedLine| {
            say!(voice, "{text} See line {line}.", "{text} {line}번째 줄을 확인하세요.")
        };
        lines.first().map_or(text.clone(), at)
    });
    let mistake = || outcome.mistakes.first().map(|&mistake| voice.mistake(mistake).name);
    let failure = || {
        outcome.failure.as_ref().map(|failure| {
            format!("{}, N={}", headline(voice, failure, options), failure.grid.size())
        })
    };
    finding.or_else(mistake).or_else(failure).unwrap_or_default()
}

pub fn as_json(outcome: &Outcome, options: &Options) -> Value {
    let voice = options.voice();
    let findings: Vec<WordedFinding> =
        outcome.findings.iter().map(|finding| voice.located_finding(finding)).collect();
    let failure = outcome.failure.as_ref();
    json!({
        "verdict": failure.map_or(Grade::Pass, |failure| failure.result.grade),
        "input": failure.map(|failure| failure.grid.to_string()),
        "expected": failure.map(|failure| failure.result.expected),
        "got": failure.and_then(|failure| failure.result.got()),
        "mistakes": mistakes_json(voice, &outcome.mistakes),
        "findings": findings_json(&findings),
        "tracedInput": outcome.traced.as_ref().map(|traced| traced.input.to_string()),
        "cases": outcome.cases,
        "largest": outcome.largest,
        "seconds": outcome.times.last().map(|time| time.seconds),
        "strayOutput": outcome.stray_output,
        "warnings": warnings(voice, outcome),
        "message": failure.map(|failure| headline(voice, failure, options)),
        "stderr": failure.map(|failure| last_lines(&failure.output.stderr)),
    })
}

fn write_failure(
    voice: Voice,
    failure: &Trial,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let (headline, grid, size) =
        (headline(voice, failure, options), &failure.grid, failure.grid.size());
    let introduction = match size > MAX_SHOWN_SIZE && io::stdout().is_terminal() {
        true => say!(
            voice,
            "{headline} on an input with N={size}. Redirect the output to a file to get it.\n",
            "{headline}. N={size}인 입력입니다. 입력을 보려면 출력을 파일로 보내세요.\n"
        ),
        false => say!(voice, "{headline} on this input:\n\n{grid}", "{headline}. 반례:\n\n{grid}"),
    };
    let expected = failure.result.expected;
    writeln!(out, "{introduction}\n{}", say!(voice, "expected {expected}", "기댓값 {expected}"))?;
    let got = match (failure.result.grade, failure.result.printed_answer) {
        (_, Some(printed_answer)) => printed_answer.written(),
        (Grade::Wrong, None) => {
            let printed = last_lines(&failure.output.stdout);
            say!(voice, "no integer: {printed:?}", "정수 없음: {printed:?}")
        }
        _ if failure.output.stderr.trim().is_empty() => return Ok(()),
        _ => {
            return writeln!(
                out,
                "\n{}\n{}",
                say!(voice, "The end of stderr:", "표준 오류의 끝부분:"),
                last_lines(&failure.output.stderr)
            );
        }
    };
    writeln!(out, "{}", say!(voice, "got      {got}", "출력   {got}"))
}

fn headline(voice: Voice, failure: &Trial, options: &Options) -> String {
    let (timeout, flood) = (options.timeout, FLOOD_BYTES >> 20);
    match failure.output.ending {
        ProcessEnding::TimedOut => say!(
            voice,
            "timeout: still running after {timeout:?}",
            "시간 초과: {timeout:?} 뒤에도 실행 중"
        ),
        ProcessEnding::Flooded => say!(
            voice,
            "timeout: stopped for flooding its output past {flood} MiB",
            "시간 초과: 출력이 {flood} MiB를 넘어 중단함"
        ),
        ProcessEnding::Exited(status) if !status.success() => {
            say!(voice, "crash: {status}", "런타임 에러: {status}")
        }
        ProcessEnding::Exited(_) => say!(voice, "wrong answer", "틀렸습니다"),
    }
}

fn last_lines(text: &str) -> String {
    let text = text.trim_end();
    let by_lines = text.rmatch_indices('\n').nth(11).map_or(0, |(index, _)| index + 1);
    let by_length = text.char_indices().nth_back(2_000).map_or(0, |(index, _)| index);
    printable(&text[by_lines.max(by_length)..])
}
