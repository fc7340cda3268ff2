//! What is said of a program's runs on the cases.

use super::{Voice, amount, capital};
use crate::debugger::evidence::dump::PrintedAnswer;
use crate::debugger::evidence::trace::Halt;
use crate::debugger::explain::Verdict;
use crate::debugger::judge::{
    Attempt, CaseResult, CaseTime, Grade, Growth, MAX_TRACED_SIZE, slowest_times,
};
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

impl Judgement {
    fn new(verdict: Verdict, headline: String, failed: Option<&Grid>) -> Self {
        Self {
            verdict,
            grade: Grade::Pass,
            headline,
            details: Vec::new(),
            next: None,
            input: failed.map(Grid::to_string),
            is_small: failed.is_some_and(|input| input.size() <= MAX_TRACED_SIZE),
            line: None,
        }
    }
}

impl PrintedAnswer {
    /// As the program wrote it.
    pub fn written(self) -> String {
        match self.is_float && self.value.fract() == 0.0 {
            true => format!("{:.1}", self.value),
            false => amount(self.value),
        }
    }
}

impl CaseTime {
    pub fn written(self) -> String {
        format!("N={} {:.2} s", self.size, self.seconds)
    }
}

#[rustfmt::skip]
impl Voice {
    pub fn passed(self, cases: usize, all_cases: usize, largest: usize) -> String {
        match cases == all_cases {
            true => say!(self, "right on all {cases} cases, from N=3 to N={largest}.", "N=3부터 N={largest}까지 케이스 {cases}개를 모두 맞혔습니다."),
            false => say!(self, "right on the first {cases} of {all_cases} cases, from N=3 to N={largest}. The rest were not run.", "케이스 {all_cases}개 중 N=3부터 N={largest}까지의 {cases}개를 맞혔습니다. 나머지는 실행하지 않았습니다."),
        }
    }

    pub fn stray_output(self) -> String {
        say!(self, "the program prints more than its answer. Remove the labels and the debug output before you submit: a judge rejects them.", "프로그램이 답 말고 다른 것도 출력합니다. 채점기는 오답으로 처리하니 제출 전에 문구와 디버그 출력을 지우세요.")
    }

    /// Of a program that is right as far as it gets in time.
    pub fn growth(self, times: &[CaseTime]) -> Option<String> {
        let listed = self.list(times.last_chunk::<2>()?.map(CaseTime::written));
        let right = say!(self, "It is right up to there: {listed}.", "그보다 작은 케이스는 모두 맞혔습니다: {listed}.");
        let Some(Growth { power, seconds_at_largest: seconds }) = Growth::of(times) else { return Some(right) };
        Some(say!(self, "{right} Between those it grows like N^{power:.1}. At that rate, N={JUDGE_MAX_SIZE} would take {seconds:.0} s. N^2 is enough.", "{right} 그 사이에서 시간이 N^{power:.1}에 비례해 늘었습니다. 이 추세라면 N={JUDGE_MAX_SIZE}에서는 {seconds:.0}초가 걸립니다. N^2이면 충분합니다."))
    }

    pub(super) fn wrong_answer(self, input: &Grid, printed_answer: Option<PrintedAnswer>) -> String {
        let (size, expected) = (input.size(), input.clone().into_answer());
        match printed_answer.map(PrintedAnswer::written) {
            Some(got) => say!(self, "On a {size}×{size} it prints {got}, and the answer is {expected}.", "{size}×{size} 입력에서 내 코드의 출력은 {got}, 기댓값은 {expected}입니다."),
            None => say!(self, "On a {size}×{size} it prints no answer. The answer is {expected}.", "{size}×{size} 입력에서 답을 출력하지 않습니다. 기댓값은 {expected}입니다."),
        }
    }

    /// `attempts` are of the first cases. The page stops at the first failure, since it shrinks nothing.
    pub fn judgement(self, cases: &[Grid], attempts: &[Attempt], reads_count: bool) -> Judgement {
        let results: Vec<CaseResult> = cases.iter().zip(attempts).map(|(case, attempt)| attempt.result(case)).collect();
        if let Some(failed) = results.iter().position(|result| result.grade != Grade::Pass) {
            let failure = self.failure(&cases[failed], &attempts[failed], &results[failed], &slowest_times(&results));
            return Judgement { grade: results[failed].grade, ..failure };
        }
        let (done, all) = (results.len(), cases.len());
        if let Some(next) = cases.get(done).filter(|next| !results.iter().any(|result| result.rules_out(next.size()))) {
            let (number, size) = (done + 1, next.size());
            let headline = say!(self, "Running case {number} of {all}, with N={size}…", "케이스 {all}개 중 {number}번째(N={size}) 실행 중…");
            return Judgement { next: Some(standard_input(next, reads_count)), is_small: size <= MAX_TRACED_SIZE, ..Judgement::new(Verdict::Incomplete, headline, None) };
        }
        let last = slowest_times(&results).pop();
        let time = last.map(CaseTime::written).map(|time| say!(self, "{time} in this browser, which is slower than a judge.", "이 브라우저에서 {time}. 채점기는 이보다 빠릅니다."));
        let stray = results.iter().any(|result| result.has_stray_output).then(|| capital(&self.stray_output()));
        let headline = capital(&self.passed(done, all, last.map_or(0, |time| time.size)));
        Judgement { details: time.into_iter().chain(stray).collect(), ..Judgement::new(Verdict::Match, headline, None) }
    }

    fn failure(self, input: &Grid, attempt: &Attempt, result: &CaseResult, times: &[CaseTime]) -> Judgement {
        match result.grade {
            Grade::Timeout => {
                let (size, seconds) = (input.size(), attempt.seconds);
                let headline = say!(self, "With N={size} it was still running after {seconds:.0} s, and was stopped.", "N={size}에서 {seconds:.0}초가 지나도 끝나지 않아 중단했습니다.");
                if size <= MAX_TRACED_SIZE {
                    return Judgement::new(Verdict::Differs, headline, Some(input));
                }
                let caveat = say!(self, "A browser is slower than a judge, so I cannot tell whether it would be in time there.", "브라우저는 채점기보다 느려서, 채점기에서 시간 안에 끝날지는 알 수 없습니다.");
                Judgement { details: self.growth(times).into_iter().chain([caveat]).collect(), ..Judgement::new(Verdict::Incomplete, headline, None) }
            }
            Grade::Crash => {
                let line = Some(attempt.line).filter(|&line| line > 0);
                let halt = self.halt(&Halt { error: Some(attempt.error.clone()), line, step: None });
                // Such an error comes before the program runs, whatever the input.
                let is_syntax = ["SyntaxError", "IndentationError", "TabError"].iter().any(|name| attempt.error.starts_with(name));
                Judgement { line, ..Judgement::new(Verdict::Differs, halt, Some(input).filter(|_| !is_syntax)) }
            }
            Grade::Wrong | Grade::Pass => Judgement::new(Verdict::Differs, self.wrong_answer(input, result.printed_answer), Some(input)),
        }
    }
}
