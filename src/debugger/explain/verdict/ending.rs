//! How a run ended, and whether its totals and its answer fit its own steps.

use super::boards::Boards;
use crate::debugger::explain::causes::{Ledger, stop_finding};
use crate::debugger::model::{Doubt, Finding, PrintedNumber};
use crate::sim::spiral;

#[derive(Default)]
pub struct EndOfRun {
    pub findings: Vec<Finding>,
    pub doubts: Vec<Doubt>,
    /// The latest step that the program can have failed to make, if it stopped early.
    pub stops_by: Option<usize>,
}

impl Boards<'_> {
    pub fn ending(&self, right: &Ledger, right_answer: f64) -> EndOfRun {
        let (answer, mut ending) = (self.observation.answer, EndOfRun::default());
        let own = Ledger::of_own_steps(&self.scattering, self.size());
        let ledger = match self.first_wrong {
            None => Some(right),
            Some(_) => (self.timing.is_stepwise && !self.own.has_gaps).then_some(&own),
        };
        let frames = self.observation.frames.iter().enumerate();
        let mut totals: Vec<(usize, PrintedNumber)> = frames
            .filter_map(|(index, frame)| {
                frame.total.map(|total| (self.step_counted(index, total, right), total))
            })
            .collect();

        match (self.next_due(), answer) {
            (None, _) => totals.extend(answer.map(|answer| (usize::MAX, answer))),
            (Some(due), _) if self.timing.is_stepwise && due <= self.last_step() => {
                ending.findings.push(stop_finding(&self.own.steps, self.size(), due - 1, due));
            }
            (Some(_), Some(answer))
                if answer.value == right_answer && self.shows_all_but_last_move() => {}
            (Some(due), Some(answer)) if answer.value != right_answer => {
                match ledger.and_then(|ledger| self.stop(ledger, due, answer)) {
                    Some(last) => {
                        ending.stops_by = Some(due.max(last + 1));
                        ending.findings.push(stop_finding(
                            &self.own.steps,
                            self.size(),
                            last,
                            due.max(last + 1),
                        ));
                    }
                    None if self.first_wrong.is_none() => ending
                        .doubts
                        .push(Doubt::WrongAnswerUnseen { got: answer.value, answer: right_answer }),
                    None if !self.shows_all_but_last_move() => {
                        ending.doubts.push(Doubt::StopsOrCutOff { step: self.last_step() })
                    }
                    None => {}
                }
            }
            _ if self.shows_all_but_last_move() => ending.doubts.push(Doubt::LastMoveUnseen),
            _ => ending.doubts.push(Doubt::StopsOrCutOff { step: self.last_step() }),
        }

        // After a wrong turn, an uncleared y can be lifted without a trace on the board.
        let may_hide_steps =
            self.own.stray.is_some() && self.own.steps.iter().any(|step| step.leftover != 0.0);
        ending
            .findings
            .extend(ledger.filter(|_| !may_hide_steps).and_then(|ledger| ledger.finding(&totals)));
        let malformed = answer.filter(|answer| answer.is_malformed && answer.value == right_answer);
        ending.findings.extend(malformed.map(|answer| Finding::prints_float(answer.value)));
        ending
    }

    /// The last step that the total beside a frame includes.
    pub fn step_counted(&self, frame: usize, total: PrintedNumber, right: &Ledger) -> usize {
        let range = self.matches.ranges.get(frame).filter(|_| !self.timing.is_certain());
        range.map_or_else(
            || self.step_of(frame),
            |range| right.step_with(total.value, range.first, range.last),
        )
    }

    /// The first step after the last board that would still move sand, if that can be told.
    fn next_due(&self) -> Option<usize> {
        match self
            .matches
            .ranges
            .last()
            .filter(|_| self.matches.ranges.len() == self.observation.frames.len())
        {
            Some(range) => (!self.matches.is_at_end).then_some(range.last + 1),
            None => {
                self.own.next_due.filter(|_| self.timing.is_stepwise && self.own.stray.is_none())
            }
        }
    }

    fn shows_all_but_last_move(&self) -> bool {
        self.timing.cadence.is_before() && self.timing.is_full()
    }

    /// The program's last step, if its answer is the sand that was lost by then. Without that test,
    /// a program that only stops printing would be told that it stops running.
    fn stop(&self, ledger: &Ledger, due: usize, answer: PrintedNumber) -> Option<usize> {
        let (frames, shown) = (&self.observation.frames, self.last_step());
        let is_last_total = frames
            .last()
            .and_then(|frame| frame.total)
            .is_some_and(|total| total.value == answer.value);
        if self.first_wrong.is_some() {
            let is_sure =
                !self.shows_all_but_last_move() && (is_last_total || ledger.allows(shown, answer));
            return is_sure.then_some(shown);
        }
        // Steps may follow the last board, up to the one that would have printed the next.
        let total = spiral::total_steps(self.size());
        let next_board = self.timing.step_of(frames.len()).unwrap_or(total);
        let unprinted = if self.timing.cadence.is_before() || self.timing.initial {
            next_board
        } else {
            next_board - 1
        };
        let last = (shown..=unprinted.max(shown).min(total - 1))
            .rev()
            .find(|&step| ledger.lost_by(step) == answer.value);
        last.or((is_last_total && self.timing.is_stepwise && !self.timing.cadence.is_before())
            .then_some(due - 1))
    }
}
