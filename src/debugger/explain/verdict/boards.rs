//! Works out what the boards alone show: the program's steps, and where they first go wrong.

use super::misread::refuse_other_start;
use super::wrong_board::FirstWrong;
use crate::debugger::evidence::steps::{BoardMatches, Timing, split_into_steps};
use crate::debugger::explain::causes::Scattering;
use crate::debugger::model::{
    Leftover, Observation, OwnRun, OwnStep, Refusal, agree, is_right_step,
};
use crate::sim::rule::ALPHA;
use crate::sim::{Heading, spiral};

pub struct Boards<'a> {
    pub observation: &'a Observation,
    pub matches: &'a BoardMatches,
    pub timing: Timing,
    pub own: OwnRun,
    pub scattering: Scattering,
    pub first_wrong: Option<FirstWrong>,
}

impl<'a> Boards<'a> {
    pub fn judge(
        observation: &'a Observation,
        matches: &'a BoardMatches,
        timing: Timing,
    ) -> Result<Self, Refusal> {
        // The first two legs are single steps, whatever the cadence.
        let is_single = |&frame: &usize| {
            timing.is_stepwise
                || timing.is_certain() && timing.step_of(frame).is_some_and(|step| step <= 2)
        };
        let frames = (0..observation.frames.len()).take_while(is_single).count();
        let own = split_into_steps(observation, frames, &matches.ranges, &timing);
        let scattering = Scattering::describe(&own);
        let mut boards = Self { observation, matches, timing, own, scattering, first_wrong: None };
        if matches.ranges.len() < observation.frames.len() {
            boards.first_wrong = boards.find_first_wrong();
        }
        if boards.first_wrong.is_some_and(|wrong| wrong.frame == 0) && frames > 0 {
            refuse_other_start(observation, &boards.own, &boards.scattering)?;
        }
        match boards.first_wrong.is_some()
            && boards.timing.is_stepwise
            && !boards.is_split_credible()
        {
            true => Self::judge(observation, matches, boards.timing.loosened()),
            false => Ok(boards),
        }
    }

    /// Whether the boards really were single steps. Boards that are several steps apart can be
    /// forced into single steps, but those then neither join up into a path nor follow any one
    /// rule.
    fn is_split_credible(&self) -> bool {
        let (steps, right) = (&self.scattering.steps, self.matches.ranges.len());
        let judged = || steps.iter().filter(|step| step.frame >= right);
        let adjoins = |pair: &&[OwnStep]| {
            Heading::ALL.iter().any(|heading| pair[0].y + heading.forward() == pair[1].y)
        };
        let joins = steps.windows(2).filter(|pair| pair[1].frame >= right);
        let is_a_path = joins.clone().count() >= 2
            && 5 * joins.clone().filter(adjoins).count() >= 4 * joins.count();
        let explained = judged().filter(|step| self.scattering.explains(step)).count();
        // Some habit fits almost any single step, so each must explain at least two.
        let is_one_rule =
            5 * explained >= 4 * judged().count() && explained >= 2 * self.scattering.habits;
        let is_at_the_end = right > 3
            && self.matches.ranges[1..].iter().all(|range| range.stride <= 1)
            && judged().count() <= 2;
        self.timing.is_certain() || is_a_path || is_one_rule || is_at_the_end
    }

    /// Finds the first wrong board. What a step leaves on y is not held against it.
    fn find_first_wrong(&self) -> Option<FirstWrong> {
        let (frame, total) = (self.matches.ranges.len(), spiral::total_steps(self.size()));
        let last_match = frame.checked_sub(1).map_or(0, |last| self.step_of(last));
        if self.timing.step_of(frame) == Some(0) {
            return Some(FirstWrong { frame, last_match, step: 0, shown: 0 });
        }
        if !self.timing.is_stepwise {
            // A leg that is too long goes wrong just after its due end.
            let overshoots = self.observation.frames[frame].last_emptied(self.size())
                > self.timing.step_of(frame);
            let step =
                self.timing.step_of(frame).filter(|_| self.timing.is_certain() && !overshoots);
            let latest = step.unwrap_or_else(|| self.latest_step_in(frame));
            let shown =
                step.or(self.observation.frames[frame].last_emptied(self.size())).unwrap_or(latest);
            return Some(FirstWrong { frame, last_match, step: latest, shown });
        }
        let OwnRun { steps, stray, leap, next_due, .. } = &self.own;
        let is_wrong = |index: &usize| {
            stray.is_some_and(|stray| stray.index == *index) || !is_right_step(&steps[*index])
        };
        let wrong_step = (0..steps.len()).find(is_wrong).map(|index| {
            let OwnStep { frame, number, .. } = steps[index];
            let previous = index.checked_sub(1).map_or(0, |index| steps[index].number).min(total);
            let (last_match, step) = match self.timing.step_of(frame) {
                _ if number > total => (total, total),
                Some(step) if self.timing.is_certain() => {
                    (step.min(number).saturating_sub(1), step.min(number))
                }
                // The tornado may have passed some empty cells after this step before the board was
                // printed.
                _ => (
                    previous.min(number.saturating_sub(1)),
                    steps
                        .get(index + 1)
                        .filter(|_| stray.is_none_or(|stray| stray.index > index))
                        .map_or(number, |next| next.number.saturating_sub(1).clamp(number, total)),
                ),
            };
            // A path can leave the spiral unseen while it crosses empty cells, so the last match
            // can be no later than that.
            let first_unseen =
                steps.iter().zip(1..).find(|(own, step)| own.number != *step).map(|(_, step)| step);
            let last_match = first_unseen
                .filter(|_| stray.is_some() && !self.timing.is_certain())
                .map_or(last_match, |step| last_match.min(step - 1));
            FirstWrong { frame, last_match, step, shown: number.min(step) }
        });
        let leap = leap.map(|leap| {
            let step =
                leap.until.filter(|&until| stray.is_none() && until > last_match).unwrap_or(total);
            FirstWrong { frame: leap.frame, last_match, step, shown: leap.until.unwrap_or(step) }
        });
        // The program may also go on printing boards while it no longer lifts any sand.
        let idle = next_due.and_then(|due| {
            let frame = (frame..self.observation.frames.len())
                .find(|&frame| self.timing.step_of(frame) == Some(due))?;
            Some(FirstWrong { frame, last_match: due - 1, step: due, shown: due })
        });
        [wrong_step, leap, idle].into_iter().flatten().min_by_key(|wrong| wrong.frame)
    }

    /// The latest step that a frame can show. It was printed before the cells that a later frame
    /// empties were lifted.
    pub fn latest_step_in(&self, frame: usize) -> usize {
        let (size, frames) = (self.size(), &self.observation.frames);
        let later = frames[frame + 1..].iter().find_map(|later| later.last_emptied(size));
        let is_onwards = |&later: &usize| {
            later > self.matches.reached() && Some(later) > frames[frame].last_emptied(size)
        };
        later.filter(is_onwards).unwrap_or(spiral::total_steps(size))
    }

    pub fn size(&self) -> usize {
        self.observation.input.size()
    }

    /// The last step that a frame includes, as far as is known.
    pub fn step_of(&self, frame: usize) -> usize {
        let own =
            || self.own.steps.iter().rev().find(|step| step.frame <= frame).map(|step| step.number);
        match self.matches.ranges.get(frame) {
            Some(range)
                if self.matches.is_at_end && range.last == spiral::total_steps(self.size()) =>
            {
                self.timing.step_of(frame).unwrap_or(range.last)
            }
            Some(range) => self
                .timing
                .step_of(frame)
                .filter(|_| self.timing.is_certain())
                .unwrap_or(range.first),
            None => own()
                .unwrap_or(0)
                .max(self.timing.step_of(frame).filter(|_| self.timing.is_full()).unwrap_or(0)),
        }
    }

    pub fn last_step(&self) -> usize {
        self.observation.frames.len().checked_sub(1).map_or(0, |last| self.step_of(last))
    }

    pub fn leftover(&self) -> Leftover {
        let Scattering { steps, rules, .. } = &self.scattering;
        if self.matches.ranges.len() == self.observation.frames.len() || !self.timing.is_stepwise {
            return self.matches.leftover;
        }
        let all = |left: &dyn Fn(&OwnStep) -> f64| {
            steps.iter().all(|step| agree(step.leftover, left(step)) || step.lifted.is_nan())
        };
        match () {
            _ if all(&|_| 0.0) => Leftover::Nothing,
            _ if all(&|step| step.lifted) && self.own.clears_late => Leftover::UntilNextStep,
            _ if all(&|step| step.lifted) => Leftover::Everything,
            _ if all(&|step| {
                step.lifted
                    - rules[step.heading as usize].amounts(step.lifted)[..ALPHA].iter().sum::<f64>()
            }) =>
            {
                Leftover::Alpha
            }
            _ => Leftover::Other,
        }
    }
}
