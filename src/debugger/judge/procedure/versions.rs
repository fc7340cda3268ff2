//! Builds and runs a changed source, and says what it has achieved. That is never taken from the batch
//! that found an edit, but from a run of the changed source itself.

use super::{Hearing, Submission};
use crate::debugger::judge::judgement::{Judgement, Screened};
use crate::debugger::judge::orders::Variant;
use crate::debugger::judge::setup::Built;
use crate::debugger::locate::{TraceDiagnosis, diagnose_trace};
use crate::debugger::model::{Check, Grade};
use crate::debugger::repair::{Achievement, Helper};
use crate::debugger::source::{TracedSource, edited};
use crate::sim::Grid;

/// A source on the way to a pass.
pub struct Version {
    pub built: Built,
    pub trace: Option<TraceDiagnosis>,
    pub screened: Screened,
    /// It is taken through the cases only once its trace shows nothing wrong.
    pub judgement: Option<Judgement>,
}

impl Version {
    pub fn judged(judgement: Judgement) -> Option<Self> {
        let subject = judgement.subject.clone()?;
        let trace = judgement.trace.clone();
        Some(Self {
            built: subject.built,
            trace,
            screened: subject.screened,
            judgement: Some(judgement),
        })
    }

    pub fn grade(&self) -> Option<Grade> {
        self.judgement.as_ref().map(Judgement::grade)
    }

    /// What it has achieved, if every answer is right.
    pub fn right_answers(&self) -> Option<Achievement> {
        match self.judgement.as_ref().filter(|it| it.has_right_answers())?.grade() {
            Grade::Pass => Some(Achievement::Passes),
            Grade::Rejected => Some(Achievement::RightAnswers),
            _ => None,
        }
    }

    /// Whether it fails for no known cause, or has a stray index that the student's source lacks.
    pub fn is_right_by_luck(&self, original: &Judgement) -> bool {
        self.judgement.as_ref().is_some_and(|it| match it.has_right_answers() {
            true => it.stray_index.is_some() && original.stray_index.is_none(),
            false => it.findings().is_empty(),
        })
    }
}

impl Hearing {
    /// The source with some edits, unless its own trace shows that they do not help after all.
    pub(super) async fn version_with(
        &self,
        now: &Version,
        helpers: &[&Helper],
        open: &[Check],
    ) -> Option<Version> {
        let edits = helpers.iter().flat_map(|helper| helper.candidate.edits.clone()).collect();
        let text = edited(&now.built.text, edits);
        if helpers.first()?.solves {
            return self.judged(&text).await.filter(|it| it.grade() != Some(Grade::Incomplete));
        }
        let gains = |check: &Check| helpers.iter().any(|it| it.gains(check));
        let due = Vec::from_iter(open.iter().copied().filter(gains));
        self.version_that_passes(now, text, &due).await
    }

    pub(super) async fn version_that_passes(
        &self,
        now: &Version,
        text: String,
        due: &[Check],
    ) -> Option<Version> {
        let built =
            Built { source: self.runnable(&text, now.built.language), text, ..now.built.clone() };
        let trace = self.trace_of(&built, &now.trace.as_ref()?.input).await?;
        if !trace.open(due).is_empty() {
            return None;
        }
        // A strict copy stops before the answer, so it does not show that a case fails.
        match trace.shows_fault() || !trace.has_right_answer() && !trace.is_strict {
            true => Some(Version {
                built,
                trace: Some(trace),
                screened: Screened::default(),
                judgement: None,
            }),
            false => self.judged(&built.text).await,
        }
    }

    async fn trace_of(&self, built: &Built, grid: &Grid) -> Option<TraceDiagnosis> {
        let traced = TracedSource::new(&built.source, built.language).ok()?;
        self.build(built, Variant::Traced, traced.copy_for_runner()).await.ok()?;
        let Some(log) = self.log_of(&traced, Variant::Traced, grid).await else {
            return self.strict_trace(built, &traced, grid).await;
        };
        let mut diagnosis = diagnose_trace(&traced, &log, grid);
        self.fault_edges(&mut diagnosis);
        Some(diagnosis)
    }

    /// Judges a source as the student's was, but for shrinking and confirming.
    pub(super) async fn judged(&self, text: &str) -> Option<Version> {
        let subject = self.judgement.subject.as_ref()?;
        let submission =
            Submission::Source { text: text.into(), languages: vec![subject.built.language] };
        let mut hearing = Hearing::new(self.runner.share(), self.judgement.place);
        hearing.take_through_cases(submission, subject.seed).await;
        hearing.locate_failure().await;
        Version::judged(hearing.judgement)
    }

    /// There is none while the checks that were aimed at still fail.
    pub(super) async fn achievement(
        &self,
        before: &Version,
        after: &Version,
        wanted: &[Check],
    ) -> Option<Achievement> {
        match after.grade() {
            Some(Grade::Pass) => return Some(Achievement::Passes),
            Some(Grade::Rejected) => return Some(Achievement::RightAnswers),
            _ => {}
        }
        let (old, new) = (before.trace.as_ref()?, after.trace.as_ref()?);
        // An edit that suits one size alone may undo what was right for another.
        if old.input != new.input
            && !new.has_right_answer()
            && self
                .trace_of(&before.built, &new.input)
                .await
                .is_some_and(|it| it.has_right_answer())
        {
            return None;
        }
        let on_same_grid = if new.input == old.input {
            new.clone()
        } else {
            self.trace_of(&after.built, &old.input).await?
        };
        let is_mended =
            |&index: &usize| old.findings[index].finding.is_mended_by(&on_same_grid.passed);
        let is_reached =
            !wanted.is_empty() && wanted.iter().all(|check| on_same_grid.passed.contains(check));
        let findings: Vec<usize> = (0..old.findings.len()).filter(is_mended).collect();
        let remaining =
            after.judgement.as_ref().map_or(new.findings.len(), |it| it.findings().len());
        let has_effect = !findings.is_empty() || old.halt.is_some() && on_same_grid.halt.is_none();
        (is_reached && has_effect).then_some(Achievement::Mends {
            unmended: old.findings.len() - findings.len(),
            findings,
            remaining,
            halts: new.halt.is_some(),
        })
    }
}
