//! Checks which cell each step lifts, and where the run ends.

use super::Assessment;
use super::facing::is_early;
use super::matched::MatchedStep;
use super::matching::match_alone;
use crate::debugger::evidence::trace::{Lift, TracedRun};
use crate::debugger::explain::causes::{first_legs, stop_finding};
use crate::debugger::model::{
    Cause, Check, Entries, Figure, Finding, FindingKind, OwnStep, Snapshot,
};
use crate::sim::rule::ALPHA;
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};
use std::collections::BTreeSet;

/// These steps make one lap.
const LAP: usize = 6;

pub fn steps_on_spiral(run: &TracedRun) -> usize {
    let size = run.input.size();
    let steps = run.lifts.iter().zip(1..=spiral::total_steps(size));
    steps.take_while(|&(lift, step)| lift.y == spiral::position(size, step)).count()
}

/// It takes away the steps that cannot be judged because of the path.
pub fn judge(run: &TracedRun, Assessment { steps, passed, findings, .. }: &mut Assessment) {
    passed.extend(moves_first(run, steps).then_some(Check::MovesFirst));
    findings.extend(finding(run, steps, passed));
    passed.extend(Check::arrivals(1..=steps.len()));
}

fn finding(
    run: &TracedRun,
    steps: &mut Vec<MatchedStep>,
    passed: &mut BTreeSet<Check>,
) -> Option<Finding> {
    let (size, reached) = (run.input.size(), steps.len());
    let last = spiral::total_steps(size);
    if reached < last && is_out_of_sight(run, reached) {
        return None;
    }
    if let Some((first, missed)) = steps_that_lift_before_moving(run, steps) {
        // The cells still come in their order, which shows the start and the reading to be right.
        passed.extend(Check::arrivals(1..=reached.min(LAP)));
        steps.truncate(first.saturating_sub(2));
        return Some(early_lift_finding(size, first, missed));
    }
    if let Some(lift) = run.lifts.get(reached) {
        // It may go the right way, and scatter on only some of the cells.
        let is_ahead = lift.y.index_in(size).is_some() && spiral::step_onto(size, lift.y) > reached;
        let walked = if is_ahead && run.sand.is_some() { run.steps_walked(reached) } else { 0 };
        passed.extend((walked == last && run.has_ended).then_some(Check::Ends));
        return Some(match walked > reached && walked >= spiral::step_onto(size, lift.y) {
            true => passing_finding(run, reached + 1),
            false => stray_finding(run, reached + 1, lift.y),
        });
    }
    if run.leaves_grid && reached > 0 {
        return Some(leaving_finding(run, reached + 1));
    }
    passed.extend((reached == last && run.has_ended).then_some(Check::Ends));
    let due = next_heap(run).filter(|_| run.has_ended)?;
    let mut checks = arrivals_from(reached + 1, size);
    // A last leg that overshoots the corner is no better than one that stops short of it.
    checks.extend(checks.contains(&Check::Arrives { step: last }).then_some(Check::Ends));
    Some(Finding { checks, ..stop_finding(&own_steps(run), size, reached, due) })
}

/// Whether the step after `reached` may lift a heap that is too large to be logged.
fn is_out_of_sight(run: &TracedRun, reached: usize) -> bool {
    let until = run.lifts.get(reached).map_or(run.timeline.end(), |lift| lift.begins);
    run.sand.as_ref().and_then(|sand| sand.overflows_at).is_some_and(|time| time < until)
}

/// The first and the last of some steps that lift the cell which they are about to leave. Their cells
/// still come in the order of the spiral, but the last one's is never lifted.
fn steps_that_lift_before_moving(run: &TracedRun, steps: &[MatchedStep]) -> Option<(usize, usize)> {
    let (size, missed) = (run.input.size(), steps.len() + 1);
    if missed > spiral::total_steps(size) || run.lifts.len() < missed && !run.has_ended {
        return None;
    }
    if starts_early(run, steps) && run.lifts.len() < missed {
        return Some((1, missed));
    }
    // If one leg does it, the corner before that leg is lifted twice.
    let leg = Leg::of(size, missed);
    let repeats = |step: usize| Some(run.lifts.get(step.checked_sub(1)?)?.repeats);
    let is_twice = repeats(leg.start)? > 2 * repeats(1)? && leg.end == missed;
    is_twice.then_some((leg.start + 1, missed))
}

/// If every step lifts before it moves, the centre is lifted, and no corner has its own leg's pattern.
fn starts_early(run: &TracedRun, steps: &[MatchedStep]) -> bool {
    let alphas = || corners(steps).filter_map(sends_alpha_on);
    run.starts_on_centre()
        && corners(steps).next().is_some()
        && corners(steps).all(|step| !step.slips.is_empty())
        && (steps.iter().all(|step| step.faces.is_none() || is_early(step))
            || alphas().next().is_some() && alphas().all(|is_sent_on| is_sent_on))
}

/// α shows the heading even where the table of shares is wrong.
fn sends_alpha_on(corner: &MatchedStep) -> Option<bool> {
    let next = Leg::of(corner.size, (corner.number + 1).min(spiral::total_steps(corner.size)));
    corner.landed(ALPHA).map(|write| write.at == corner.y + next.heading.forward())
}

/// The corners show it by putting α ahead in their own leg's heading, and not in the next one's. If α is always wrong, it is enough
/// that neither sign of lifting first is there.
fn moves_first(run: &TracedRun, steps: &[MatchedStep]) -> bool {
    let turns_early = |step: &MatchedStep| step.faces.is_some() && is_early(step);
    let sent_on = corners(steps).filter(|step| sends_alpha_on(step) == Some(true)).count();
    let has_right_alpha = |step: &&MatchedStep| {
        let (passed, step) = (step.passed(), step.number);
        passed.contains(&Check::Place { step, entry: ALPHA })
            && passed.contains(&Check::Amount { step, entry: ALPHA })
    };
    corners(steps).filter(has_right_alpha).count() > sent_on
        || !steps.is_empty() && !run.starts_on_centre() && !corners(steps).any(turns_early)
}

/// The last step of each leg.
fn corners(steps: &[MatchedStep]) -> impl Iterator<Item = &MatchedStep> {
    steps.iter().filter(|step| Leg::of(step.size, step.number).end == step.number)
}

fn early_lift_finding(size: usize, first: usize, missed: usize) -> Finding {
    let position = |step| spiral::position(size, step);
    let own = |step: usize| {
        let y = position(if step < first { step } else { step - 1 });
        OwnStep::bare(step, size, y, Leg::of(size, step).heading, 0.0)
    };
    let (lifted, steps) = (position(first - 1), (1..=missed).map(own).collect::<Vec<_>>());
    // The cells come in the right order already, so arriving at them would show no mend.
    let mut checks = arrivals_from(first, size);
    checks.push(Check::MovesFirst);
    Finding {
        step: Some(first),
        heading: Some(Leg::of(size, first).heading),
        figure: Some(Figure::of_path(&steps, size, lifted, first)),
        checks,
        ..Finding::new(
            FindingKind::Path,
            Cause::LiftsBeforeMoving { lifted, missed: position(missed) },
        )
    }
}

/// A wrong turn is mended once the spiral is right up to its last leg, which many programs walk with
/// code of its own.
fn arrivals_from(step: usize, size: usize) -> Vec<Check> {
    let last_leg = Leg::of(size, spiral::total_steps(size));
    let until = if step <= last_leg.start { last_leg.start } else { last_leg.end };
    Check::arrivals(step..=until)
}

/// The first step that the program did not make, and that would have moved sand.
fn next_heap(run: &TracedRun) -> Option<usize> {
    let (size, board) = (run.input.size(), &run.steps.last()?.cells);
    let has_sand = |&step: &usize| {
        run.sand.is_none()
            || spiral::position(size, step).index_in(size).is_some_and(|it| board[it] != 0.0)
    };
    (run.lifts.len() + 1..=spiral::total_steps(size)).find(has_sand)
}

fn passing_finding(run: &TracedRun, step: usize) -> Finding {
    let size = run.input.size();
    let (y, heading) = (spiral::position(size, step), Leg::of(size, step).heading);
    let before = step
        .checked_sub(2)
        .map_or_else(|| Snapshot::before_first_step(run.input), |it| run.steps[it].clone());
    let held = y.index_in(size).map_or(0.0, |index| before.cells[index]);
    let on_grid = || run.lifts.iter().filter(|lift| lift.y.index_in(size).is_some());
    let never_lifts = |&heading: &Heading| {
        on_grid()
            .all(|lift| Leg::of(size, spiral::step_onto(size, lift.y).max(1)).heading != heading)
    };
    Finding {
        step: Some(step),
        heading: Some(heading),
        only: Heading::ALL
            .into_iter()
            .filter(|it| never_lifts(&heading) && never_lifts(it))
            .collect(),
        // A later step may stray onto that cell, and another heading's code may be called for it.
        checks: [arrivals_from(step, size), vec![Check::NotTurned { step }]].concat(),
        ..Finding::new(FindingKind::Amount, Cause::PassesOver { y, held })
    }
}

fn stray_finding(run: &TracedRun, step: usize, lifted: Point) -> Finding {
    let (own, due) = (own_steps(run), cell_due(run, step));
    let cause = match (run.sand.is_some(), due) {
        (false, Some(due)) => Cause::WalksAstray { to: lifted, due, legs: first_legs(&own) },
        _ if step == 1 && is_transposed(run) => Cause::Transposed,
        _ => Cause::Strays { lifted, due, legs: first_legs(&own) },
    };
    wrong_move(run, step, lifted, cause)
}

fn leaving_finding(run: &TracedRun, step: usize) -> Finding {
    let cause = Cause::LeavesGrid { due: cell_due(run, step) };
    wrong_move(run, step, run.lifts[step - 2].y, cause)
}

fn cell_due(run: &TracedRun, step: usize) -> Option<Point> {
    let size = run.input.size();
    (step <= spiral::total_steps(size)).then(|| spiral::position(size, step))
}

/// The figure shows the path around `centre`.
fn wrong_move(run: &TracedRun, step: usize, centre: Point, cause: Cause) -> Finding {
    let (size, is_due) = (run.input.size(), cell_due(run, step).is_some());
    let checks = match is_due {
        // A wrong start or reading shows at once, and what goes wrong later is another fault.
        true if matches!(cause, Cause::Transposed) => {
            [Check::arrivals(1..=LAP), places_once_transposed(run)].concat()
        }
        true if start_of(run) != spiral::position(size, 0) => {
            Check::arrivals(1..=steps_shifted_alike(run))
        }
        true => arrivals_from(step, size),
        false => vec![Check::Ends],
    };
    Finding {
        step: Some(step),
        heading: is_due.then(|| Leg::of(size, step).heading),
        figure: Some(Figure::of_path(&own_steps(run), size, centre, step)),
        checks,
        ..Finding::new(FindingKind::Path, cause)
    }
}

/// Whether an array that has the column first is walked, in its first two steps, as one that has the row.
fn is_transposed(run: &TracedRun) -> bool {
    let own = run.lifts.iter().take(2).map(|lift| Point::new(lift.y.col, lift.y.row));
    run.indexing().is_some_and(|indexing| indexing.is_transposed)
        && own.eq([1, 2].map(|step| spiral::position(run.input.size(), step)))
}

/// The shares that the first step gives as if it were heading up must be exchanged along with y.
fn places_once_transposed(run: &TracedRun) -> Vec<Check> {
    let step = match_alone(&run.lifts[0], 1, run.input.size(), Heading::Up);
    let is_near = |&entry: &usize| step.given[entry].is_some_and(|it| step.is_near(entry, it));
    let own: Entries = step.entries_on_their_cells().filter(is_near).collect();
    let with_twins = own.iter().filter(|&entry| Entries::like(entry).iter().all(|it| own.has(it)));
    with_twins.map(|entry| Check::Place { step: 1, entry }).collect()
}

/// Each step has the heading of the move that led to it, which may not start on the cell that was lifted
/// last. After a jump, that of the spiral stands in.
fn own_steps(run: &TracedRun) -> Vec<OwnStep> {
    let size = run.input.size();
    let (mut at, moves) = (start_of(run), run.moves());
    let step = |(lift, number): (&Lift, usize)| {
        let last_lifted = std::mem::replace(&mut at, lift.y);
        let x = match moves[..moves.partition_point(|&(_, time)| time <= lift.begins)] {
            [.., (x, _), (y, _)] if y == lift.y => x,
            _ => last_lifted,
        };
        let walked = Heading::ALL.into_iter().find(|heading| x + heading.forward() == lift.y);
        OwnStep::bare(
            number,
            size,
            lift.y,
            walked.unwrap_or(Leg::of(size, number).heading),
            lift.amount,
        )
    };
    run.lifts.iter().zip(1..).map(step).collect()
}

/// The start is not seen. It is the centre, unless the first three headings are walked rightly from somewhere else.
fn start_of(run: &TracedRun) -> Point {
    let position = |step| spiral::position(run.input.size(), step);
    match steps_shifted_alike(run) {
        0..3 => position(0),
        _ => position(0) + (run.lifts[0].y - position(1)),
    }
}

/// How many steps of the first lap miss their cells by as much as the first does.
fn steps_shifted_alike(run: &TracedRun) -> usize {
    let shift = |index: usize| run.lifts[index].y - spiral::position(run.input.size(), index + 1);
    (0..LAP.min(run.lifts.len())).take_while(|&index| shift(index) == shift(0)).count()
}
