//! Searches for fixes. It takes the first finding, keeps the edits that help with it, traces the
//! program again, and goes on until the finding is gone. What a fix achieves is never taken from the
//! batch that found it, but from a run of the fixed source itself.

use super::screening::{Demand, Screening};
use super::{Hearing, Submission};
use crate::debugger::judge::judgement::{Judgement, Screened};
use crate::debugger::judge::limits::{MAX_EDITS, MAX_EDITS_OF_A_SOURCE};
use crate::debugger::judge::orders::Variant;
use crate::debugger::judge::setup::Built;
use crate::debugger::locate::{TraceDiagnosis, diagnose_trace};
use crate::debugger::model::{Cause, Check, Grade, Objection};
use crate::debugger::repair::{
    Achievement, Fix, Helper, Repair, Survey, edits_for_declaration, edits_for_objection,
};
use crate::debugger::source::{Edit, TracedSource, edited};
use crate::sim::Grid;
use std::mem::discriminant;

/// How often the edits for one finding are searched for anew, on top of those that helped.
const MAX_ROUNDS: usize = 4;

/// A source on the way to a pass.
struct Version {
    built: Built,
    trace: Option<TraceDiagnosis>,
    screened: Screened,
    /// It is taken through the cases only once its trace shows nothing wrong.
    judgement: Option<Judgement>,
    /// Whether it was made of several edits that were each found to help.
    is_combined: bool,
}

impl Version {
    fn judged(judgement: Judgement) -> Option<Self> {
        let subject = judgement.subject.clone()?;
        let trace = judgement.trace.clone();
        Some(Self {
            built: subject.built,
            trace,
            screened: subject.screened,
            judgement: Some(judgement),
            is_combined: false,
        })
    }

    fn grade(&self) -> Option<Grade> {
        self.judgement.as_ref().map(Judgement::grade)
    }

    /// What it has achieved, if every answer is right.
    fn right_answers(&self) -> Option<Achievement> {
        match self.judgement.as_ref().filter(|it| it.has_right_answers())?.grade() {
            Grade::Pass => Some(Achievement::Passes),
            Grade::Rejected => Some(Achievement::RightAnswers),
            _ => None,
        }
    }

    /// Whether it fails for no known cause, or has a stray index that the student's source lacks.
    fn is_right_by_luck(&self, original: &Judgement) -> bool {
        self.judgement.as_ref().is_some_and(|it| match it.has_right_answers() {
            true => it.stray_index.is_some() && original.stray_index.is_none(),
            false => it.findings().is_empty(),
        })
    }
}

impl Hearing {
    pub(super) async fn search_for_fixes(&mut self, most: usize) {
        let mut repair = Repair::default();
        let mut version =
            Version::judged(self.judgement.clone()).filter(|_| self.judgement.may_be_fixed());
        repair.edits_tried = version.as_ref().map_or(0, |it| it.screened.count);
        while let Some(mut now) =
            version.take().filter(|it| it.grade() != Some(Grade::Pass) && repair.fixes.len() < most)
        {
            if !repair.fixes.is_empty() {
                self.runner
                    .offer(Judgement { repair: Some(repair.clone()), ..self.judgement.clone() });
            }
            let Some((next, achievement)) = self.next_fix(&mut now, &mut repair).await else {
                break;
            };
            let (before, after) = (now.built.text, next.built.text.clone());
            repair.fixes.push(Fix { before, after, language: now.built.language, achievement });
            match &repair.fixes[..] {
                [first] => self.confirm_by(first),
                _ => self.confirm_by_later(&repair, [&now.trace, &next.trace]),
            }
            version = Some(next);
        }
        repair.has_given_up = repair.fixes.len() < most && repair.fixed().is_none();
        self.judgement.repair = Some(repair);
    }

    async fn next_fix(
        &self,
        now: &mut Version,
        repair: &mut Repair,
    ) -> Option<(Version, Achievement)> {
        if now.grade() == Some(Grade::Rejected) {
            return self.without_objection(now).await;
        }
        if let Some(fixed) = self.with_other_declaration(now).await {
            return Some(fixed);
        }
        for wanted in now.trace.as_ref()?.aims() {
            if let Some(fixed) = self.pursue(now, &wanted, repair).await {
                return Some(fixed);
            }
        }
        None
    }

    /// An edit that mends a part may lead nowhere, and have ended the search before the real mend came up.
    async fn pursue(
        &self,
        start: &mut Version,
        wanted: &[Check],
        repair: &mut Repair,
    ) -> Option<(Version, Achievement)> {
        if let Some(fixed) = self.part_by_part(start, wanted, repair).await {
            return Some(fixed);
        }
        let next = self.better_version(start, wanted, Demand::Whole, repair).await?;
        let achievement = self.achievement(start, &next, wanted).await?;
        Some(self.trimmed(start, (next, achievement), wanted).await)
    }

    async fn part_by_part(
        &self,
        start: &mut Version,
        wanted: &[Check],
        repair: &mut Repair,
    ) -> Option<(Version, Achievement)> {
        let mut further: Option<Version> = None;
        for _ in 0..MAX_ROUNDS {
            let next = self
                .better_version(further.as_mut().unwrap_or(start), wanted, Demand::Part, repair)
                .await?;
            if let Some(achievement) = self.achievement(start, &next, wanted).await {
                let next = Version { is_combined: next.is_combined || further.is_some(), ..next };
                return Some(self.trimmed(start, (next, achievement), wanted).await);
            }
            further = Some(next);
        }
        None
    }

    /// An edit may be right on small grids by luck, as `n * 2` is for `n + 2` while n is small. The search
    /// then goes on, and that edit is kept only if nothing better turns up.
    async fn better_version(
        &self,
        now: &mut Version,
        wanted: &[Check],
        demand: Demand,
        repair: &mut Repair,
    ) -> Option<Version> {
        let trace = now.trace.as_ref()?;
        let open = trace.open(wanted);
        let tried_before = repair.edits_tried - now.screened.count;
        let limit = MAX_EDITS_OF_A_SOURCE.min(MAX_EDITS - tried_before);
        let screening = Screening {
            built: &now.built,
            trace,
            wanted: &open,
            demand,
            further_grids: self.further_grids(),
            tried_before,
        };
        let mut lucky = None;
        for _ in 0..MAX_ROUNDS {
            self.screen(&screening, &mut now.screened, limit).await;
            repair.edits_tried = tried_before + now.screened.count;
            let chosen = screening.choice(&now.screened);
            let Some(best) = chosen.first() else { break };
            let mut next = self.version_with(now, &chosen, &open).await;
            // Edits that each help may spoil each other.
            if next.is_none() && chosen.len() > 1 {
                next = self.version_with(now, &chosen[..1], &open).await;
            }
            let (place, solves) = (best.place, best.solves);
            match next {
                Some(next) if solves && next.is_right_by_luck(&self.judgement) => {
                    lucky = lucky.or(Some(next))
                }
                Some(next) if solves || lucky.is_none() => return Some(next),
                _ => {}
            }
            now.screened.helpers.retain(|helper| helper.place != place);
        }
        lucky
    }

    /// The source with some edits, unless its own trace shows that they do not help after all.
    async fn version_with(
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
        let next = self.version_that_passes(now, text, &due).await?;
        Some(Version { is_combined: helpers.len() > 1, ..next })
    }

    async fn version_that_passes(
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
        match trace.shows_fault() || !trace.has_right_answer() {
            true => Some(Version {
                built,
                trace: Some(trace),
                screened: Screened::default(),
                judgement: None,
                is_combined: false,
            }),
            false => self.judged(&built.text).await,
        }
    }

    /// An edit may have helped only by making up for a fault that another then mends. So each change of a
    /// combined fix is taken back, and stays out if the fix does as well without it.
    async fn trimmed(
        &self,
        start: &Version,
        mut best: (Version, Achievement),
        wanted: &[Check],
    ) -> (Version, Achievement) {
        let (before, after) = (start.built.text.clone(), best.0.built.text.clone());
        let fix =
            Fix { before, after, language: start.built.language, achievement: best.1.clone() };
        let changes = if best.0.is_combined { fix.like_changes() } else { Vec::new() };
        for lines in changes {
            let text = fix.taken_back(&best.0.built.text, &lines);
            if let Some(version) = self.version_that_passes(start, text, wanted).await
                && let Some(achievement) = self.achievement(start, &version, wanted).await
                && achievement.is_as_good_as(&best.1)
            {
                best = (version, achievement);
            }
        }
        best
    }

    async fn trace_of(&self, built: &Built, grid: &Grid) -> Option<TraceDiagnosis> {
        let traced = TracedSource::new(&built.source, built.language).ok()?;
        self.build(built, Variant::Traced, traced.copy_for_runner()).await.ok()?;
        Some(diagnose_trace(&traced, &self.log_of(&traced, Variant::Traced, grid).await?, grid))
    }

    /// Judges a source as the student's was, but for shrinking and confirming.
    async fn judged(&self, text: &str) -> Option<Version> {
        let subject = self.judgement.subject.as_ref()?;
        let submission =
            Submission::Source { text: text.into(), languages: vec![subject.built.language] };
        let mut hearing = Hearing::new(self.runner.share(), self.judgement.place);
        hearing.take_through_cases(submission, subject.seed).await;
        hearing.locate_failure().await;
        Version::judged(hearing.judgement)
    }

    /// There is none while the checks that were aimed at still fail.
    async fn achievement(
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

    async fn with_other_declaration(&self, now: &Version) -> Option<(Version, Achievement)> {
        let survey = Survey::new(&now.built.text, now.built.language)?;
        let finding = now.judgement.as_ref()?.findings().first()?;
        let attempts = edits_for_declaration(&survey, finding);
        if !matches!(finding.finding.cause, Cause::Unset { .. }) {
            return self.first_with_right_answers(now, attempts).await;
        }
        // A first value mends that finding, whatever else is wrong.
        let next = self.judged(&edited(&now.built.text, attempts.into_iter().next()?)).await?;
        let judgement = next.judgement.as_ref().filter(|it| it.grade() != Grade::Incomplete)?;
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
    async fn without_objection(&self, start: &Version) -> Option<(Version, Achievement)> {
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
