//! Findings about steps whose shares lie in the pattern of another heading.

use super::figure::finding_of;
use super::matched::MatchedStep;
use crate::debugger::model::{Check, Finding, FindingKind, Reason, Sides, Slip, Symptom};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;
use crate::sim::spiral::{self, Leg};
use std::cmp::Reverse;

/// Near an edge, few writes are left to tell patterns apart. Where a heading has a wrong table, a step
/// that seems to have another heading's is only a coincidence.
pub fn drop_coincidences(steps: &mut [MatchedStep]) {
    for heading in Heading::ALL {
        let has_wrong_table = steps.iter().any(|step| {
            step.heading == heading && step.faces.is_none() && step.count(Symptom::Misplaced) > 1
        });
        for step in steps.iter_mut().filter(|step| step.heading == heading && has_wrong_table) {
            step.faces = None;
        }
    }
}

/// A corner of the grid keeps too few writes to show a pattern. If every other step of its heading faces
/// one way, what is wrong there is put down to that.
pub fn extend_to_corners(steps: &mut [MatchedStep]) {
    let is_corner = |step: &MatchedStep| Sides::touched(step.y, step.size).iter().count() == 2;
    for heading in Heading::ALL {
        let mut others = steps.iter().filter(|it| it.heading == heading && !is_corner(it));
        let Some(faces) = others.next().and_then(|step| step.faces) else { continue };
        if others.all(|step| step.faces == Some(faces)) {
            let own = steps.iter_mut().filter(|it| it.heading == heading && !it.slips.is_empty());
            own.for_each(|step| step.faces = Some(faces));
        }
    }
}

/// With a faulty bounds test, an outermost row or column may keep too few writes as well. If the other
/// legs turn late or early, what is wrong at that end of a leg is put down to that.
pub fn extend_to_legs(steps: &mut [MatchedStep]) {
    let Some(reason) = timing(steps) else { return };
    for step in steps.iter_mut().filter(|it| it.faces.is_none() && !it.slips.is_empty()) {
        let beside = if reason == Reason::TurnsLate { step.number - 1 } else { step.number + 1 };
        let is_outermost = Sides::touched(step.y, step.size) != Sides::NONE;
        step.faces = heading_of(step.size, beside).filter(|&it| it != step.heading && is_outermost);
    }
}

/// A leg of one step cannot tell a late turn from a wrong table, but a longer leg can.
fn timing(steps: &[MatchedStep]) -> Option<Reason> {
    let turned = || steps.iter().filter(|step| step.faces.is_some());
    let is_long = |step: &MatchedStep| leg_of(step).end - leg_of(step).start > 1;
    match turned().any(is_long) {
        true if turned().all(is_late) => Some(Reason::TurnsLate),
        true if turned().all(is_early) => Some(Reason::TurnsEarly),
        _ => None,
    }
}

pub fn findings(steps: &[MatchedStep]) -> Vec<Finding> {
    let turned: Vec<&MatchedStep> = steps.iter().filter(|step| step.faces.is_some()).collect();
    // A pattern that is never turned, or is turned the wrong way, is one fault in several headings.
    let first = turned.first().and_then(|step| step.faces).map(Reason::Faces);
    let Some(reason) = timing(steps).or(first) else { return Vec::new() };
    let mut finding = finding_of(steps, FindingKind::Pattern, slips_of(&turned), Some(reason));
    finding.checks.extend(turned.iter().map(|step| Check::NotTurned { step: step.number }));
    vec![finding]
}

/// A misplaced write shows the pattern better than a missing one does.
fn slips_of(steps: &[&MatchedStep]) -> Vec<Slip> {
    let is_of_place = |slip: &Slip| matches!(slip.check(), Check::Place { .. });
    let mut slips: Vec<Slip> = steps.iter().flat_map(|step| step.slips.clone()).collect();
    let has_places = slips.iter().any(is_of_place);
    slips.retain(|it| it.symptom != Symptom::Overwrites && is_of_place(it) == has_places);
    slips.sort_by_key(|slip| {
        (
            slip.symptom != Symptom::Misplaced,
            slip.due.map(|due| Reverse(due.entry != ALPHA)),
            slip.due.map(|due| Reverse(due.entry)),
        )
    });
    slips
}

fn leg_of(step: &MatchedStep) -> Leg {
    Leg::of(step.size, step.number)
}

fn heading_of(size: usize, step: usize) -> Option<Heading> {
    (1..=spiral::total_steps(size)).contains(&step).then(|| Leg::of(size, step).heading)
}

/// Before the first step there is no heading, so there any pattern is a stale one.
fn is_late(step: &MatchedStep) -> bool {
    heading_of(step.size, step.number - 1).is_none_or(|before| step.faces == Some(before))
}

pub fn is_early(step: &MatchedStep) -> bool {
    heading_of(step.size, step.number + 1).is_none_or(|next| step.faces == Some(next))
}
