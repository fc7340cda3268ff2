//! Reads the trace that a traced copy reports.
//!
//! ```text
//! EVENTS|IS_FULL|IS_ENDLESS|LAST_PROBE
//! ```
//!
//! An event is a probe and its value, and a run has tens of thousands. To fit a console, only the
//! surprising ones are written. A probe is foreseen to be followed by the one that followed it last
//! time, and to log its last value again, or one more if it has just risen by one. A record is the
//! count of foreseen events in base 26 from `a`, then the probe from `A` and the value, each only if
//! it was not foreseen. A value is a whole number, `.` and thousandths, or `?` for anything else.

use crate::debugger::evidence::dump::answer_in;
use crate::debugger::evidence::messages::{error_of, line_in};
use crate::debugger::model::{Ending, Execution};
use crate::debugger::source::{MAX_EVENTS, TracedSource, checksum};

const NO_NUMBER: i64 = 1 << 62;

#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub probe: usize,
    /// The value that was logged, which is `NaN` if it was no number.
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TraceEnding {
    Ended,
    Crashed {
        error: String,
        line: Option<usize>,
    },
    /// The recorder stopped it, after far more events than a solution has.
    Endless,
    /// The copy halted where the program itself does not.
    Diverged,
}

pub struct Log {
    pub events: Vec<Event>,
    /// Whether the program ran on after the last event that there was room for.
    pub is_full: bool,
    pub ending: TraceEnding,
    pub last_probe: usize,
    pub printed: String,
}

/// The recorder logs only numbers. So that a dictionary's key can be told, Python logs a pair of
/// small integers as a number from here on, and a string as one from `FIRST_WORD` on.
pub const FIRST_PAIR: i64 = 10_000_000_000;
const FIRST_WORD: i64 = 100_000_000_000;

pub fn pair_in(number: i64) -> Option<[i64; 2]> {
    let packed = (FIRST_PAIR..FIRST_WORD).contains(&number).then(|| number - FIRST_PAIR)?;
    Some([packed / 100 - 50, packed % 100 - 50])
}

pub fn number_for(word: &str) -> i64 {
    FIRST_WORD + checksum(word.bytes()) as i64
}

impl Log {
    /// The log of a run of this source's copy, unless it reported none or a damaged one.
    pub fn of(execution: &Execution, traced: &TracedSource) -> Option<Self> {
        let (report, probes) = (execution.report("trace")?, traced.planted.probes.len());
        let fields: Vec<&str> = report.split('|').collect();
        let [events, is_full, is_endless, last_probe] = fields[..] else { return None };
        let language = traced.code.language;
        let ending = match execution.ending {
            _ if is_endless == "1" => TraceEnding::Endless,
            Ending::Ended => TraceEnding::Ended,
            Ending::Crashed(_) | Ending::OutOfStack => TraceEnding::Crashed {
                error: error_of(execution, Some(language)),
                line: line_in(&execution.errors(), traced.source, language),
            },
            Ending::TimedOut | Ending::Flooded | Ending::Starved => TraceEnding::Endless,
        };
        Some(Self {
            events: Unfolder::new(probes).unfold(events)?,
            is_full: is_full == "1",
            ending,
            last_probe: last_probe.parse().ok().filter(|&probe| probe < probes.max(1))?,
            printed: execution.output().text(),
        })
    }

    pub fn answer_value(&self) -> Option<f64> {
        answer_in(&self.printed).map(|answer| answer.value)
    }
}

/// What the recorder expects of a probe's next event. Values are in thousandths.
#[derive(Clone, Copy, Default)]
struct Forecast {
    follower: usize,
    value: i64,
    rise: i64,
}

/// Restores the events that the recorder left out because they were foreseen.
struct Unfolder {
    forecasts: Vec<Forecast>,
    events: Vec<Event>,
}

impl Unfolder {
    fn new(probes: usize) -> Self {
        Self { forecasts: vec![Forecast::default(); probes], events: Vec::new() }
    }

    fn unfold(mut self, mut rest: &str) -> Option<Vec<Event>> {
        while !rest.is_empty() {
            let foreseen = take(&mut rest, |c| c.is_ascii_lowercase());
            let probe = take(&mut rest, |c| c.is_ascii_uppercase());
            let value = take(&mut rest, |c| !c.is_ascii_alphabetic());
            for _ in 0..spelled(foreseen, b'a')? {
                self.add(None, None)?;
            }
            let probe = if probe.is_empty() { None } else { Some(spelled(probe, b'A')?) };
            let value = match value.strip_prefix('.') {
                _ if value.is_empty() => None,
                _ if value == "?" => Some(NO_NUMBER),
                Some(thousandths) => Some(thousandths.parse().ok()?),
                None => Some(value.parse::<i64>().ok()?.checked_mul(1000)?),
            };
            if probe.is_some() || value.is_some() {
                self.add(probe, value)?;
            }
        }
        Some(self.events)
    }

    fn add(&mut self, probe: Option<usize>, value: Option<i64>) -> Option<()> {
        let previous = self.events.last().map_or(0, |event| event.probe);
        let follower = &mut self.forecasts.get_mut(previous)?.follower;
        *follower = probe.unwrap_or(*follower);
        let probe = *follower;
        let forecast = self.forecasts.get_mut(probe)?;
        let value = value.unwrap_or(forecast.value.saturating_add(forecast.rise));
        forecast.rise = if value == forecast.value.saturating_add(1000) { 1000 } else { 0 };
        forecast.value = value;
        let value = if value == NO_NUMBER { f64::NAN } else { value as f64 / 1000.0 };
        (self.events.len() < MAX_EVENTS).then(|| self.events.push(Event { probe, value }))
    }
}

fn take<'a>(rest: &mut &'a str, belongs: impl Fn(char) -> bool) -> &'a str {
    let taken;
    (taken, *rest) = rest.split_at(rest.find(|c| !belongs(c)).unwrap_or(rest.len()));
    taken
}

fn spelled(letters: &str, first: u8) -> Option<usize> {
    let add =
        |number: usize, letter: u8| number.checked_mul(26)?.checked_add((letter - first).into());
    letters.bytes().try_fold(0, add)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn unfold(records: &str) -> Option<Vec<(usize, f64)>> {
        let events = Unfolder::new(2).unfold(records)?;
        Some(events.iter().map(|event| (event.probe, event.value)).collect())
    }

    #[test]
    fn foreseen_events_repeat_the_order_and_go_on_counting() {
        // Probe 0 logs 1 and probe 1 logs 7. Then comes probe 0 again, and two foreseen events.
        let expected = [(0, 1.0), (1, 7.0), (0, 2.0), (1, 7.0), (0, 3.0)];
        assert_eq!(unfold("A1B7Ac").unwrap(), expected);
    }

    #[test]
    fn a_fraction_is_in_thousandths_and_an_unknown_probe_is_refused() {
        assert_eq!(unfold("A.70").unwrap(), [(0, 0.07)]);
        assert_eq!(unfold("C1"), None);
    }
}
