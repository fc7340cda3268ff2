//! Picks the cell that shows a finding best, and draws its step.

use crate::debugger::model::{CellGain, Example, Figure, Finding, OwnStep, Rule, StepComparer};
use crate::sim::Point;
use crate::sim::rule::TABLE;

/// Completes a finding with the step that first shows it. The example is one of the cells for which
/// `is_concerned` holds.
pub fn shown_by(
    step: &OwnStep,
    own: &Rule,
    is_concerned: impl Fn(Point) -> bool,
    finding: Finding,
) -> Finding {
    Finding {
        step: Some(step.number),
        heading: Some(step.heading),
        example: example(step, is_concerned),
        figure: Some(Figure::of_pattern(step, own)),
        ..finding
    }
}

/// A cell that differs from the right rule. A share says more than α, which follows from the shares.
pub fn example(step: &OwnStep, is_concerned: impl Fn(Point) -> bool) -> Option<Example> {
    let mut comparer = StepComparer::default();
    let misses = comparer
        .misses(step, &Rule::right(step.heading))
        .filter(|miss| is_concerned(miss.at))
        .collect::<Vec<_>>();
    let rank = |miss: &&CellGain| {
        (miss.entry.is_some_and(|entry| TABLE[entry].percent.is_none()), -miss.error() as i64)
    };
    let miss = misses.iter().min_by_key(rank)?;
    Some(Example {
        step: step.number,
        frame: step.frame,
        y: step.y,
        lifted: step.lifted,
        at: miss.at,
        got: miss.got,
        expected: miss.expected,
    })
}
