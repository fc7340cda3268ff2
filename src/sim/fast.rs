//! The hot loops: moving sand forwards or backwards along a straight stretch of the spiral.
//!
//! Going forwards, a step's sand is not put down at once. It rides in a window that slides along
//! with the tornado, and a cell is written only as it leaves the window's back. That is five
//! writes a step in place of eleven, and the next lift never waits for memory.
//!
//! ```text
//!              back ◄───► front
//!  side -2      ·   2%   ·    ·
//!  side -1     1%   7%  10%   ·
//!  side  0      ·    y   α   5%
//!  side +1     1%   7%  10%   ·
//!  side +2      ·   2%   ·    ·
//! ```

use super::Grid;
use super::rule::{TABLE, split};
use super::spiral::Leg;

/// Sand not yet put down, by `[side + 2][ahead + 1]`.
type Window = [[u32; 4]; 5];

/// Makes the steps after `from`, one for each slot of `lifted`, and notes there what each lifted.
#[allow(unsafe_code, reason = "four bounds checks a step are a tenth of the time at N=499")]
pub fn forward(grid: &mut Grid, leg: &Leg, from: usize, lifted: &mut [u32]) {
    let ends = [from, from + lifted.len()].map(|step| leg.position(step));
    assert!(ends.iter().all(|end| end.index_in(grid.size()).is_some()));
    let ahead = grid.distance(leg.heading.turn(1, 0));
    let side = grid.distance(leg.heading.turn(0, 1));
    let mut y = grid.index(leg.position(from));
    let cells = grid.padded.as_mut_slice();
    let mut window: Window = [[0; 4]; 5];
    for lifted in lifted {
        let x = y;
        y = y.wrapping_add(ahead);
        *lifted = std::mem::take(&mut cells[y]) + std::mem::take(&mut window[2][1]);
        let amounts = split(*lifted);
        unrolled!(entry in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            window[(TABLE[entry].side + 2) as usize][(TABLE[entry].ahead + 1) as usize] += amounts[entry];
        });
        unrolled!(lane in [0, 1, 2, 3, 4] {
            let [back, a, b, c] = window[lane];
            window[lane] = [a, b, c, 0];
            if lane != 2 {
                let beside_x = x.wrapping_add(side.wrapping_mul(lane.wrapping_sub(2)));
                // SAFETY: x lies between the two ends, which are on the grid, and the gutter
                // holds everything within two cells of the grid.
                *unsafe { cells.get_unchecked_mut(beside_x) } += back;
            }
        });
    }
    for (lane, amounts) in window.into_iter().enumerate() {
        let beside_y = y.wrapping_add(side.wrapping_mul(lane.wrapping_sub(2)));
        for (distance, amount) in amounts.into_iter().enumerate().take(3) {
            cells[beside_y.wrapping_add(ahead.wrapping_mul(distance))] += amount;
        }
    }
}

/// Undoes the steps up to `to`, last first, given what each of them lifted.
pub fn backward(grid: &mut Grid, leg: &Leg, to: usize, lifted: &[u32]) {
    let targets = TABLE.map(|entry| grid.distance(entry.offset(leg.heading)));
    let pace = grid.distance(leg.heading.forward());
    let mut y = grid.index(leg.position(to));
    let cells = grid.padded.as_mut_slice();
    for &lifted in lifted.iter().rev() {
        let amounts = split(lifted);
        unrolled!(entry in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] {
            cells[y.wrapping_add(targets[entry])] -= amounts[entry];
        });
        cells[y] = lifted;
        y = y.wrapping_sub(pace);
    }
}
