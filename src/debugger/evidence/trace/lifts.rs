//! Splits the reads and writes of the sand into the program's own steps. A step begins when the
//! program reads a new cell whose sand then goes to other cells.

use super::sand::{SandArray, Touch};
use super::slice::{Aspect, HopCosts, Slice};
use super::timeline::{Time, Timeline};
use crate::debugger::model::Board;
use crate::debugger::source::{DefinitionKind, Form, Role};
use crate::sim::{Grid, Point, spiral};
use std::collections::{HashMap, HashSet};

/// One step of a traced program, with the writes that it made.
pub struct Lift {
    pub y: Point,
    pub amount: f64,
    pub begins: Time,
    /// The read of y. An empty cell that the program passes over has none.
    pub read: Option<Touch>,
    pub writes: Vec<Write>,
    /// Whether y is emptied in a way that is not logged.
    pub clears_unseen: bool,
}

#[derive(Clone, Copy)]
pub struct Write {
    pub time: Time,
    pub definition: usize,
    pub access: usize,
    pub at: Point,
    pub after: f64,
    /// What the cell gained, which is 0 for a cell off the grid.
    pub gain: f64,
}

pub fn split_into_lifts(timeline: &Timeline, sand: &SandArray, input: &Grid) -> Vec<Lift> {
    let lifts = split_with(timeline, sand, input, false);
    // `exchange(a[r][c], 0)` clears y without a logged write. The first share that lands there then
    // seems to lessen the cell, and that gives it away.
    let never_writes_y =
        lifts.iter().all(|lift| lift.writes.iter().all(|write| write.at != lift.y));
    let adds_to_old_y = |write: &&Write| {
        let adds =
            matches!(timeline.definition(write.definition).kind, DefinitionKind::Updates { .. });
        let was_lifted = |it: &Lift| it.y == write.at && it.begins < write.time && it.amount > 0.0;
        adds && lifts.iter().any(was_lifted)
    };
    let first = lifts.iter().flat_map(|lift| &lift.writes).find(adds_to_old_y);
    match never_writes_y && first.is_some_and(|write| write.gain < 0.0) {
        true => split_with(timeline, sand, input, true),
        false => lifts,
    }
}

fn split_with(
    timeline: &Timeline,
    sand: &SandArray,
    input: &Grid,
    clears_unseen: bool,
) -> Vec<Lift> {
    let (readers, size) = (lifting_accesses(timeline, sand), input.size());
    let (mut board, mut lifts) = (Board::new(input), Vec::<Lift>::new());
    // Until the path leaves the spiral, the next cell is known.
    let mut is_on_spiral = true;
    for &touch in &sand.touches {
        let Touch { time, access, at, value, .. } = touch;
        if let (Some(definition), Some(lift)) = (touch.write, lifts.last_mut()) {
            let gain = board.get(at).map_or(0.0, |held| value - held);
            lift.writes.push(Write { time, definition, access, at, after: value, gain });
            board.set(at, value);
        } else if readers.contains(&access) && lifts.last().is_none_or(|lift| lift.y != at) {
            // Many programs start on the empty centre, or take a last step off the grid.
            lifts.pop_if(|lift| lift.is_idle(size));
            let due = |lifts: &[Lift]| {
                let step = Some(lifts.len() + 1).filter(|&step| step <= spiral::total_steps(size));
                step.map(|step| spiral::position(size, step))
            };
            let is_ahead = board.get(at).is_some() && spiral::step_onto(size, at) > lifts.len();
            while let Some(y) = due(&lifts).filter(|&y| y != at && board.get(y) == Some(0.0))
                && is_on_spiral
                && is_ahead
            {
                lifts.push(Lift {
                    y,
                    amount: 0.0,
                    begins: time,
                    read: None,
                    writes: Vec::new(),
                    clears_unseen,
                });
            }
            is_on_spiral &= due(&lifts) == Some(at) || lifts.is_empty() && value == 0.0;
            let writes = Vec::new();
            lifts.push(Lift {
                y: at,
                amount: value,
                begins: time,
                read: Some(touch),
                writes,
                clears_unseen,
            });
            if clears_unseen {
                board.set(at, 0.0);
            }
        }
    }
    lifts.pop_if(|lift| lift.is_idle(size));
    // A program that never ends shows nothing new after twice the steps of a run.
    lifts.truncate(2 * spiral::total_steps(size));
    lifts
}

impl Lift {
    fn is_idle(&self, size: usize) -> bool {
        let is_no_step = self.y.index_in(size).is_none() || self.y == spiral::position(size, 0);
        is_no_step && self.writes.iter().all(|write| write.gain == 0.0)
    }
}

/// The accesses that read y. They are those whose value goes into a write to some other cell.
fn lifting_accesses(timeline: &Timeline, sand: &SandArray) -> HashSet<usize> {
    let (mut accesses, mut held) = (HashSet::new(), HashMap::new());
    for touch in &sand.touches {
        let has_changed = held.insert(touch.at, touch.value) != Some(touch.value);
        let Some(definition) = touch.write.filter(|_| has_changed) else { continue };
        let mut slice = Slice::new(timeline, sand, HopCosts::DATA);
        slice.add_value(definition, touch.time, Aspect::Amount, 0);
        let own = timeline.indices(touch.access, touch.time);
        let reads = slice.follow().sand_reads.into_iter();
        let others = reads.filter(|read| timeline.indices(read.access, read.time) != own);
        accesses.extend(others.map(|read| read.access));
    }
    accesses
}

/// When a step tested a condition that stands beside its read of y, as `if sand == 0` does.
pub fn first_guard(timeline: &Timeline, lifts: &[Lift], index: usize) -> Option<Time> {
    let statements = &timeline.traced.outline.statements;
    let read = &statements[timeline.access(lifts[index].read?.access).statement];
    let is_guard = |&time: &Time| {
        let statement = &statements[timeline.statement(time)];
        timeline.role(time) == Role::Decides
            && statement.form == Form::If
            && statement.context == read.context
    };
    (lifts[index].begins..=end_of_step(timeline, lifts, index)).find(is_guard)
}

/// The last event of the step that `lifts[index]` begins.
pub fn end_of_step(timeline: &Timeline, lifts: &[Lift], index: usize) -> Time {
    lifts.get(index + 1).map_or(timeline.end(), |next| next.begins.saturating_sub(1))
}
