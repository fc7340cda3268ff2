//! Tells whether a program has read the whole grid, even if it does nothing with it yet.

use super::timeline::Timeline;
use crate::debugger::source::Role;
use crate::sim::Grid;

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
