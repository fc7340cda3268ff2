//! The finding for the cells that no habit explains. It says where and when, and not why.

use super::example::shown_by;
use crate::debugger::model::{
    Cause, CellGain, Finding, FindingKind, OwnStep, Rule, Sides, StepComparer, agree,
};
use crate::sim::rule::ALPHA;
use crate::sim::{Heading, Point};
use std::collections::HashMap;

struct Miss<'a> {
    step: &'a OwnStep,
    cell: CellGain,
    kind: FindingKind,
}

/// How often a place in the pattern was on the grid, and how often it was wrong.
#[derive(Clone, Copy, Default)]
struct MissCount {
    seen: usize,
    missed: usize,
}

pub fn unexplained_finding(steps: &[OwnStep], rules: &[Rule; 4]) -> Option<Finding> {
    let mut comparer = StepComparer::default();
    let mut misses = Vec::new();
    for step in steps {
        let cells: Vec<CellGain> = comparer.misses(step, &rules[step.heading as usize]).collect();
        // α takes the rest, so a wrong share makes it wrong too. It is then no fault of its own.
        let has_wrong_share =
            cells.iter().any(|cell| cell.entry.is_some_and(|entry| entry != ALPHA));
        let causes = cells.into_iter().filter(|cell| !has_wrong_share || cell.entry != Some(ALPHA));
        misses.extend(causes.map(|cell| Miss { step, cell, kind: FindingKind::Amount }));
    }
    let tallies = tally(steps, &misses);
    for miss in &mut misses {
        miss.kind = classify(miss, &tallies, &rules[miss.step.heading as usize]);
    }

    // One cause seldom shows as two kinds, so the finding gets the kind that has the most cells.
    let count = |kind| misses.iter().filter(|miss| miss.kind == kind).count();
    let kind = [FindingKind::Amount, FindingKind::Edge, FindingKind::Pattern]
        .into_iter()
        .max_by_key(|&kind| count(kind))?;
    let first = misses.first()?;
    let only: Vec<_> = Heading::ALL
        .into_iter()
        .filter(|&heading| misses.iter().any(|miss| miss.step.heading == heading))
        .collect();
    // A place that only one step shows may just as well be wrong in every step, as in a wrong table.
    let is_seen_once = tallies.values().all(|tally| tally.seen <= 1);
    let finding = Finding {
        rival: (is_seen_once && kind != FindingKind::Pattern).then_some(FindingKind::Pattern),
        only: if kind == FindingKind::Pattern && only.len() < 4 { only } else { Vec::new() },
        ..Finding::new(
            kind,
            Cause::Unexplained(misses.iter().filter_map(|miss| miss.cell.entry).collect()),
        )
    };
    let is_concerned =
        |at| misses.iter().any(|miss| miss.step.frame == first.step.frame && miss.cell.at == at);
    Some(shown_by(first.step, &rules[first.step.heading as usize], is_concerned, finding))
}

fn tally(steps: &[OwnStep], misses: &[Miss]) -> HashMap<(Heading, Point), MissCount> {
    let mut tallies = HashMap::<_, MissCount>::new();
    for Miss { step, cell, .. } in misses {
        tallies.entry((step.heading, cell.at - step.y)).or_default().missed += 1;
    }
    for (&(heading, offset), tally) in &mut tallies {
        tally.seen = steps
            .iter()
            .filter(|step| {
                step.heading == heading && step.lifted != 0.0 && step.is_on_grid(step.y + offset)
            })
            .count();
    }
    tallies
}

fn classify(
    Miss { step, cell, .. }: &Miss,
    tallies: &HashMap<(Heading, Point), MissCount>,
    rule: &Rule,
) -> FindingKind {
    let MissCount { seen, missed } = tallies[&(step.heading, cell.at - step.y)];
    // A place that is always wrong points at the pattern. That does not hold on a small grid, where
    // every step of a heading may be near the edge.
    let is_constant = missed == seen && seen > 1 && step.size > 5;
    let is_near_edge = step.y.reach().any(|at| !step.is_on_grid(at))
        || Sides::touched(cell.at, step.size) != Sides::NONE;
    // A wrong bounds test drops or adds a whole share, and never a part of one.
    let is_whole_share = cell.got == 0.0
        || rule
            .amounts(step.lifted)
            .iter()
            .any(|&amount| amount > 1.0 && agree(amount, cell.error()));
    match cell.entry {
        _ if cell.error().is_nan() => FindingKind::Amount,
        Some(entry) if entry != ALPHA && cell.error() <= 1.0 => FindingKind::Amount,
        _ if is_near_edge && is_whole_share && !is_constant => FindingKind::Edge,
        None => FindingKind::Pattern,
        Some(_) if is_constant && cell.got == 0.0 => FindingKind::Pattern,
        Some(_) => FindingKind::Amount,
    }
}
