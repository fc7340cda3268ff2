//! The inputs that programs are judged on, which also serve as counterexamples. All are legal.

use crate::debugger::model::telling_grid;
use crate::sim::rule::{TABLE, split};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Grid, JUDGE_MAX_CELL, JUDGE_MAX_SIZE};

/// The smallest amounts whose 10%, 7%, 5%, 2% and 1% come to one grain.
const THRESHOLDS: [u32; 5] = [10, 15, 20, 50, 100];
/// At this size, each heading has steps whose shares all land, and steps along an edge.
const LEVEL_SIZE: usize = 9;

/// Cases up to this size all run, however much the program prints. They test every heading, edge
/// and rounding threshold, and are the evidence for a name.
pub const THOROUGH_SIZE: usize = 9;
/// Debug output grows with N⁴. After a run that prints this much, the larger cases are skipped.
pub const CHATTY_BYTES: usize = 1 << 20;
/// The trace of a larger grid would be too long to keep.
pub const MAX_TRACED_SIZE: usize = 11;

/// The cases, smallest first. There are random, sparse, thin and full grids, and two level ones for
/// each threshold.
pub fn cases(seed: u64) -> Vec<Grid> {
    type Shape = fn(u32) -> u32;
    let (random, full): (Shape, Shape) =
        (|cell| cell, |cell| if cell > 0 { JUDGE_MAX_CELL } else { 0 });
    let (sparse, thin): (Shape, Shape) =
        (|cell| if cell % 4 == 0 { cell } else { 0 }, |cell| cell % 20);
    let small = [3, 5]
        .into_iter()
        .flat_map(|size| [random, random, full, sparse, thin, |_| 0].map(|shape| (size, shape)));
    let large = [
        (7, random),
        (9, random),
        (9, sparse),
        (11, random),
        (25, random),
        (51, full),
        (101, random),
        (JUDGE_MAX_SIZE, random),
        (JUDGE_MAX_SIZE, full),
    ];
    let build = |(index, (size, shape)): (usize, (usize, Shape))| {
        let cells =
            Grid::random(size, seed.wrapping_mul(1_000).wrapping_add(index as u64)).ok()?.cells();
        Grid::new(size, &cells.into_iter().map(shape).collect::<Vec<_>>()).ok()
    };
    let mut cases: Vec<Grid> =
        small.chain(large).enumerate().filter_map(build).chain([telling_grid()]).collect();
    for amount in THRESHOLDS {
        // The second grid stays just below the threshold in most steps. A grain that goes astray
        // may change the answer only by tipping a later step over it.
        cases.extend(
            level(|_| amount).into_iter().chain(level(|step| amount - u32::from(step % 3 > 0))),
        );
    }
    // On this grid every share comes out whole, or to exactly a half.
    cases.extend(level(|step| 50 * (3 + step as u32 % 18)));
    cases.sort_by_key(Grid::size);
    cases
}

/// A grid on which each step lifts just the amount wanted, unless more has blown onto its cell.
fn level(wanted: impl Fn(usize) -> u32) -> Option<Grid> {
    let (mut cells, mut blown) =
        (vec![0; LEVEL_SIZE * LEVEL_SIZE], vec![0; LEVEL_SIZE * LEVEL_SIZE]);
    for step in 1..=spiral::total_steps(LEVEL_SIZE) {
        let leg = Leg::of(LEVEL_SIZE, step);
        let index = leg.position(step).index_in(LEVEL_SIZE)?;
        cells[index] = wanted(step).saturating_sub(blown[index]);
        for (entry, amount) in TABLE.into_iter().zip(split(cells[index] + blown[index])) {
            if let Some(target) =
                (leg.position(step) + entry.offset(leg.heading)).index_in(LEVEL_SIZE)
            {
                blown[target] += amount;
            }
        }
    }
    Grid::new(LEVEL_SIZE, &cells).ok()
}
