//! Fixes that need no search: for a finding that names its own remedy, and for what the judge would object
//! to. There are few edits to try, so each is judged in full.

use super::Hearing;
use super::versions::Version;
use crate::debugger::evidence::trace::Visibility;
use crate::debugger::judge::limits::MAX_ROUNDS;
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::{Grade, Objection};
use crate::debugger::repair::{Achievement, Survey, edits_for_finding, edits_for_objection};
use crate::debugger::source::{Edit, edited};
use std::mem::discriminant;

impl Hearing {
    pub(super) async fn with_named_remedy(&self, now: &Version) -> Option<(Version, Achievement)> {
        let survey = Survey::new(&now.built.text, now.built.language)?;
        let finding = now.judgement.as_ref()?.findings().first()?;
        let attempts = edits_for_finding(&survey, finding);
        if !finding.finding.hides_others() {
            return self.first_with_right_answers(now, attempts).await;
        }
        // It hides every other fault, so its one edit counts whatever shows after it.
        let next = self.judged(&edited(&now.built.text, attempts.into_iter().next()?)).await?;
        let judgement = next.judgement.as_ref().filter(|it| it.grade() != Grade::Incomplete)?;
        let is_wiped = |it: &TraceDiagnosis| matches!(it.visibility, Visibility::Wiped { .. });
        if now.trace.as_ref().is_some_and(is_wiped) && next.trace.as_ref().is_some_and(is_wiped) {
            return None;
        }
        let (remaining, halts) = (judgement.findings().len(), judgement.halt.is_some());
        let mends = Achievement::Mends { findings: vec![0], unmended: 0, remaining, halts };
        let achievement = next.right_answers().unwrap_or(mends);
        Some((next, achievement))
    }

    async fn first_with_right_answers(
        &self,
        now: &Version,
        mut attempts: Vec<Vec<Edit>>,
    ) -> Option<(Version, Achievement)> {
        attempts.dedup();
        for edits in attempts.into_iter().filter(|edits| !edits.is_empty()) {
            let next = self.judged(&edited(&now.built.text, edits)).await;
            if let Some(achievement) = next.as_ref().and_then(Version::right_answers) {
                return Some((next?, achievement));
            }
        }
        None
    }

    /// A program may print debug output on several lines, so one objection may take several edits.
    pub(super) async fn without_objection(
        &self,
        start: &Version,
    ) -> Option<(Version, Achievement)> {
        let kind = discriminant(start.judgement.as_ref()?.objections.first()?);
        let own = |it: &Version| -> Option<Objection> {
            it.judgement.as_ref()?.objections.iter().find(|it| discriminant(*it) == kind).cloned()
        };
        let mut further: Option<Version> = None;
        for _ in 0..MAX_ROUNDS {
            let now = further.as_ref().unwrap_or(start);
            let survey = Survey::new(&now.built.text, now.built.language)?;
            let attempts = edits_for_objection(&survey, &own(now)?);
            let (next, achievement) = self.first_with_right_answers(now, attempts).await?;
            if own(&next).is_none() {
                return Some((next, achievement));
            }
            further = Some(next);
        }
        None
    }
}
