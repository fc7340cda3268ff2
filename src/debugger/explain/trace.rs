//! The findings in a traced run. Its steps are judged just as printed boards are.

use super::verdict::diagnose_boards;
use crate::debugger::evidence::steps::Overrides;
use crate::debugger::evidence::trace::{Lift, TracedRun, first_guard, total_variable};
use crate::debugger::model::{
    Board, Cause, Fate, Finding, FindingKind, Frame, Observation, Origin, PrintedNumber, Rule,
    Snapshot,
};
use crate::sim::spiral;

pub fn findings_in_trace(run: &TracedRun) -> Vec<Finding> {
    let right = run.input.clone().into_answer() as f64;
    let answer = run.printed_answer;
    let is_answer_right = answer.is_some_and(|it| it.value == right && !it.is_float);
    if run.steps.is_empty() || is_answer_right && lifts_right_amounts(run) {
        return Vec::new();
    }
    let is_off_grid = |step: &Snapshot| step.y.index_in(run.input.size()).is_none();
    if let Some(index) = run.steps.iter().position(is_off_grid) {
        return findings_up_to_step_off_grid(run, index);
    }
    if let Some(index) = first_skipped_step(run) {
        let (step, Snapshot { y, lifted, .. }) = (Some(index + 1), &run.steps[index]);
        let skips = Finding::new(FindingKind::Amount, Cause::Skips { y: *y, lifted: *lifted });
        let before = findings_in_steps(run, &run.steps[..index], &[], false);
        return before.into_iter().chain([Finding { step, ..skips }]).collect();
    }

    let findings = findings_in_steps(run, &run.steps, &[], run.has_ended);
    let is_of_total = |finding: &Finding| finding.kind == FindingKind::Total;
    let prints_something_else = run.has_ended
        && answer.is_none_or(|it| it.value != right)
        && findings.iter().all(is_of_total)
        && total_variable(&run.timeline, right).is_some();
    if prints_something_else {
        return vec![Finding::new(FindingKind::Output, Cause::PrintsOther(right))];
    }
    if !findings.iter().any(is_of_total) {
        return findings;
    }
    // The total after each step can tell in which step the counting first goes wrong.
    let dated = findings_in_steps(run, &run.steps, &run.running_totals(), run.has_ended);
    if dated.iter().any(is_of_total) { dated } else { findings }
}

/// Only the amounts that are lifted decide the answer, so a program may do as it likes with the
/// cells behind the tornado.
fn lifts_right_amounts(run: &TracedRun) -> bool {
    let lifts = |steps: &[Snapshot]| steps.iter().map(|it| (it.y, it.lifted)).collect::<Vec<_>>();
    lifts(&Snapshot::of_right_run(run.input)).starts_with(&lifts(&run.steps))
}

/// The first step that should land sand and writes only to y, because a condition after its read
/// goes the other way than in the steps that scatter.
fn first_skipped_step(run: &TracedRun) -> Option<usize> {
    let (size, lifts) = (run.input.size(), &run.lifts);
    let outcome = |index| {
        first_guard(&run.timeline, lifts, index).map(|time| run.timeline.events[time].value)
    };
    let scatters =
        |index: usize| lifts[index].writes.iter().any(|write| write.at != lifts[index].y);
    let usual = outcome((0..lifts.len()).find(|&index| scatters(index))?)?;
    let is_skipped = |&index: &usize| {
        let (Lift { y, amount, .. }, heading) =
            (&lifts[index], spiral::Leg::of(size, index + 1).heading);
        let due = Rule::right(heading).scatter(*amount, *y, size);
        due.iter().any(|portion| portion.fate == Fate::Lands && portion.amount > 0.0)
            && !scatters(index)
            && outcome(index).is_some_and(|own| own != usual)
    };
    let steps = 0..lifts.len().min(spiral::total_steps(size));
    steps.take_while(|&index| lifts[index].y == spiral::position(size, index + 1)).find(is_skipped)
}

/// Once a program has lifted a cell off the grid, neither its later steps nor its answer can be judged.
fn findings_up_to_step_off_grid(run: &TracedRun, index: usize) -> Vec<Finding> {
    let mut findings = findings_in_steps(run, &run.steps[..index], &run.running_totals(), false);
    if findings.iter().all(|finding| finding.kind != FindingKind::Path) {
        let (step, size) = (index + 1, run.input.size());
        let due = (step <= spiral::total_steps(size)).then(|| spiral::position(size, step));
        let cause = Cause::Strays { lifted: run.steps[index].y, due, legs: Vec::new() };
        findings.push(Finding { step: Some(step), ..Finding::new(FindingKind::Path, cause) });
    }
    findings
}

fn findings_in_steps(
    run: &TracedRun,
    steps: &[Snapshot],
    totals: &[f64],
    has_ended: bool,
) -> Vec<Finding> {
    if steps.is_empty() {
        return Vec::new();
    }
    let printed = |value, is_malformed| PrintedNumber { value, line: 0, is_malformed };
    let mut board = Board::new(run.input);
    let frame = |(index, snapshot): (usize, &Snapshot)| Frame {
        line: 0,
        changes: board.replace(snapshot.cells.iter().copied()),
        total: totals.get(index).map(|&total| printed(total, false)),
        tornado: Some(snapshot.y),
    };
    let observation = Observation {
        input: run.input.clone(),
        frames: steps.iter().enumerate().map(frame).collect(),
        answer: run.printed_answer.filter(|_| has_ended).map(|it| printed(it.value, it.is_float)),
        origin: Origin::Traced { has_ended },
    };
    let diagnosis = diagnose_boards(&mut observation.into(), Overrides::EACH_STEP);
    diagnosis.map_or(Vec::new(), |diagnosis| diagnosis.findings)
}
