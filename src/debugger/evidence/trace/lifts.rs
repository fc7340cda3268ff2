//! Splits the reads and writes of the sand into the program's own steps. A step begins when the
//! program reads a new cell whose sand then goes to other cells.

use super::sand::{SandArray, Touch};
use super::slice::{Aspect, Reach, Slice};
use super::timeline::{Time, Timeline};
use crate::debugger::model::{Board, CellWrite};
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
    /// How often y was read again before another cell was lifted.
    pub repeats: usize,
    pub writes: Vec<Write>,
    /// Whether y is emptied in a way that is not logged.
    pub clears_unseen: bool,
}

/// A write, with its place in the log and in the source.
#[derive(Clone, Copy)]
pub struct Write {
    pub time: Time,
    pub definition: usize,
    pub access: usize,
    pub cell: CellWrite,
}

/// `readers` are the accesses that read y.
pub fn split_into_lifts(
    timeline: &Timeline,
    sand: &SandArray,
    readers: &HashSet<usize>,
    input: &Grid,
) -> Vec<Lift> {
    let clears_unseen = sand.clears_unseen;
    let (size, mut lifts) = (input.size(), Vec::<Lift>::new());
    let (mut board, mut border) = (Board::new(input), HashMap::new());
    let (mut read_since_write, mut tested_since_write) = (Vec::<Touch>::new(), Vec::new());
    let block_at = |time| timeline.traced.outline.statements[timeline.statement(time)].context;
    for &touch in &sand.touches {
        let Touch { time, access, at, aim, value, .. } = touch;
        if let (Some(definition), Some(lift)) = (touch.write, lifts.last_mut()) {
            let before = board.get(at).unwrap_or_else(|| border.insert(at, value).unwrap_or(0.0));
            let written = timeline.definition(definition);
            // A read before the step, as of a board that is added up or printed, goes into no write of it.
            let goes_into_it = |read: &Touch| {
                read.at == at && (read.time > lift.begins || block_at(read.time) == block_at(time))
            };
            let replaces = !matches!(written.kind, DefinitionKind::Updates { .. })
                && !read_since_write.iter().any(goes_into_it);
            let line = timeline.traced.code.line(timeline.access(access).name);
            let cell = CellWrite { line, at, before, after: value, replaces, aim };
            lift.writes.push(Write { time, definition, access, cell });
            board.set(at, value);
            read_since_write.clear();
            tested_since_write.clear();
        } else if readers.contains(&access) && lifts.last().is_none_or(|lift| lift.y != at) {
            // Many programs start on the empty centre.
            let count = lifts.len();
            lifts.pop_if(|lift| count == 1 && lift.is_idle(count, size));
            if count >= most_lifts(size) {
                break;
            }
            let is_seen_empty = |y: Point| {
                board.get(y) == Some(0.0)
                    && (tested_since_write.contains(&y)
                        || read_since_write.iter().any(|it| it.at == y))
            };
            pass_empty_cells(&mut lifts, size, touch, is_seen_empty);
            lifts.push(Lift { read: Some(touch), clears_unseen, ..Lift::passing(at, value, time) });
            if clears_unseen {
                board.set(at, 0.0);
            }
        } else if let Some(lift) =
            lifts.last_mut().filter(|it| it.y == at && readers.contains(&access))
        {
            lift.repeats += 1;
        } else if timeline.traced.outline.statements[timeline.statement(time)].form == Form::If {
            tested_since_write.push(at);
        } else {
            read_since_write.push(touch);
        }
    }
    lifts
}

/// A program that never ends shows nothing new after twice the steps of a run.
pub fn most_lifts(size: usize) -> usize {
    2 * spiral::total_steps(size)
}

/// Many programs go on past the corner, which is harmless as long as no sand moves.
pub fn drop_idle_end(lifts: &mut Vec<Lift>, size: usize) {
    while lifts.last().is_some_and(|lift| lift.is_idle(lifts.len(), size)) {
        lifts.pop();
    }
}

/// A program may look at cells of the spiral, find them empty, and pass over them without reading them as y.
fn pass_empty_cells(
    lifts: &mut Vec<Lift>,
    size: usize,
    next: Touch,
    is_seen_empty: impl Fn(Point) -> bool,
) {
    let position = |step| spiral::position(size, step);
    let is_on_spiral = lifts.iter().zip(1..).all(|(lift, step)| lift.y == position(step));
    if is_on_spiral && next.at.index_in(size).is_some() {
        let passed = (lifts.len() + 1..spiral::step_onto(size, next.at)).map(position);
        let empty = passed.take_while(|&y| is_seen_empty(y));
        lifts.extend(empty.map(|y| Lift::passing(y, 0.0, next.time)));
    }
}

impl Lift {
    /// A step that reads and writes nothing.
    pub fn passing(y: Point, amount: f64, begins: Time) -> Self {
        Self { y, amount, begins, read: None, repeats: 0, writes: Vec::new(), clears_unseen: false }
    }

    fn is_idle(&self, step: usize, size: usize) -> bool {
        let is_no_step = self.y.index_in(size).is_none()
            || step == 1 && self.y == spiral::position(size, 0)
            || step > spiral::total_steps(size);
        // The sand on a border is still to be counted, so it may not be wiped out.
        let only_tidies = |it: &Write| it.cell.erases() && it.cell.at.index_in(size).is_some();
        is_no_step && self.writes.iter().all(|it| it.cell.gain() == 0.0 || only_tidies(it))
    }
}

/// The accesses that read y. They are those whose value goes into a write to some other cell.
pub fn lifting_accesses(timeline: &Timeline, sand: &SandArray) -> HashSet<usize> {
    let (mut accesses, mut held) = (HashSet::new(), HashMap::new());
    for touch in &sand.touches {
        let has_changed = held.insert(touch.at, touch.value) != Some(touch.value);
        let Some(definition) = touch.write.filter(|_| has_changed) else { continue };
        let mut slice = Slice::new(timeline, &sand.accesses, Reach::Values);
        slice.add_value(definition, touch.time, Aspect::Amount);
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
