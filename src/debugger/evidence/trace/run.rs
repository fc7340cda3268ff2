//! All that the log of a traced copy shows: the program's steps, its answer and how it ended.

use super::halt::Halt;
use super::lifts::{Lift, end_of_step, split_into_lifts};
use super::log::{Log, TraceEnding};
use super::printing::total_variable;
use super::sand::SandArray;
use super::timeline::Timeline;
use crate::debugger::evidence::dump::answer_beside;
use crate::debugger::model::{Board, PrintedAnswer, Snapshot};
use crate::debugger::source::TracedSource;
use crate::sim::Grid;

/// A program that writes through a reference, or turns its board, is lost from sight within its
/// first lap. If we lose it that early, we never really had its board.
const MIN_STEPS_BEFORE_LOSS: usize = 8;

pub struct TracedRun<'t> {
    pub input: &'t Grid,
    pub timeline: Timeline<'t>,
    /// The array that holds the sand, if at least one whole step could be followed in it.
    pub sand: Option<SandArray>,
    /// The reads and writes of each step that was followed to its end.
    pub lifts: Vec<Lift>,
    /// The board after each of those steps.
    pub steps: Vec<Snapshot>,
    pub printed_answer: Option<PrintedAnswer>,
    pub halt: Option<Halt>,
    pub visibility: Visibility,
    /// Whether the program ended well, and its board was followed until then.
    pub has_ended: bool,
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
    /// The copy crashed, and the program itself does not.
    CopyHaltedAfter {
        step: usize,
    },
}

impl<'t> TracedRun<'t> {
    pub fn follow(traced: &'t TracedSource<'t>, log: &'t Log, input: &'t Grid) -> Self {
        let timeline = Timeline::new(traced, &log.events);
        let printed_answer = answer_beside(&log.printed, input.clone().into_answer() as i64)
            .filter(|_| log.ending == TraceEnding::Ended);
        let sand = SandArray::find(&timeline, input);
        let mut lifts =
            sand.as_ref().map_or(Vec::new(), |sand| split_into_lifts(&timeline, sand, input));
        let is_lost = sand.as_ref().is_some_and(|sand| sand.lost_at.is_some());
        let is_followed = !is_lost && !log.is_full;
        // An endless loop fills the log, and has held the program in one step for most of it.
        let is_stuck = log.ending == TraceEnding::Endless
            && lifts.last().is_some_and(|last| !is_lost && last.begins < log.events.len() / 2);
        let is_dated = is_stuck || is_followed && !lifts.is_empty();
        let halt = Halt::of(log, &timeline, is_dated.then_some(lifts.len()));

        // Unless the run was seen to its end, the last step may be unfinished.
        let has_ended = is_followed && log.ending == TraceEnding::Ended;
        if !has_ended {
            lifts.pop();
        }
        let step = lifts.len();
        let visibility = match () {
            _ if is_lost && step < MIN_STEPS_BEFORE_LOSS => Visibility::NoBoard,
            _ if is_lost => Visibility::LostAfter { step },
            _ if log.is_full && halt.is_none() => Visibility::FullAfter { step },
            _ if log.ending == TraceEnding::Diverged => Visibility::CopyHaltedAfter { step },
            _ if step == 0 && halt.is_none() => Visibility::NoBoard,
            _ => Visibility::Whole,
        };
        if visibility == Visibility::NoBoard {
            lifts.clear();
        }
        let (sand, steps) = (sand.filter(|_| !lifts.is_empty()), snapshots(input, &lifts));
        Self { input, timeline, sand, lifts, steps, printed_answer, halt, visibility, has_ended }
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
        lift.writes.iter().for_each(|write| board.set(write.at, write.after));
        Snapshot { y: lift.y, lifted: lift.amount, cells: board.cells.clone() }
    };
    lifts.iter().map(snapshot).collect()
}
