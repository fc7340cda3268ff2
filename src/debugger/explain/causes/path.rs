//! Findings about which cells the program lifts, and where it stops.

use crate::debugger::model::{
    Cause, Example, Figure, Finding, FindingKind, OwnLeg, OwnRun, OwnStep,
};
use crate::sim::spiral::{self, Leg};

/// This many legs are enough to show how they grow.
const LEGS_LISTED: usize = 6;

pub fn stray_finding(run: &OwnRun) -> Option<Finding> {
    let stray = run.stray?;
    let step = &run.steps[stray.index];
    let due = stray.due.map(|due| spiral::position(step.size, due));
    let cause = Cause::Strays { lifted: step.y, due, legs: first_legs(&run.steps) };
    let example = Example {
        step: step.number,
        frame: step.frame,
        y: step.y,
        lifted: step.lifted,
        at: step.y,
        got: step.leftover - step.lifted,
        expected: 0.0,
    };
    Some(Finding {
        step: Some(step.number),
        heading: stray.due.map(|due| Leg::of(step.size, due).heading),
        example: Some(example),
        figure: Some(Figure::of_path(&run.steps, step.size, step.y, step.number)),
        ..Finding::new(FindingKind::Path, cause)
    })
}

/// The program's first legs. They are left out unless the path can be followed cell by cell from
/// the centre, and one of them is wrong.
pub fn first_legs(steps: &[OwnStep]) -> Vec<OwnLeg> {
    let mut at = spiral::position(steps[0].size, 0);
    let adjoins =
        |step: &&OwnStep| std::mem::replace(&mut at, step.y) + step.heading.forward() == step.y;
    let walked: Vec<&OwnStep> = steps.iter().take_while(adjoins).collect();
    let legs = walked
        .chunk_by(|a, b| a.heading == b.heading)
        .map(|leg| OwnLeg { heading: leg[0].heading, length: leg.len() });
    let mut legs: Vec<OwnLeg> = legs.collect();
    // The last one may be cut short by an empty cell.
    legs.truncate(legs.len().saturating_sub(1).min(LEGS_LISTED));
    let is_right = |(own, leg): (&OwnLeg, Leg)| {
        own.heading == leg.heading && own.length == leg.end - leg.start
    };
    if legs.iter().zip(spiral::legs(steps[0].size)).all(is_right) { Vec::new() } else { legs }
}

/// The program ended after step `last`, with sand still to lift at step `due`.
pub fn stop_finding(steps: &[OwnStep], size: usize, last: usize, due: usize) -> Finding {
    let total = spiral::total_steps(size);
    let at = spiral::position(size, last);
    let cause = Cause::Stops {
        at,
        steps_missing: total - last,
        is_last_leg: Leg::of(size, total).start == last,
    };
    Finding {
        step: Some(due),
        heading: Some(Leg::of(size, due).heading),
        figure: (!steps.is_empty()).then(|| Figure::of_path(steps, size, at, due)),
        ..Finding::new(FindingKind::Path, cause)
    }
}
