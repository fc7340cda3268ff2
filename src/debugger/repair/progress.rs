//! Says whether an edit helped. It did if something that was wrong is right now, and all that was right
//! still is.

use super::candidate::{Candidate, Odds};
use crate::debugger::evidence::trace::TracedRun;
use crate::debugger::explain::assess;
use crate::debugger::model::Check;
use crate::sim::Heading;
use crate::sim::rule::ALPHA;
use crate::sim::spiral::Leg;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// What one run on the traced grid came to.
#[derive(Clone, Default)]
pub struct Outcome {
    size: usize,
    pub passed: BTreeSet<Check>,
    failed: BTreeSet<Check>,
    pub has_right_answer: bool,
}

/// An edit that helped.
#[derive(Clone)]
pub struct Helper {
    pub candidate: Candidate,
    /// Where it stands in the list of edits.
    pub place: usize,
    pub gained: BTreeSet<Check>,
    /// Whether its answers were right on every grid that it was tried on.
    pub solves: bool,
}

impl Outcome {
    pub fn of(run: &TracedRun) -> Self {
        let assessment = assess(run);
        let failed = assessment.steps.iter().flat_map(|step| &step.slips).map(|slip| slip.check());
        Self {
            size: run.input.size(),
            failed: failed.collect(),
            passed: assessment.passed,
            has_right_answer: run.has_right_answer(),
        }
    }

    /// The checks that it passes and `before` did not. There are none if it is worse in any way.
    pub fn gains_on(&self, before: &Self) -> BTreeSet<Check> {
        if before.passed.difference(&self.passed).any(|&lost| !before.may_pass_by_chance(lost)) {
            return BTreeSet::new();
        }
        let gained = self.passed.difference(&before.passed).copied();
        gained.filter(|&check| !self.fails_like(check)).collect()
    }

    /// A wrong amount is right now and then, and so is an assignment to an empty cell. Any edit that
    /// changes what is lifted changes when. α is wrong whenever a share is.
    fn may_pass_by_chance(&self, check: Check) -> bool {
        self.failed.iter().any(|&failed| match (check, failed) {
            (Check::Amount { entry, .. }, Check::Amount { entry: other, .. }) => {
                entry == other || entry == ALPHA
            }
            (Check::Adds { entry, .. }, Check::Adds { entry: other, .. }) => entry == other,
            // The amount of a share that is not written, or is written elsewhere, was never seen.
            (Check::Amount { entry, .. }, Check::Place { entry: other, .. }) => {
                entry == other || entry == ALPHA
            }
            (Check::Adds { entry, .. }, Check::Place { entry: other, .. }) => entry == other,
            (Check::Total | Check::Output, _) => true,
            _ => false,
        })
    }

    /// Whether the same amount is still wrong in another step of that heading.
    fn fails_like(&self, check: Check) -> bool {
        let unit = |check: Check| -> Option<(bool, usize, Heading)> {
            match check {
                Check::Amount { step, entry } => {
                    Some((true, entry, Leg::of(self.size, step).heading))
                }
                Check::Adds { step, entry } => {
                    Some((false, entry, Leg::of(self.size, step).heading))
                }
                _ => None,
            }
        };
        unit(check).is_some_and(|own| self.failed.iter().any(|&failed| unit(failed) == Some(own)))
    }
}

/// The edits that do most for some checks. The first is the best by itself, and each later one mends
/// something that the earlier ones leave. `helpers` come likeliest first.
pub fn combination<'h>(helpers: &'h [Helper], wanted: &[Check]) -> Vec<&'h Helper> {
    let solvers = helpers.iter().filter(|helper| helper.solves);
    if let Some(best) =
        solvers.min_by_key(|it| (it.candidate.odds.max(Odds::Usual), it.candidate.edits.len()))
    {
        return vec![best];
    }
    let (mut chosen, mut open) = (Vec::<&Helper>::new(), wanted.to_vec());
    loop {
        let use_of =
            |helper: &Helper| open.iter().filter(|check| helper.gained.contains(check)).count();
        let is_apart = |helper: &&Helper| {
            chosen.iter().all(|it| {
                !it.candidate.overlaps(&helper.candidate) && !shares_gain(it, helper, wanted)
            })
        };
        let useful = helpers.iter().filter(is_apart).filter(|helper| use_of(helper) > 0);
        let Some(best) = useful.min_by_key(|it| (Reverse(use_of(it)), Reverse(it.gained.len())))
        else {
            return chosen;
        };
        open.retain(|check| !best.gained.contains(check));
        chosen.push(best);
    }
}

/// Two edits that mend the same write are two ways of doing so, and together would undo it.
fn shares_gain(a: &Helper, b: &Helper, wanted: &[Check]) -> bool {
    wanted.iter().any(|check| a.gained.contains(check) && b.gained.contains(check))
}
