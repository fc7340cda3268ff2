//! Findings about steps whose shares lie in the pattern of another heading.

use super::figure::finding_of;
use super::matched::MatchedStep;
use super::matching::match_alone;
use crate::debugger::evidence::trace::Lift;
use crate::debugger::model::{Check, Finding, FindingKind, Reason, Sides, Slip, Symptom};
use crate::sim::Heading;
use crate::sim::rule::{ALPHA, TABLE};
use crate::sim::spiral::{self, Leg};
use std::cmp::Reverse;

/// How the writes of a step lie around the cell that it lifts, whichever way they face.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pattern {
    /// In one heading, each entry is on its cell.
    Whole,
    /// In every heading, some entry is on a wrong cell.
    Broken,
    #[default]
    Unclear,
}

pub fn pattern_of(lift: &Lift, size: usize) -> Pattern {
    let turned = Heading::ALL.map(|heading| match_alone(lift, 1, size, heading));
    if turned.iter().any(|step| step.entries_on_their_cells().count() == TABLE.len()) {
        Pattern::Whole
    } else if turned.iter().all(|step| step.count(Symptom::Misplaced) > 0) {
        Pattern::Broken
    } else {
        Pattern::Unclear
    }
}

/// The other heading in whose pattern the writes of a step lie, if there is one.
pub fn other_heading(step: &MatchedStep, lift: &Lift) -> Option<Heading> {
    let own_strangers = strangers(step);
    let fits = |other: &MatchedStep| {
        // Where α shows the other heading, a share that has a write in neither pattern is a second fault.
        let has_turned_alpha = !step.is_in_place(ALPHA) && other.is_in_place(ALPHA);
        let is_left_out =
            |entry: usize| has_turned_alpha && step.given[entry].or(other.given[entry]).is_none();
        (0..ALPHA).all(|entry| fits_pattern(other, entry) || is_left_out(entry))
            && (step.is_in_place(ALPHA) || fits_pattern(other, ALPHA))
            && strangers(other) < own_strangers
    };
    // One stranger is a slip in a table, and no other pattern.
    let others = Heading::ALL.into_iter().filter(|&it| it != step.heading && own_strangers > 1);
    let fitting = others.map(|it| match_alone(lift, step.number, step.size, it)).filter(fits);
    // In a corner, the few cells on the grid belong to more than one pattern.
    fitting.min_by_key(|other| (strangers(other), other.slips.len())).map(|other| other.heading)
}

/// A faulty bounds test may let an index wrap around, or keep sand from the outermost cells.
fn fits_pattern(step: &MatchedStep, entry: usize) -> bool {
    let due = step.dues[entry].at;
    step.is_in_place(entry)
        || match step.given[entry] {
            Some(index) => step.writes[index].aim == due,
            None => {
                Sides::touched(due, step.size) != Sides::NONE
                    && step.count(Symptom::WrongAmount) == 0
            }
        }
}

/// How many writes are not, even roughly, what is due on the cells that they aim at. A write of nothing
/// shows no pattern.
fn strangers(step: &MatchedStep) -> usize {
    let is_stranger = |&entry: &usize| {
        step.given[entry].is_some_and(|index| {
            !step.is_right(entry)
                && step.writes[index].amount() != 0.0
                && (step.writes[index].aim != step.dues[entry].at || !step.is_near(entry, index))
        })
    };
    (0..TABLE.len()).filter(is_stranger).count() + step.count(Symptom::Extra)
}

/// Near an edge, few writes are left to tell patterns apart. Where a heading has a wrong table, a step
/// that seems to have another heading's is only a coincidence. Wrong amounts show such a table only if no
/// step that stays on the grid is turned.
pub fn drop_coincidences(steps: &mut [MatchedStep]) {
    let is_only_at_edges = steps.iter().all(|step| step.faces.is_none() || step.reaches_off_grid());
    let is_wrong = |step: &MatchedStep| {
        step.count(Symptom::Misplaced) > 1
            || is_only_at_edges && !step.reaches_off_grid() && strangers(step) > 1
    };
    for heading in Heading::ALL {
        let has_wrong_table = steps
            .iter()
            .any(|step| step.heading == heading && step.faces.is_none() && is_wrong(step));
        for step in steps.iter_mut().filter(|step| step.heading == heading && has_wrong_table) {
            step.faces = None;
        }
    }
}

/// A step that reaches off the grid may keep too few writes to show a pattern. What is wrong there is put
/// down to the pattern that the other steps lead us to expect.
pub fn extend_to_edges(steps: &mut [MatchedStep]) {
    let (timing, usual) = (timing(steps), Heading::ALL.map(|it| usual_facing(steps, it)));
    let is_unclear = |it: &MatchedStep| it.reaches_off_grid() && !it.slips.is_empty();
    for step in steps.iter_mut().filter(|it| it.faces.is_none() && is_unclear(it)) {
        let is_outermost = Sides::touched(step.y, step.size) != Sides::NONE;
        let beside =
            |number| heading_of(step.size, number).filter(|&it| it != step.heading && is_outermost);
        step.faces = match timing {
            Some(Reason::TurnsLate) => beside(step.number - 1),
            Some(_) => beside(step.number + 1),
            None => usual[step.heading as usize],
        };
    }
}

/// The way that the steps of a heading face, if none is right and all that stay on the grid agree.
fn usual_facing(steps: &[MatchedStep], heading: Heading) -> Option<Heading> {
    let own = || steps.iter().filter(|step| step.heading == heading && step.is_judged);
    let faces = own().find_map(|step| step.faces)?;
    let agrees = |step: &MatchedStep| match step.faces {
        Some(other) => other == faces,
        None => step.reaches_off_grid() && (!step.slips.is_empty() || step.lifted == 0.0),
    };
    own().all(agrees).then_some(faces)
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

/// A misplaced write shows the pattern better than a missing one does. An entry that is never written is
/// another fault.
fn slips_of(steps: &[&MatchedStep]) -> Vec<Slip> {
    let is_of_place = |slip: &Slip| matches!(slip.check(), Check::Place { .. });
    let mut slips: Vec<Slip> = steps.iter().flat_map(|step| step.slips.clone()).collect();
    let is_left_out = |slip: &Slip| {
        slip.entry().is_some_and(|entry| steps.iter().all(|step| step.given[entry].is_none()))
    };
    if !slips.iter().all(|it| is_left_out(it) || it.symptom == Symptom::Overwrites) {
        slips.retain(|it| !is_left_out(it));
    }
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
