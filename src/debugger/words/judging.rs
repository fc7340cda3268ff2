//! What is said of a program's runs on the cases.

use super::{Voice, capital};
use crate::debugger::judge::{CaseTime, Growth, JudgingStage, Standing};
use crate::debugger::model::{Grade, PrintedAnswer, Verdict};
use crate::debugger::source::standard_input;
use crate::say;
use crate::sim::{Grid, JUDGE_MAX_SIZE};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub verdict: Verdict,
    /// The grade of the case that it failed, or else a pass.
    pub grade: Grade,
    pub headline: String,
    pub details: Vec<String>,
    /// What to run the program on next, unless the judging is over.
    pub next: Option<String>,
    /// The case that it failed.
    pub input: Option<String>,
    /// Whether that case or the next is small enough to trace, and to be run in no time.
    pub is_small: bool,
    /// Where it crashed.
    pub line: Option<usize>,
}

impl CaseTime {
    pub fn written(self) -> String {
        format!("N={} {:.2} s", self.size, self.seconds)
    }
}

impl Voice {
    pub fn passed(self, cases: usize, all_cases: usize, largest: usize) -> String {
        match cases == all_cases {
            true => say!(
                self,
                "right on all {cases} cases, from N=3 to N={largest}.",
                "N=3부터 N={largest}까지 케이스 {cases}개를 모두 맞혔습니다."
            ),
            false => say!(
                self,
                "right on the first {cases} of {all_cases} cases, from N=3 to N={largest}. The \
                 rest were not run.",
                "케이스 {all_cases}개 중 N=3부터 N={largest}까지의 {cases}개를 맞혔습니다. \
                 나머지는 실행하지 않았습니다."
            ),
        }
    }

    pub fn stray_output(self) -> String {
        say!(
            self,
            "the program prints more than its answer. Remove the labels and the debug output \
             before you submit: a judge rejects them.",
            "프로그램이 답 말고 다른 것도 출력합니다. 채점기는 오답으로 처리하니 제출 전에 문구와 \
             디버그 출력을 지우세요."
        )
    }

    /// How the time grows, for a program that is right as far as it gets in time.
    pub fn growth(self, times: &[CaseTime]) -> Option<String> {
        let listed = self.list(times.last_chunk::<2>()?.map(CaseTime::written));
        let right = say!(
            self,
            "It is right up to there: {listed}.",
            "그보다 작은 케이스는 모두 맞혔습니다: {listed}."
        );
        let Some(Growth { power, seconds_at_largest: seconds }) = Growth::of(times) else {
            return Some(right);
        };
        Some(say!(
            self,
            "{right} Between those it grows like N^{power:.1}. At that rate, N={JUDGE_MAX_SIZE} \
             would take {seconds:.0} s. N^2 is enough.",
            "{right} 그 사이에서 시간이 N^{power:.1}에 비례해 늘었습니다. 이 추세라면 \
             N={JUDGE_MAX_SIZE}에서는 {seconds:.0}초가 걸립니다. N^2이면 충분합니다."
        ))
    }

    pub(super) fn wrong_answer(
        self,
        input: &Grid,
        printed_answer: Option<PrintedAnswer>,
    ) -> String {
        let (size, expected) = (input.size(), input.clone().into_answer());
        match printed_answer.map(PrintedAnswer::written) {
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

    pub fn judgement(self, standing: &Standing, reads_count: bool) -> Judgement {
        let stage = &standing.stage;
        Judgement {
            verdict: stage.verdict(),
            grade: stage.grade(),
            headline: self.standing(standing),
            details: self.standing_details(standing),
            next: stage.next_case().map(|case| standard_input(case, reads_count)),
            input: stage.counterexample().map(Grid::to_string),
            is_small: stage.is_small(),
            line: if let JudgingStage::Crashed { halt, .. } = stage { halt.line } else { None },
        }
    }

    fn standing(self, standing: &Standing) -> String {
        let Standing { cases_run, all_cases, ref times, .. } = *standing;
        let stopped = |size: usize, seconds: f64| {
            say!(
                self,
                "With N={size} it was still running after {seconds:.0} s, and was stopped.",
                "N={size}에서 {seconds:.0}초가 지나도 끝나지 않아 중단했습니다."
            )
        };
        match standing.stage {
            JudgingStage::Next(case) => {
                let (number, size) = (cases_run + 1, case.size());
                say!(
                    self,
                    "Running case {number} of {all_cases}, with N={size}…",
                    "케이스 {all_cases}개 중 {number}번째(N={size}) 실행 중…"
                )
            }
            JudgingStage::Passed => capital(&self.passed(
                cases_run,
                all_cases,
                times.last().map_or(0, |time| time.size),
            )),
            JudgingStage::Wrong { input, answer } => self.wrong_answer(input, answer),
            JudgingStage::Crashed { ref halt, .. } => self.halt(halt),
            JudgingStage::Endless { input, seconds } => stopped(input.size(), seconds),
            JudgingStage::TooSlow { size, seconds } => stopped(size, seconds),
        }
    }

    fn standing_details(self, standing: &Standing) -> Vec<String> {
        match standing.stage {
            JudgingStage::Passed => {
                let time = standing.times.last().map(|time| time.written());
                let time = time.map(|time| {
                    say!(
                        self,
                        "{time} in this browser, which is slower than a judge.",
                        "이 브라우저에서 {time}. 채점기는 이보다 빠릅니다."
                    )
                });
                let stray = standing.has_stray_output.then(|| capital(&self.stray_output()));
                time.into_iter().chain(stray).collect()
            }
            JudgingStage::TooSlow { .. } => {
                let caveat = say!(
                    self,
                    "A browser is slower than a judge, so I cannot tell whether it would be in \
                     time there.",
                    "브라우저는 채점기보다 느려서, 채점기에서 시간 안에 끝날지는 알 수 없습니다."
                );
                self.growth(&standing.times).into_iter().chain([caveat]).collect()
            }
            _ => Vec::new(),
        }
    }
}
