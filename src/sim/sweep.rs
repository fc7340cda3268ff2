//! The hot loops: moving sand forwards or backwards along a straight stretch of the spiral.

use super::Grid;
use super::scatter::{TABLE, split};
use super::spiral::Leg;

/// Makes the steps after `from`, one for each slot of `lifted`, and notes there what each lifted.
pub fn forward(grid: &mut Grid, leg: &Leg, from: usize, lifted: &mut [u32]) {
    let targets = TABLE.map(|entry| grid.distance(entry.offset(leg.heading)));
    let pace = grid.distance(leg.heading.forward());
    let mut y = grid.index(leg.position(from));
    let cells = grid.padded.as_mut_slice();
    for lifted in lifted {
        y = y.wrapping_add(pace);
        *lifted = std::mem::take(&mut cells[y]);
        for (target, amount) in targets.iter().zip(split(*lifted)) {
            cells[y.wrapping_add(*target)] += amount;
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
        for (target, amount) in targets.iter().zip(split(lifted)) {
            cells[y.wrapping_add(*target)] -= amount;
        }
        cells[y] = lifted;
        y = y.wrapping_sub(pace);
    }
}
