//! Finds the fewest habits that turn the right rule into what the program did.
//!
//! It adds whichever habit explains the most, until none helps. Then it keeps only those that the
//! steps bear out exactly, since a habit that merely comes nearer would be a guess.

use super::candidates::{Family, families};
use crate::debugger::model::{CellGain, FindingKind, Habit, OwnStep, Rule, StepComparer, agree};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;

/// This is enough for a table with all of its ten entries wrong.
const MAX_FAULTS: usize = 10;
/// A habit must lower the cost by this much, which is a little less than putting one rounded cell
/// right.
const MIN_GAIN: f64 = 0.3;
/// A long run is fitted to this many of its first steps and as many from its last two laps.
const SAMPLE: usize = 64;

/// One cause of wrong steps. It holds a habit for each heading in which it shows.
#[derive(Clone, Debug, PartialEq)]
pub struct FittedFault {
    pub habits: [Option<Habit>; 4],
    /// The kind of another habit that explains the same steps just as well.
    pub rival: Option<FindingKind>,
}

#[derive(Clone, Default)]
pub struct Fit {
    pub faults: Vec<FittedFault>,
}

impl FittedFault {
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

    /// Adds the fault that explains the most, and says whether there was one.
    fn grow(&mut self, steps: &[&OwnStep], comparer: &mut StepComparer) -> bool {
        let rules = self.rules();
        let headings = Heading::ALL
            .map(|heading| HeadingSteps::new(steps, heading, &rules[heading as usize], comparer));
        if headings.iter().all(|heading_steps| heading_steps.cost == 0.0) {
            return false;
        }
        let mut best: Option<(FittedFault, f64)> = None;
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

    /// Whether the steps confirm a fault. Most of the cells that it changes must come out right
    /// with it, and next to none may have been right without it. A cell counts as right if only
    /// another fault spoils its rounding.
    fn is_borne_out(&self, index: usize, steps: &[OwnStep]) -> bool {
        let (with, without) = (self.rules(), self.without(index).rules());
        let (comparer, other) = (&mut StepComparer::default(), &mut StepComparer::default());
        let (mut changed, mut mended, mut spoilt) = (0, 0, 0);
        // A wrong pattern must show in a share's own cell, since a wrong α does not tell which
        // share is at fault.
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

    /// How much a habit lowers the cost. As soon as it cannot help, this stops and returns a loss.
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
) -> (FittedFault, f64) {
    let best = headings.each_ref().map(|heading_steps| {
        let gains = family.iter().map(|&habit| (habit, heading_steps.gain(habit, comparer)));
        gains.reduce(|best, next| if next.1 > best.1 + 1e-9 { next } else { best })
    });
    let gains = best.map(|best| best.map_or(0.0, |(_, gain)| gain));
    // A program has one piece of code for the arithmetic and the bounds of all headings. Such a
    // habit therefore holds for all four, unless some heading's steps speak against it.
    let is_shared =
        family[0].kind() != FindingKind::Pattern && gains.iter().all(|&gain| gain > -1e-9);
    let habits =
        best.map(|best| best.filter(|&(_, gain)| gain > 1e-9 || is_shared).map(|(habit, _)| habit));
    (FittedFault { habits, rival: None }, gains.iter().filter(|&&gain| gain > 1e-9).sum())
}

pub fn sample_of_steps(steps: &[OwnStep]) -> Vec<&OwnStep> {
    let (first, rest) = steps.split_at(SAMPLE.min(steps.len()));
    let two_laps = steps.first().map_or(0, |step| 8 * step.size);
    let outer = &rest[rest.len().saturating_sub(two_laps)..];
    first.iter().chain(outer.iter().step_by(outer.len().div_ceil(SAMPLE).max(1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::model::{CellChange, Rounding};
    use crate::sim::Point;

    /// Three steps in each heading, in the middle of an empty 9×9. `gain_of` gives each of the nine
    /// shares from the heading, the right percentage and the lifted sand, and α gets the rest.
    fn steps(gain_of: impl Fn(Heading, f64, f64) -> f64) -> Vec<OwnStep> {
        let y = Point::new(4, 4);
        let step = |heading: Heading, lifted: f64| {
            let right = Rule::right(heading);
            let mut gains = right.percents.map(|it| gain_of(heading, it.into(), lifted)).to_vec();
            gains.push(lifted - gains.iter().sum::<f64>());
            let change = |(offset, after)| CellChange { at: y + offset, before: 0.0, after };
            let changes = right.offsets.into_iter().zip(gains).map(change).collect();
            OwnStep {
                number: 1,
                frame: 0,
                size: 9,
                y,
                heading,
                lifted,
                leftover: 0.0,
                changes,
                around: [0.0; 25],
            }
        };
        Heading::ALL
            .into_iter()
            .flat_map(|heading| [137.0, 459.0, 983.0].map(|it| step(heading, it)))
            .collect()
    }

    fn habits(steps: &[OwnStep]) -> Vec<[Option<Habit>; 4]> {
        Fit::find(steps).faults.iter().map(|fault| fault.habits).collect()
    }

    #[test]
    fn right_steps_need_no_habit() {
        assert!(habits(&steps(|_, percent, sand| (sand * percent / 100.0).floor())).is_empty());
    }

    #[test]
    fn a_habit_of_arithmetic_holds_for_every_heading() {
        let rounded_up = steps(|_, percent, sand| (sand * percent / 100.0).ceil());
        assert_eq!(habits(&rounded_up), [[Some(Habit::Rounds(Rounding::Up)); 4]]);
    }

    #[test]
    fn a_slip_in_one_table_is_kept_to_its_heading() {
        let swapped = steps(|heading, percent, sand| {
            let is_swapped = heading == Heading::Down && [2.0, 7.0].contains(&percent);
            (sand * if is_swapped { 9.0 - percent } else { percent } / 100.0).floor()
        });
        assert_eq!(habits(&swapped), [[None, Some(Habit::Swaps(2, 7)), None, None]]);
    }

    #[test]
    fn amounts_that_follow_no_rule_get_no_habit() {
        assert!(habits(&steps(|_, percent, sand| (sand * percent) % 41.0)).is_empty());
    }
}
