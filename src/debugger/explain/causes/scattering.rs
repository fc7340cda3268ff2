//! Findings about what each step does with its sand: the pattern, the amounts and the edges.

use super::example::{example, shown_by};
use super::fit::{Fit, FittedFault, sample_of_steps};
use super::unexplained::unexplained_finding;
use crate::debugger::model::{
    Alpha, Cause, CellGain, Entries, Finding, FindingKind, Habit, OwnRun, OwnStep, Rule,
    StepComparer,
};
use crate::sim::Heading;
use crate::sim::rule::TABLE;
use crate::sim::spiral::Leg;

/// With this many wrong entries, a table is reported as wrong as a whole.
const GARBLED: usize = 3;

pub struct Scattering {
    /// The steps, each with the heading whose pattern the program meant.
    pub steps: Vec<OwnStep>,
    /// What the program does, as far as habits explain it.
    pub rules: [Rule; 4],
    /// How many habits that takes.
    pub habits: usize,
    pub findings: Vec<Finding>,
}

impl Scattering {
    pub fn describe(run: &OwnRun) -> Self {
        let score = |steps: &[OwnStep], fit: &Fit| {
            fit.score(&sample_of_steps(steps), &mut StepComparer::default())
        };
        let (mut steps, mut findings) = (run.steps.clone(), Vec::new());
        let mut fit = Fit::find(&steps);
        let relabelled =
            if run.stray.is_some() { by_order_of_legs(&steps) } else { turned_early(&steps) };
        if score(&relabelled, &Fit::default()) < score(&steps, &Fit::default()) {
            let other = Fit::find(&relabelled);
            if score(&relabelled, &other) < score(&steps, &fit)
                && other.faults.len() < fit.faults.len().max(1) + 1
            {
                findings
                    .extend(run.stray.is_none().then(|| early_turn(&steps, &relabelled)).flatten());
                (steps, fit) = (relabelled, other);
            }
        }

        // If a habit leaves cells of its own kind unexplained, it was only a guess at their cause,
        // and is dropped.
        if let Some(rest) = unexplained_finding(&steps, &fit.rules()) {
            fit.faults.retain(|fault| !is_part_of(fault, &rest));
        }
        let rules = fit.rules();
        findings.extend(groups(&fit).iter().filter_map(|group| explained(&steps, &fit, group)));
        findings.extend(unexplained_finding(&steps, &rules));
        Self { steps, rules, habits: fit.faults.len(), findings }
    }

    /// The entries that are wrong for no known reason, and so may be wrong off the grid too.
    pub fn doubtful(&self) -> Entries {
        let unexplained = |finding: &Finding| match finding.cause {
            Cause::Unexplained(entries) if finding.kind != FindingKind::Edge => {
                Some(if entries == Entries::ONLY_ALPHA { entries } else { Entries::ALL })
            }
            _ => None,
        };
        self.findings.iter().find_map(unexplained).unwrap_or(Entries::NONE)
    }

    pub fn explains(&self, step: &OwnStep) -> bool {
        StepComparer::default().cost(step, &self.rules[step.heading as usize]) == 0.0
    }
}

fn is_part_of(fault: &FittedFault, rest: &Finding) -> bool {
    let (habit, Cause::Unexplained(entries)) = (fault.habit(), &rest.cause) else { return false };
    let overlaps = habit.entries().iter().any(|entry| entries.has(entry));
    let withholds = matches!(
        habit,
        Habit::GivesAlpha(Alpha::Percent(0))
            | Habit::Moves { ahead: 0, side: 0, .. }
            | Habit::Gives(0, _)
    );
    match (rest.kind, habit.kind()) {
        (FindingKind::Edge, kind) => kind == FindingKind::Edge || withholds && overlaps,
        (FindingKind::Amount, FindingKind::Amount) => {
            overlaps && !matches!(habit, Habit::Assigns(_))
        }
        (FindingKind::Pattern, FindingKind::Pattern) => {
            rest.only.iter().all(|&heading| fault.habits[heading as usize].is_some())
        }
        _ => false,
    }
}

/// Gives the legs the headings left, down, right and up, in that order. A program with a wrong
/// table of moves still takes its patterns in the usual order.
fn by_order_of_legs(steps: &[OwnStep]) -> Vec<OwnStep> {
    let legs = steps.chunk_by(|a, b| a.heading == b.heading).zip(Heading::ALL.into_iter().cycle());
    legs.flat_map(|(leg, heading)| leg.iter().map(move |step| OwnStep { heading, ..step.clone() }))
        .collect()
}

/// Gives each step the heading of the next one, as in a program that turns before it scatters.
fn turned_early(steps: &[OwnStep]) -> Vec<OwnStep> {
    let turned = |step: &OwnStep| OwnStep {
        heading: Leg::of(step.size, step.number + 1).heading,
        ..step.clone()
    };
    steps.iter().map(turned).collect()
}

fn early_turn(steps: &[OwnStep], turned: &[OwnStep]) -> Option<Finding> {
    let shows = |(step, turned): &(&OwnStep, &OwnStep)| {
        step.heading != turned.heading && example(step, |_| true).is_some()
    };
    let (step, turned) = steps.iter().zip(turned).find(shows)?;
    Some(shown_by(
        step,
        &Rule::right(turned.heading),
        |_| true,
        Finding::new(FindingKind::Pattern, Cause::TurnsEarly),
    ))
}

/// Groups the faults that are one cause: the same share wrong in one table or in all of them, or
/// one table that is wrong in many places.
fn groups(fit: &Fit) -> Vec<Vec<usize>> {
    let percent = |fault: &FittedFault| match fault.habit() {
        habit @ (Habit::Moves { .. } | Habit::Gives(..)) => {
            habit.entries().iter().next().map(|entry| TABLE[entry].percent)
        }
        _ => None,
    };
    let headings = |fault: &FittedFault| fault.habits.map(|habit| habit.is_some());
    let slips = || fit.faults.iter().filter(|fault| percent(fault).is_some());
    let are_one = |a: &FittedFault, b: &FittedFault| {
        let of_share = || slips().filter(|fault| percent(fault) == percent(a));
        let is_everywhere = (0..4).all(|heading| of_share().any(|fault| headings(fault)[heading]));
        let is_garbled = slips().filter(|fault| headings(fault) == headings(a)).count() >= GARBLED;
        let (same_share, same_table) = (percent(a) == percent(b), headings(a) == headings(b));
        percent(a).is_some()
            && percent(b).is_some()
            && (same_share && (same_table || is_everywhere) || same_table && is_garbled)
    };
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (index, fault) in fit.faults.iter().enumerate() {
        match groups
            .iter_mut()
            .find(|group| group.iter().any(|&other| are_one(&fit.faults[other], fault)))
        {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

/// The finding for one group of faults.
fn explained(steps: &[OwnStep], fit: &Fit, group: &[usize]) -> Option<Finding> {
    let rest = group.iter().rev().fold(fit.clone(), |fit, &index| fit.without(index));
    let (with, without) = (fit.rules(), rest.rules());
    let changed_by_it = |step: &OwnStep| {
        let (comparer, other) = (&mut StepComparer::default(), &mut StepComparer::default());
        let (now, then) = (
            comparer.cells(step, &with[step.heading as usize]),
            other.cells(step, &without[step.heading as usize]),
        );
        let gain = |cells: &[CellGain], at| {
            cells.iter().find(|cell| cell.at == at).map_or(0.0, |cell| cell.expected)
        };
        now.iter()
            .chain(then)
            .map(|cell| cell.at)
            .filter(|&at| gain(now, at) != gain(then, at))
            .collect::<Vec<_>>()
    };
    let shown = |step| {
        Some((step, changed_by_it(step)))
            .filter(|(step, cells)| example(step, |at| cells.contains(&at)).is_some())
    };
    let (step, cells) = steps.iter().find_map(shown)?;

    let faults = || group.iter().map(|&index| &fit.faults[index]);
    // The first step's heading goes first, since the sentence may describe only that one.
    let in_order = Heading::ALL.into_iter().cycle().skip(step.heading as usize).take(4);
    let habits: Vec<_> = in_order
        .flat_map(|heading| {
            faults().filter_map(move |fault| Some((heading, fault.habits[heading as usize]?)))
        })
        .collect();
    let only: Vec<_> = Heading::ALL
        .into_iter()
        .filter(|heading| habits.iter().any(|(other, _)| other == heading))
        .collect();
    let finding = Finding {
        only: if only.len() < 4 { only } else { Vec::new() },
        rival: faults().find_map(|fault| fault.rival),
        ..Finding::new(habits[0].1.kind(), Cause::Habits(habits))
    };
    Some(shown_by(step, &with[step.heading as usize], |at| cells.contains(&at), finding))
}
