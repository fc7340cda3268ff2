//! Where the page's judging of a program stands: which case comes next, or how the program failed.
//! The page stops at the first failure, since it shrinks no input.

use super::cases::MAX_TRACED_SIZE;
use super::results::{Attempt, CaseResult, CaseTime, slowest_times};
use crate::debugger::evidence::trace::Halt;
use crate::debugger::model::{Grade, PrintedAnswer, Verdict};
use crate::sim::Grid;

/// Python raises these before the program runs, whatever the input.
const SYNTAX_ERRORS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

pub struct Standing<'a> {
    pub stage: JudgingStage<'a>,
    pub cases_run: usize,
    pub all_cases: usize,
    pub times: Vec<CaseTime>,
    pub has_stray_output: bool,
}

pub enum JudgingStage<'a> {
    /// It is right so far, and this case is to be run.
    Next(&'a Grid),
    Passed,
    Wrong {
        input: &'a Grid,
        answer: Option<PrintedAnswer>,
    },
    /// There is no input if the program would crash on any.
    Crashed {
        input: Option<&'a Grid>,
        halt: Halt,
    },
    /// It was stopped on a grid so small that it can only be stuck.
    Endless {
        input: &'a Grid,
        seconds: f64,
    },
    /// It was stopped on a large grid, which a judge's faster machine might finish in time.
    TooSlow {
        size: usize,
        seconds: f64,
    },
}

impl<'a> Standing<'a> {
    /// `attempts` are the program's runs on the first of `cases`.
    pub fn after(attempts: &[Attempt], cases: &'a [Grid]) -> Self {
        let runs = || attempts.iter().zip(cases);
        let results: Vec<CaseResult> = runs().map(|(attempt, case)| attempt.result(case)).collect();
        let failure = runs()
            .zip(&results)
            .find_map(|((attempt, case), result)| JudgingStage::of_failure(case, attempt, result));
        let is_worth_running = |case: &&Grid| !results.iter().any(|it| it.rules_out(case.size()));
        let next = cases.get(results.len()).filter(is_worth_running);
        Self {
            stage: failure.or(next.map(JudgingStage::Next)).unwrap_or(JudgingStage::Passed),
            cases_run: results.len(),
            all_cases: cases.len(),
            times: slowest_times(&results),
            has_stray_output: results.iter().any(|result| result.has_stray_output),
        }
    }
}

impl<'a> JudgingStage<'a> {
    fn of_failure(input: &'a Grid, attempt: &Attempt, result: &CaseResult) -> Option<Self> {
        let Attempt { seconds, line, ref error, .. } = *attempt;
        Some(match result.grade {
            Grade::Pass => return None,
            Grade::Wrong => Self::Wrong { input, answer: result.printed_answer },
            Grade::Timeout if input.size() <= MAX_TRACED_SIZE => Self::Endless { input, seconds },
            Grade::Timeout => Self::TooSlow { size: input.size(), seconds },
            Grade::Crash => Self::Crashed {
                input: (!SYNTAX_ERRORS.iter().any(|name| error.starts_with(name))).then_some(input),
                halt: Halt {
                    error: Some(error.clone()),
                    line: (line > 0).then_some(line),
                    step: None,
                },
            },
        })
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Passed => Verdict::Match,
            Self::Next(_) | Self::TooSlow { .. } => Verdict::Incomplete,
            Self::Wrong { .. } | Self::Crashed { .. } | Self::Endless { .. } => Verdict::Differs,
        }
    }

    /// The grade of the case that the program failed, or else a pass.
    pub fn grade(&self) -> Grade {
        match self {
            Self::Next(_) | Self::Passed => Grade::Pass,
            Self::Wrong { .. } => Grade::Wrong,
            Self::Crashed { .. } => Grade::Crash,
            Self::Endless { .. } | Self::TooSlow { .. } => Grade::Timeout,
        }
    }

    pub fn next_case(&self) -> Option<&'a Grid> {
        if let Self::Next(case) = self { Some(case) } else { None }
    }

    pub fn counterexample(&self) -> Option<&'a Grid> {
        match *self {
            Self::Wrong { input, .. } | Self::Endless { input, .. } => Some(input),
            Self::Crashed { input, .. } => input,
            Self::Next(_) | Self::Passed | Self::TooSlow { .. } => None,
        }
    }

    /// Whether the next case or the counterexample is small enough to be traced.
    pub fn is_small(&self) -> bool {
        self.next_case().or(self.counterexample()).is_some_and(|it| it.size() <= MAX_TRACED_SIZE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The answer of an empty grid is 0.
    fn empty_cases() -> [Grid; 2] {
        [3, 25].map(|size| Grid::new(size, &vec![0; size * size]).unwrap())
    }

    fn printing(printed: &str) -> Attempt {
        let (printed, error) = (printed.into(), String::new());
        Attempt { printed, length: 2, error, line: 0, seconds: 0.1, has_timed_out: false }
    }

    #[test]
    fn the_cases_run_in_order_until_one_fails_or_none_is_left() {
        let cases = empty_cases();
        let after = |attempts: &[Attempt]| Standing::after(attempts, &cases).stage;
        assert_eq!(after(&[printing("0")]).next_case(), Some(&cases[1]));
        assert_eq!(after(&[printing("0"), printing("0")]).verdict(), Verdict::Match);
        let wrong = after(&[printing("1")]);
        assert_eq!((wrong.next_case(), wrong.counterexample()), (None, Some(&cases[0])));
    }

    #[test]
    fn running_out_of_time_is_a_failure_only_on_a_small_grid() {
        let (cases, stopped) = (empty_cases(), Attempt { has_timed_out: true, ..printing("") });
        let verdict = |attempts: &[Attempt]| Standing::after(attempts, &cases).stage.verdict();
        assert_eq!(verdict(&[printing("0"), stopped.clone()]), Verdict::Incomplete);
        assert_eq!(verdict(&[stopped]), Verdict::Differs);
    }
}
