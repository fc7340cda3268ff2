//! All that the log of a traced copy shows: the program's steps, its answer and how it ended.

use super::halt::Halt;
use super::landmarks::Landmarks;
use super::lifts::{
    Lift, drop_idle_end, end_of_step, lifting_accesses, most_lifts, split_into_lifts,
};
use super::log::{Log, TraceEnding};
use super::printing::total_variable;
use super::reading::{FirstBoard, has_stored};
use super::sand::{Indexing, SandArray};
use super::timeline::{Time, Timeline};
use super::walk::{Walk, adds_to_a_cell, has_yet_to_add};
use super::wiping::Wiping;
use crate::debugger::evidence::dump::answer_beside;
use crate::debugger::model::{Board, PrintedAnswer, Snapshot};
use crate::debugger::source::{Index, Role, TracedSource};
use crate::sim::{Grid, Point, spiral};
use std::collections::{BTreeMap, HashSet};

/// A program that writes through a reference, or turns its board, is lost from sight within its
/// first lap. If we lose it that early, we never really had its board.
const MIN_STEPS_BEFORE_LOSS: usize = 8;

pub struct TracedRun<'t> {
    pub input: &'t Grid,
    pub timeline: Timeline<'t>,
    /// The array that holds the sand, if at least one whole step could be followed in it.
    pub sand: Option<SandArray>,
    /// The tornado's variables, in a program that moves and scatters nothing.
    pub walk: Option<Walk<'t>>,
    /// The accesses that read y.
    readers: HashSet<usize>,
    /// The reads and writes of each step that was followed to its end.
    pub lifts: Vec<Lift>,
    /// The board after each of those steps.
    pub steps: Vec<Snapshot>,
    pub printed_answer: Option<PrintedAnswer>,
    pub right_answer: i64,
    pub halt: Option<Halt>,
    pub visibility: Visibility,
    /// Whether the program ended well, and its board was followed until then.
    pub has_ended: bool,
    pub has_read_input: bool,
    pub first_board: FirstBoard,
    /// Whether it reads y once more after its last step, and moves no sand from there.
    pub has_idle_end: bool,
    /// Whether it stopped as it was about to read y off the grid.
    pub leaves_grid: bool,
}

/// How much of the board could be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Visibility {
    Whole,
    NoBoard,
    /// It adds to no cell, and only its moves were followed.
    WalkOnly,
    /// It reads the grid, and neither moves nor adds to a cell.
    NothingYet,
    /// One line empties each cell before another reads it, so no sand moves.
    Wiped {
        emptying: usize,
        reading: usize,
    },
    /// The board changed in a way that no probe saw.
    LostAfter {
        step: usize,
    },
    /// The trace ran out of room.
    FullAfter {
        step: usize,
    },
    /// The copy crashed, and the program itself does not.
    CopyHaltedAfter {
        step: usize,
    },
}

impl<'t> TracedRun<'t> {
    pub fn follow(traced: &'t TracedSource<'t>, log: &'t Log, input: &'t Grid) -> Self {
        Self::follow_by(traced, log, input, None)
    }

    /// With landmarks, the log need only have probes on the board.
    pub fn follow_by(
        traced: &'t TracedSource<'t>,
        log: &'t Log,
        input: &'t Grid,
        landmarks: Option<&Landmarks>,
    ) -> Self {
        let timeline = Timeline::new(traced, &log.events);
        let sand = SandArray::find(&timeline, input);
        let readers = sand.as_ref().map_or(HashSet::new(), |sand| match landmarks {
            Some(landmarks) => landmarks.readers(&timeline, sand),
            None => lifting_accesses(&timeline, sand),
        });
        let is_unfinished = readers.is_empty() && landmarks.is_none() && !adds_to_a_cell(&timeline);
        // A program that works out its whole path first may never get to the sand.
        let halts_first =
            landmarks.is_none() && log.ending != TraceEnding::Ended && has_yet_to_add(&timeline);
        let walk =
            (is_unfinished || halts_first).then(|| Walk::find(&timeline, input.size())).flatten();
        let lifts = match (&walk, &sand) {
            (Some(walk), _) => {
                walk.moves.iter().map(|&(y, time)| Lift::passing(y, 0.0, time)).collect()
            }
            (_, Some(sand)) => split_into_lifts(&timeline, sand, &readers, input),
            _ => Vec::new(),
        };
        let begins = lifts.first().filter(|_| walk.is_none()).map_or(0, |lift| lift.begins);
        let first_board =
            sand.as_ref().map(|sand| FirstBoard::of(sand, input, begins)).unwrap_or_default();
        let right_answer = input.clone().into_answer() as i64;
        let mut run = Self {
            input,
            right_answer,
            has_read_input: has_stored(&timeline, input) || first_board.has_every_heap(input),
            printed_answer: answer_beside(&log.printed, right_answer)
                .filter(|_| log.ending == TraceEnding::Ended),
            sand: sand.filter(|_| walk.is_none()),
            timeline,
            walk,
            readers,
            lifts,
            first_board,
            steps: Vec::new(),
            halt: None,
            visibility: Visibility::NoBoard,
            has_ended: false,
            has_idle_end: false,
            leaves_grid: false,
        };
        run.follow_to_end(log);
        run.visibility = run.visibility_in(log, is_unfinished);
        if run.visibility == Visibility::NoBoard {
            run.lifts.clear();
            run.visibility = run.wiping().unwrap_or(Visibility::NoBoard);
        }
        if run.lifts.is_empty() || run.walk.is_some() {
            (run.sand, run.first_board) = (None, FirstBoard::default());
        }
        run.steps = snapshots(input, &run.lifts);
        run
    }

    /// Finds how the run ends, and drops a last step that may be unfinished.
    fn follow_to_end(&mut self, log: &Log) {
        let (size, is_lost) = (self.input.size(), self.is_lost());
        let Self { timeline, lifts, readers, sand, .. } = self;
        let is_followed = !is_lost && !log.is_full;
        // An endless loop fills the log, and has held the program in one step for most of it.
        let is_stuck = log.ending == TraceEnding::Endless
            && lifts.last().is_some_and(|last| !is_lost && last.begins < log.events.len() / 2);
        // A walk is followed only up to a jump or the spiral's length, and may have gone on.
        let is_dated = (is_stuck || is_followed)
            && sand.is_some()
            && (1..most_lifts(size)).contains(&lifts.len());
        self.halt = Halt::of(log, timeline, is_dated.then_some(lifts.len()));
        self.has_idle_end = lifts.len() > spiral::total_steps(size);
        drop_idle_end(lifts, size);
        self.has_idle_end &= lifts.len() == spiral::total_steps(size);

        // A program that crashes on an index of y has finished one step, and is in the next.
        let is_last_event = |index: &Index| index.probe == log.last_probe;
        let is_at_next_read =
            readers.iter().any(|&it| timeline.access(it).indices.iter().any(is_last_event));
        self.leaves_grid = is_followed
            && sand.as_ref().is_some_and(|it| it.ends_off_grid(timeline, readers, size));
        let mut is_between_steps = self.leaves_grid;
        if let Some(halt) = self.halt.as_mut().filter(|it| it.error.is_some()) {
            let line_of = |access: usize| timeline.traced.code.line(timeline.access(access).name);
            let writes = lifts.iter().flat_map(|lift| &lift.writes).map(|write| write.access);
            halt.is_within_step =
                is_at_next_read || writes.map(line_of).any(|line| halt.line == Some(line));
            halt.step = halt.step.map(|step| step + usize::from(is_at_next_read));
            is_between_steps |= is_at_next_read;
        }

        // A step off the grid is wrong even if it is unfinished, and so is one that crashes on a wrong cell.
        let crashes = is_followed && matches!(log.ending, TraceEnding::Crashed { .. });
        let step = lifts.len().min(spiral::total_steps(size));
        let is_astray =
            |y: Point| y.index_in(size).is_none() || crashes && y != spiral::position(size, step);
        self.has_ended = is_followed && log.ending == TraceEnding::Ended;
        if !self.has_ended && !is_between_steps && self.walk.is_none() {
            lifts.pop_if(|last| !is_astray(last.y));
        }
    }

    fn is_lost(&self) -> bool {
        self.sand.as_ref().is_some_and(|sand| sand.lost_at.is_some())
    }

    fn visibility_in(&self, log: &Log, is_unfinished: bool) -> Visibility {
        let (step, halts) = (self.lifts.len(), self.halt.is_some());
        let is_explained = |sand| self.first_board.is_due_to_reading(sand, self.input);
        match () {
            _ if !self.sand.as_ref().is_none_or(is_explained) => Visibility::NoBoard,
            _ if self.is_lost() && step < MIN_STEPS_BEFORE_LOSS => Visibility::NoBoard,
            _ if self.is_lost() => Visibility::LostAfter { step },
            _ if log.is_full && !halts => Visibility::FullAfter { step },
            _ if log.ending == TraceEnding::Diverged => Visibility::CopyHaltedAfter { step },
            _ if step == 0 && !halts && is_unfinished && self.has_read_input => {
                Visibility::NothingYet
            }
            _ if step == 0 && !halts => Visibility::NoBoard,
            _ if self.walk.is_some() => Visibility::WalkOnly,
            _ => Visibility::Whole,
        }
    }

    fn wiping(&self) -> Option<Visibility> {
        let Wiping { write, read } =
            self.has_read_input.then(|| Wiping::find(&self.timeline))??;
        let line = |access| self.timeline.traced.code.line(self.timeline.access(access).name);
        Some(Visibility::Wiped { emptying: line(write), reading: line(read) })
    }

    /// Whether it lifts the empty centre before its first step.
    pub fn starts_on_centre(&self) -> bool {
        let centre = spiral::position(self.input.size(), 0);
        let mut early = self.sand.iter().flat_map(|sand| &sand.early_touches);
        early.any(|it| self.readers.contains(&it.access) && it.at == centre)
    }

    pub fn indexing(&self) -> Option<Indexing> {
        let of_walk = |walk: &Walk| Indexing { first: walk.shift, is_transposed: false };
        self.sand.as_ref().map(|sand| sand.indexing).or(self.walk.as_ref().map(of_walk))
    }

    /// The index that the grid's first row and column have in the program's array.
    pub fn first_index(&self) -> i32 {
        self.indexing().map_or(0, |it| it.first)
    }

    /// Whether a cell lies before the start of the program's array.
    pub fn has_negative_index(&self, cell: Point) -> bool {
        cell.row.min(cell.col) + self.first_index() < 0
    }

    /// The cells that the program's own variables move to, and when, as far as they can be told.
    pub fn moves(&self) -> Vec<(Point, Time)> {
        Walk::find(&self.timeline, self.input.size()).map_or(Vec::new(), |walk| walk.moves)
    }

    /// How many steps along the spiral the program's own variables make, whatever it lifts there. They
    /// count only if they stand on each cell as it is lifted, up to `lifts[through]` at least.
    pub fn steps_walked(&self, through: usize) -> usize {
        let (size, moves) = (self.input.size(), self.moves());
        let is_stood_on = |lift: &Lift| {
            let last_move = moves.iter().rfind(|&&(_, time)| time <= lift.begins);
            lift.read.is_none() || last_move.is_some_and(|&(at, _)| at == lift.y)
        };
        let is_right =
            |&(&(at, _), step): &(&(Point, Time), usize)| at == spiral::position(size, step);
        let count = moves.iter().zip(1..).take_while(is_right).count();
        let until = moves[..count].last().map_or(0, |&(_, time)| time);
        let until = until.max(self.lifts[through].begins);
        if self.lifts.iter().filter(|lift| lift.begins <= until).all(is_stood_on) {
            count
        } else {
            0
        }
    }

    /// A step off the grid that moves no sand is not among the lifts, and counts here.
    pub fn lifts_off_grid(&self) -> bool {
        let mut touches = self.sand.iter().flat_map(|sand| &sand.touches);
        touches.any(|it| {
            self.readers.contains(&it.access) && it.aim.index_in(self.input.size()).is_none()
        })
    }

    pub fn size_names(&self) -> Vec<String> {
        let (timeline, mut is_size) = (&self.timeline, BTreeMap::new());
        for time in 0..timeline.events.len() {
            if let Role::Defines(index) = timeline.role(time) {
                *is_size.entry(timeline.definition(index).name).or_insert(true) &=
                    timeline.value_assigned(index, time) == self.input.size() as f64;
            }
        }
        is_size.into_iter().filter(|&(_, is_size)| is_size).map(|(name, _)| name.into()).collect()
    }

    pub fn landmarks(&self) -> Landmarks {
        match &self.sand {
            Some(sand) => Landmarks::of(&self.timeline, sand, &self.readers),
            None if self.halt.is_some() => Landmarks::before_any_step(&self.timeline),
            None => Landmarks::default(),
        }
    }

    pub fn has_right_answer(&self) -> bool {
        self.printed_answer.and_then(PrintedAnswer::integer) == Some(self.right_answer)
    }

    pub fn halts_while_reading(&self) -> bool {
        let TracedSource { code, outline, .. } = self.timeline.traced;
        let crash = self.halt.as_ref().filter(|halt| halt.error.is_some());
        let mut readers = outline.statements.iter().filter(|it| code.reads_input(&it.span));
        crash.is_some_and(|halt| readers.any(|statement| Some(statement.line) == halt.line))
    }

    /// The total after each step, if the program keeps it up to date in the variable that it prints.
    pub fn running_totals(&self) -> Vec<f64> {
        let Self { timeline, lifts, .. } = self;
        let Some(total) = self.printed_answer.and_then(|it| total_variable(timeline, it.value))
        else {
            return Vec::new();
        };
        let after = |index| timeline.value_of(total, end_of_step(timeline, lifts, index));
        let totals: Vec<f64> = (0..lifts.len()).map(|index| after(index).unwrap_or(0.0)).collect();
        // A run has fewer than 2N legs. A total that changes no more often than that may be added
        // to once a leg, and then it does not tell what each step lost.
        let changes = totals.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let is_running = changes > 2 * self.input.size() && totals.first() < totals.last();
        if is_running { totals } else { Vec::new() }
    }
}

fn snapshots(input: &Grid, lifts: &[Lift]) -> Vec<Snapshot> {
    let mut board = Board::new(input);
    let snapshot = |lift: &Lift| {
        if lift.clears_unseen {
            board.set(lift.y, 0.0);
        }
        lift.writes.iter().for_each(|write| board.set(write.cell.at, write.cell.after));
        Snapshot { y: lift.y, lifted: lift.amount, cells: board.cells.clone() }
    };
    lifts.iter().map(snapshot).collect()
}
