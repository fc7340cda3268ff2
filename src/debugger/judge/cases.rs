//! The inputs that programs are judged on, which also serve as counterexamples. All are legal.

use crate::debugger::model::telling_grid;
use crate::sim::rule::{TABLE, split};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Grid, JUDGE_MAX_CELL, JUDGE_MAX_SIZE};

/// The smallest amounts whose 10%, 7%, 5%, 2% and 1% come to one grain.
const THRESHOLDS: [u32; 5] = [10, 15, 20, 50, 100];
/// At this size, each heading has steps whose shares all land, and steps along an edge.
const LEVEL_SIZE: usize = 9;

/// Cases up to this size test every heading, edge and rounding threshold, and are the evidence for
/// a name.
pub const THOROUGH_SIZE: usize = 9;
/// The trace of a larger grid would be too long to keep.
pub const MAX_TRACED_SIZE: usize = 11;

/// How a case is made. Java's copy makes the large ones itself, since they are too long to paste.
pub enum Recipe {
    Random {
        size: usize,
        seed: u64,
    },
    /// The most sand on every cell but the centre.
    Full {
        size: usize,
    },
    Given(Grid),
}

impl Recipe {
    fn size(&self) -> usize {
        match self {
            Self::Random { size, .. } | Self::Full { size } => *size,
            Self::Given(grid) => grid.size(),
        }
    }

    fn grid(self) -> Grid {
        let made = match self {
            Self::Random { size, seed } => Grid::random(size, seed),
            Self::Full { size } => {
                let mut cells = vec![JUDGE_MAX_CELL; size * size];
                cells[size * size / 2] = 0;
                Grid::new(size, &cells)
            }
            Self::Given(grid) => Ok(grid),
        };
        made.expect("the cases have legal sizes")
    }
}

/// The cases, smallest first.
pub fn cases(seed: u64) -> Vec<Grid> {
    recipes(seed).into_iter().map(Recipe::grid).collect()
}

/// There are random, sparse, thin, empty and full grids, and two level ones for each threshold.
pub fn recipes(seed: u64) -> Vec<Recipe> {
    type Shape = fn(usize, u64) -> Recipe;
    let random: Shape = |size, seed| Recipe::Random { size, seed };
    let full: Shape = |size, _| Recipe::Full { size };
    let sparse: Shape =
        |size, seed| changed(size, seed, |cell| if cell % 4 == 0 { cell } else { 0 });
    let thin: Shape = |size, seed| changed(size, seed, |cell| cell % 20);
    let empty: Shape = |size, seed| changed(size, seed, |_| 0);
    let small = [3, 5]
        .into_iter()
        .flat_map(|size| [random, random, full, sparse, thin, empty].map(|shape| (size, shape)));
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
    let shaped = small
        .chain(large)
        .zip(0..)
        .map(|((size, shape), index)| shape(size, seed.wrapping_mul(1_000).wrapping_add(index)));
    let mut cases = vec![telling_grid()];
    for amount in THRESHOLDS {
        // The second grid stays just below the threshold in most steps. A grain that goes astray
        // may change the answer only by tipping a later step over it.
        cases.extend(
            level(|_| amount).into_iter().chain(level(|step| amount - u32::from(step % 3 > 0))),
        );
    }
    // On this grid every share comes out whole, or to exactly a half.
    cases.extend(level(|step| 50 * (3 + step as u32 % 18)));
    let mut recipes: Vec<Recipe> = shaped.chain(cases.into_iter().map(Recipe::Given)).collect();
    recipes.sort_by_key(Recipe::size);
    recipes
}

/// A random grid with each amount changed.
fn changed(size: usize, seed: u64, change: fn(u32) -> u32) -> Recipe {
    let mut grid = Recipe::Random { size, seed }.grid();
    for row in 0..size {
        grid.row_mut(row).iter_mut().for_each(|cell| *cell = change(*cell));
    }
    Recipe::Given(grid)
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
