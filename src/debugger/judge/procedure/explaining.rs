//! What can be added without a trace: a smaller input, a faulty declaration, or a known
//! mistake.

use super::Hearing;
use crate::debugger::evidence::steps::Overrides;
use crate::debugger::explain::{Answer, diagnose_answers, diagnose_dump};
use crate::debugger::judge::cases::THOROUGH_SIZE;
use crate::debugger::judge::orders::Purpose;
use crate::debugger::judge::shrink::shrink;
use crate::debugger::judge::trial::Trial;
use crate::debugger::locate::{LocatedFinding, hiding_fault, narrow_total, short_array};
use crate::debugger::model::{Ending, Finding, Grade, telling_grid};
use crate::debugger::source::TracedSource;
use crate::sim::Grid;

/// What shrinking may spend, in quick runs on small grids. `cost_of` gives the price of a run.
const SHRINK_RUNS: usize = 300;

impl Hearing {
    /// Returns the answer of each run that it made, or none for a run that gave no answer.
    pub(super) async fn shrink_failure(&mut self) -> Vec<Option<Answer>> {
        let mut answers = Vec::new();
        let Some(mut smallest) = self.judgement.failure.clone() else { return answers };
        let is_stopped = !matches!(smallest.execution.ending, Ending::Ended | Ending::Crashed(_));
        // No smaller input shows that a program is slow, and a browser's runner has to be started
        // anew each time that it is stopped.
        let is_vain = is_stopped
            && (smallest.grid.size() > THOROUGH_SIZE || !self.judgement.place.is_terminal());
        if is_vain || self.judgement.ignores_input {
            return answers;
        }
        let mut budget = SHRINK_RUNS;
        shrink(smallest.grid.clone(), async |grid: &Grid| {
            if budget == 0 {
                return false;
            }
            let trial = self.run(self.judged_variant(), grid.clone(), Purpose::Shrink).await;
            let Some(trial) = trial else { return false };
            budget = budget.saturating_sub(cost_of(&trial));
            answers.push(answer_of(&trial));
            trial.fails_like(&smallest).then(|| smallest = trial).is_some()
        })
        .await;
        self.judgement.failure = Some(smallest);
        answers
    }

    /// A variable may be set up wrongly. And a program that is right on the small cases may have a number
    /// or an array that is too small.
    pub(super) fn look_at_declarations(&mut self) {
        let (Some(built), Some(failure)) = (&self.built, &self.judgement.failure) else { return };
        let Ok(traced) = TracedSource::new(&built.source, built.language) else { return };
        let (size, expected) = (failure.grid.size(), failure.expected);
        let stray = self.judgement.stray_index.map(|it| it.line).or(self.judgement.line());
        let passed = self.judgement.time.map(|time| time.size).filter(|&it| it > THOROUGH_SIZE);
        let narrow = failure.got().and_then(|got| narrow_total(&traced, got, expected));
        let short = || short_array(&traced, stray?, passed?.min(size - 1), size);
        let hiding = hiding_fault(&traced, self.judgement.halt.as_ref());
        self.judgement.untraced_findings = Vec::from_iter(hiding.or(narrow).or_else(short));
    }

    pub(super) fn name_mistakes(&mut self, more: &[Option<Answer>]) {
        let judgement = &mut self.judgement;
        let is_open = !judgement.ignores_input && judgement.untraced_findings.is_empty();
        let Some(failure) = judgement.failure.as_ref().filter(|_| is_open) else { return };
        // No known mistake keeps a program from answering.
        let answers: Option<Vec<Answer>> =
            self.trials.iter().map(answer_of).chain(more.to_vec()).collect();
        let known =
            answers.filter(|_| failure.grade() == Grade::Wrong).map(|it| diagnose_answers(&it));
        let mut findings = findings_in_output(&self.trials, failure);
        if let Some(known) = known {
            judgement.mistakes = known.confirmed().to_vec();
            if findings.is_empty() {
                let inferred = |finding| Finding { is_inferred: true, ..finding };
                findings = known.findings(&telling_grid()).into_iter().map(inferred).collect();
            }
        }
        judgement.untraced_findings = findings.into_iter().map(LocatedFinding::from).collect();
    }
}

/// A large grid costs more, and so does a run that takes seconds, as endless recursion does.
fn cost_of(trial: &Trial) -> usize {
    match trial.grade() {
        Grade::Timeout => SHRINK_RUNS / 2,
        _ => 1 + trial.grid.size().pow(2) / 1_000 + 30 * trial.execution.seconds as usize,
    }
}

fn answer_of(trial: &Trial) -> Option<Answer> {
    Some(Answer { input: trial.grid.clone(), got: trial.got()? })
}

/// The findings in the boards that the program prints, if it prints any.
fn findings_in_output(trials: &[Trial], failure: &Trial) -> Vec<Finding> {
    if failure.has_right_value() {
        return vec![Finding::prints_float(failure.expected as f64)];
    }
    let telling = trials.iter().find(|trial| trial.grid == telling_grid());
    let whole = telling.filter(|trial| trial.execution.output().tail.is_none());
    let diagnosis = whole.and_then(|trial| {
        diagnose_dump(&trial.grid, &trial.execution.output().head, Overrides::default()).ok()
    });
    diagnosis.map_or(Vec::new(), |diagnosis| diagnosis.findings)
}
