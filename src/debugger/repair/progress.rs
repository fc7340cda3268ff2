//! Says whether an edit helped. It did if something that was wrong is right now, and all that was right
//! still is.

use super::candidate::Candidate;
use crate::debugger::evidence::trace::TracedRun;
use crate::debugger::explain::{MatchedStep, assess};
use crate::debugger::model::{Check, Entries, Sides, Slip, Symptom};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// What one run on the traced grid came to.
#[derive(Clone, Default)]
pub struct Outcome {
    passed: BTreeSet<Check>,
    failed: BTreeMap<Check, Slip>,
    /// For each heading, the entries that land on their own cell in some step.
    placed: [Entries; 4],
    /// By step and entry. An entry that lands nowhere in that heading is left out.
    leaving: BTreeMap<(usize, usize), LeavingShare>,
    /// What each step lifts, from step 1 on.
    lifted: Vec<f64>,
    /// Whether a cell of the spiral is reached by a negative index, which Python counts from the far end.
    wraps_to_y: bool,
    pub has_right_answer: bool,
}

#[derive(Clone, Copy)]
struct LeavingShare {
    crosses: Sides,
    /// Whether it is written to the array all the same.
    is_written: bool,
}

/// An edit that helped.
#[derive(Clone)]
pub struct Helper {
    pub candidate: Candidate,
    /// Where it stands in the list of edits.
    pub place: usize,
    pub lines: Vec<usize>,
    pub gained: BTreeSet<Check>,
    /// Whether its answers were right on every grid that it was tried on.
    pub solves: bool,
}

impl Helper {
    /// An edit may give right answers without that, as one does that walks on past the corner.
    pub fn gains_all(&self, wanted: &[Check]) -> bool {
        wanted.iter().all(|check| self.gained.contains(check))
    }

    /// Whether it changes one line or moves one statement, and adds no more than a few words.
    pub fn is_slight(&self) -> bool {
        const FEW_WORDS: usize = 12;
        let Candidate { edits, is_structural, .. } = &self.candidate;
        let added: usize = edits.iter().map(|edit| edit.text.trim().len()).sum();
        let removed: usize = edits.iter().map(|edit| edit.range.len()).sum();
        (self.lines.len() == 1 || *is_structural) && added <= removed + FEW_WORDS
    }
}

impl Outcome {
    pub fn of(run: &TracedRun) -> Self {
        let assessment = assess(run);
        let slips = assessment.steps.iter().flat_map(|step| &step.slips);
        let placed: [Entries; 4] = Heading::ALL.map(|heading| {
            let own = assessment.steps.iter().filter(|step| step.heading == heading);
            own.flat_map(MatchedStep::entries_on_their_cells).collect()
        });
        let leaving = assessment.steps.iter().flat_map(|step| {
            let own = step
                .leaving_entries()
                .filter(|(due, _)| placed[step.heading as usize].has(due.entry));
            own.map(|(due, is_written)| {
                let crosses = Sides::crossed(due.at, step.size);
                ((step.number, due.entry), LeavingShare { crosses, is_written })
            })
        });
        let mut reads = run.lifts[..assessment.steps.len()].iter().filter_map(|lift| lift.read);
        Self {
            wraps_to_y: reads.any(|read| read.aim != read.at),
            lifted: assessment.steps.iter().map(|step| step.lifted).collect(),
            leaving: leaving.collect(),
            placed,
            failed: slips.map(|&slip| (slip.check(), slip)).collect(),
            passed: assessment.passed,
            has_right_answer: run.has_right_answer(),
        }
    }

    /// The checks that it passes and `before` did not. There are none if it is worse in any way.
    pub fn gains_on(&self, before: &Self) -> BTreeSet<Check> {
        let is_spoiled = |&check: &Check| match check {
            Check::Arrives { .. } | Check::Ends => true,
            _ => self.failed.get(&check).is_some_and(|slip| {
                !before.may_have_hidden(slip) && !self.skips_new_amount(slip, before)
            }),
        };
        if self.wraps_to_y && !before.wraps_to_y
            || self.loses_bounds_test(before)
            || before.passed.difference(&self.passed).any(is_spoiled)
        {
            return BTreeSet::new();
        }
        let is_luck = |check: &Check| before.failed.get(check).is_some_and(|it| self.repeats(it));
        let gained: BTreeSet<Check> =
            self.passed.difference(&before.passed).copied().filter(|it| !is_luck(it)).collect();
        // Taking a misplaced write away is no progress by itself.
        match gained.iter().all(|check| matches!(check, Check::NotElsewhere { .. })) {
            true => BTreeSet::new(),
            false => gained,
        }
    }

    /// Whether it writes beyond a side that `before` guarded. A bounds test that lets everything through
    /// puts every share on its cell, so it would look like progress.
    fn loses_bounds_test(&self, before: &Self) -> bool {
        let written = before.leaving.values().filter(|share| share.is_written);
        let unguarded: Sides = written.flat_map(|share| share.crosses.iter()).collect();
        self.leaving.iter().any(|(key, share)| {
            let was_held_back = before.leaving.get(key).is_some_and(|it| !it.is_written);
            share.is_written && was_held_back && share.crosses.iter().any(|it| !unguarded.has(it))
        })
    }

    /// Whether a new slip may come from a fault that this run has too. A wrong amount is right now and
    /// then, and an entry that never lands on its cell looks right wherever it should leave the grid.
    fn may_have_hidden(&self, slip: &Slip) -> bool {
        match (slip.check(), slip.symptom) {
            (Check::Place { entry, .. }, _) => {
                !self.placed[slip.heading as usize].has(entry) || self.repeats(slip)
            }
            (Check::Amount { entry: ALPHA, .. }, Symptom::WrongAmount)
                if self.has_wrong_alpha() =>
            {
                true
            }
            (_, Symptom::WrongAmount) => {
                self.repeats(slip)
                    || is_of_rounding(slip) && self.failed.values().any(is_of_rounding)
            }
            _ => false,
        }
    }

    /// α depends on which shares leave, so its fault may show in any heading once they are in place.
    fn has_wrong_alpha(&self) -> bool {
        self.failed.keys().any(|check| matches!(check, Check::Amount { entry: ALPHA, .. }))
    }

    /// A program that passes over small heaps looks right until it meets one.
    fn skips_new_amount(&self, slip: &Slip, before: &Self) -> bool {
        let lifted = self.lifted[slip.step - 1];
        slip.symptom == Symptom::Missing && before.lifted.iter().all(|&it| it == 0.0 || lifted < it)
    }

    /// Whether the same entry is still misplaced, or has a wrong amount, in a step of that heading.
    fn repeats(&self, slip: &Slip) -> bool {
        let kind = |it: &Slip| (it.symptom, it.heading, it.due.map(|due| due.entry));
        matches!(slip.symptom, Symptom::Misplaced | Symptom::WrongAmount | Symptom::Overwrites)
            && self.failed.values().any(|other| kind(other) == kind(slip))
    }
}

/// Each share is then off by a grain at most, and α by a grain for each share.
fn is_of_rounding(slip: &Slip) -> bool {
    let Some((due, (_, write))) = slip.due.zip(slip.write) else { return false };
    let slack = if due.entry == ALPHA { ALPHA as f64 } else { 1.0 };
    slip.symptom == Symptom::WrongAmount && (write.amount() - due.amount).abs() <= slack
}

/// The edits that do most for some checks. The first is the best by itself, and each later one mends
/// something that the earlier ones leave. `helpers` come likeliest first.
pub fn combination<'h>(helpers: &'h [Helper], wanted: &[Check]) -> Vec<&'h Helper> {
    let solvers = helpers.iter().filter(|helper| helper.solves);
    let distance =
        |it: &&Helper| (!it.gains_all(wanted), !it.is_slight(), it.lines.len(), it.candidate.odds);
    if let Some(best) = solvers.min_by_key(distance) {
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
        let Some(best) = useful.min_by_key(|it| (Reverse(use_of(it)), it.lines.len())) else {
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
