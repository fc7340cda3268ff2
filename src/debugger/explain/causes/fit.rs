//! Finds the fewest habits that turn the right rule into what the program did.
//!
//! It adds whichever explains the most, until none helps. Then it keeps only those that the steps
//! bear out exactly: one that merely comes nearer would be a guess.

use super::candidates::{Family, families};
use crate::debugger::model::{CellGain, FindingKind, Habit, OwnStep, Rule, StepComparer, agree};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;

/// A table with every entry wrong needs ten.
const MAX_FAULTS: usize = 10;
/// Less than putting one rounded cell right.
const MIN_GAIN: f64 = 0.3;
/// A long run is fitted to this many of its first steps and as many from its last two laps.
const SAMPLE: usize = 64;

/// One cause: a habit, for each heading that has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub habits: [Option<Habit>; 4],
    /// The kind of another habit that explains the same steps just as well.
    pub rival: Option<FindingKind>,
}

#[derive(Clone, Default)]
pub struct Fit {
    pub faults: Vec<Fault>,
}

impl Fault {
    pub fn habit(&self) -> Habit {
        self.habits.iter().flatten().next().copied().unwrap_or(Habit::Transposes)
    }
}

impl Fit {
    pub fn find(steps: &[OwnStep]) -> Self {
        let (sample, comparer) = (sample_of_steps(steps), &mut StepComparer::default());
        let mut fit = Self::default();
        while fit.faults.len() < MAX_FAULTS && fit.grow(&sample, comparer) {}
        // An early choice was made with the other faults still in the way, so each is made again.
        for _ in 0..fit.faults.len() * usize::from(fit.faults.len() > 1) {
            let mut other = fit.without(0);
            other.grow(&sample, comparer);
            match other.score(&sample, comparer) < fit.score(&sample, comparer) {
                true => fit = other,
                false => fit.faults.rotate_left(1),
            }
        }
        while let Some(index) =
            (0..fit.faults.len()).rev().find(|&index| !fit.is_borne_out(index, steps))
        {
            fit.faults.remove(index);
        }
        fit
    }

    pub fn rules(&self) -> [Rule; 4] {
        // A whole pattern is turned before it is shifted, and before one entry of it is moved.
        let rank = |habit: &Habit| match habit {
            Habit::Faces(..) => 0,
            Habit::Moves { .. } | Habit::Gives(..) => 2,
            _ => 1,
        };
        Heading::ALL.map(|heading| {
            let mut habits: Vec<Habit> =
                self.faults.iter().filter_map(|fault| fault.habits[heading as usize]).collect();
            habits.sort_by_key(rank);
            let mut rule = Rule::right(heading);
            habits.into_iter().for_each(|habit| habit.apply(&mut rule, heading));
            rule
        })
    }

    pub fn without(&self, index: usize) -> Self {
        let mut rest = self.clone();
        rest.faults.remove(index);
        rest
    }

    /// What is left unexplained, plus a price for each fault that is claimed.
    pub fn score(&self, steps: &[&OwnStep], comparer: &mut StepComparer) -> f64 {
        let rules = self.rules();
        let cost: f64 =
            steps.iter().map(|step| comparer.cost(step, &rules[step.heading as usize])).sum();
        cost + MIN_GAIN * self.faults.len() as f64
    }

    fn grow(&mut self, steps: &[&OwnStep], comparer: &mut StepComparer) -> bool {
        let rules = self.rules();
        let headings = Heading::ALL
            .map(|heading| HeadingSteps::new(steps, heading, &rules[heading as usize], comparer));
        if headings.iter().all(|heading_steps| heading_steps.cost == 0.0) {
            return false;
        }
        let mut best: Option<(Fault, f64)> = None;
        for family in families(steps, &rules, comparer) {
            let (fault, gain) = try_family(&family, &headings, comparer);
            match &mut best {
                Some((held, most))
                    if (gain - *most).abs() < 1e-9
                        && fault.habit().kind() != held.habit().kind() =>
                {
                    held.rival.get_or_insert(fault.habit().kind());
                }
                Some((_, most)) if gain < *most + 1e-9 => {}
                _ => best = Some((fault, gain)),
            }
        }
        let best = best.filter(|&(_, gain)| gain > MIN_GAIN);
        best.map(|(fault, _)| self.faults.push(fault)).is_some()
    }

    /// Whether most of the cells that a fault changes come out right with it, and next to none
    /// were right without it. Another fault may still spoil their rounding.
    fn is_borne_out(&self, index: usize, steps: &[OwnStep]) -> bool {
        let (with, without) = (self.rules(), self.without(index).rules());
        let (comparer, other) = (&mut StepComparer::default(), &mut StepComparer::default());
        let (mut changed, mut mended, mut spoilt) = (0, 0, 0);
        // α alone does not show which share is wrong.
        let habit = self.faults[index].habit();
        let mut is_seen = habit.kind() != FindingKind::Pattern || habit.entries().has(ALPHA);
        for step in steps {
            let now = comparer.cells(step, &with[step.heading as usize]);
            let then = other.cells(step, &without[step.heading as usize]);
            let fresh = then.iter().filter(|cell| !now.iter().any(|other| other.at == cell.at));
            for at in now.iter().chain(fresh).map(|cell| cell.at) {
                let find = |cells: &[CellGain]| cells.iter().find(|cell| cell.at == at).copied();
                let expected = |cells| find(cells).map_or(0.0, |cell| cell.expected);
                let error = |cells| find(cells).map_or(0.0, |cell| cell.error());
                let slack = if find(now).is_some_and(|cell| cell.entry == Some(ALPHA)) {
                    ALPHA as f64
                } else {
                    1.0
                };
                if !agree(expected(now), expected(then)) {
                    changed += 1;
                    is_seen |= find(now).is_none_or(|cell| cell.entry != Some(ALPHA));
                    mended += usize::from(
                        find(now).is_none_or(|cell| cell.is_right())
                            || error(now) <= slack && error(then) > 3.0 * slack,
                    );
                    spoilt += usize::from(
                        find(then).is_none_or(|cell| cell.is_right()) && error(now) > error(then),
                    );
                }
            }
        }
        is_seen && mended > 0 && 3 * mended >= 2 * changed && 10 * spoilt <= changed
    }
}

/// One heading's steps, and what they cost under the rule so far.
struct HeadingSteps<'a> {
    steps: Vec<&'a OwnStep>,
    heading: Heading,
    rule: &'a Rule,
    cost: f64,
}

impl<'a> HeadingSteps<'a> {
    fn new(
        steps: &[&'a OwnStep],
        heading: Heading,
        rule: &'a Rule,
        comparer: &mut StepComparer,
    ) -> Self {
        let steps: Vec<_> = steps.iter().copied().filter(|step| step.heading == heading).collect();
        let cost = steps.iter().map(|step| comparer.cost(step, rule)).sum();
        Self { steps, heading, rule, cost }
    }

    /// Gives up, with a loss, as soon as the habit cannot help.
    fn gain(&self, habit: Habit, comparer: &mut StepComparer) -> f64 {
        let mut rule = self.rule.clone();
        habit.apply(&mut rule, self.heading);
        let mut gain = self.cost;
        for step in &self.steps {
            gain -= comparer.cost(step, &rule);
            if gain < -1e-9 {
                break;
            }
        }
        gain
    }
}

fn try_family(
    family: &Family,
    headings: &[HeadingSteps; 4],
    comparer: &mut StepComparer,
) -> (Fault, f64) {
    let best = headings.each_ref().map(|heading_steps| {
        let gains = family.iter().map(|&habit| (habit, heading_steps.gain(habit, comparer)));
        gains.reduce(|best, next| if next.1 > best.1 + 1e-9 { next } else { best })
    });
    let gains = best.map(|best| best.map_or(0.0, |(_, gain)| gain));
    // One piece of code does the arithmetic and the bounds for all headings, unless some differ.
    let is_shared =
        family[0].kind() != FindingKind::Pattern && gains.iter().all(|&gain| gain > -1e-9);
    let habits =
        best.map(|best| best.filter(|&(_, gain)| gain > 1e-9 || is_shared).map(|(habit, _)| habit));
    (Fault { habits, rival: None }, gains.iter().filter(|&&gain| gain > 1e-9).sum())
}

pub fn sample_of_steps(steps: &[OwnStep]) -> Vec<&OwnStep> {
    let (first, rest) = steps.split_at(SAMPLE.min(steps.len()));
    let two_laps = steps.first().map_or(0, |step| 8 * step.size);
    let outer = &rest[rest.len().saturating_sub(two_laps)..];
    first.iter().chain(outer.iter().step_by(outer.len().div_ceil(SAMPLE).max(1))).collect()
}
