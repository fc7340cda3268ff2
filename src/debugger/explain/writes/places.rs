//! Findings about sand that lands on the wrong cell, or on none.

use super::figure::finding_of;
use super::matched::{MatchedStep, is_same};
use crate::debugger::model::{
    Cause, Entries, Finding, FindingKind, PERCENTS, Reason, Sides, Slip, Symptom,
};
use crate::sim::rule::ALPHA;
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};

/// For each heading, the entries that are misplaced in it.
pub type Misplaced = [Entries; 4];

pub fn findings(steps: &[MatchedStep]) -> (Vec<Finding>, Misplaced) {
    let (mut findings, mut misplaced) = (Vec::new(), [Entries::NONE; 4]);
    let is_idle = |step: &MatchedStep| step.writes.iter().all(|write| write.at == step.y);
    // A loop that gives up at the first cell off the grid skips whole steps too, and a wrong pattern may
    // lie wholly off the grid.
    let has_gap =
        |step: &MatchedStep| step.count(Symptom::Missing) + step.count(Symptom::Misplaced) > 0;
    let has_gaps = steps.iter().any(|step| has_gap(step) && !is_idle(step));
    let is_skipped = |step: &&MatchedStep| {
        let is_of_bounds = has_gaps && step.slips.iter().any(|slip| step.is_of_edge(slip));
        step.count(Symptom::Missing) > 0 && is_idle(step) && !is_of_bounds
    };
    let facing_ahead = || steps.iter().filter(|step| step.faces.is_none());
    findings.extend(skipping(steps, facing_ahead().filter(is_skipped).collect()));
    let mut slips: Vec<Slip> = facing_ahead()
        .filter(|step| !is_skipped(step))
        .flat_map(|step| step.slips.clone())
        .collect();

    // Near an edge, a misplaced share may be missing or may stay. That is the same fault.
    for (headings, entries) in grouped(&slips, |slip| slip.symptom == Symptom::Misplaced) {
        let is_of_place = |slip: &Slip| {
            matches!(slip.symptom, Symptom::Misplaced | Symptom::Missing | Symptom::Stays)
        };
        let mut own = take(&mut slips, |slip| is_of_place(slip) && is_in(slip, &headings, entries));
        own.sort_by_key(|slip| slip.symptom != Symptom::Misplaced);
        for heading in headings {
            misplaced[heading as usize] = misplaced[heading as usize].with(entries);
        }
        let mut with_writes = own.iter().filter(|slip| slip.write.is_some());
        let reason = with_writes.all(|it| it.host == Some(ALPHA)).then_some(Reason::GoesWithAlpha);
        // One whose amount is wrong too is known by the place that it has in other steps.
        let places: Vec<_> = own.iter().filter_map(place_in_pattern).collect();
        let is_alike = |slip: &Slip| place_in_pattern(slip).is_some_and(|it| places.contains(&it));
        own.extend(take(&mut slips, |slip| slip.symptom == Symptom::Extra && is_alike(slip)));
        findings.push(finding_of(steps, FindingKind::Pattern, own, reason));
    }
    // On a small grid, some entries land only on the outermost cells, where a bounds test may be to blame.
    let is_absent = |slip: &Slip| slip.symptom == Symptom::Missing && !ever_lands(steps, slip);
    let inner = slips.iter().filter(|slip| is_absent(slip)).filter_map(|slip| slip.due);
    let inner = inner.filter(|due| Sides::touched(due.at, steps[0].size) == Sides::NONE);
    let absent: Entries = inner.flat_map(|due| Entries::like(due.entry).iter()).collect();
    let never_lands = |slip: &Slip| is_absent(slip) && is_in(slip, &Heading::ALL, absent);
    for (headings, entries) in grouped(&slips, never_lands) {
        let own = take(&mut slips, |slip| never_lands(slip) && is_in(slip, &headings, entries));
        findings.push(finding_of(steps, FindingKind::Pattern, own, None));
    }

    let mut missing = take(&mut slips, |slip| slip.symptom == Symptom::Missing);
    let ungiven = take(&mut missing, |slip| is_never_given(steps, slip));
    let mut staying = take(&mut slips, |slip| slip.symptom == Symptom::Stays);
    let extra = take(&mut slips, |slip| slip.symptom == Symptom::Extra);
    let has_wrapped = |slip: &Slip| slip.write.is_some_and(|(_, write)| write.has_wrapped());
    let repeats = |slip: &Slip| is_repeat(&steps[slip.step - 1], slip);
    // A share that is given twice looks like its twin, where that one leaves the grid.
    if extra.iter().any(repeats) {
        staying.retain(|slip| !repeats(slip));
    }
    let rest = [
        (barred_sides(steps, &ungiven).map(Reason::Barred), ungiven, FindingKind::Amount),
        (barred_sides(steps, &missing).map(Reason::Barred), missing, FindingKind::Amount),
        (staying.iter().all(has_wrapped).then_some(Reason::Wraps), staying, FindingKind::Edge),
        (extra.iter().all(repeats).then_some(Reason::Repeats), extra, FindingKind::Pattern),
    ];
    let is_at_edge = |slip: &Slip| steps[slip.step - 1].is_of_edge(slip);
    let (at_edge, inner): (Vec<_>, Vec<_>) =
        rest.into_iter().partition(|(_, slips, _)| slips.iter().all(is_at_edge));
    findings.extend(
        inner.into_iter().map(|(reason, slips, kind)| finding_of(steps, kind, slips, reason)),
    );
    let has_right_pattern = Heading::ALL.map(|heading| {
        steps.iter().all(|step| step.heading != heading || step.faces.is_none())
            && findings
                .iter()
                .all(|it| matches!(it.cause, Cause::Skips { .. }) || !it.shows_in(heading))
    });
    for (reason, slips, _) in at_edge {
        if !slips.is_empty() && shows_bounds_fault(&slips, reason, has_right_pattern) {
            findings.push(edge_finding(steps, slips, reason));
        }
    }
    (findings, misplaced)
}

/// A share that no step is seen to give may be missing from the pattern as well. So may one that only the last leg
/// lacks, since many programs walk that leg with code of its own.
fn edge_finding(steps: &[MatchedStep], slips: Vec<Slip>, reason: Option<Reason>) -> Finding {
    let lacks_in_last_leg = |slip: &Slip| {
        let size = steps[0].size;
        reason.is_none() && Leg::of(size, slip.step).end == spiral::total_steps(size)
    };
    match slips.iter().all(|it| is_never_given(steps, it)) || slips.iter().all(lacks_in_last_leg) {
        true => Finding {
            rival: Some(FindingKind::Edge),
            ..finding_of(steps, FindingKind::Pattern, slips, None)
        },
        false => finding_of(steps, FindingKind::Edge, slips, reason),
    }
}

fn is_never_given(steps: &[MatchedStep], slip: &Slip) -> bool {
    let entries = slip.due.map_or(Entries::ALL, |due| Entries::like(due.entry));
    slip.write.is_none()
        && steps.iter().all(|step| entries.iter().all(|it| step.given[it].is_none()))
}

fn skipping(steps: &[MatchedStep], skipped: Vec<&MatchedStep>) -> Option<Finding> {
    let &MatchedStep { y, lifted, .. } = *skipped.first()?;
    let slips = skipped.iter().flat_map(|step| step.slips.clone()).collect();
    let finding = finding_of(steps, FindingKind::Amount, slips, None);
    // Otherwise the heaps decide which steps are skipped, and not the headings.
    let mut own = steps.iter().filter(|step| finding.shows_in(step.heading) && step.lifted > 0.0);
    let is_of_headings = own.all(|step| skipped.iter().any(|it| it.number == step.number));
    let only = if is_of_headings { finding.only.clone() } else { Vec::new() };
    Some(Finding { cause: Cause::Skips { y, lifted }, only, ..finding })
}

/// Groups the shares that go wrong in the same headings. The two sides of a percentage count as one.
fn grouped(slips: &[Slip], is_wanted: impl Fn(&Slip) -> bool) -> Vec<(Vec<Heading>, Entries)> {
    let mut groups: Vec<(Vec<Heading>, Entries)> = Vec::new();
    for entries in PERCENTS.map(Entries::worth).into_iter().chain([Entries::ONLY_ALPHA]) {
        let shows_in = |&heading: &Heading| {
            slips.iter().any(|slip| is_wanted(slip) && is_in(slip, &[heading], entries))
        };
        let headings: Vec<Heading> = Heading::ALL.into_iter().filter(shows_in).collect();
        match groups.iter_mut().find(|(other, _)| *other == headings) {
            Some((_, others)) => *others = others.with(entries),
            None if headings.is_empty() => {}
            None => groups.push((headings, entries)),
        }
    }
    groups
}

/// The heading of a slip's write, and its offset from y.
fn place_in_pattern(slip: &Slip) -> Option<(Heading, Point)> {
    slip.write.map(|(_, write)| (slip.heading, write.aim - slip.y))
}

fn is_in(slip: &Slip, headings: &[Heading], entries: Entries) -> bool {
    headings.contains(&slip.heading) && slip.due.is_some_and(|due| entries.has(due.entry))
}

pub fn take(slips: &mut Vec<Slip>, is_wanted: impl Fn(&Slip) -> bool) -> Vec<Slip> {
    slips.extract_if(.., |slip| is_wanted(slip)).collect()
}

/// Whether any step of the slip's heading has a write for its entry.
fn ever_lands(steps: &[MatchedStep], slip: &Slip) -> bool {
    let mut own = steps.iter().filter(|step| step.heading == slip.heading);
    own.any(|step| slip.due.and_then(|due| step.landed(due.entry)).is_some())
}

/// A wrong pattern has effects of its own near an edge. So a bounds test is blamed only in a heading whose
/// pattern is right, or if an index wraps around, or if different shares miss the same side.
fn shows_bounds_fault(
    slips: &[Slip],
    reason: Option<Reason>,
    has_right_pattern: [bool; 4],
) -> bool {
    let mut shares = slips.iter().filter_map(|slip| Some(Entries::like(slip.due?.entry)));
    let are_several = shares.next().is_some_and(|first| shares.any(|it| it != first));
    matches!((reason, are_several), (Some(Reason::Wraps), _) | (Some(Reason::Barred(_)), true))
        || slips.iter().any(|slip| has_right_pattern[slip.heading as usize])
}

/// The sides whose outermost cells are the ones that lack sand, and on which those entries never land.
fn barred_sides(steps: &[MatchedStep], missing: &[Slip]) -> Option<Sides> {
    let dues = || missing.iter().filter_map(|slip| slip.due);
    let (size, entries) = (steps.first()?.size, dues().map(|due| due.entry).collect::<Entries>());
    Sides::usual().find(|sides| {
        let mut landed =
            steps.iter().flat_map(|step| entries.iter().filter_map(|it| step.landed(it)));
        dues().all(|due| sides.meets(Sides::touched(due.at, size)))
            && landed
                .all(|write| write.gain() == 0.0 || !sides.meets(Sides::touched(write.at, size)))
    })
}

fn is_repeat(step: &MatchedStep, slip: &Slip) -> bool {
    let Some((_, write)) = slip.write else { return false };
    step.dues.iter().any(|due| due.at == write.at && is_same(due.amount, write.amount()))
}
