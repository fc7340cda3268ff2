//! Tells whether a program has read the whole grid, even if it does nothing with it yet.

use super::lifts::Lift;
use super::sand::SandArray;
use super::timeline::{Time, Timeline};
use crate::debugger::source::Role;
use crate::sim::Grid;
use std::collections::{BTreeMap, HashSet};

/// A statement that reads input logs each cell, each row's sum, or the sum of the board so far. One of
/// those must come to all the sand.
pub fn has_stored(timeline: &Timeline, input: &Grid) -> bool {
    let traced = timeline.traced;
    let sand: f64 = input.rows().flatten().map(|&cell| f64::from(cell)).sum();
    let stores = |&probe: &usize| {
        let own = traced.planted.probes[probe];
        matches!(own.role, Role::Stores | Role::Defines(_))
            && traced.code.reads_input(&traced.outline.statements[own.statement].span)
    };
    let has_all = |probe: usize| {
        let values =
            timeline.until(probe, timeline.end()).iter().map(|&it| timeline.events[it].value);
        values.clone().next_back() == Some(sand) || values.sum::<f64>() == sand
    };
    sand > 0.0 && (0..traced.planted.probes.len()).filter(stores).any(has_all)
}

/// How much of the input was put into the board before its first step `begins`, if the log shows that.
/// A write logs only what its cell holds afterwards, so its amount cannot be told unless this is all.
pub fn sand_stored(
    timeline: &Timeline,
    sand: &SandArray,
    input: &Grid,
    begins: Time,
) -> Option<f64> {
    let traced = timeline.traced;
    let names = sand.accesses.iter().map(|&it| traced.code.text(timeline.access(it).name));
    let names: Vec<&str> = names.collect();
    let mut by_statement = BTreeMap::new();
    for (probe, own) in traced.planted.probes.iter().enumerate() {
        let fills = match own.role {
            Role::Stores => {
                traced.code.holds(&traced.outline.statements[own.statement].span, &names)
            }
            Role::Defines(it) => names.contains(&timeline.definition(it).name),
            _ => false,
        };
        let times = if fills { timeline.until(probe, begins) } else { &[] };
        let values: Vec<f64> = times.iter().map(|&it| timeline.events[it].value).collect();
        if let Some(part) = part_of(input, &values) {
            let most: &mut f64 = by_statement.entry(own.statement).or_default();
            *most = most.max(part);
        }
    }
    // A value may be one cell's by chance.
    let largest = input.rows().flatten().max().map(|&cell| f64::from(cell))?;
    Some(by_statement.values().sum()).filter(|&stored| stored > largest)
}

/// The sand that some values stand for, if they are cells of the input in their order, sums of its
/// rows, or sums of its first rows.
fn part_of(input: &Grid, values: &[f64]) -> Option<f64> {
    let cells: Vec<f64> = input.rows().flatten().map(|&cell| f64::from(cell)).collect();
    let rows: Vec<f64> = cells.chunks(input.size()).map(|row| row.iter().sum()).collect();
    let so_far: Vec<f64> = (1..=rows.len()).map(|count| rows[..count].iter().sum()).collect();
    let are_among = |all: &[f64]| {
        let mut rest = all.iter();
        values.iter().all(|value| rest.any(|it| it == value))
    };
    match are_among(&cells) || are_among(&rows) {
        true => Some(values.iter().sum()),
        false => values.last().copied().filter(|_| are_among(&so_far)),
    }
}

/// What a cell held before its first write is taken from the input. If all sorts of writes seem to take
/// sand away, and only from such cells, the array held something else, such as the rows in reverse.
pub fn holds_other_grid(lifts: &[Lift]) -> bool {
    let (mut seen, mut offsets) = (HashSet::new(), HashSet::new());
    for lift in lifts {
        seen.insert(lift.y);
        for write in lift.writes.iter().map(|write| write.cell) {
            let is_first = seen.insert(write.at);
            // A negative amount is lifted only after such a write, and all its shares are negative too.
            if write.at == lift.y || write.replaces || write.gain() >= 0.0 || lift.amount < 0.0 {
                continue;
            }
            if !is_first {
                return false;
            }
            offsets.insert(write.at - lift.y);
        }
    }
    offsets.len() > 1
}
