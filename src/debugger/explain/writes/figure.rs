//! Makes a finding of some slips, with a picture of the first one's step.

use super::matched::MatchedStep;
use crate::debugger::model::{
    Cause, CellChange, Check, Due, Figure, Finding, FindingKind, OwnStep, Reason, Sides, Slip,
    Symptom, WrongWrites, entry_name, label_of_entries,
};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;

pub fn finding_of(
    steps: &[MatchedStep],
    kind: FindingKind,
    mut slips: Vec<Slip>,
    reason: Option<Reason>,
) -> Finding {
    slips.sort_by_key(|slip| slip.step);
    let step = &steps[slips[0].step - 1];
    let shows_in = |heading: &Heading| slips.iter().any(|slip| slip.heading == *heading);
    let only: Vec<Heading> = Heading::ALL.into_iter().filter(shows_in).collect();
    let is_in_all_judged = steps.iter().all(|it| !it.is_judged || only.contains(&it.heading));
    Finding {
        step: Some(step.number),
        heading: Some(step.heading),
        only: if only.len() < Heading::ALL.len() { only } else { Vec::new() },
        figure: Some(figure_of(step)),
        checks: checks_of(steps, kind, &slips),
        ..Finding::new(kind, Cause::Writes(WrongWrites { slips, reason, is_in_all_judged }))
    }
}

/// A wrong pattern is mended once it is right on the cells that shares are seen to reach, and puts nothing that
/// belongs on the others elsewhere. What those still lack is then the fault of a bounds test, and a finding of
/// its own.
fn checks_of(steps: &[MatchedStep], kind: FindingKind, slips: &[Slip]) -> Vec<Check> {
    let (size, open) = (steps[0].size, sides_reached(steps));
    let is_reached = |slip: &Slip| {
        slip.due.is_none_or(|due| {
            !due.leaves && Sides::touched(due.at, size).iter().all(|it| open.has(it))
        })
    };
    let is_of_reached = kind == FindingKind::Pattern && slips.iter().any(is_reached);
    let (own, barred): (Vec<&Slip>, Vec<_>) =
        slips.iter().partition(|it| !is_of_reached || is_reached(it));
    let mut checks: Vec<Check> = own.iter().map(|it| it.check()).collect();
    checks.extend(own.iter().filter_map(|it| check_of_arriving(steps, it)));
    checks.extend(barred.into_iter().filter_map(Slip::not_elsewhere));
    checks.extend(slips.iter().filter_map(Slip::check_of_staying));
    checks.extend(slips.iter().flat_map(|it| checks_of_vanishing(steps, it)));
    checks
}

/// The sides on whose outermost cells some share lands.
fn sides_reached(steps: &[MatchedStep]) -> Sides {
    let landed = steps.iter().flat_map(|step| (0..ALPHA).filter_map(|entry| step.landed(entry)));
    let direct = landed.filter(|write| !write.has_wrapped());
    direct.flat_map(|write| Sides::touched(write.at, steps[0].size).iter()).collect()
}

/// A write that matches no entry is not mended by an amount that shows whose it is. So no entry of its step may
/// turn up on a wrong cell.
fn checks_of_vanishing(steps: &[MatchedStep], slip: &Slip) -> Vec<Check> {
    let (own, step) = (&steps[slip.step - 1], slip.step);
    let check = |&Due { entry, leaves, .. }: &Due| match leaves {
        true => Check::Place { step, entry },
        false => Check::NotElsewhere { step, entry },
    };
    let passed = if slip.symptom == Symptom::Extra { own.passed() } else { Vec::new() };
    own.dues.iter().map(check).filter(|it| passed.contains(it)).collect()
}

/// A cell that lacks its sand is not mended by just any amount. If that is another finding, a write that moves to
/// its cell may keep a wrong amount, and so may α, which goes wrong with any share.
fn check_of_arriving(steps: &[MatchedStep], slip: &Slip) -> Option<Check> {
    let entry = slip.entry()?;
    let is_due = match slip.symptom {
        Symptom::Missing if entry != ALPHA => true,
        Symptom::Missing | Symptom::Misplaced => {
            !steps.iter().any(|it| it.has_slip(Symptom::WrongAmount, entry))
        }
        _ => false,
    };
    is_due.then_some(Check::NearAmount { step: slip.step, entry })
}

/// Each cell is labelled with the entries whose amounts were written to it.
fn figure_of(step: &MatchedStep) -> Figure {
    let mut changes: Vec<CellChange> = Vec::new();
    for write in step.writes.iter().filter(|write| write.at != step.y && step.is_on_grid(write.at))
    {
        match changes.iter_mut().find(|change| change.at == write.at) {
            Some(change) => change.after = write.after,
            None => {
                changes.push(CellChange { at: write.at, before: write.before, after: write.after })
            }
        }
    }
    changes.retain(|change| change.gain() != 0.0);
    let own = OwnStep {
        changes,
        ..OwnStep::bare(step.number, step.size, step.y, step.heading, step.lifted)
    };
    Figure::of_gains(&own, |at, gain| {
        let there =
            step.dues.iter().filter(|due| step.landed(due.entry).is_some_and(|it| it.at == at));
        let names: Vec<String> = there.clone().map(|due| entry_name(due.entry)).collect();
        let is_all = there.map(|due| due.amount).sum::<f64>() == gain;
        if is_all { label_of_entries(&names) } else { String::new() }
    })
}
