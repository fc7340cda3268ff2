//! The same rule as in [`rule`](super::rule), tuned for jumping over many steps. The test at the
//! bottom holds the two equal.
//!
//! Three things make it quicker:
//!
//! - **It takes a straight leg at a time.** A neighbour is then a fixed distance away in the grid's
//!   one array, and no offset has to be turned.
//! - **It works out five shares, not nine,** since the pattern is the same on both sides.
//! - **It carries sand in variables.** The next step lifts the very cell that this step gave α to.
//!   Writing α there and reading it back would make each step wait for memory. So a cell is written
//!   only once the tornado is past it, which takes five writes a step in place of eleven.
//!
//! ```text
//!            written now
//!            ▼     ▼
//!  side 2    ·    2%    ·     ·
//!  side 1   1%    7%   10%    ·     ─► heading
//!  side 0    x     y    α    5%
//!                  ▲    ▲     ▲
//!                  carried on
//! ```

use super::Grid;
use super::spiral::Leg;

/// The parts of one step's sand.
struct Shares {
    one: u32,
    two: u32,
    five: u32,
    seven: u32,
    ten: u32,
    alpha: u32,
}

impl Shares {
    #[inline(always)]
    fn of(sand: u32) -> Self {
        let (two, seven, ten) = (sand / 50, sand * 7 / 100, sand / 10);
        // Halving a rounded share is exact, and cheaper than dividing again.
        let (one, five) = (two / 2, ten / 2);
        Self { one, two, five, seven, ten, alpha: sand - five - 2 * (one + two + seven + ten) }
    }
}

/// Sand that earlier steps sent, and that is not yet in the grid. y is the next cell to be lifted.
#[derive(Default)]
struct Carried {
    y: u32,
    past_y: u32,
    /// For each of the two cells beside x.
    beside_x: u32,
    beside_y: u32,
}

/// Makes the steps after `from`, one for each slot of `lifted`, and notes there what each lifted.
pub fn forward(grid: &mut Grid, leg: &Leg, from: usize, lifted: &mut [u32]) {
    let ahead = grid.distance(leg.heading.forward());
    let side = grid.distance(leg.heading.turn(0, 1));
    let mut x = grid.index(leg.position(from));
    let cells = grid.padded.as_mut_slice();
    let mut carried = Carried::default();
    for lifted in lifted {
        let y = x + ahead;
        *lifted = std::mem::take(&mut cells[y as usize]) + carried.y;
        let shares = Shares::of(*lifted);
        add_on_both_sides(cells, x, side, carried.beside_x + shares.one);
        add_on_both_sides(cells, y, 2 * side, shares.two);
        carried = Carried {
            y: carried.past_y + shares.alpha,
            past_y: shares.five,
            beside_x: carried.beside_y + shares.seven,
            beside_y: shares.ten,
        };
        x = y;
    }
    cells[(x + ahead) as usize] += carried.y;
    cells[(x + 2 * ahead) as usize] += carried.past_y;
    add_on_both_sides(cells, x, side, carried.beside_x);
    add_on_both_sides(cells, x + ahead, side, carried.beside_y);
}

/// Undoes the steps up to `to`, last first, given what each of them lifted. With those amounts
/// known, no step waits for another, so nothing needs carrying.
pub fn backward(grid: &mut Grid, leg: &Leg, to: usize, lifted: &[u32]) {
    let ahead = grid.distance(leg.heading.forward());
    let side = grid.distance(leg.heading.turn(0, 1));
    let mut y = grid.index(leg.position(to));
    let cells = grid.padded.as_mut_slice();
    for &lifted in lifted.iter().rev() {
        let shares = Shares::of(lifted);
        take_on_both_sides(cells, y - ahead, side, shares.one);
        take_on_both_sides(cells, y, 2 * side, shares.two);
        take_on_both_sides(cells, y, side, shares.seven);
        take_on_both_sides(cells, y + ahead, side, shares.ten);
        cells[(y + 2 * ahead) as usize] -= shares.five;
        cells[(y + ahead) as usize] -= shares.alpha;
        cells[y as usize] = lifted;
        y -= ahead;
    }
}

#[inline(always)]
fn add_on_both_sides(cells: &mut [u32], middle: isize, distance: isize, amount: u32) {
    cells[(middle - distance) as usize] += amount;
    cells[(middle + distance) as usize] += amount;
}

#[inline(always)]
fn take_on_both_sides(cells: &mut [u32], middle: isize, distance: isize, amount: u32) {
    cells[(middle - distance) as usize] -= amount;
    cells[(middle + distance) as usize] -= amount;
}

#[cfg(test)]
mod tests {
    use crate::sim::{Grid, MAX_CELL, Simulator};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn any_grid() -> impl Strategy<Value = Grid> {
        (1..8usize, prop::sample::select(vec![20, 1_000, MAX_CELL])).prop_flat_map(|(half, max)| {
            let size = 2 * half + 1;
            prop::collection::vec(0..=max, size * size)
                .prop_map(move |cells| Grid::new(size, &cells).unwrap())
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        /// `seek` uses this file, and `step` and `back` use the rule.
        #[test]
        fn a_jump_equals_the_rule_step_by_step(grid in any_grid(), targets: [prop::sample::Index; 6]) {
            let mut by_rule = Simulator::from_grid(grid);
            let mut fast = by_rule.clone();
            for target in targets.map(|target| target.index(fast.total_steps() + 1)) {
                fast.seek(target).unwrap();
                while by_rule.step_index() < target {
                    by_rule.step();
                }
                while by_rule.step_index() > target {
                    by_rule.back();
                }
                prop_assert_eq!(&fast.grid, &by_rule.grid);
                prop_assert_eq!((&fast.lifted, fast.lost()), (&by_rule.lifted, by_rule.lost()));
            }
        }
    }
}
