//! Walks along the frames, and along the spiral for as long as the program keeps to it.

use super::gains::Gains;
use super::guess::{direction, lifted_cell, likeliest_heading, spans_several_steps};
use super::matches::StepRange;
use super::timing::Timing;
use crate::debugger::model::{
    Board, CellChange, Frame, Leap, Observation, OwnRun, OwnStep, Sides, Stray, is_right_step,
};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};

/// Splits the first `frames` of an observation into steps. `ranges` are the steps of those frames
/// that are known to be right.
pub fn split_into_steps(
    observation: &Observation,
    frames: usize,
    ranges: &[StepRange],
    timing: &Timing,
) -> OwnRun {
    let board = observation.board_after(0);
    // A program that never ends shows nothing new after twice the steps of a run.
    let max_steps = 2 * spiral::total_steps(board.size);
    let mut walker =
        Walker { board, run: OwnRun::default(), reached: Some(0), is_timed: timing.is_certain() };
    for (index, frame) in observation.frames[..frames].iter().enumerate() {
        if walker.run.steps.len() > max_steps {
            break;
        }
        match ranges.get(index) {
            Some(range) => walker.take_right(index, frame, range),
            None => walker.take_unknown(index, frame, timing),
        }
        walker.board.apply(frame);
    }
    walker.run.next_due = walker.next_due();
    if walker.run.next_due.is_none() && walker.run.stray.is_none() {
        walker.pass_unseen(frames.saturating_sub(1), spiral::total_steps(walker.board.size));
    }
    walker.run
}

struct Walker {
    /// The program's board before the frame in hand.
    board: Board,
    run: OwnRun,
    /// The number of the last step that was made. It is unknown just after a leap.
    reached: Option<usize>,
    /// Whether there is known to be a board for every step.
    is_timed: bool,
}

impl Walker {
    fn take_right(&mut self, index: usize, frame: &Frame, range: &StepRange) {
        let changes = self.without_late_clearing(frame);
        if range.stride == 1 {
            self.pass_unseen(index, range.first - 1);
            let leg = Leg::of(self.board.size, range.first);
            self.push(index, changes, range.first, leg.position(range.first), leg.heading);
        }
        self.run.has_gaps |= range.stride > 1;
        self.reached = Some(range.first);
    }

    fn take_unknown(&mut self, index: usize, frame: &Frame, timing: &Timing) {
        let (size, scheduled, changes) =
            (self.board.size, timing.step_of(index), self.without_late_clearing(frame));
        if changes.is_empty() {
            return;
        }
        if scheduled.is_none()
            && self.run.stray.is_none()
            && spans_several_steps(&self.board, frame, self.reached.unwrap_or(0))
        {
            self.run.leap.get_or_insert(Leap { frame: index, until: None });
            (self.run.has_gaps, self.reached) = (true, None);
            return;
        }
        let (due, previous) = (self.next_due(), self.run.steps.last().map(|step| step.y));
        let is_on_time = |&step: &usize| {
            self.reached.is_some_and(|reached| step > reached)
                && due.is_none_or(|due| step <= due)
                && (!timing.is_certain() || scheduled.is_none_or(|scheduled| step <= scheduled))
        };
        let expected: Vec<Point> = match self.run.stray {
            None if timing.is_certain() && scheduled.as_ref().is_some_and(is_on_time) => {
                scheduled.map(|step| spiral::position(size, step)).into_iter().collect()
            }
            None => due
                .into_iter()
                .chain(self.next_heap())
                .chain(scheduled.filter(is_on_time))
                .map(|step| spiral::position(size, step))
                .collect(),
            Some(_) => previous
                .into_iter()
                .flat_map(|y| Heading::ALL.map(|heading| y + heading.forward()))
                .collect(),
        };
        let y = lifted_cell(&self.board, &changes, &expected, frame.tornado);
        let number = spiral::step_onto(size, y);

        let Some(reached) = self.reached else {
            if let Some(leap) = self.run.leap.as_mut() {
                leap.until.get_or_insert(number.saturating_sub(1));
            }
            return self.push(index, changes, number, y, Leg::of(size, number).heading);
        };
        if self.run.stray.is_none() && is_on_time(&number) {
            self.pass_unseen(index, number - 1);
            return self.push(index, changes, number, y, Leg::of(size, number).heading);
        }
        let in_line = previous
            .filter(|_| self.run.stray.is_some())
            .and_then(|previous| direction(previous, y));
        let heading = in_line.unwrap_or_else(|| likeliest_heading(&self.board, &changes, y));
        let number = match self.run.stray {
            None => scheduled
                .filter(|step| timing.is_certain() && is_on_time(step))
                .or(due)
                .unwrap_or(reached + 1),
            Some(_) => scheduled.unwrap_or(0).max(reached + 1),
        };
        self.run
            .stray
            .get_or_insert(Stray { index: self.run.steps.len(), due: due.map(|_| number) });
        self.push(index, changes, number, y, heading);
    }

    fn push(
        &mut self,
        frame: usize,
        mut changes: Vec<CellChange>,
        number: usize,
        y: Point,
        heading: Heading,
    ) {
        let lifted = self.board.get(y).unwrap_or(0.0);
        let leftover =
            changes.iter().find(|change| change.at == y).map_or(lifted, |change| change.after);
        // A cell that held `nan` tells nothing of this step.
        changes.retain(|change| change.at != y && !change.before.is_nan());
        let mut around = [0.0; 25];
        y.reach()
            .zip(&mut around)
            .for_each(|(cell, held)| *held = self.board.get(cell).unwrap_or(0.0));
        self.run.steps.push(OwnStep {
            number,
            frame,
            size: self.board.size,
            y,
            heading,
            lifted,
            leftover,
            changes,
            around,
        });
        self.reached = Some(number);
    }

    /// Some programs clear y only after they have printed it.
    fn without_late_clearing(&mut self, frame: &Frame) -> Vec<CellChange> {
        let uncleared =
            self.run.steps.last().filter(|step| step.leftover != 0.0).map(|step| step.y);
        let is_late = |change: &CellChange| Some(change.at) == uncleared && change.empties();
        self.run.clears_late |= frame.changes.iter().any(is_late);
        frame.changes.iter().copied().filter(|change| !is_late(change)).collect()
    }

    /// The steps still to come that would lift sand, if the board stayed as it is.
    fn heaps_ahead(&self) -> impl Iterator<Item = usize> {
        let size = self.board.size;
        let ahead = self
            .reached
            .into_iter()
            .flat_map(move |reached| reached + 1..=spiral::total_steps(size));
        ahead.filter(move |&step| self.board.get(spiral::position(size, step)) != Some(0.0))
    }

    fn next_heap(&self) -> Option<usize> {
        self.heaps_ahead().next()
    }

    /// The next step that must show on the board. If the program leaves y uncleared, a step whose
    /// few grains all leave the grid does not show.
    fn next_due(&self) -> Option<usize> {
        let clears = self
            .run
            .steps
            .iter()
            .rev()
            .find(|step| step.lifted != 0.0)
            .is_some_and(|step| step.leftover == 0.0);
        self.heaps_ahead().find(|&step| {
            let leg = Leg::of(self.board.size, step);
            let mut gains = Gains::of(&[]);
            gains.scatter(&self.board, leg.position(step), leg.heading);
            // Along the edge, a wrong bounds test can keep all of a step's sand off the board.
            let is_on_edge = Sides::touched(leg.position(step), self.board.size) != Sides::NONE;
            let has_missed = || self.run.steps.iter().any(|step| !is_right_step(step));
            clears || gains.size() > 0.0 && !(self.is_timed && is_on_edge && has_missed())
        })
    }

    /// Adds the steps up to `last` that lifted sand without showing it.
    fn pass_unseen(&mut self, frame: usize, last: usize) {
        while let Some(step) = self.next_heap().filter(|&step| step <= last) {
            let leg = Leg::of(self.board.size, step);
            self.push(frame, Vec::new(), step, leg.position(step), leg.heading);
        }
    }
}
