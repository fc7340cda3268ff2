//! Works out when a program printed its boards, from the boards that are right and their number.

use super::guess::spans_several_steps;
use super::matches::{BoardMatches, StepRange};
use crate::debugger::model::Observation;
use crate::sim::spiral;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// When boards are printed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(cli, derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Cadence {
    /// After each step
    Step,
    /// After each leg
    Leg,
    /// Before each step
    BeforeStep,
    /// Before each leg
    BeforeLeg,
    /// Only at the end
    Final,
    /// At any steps, in order
    Irregular,
}

/// What the user says about the dump. Whatever is left out is worked out.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
pub struct Overrides {
    pub cadence: Option<Cadence>,
    pub initial: Option<bool>,
    pub padding: Option<usize>,
}

impl Overrides {
    /// For frames that come from a trace or a model, and so are known to follow each step.
    pub const EACH_STEP: Self =
        Self { cadence: Some(Cadence::Step), initial: Some(false), padding: None };
}

#[derive(Clone, Debug)]
pub struct Timing {
    pub cadence: Cadence,
    /// Whether the input is printed once before the run begins.
    pub initial: bool,
    /// Whether no more than one step that moves sand lies between two boards.
    pub is_stepwise: bool,
    /// The step of each board, if the cadence tells it.
    schedule: Vec<usize>,
    /// Whether a whole run prints exactly this many boards.
    is_full: bool,
    is_certain: bool,
}

impl Cadence {
    pub const ALL: [Self; 6] =
        [Self::Step, Self::Leg, Self::BeforeStep, Self::BeforeLeg, Self::Final, Self::Irregular];

    pub fn is_before(self) -> bool {
        matches!(self, Self::BeforeStep | Self::BeforeLeg)
    }

    /// The steps at which a whole run prints, up to `limit` of them and one more.
    fn steps(self, size: usize, limit: usize) -> Vec<usize> {
        let (total, legs) = (spiral::total_steps(size), spiral::legs(size));
        match self {
            Self::Step => (1..=total).take(limit + 1).collect(),
            Self::BeforeStep => (0..total).take(limit + 1).collect(),
            Self::Leg => legs.map(|leg| leg.end).collect(),
            Self::BeforeLeg => legs.map(|leg| leg.start).collect(),
            Self::Final => vec![total],
            Self::Irregular => Vec::new(),
        }
    }
}

impl Timing {
    /// Works out the timing. If a board is right, but only for another step than the timing gives
    /// it, `matches` is cut short there.
    pub fn find(
        observation: &Observation,
        matches: &mut BoardMatches,
        overrides: Overrides,
    ) -> Self {
        let inputs = observation
            .frames
            .iter()
            .take_while(|frame| {
                frame.changes.is_empty() && frame.total.is_none_or(|total| total.value == 0.0)
            })
            .count();
        let mut regular = Vec::new();
        for cadence in Cadence::ALL
            .into_iter()
            .filter(|&cadence| overrides.cadence.is_none_or(|chosen| chosen == cadence))
        {
            for initial in [false, true]
                .into_iter()
                .filter(|&initial| overrides.initial.is_none_or(|chosen| chosen == initial))
            {
                let needed = usize::from(initial && overrides.initial.is_none())
                    + usize::from(cadence.is_before() && overrides.cadence.is_none());
                if needed <= inputs
                    && (cadence != Cadence::Irregular || overrides.cadence.is_some())
                {
                    regular.push(Self::regular(observation, cadence, initial));
                }
            }
        }
        // A cadence that accounts for every board goes first.
        regular.sort_by_key(|timing| !timing.is_full);

        let is_stepwise = is_stepwise(observation, &matches.ranges);
        let is_overridden =
            overrides.cadence.is_some() || overrides.initial == Some(true) && inputs == 0;
        let mut fitting = regular.iter().filter(|timing| {
            timing.kept(&matches.ranges) == matches.ranges.len()
                && (is_overridden || timing.suits(observation, matches, is_stepwise))
        });
        let (fitting, rival) = (fitting.next(), fitting.next());
        // Where the first cells are empty, a board before each step looks like one after each.
        let is_in_doubt = rival
            .is_some_and(|rival| rival.is_full && matches.ranges.len() < observation.frames.len());
        // If no timing fits the right boards, go by the number of boards. A wrong step may happen
        // to give a later step's board, but it does not change how many there are. A program that
        // prints nothing on empty cells has the full number only by chance, and it repeats no
        // board.
        let is_plain = matches.ranges.iter().skip(1).all(|range| range.stride <= 1);
        let repeats = observation.frames.iter().skip(1).any(|frame| frame.changes.is_empty());
        let is_right = matches.ranges.len() == observation.frames.len() && matches.is_at_end;
        let goes_by_count = !is_plain || repeats && !is_right;
        let counted = || {
            regular
                .iter()
                .rev()
                .filter(|timing| {
                    is_overridden || goes_by_count && timing.is_full && timing.is_stepwise
                })
                .max_by_key(|timing| timing.kept(&matches.ranges))
        };
        let Some(timing) = fitting.or_else(counted) else {
            let cadence = if is_stepwise { Cadence::Step } else { Cadence::Irregular };
            return Self {
                cadence,
                initial: inputs > 0,
                is_stepwise,
                schedule: Vec::new(),
                is_full: false,
                is_certain: false,
            };
        };
        let kept = timing.kept(&matches.ranges);
        if kept < matches.ranges.len() {
            matches.ranges.truncate(kept);
            matches.is_at_end = false;
        }
        Self { is_certain: is_overridden || timing.is_full && !is_in_doubt, ..timing.clone() }
    }

    fn regular(observation: &Observation, cadence: Cadence, initial: bool) -> Self {
        let boards = observation.frames.len();
        let mut schedule = Vec::from_iter(initial.then_some(0));
        schedule.extend(cadence.steps(observation.input.size(), boards));
        let is_full = schedule.len() == boards;
        // Once the run is over, a program may print its last board again.
        if cadence != Cadence::Irregular {
            schedule.push(spiral::total_steps(observation.input.size()));
        }
        let is_stepwise = matches!(cadence, Cadence::Step | Cadence::BeforeStep);
        Self { cadence, initial, is_stepwise, schedule, is_full, is_certain: false }
    }

    /// How many of the right boards come at the steps that this timing gives them.
    fn kept(&self, ranges: &[StepRange]) -> usize {
        let is_on_time = |&(frame, range): &(usize, &StepRange)| {
            self.step_of(frame).is_none_or(|step| range.holds(step))
        };
        ranges.iter().enumerate().take_while(is_on_time).count()
    }

    /// Whether this timing also suits the wrong boards, whose steps are not known.
    fn suits(&self, observation: &Observation, matches: &BoardMatches, is_stepwise: bool) -> bool {
        let (boards, right) = (observation.frames.len(), matches.ranges.len());
        if right == boards {
            return boards <= self.schedule.len();
        }
        let starts_late = right == 0
            && spans_several_steps(&observation.board_after(0), &observation.frames[0], 0);
        match self.cadence {
            Cadence::Step | Cadence::BeforeStep => !starts_late && (self.is_full || is_stepwise),
            Cadence::Leg | Cadence::BeforeLeg => {
                !starts_late && !is_stepwise && self.empties_on_time(observation)
            }
            Cadence::Final => self.is_full,
            Cadence::Irregular => true,
        }
    }

    /// Whether most boards empty the cells up to their steps, and none beyond. Where y is left
    /// uncleared, only the number of boards can tell.
    fn empties_on_time(&self, observation: &Observation) -> bool {
        let size = observation.input.size();
        let frames = observation.frames.iter().zip(&self.schedule);
        let lags: Vec<_> =
            frames.filter_map(|(frame, step)| Some(frame.last_emptied(size)?.cmp(step))).collect();
        let count = |ordering| lags.iter().filter(|&&lag| lag == ordering).count();
        match self.is_full {
            true => {
                3 * count(Ordering::Greater) <= lags.len() && self.starts_with_one_step(observation)
            }
            false => lags.len() > 2 && 4 * count(Ordering::Equal) >= 3 * lags.len(),
        }
    }

    /// The first leg is a single step, which changes nothing beyond its reach.
    fn starts_with_one_step(&self, observation: &Observation) -> bool {
        let y = spiral::position(observation.input.size(), 1);
        let first = observation.frames.iter().zip(&self.schedule).filter(|&(_, &step)| step == 1);
        first
            .flat_map(|(frame, _)| &frame.changes)
            .all(|change| y.reach().any(|at| at == change.at))
    }

    /// The same boards, when they turn out not to be single steps after all.
    pub fn loosened(&self) -> Self {
        Self {
            cadence: Cadence::Irregular,
            is_stepwise: false,
            schedule: Vec::new(),
            is_full: false,
            ..*self
        }
    }

    /// Whether the schedule is confirmed, by the number of boards or by the user.
    pub fn is_certain(&self) -> bool {
        self.is_certain
    }

    pub fn step_of(&self, frame: usize) -> Option<usize> {
        self.schedule.get(frame).copied()
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }
}

/// Whether the boards are single steps apart. For a right board that is known exactly, and for a
/// wrong one it is estimated.
fn is_stepwise(observation: &Observation, ranges: &[StepRange]) -> bool {
    /// A dropped or unread board makes a long stride too, so a few are allowed.
    const LONG_STRIDES_ALLOWED: f64 = 0.2;
    let mut board = observation.board_after(0);
    let mut is_long = Vec::new();
    for (index, frame) in observation.frames.iter().enumerate() {
        if !frame.changes.is_empty() {
            let reached = ranges.get(index.saturating_sub(1)).map_or(0, |range| range.first);
            is_long.push(ranges.get(index).map_or_else(
                || spans_several_steps(&board, frame, reached),
                |range| range.stride > 1,
            ));
        }
        board.apply(frame);
    }
    // The first board has no vote, because the start of a long output is often cut off.
    let votes = if is_long.len() > 1 { &is_long[1..] } else { &is_long };
    votes.iter().filter(|&&is_long| is_long).count() as f64
        <= LONG_STRIDES_ALLOWED * votes.len() as f64
}
