//! Searches for fixes. It takes the first finding, keeps the edits that help with it, traces the
//! program again, and goes on until the finding is gone.

use super::Hearing;
use super::screening::{Demand, Screening};
use super::versions::Version;
use crate::debugger::judge::judgement::Judgement;
use crate::debugger::judge::limits::{
    MAX_EDITS, MAX_EDITS_OF_A_SOURCE, MAX_NEARER_TOTALS, MAX_ROUNDS,
};
use crate::debugger::model::{Check, Grade};
use crate::debugger::repair::{Achievement, Fix, Repair};
use crate::debugger::source::edited;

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
        if let Some(fixed) = self.with_named_remedy(now).await {
            return Some(fixed);
        }
        for wanted in now.trace.as_ref()?.aims() {
            if let Some(fixed) = self.pursue(now, &wanted, repair).await {
                return Some(fixed);
            }
        }
        None
    }

    async fn pursue(
        &self,
        start: &mut Version,
        wanted: &[Check],
        repair: &mut Repair,
    ) -> Option<(Version, Achievement)> {
        let fixed = match self.part_by_part(start, wanted, repair).await {
            None if wanted == [Check::Total] => {
                let next = self.by_way_of_nearer_total(start, repair).await?;
                self.achievement(start, &next, wanted).await.map(|achieved| (next, achieved))?
            }
            fixed => fixed?,
        };
        Some(self.trimmed(start, fixed, wanted).await)
    }

    /// An edit that mends a part may lead nowhere, and have ended a screening before the real mend came up. So
    /// from a dead end it goes back through the versions, in search of one edit that mends all the rest.
    async fn part_by_part(
        &self,
        start: &mut Version,
        wanted: &[Check],
        repair: &mut Repair,
    ) -> Option<(Version, Achievement)> {
        let (mut way, mut demand) = (Vec::<Version>::new(), Demand::Part);
        loop {
            let now = way.last_mut().unwrap_or(start);
            if let Some(next) = self.better_version(now, wanted, demand, repair).await {
                if let Some(achievement) = self.achievement(start, &next, wanted).await {
                    return Some((next, achievement));
                }
                if demand == Demand::Part && way.len() + 1 < MAX_ROUNDS {
                    way.push(next);
                    continue;
                }
            }
            if demand == Demand::Whole {
                way.pop()?;
            }
            demand = Demand::Whole;
        }
    }

    /// A total with two faults shows no progress until both are mended. So the search goes on from the
    /// likeliest edits that bring it nearer.
    async fn by_way_of_nearer_total(
        &self,
        start: &Version,
        repair: &mut Repair,
    ) -> Option<Version> {
        let mut nearer = start.screened.nearer.clone();
        nearer.sort_by(|(a, own), (b, other)| a.odds.cmp(&b.odds).then(own.total_cmp(other)));
        nearer.dedup_by_key(|(_, miss)| *miss);
        for (candidate, _) in nearer.into_iter().take(MAX_NEARER_TOTALS) {
            let text = edited(&start.built.text, candidate.edits);
            if let Some(mut between) = self.version_that_passes(start, text, &[]).await
                && let Some(next) =
                    self.better_version(&mut between, &[Check::Total], Demand::Whole, repair).await
            {
                return Some(next);
            }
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

    /// An edit may have helped by one of its changes alone, or only by making up for a fault that another then
    /// mends. So each change of a fix is taken back, and stays out if the fix does as well without it.
    async fn trimmed(
        &self,
        start: &Version,
        mut best: (Version, Achievement),
        wanted: &[Check],
    ) -> (Version, Achievement) {
        let (before, after) = (start.built.text.clone(), best.0.built.text.clone());
        let fix =
            Fix { before, after, language: start.built.language, achievement: best.1.clone() };
        for lines in fix.like_changes() {
            let text = fix.taken_back(&best.0.built.text, &lines);
            if text != fix.before
                && let Some(version) = self.version_that_passes(start, text, &[]).await
                && let Some(achievement) = self.achievement(start, &version, wanted).await
                && achievement.is_as_good_as(&best.1)
            {
                best = (version, achievement);
            }
        }
        best
    }
}
