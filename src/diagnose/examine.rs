//! From an observation to a verdict, with its findings and its doubts.

use super::compare::{FirstWrong, WrongBoard};
use super::coverage::Coverage;
use super::describe::{self, Ledger, Scattering};
use super::diagnosis::{Checked, Diagnosis, Understanding, Verdict, WrongTotal};
use super::doubt::{Doubt, Refusal};
use super::finding::{Cause, Finding, Kind};
use super::follow::Following;
use super::misread;
use super::observation::{Observation, agree};
use super::observe::Reading;
use super::program::Leftover;
use super::steps::{self, OwnRun, OwnStep};
use super::timing::{Cadence, Overrides, Timing};
use crate::sim::Heading;
use crate::sim::scatter::ALPHA;
use crate::sim::spiral::{self, Leg};

/// What the boards show, before the totals and the ending are looked at.
pub struct Boards<'a> {
    pub observation: &'a Observation,
    pub following: &'a Following,
    pub timing: Timing,
    pub own: OwnRun,
    pub scattering: Scattering,
    pub first_wrong: Option<FirstWrong>,
}

pub fn examine(reading: &mut Reading, overrides: Overrides) -> Result<Diagnosis, Refusal> {
    let observation = &reading.observation;
    if reading.following.moments.len() < observation.frames.len() {
        misread::check_boards(observation, &reading.following)?;
    }
    let timing = Timing::find(observation, &mut reading.following, overrides);
    let boards = Boards::judge(observation, &reading.following, timing)?;
    let leftover = boards.leftover();
    let right = Ledger::of_right_run(&observation.input, leftover);
    let right_answer = right.lost_by(usize::MAX);

    let ending = boards.ending(&right, right_answer);
    let mut findings = boards.scattering.findings.clone();
    findings.extend(describe::stray(&boards.own).into_iter().chain(ending.findings));
    let running = boards.first_wrong_total(&right);
    if let Some((_, WrongTotal { step: Some(step), .. })) = running {
        date_back(&mut findings, step, observation.input.size());
    }
    findings.sort_by_key(|finding| (finding.step.unwrap_or(usize::MAX), finding.kind));

    let wrong_answer = observation
        .answer
        .filter(|answer| answer.value != right_answer && boards.first_wrong.is_none());
    let wrong_answer = wrong_answer.map(|answer| WrongTotal {
        line: answer.line,
        step: None,
        expected: right_answer as i64,
        got: answer.value,
    });
    let total = running.map(|(_, total)| total).or(wrong_answer);
    // Each is the last right step and the latest that the first wrong one can be.
    let spans = [
        boards.first_wrong.map(|wrong| (wrong.last_match, wrong.step)),
        running.and_then(|(last_match, total)| Some((last_match, total.step?))),
        ending.stops_by.map(|step| (boards.last_step(), step)),
    ];
    let span = spans.into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.min(b.1)));

    let mut doubts =
        [reading.doubts.clone(), ending.doubts, boards.doubts(reading, leftover, right_answer)]
            .concat();
    let verdict = match () {
        _ if span.is_some() || total.is_some() || !findings.is_empty() => Verdict::Differs,
        _ if doubts.is_empty() => Verdict::Match,
        _ => Verdict::Incomplete,
    };
    doubts.dedup();
    let steps_shown = if verdict == Verdict::Incomplete && !reading.following.is_at_end {
        boards.last_step()
    } else {
        usize::MAX
    };
    Ok(Diagnosis {
        verdict,
        step: span.map(|(_, step)| step),
        last_match: span.map_or(boards.last_step(), |(last_match, _)| last_match),
        understood: Understanding {
            boards: observation.frames.len(),
            cadence: boards.timing.cadence,
            initial: boards.timing.initial,
            padding: reading.padding,
            leftover,
            transposed: reading.is_transposed,
            copies: reading.copies,
        },
        board: boards.first_wrong.and_then(|wrong| WrongBoard::new(observation, wrong, leftover)),
        total,
        checked: Checked {
            totals: observation.frames.iter().filter(|frame| frame.total.is_some()).count(),
            answer_line: observation.answer.map(|answer| answer.line),
            unread_lines: reading.unread.clone(),
            other_boards: reading.passed_over.clone(),
            coverage: Coverage::of(&observation.input, steps_shown),
        },
        findings,
        doubts,
        mistakes: Vec::new(),
        answer: observation.answer,
        right_answer,
    })
}

/// A fault whose sand first goes astray off the grid shows in the total before it does on a board.
fn date_back(findings: &mut [Finding], step: usize, size: usize) {
    let heading = Leg::of(size, step).heading;
    if findings.iter().any(|finding| finding.step.is_some_and(|first| first <= step)) {
        return;
    }
    let applies = |finding: &&mut Finding| matches!(&finding.cause, Cause::Habits(habits) if habits.iter().any(|&(of, _)| of == heading));
    if let Some(finding) =
        findings.iter_mut().filter(applies).min_by_key(|finding| finding.kind != Kind::Amount)
    {
        (finding.step, finding.heading) = (Some(step), Some(heading));
    }
}

impl<'a> Boards<'a> {
    fn judge(
        observation: &'a Observation,
        following: &'a Following,
        timing: Timing,
    ) -> Result<Self, Refusal> {
        // The first two legs are single steps, whatever the cadence.
        let is_single = |&frame: &usize| {
            timing.is_stepwise
                || timing.is_certain() && timing.step_of(frame).is_some_and(|step| step <= 2)
        };
        let frames = (0..observation.frames.len()).take_while(is_single).count();
        let own = steps::split(observation, frames, &following.moments, &timing);
        let scattering = Scattering::describe(&own);
        let mut boards =
            Self { observation, following, timing, own, scattering, first_wrong: None };
        if following.moments.len() < observation.frames.len() {
            boards.first_wrong = boards.find_first_wrong();
        }
        if boards.first_wrong.is_some_and(|wrong| wrong.frame == 0) && frames > 0 {
            misread::check_start(observation, &boards.own, &boards.scattering)?;
        }
        match boards.first_wrong.is_some()
            && boards.timing.is_stepwise
            && !boards.is_split_credible()
        {
            true => Self::judge(observation, following, boards.timing.loosened()),
            false => Ok(boards),
        }
    }

    /// Boards that are several steps apart can be forced into single steps, but those then neither
    /// join up into a path nor follow any one rule.
    fn is_split_credible(&self) -> bool {
        let (steps, right) = (&self.scattering.steps, self.following.moments.len());
        let judged = || steps.iter().filter(|step| step.frame >= right);
        let adjoins = |pair: &&[OwnStep]| {
            Heading::ALL.iter().any(|heading| pair[0].y + heading.forward() == pair[1].y)
        };
        let joins = steps.windows(2).filter(|pair| pair[1].frame >= right);
        let is_a_path = joins.clone().count() >= 2
            && 5 * joins.clone().filter(adjoins).count() >= 4 * joins.count();
        let explained = judged().filter(|step| self.scattering.explains(step)).count();
        // A habit that only one step bears out may have been made to measure.
        let is_one_rule =
            5 * explained >= 4 * judged().count() && explained >= 2 * self.scattering.habits;
        let is_at_the_end = right > 3
            && self.following.moments[1..].iter().all(|moment| moment.stride <= 1)
            && judged().count() <= 2;
        self.timing.is_certain() || is_a_path || is_one_rule || is_at_the_end
    }

    /// What a step leaves on y is not held against it.
    fn find_first_wrong(&self) -> Option<FirstWrong> {
        let (frame, total) = (self.following.moments.len(), spiral::total_steps(self.size()));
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
            stray.is_some_and(|stray| stray.index == *index) || !describe::is_right(&steps[*index])
        };
        let wrong_step = (0..steps.len()).find(is_wrong).map(|index| {
            let OwnStep { frame, number, .. } = steps[index];
            let previous = index.checked_sub(1).map_or(0, |index| steps[index].number).min(total);
            let (last_match, step) = match self.timing.step_of(frame) {
                _ if number > total => (total, total),
                Some(step) if self.timing.is_certain() => {
                    (step.min(number).saturating_sub(1), step.min(number))
                }
                // Empty cells after it may have been passed before the board was printed.
                _ => (
                    previous.min(number.saturating_sub(1)),
                    steps
                        .get(index + 1)
                        .filter(|_| stray.is_none_or(|stray| stray.index > index))
                        .map_or(number, |next| next.number.saturating_sub(1).clamp(number, total)),
                ),
            };
            // A path can leave the spiral unseen, over empty cells, and so be early or late after it.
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
        // The boards go on, and the sand is no longer lifted.
        let idle = next_due.and_then(|due| {
            let frame = (frame..self.observation.frames.len())
                .find(|&frame| self.timing.step_of(frame) == Some(due))?;
            Some(FirstWrong { frame, last_match: due - 1, step: due, shown: due })
        });
        [wrong_step, leap, idle].into_iter().flatten().min_by_key(|wrong| wrong.frame)
    }

    /// A frame was printed before the cells that the next one empties were lifted.
    fn latest_step_in(&self, frame: usize) -> usize {
        let (size, frames) = (self.size(), &self.observation.frames);
        let later = frames[frame + 1..].iter().find_map(|later| later.last_emptied(size));
        let is_onwards = |&later: &usize| {
            later > self.following.reached() && Some(later) > frames[frame].last_emptied(size)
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
        match self.following.moments.get(frame) {
            Some(moment)
                if self.following.is_at_end && moment.last == spiral::total_steps(self.size()) =>
            {
                self.timing.step_of(frame).unwrap_or(moment.last)
            }
            Some(moment) => self
                .timing
                .step_of(frame)
                .filter(|_| self.timing.is_certain())
                .unwrap_or(moment.first),
            None => own()
                .unwrap_or(0)
                .max(self.timing.step_of(frame).filter(|_| self.timing.is_full()).unwrap_or(0)),
        }
    }

    pub fn last_step(&self) -> usize {
        self.observation.frames.len().checked_sub(1).map_or(0, |last| self.step_of(last))
    }

    /// The first running total that differs beside a right board, after the last right step.
    fn first_wrong_total(&self, right: &Ledger) -> Option<(usize, WrongTotal)> {
        let mut last_match = 0;
        let frames = self.first_wrong.map_or(self.observation.frames.len(), |wrong| wrong.frame);
        for (frame, total) in
            (0..frames).filter_map(|frame| Some((frame, self.observation.frames[frame].total?)))
        {
            let step = self.step_counted(frame, total, right);
            if total.value != right.lost_by(step) {
                let latest = self
                    .following
                    .moments
                    .get(frame)
                    .filter(|_| !self.timing.is_certain())
                    .map_or(step, |moment| moment.last);
                // A board that looks like the input may follow steps whose sand all left the grid.
                let latest = if latest == 0 { self.latest_step_in(frame) } else { latest };
                let wrong = WrongTotal {
                    line: total.line,
                    step: Some(latest),
                    expected: right.lost_by(latest) as i64,
                    got: total.value,
                };
                return Some((last_match.min(latest.saturating_sub(1)), wrong));
            }
            last_match = step;
        }
        None
    }

    fn leftover(&self) -> Leftover {
        let Scattering { steps, rules, .. } = &self.scattering;
        if self.following.moments.len() == self.observation.frames.len() || !self.timing.is_stepwise
        {
            return self.following.leftover;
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

    fn doubts(&self, reading: &Reading, leftover: Leftover, right_answer: f64) -> Vec<Doubt> {
        let Observation { frames, answer, .. } = self.observation;
        let has_right_answer = answer.is_some_and(|answer| answer.value == right_answer);
        let skips_steps = self.following.moments.iter().skip(1).any(|moment| moment.stride > 1);
        let starts_wrong = self.first_wrong.is_some_and(|wrong| wrong.frame == 0);
        let is_conserved = answer.is_some_and(|answer| {
            self.observation.board_after(frames.len()).sum() + answer.value
                == self.observation.board_after(0).sum()
        });
        let is_final = self.timing.cadence == Cadence::Final;
        [
            (
                leftover == Leftover::Other && !has_right_answer && self.first_wrong.is_none(),
                Doubt::IrregularLeftover,
            ),
            (
                !reading.unread.is_empty()
                    && skips_steps
                    && self.timing.step_of(0).is_none()
                    && !has_right_answer,
                Doubt::StepsUnread,
            ),
            (
                starts_wrong && self.own.leap.is_some_and(|leap| leap.frame == 0),
                Doubt::StartMissing,
            ),
            (self.first_wrong.is_some() && !self.timing.is_stepwise, Doubt::TooFarApart),
            (starts_wrong && is_final && !is_conserved, Doubt::InputUnconfirmed),
        ]
        .into_iter()
        .filter_map(|(holds, doubt)| holds.then_some(doubt))
        .collect()
    }
}
