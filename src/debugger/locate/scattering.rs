//! Blames a wrong pattern, amount or edge. A wrong place is followed back through the write's
//! indices, a wrong amount through its value, and a write that never came through its conditions. A
//! line that also leads to right writes is less suspect than one that leads only to wrong ones.

use super::search::{Blame, LineSearch, WrongWrite};
use super::stand_in::StandIn;
use super::suspects::{MAX_SUSPECTS, lines_of, rank_lines};
use crate::debugger::evidence::trace::{Aspect, HopCosts, Lead, Lift, Write};
use crate::debugger::model::{
    Alpha, Border, Cause, Entries, Finding, FindingKind, Habit, Rule, agree, twin,
};
use crate::debugger::source::{DefinitionKind, TokenKind};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};
use std::collections::{HashMap, HashSet};

/// What it costs to start a slice from each part of a write. The part that the finding points at is
/// the cheapest.
#[derive(Clone, Copy)]
struct Focus {
    row: u32,
    column: u32,
    amount: u32,
    condition: u32,
    looping: u32,
}

const NEAR: u32 = 0;
const ASIDE: u32 = 5;
const FAR: u32 = 24;

/// A write, with the step that it belongs to.
#[derive(Clone, Copy)]
struct StepWrite<'s> {
    step: usize,
    heading: Heading,
    lift: &'s Lift,
    write: Write,
}

/// A line, as a source of values or as a condition.
#[derive(PartialEq, Eq, Hash)]
struct LineUse {
    line: usize,
    is_condition: bool,
}

type LineShares = HashMap<LineUse, f64>;

impl LineUse {
    fn of(lead: &Lead, line: usize) -> Self {
        Self { line, is_condition: lead.aspect == Aspect::Condition }
    }
}

impl Focus {
    const EVEN: Self =
        Self { row: NEAR, column: NEAR, amount: NEAR, condition: ASIDE, looping: 3 * ASIDE };
    const PLACE: Self =
        Self { row: NEAR, column: NEAR, amount: 2 * ASIDE, condition: 2 * ASIDE, ..Self::EVEN };
    const AMOUNT: Self = Self { row: FAR, column: FAR, ..Self::EVEN };
    const CONDITION: Self = Self {
        row: 2 * ASIDE,
        column: 2 * ASIDE,
        amount: 2 * ASIDE,
        condition: NEAR,
        looping: 2 * ASIDE,
    };

    fn of(finding: &Finding) -> Self {
        let Cause::Habits(habits) = &finding.cause else {
            return match finding.kind {
                FindingKind::Edge => Self { amount: ASIDE, ..Self::CONDITION },
                FindingKind::Amount => Self::AMOUNT,
                _ => Self::EVEN,
            };
        };
        match habits[0] {
            (_, Habit::AtBorder(Border::StaysInAlpha, _)) => {
                Self { condition: NEAR, ..Self::AMOUNT }
            }
            (_, Habit::AtBorder(Border::Clamps(_), _)) => Self { condition: NEAR, ..Self::PLACE },
            (_, Habit::AtBorder(..)) => Self::CONDITION,
            (_, habit) if habit.kind() == FindingKind::Amount => Self::AMOUNT,
            (_, Habit::Gives(..)) => Self { row: 2 * ASIDE, column: 2 * ASIDE, ..Self::EVEN },
            // Swapped offsets look the same as swapped percentages, so the indices are suspect too.
            (_, Habit::Swaps(..) | Habit::Trades(..)) => {
                Self { row: ASIDE, column: ASIDE, ..Self::EVEN }
            }
            // In a 5×5 table, a percentage's place is its offset, so every part is equally suspect.
            (_, Habit::Faces(..) | Habit::Repeats(_)) => Self::EVEN,
            (heading, habit) => {
                let (own, right) = (rule_of(finding, heading), Rule::right(heading));
                let cost = |axis: fn(Point) -> i32| {
                    let is_off =
                        |entry: usize| axis(own.offsets[entry]) != axis(right.offsets[entry]);
                    if own.is_transposed || habit.entries().iter().any(is_off) {
                        NEAR
                    } else {
                        ASIDE
                    }
                };
                Self {
                    row: cost(|it| it.row),
                    column: cost(|it| it.col),
                    amount: ASIDE,
                    ..Self::PLACE
                }
            }
        }
    }
}

/// The rule with the finding's habits alone.
fn rule_of(finding: &Finding, heading: Heading) -> Rule {
    let mut rule = Rule::right(heading);
    if let Cause::Habits(habits) = &finding.cause {
        let own = habits.iter().filter(|&&(of, _)| of == heading);
        own.for_each(|(_, habit)| habit.apply(&mut rule, heading));
    }
    rule
}

fn entries_of(finding: &Finding, heading: Heading) -> Entries {
    match &finding.cause {
        Cause::Habits(habits) => {
            let own = habits.iter().filter(|&&(of, _)| of == heading);
            own.flat_map(|(_, habit)| habit.entries().iter()).collect()
        }
        &Cause::Unexplained(entries) => entries,
        _ => Entries::ALL,
    }
}

impl StepWrite<'_> {
    fn due(&self, size: usize) -> f64 {
        let portions = Rule::right(self.heading).scatter(self.lift.amount, self.lift.y, size);
        portions
            .iter()
            .find(|portion| portion.to == self.write.at)
            .map_or(0.0, |portion| portion.amount)
    }

    /// Whether the write adds what is due. There is no answer if it shows nothing: if it is off the
    /// grid, if it lessens y, or if it rightly adds 0.
    fn is_right(&self, size: usize) -> Option<bool> {
        let (Write { at, gain, .. }, due) = (self.write, self.due(size));
        let is_mute = at.index_in(size).is_none()
            || at == self.lift.y && gain <= 0.0
            || gain == 0.0 && (due == 0.0 || self.is_among_sweep());
        (!is_mute).then(|| agree(gain, due))
    }

    /// Whether another write of this step adds to the same cell. A 5×5 table adds 0 to α's cell,
    /// and α then follows in a write of its own.
    fn is_among_sweep(&self) -> bool {
        self.lift.writes.iter().any(|other| other.at == self.write.at && other.gain != 0.0)
    }
}

impl<'s> LineSearch<'s, '_> {
    pub(super) fn scattering(&self, finding: &Finding) -> Blame {
        let (mut focus, wrong_writes) = (Focus::of(finding), self.wrong_writes(finding));
        let is_missing =
            wrong_writes.iter().all(|step_write| step_write.is_right(self.size) != Some(false));
        if is_missing && finding.kind != FindingKind::Edge {
            (focus.condition, focus.looping) = (NEAR, NEAR);
        }
        let trail_of = |step_write: &StepWrite| {
            let mut trail = self.leads(step_write, focus);
            if is_missing {
                self.move_to_lacking_step(&mut trail, &self.stand_in(step_write, finding));
            }
            trail
        };
        let trails: Vec<Vec<Lead>> = wrong_writes.iter().map(trail_of).collect();
        let (in_wrong, in_right) = (self.share_of(&trails), self.share_in_right_writes(focus));
        let (slips, code) = (wrong_percentages(finding), &self.timeline.traced.code);
        let is_assigned =
            matches!(&finding.cause, Cause::Habits(it) if matches!(it[0].1, Habit::Assigns(_)));
        let walking = self.statements_of_path();
        let is_turned =
            matches!(&finding.cause, Cause::Habits(it) if matches!(it[0].1, Habit::Faces(..)));
        let is_argument = |lead: &Lead| {
            lead.definition
                .is_some_and(|it| self.timeline.definition(it).kind == DefinitionKind::Receives)
        };
        let reads_table = |lead: &Lead| {
            let mut accesses = lead.span.clone().filter_map(|at| self.timeline.access_named_at(at));
            accesses.any(|it| {
                self.timeline.access(it).indices.len() > 1 && !self.sand.accesses.contains(&it)
            })
        };
        let prior = |lead: &Lead| match finding.kind {
            // If the pattern faces the wrong way, look at the heading that chooses the branch.
            _ if is_turned && lead.aspect == Aspect::Condition && is_argument(lead) => 8.0,
            _ if is_turned && reads_table(lead) => 3.0,
            _ if lead.aspect == Aspect::Condition && walking.contains(&lead.statement) => 0.3,
            _ if lead.aspect == Aspect::Condition
                && is_missing
                && finding.kind != FindingKind::Edge =>
            {
                2.0
            }
            _ if !lead.is_table => 1.0,
            // The first table is right, so the fault is in the code that turns it.
            FindingKind::Pattern if is_turned && lead.span.clone().any(|at| code.is_name(at)) => {
                4.0
            }
            FindingKind::Pattern if is_turned => 0.6,
            FindingKind::Pattern => 1.4,
            _ => 0.35,
        };
        let weight = |lead: &Lead, line: usize| {
            let on_line = lead.span.clone().filter(|&at| code.line(at) == line);
            let mut numbers = on_line.filter(|&at| code.is(at, TokenKind::Number));
            let has_slip =
                numbers.any(|at| code.text(at).parse().is_ok_and(|it| slips.contains(&it)));
            let is_the_write = lead.cost == NEAR && lead.aspect == Aspect::Amount;
            let share =
                |shares: &LineShares| shares.get(&LineUse::of(lead, line)).copied().unwrap_or(0.0);
            (0.5 + share(&in_wrong) / 2.0)
                * (1.0 - 0.7 * share(&in_right))
                * if has_slip || is_assigned && is_the_write { 3.0 } else { prior(lead) }
        };
        let mut suspects = rank_lines(self.timeline, &trails.concat(), weight);
        let first =
            wrong_writes.iter().zip(&trails).next().filter(|_| finding.kind == FindingKind::Amount);
        if let Some(reset) = first
            .and_then(|(write, trail)| self.stale_reset(write.step - 1, write.write.time, trail))
        {
            suspects.retain(|suspect| suspect.line != reset.line);
            suspects.insert(0, reset);
            suspects.truncate(MAX_SUSPECTS);
        }

        let comes_from_first = |(step_write, trail): &(&StepWrite, &Vec<Lead>)| {
            let first = suspects.first().map(|first| first.line);
            step_write.is_right(self.size) == Some(false)
                && trail
                    .iter()
                    .flat_map(|lead| lines_of(self.timeline, lead))
                    .any(|it| Some(it) == first)
        };
        let write =
            wrong_writes.iter().zip(&trails).find(comes_from_first).map(|(step_write, _)| {
                WrongWrite {
                    line: self.timeline.definition(step_write.write.definition).line,
                    step: step_write.step,
                    at: step_write.write.at,
                    gain: step_write.write.gain,
                }
            });
        Blame { suspects, write }
    }

    /// Every write, with its step and that step's heading. The heading is that of the move just
    /// made, or the spiral's if the tornado jumped.
    fn step_writes(&self) -> impl Iterator<Item = StepWrite<'s>> + Clone {
        let (size, lifts) = (self.size, self.lifts);
        lifts.iter().enumerate().flat_map(move |(index, lift)| {
            let x = index.checked_sub(1).map_or(spiral::position(size, 0), |last| lifts[last].y);
            let walked = Heading::ALL.into_iter().find(|heading| x + heading.forward() == lift.y);
            let heading = walked.unwrap_or(Leg::of(size, index + 1).heading);
            lift.writes.iter().map(move |&write| StepWrite {
                step: index + 1,
                heading,
                lift,
                write,
            })
        })
    }

    /// The writes of one step that show the finding. If the write in question is missing, the one
    /// that does its job in another step stands in for it.
    fn wrong_writes(&self, finding: &Finding) -> Vec<StepWrite<'s>> {
        let step = finding.example.map_or(1, |example| example.frame + 1);
        let heading = self
            .step_writes()
            .find(|step_write| step_write.step == step)
            .map(|step_write| step_write.heading);
        let heading = heading.or(finding.heading).unwrap_or(Heading::Left);
        let (own, right) = (rule_of(finding, heading), Rule::right(heading));
        let mut entries = entries_of(finding, heading);
        let missed = finding.example.and_then(|example| {
            right.offsets.iter().position(|&offset| example.y + offset == example.at)
        });
        if let Some(entry) = missed.filter(|_| finding.kind == FindingKind::Edge) {
            entries = Entries::one(entry);
        }

        // At an edge, the 0 that a 5×5 table adds to α's cell is not the write that is missing.
        let is_wrong = |step_write: &StepWrite| {
            step_write.is_right(self.size) == Some(false)
                && (finding.kind != FindingKind::Edge || step_write.write.gain != 0.0)
        };
        let lands = |step_write: &StepWrite, rule: &Rule, entry: usize| {
            step_write.heading == heading
                && step_write.lift.y + rule.offsets[entry] == step_write.write.at
        };
        let gives = |step_write: &StepWrite| step_write.write.gain != 0.0;
        let tests: [&dyn Fn(&StepWrite) -> bool; 5] = [
            &|step_write| {
                is_wrong(step_write) && entries.iter().any(|entry| lands(step_write, &own, entry))
            },
            &|step_write| {
                is_wrong(step_write)
                    && step_write.step == step
                    && !lands(step_write, &right, crate::sim::rule::ALPHA)
            },
            &|step_write| {
                gives(step_write) && entries.iter().any(|entry| lands(step_write, &right, entry))
            },
            &|step_write| {
                gives(step_write)
                    && entries.iter().any(|entry| lands(step_write, &right, twin(entry)))
            },
            &|step_write| gives(step_write) && step_write.write.at != step_write.lift.y,
        ];
        let from_step = || {
            let (earlier, later) = (self.step_writes(), self.step_writes());
            later
                .filter(|step_write| step_write.step >= step)
                .chain(earlier.filter(|step_write| step_write.step < step))
        };
        let of_first_step = |test: &&dyn Fn(&StepWrite) -> bool| {
            let first = from_step().find(|step_write| test(step_write))?;
            Some(
                self.step_writes()
                    .filter(|step_write| step_write.step == first.step && test(step_write))
                    .collect(),
            )
        };
        tests.iter().find_map(of_first_step).unwrap_or_default()
    }

    fn stand_in(&self, step_write: &StepWrite, finding: &Finding) -> StandIn {
        let is_alike = finding.example.is_some_and(|example| {
            finding.heading == Some(step_write.heading)
                && example.at - example.y == step_write.write.at - step_write.lift.y
        });
        StandIn {
            lift: step_write.step - 1,
            lacking: finding.example.map_or(0, |example| example.frame),
            statement: self.timeline.access(step_write.write.access).statement,
            is_alike,
        }
    }

    fn leads(&self, step_write: &StepWrite, focus: Focus) -> Vec<Lead> {
        let (Write { time, definition, access, .. }, condition) =
            (step_write.write, focus.condition);
        let costs =
            HopCosts { condition: Some(condition), looping: Some(focus.looping), takes_all: false };
        let (mut slice, access) = (self.slice(costs), self.timeline.access(access));
        slice.trusted = self.position_definitions(step_write.lift);
        let mut axes = [(Aspect::Row, focus.row), (Aspect::Column, focus.column)];
        axes.rotate_left(self.sand.indexing.is_transposed.into());
        for (index, (aspect, cost)) in access.indices.iter().zip(axes) {
            slice.add(&index.span, access.statement, time, aspect, cost);
            slice.came_to(self.timeline.last_value(index.probe, time));
        }
        slice.add_value(definition, time, Aspect::Amount, focus.amount);
        slice.came_to(Some(step_write.write.gain));
        slice.add_conditions(access.statement, time, 0);
        slice.follow().leads
    }

    /// What the first write of some entries comes from.
    pub(super) fn leads_of_entries(&self, entries: Entries) -> Vec<Lead> {
        let is_of_entry = |step_write: &StepWrite| {
            let offsets = Rule::right(step_write.heading).offsets;
            step_write.write.gain > 0.0
                && entries.iter().any(|it| step_write.lift.y + offsets[it] == step_write.write.at)
        };
        self.step_writes()
            .find(is_of_entry)
            .map_or(Vec::new(), |step_write| self.leads(&step_write, Focus::AMOUNT))
    }

    /// For each line, the share of the trails that pass it.
    fn share_of(&self, trails: &[Vec<Lead>]) -> LineShares {
        let mut shares = HashMap::new();
        for trail in trails {
            let near = trail.iter().filter(|lead| lead.cost < FAR);
            let uses = near.flat_map(|lead| {
                lines_of(self.timeline, lead).into_iter().map(|line| LineUse::of(lead, line))
            });
            for used in uses.collect::<HashSet<_>>() {
                *shares.entry(used).or_default() += 1.0 / trails.len() as f64;
            }
        }
        shares
    }

    fn share_in_right_writes(&self, focus: Focus) -> LineShares {
        /// These steps make two laps, and so have each heading twice.
        const STEPS: usize = 20;
        let early = self.step_writes().take_while(|step_write| step_write.step <= STEPS);
        let right = early.filter(|step_write| step_write.is_right(self.size) == Some(true));
        self.share_of(&right.map(|step_write| self.leads(&step_write, focus)).collect::<Vec<_>>())
    }
}

/// The percentages that the program uses in error, as they may be written.
fn wrong_percentages(finding: &Finding) -> Vec<f64> {
    let Cause::Habits(habits) = &finding.cause else { return Vec::new() };
    let percents = habits.iter().flat_map(|&(_, habit)| match habit {
        Habit::Gives(percent, _) | Habit::GivesAlpha(Alpha::Percent(percent)) => vec![percent],
        Habit::Swaps(a, b) => vec![a, b],
        _ => Vec::new(),
    });
    percents
        .filter(|&percent| percent > 0)
        .flat_map(|it| [f64::from(it), f64::from(it) / 100.0])
        .collect()
}
