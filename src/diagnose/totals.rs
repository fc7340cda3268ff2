//! Picks the lost totals out of the lone numbers between boards.
//!
//! Step counters, headings and lifted amounts stand there too. A wrong accusation is worse than
//! none, so a number counts only if it is the last thing printed or part of a growing series.

use super::reading::{Reading, Replay};
use crate::read::dump::{Dump, Note};
use serde::Serialize;

#[derive(Default)]
pub struct Totals {
    /// Series that may be the running total. Entry i stands between boards i and i + 1.
    running: Vec<Vec<Note>>,
    answer: Option<Note>,
    /// What else the program printed once it had ended. The answer may be followed by a run time.
    epilogue: Vec<Note>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WrongTotal {
    pub line: usize,
    /// None if only the final answer was printed.
    pub step: Option<usize>,
    pub expected: i64,
    pub got: f64,
}

impl Totals {
    pub fn find(dump: &Dump, reading: &Reading) -> Self {
        let skipped = usize::from(reading.initial).min(reading.boards.len() - 1);
        let boards = &reading.boards[skipped..];
        let gaps: Vec<Vec<Note>> =
            boards.windows(2).map(|pair| dump.notes(Some(pair[0]), Some(pair[1]))).collect();
        let slots = gaps.iter().map(Vec::len).min().unwrap_or(0);
        let series = |slot: usize| gaps.iter().map(|gap| gap[slot]).collect::<Vec<_>>();
        let most_steps = dump.cells(boards[0]).count() as f64;
        let is_total = |series: &Vec<Note>| {
            let rises = series.windows(2).all(|pair| pair[0].value <= pair[1].value);
            let counts = series[0].value <= 2.0 && series[series.len() - 1].value <= most_steps;
            rises && if series[0].named { series.len() > 1 } else { series.len() > 3 && !counts }
        };

        let (first, mut last) =
            (dump.notes(None, Some(reading.boards[0])), dump.notes(boards.last().copied(), None));
        last.retain(|note| note.named || note.value.fract() == 0.0);
        let is_answer = |note: &Note| match last.len() - 1 {
            slot if slot + first.len() >= slots => {
                !gaps.is_empty()
                    || note.named
                    || note.value > most_steps
                    || reading.has_full_count(most_steps.sqrt() as usize)
            }
            slot => is_total(&series(slot)),
        };
        let answer = last.last().copied().filter(is_answer);
        let epilogue = last.iter().skip(slots.saturating_sub(first.len())).copied().collect();
        Self { epilogue, running: (0..slots.min(8)).map(series).filter(is_total).collect(), answer }
    }

    /// The first printed total that a replay, whose boards all match, contradicts.
    pub fn first_wrong(&self, reading: &Reading, replay: &Replay) -> Option<WrongTotal> {
        let states = &replay.matched[usize::from(reading.initial).min(replay.matched.len())..];
        let wrong = |note: &Note, step, expected: i64| {
            (note.value != expected as f64).then_some(WrongTotal {
                line: note.line,
                step,
                expected,
                got: note.value,
            })
        };
        // A total between two boards may belong to either of them; trust the one it follows longer.
        let against = |series: &[Note], shift: usize| {
            let pairs = series.iter().zip(&states[shift..]);
            pairs.filter_map(|(note, &(step, lost))| wrong(note, Some(step), lost)).next()
        };
        let readings =
            self.running.iter().flat_map(|series| [against(series, 1), against(series, 0)]);
        let running =
            readings.max_by_key(|wrong| wrong.map_or(usize::MAX, |wrong| wrong.line)).flatten();
        let answer = self.answer.filter(|_| replay.finished);
        let answer = answer.map(|note| {
            let lost = replay.model.clone().run();
            wrong(&note, None, lost)
                .filter(|_| self.epilogue.iter().all(|other| other.value != lost as f64))
        });
        // A right answer shows that the series was something else.
        answer.map_or(running, |answer| answer.and(running).or(answer))
    }
}
