//! From the log of a traced copy to findings with their lines.
//!
//! ```text
//! log ─ timeline ─ sand ─ lifts ─ Observation ─ (as for printed boards) ─ findings ─ blame
//! ```

mod blame;
mod halt;
mod lifts;
mod literal;
mod sand;
mod slice;
mod suspects;
mod timeline;

pub use blame::{Blame, WrongWrite};
pub use halt::Halt;
pub use sand::Indexing;
pub use slice::Aspect;
pub use suspects::Suspect;

use super::examine::examine;
use super::finding::{Cause, Finding, Kind};
use super::observation::{Board, Frame, Observation, Origin, Printed};
use super::program::Program;
use super::timing::Overrides;
use crate::read::dump::{Said, answer_in};
use crate::sim::{Grid, Point, spiral};
use crate::trace::{Ending, Log, Traced};
use blame::Inquiry;
use lifts::Lift;
use sand::Sand;
use timeline::Timeline;

/// What a traced copy did on one input.
pub struct Watched {
    pub input: Grid,
    pub said: Option<Said>,
    pub findings: Vec<Finding>,
    pub halt: Option<Halt>,
    pub sight: Sight,
    /// None unless the board was followed.
    pub indexing: Option<Indexing>,
    /// The program's own run.
    pub steps: Vec<Scene>,
}

/// How much of the board could be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sight {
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
pub struct Scene {
    pub y: Point,
    pub lifted: f64,
    pub cells: Vec<f64>,
}

impl Scene {
    pub fn start(input: &Grid) -> Self {
        Self { y: spiral::position(input.size(), 0), lifted: 0.0, cells: Board::new(input).cells }
    }
}

pub fn watch(traced: &Traced, log: &Log, input: &Grid) -> Watched {
    let timeline = Timeline::new(traced, &log.events);
    let said = answer_in(&log.printed).filter(|_| log.ending == Ending::Ended);
    let sand = Sand::find(&timeline, input);
    let mut lifts = sand.as_ref().map_or(Vec::new(), |sand| lifts::split(&timeline, sand, input));
    let is_lost = sand.as_ref().is_some_and(|sand| sand.lost_at.is_some());
    let is_in_sight = !is_lost && !log.is_full;
    let halt = Halt::of(log, &timeline, (!lifts.is_empty() && is_in_sight).then_some(lifts.len()));

    // The last step may be unfinished. Before a write that was missed, any step may be.
    let has_ended = is_in_sight && halt.is_none();
    lifts.truncate(lifts.len().saturating_sub(usize::from(!has_ended)));
    let step = lifts.len();
    let sight = match () {
        _ if is_lost && step < MIN_STEPS_BEFORE_LOSS => Sight::NoBoard,
        _ if is_lost => Sight::LostAfter { step },
        _ if step == 0 && halt.is_none() => Sight::NoBoard,
        _ if log.is_full && halt.is_none() => Sight::FullAfter { step },
        _ => Sight::Whole,
    };
    let mut watched = Watched {
        input: input.clone(),
        said,
        findings: Vec::new(),
        halt,
        sight,
        indexing: None,
        steps: Vec::new(),
    };
    if let Some(sand) = sand.filter(|_| sight != Sight::NoBoard && step > 0) {
        let (size, answer) = (input.size(), said.map(|said| said.value));
        let inquiry = Inquiry { timeline: &timeline, sand: &sand, lifts: &lifts, size, answer };
        watched.indexing = Some(sand.indexing);
        watched.steps = scenes(input, &lifts);
        watched.findings = watched.findings(&inquiry, has_ended);
        for finding in &mut watched.findings {
            finding.blame = inquiry.blame(finding);
        }
    }
    watched
}

/// A program that writes through a reference, or turns its board, is lost from sight within a lap.
const MIN_STEPS_BEFORE_LOSS: usize = 8;

fn scenes(input: &Grid, lifts: &[Lift]) -> Vec<Scene> {
    let mut board = Board::new(input);
    let scene = |lift: &Lift| {
        if lift.clears_unseen {
            board.set(lift.y, 0.0);
        }
        lift.writes.iter().for_each(|write| board.set(write.at, write.after));
        Scene { y: lift.y, lifted: lift.amount, cells: board.cells.clone() }
    };
    lifts.iter().map(scene).collect()
}

impl Watched {
    /// Whether this input shows no fault, so that an input which the program fails is worth tracing.
    pub fn shows_nothing(&self) -> bool {
        let is_clear = self.sight == Sight::Whole || self.has_right_answer();
        is_clear && self.findings.is_empty() && self.halt.is_none()
    }

    pub fn right_answer(&self) -> i64 {
        self.input.clone().into_answer() as i64
    }

    pub fn has_right_answer(&self) -> bool {
        self.said.and_then(Said::integer) == Some(self.right_answer())
    }

    pub fn right_steps(&self) -> Vec<Scene> {
        let mut board = Board::new(&self.input);
        let scene = |(frame, step): (&Frame, usize)| {
            let y = spiral::position(board.size, step);
            let lifted = board.get(y).unwrap_or(0.0);
            board.apply(frame);
            Scene { y, lifted, cells: board.cells.clone() }
        };
        Program::right().observe(&self.input).frames.iter().zip(1..).map(scene).collect()
    }

    fn findings(&self, inquiry: &Inquiry, has_ended: bool) -> Vec<Finding> {
        // Only the amounts that are lifted decide the answer, so a program may do as it likes with
        // the cells behind it.
        let lifts = |steps: &[Scene]| steps.iter().map(|it| (it.y, it.lifted)).collect::<Vec<_>>();
        if self.has_right_answer() && lifts(&self.right_steps()).starts_with(&lifts(&self.steps)) {
            return Vec::new();
        }
        if let Some(off_grid) =
            self.steps.iter().position(|it| it.y.index_in(inquiry.size).is_none())
        {
            return self.findings_with_step_off_grid(off_grid, inquiry);
        }
        let findings = self.examined(&self.steps, &[], has_ended);
        let right = self.right_answer() as f64;
        let is_misprinted = has_ended
            && inquiry.answer != Some(right)
            && findings.iter().all(|finding| finding.kind == Kind::Total)
            && blame::total_variable(inquiry.timeline, right).is_some();
        if is_misprinted {
            return vec![Finding::new(Kind::Output, Cause::PrintsOther(right))];
        }
        if findings.iter().all(|finding| finding.kind != Kind::Total) {
            return findings;
        }
        let totals = running_totals(inquiry);
        let dated = self.examined(&self.steps, &totals, has_ended);
        if dated.iter().any(|finding| finding.kind == Kind::Total) { dated } else { findings }
    }

    /// A step off the grid that moves sand can be judged no further, and nor can the answer.
    fn findings_with_step_off_grid(&self, index: usize, inquiry: &Inquiry) -> Vec<Finding> {
        let mut findings = self.examined(&self.steps[..index], &running_totals(inquiry), false);
        if findings.iter().all(|finding| finding.kind != Kind::Path) {
            let (step, size) = (index + 1, inquiry.size);
            let due = (step <= spiral::total_steps(size)).then(|| spiral::position(size, step));
            let cause = Cause::Strays { lifted: self.steps[index].y, due, legs: Vec::new() };
            findings.push(Finding { step: Some(step), ..Finding::new(Kind::Path, cause) });
        }
        findings
    }

    fn examined(&self, steps: &[Scene], totals: &[f64], has_ended: bool) -> Vec<Finding> {
        if steps.is_empty() {
            return Vec::new();
        }
        let printed = |value, is_malformed| Printed { value, line: 0, is_malformed };
        let mut board = Board::new(&self.input);
        let frame = |(index, scene): (usize, &Scene)| Frame {
            line: 0,
            changes: board.replace(scene.cells.iter().copied()),
            total: totals.get(index).map(|&total| printed(total, false)),
            tornado: Some(scene.y),
        };
        let observation = Observation {
            input: self.input.clone(),
            frames: steps.iter().enumerate().map(frame).collect(),
            answer: self.said.filter(|_| has_ended).map(|said| printed(said.value, said.is_float)),
            origin: Origin::Traced { has_ended },
        };
        examine(&mut observation.into(), Overrides::EACH_STEP).map_or(Vec::new(), |it| it.findings)
    }
}

/// The total after each step, if the program keeps it up to date in the variable that it prints.
fn running_totals(inquiry: &Inquiry) -> Vec<f64> {
    let Inquiry { timeline, lifts, answer, .. } = *inquiry;
    let Some(total) = answer.and_then(|answer| blame::total_variable(timeline, answer)) else {
        return Vec::new();
    };
    let after = |lift| timeline.value_of(total, inquiry.end_of(lift)).unwrap_or(0.0);
    let totals: Vec<f64> = (0..lifts.len()).map(after).collect();
    // One that is added to once a leg changes less often than this, and sand leaves more often.
    let changes = totals.windows(2).filter(|pair| pair[0] != pair[1]).count();
    if changes > 2 * inquiry.size && totals[0] < totals[totals.len() - 1] {
        totals
    } else {
        Vec::new()
    }
}
