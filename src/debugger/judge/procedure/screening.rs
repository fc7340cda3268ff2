//! Runs a source's edits on the traced grid, likeliest first, and keeps those that help.

use super::Hearing;
use super::batches::{Batch, Member};
use crate::debugger::evidence::trace::{Log, TracedRun};
use crate::debugger::judge::cases::{THOROUGH_SIZE, cases};
use crate::debugger::judge::judgement::Screened;
use crate::debugger::judge::limits::CONFIRMING_EDITS;
use crate::debugger::judge::setup::Built;
use crate::debugger::judge::trial::Trial;
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::{Check, Grade};
use crate::debugger::repair::{
    Candidate, Helper, Outcome, Survey, Switches, candidates, combination, gain_all,
    unread_variables,
};
use crate::debugger::source::{ProgrammingLanguage, edited};
use crate::sim::Grid;

/// After each run of this many edits, the search ends if it has what it wants.
const CHUNK: usize = 50;
/// Java takes no method of more than 64 KB, and a schema of this length seldom passes that.
const JAVA_SCHEMA_LENGTH: usize = 45_000;
/// A schema of this length takes about as long to compile as the standard headers do.
const C_SCHEMA_LENGTH: usize = 120_000;
/// Of the edits that need a build of their own, this many are tried beside each schema.
const LONE_BUILDS: usize = 3;
/// After an edit that helps, this many more are tried in case one of them is better.
const PATIENCE: usize = 150;

/// One source, and what its edits are to achieve.
pub struct Screening<'s> {
    pub built: &'s Built,
    pub trace: &'s TraceDiagnosis,
    pub wanted: &'s [Check],
    pub demand: Demand,
    /// An edit with the right answer is tried on these too.
    pub further_grids: Vec<Grid>,
    /// How many edits of other sources have been tried, for showing progress.
    pub tried_before: usize,
}

/// How much of what is wanted the edits must mend.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    Part,
    Whole,
}

impl Hearing {
    /// The grid that the program fails on, a small case and the largest that is traced. They weed out an
    /// edit that is right by luck, before it costs a whole judging.
    pub(super) fn further_grids(&self) -> Vec<Grid> {
        let cases = cases(self.judgement.subject.as_ref().map_or(1, |subject| subject.seed));
        let first_of = |size: usize| cases.iter().find(|grid| grid.size() == size);
        let failing = self.judgement.failure.iter().map(|it| &it.grid);
        let small = failing.filter(|grid| grid.size() <= THOROUGH_SIZE);
        small.chain(first_of(5)).chain(first_of(THOROUGH_SIZE)).cloned().collect()
    }

    /// Goes on from what has been screened, until `limit` edits have been.
    pub(super) async fn screen(
        &self,
        screening: &Screening<'_>,
        screened: &mut Screened,
        limit: usize,
    ) {
        let Screening { built, trace, .. } = *screening;
        let Some(survey) = Survey::new(&built.text, built.language) else { return };
        let all = [Candidate::unchanged()].into_iter().chain(candidates(&survey, trace));
        let all = &Vec::from_iter(all.take(limit));
        let switches =
            (built.language != ProgrammingLanguage::Python).then(|| Switches::of(&survey));
        while screened.count < all.len() && !screening.is_enough(all, screened, screened.count) {
            let rest = &all[screened.count..];
            let Some(switches) = &switches else {
                let chunk: Vec<&Candidate> = rest.iter().take(CHUNK).collect();
                let batch = self.build_sources(built, trace, &chunk).await;
                screened.count += self.try_batch(screening, all, batch, &chunk, screened).await;
                continue;
            };
            let mut room =
                if built.language.is_c_or_cpp() { C_SCHEMA_LENGTH } else { JAVA_SCHEMA_LENGTH };
            let fits = |it: &&Candidate| {
                room.checked_sub(switches.length_of(it).unwrap_or(0))
                    .map(|left| room = left)
                    .is_some()
            };
            let window: Vec<&Candidate> = rest.iter().take_while(fits).collect();
            let (switched, lone): (Vec<_>, Vec<_>) =
                window.iter().partition(|it| switches.length_of(it).is_some());
            let batch = self.build_schema(built, trace, switches, &switched).await;
            let count = self.try_batch(screening, all, batch, &switched, screened).await;
            for candidate in lone.iter().take(LONE_BUILDS) {
                if !screening.is_enough(all, screened, usize::MAX) {
                    let batch = self.build_sources(built, trace, &[candidate]).await;
                    self.try_batch(screening, all, batch, &[candidate], screened).await;
                }
            }
            screened.count += if count < switched.len() { count } else { window.len().max(1) };
        }
    }

    /// Returns how many of the candidates it has dealt with.
    async fn try_batch(
        &self,
        screening: &Screening<'_>,
        all: &[Candidate],
        batch: Option<Batch>,
        candidates: &[&Candidate],
        screened: &mut Screened,
    ) -> usize {
        let Screening { built, trace, .. } = *screening;
        let Some(batch) = batch else { return candidates.len() };
        let Some(traced) = batch.traced(built.language, trace) else { return candidates.len() };
        let unread = unread_variables(&built.text, built.language);
        let abandons_variable = |candidate: &Candidate| {
            let text = || edited(&built.text, candidate.edits.clone());
            candidate.growth() > 0 && !unread_variables(&text(), built.language).is_subset(&unread)
        };
        for members in batch.members.chunks(CHUNK) {
            let place = screened.count + members[0].candidate;
            if screening.is_enough(all, screened, place) {
                return members[0].candidate;
            }
            let tried = screening.tried_before + place;
            let mut finalists = Vec::new();
            for (member, execution) in
                members.iter().zip(self.run_members(members, &trace.input, tried).await)
            {
                let (traced, candidate) = (&traced[member.source], candidates[member.candidate]);
                // Without a log of the unchanged source, any edit that has one would look like progress.
                let Some(log) = Log::of(&execution, traced) else { continue };
                let landmarks = Some(&trace.landmarks);
                let outcome =
                    Outcome::of(&TracedRun::follow_by(traced, &log, &trace.input, landmarks));
                if candidate.edits.is_empty() {
                    screened.baseline = Some(outcome);
                    continue;
                }
                let baseline = screened.baseline.as_ref();
                let progress = baseline.map(|it| outcome.progress_on(it)).unwrap_or_default();
                let miss = baseline.and_then(|it| outcome.smaller_miss(it));
                screened.nearer.extend(miss.map(|miss| (candidate.clone(), miss)));
                if outcome.has_right_answer {
                    finalists.push((member.clone(), screened.helpers.len()));
                }
                if outcome.has_right_answer || !progress.gained.is_empty() {
                    screened.helpers.push(Helper {
                        candidate: candidate.clone(),
                        place: screened.count + member.candidate,
                        lines: candidate.faulty_lines(&built.text),
                        progress,
                        solves: false,
                        abandons_variable: abandons_variable(candidate),
                    });
                }
            }
            for helper in self.right_on_all(finalists, &screening.further_grids, tried).await {
                screened.helpers[helper].solves = true;
            }
        }
        batch.covered
    }

    /// Each finalist comes with a number, and those of the finalists with every answer right are returned.
    async fn right_on_all(
        &self,
        mut finalists: Vec<(Member, usize)>,
        grids: &[Grid],
        tried: usize,
    ) -> Vec<usize> {
        for grid in grids {
            let members: Vec<Member> = finalists.iter().map(|(member, _)| member.clone()).collect();
            let mut executions = self.run_members(&members, grid, tried).await.into_iter();
            finalists.retain(|_| {
                executions
                    .next()
                    .is_some_and(|it| Trial::new(grid.clone(), it).grade() == Grade::Pass)
            });
        }
        finalists.into_iter().map(|(_, number)| number).collect()
    }
}

impl Screening<'_> {
    /// The edits to make, of those that have helped so far.
    pub fn choice<'h>(&self, screened: &'h Screened) -> Vec<&'h Helper> {
        let chosen = combination(&screened.helpers, self.wanted);
        let is_whole = chosen.iter().any(|it| it.solves) || gain_all(&chosen, self.wanted);
        if is_whole || self.demand == Demand::Part { chosen } else { Vec::new() }
    }

    /// `place` is how many of `all` the edits have been tried. A slight edit that mends the finding and makes every
    /// answer right waits only for the likelier ones that are soon to come. Any other waits for a better one.
    fn is_enough(&self, all: &[Candidate], screened: &Screened, place: usize) -> bool {
        let Screening { trace, wanted, .. } = *self;
        let chosen = self.choice(screened);
        let has_waited = chosen.iter().all(|helper| helper.place + PATIENCE <= place);
        // If the only finding is mended and the answer stays wrong, the edit may be the wrong one.
        let is_convincing = |it: &Helper| {
            trace.findings.len() > 1
                && it.gains_all(wanted)
                && it.progress.spoiled == 0
                && it.candidate.is_short()
        };
        match chosen.first() {
            Some(best) if best.abandons_variable && place < CONFIRMING_EDITS => false,
            Some(best) if best.solves => {
                let mut coming = all.iter().take(best.place + PATIENCE).skip(place);
                let is_likeliest =
                    coming.all(|it| it.unlikeliness() >= best.candidate.unlikeliness());
                best.is_slight() && best.gains_all(wanted) && is_likeliest || has_waited
            }
            // One that leaves the grid, or mends a part and spoils other writes, is taken only if there is nothing else.
            Some(best) if best.progress.overshoots => false,
            Some(best) if best.progress.spoiled > 0 && !best.gains_all(wanted) => false,
            Some(best) => has_waited && (is_convincing(best) || place >= CONFIRMING_EDITS),
            None => false,
        }
    }
}
