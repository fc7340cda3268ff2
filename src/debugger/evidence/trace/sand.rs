//! Finds which of a program's arrays holds the sand, and how it lies there.
//!
//! The input is known, so each guess can be replayed: the writes are applied to a copy of the input,
//! and every read and every `+=` must then find what the copy holds.

use super::log::FIRST_PAIR;
use super::timeline::{Time, Timeline};
use crate::debugger::model::{Board, agree};
use crate::debugger::source::{Role, Variable};
use crate::sim::{Grid, Point};
use std::collections::{HashMap, HashSet};

/// The widest border that is looked for.
const MAX_SHIFT: i32 = 10;
/// Only this many arrays are tried, since each is tried in every layout. A solution has fewer than
/// ten.
const MAX_ARRAYS: usize = 24;

/// One read or write of a cell. It has two indices, or a single one if the rows lie end to end.
#[derive(Clone, Copy)]
pub struct Touch {
    pub time: Time,
    pub access: usize,
    /// The definition that writes, or none for a read.
    pub write: Option<usize>,
    /// At first these are the program's indices. After [`SandArray::find`] they are the grid's
    /// cell.
    pub at: Point,
    pub value: f64,
    /// What it adds to the cell, which for a read is nothing. A plain assignment does not tell.
    added: Option<f64>,
    /// The cell, if a negative index did not count from the far end.
    pub aim: Point,
    is_flat: bool,
    /// Whether a negative index counts from the end, as in Python's lists but not in its dictionaries.
    may_wrap: bool,
}

impl Touch {
    /// What the cell held just before.
    pub fn found(&self) -> Option<f64> {
        Some(self.value - self.added?)
    }

    /// Whether it shows that its cell held something else. An `int` drops the fraction of a sum, and
    /// one that overflows shows nothing.
    pub fn refutes(&self, held: f64) -> bool {
        match (self.write, self.added) {
            (None, _) => !agree(held, self.value),
            (_, Some(added)) if (held + added).abs() <= f64::from(i32::MAX) => {
                (held + added - self.value).abs() > 1.0
                    || added.fract() == 0.0 && !agree(held + added, self.value)
            }
            _ => false,
        }
    }
}

/// How a program's array holds the grid.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Indexing {
    /// The index of the grid's first row and column.
    pub first: i32,
    /// Whether the column is the first index.
    pub is_transposed: bool,
}

pub struct SandArray {
    /// Every read and write of the array, from the first read of sand on.
    pub touches: Vec<Touch>,
    /// Those before that. They fill the array, or find no sand in it.
    pub early_touches: Vec<Touch>,
    pub accesses: HashSet<usize>,
    pub indexing: Indexing,
    /// When a cell first held what no logged write had put there. The touches end before it.
    pub lost_at: Option<Time>,
    /// Whether a cell is emptied in a way that is not logged, as by `exchange(a[r][c], 0)`.
    pub clears_unseen: bool,
    /// When a heap first grew too large for the log, which shows no read of such a cell.
    pub overflows_at: Option<Time>,
}

#[derive(Clone)]
struct Guess<'t> {
    /// An array has a name of its own in each function that it is passed to.
    names: Vec<Variable<'t>>,
    shift: i32,
    is_transposed: bool,
}

#[derive(Default)]
struct Replay {
    touches: Vec<Touch>,
    /// How much speaks for the guess: the reads that agree with the copy, and the writes that add
    /// sand or put the input in its place.
    likely: usize,
    /// When a cell did not agree with the copy.
    misses: Vec<Time>,
    /// Whether a cell that had been seen before is among those. Otherwise the array began differently.
    changes_unseen: bool,
    clears_unseen: bool,
}

struct ArraySearch<'t> {
    input: &'t Grid,
    touches: Vec<(Variable<'t>, Touch)>,
}

impl SandArray {
    /// Whether the log ends on an index of one of these accesses, and the cell is off the grid. A read
    /// that went well would have been logged after it.
    pub fn ends_off_grid(
        &self,
        timeline: &Timeline,
        accesses: &HashSet<usize>,
        size: usize,
    ) -> bool {
        let Some(last) = timeline.events.last() else { return false };
        let (first, size) = (i64::from(self.indexing.first), size as i64);
        accesses.iter().any(|&access| {
            let indices = timeline.indices(access, timeline.end());
            timeline.access(access).indices.iter().any(|index| index.probe == last.probe)
                && indices.len() == 2
                && indices.iter().any(|index| !(first..first + size).contains(index))
        })
    }

    pub fn find<'t>(timeline: &Timeline<'t>, input: &'t Grid) -> Option<Self> {
        let has_numpy = timeline.traced.code.holds(&timeline.traced.code.program, &["numpy"]);
        let all = (0..timeline.events.len()).filter_map(|time| touch(timeline, time, has_numpy));
        let (touches, too_large): (_, Vec<_>) =
            all.partition(|(_, touch)| touch.value < FIRST_PAIR as f64);
        let search = ArraySearch { input, touches };
        let mut seen = HashSet::new();
        // A flat array that holds only small numbers is a table of offsets or percentages, and not
        // sand.
        let heaps =
            search.touches.iter().filter(|(_, touch)| !touch.is_flat || touch.value >= 10.0);
        let arrays = heaps.map(|&(array, _)| array).filter(|&it| seen.insert(it));
        let arrays: Vec<Variable> = arrays.take(MAX_ARRAYS).collect();

        let layouts = [false, true].into_iter().flat_map(|is_transposed| {
            (0..=MAX_SHIFT).map(move |shift| Guess { names: Vec::new(), shift, is_transposed })
        });
        let guesses = layouts.flat_map(|layout| {
            arrays.iter().map(move |&array| Guess { names: vec![array], ..layout.clone() })
        });
        let completed = guesses.filter_map(|guess| search.with_aliases(guess, &arrays));
        // Of guesses that fit equally well, the plainest comes first and is taken.
        let (guess, replay) = completed
            .min_by_key(|(_, replay)| replay.misses.len() as i64 - replay.likely as i64)?;

        let Replay { mut touches, misses, changes_unseen, clears_unseen, .. } = replay;
        let lost_at = misses.first().copied().filter(|_| changes_unseen);
        touches.retain(|touch| lost_at.is_none_or(|lost_at| touch.time < lost_at));
        let is_sand = |(array, _): &&(Variable, Touch)| guess.names.contains(array);
        let accesses =
            search.touches.iter().filter(is_sand).map(|(_, touch)| touch.access).collect();
        let indexing = Indexing { first: guess.shift, is_transposed: guess.is_transposed };
        let begins = touches.first().map_or(0, |touch| touch.time);
        let early = search.touches.iter().filter(is_sand).map(|&(_, touch)| touch);
        let early = early.filter(|touch| touch.time < begins);
        let early_touches = early.map(|touch| search.placed(touch, &guess)).collect();
        let overflows_at = too_large.iter().find(is_sand).map(|(_, touch)| touch.time);
        Some(Self {
            touches,
            early_touches,
            accesses,
            indexing,
            lost_at,
            clears_unseen,
            overflows_at,
        })
    }
}

/// Without NumPy, a row and a column in one pair of brackets are the key of a dictionary.
fn touch<'t>(
    timeline: &Timeline<'t>,
    time: Time,
    has_numpy: bool,
) -> Option<(Variable<'t>, Touch)> {
    let (access, write, value) = match timeline.role(time) {
        Role::Reads(access) => (access, None, timeline.events[time].value),
        Role::Defines(write) => {
            (timeline.definition(write).access?, Some(write), timeline.value_assigned(write, time))
        }
        _ => return None,
    };
    let place = timeline.access(access);
    let (row, col, is_flat) = match timeline.indices(access, time)[..] {
        [row, col] => (row, col, false),
        [index] if place.indices.len() == 1 => (0, index, true),
        _ => return None,
    };
    let near = |index: i64| index.clamp(-10_000, 10_000) as i32;
    let at = Point::new(near(row), near(col));
    let added = write.map_or(Some(0.0), |write| timeline.amount_added(write, time));
    let code = &timeline.traced.code;
    let has_two_brackets = place.indices.get(1).is_some_and(|it| code.before(it.span.start) == "[");
    let may_wrap = code.is_python() && (is_flat || has_two_brackets || has_numpy);
    let touch = Touch { time, access, write, at, aim: at, value, added, is_flat, may_wrap };
    let array = timeline.variable(place.name, Some(place.statement))?;
    Some((array, touch))
}

impl<'t> ArraySearch<'t> {
    /// Adds the other names under which the same array is touched.
    fn with_aliases(
        &self,
        mut guess: Guess<'t>,
        arrays: &[Variable<'t>],
    ) -> Option<(Guess<'t>, Replay)> {
        let (first, mut best) = (guess.names[0], self.replay(&guess)?);
        for &array in arrays.iter().filter(|&&array| array != first) {
            guess.names.push(array);
            let is_better = |replay: &Replay| {
                replay.misses.len() < best.misses.len() + usize::from(array.name == first.name)
            };
            match self.replay(&guess).filter(is_better) {
                Some(replay) => best = replay,
                None => drop(guess.names.pop()),
            }
        }
        Some((guess, best))
    }

    /// Replays the touches on a copy of the input. The guess fails at once unless the first sand
    /// that is read is the input's.
    fn replay(&self, guess: &Guess) -> Option<Replay> {
        let (mut board, mut replay) = (Board::new(self.input), Replay::default());
        let own = self.touches.iter().filter(|(array, _)| guess.names.contains(array));
        let own = own.map(|&(_, touch)| self.placed(touch, guess));
        let mut own =
            own.skip_while(|touch| touch.write.is_some() || touch.value <= 0.0).peekable();
        own.peek().filter(|first| board.get(first.at) == Some(first.value))?;
        let mut last_touches: HashMap<Point, Touch> = HashMap::new();
        for touch in own {
            let last = last_touches.insert(touch.at, touch);
            let was_read = last.is_some_and(|last| last.write.is_none());
            match board.get(touch.at) {
                None => {}
                // The grid may still be being read.
                Some(held) if touch.added.is_none() && last.is_none() => {
                    replay.likely += usize::from(touch.value == held)
                }
                Some(held) if !touch.refutes(held) => {
                    replay.likely += usize::from(touch.write.is_none() || touch.value > held)
                }
                Some(_) if was_read && touch.write.is_some() && !touch.refutes(0.0) => {
                    replay.clears_unseen = true
                }
                Some(_) => {
                    replay.misses.push(touch.time);
                    replay.changes_unseen |= last.is_some();
                }
            }
            board.set(touch.at, touch.value);
            replay.touches.push(touch);
        }
        Some(replay)
    }

    fn placed(&self, touch: Touch, guess: &Guess) -> Touch {
        Touch {
            at: self.cell(touch, guess, touch.may_wrap),
            aim: self.cell(touch, guess, false),
            ..touch
        }
    }

    fn cell(
        &self,
        touch: Touch,
        &Guess { shift, is_transposed, .. }: &Guess,
        wraps: bool,
    ) -> Point {
        // A shift of 1 is counting from 1, and a larger one is a border on every side.
        let length = self.input.size() as i32 + if shift == 1 { 1 } else { 2 * shift };
        let index = touch.at.col;
        let indices = if touch.is_flat {
            Point::new(index.div_euclid(length), index.rem_euclid(length))
        } else {
            touch.at
        };
        let place = |index: i32| index - shift + if index < 0 && wraps { length } else { 0 };
        let (first, second) = (place(indices.row), place(indices.col));
        if is_transposed { Point::new(second, first) } else { Point::new(first, second) }
    }
}
