//! What is said of a judgement: its verdict, and what goes with that.

use super::findings::WordedFinding;
use super::fixes::RepairReport;
use super::stages::WordedStage;
use super::traced::TraceReport;
use super::{Voice, capital};
use crate::debugger::judge::{
    CaseTime, CopyVerdicts, Judgement, Obstacle, THOROUGH_SIZE, Trial, time_limit,
};
use crate::debugger::model::{Cause, Ending, Grade, PrintedAnswer, telling_grid};
use crate::debugger::source::ProgrammingLanguage;
use crate::say;
use crate::sim::Grid;
use serde::Serialize;

/// A judgement, as the page shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct JudgementReport {
    pub grade: Grade,
    pub headline: String,
    /// The line that the verdict is about.
    pub line: Option<usize>,
    pub details: Vec<String>,
    /// What the compiler said.
    pub complaint: Option<String>,
    /// What a judge would refuse, whatever the answers.
    pub objections: Vec<Remark>,
    /// What is wrong in C or C++ even where it does no harm.
    pub cautions: Vec<Remark>,
    /// The time of the largest case, beside the judge's limit.
    pub time: Option<String>,
    pub findings: Vec<WordedFinding>,
    /// Which parts of the solution are right. There are none without a trace.
    pub stages: Vec<WordedStage>,
    pub trace: Option<TraceReport>,
    /// The first is the one that the headline speaks of.
    pub failing_inputs: Vec<FailingInput>,
    /// The verdict in one cell of a table.
    pub summary: String,
    /// The same for programs that make the same mistake.
    pub mistake: String,
    /// Whether the page's own compiler or Python is what stands in the way.
    pub needs_ide: bool,
    /// Whether every case was run, and its answer was right.
    pub has_right_answers: bool,
    pub may_be_fixed: bool,
    /// What a search for fixes has found.
    pub repair: Option<RepairReport>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Remark {
    pub text: String,
    pub line: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct FailingInput {
    pub input: String,
    pub sentence: String,
}

impl Voice {
    pub fn judgement(self, judgement: &Judgement) -> JudgementReport {
        let trace = judgement.trace.as_ref();
        let own_voice = trace.and_then(|it| it.indexing).map_or(self, |it| self.counting_like(it));
        let findings = own_voice.findings_of(judgement);
        let failing_inputs = self.failing_inputs(judgement);
        let headline = failing_inputs
            .first()
            .map_or_else(|| capital(&self.verdict(judgement)), |it| it.sentence.clone());
        JudgementReport {
            grade: judgement.grade(),
            headline,
            line: judgement.line(),
            details: self.verdict_details(judgement),
            complaint: judgement.complaint.as_ref().map(|it| it.text.clone()),
            objections: self.objections(judgement),
            cautions: self.cautions(judgement),
            time: self.time(judgement),
            mistake: findings
                .first()
                .filter(|_| !matches!(judgement.findings()[0].finding.cause, Cause::EditHelps))
                .map_or_else(|| self.kind_of_failure(judgement), |it| it.what.clone()),
            findings,
            stages: self.stages(judgement),
            trace: trace
                .filter(|it| it.shows_fault() || !it.has_right_answer())
                .map(TraceReport::of),
            failing_inputs,
            summary: self.summary(judgement),
            has_right_answers: judgement.has_right_answers(),
            may_be_fixed: judgement.may_be_fixed(),
            repair: judgement.repair.as_ref().map(|repair| self.repair(repair)),
            needs_ide: matches!(
                judgement.obstacle,
                Some(Obstacle::Lacks { .. } | Obstacle::Compiler | Obstacle::BrowserStack { .. })
            ),
        }
    }

    pub fn findings_of(self, judgement: &Judgement) -> Vec<WordedFinding> {
        let voice = self.about(judgement.language);
        judgement.findings().iter().map(|it| voice.located_finding(it)).collect()
    }

    pub fn verdict(self, judgement: &Judgement) -> String {
        let Judgement { cases_right: right, all_cases: all, largest, .. } = *judgement;
        if let Some(failure) = &judgement.failure {
            return self.failure(judgement, failure);
        }
        match (judgement.grade(), &judgement.obstacle) {
            (Grade::Pass, _) => say!(
                self,
                "right on all {all} cases, from N=3 to N={largest}.",
                "N=3부터 N={largest}까지 케이스 {all}개를 모두 맞혔습니다."
            ),
            (Grade::Rejected, None) => say!(
                self,
                "its answers are right on all {all} cases, but a judge would not accept it.",
                "케이스 {all}개의 답은 모두 맞지만, 이대로 제출하면 통과하지 못합니다."
            ),
            (Grade::Rejected, Some(_)) => say!(
                self,
                "its answers are right on the first {right} of {all} cases, up to N={largest}, \
                 but a judge would not accept it.",
                "케이스 {all}개 중 N={largest}까지 {right}개의 답은 맞지만, 이대로 제출하면 \
                 통과하지 못합니다."
            ),
            (_, Some(obstacle)) => self.obstacle(obstacle, judgement),
            (_, None) => match judgement.line() {
                Some(line) => say!(
                    self,
                    "It does not compile: see line {line}.",
                    "컴파일되지 않습니다. {line}번째 줄을 확인하세요."
                ),
                None => say!(self, "It does not compile.", "컴파일되지 않습니다."),
            },
        }
    }

    fn failure(self, judgement: &Judgement, failure: &Trial) -> String {
        let size = failure.grid.size();
        match (&failure.execution.ending, &judgement.halt) {
            (Ending::Ended, _) => self.wrong_answer(&failure.grid, failure.written_answer()),
            (_, Some(halt)) if size > THOROUGH_SIZE => format!("N={size}: {}", self.halt(halt)),
            (_, Some(halt)) => self.halt(halt),
            (Ending::Flooded, None) => say!(
                self,
                "With N={size} it printed without end, and was stopped.",
                "N={size}에서 출력이 끝나지 않아 중단했습니다."
            ),
            (_, None) => {
                let seconds = judgement.place.patience(size, None);
                say!(
                    self,
                    "With N={size} it was still running after {seconds} s, and was stopped.",
                    "N={size}에서 {seconds}초가 지나도 끝나지 않아 중단했습니다."
                )
            }
        }
    }

    fn wrong_answer(self, input: &Grid, answer: Option<String>) -> String {
        let (size, expected) = (input.size(), input.clone().into_answer());
        match answer {
            Some(got) => say!(
                self,
                "On a {size}×{size} it prints {got}, and the answer is {expected}.",
                "{size}×{size} 입력에서 내 코드의 출력은 {got}, 기댓값은 {expected}입니다."
            ),
            None => say!(
                self,
                "On a {size}×{size} it prints no answer. The answer is {expected}.",
                "{size}×{size} 입력에서 답을 출력하지 않습니다. 기댓값은 {expected}입니다."
            ),
        }
    }

    /// The findings are about the traced grid, so that comes first if the program fails on it.
    fn failing_inputs(self, judgement: &Judgement) -> Vec<FailingInput> {
        let Some(failure) = &judgement.failure else { return Vec::new() };
        let traced = judgement.trace.as_ref().and_then(|trace| {
            let sentence = match (&trace.halt, trace.printed_answer) {
                (Some(halt), _) => self.halt(halt),
                (None, Some(_)) if !trace.has_right_answer() => self
                    .wrong_answer(&trace.input, trace.printed_answer.map(PrintedAnswer::written)),
                _ => return None,
            };
            Some(FailingInput { input: trace.input.to_string(), sentence })
        });
        let own = FailingInput {
            input: failure.grid.to_string(),
            sentence: self.failure(judgement, failure),
        };
        let mut inputs: Vec<FailingInput> = traced.into_iter().chain([own]).collect();
        inputs.dedup_by(|later, earlier| later.input == earlier.input);
        inputs
    }

    /// What else there is to know about the verdict, and what could not be seen.
    fn verdict_details(self, judgement: &Judgement) -> Vec<String> {
        let has_steps = judgement.trace_of_findings().is_none()
            && judgement.findings().iter().any(|it| it.finding.step.is_some());
        let size = telling_grid().size();
        let steps = has_steps.then(|| {
            say!(
                self,
                "The findings are of a known mistake that gives the same answers, or of the \
                 boards that it prints, on a {size}×{size}.",
                "아래 내용은 같은 답을 내는 알려진 실수나 프로그램이 출력한 격자를 {size}×{size} \
                 입력에서 본 것입니다."
            )
        });
        let ignores = judgement.may_not_read().then(|| capital(&self.ignores_input()));
        [self.not_run(judgement), ignores, self.unseen(judgement), steps]
            .into_iter()
            .flatten()
            .chain(self.allowances(judgement))
            .collect()
    }

    pub fn ignores_input(self) -> String {
        say!(
            self,
            "the program gave the same answer to every input. Perhaps it does not read standard \
             input (look for a file or a grid in the source), does not keep what it reads, or \
             never counts.",
            "프로그램이 모든 입력에 같은 답을 냈습니다. 표준 입력을 읽지 않거나(소스에 파일이나 \
             격자가 적혀 있는지 확인하세요), 읽은 값을 배열에 담지 않거나, 모래를 전혀 세지 않을 수 있습니다."
        )
    }

    /// Why the cases of a program that is rejected were not all run.
    pub fn not_run(self, judgement: &Judgement) -> Option<String> {
        let obstacle = judgement.obstacle.as_ref().filter(|_| judgement.grade() == Grade::Rejected);
        obstacle.map(|obstacle| self.obstacle(obstacle, judgement))
    }

    /// Why a failure has no lines, or only a part of its run was followed.
    pub fn unseen(self, judgement: &Judgement) -> Option<String> {
        let failure = judgement.failure.as_ref()?;
        let is_large = failure.grid.size() > THOROUGH_SIZE && judgement.findings().is_empty();
        if is_large && (judgement.stray_index.is_some() || judgement.missing_return.is_some()) {
            return None;
        }
        if is_large && failure.grade() != Grade::Timeout {
            return Some(say!(
                self,
                "It is right on the smaller cases. N goes up to 499, so look at the lengths of \
                 its arrays, the type of its total and how deep it recurses.",
                "더 작은 케이스는 모두 맞혔습니다. N은 499까지이니 배열의 크기, 합계의 자료형, \
                 재귀의 깊이를 확인하세요."
            ));
        }
        let untraced = judgement.untraced.map(|reason| self.untraced(reason));
        untraced.or_else(|| {
            self.about(judgement.language).visibility(judgement.trace.as_ref()?.visibility)
        })
    }

    /// The time of the largest case that it got right, beside the judge's limit.
    pub fn time(self, judgement: &Judgement) -> Option<String> {
        let (CaseTime { size, seconds }, limit) = (judgement.time?, judgement.time_limit());
        let is_telling = size > THOROUGH_SIZE || judgement.grade() == Grade::Timeout;
        let time = say!(
            self,
            "N={size} {seconds:.2} s, limit {limit} s",
            "N={size} {seconds:.2}초, 제한 {limit}초"
        );
        let is_close =
            seconds > limit && judgement.grade() == Grade::Pass && judgement.place.is_terminal();
        is_telling.then(|| match is_close {
            true => say!(
                self,
                "{time}, so it passes only if the judge is faster than this machine was",
                "{time}이므로 채점 서버가 이 컴퓨터보다 빨라야 통과합니다"
            ),
            false => time,
        })
    }

    /// The first finding, or else the verdict, and then every objection and caution.
    pub fn summary(self, judgement: &Judgement) -> String {
        let finding = judgement.findings().first().map(|finding| {
            let WordedFinding { text, lines, .. } = self.located_finding(finding);
            let Some(line) = lines.first().map(|it| it.line) else { return text };
            say!(self, "{text} See line {line}.", "{text} {line}번째 줄을 확인하세요.")
        });
        let lead = match (judgement.grade(), &judgement.halt) {
            (Grade::Pass | Grade::Rejected, _) => None,
            (_, None) => finding.clone().or_else(|| Some(self.verdict(judgement))),
            (_, Some(halt)) => Some(format!("{}.", self.halt(halt).trim_end_matches('.'))),
        };
        let finding = finding.filter(|_| judgement.halt.is_some());
        let remarks = self.objections(judgement).into_iter().chain(self.cautions(judgement));
        let remarks = remarks.map(|remark| capital(&remark.text));
        let all: Vec<String> =
            lead.into_iter().chain(finding).chain(remarks).chain(self.not_run(judgement)).collect();
        all.join(" ")
    }

    /// Names a failure that has no finding, without the lines and the numbers that differ from one
    /// program to the next.
    fn kind_of_failure(self, judgement: &Judgement) -> String {
        let fails_when_large =
            judgement.failure.as_ref().is_some_and(|it| it.grid.size() > THOROUGH_SIZE);
        match judgement.grade() {
            Grade::Pass | Grade::Incomplete => String::new(),
            Grade::Rejected => {
                say!(self, "Right answers, but not fit to submit", "답은 맞지만 제출할 수 없음")
            }
            Grade::Crash if judgement.complaint.is_some() => {
                say!(self, "It does not compile", "컴파일 에러")
            }
            Grade::Timeout => say!(self, "It does not end in time", "시간 안에 끝나지 않음"),
            _ if fails_when_large => {
                say!(self, "It fails only on large grids", "큰 격자에서만 틀림")
            }
            Grade::Crash => say!(self, "It stops with an error", "런타임 에러"),
            Grade::Wrong => {
                say!(self, "A wrong answer, with no cause found", "틀렸지만 원인을 찾지 못함")
            }
        }
    }

    /// What Java's copy prints for a person. It fills the names in braces.
    pub fn copy_verdicts(self) -> CopyVerdicts {
        let limit = time_limit(Some(ProgrammingLanguage::Java));
        [
            (
                "SAND_RIGHT",
                say!(
                    self,
                    "PASS: right on every case. N=499 took {{seconds}} s, and the judge allows \
                     {limit} s.",
                    "통과: 모든 케이스를 맞혔습니다. N=499에서 {{seconds}}초 걸렸고 제한은 \
                     {limit}초입니다."
                ),
            ),
            (
                "SAND_SLOW",
                say!(
                    self,
                    "NOT SURE: the answers are right, but N=499 took {{seconds}} s, and the judge \
                     allows {limit} s.",
                    "판단 보류: 답은 맞지만 N=499에서 {{seconds}}초 걸렸습니다. 제한은 \
                     {limit}초입니다."
                ),
            ),
            (
                "SAND_UNFIT",
                say!(
                    self,
                    "REJECTED: the answers are right, but it is not fit to submit.",
                    "제출 불가: 답은 맞지만 이대로 제출하면 통과하지 못합니다."
                ),
            ),
            (
                "SAND_WRONG",
                say!(
                    self,
                    "WRONG: with N={{size}} it does not print the answer, which is {{expected}}.",
                    "틀렸습니다: N={{size}}에서 기댓값({{expected}})을 출력하지 않습니다."
                ),
            ),
            (
                "SAND_CRASH",
                say!(
                    self,
                    "CRASH: with N={{size}} it stops with {{error}}",
                    "런타임 에러: N={{size}}에서 멈춥니다. {{error}}"
                ),
            ),
            (
                "SAND_STOPPED",
                say!(
                    self,
                    "STOPPED: with N={{size}} it ran too long or printed too much.",
                    "중단: N={{size}}에서 너무 오래 걸리거나 출력이 너무 깁니다."
                ),
            ),
            (
                "SAND_PASTE",
                say!(
                    self,
                    "Paste all of this output into Sand Tornado for the details.",
                    "이 출력 전체를 Sand Tornado에 붙여넣으면 자세한 결과를 볼 수 있습니다."
                ),
            ),
        ]
    }
}
