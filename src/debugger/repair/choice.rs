//! Chooses among the edits that helped, as a tutor would.

use super::candidate::{Candidate, Odds};
use super::progress::Progress;
use crate::debugger::model::Check;
use std::cmp::Reverse;

/// An edit that helped.
#[derive(Clone)]
pub struct Helper {
    pub candidate: Candidate,
    /// Where it stands in the list of edits.
    pub place: usize,
    pub lines: Vec<usize>,
    pub progress: Progress,
    /// Whether its answers were right on every grid that it was tried on.
    pub solves: bool,
    /// Whether it adds code that leaves a variable of the student's unread. A tutor would mend how that is
    /// worked out, and not work around it.
    pub abandons_variable: bool,
}

impl Helper {
    /// An edit may give right answers without that, as one does that walks on past the corner.
    pub fn gains_all(&self, wanted: &[Check]) -> bool {
        wanted.iter().all(|check| self.gains(check))
    }

    pub fn gains(&self, check: &Check) -> bool {
        self.progress.gained.contains(check)
    }

    /// Two usual slips may cancel each other. An unusual edit that spoils later steps, or loses more than
    /// it gains, only happens to suit a few writes.
    fn is_lucky(&self) -> bool {
        let Progress { gained, spoiled, lost, .. } = &self.progress;
        self.candidate.odds > Odds::Usual && (*spoiled > 0 || *lost > gained.len())
    }

    /// Whether it changes one line, or a row's and its column's, or moves one statement. It must add no more
    /// than a few words, keep every variable in use, and keep the tornado on the grid.
    pub fn is_slight(&self) -> bool {
        (self.lines.len() == 1 || self.candidate.is_of_twins || self.candidate.is_structural)
            && !self.abandons_variable
            && self.candidate.is_short()
            && !self.progress.overshoots
    }

    /// Of two edits that do the same, a tutor would make the one for which this is less.
    fn intrusion(&self) -> impl Ord {
        let excess = (!self.is_slight()).then(|| (self.lines.len(), self.candidate.growth()));
        (
            self.progress.overshoots,
            self.abandons_variable,
            excess,
            self.lines.len(),
            self.candidate.unlikeliness(),
        )
    }
}

/// The edits that do most for some checks, and of those the shortest. `helpers` come likeliest first.
pub fn combination<'h>(helpers: &'h [Helper], wanted: &[Check]) -> Vec<&'h Helper> {
    let solvers = helpers.iter().filter(|helper| helper.solves);
    if let Some(best) = solvers.min_by_key(|it| (!it.gains_all(wanted), it.intrusion())) {
        return vec![best];
    }
    let has_better_twin = |own: &Helper| {
        let mut twins = helpers.iter().filter(|it| it.progress == own.progress && !it.is_lucky());
        twins.any(|it| it.intrusion() < own.intrusion())
    };
    let believable: Vec<&Helper> =
        helpers.iter().filter(|it| !it.is_lucky() && !has_better_twin(it)).collect();
    let believable = || believable.iter().copied();
    let harmless = || believable().filter(|it| it.progress.spoiled == 0);
    let sets = [cover(harmless().filter(|it| it.is_slight()), wanted), cover(harmless(), wanted)];
    let harmful = believable().filter(|it| it.progress.spoiled > 0).map(|it| vec![it]);
    let mended = |set: &[&Helper]| {
        wanted.iter().filter(|check| set.iter().any(|helper| helper.gains(check))).count()
    };
    let cost = |set: &Vec<&Helper>| {
        let spoiled: usize = set.iter().map(|it| it.progress.spoiled).sum();
        let underflows = set.iter().any(|it| it.progress.underflows);
        (
            Reverse(mended(set)),
            spoiled,
            underflows,
            set.iter().map(|it| it.lines.len()).sum::<usize>(),
        )
    };
    sets.into_iter().chain(harmful).min_by_key(cost).unwrap_or_default()
}

/// Whether some edits pass all of some checks between them.
pub fn gain_all(chosen: &[&Helper], wanted: &[Check]) -> bool {
    wanted.iter().all(|check| chosen.iter().any(|it| it.gains(check)))
}

/// The first is the best by itself, and each later one mends something that the earlier ones leave, and
/// loses nothing. Of two that mend as much, the real slip is likelier undone by one that stays inside the
/// array, then by one that the finding calls for, and then by one that does more good elsewhere.
fn cover<'h>(
    helpers: impl Iterator<Item = &'h Helper> + Clone,
    wanted: &[Check],
) -> Vec<&'h Helper> {
    let (mut chosen, mut open) = (Vec::<&Helper>::new(), wanted.to_vec());
    loop {
        let use_of = |helper: &Helper| open.iter().filter(|check| helper.gains(check)).count();
        let is_apart = |helper: &&Helper| {
            chosen.iter().all(|it| {
                helper.progress.lost == 0
                    && !it.candidate.overlaps(&helper.candidate)
                    && !shares_gain(it, helper, wanted)
            })
        };
        let useful = helpers.clone().filter(is_apart).filter(|helper| use_of(helper) > 0);
        let distance = |it: &&Helper| {
            let (Progress { gained, lost, .. }, candidate) = (&it.progress, &it.candidate);
            let balance = gained.len() as isize - *lost as isize;
            let is_called_for = candidate.odds == Odds::CalledFor && !candidate.is_structural;
            let stays_inside = !it.progress.underflows && !it.progress.overshoots;
            let merit = (use_of(it), stays_inside, is_called_for, balance);
            (Reverse(merit), it.lines.len(), candidate.only_adds_statements())
        };
        let Some(best) = useful.min_by_key(distance) else { return chosen };
        open.retain(|check| !best.gains(check));
        chosen.push(best);
    }
}

/// Two edits that mend the same write are two ways of doing so, and together would undo it.
fn shares_gain(a: &Helper, b: &Helper, wanted: &[Check]) -> bool {
    wanted.iter().any(|check| a.gains(check) && b.gains(check))
}
