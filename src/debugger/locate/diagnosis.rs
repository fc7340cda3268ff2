//! From the log of a traced copy to findings with their lines.
//!
//! ```text
//! log ─ timeline ─ sand ─ lifts ─ Observation ─ (as for printed boards) ─ findings ─ blame
//! ```

use super::counting::total_variable;
use super::search::LineSearch;
use crate::debugger::evidence::dump::{PrintedAnswer, answer_in};
use crate::debugger::evidence::steps::Overrides;
use crate::debugger::evidence::trace::{
    Halt, Indexing, Lift, Log, SandArray, Timeline, TraceEnding, split_into_lifts,
};
use crate::debugger::explain::diagnose_boards;
use crate::debugger::model::{
    Board, Cause, Finding, FindingKind, Frame, Observation, Origin, PrintedNumber, Program,
};
use crate::debugger::source::TracedSource;
use crate::sim::{Grid, Point, spiral};

/// What a traced copy did on one input.
pub struct TraceDiagnosis {
    pub input: Grid,
    pub printed_answer: Option<PrintedAnswer>,
    pub findings: Vec<Finding>,
    pub halt: Option<Halt>,
    pub visibility: Visibility,
    /// None unless the board was followed.
    pub indexing: Option<Indexing>,
    /// The program's own run.
    pub steps: Vec<Snapshot>,
}

/// How much of the board could be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Whole,
    NoBoard,
    /// The board changed in a way that no probe saw.
    LostAfter {
        step: usize,
    },
    /// The trace ran out of room.
    FullAfter {
        step: usize,
    },
}

/// A board just after a step.
#[derive(Clone, Debug, serde::Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Snapshot {
    pub y: Point,
    pub lifted: f64,
    pub cells: Vec<f64>,
}

impl Snapshot {
    pub fn start(input: &Grid) -> Self {
        Self { y: spiral::position(input.size(), 0), lifted: 0.0, cells: Board::new(input).cells }
    }
}

pub fn diagnose_trace(traced: &TracedSource, log: &Log, input: &Grid) -> TraceDiagnosis {
    let timeline = Timeline::new(traced, &log.events);
    let printed_answer = answer_in(&log.printed).filter(|_| log.ending == TraceEnding::Ended);
    let sand = SandArray::find(&timeline, input);
    let mut lifts =
        sand.as_ref().map_or(Vec::new(), |sand| split_into_lifts(&timeline, sand, input));
    let is_lost = sand.as_ref().is_some_and(|sand| sand.lost_at.is_some());
    let is_followed = !is_lost && !log.is_full;
    let halt = Halt::of(log, &timeline, (!lifts.is_empty() && is_followed).then_some(lifts.len()));

    // The last step may be unfinished. Before a write that was missed, any step may be.
    let has_ended = is_followed && halt.is_none();
    lifts.truncate(lifts.len().saturating_sub(usize::from(!has_ended)));
    let step = lifts.len();
    let visibility = match () {
        _ if is_lost && step < MIN_STEPS_BEFORE_LOSS => Visibility::NoBoard,
        _ if is_lost => Visibility::LostAfter { step },
        _ if step == 0 && halt.is_none() => Visibility::NoBoard,
        _ if log.is_full && halt.is_none() => Visibility::FullAfter { step },
        _ => Visibility::Whole,
    };
    let mut diagnosis = TraceDiagnosis {
        input: input.clone(),
        printed_answer,
        findings: Vec::new(),
        halt,
        visibility,
        indexing: None,
        steps: Vec::new(),
    };
    if let Some(sand) = sand.filter(|_| visibility != Visibility::NoBoard && step > 0) {
        let (size, answer) =
            (input.size(), printed_answer.map(|printed_answer| printed_answer.value));
        let search = LineSearch { timeline: &timeline, sand: &sand, lifts: &lifts, size, answer };
        diagnosis.indexing = Some(sand.indexing);
        diagnosis.steps = snapshots(input, &lifts);
        diagnosis.findings = diagnosis.findings(&search, has_ended);
        for finding in &mut diagnosis.findings {
            finding.blame = search.blame(finding);
        }
    }
    diagnosis
}

/// A program that writes through a reference, or turns its board, is lost from sight within a lap.
const MIN_STEPS_BEFORE_LOSS: usize = 8;

fn snapshots(input: &Grid, lifts: &[Lift]) -> Vec<Snapshot> {
    let mut board = Board::new(input);
    let snapshot = |lift: &Lift| {
        if lift.clears_unseen {
            board.set(lift.y, 0.0);
        }
        lift.writes.iter().for_each(|write| board.set(write.at, write.after));
        Snapshot { y: lift.y, lifted: lift.amount, cells: board.cells.clone() }
    };
    lifts.iter().map(snapshot).collect()
}

impl TraceDiagnosis {
    /// Whether this input shows no fault, so that an input which the program fails is worth tracing.
    pub fn shows_nothing(&self) -> bool {
        let is_clear = self.visibility == Visibility::Whole || self.has_right_answer();
        is_clear && self.findings.is_empty() && self.halt.is_none()
    }

    pub fn right_answer(&self) -> i64 {
        self.input.clone().into_answer() as i64
    }

    pub fn has_right_answer(&self) -> bool {
        self.printed_answer.and_then(PrintedAnswer::integer) == Some(self.right_answer())
    }

    pub fn right_steps(&self) -> Vec<Snapshot> {
        let mut board = Board::new(&self.input);
        let snapshot = |(frame, step): (&Frame, usize)| {
            let y = spiral::position(board.size, step);
            let lifted = board.get(y).unwrap_or(0.0);
            board.apply(frame);
            Snapshot { y, lifted, cells: board.cells.clone() }
        };
        Program::right().observe(&self.input).frames.iter().zip(1..).map(snapshot).collect()
    }

    fn findings(&self, search: &LineSearch, has_ended: bool) -> Vec<Finding> {
        // Only the amounts that are lifted decide the answer, so a program may do as it likes with
        // the cells behind it.
        let lifts =
            |steps: &[Snapshot]| steps.iter().map(|it| (it.y, it.lifted)).collect::<Vec<_>>();
        if self.has_right_answer() && lifts(&self.right_steps()).starts_with(&lifts(&self.steps)) {
            return Vec::new();
        }
        if let Some(off_grid) =
            self.steps.iter().position(|it| it.y.index_in(search.size).is_none())
        {
            return self.findings_with_step_off_grid(off_grid, search);
        }
        let findings = self.diagnosed(&self.steps, &[], has_ended);
        let right = self.right_answer() as f64;
        let is_misprinted = has_ended
            && search.answer != Some(right)
            && findings.iter().all(|finding| finding.kind == FindingKind::Total)
            && total_variable(search.timeline, right).is_some();
        if is_misprinted {
            return vec![Finding::new(FindingKind::Output, Cause::PrintsOther(right))];
        }
        if findings.iter().all(|finding| finding.kind != FindingKind::Total) {
            return findings;
        }
        let totals = running_totals(search);
        let dated = self.diagnosed(&self.steps, &totals, has_ended);
        if dated.iter().any(|finding| finding.kind == FindingKind::Total) {
            dated
        } else {
            findings
        }
    }

    /// A step off the grid that moves sand can be judged no further, and nor can the answer.
    fn findings_with_step_off_grid(&self, index: usize, search: &LineSearch) -> Vec<Finding> {
        let mut findings = self.diagnosed(&self.steps[..index], &running_totals(search), false);
        if findings.iter().all(|finding| finding.kind != FindingKind::Path) {
            let (step, size) = (index + 1, search.size);
            let due = (step <= spiral::total_steps(size)).then(|| spiral::position(size, step));
            let cause = Cause::Strays { lifted: self.steps[index].y, due, legs: Vec::new() };
            findings.push(Finding { step: Some(step), ..Finding::new(FindingKind::Path, cause) });
        }
        findings
    }

    fn diagnosed(&self, steps: &[Snapshot], totals: &[f64], has_ended: bool) -> Vec<Finding> {
        if steps.is_empty() {
            return Vec::new();
        }
        let printed = |value, is_malformed| PrintedNumber { value, line: 0, is_malformed };
        let mut board = Board::new(&self.input);
        let frame = |(index, snapshot): (usize, &Snapshot)| Frame {
            line: 0,
            changes: board.replace(snapshot.cells.iter().copied()),
            total: totals.get(index).map(|&total| printed(total, false)),
            tornado: Some(snapshot.y),
        };
        let observation = Observation {
            input: self.input.clone(),
            frames: steps.iter().enumerate().map(frame).collect(),
            answer: self
                .printed_answer
                .filter(|_| has_ended)
                .map(|printed_answer| printed(printed_answer.value, printed_answer.is_float)),
            origin: Origin::Traced { has_ended },
        };
        diagnose_boards(&mut observation.into(), Overrides::EACH_STEP)
            .map_or(Vec::new(), |it| it.findings)
    }
}

/// The total after each step, if the program keeps it up to date in the variable that it prints.
fn running_totals(search: &LineSearch) -> Vec<f64> {
    let LineSearch { timeline, lifts, answer, .. } = *search;
    let Some(total) = answer.and_then(|answer| total_variable(timeline, answer)) else {
        return Vec::new();
    };
    let after = |lift| timeline.value_of(total, search.end_of(lift)).unwrap_or(0.0);
    let totals: Vec<f64> = (0..lifts.len()).map(after).collect();
    // One that is added to once a leg changes less often than this, and sand leaves more often.
    let changes = totals.windows(2).filter(|pair| pair[0] != pair[1]).count();
    if changes > 2 * search.size && totals[0] < totals[totals.len() - 1] {
        totals
    } else {
        Vec::new()
    }
}
