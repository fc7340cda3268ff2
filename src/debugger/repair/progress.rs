//! Says whether an edit helped. It did if something that was wrong is right now, and all that was right
//! still is. Two faults may cancel each other, so failing that, one will do that is right for longer.

use crate::debugger::evidence::trace::TracedRun;
use crate::debugger::explain::{MatchedStep, Pattern, assess, pattern_of};
use crate::debugger::model::{CellWrite, Check, Entries, Sides, Slip, Symptom};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;
use std::collections::{BTreeMap, BTreeSet};

/// What one run on the traced grid came to.
#[derive(Clone, Default)]
pub struct Outcome {
    passed: BTreeSet<Check>,
    failed: BTreeMap<Check, Slip>,
    /// What each step lifts.
    heaps: Vec<f64>,
    /// For each heading, the entries that land on their own cell in some step.
    placed: [Entries; 4],
    /// By step and entry. An entry that lands nowhere in that heading is left out.
    leaving: BTreeMap<(usize, usize), LeavingShare>,
    /// Whether y or an entry's own cell is reached by a negative index, which Python counts from the far end.
    wraps_to_right_cell: bool,
    /// How the first step's writes lie around the cell that it lifts, even if that is the wrong cell.
    first_pattern: Pattern,
    /// Whether a crash or an endless loop is all that is seen to be wrong.
    only_halts: bool,
    /// For each step, whether it lifts sand and puts none of it in its place.
    idle: Vec<bool>,
    /// Whether it reads y off the grid, as a walk does that goes on past the corner.
    overshoots: bool,
    /// Whether it gives sand by a negative index, whether or not that wraps around.
    underflows: bool,
    /// How far what it prints is from the answer.
    miss: Option<f64>,
    pub has_right_answer: bool,
}

#[derive(Clone, Copy)]
struct LeavingShare {
    crosses: Sides,
    /// Whether it is written beyond the edge all the same.
    is_written: bool,
}

/// What an edit did to the checks of a run.
#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    pub gained: BTreeSet<Check>,
    /// How many writes it spoils. Each lies in a later step than its first gain.
    pub spoiled: usize,
    /// How many checks it no longer passes, though another fault may be to blame for that.
    pub lost: usize,
    /// Whether it makes the tornado leave the grid. That may do no harm, and is no tutor's fix.
    pub overshoots: bool,
    /// Whether it brings a write with a negative index. It may only have uncovered a missing bounds test.
    pub underflows: bool,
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
        let mut writes = assessment.steps.iter().flat_map(|step| &step.writes);
        let underflows = writes.any(|it| it.has_wrapped() || run.has_negative_index(it.at));
        let mut reads = run.lifts[..assessment.steps.len()].iter().filter_map(|lift| lift.read);
        Self {
            wraps_to_right_cell: reads.any(|read| read.aim != read.at)
                || assessment.steps.iter().any(wraps_to_own_cell),
            first_pattern: run
                .lifts
                .first()
                .map_or(Pattern::Unclear, |it| pattern_of(it, run.input.size())),
            only_halts: run.halt.is_some() && assessment.findings.is_empty(),
            idle: assessment.steps.iter().map(is_idle).collect(),
            overshoots: run.lifts_off_grid(),
            underflows,
            leaving: leaving.collect(),
            heaps: assessment.steps.iter().map(|step| step.lifted).collect(),
            placed,
            failed: slips.map(|&slip| (slip.check(), slip)).collect(),
            passed: assessment.passed,
            miss: run.printed_answer.map(|it| (it.value - run.right_answer as f64).abs()),
            has_right_answer: run.has_right_answer(),
        }
    }

    /// What it misses the answer by, if that is less than before and no check is lost.
    pub fn smaller_miss(&self, before: &Self) -> Option<f64> {
        let (own, old) = self.miss.zip(before.miss)?;
        (own < old && before.passed.is_subset(&self.passed)).then_some(own)
    }

    /// There is none if it is worse on the path, at the edges, or before the first thing that it mends.
    pub fn progress_on(&self, before: &Self) -> Progress {
        let lost = || before.passed.difference(&self.passed);
        let slips = self.failed.values().filter(|slip| before.had_right(slip));
        let spoiled: Vec<&Slip> = slips.filter(|slip| !before.may_have_hidden(slip)).collect();
        // A wrong amount may be right on another heap by chance, unless one is now right on the same heap.
        let of_amount = |it: &&Slip| it.symptom == Symptom::WrongAmount;
        let mut put_right = before.failed.values().filter(|it| self.passed.contains(&it.check()));
        let mends_amounts = put_right.any(|it| of_amount(&it) && self.has_heap_of(it));
        let is_luck = |check: &Check| {
            let slip = before.failed.get(check);
            let stays = slip.and_then(Slip::check_of_staying);
            slip.is_some_and(|it| !of_amount(&it) && self.repeats(it) || self.renames(it))
                || slip.filter(of_amount).is_some() && !mends_amounts
                || stays.is_some_and(|it| !self.passed.contains(&it))
        };
        let gained: BTreeSet<Check> =
            self.passed.difference(&before.passed).copied().filter(|it| !is_luck(it)).collect();
        let overshoots = self.overshoots && !before.overshoots;
        let mut mended = gained.iter().filter(|it| !it.is_of_absence());
        let first_step = mended.clone().filter_map(|it| Some(before.failed.get(it)?.step)).min();
        if self.wraps_to_right_cell && !before.wraps_to_right_cell
            || (before.first_pattern, self.first_pattern) == (Pattern::Whole, Pattern::Broken)
            || self.dodges_halt(before)
            || self.loses_bounds_test(before)
            || gained.iter().filter_map(|it| before.failed.get(it)).any(|it| self.copies(it))
            || lost().any(|check| matches!(check, Check::Arrives { .. } | Check::Ends))
            || spoiled.iter().any(|slip| first_step.is_none_or(|first| slip.step <= first))
            || mended.next().is_none()
        {
            return Progress { overshoots, ..Progress::default() };
        }
        let underflows = self.underflows && !before.underflows;
        Progress { gained, spoiled: spoiled.len(), lost: lost().count(), overshoots, underflows }
    }

    /// Whether it gets through the step that `before` halts in by not scattering.
    fn dodges_halt(&self, before: &Self) -> bool {
        before.only_halts && self.idle.get(before.heaps.len()) == Some(&true)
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

    /// An amount may have been right without passing, if another step of its heading had it wrong.
    fn had_right(&self, slip: &Slip) -> bool {
        match slip.check() {
            check @ Check::Amount { step, entry } => {
                self.passed.contains(&Check::NearAmount { step, entry })
                    && !self.failed.contains_key(&check)
            }
            check => self.passed.contains(&check),
        }
    }

    /// Whether a new slip may come from a fault that this run has too. A wrong amount is right on some
    /// heaps, and an entry that never lands on its cell looks right wherever it should leave the grid.
    fn may_have_hidden(&self, slip: &Slip) -> bool {
        match (slip.check(), slip.symptom) {
            (_, Symptom::Misplaced) if self.had_wrong_amount_there(slip) => true,
            (Check::Place { entry, .. }, _) => {
                !self.placed[slip.heading as usize].has(entry) || self.repeats(slip)
            }
            // A misplaced write is known by its amount, and so may have been its twin's.
            (Check::Amount { step, entry }, _)
                if self.failed.contains_key(&Check::Place { step, entry }) =>
            {
                true
            }
            (_, Symptom::WrongAmount) if !self.had_right_amounts(slip) => {
                self.repeats(slip)
                    || is_of_rounding(slip) && self.failed.values().any(is_of_rounding)
            }
            _ => false,
        }
    }

    /// Two shares that are exchanged have wrong amounts or wrong cells, and an edit elsewhere may tip the match.
    fn had_wrong_amount_there(&self, slip: &Slip) -> bool {
        let place = |it: &Slip| it.write.map(|(index, write)| (it.step, index, write.at));
        self.failed
            .values()
            .any(|it| it.symptom == Symptom::WrongAmount && place(it) == place(slip))
    }

    /// Whether the step of a new slip lifted the same heap in this run, and shared it out rightly. A share that
    /// is now far off does not depend on the others.
    fn had_right_amounts(&self, slip: &Slip) -> bool {
        let is_wrong = |it: &Slip| it.step == slip.step && it.symptom == Symptom::WrongAmount;
        let stands_alone = slip.entry() != Some(ALPHA) && !is_of_rounding(slip);
        self.has_heap_of(slip) && (stands_alone || !self.failed.values().any(is_wrong))
    }

    fn has_heap_of(&self, slip: &Slip) -> bool {
        self.heaps.get(slip.step - 1) == Some(&slip.lifted)
    }

    /// Whether a write that matched no entry is still there, as an entry on the wrong cell.
    fn renames(&self, slip: &Slip) -> bool {
        let place = |it: &Slip| it.write.map(|(_, write)| (it.step, write.at));
        let is_astray = |it: &&Slip| matches!(it.symptom, Symptom::Misplaced | Symptom::Stays);
        slip.symptom == Symptom::Extra
            && self.failed.values().filter(is_astray).any(|it| place(it) == place(slip))
    }

    /// Whether a misplaced write is still there, though its entry now has another on the right cell.
    fn copies(&self, slip: &Slip) -> bool {
        let gift = |it: &Slip| it.write.map(|(_, write)| (it.step, write.at, write.amount()));
        let is_unclaimed = |it: &&Slip| matches!(it.symptom, Symptom::Extra | Symptom::WrongAmount);
        slip.symptom == Symptom::Misplaced
            && self.failed.values().filter(is_unclaimed).any(|it| gift(it) == gift(slip))
    }

    /// Whether the same entry is still misplaced, or has a wrong amount, in a step of that heading.
    fn repeats(&self, slip: &Slip) -> bool {
        let kind = |it: &Slip| (it.symptom, it.heading, it.due.map(|due| due.entry));
        matches!(slip.symptom, Symptom::Misplaced | Symptom::WrongAmount | Symptom::Overwrites)
            && self.failed.values().any(|other| kind(other) == kind(slip))
    }
}

fn is_idle(step: &MatchedStep) -> bool {
    step.is_judged && step.lifted > 0.0 && step.entries_on_their_cells().next().is_none()
}

fn wraps_to_own_cell(step: &MatchedStep) -> bool {
    step.entries_on_their_cells()
        .any(|entry| step.landed(entry).is_some_and(CellWrite::has_wrapped))
}

/// Each share is then off by a grain at most, and α by a grain for each share.
fn is_of_rounding(slip: &Slip) -> bool {
    let Some((due, (_, write))) = slip.due.zip(slip.write) else { return false };
    let slack = if due.entry == ALPHA { ALPHA as f64 } else { 1.0 };
    slip.symptom == Symptom::WrongAmount && (write.amount() - due.amount).abs() <= slack
}
