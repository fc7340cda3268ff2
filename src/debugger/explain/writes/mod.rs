//! Judges a traced run by its writes. Nothing is fitted to a board here: each write is matched to its
//! entry of the rule, and a finding says what such a write did.
//!
//! | File | Job |
//! |---|---|
//! | `path` | Checks which cell each step lifts. Steps after a wrong turn are not judged |
//! | `matching` | Pairs each step's writes with the rule's entries |
//! | `matched` | Holds such a step, and says which checks it passes |
//! | `facing`, `places`, `amounts` | Group the steps' slips into findings |
//! | `figure` | Makes a finding of a group, with a picture of its first step |
//! | `outside` | Looks for a share that is written before the start of its array |
//! | `total` | Checks the total and what is printed |
//! | `stages` | Says which parts of a solution are already right |

mod amounts;
mod facing;
mod figure;
mod matched;
mod matching;
mod outside;
mod path;
mod places;
mod stages;
mod total;

pub use facing::{Pattern, pattern_of};
pub use matched::MatchedStep;
pub use stages::{stage_of, stages};

use crate::debugger::evidence::trace::{Lift, TracedRun, Visibility, all_sand};
use crate::debugger::model::{
    Board, Cause, CellWrite, Check, Finding, FindingKind, Slip, Snapshot, Symptom,
};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};
use std::collections::{BTreeSet, HashSet};

/// What a traced run does wrong, and what it was seen to do right.
#[derive(Clone, Default)]
pub struct Assessment {
    pub findings: Vec<Finding>,
    pub passed: BTreeSet<Check>,
    /// The steps up to the first wrong turn.
    pub steps: Vec<MatchedStep>,
    /// It is no finding unless a build with checks bears it out, since a pointer or a map takes negative indices.
    pub outside: Option<Finding>,
}

impl Assessment {
    /// The writes to a cell that has a negative index in the program's array.
    pub fn negative_writes(&self, run: &TracedRun) -> impl Iterator<Item = &CellWrite> {
        let writes = self.steps.iter().flat_map(|step| &step.writes);
        writes.filter(move |write| run.has_negative_index(write.at))
    }
}

pub fn assess(run: &TracedRun) -> Assessment {
    let size = run.input.size();
    let passed = run.first_board.right.iter().map(|&at| reads(at, size)).collect();
    let mut assessment = Assessment { passed, ..Assessment::default() };
    if let Some(finding) = misreading(run).or_else(|| wiping(run)) {
        return Assessment { findings: vec![finding], ..assessment };
    }
    assessment.steps = matched_steps(run, &mut assessment.passed);
    path::judge(run, &mut assessment);
    if run.sand.is_some() {
        let steps = &assessment.steps;
        let mut findings = facing::findings(steps);
        let (of_places, explained) = places::findings(steps);
        findings.extend(of_places);
        findings.extend(amounts::findings(steps, &explained));
        assessment.passed.extend(passed_on_merit(steps, &findings));
        assessment.findings.extend(findings);
        outside::judge(run, &mut assessment);
        total::judge(run, &mut assessment);
    }
    if run.has_right_answer() && lifts_right_amounts(run) {
        assessment.findings.clear();
    }
    let order = |it: &Finding| {
        (is_behind_tornado(it, size), it.step.unwrap_or(usize::MAX), evidence(it), it.kind)
    };
    assessment.findings.sort_by_key(order);
    assessment
}

/// Each step is first matched alone, which shows whether it has another heading's pattern. The rest of
/// each heading are then matched alike. A step that is not judged is faulted for nothing, but what it does
/// right is added to `passed`, so that one fault can be seen to be mended while another runs wild.
fn matched_steps(run: &TracedRun, passed: &mut BTreeSet<Check>) -> Vec<MatchedStep> {
    let (size, all_sand) = (run.input.size(), all_sand(run.input));
    let alone = |(lift, number): (&Lift, usize)| {
        let step = matching::match_alone(lift, number, size, Leg::of(size, number).heading);
        let step = MatchedStep { faces: facing::other_heading(&step, lift), ..step };
        if (0.0..=all_sand).contains(&lift.amount) {
            return step;
        }
        passed.extend(step.passed());
        MatchedStep { given: [None; 10], slips: Vec::new(), faces: None, is_judged: false, ..step }
    };
    let mut steps = Vec::from_iter(run.lifts.iter().zip(1..=path::steps_on_spiral(run)).map(alone));
    facing::drop_coincidences(&mut steps);
    facing::extend_to_edges(&mut steps);
    for heading in Heading::ALL {
        let own =
            steps.iter().filter(|it| it.heading == heading && it.is_judged && it.faces.is_none());
        let lifts = Vec::from_iter(own.map(|step| (&run.lifts[step.number - 1], step.number)));
        for step in matching::match_alike(&lifts, size, heading) {
            let index = step.number - 1;
            steps[index] = step;
        }
    }
    matching::claim_empty_alphas(&mut steps);
    steps
}

/// A wrong formula gives the right amount on some heaps. So an amount passes only if no finding has it wrong
/// in another step of the heading.
fn passed_on_merit(steps: &[MatchedStep], findings: &[Finding]) -> impl Iterator<Item = Check> {
    let slips = findings.iter().flat_map(Finding::slips);
    let wrong = slips.filter(|slip| slip.symptom == Symptom::WrongAmount);
    let wrong: HashSet<_> = wrong.filter_map(|slip| Some((slip.heading, slip.entry()?))).collect();
    steps.iter().flat_map(MatchedStep::passed).filter(move |&check| match check {
        Check::Amount { step, entry } => !wrong.contains(&(steps[step - 1].heading, entry)),
        _ => true,
    })
}

/// No sand moves, so there are no steps to judge.
fn wiping(run: &TracedRun) -> Option<Finding> {
    let Visibility::Wiped { emptying, reading } = run.visibility else { return None };
    Some(Finding::new(FindingKind::Amount, Cause::EmptiesFirst { emptying, reading }))
}

/// Nothing else is judged then, since every board would differ from the input's.
fn misreading(run: &TracedRun) -> Option<Finding> {
    let (wrong, size) = (&run.first_board.wrong, run.input.size());
    let &(at, held) = wrong.first()?;
    let cause = Cause::Misreads { at, held, due: Board::new(run.input).get(at)? };
    let checks = wrong.iter().map(|&(at, _)| reads(at, size)).collect();
    Some(Finding { checks, ..Finding::new(FindingKind::Other, cause) })
}

fn reads(at: Point, size: usize) -> Check {
    Check::Reads { cell: at.index_in(size).unwrap_or_default() }
}

/// Only the amounts that are lifted decide the answer, so a program may do as it likes with the
/// cells behind the tornado.
fn lifts_right_amounts(run: &TracedRun) -> bool {
    let lifts = |steps: &[Snapshot]| steps.iter().map(|it| (it.y, it.lifted)).collect::<Vec<_>>();
    lifts(&Snapshot::of_right_run(run.input)).starts_with(&lifts(&run.steps))
}

/// What the findings of one step rest on, in the order in which they are told.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// It wipes out the sand that would show other faults to be mended.
    Overwrite,
    /// It can be followed back to its lines.
    Seen,
    MissingWrite,
}

fn evidence(finding: &Finding) -> Evidence {
    match finding.quoted_slip() {
        Some(slip) if slip.symptom == Symptom::Overwrites => Evidence::Overwrite,
        Some(slip) if slip.write.is_none() => Evidence::MissingWrite,
        _ => Evidence::Seen,
    }
}

/// Some programs leave out the sand for cells that are never lifted again. That comes last.
fn is_behind_tornado(finding: &Finding, size: usize) -> bool {
    let is_behind = |slip: &Slip| {
        slip.symptom == Symptom::Missing
            && slip.due.is_some_and(|due| spiral::step_onto(size, due.at) < slip.step)
    };
    matches!(&finding.cause, Cause::Writes(wrong) if wrong.slips.iter().all(is_behind))
}
