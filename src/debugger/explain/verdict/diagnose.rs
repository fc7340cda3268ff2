//! Takes an observation to a verdict, with its findings and its doubts.

use super::boards::Boards;
use super::coverage::Coverage;
use super::diagnosis::{Basis, Diagnosis, Understanding, WrongTotal};
use super::misread::refuse_misread_boards;
use super::wrong_board::WrongBoard;
use crate::debugger::evidence::dump::DumpReading;
use crate::debugger::evidence::steps::{Cadence, Overrides, Timing};
use crate::debugger::explain::causes::{Ledger, stray_finding};
use crate::debugger::model::{
    Cause, Doubt, Finding, FindingKind, Leftover, Observation, Refusal, Verdict,
};
use crate::sim::spiral::Leg;

pub fn diagnose_boards(
    reading: &mut DumpReading,
    overrides: Overrides,
) -> Result<Diagnosis, Refusal> {
    let observation = &reading.observation;
    if reading.matches.ranges.len() < observation.frames.len() {
        refuse_misread_boards(observation, &reading.matches)?;
    }
    let timing = Timing::find(observation, &mut reading.matches, overrides);
    let boards = Boards::judge(observation, &reading.matches, timing)?;
    let leftover = boards.leftover();
    let right = Ledger::of_right_run(&observation.input, leftover);
    let right_answer = right.lost_by(usize::MAX);

    let ending = boards.ending(&right, right_answer);
    let mut findings = boards.scattering.findings.clone();
    findings.extend(stray_finding(&boards.own).into_iter().chain(ending.findings));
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
    // The boards, the totals and the ending may each show a fault. For each there is the last right
    // step, and the latest that the first wrong step can be.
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
    let steps_shown = if verdict == Verdict::Incomplete && !reading.matches.is_at_end {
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
        checked: Basis {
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

/// Moves a finding to an earlier step. If a fault first spoils sand that leaves the grid, it shows
/// in the total before it shows on a board.
fn date_back(findings: &mut [Finding], step: usize, size: usize) {
    let heading = Leg::of(size, step).heading;
    if findings.iter().any(|finding| finding.step.is_some_and(|first| first <= step)) {
        return;
    }
    let applies = |finding: &&mut Finding| match &finding.cause {
        Cause::Habits(habits) => habits.iter().any(|&(of, _)| of == heading),
        _ => false,
    };
    if let Some(finding) = findings
        .iter_mut()
        .filter(applies)
        .min_by_key(|finding| finding.kind != FindingKind::Amount)
    {
        (finding.step, finding.heading) = (Some(step), Some(heading));
    }
}

impl Boards<'_> {
    /// The first running total that is wrong while its board is right, with the last right step
    /// before it.
    fn first_wrong_total(&self, right: &Ledger) -> Option<(usize, WrongTotal)> {
        let mut last_match = 0;
        let frames = self.first_wrong.map_or(self.observation.frames.len(), |wrong| wrong.frame);
        for (frame, total) in
            (0..frames).filter_map(|frame| Some((frame, self.observation.frames[frame].total?)))
        {
            let step = self.step_counted(frame, total, right);
            if total.value != right.lost_by(step) {
                let latest = self
                    .matches
                    .ranges
                    .get(frame)
                    .filter(|_| !self.timing.is_certain())
                    .map_or(step, |range| range.last);
                // A board that has not changed may follow a step whose sand all left the grid.
                let may_hide_a_step =
                    self.observation.frames[frame].changes.is_empty() && !self.timing.is_certain();
                let latest = if may_hide_a_step || latest == 0 {
                    self.latest_step_in(frame)
                } else {
                    latest
                };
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

    fn doubts(&self, reading: &DumpReading, leftover: Leftover, right_answer: f64) -> Vec<Doubt> {
        let Observation { frames, answer, .. } = self.observation;
        let has_right_answer = answer.is_some_and(|answer| answer.value == right_answer);
        let skips_steps = self.matches.ranges.iter().skip(1).any(|range| range.stride > 1);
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
