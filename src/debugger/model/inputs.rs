//! The small inputs on which findings are shown.

use crate::sim::{Grid, spiral};

/// A small input on which every kind of known mistake gives a wrong answer.
pub fn telling_grid() -> Grid {
    Grid::random(7, 1_870).expect("the size is legal")
}

/// The input of a traced copy. It is the telling grid, except that the first step lifts 100, so
/// that its shares read as percentages and the smallest is exactly one grain.
pub fn traced_grid() -> Grid {
    with_first_heaps(&[100])
}

/// The traced grid, except that it begins with heaps too small for some shares or for any, and with
/// an empty cell. That one is not the last of its leg, so it shows what a program does next.
pub fn gapped_grid() -> Grid {
    with_first_heaps(&[15, 0, 0, 8, 60])
}

fn with_first_heaps(heaps: &[u32]) -> Grid {
    let mut grid = telling_grid();
    for (step, &sand) in (1..).zip(heaps) {
        let cell = spiral::position(grid.size(), step);
        grid.row_mut(cell.row as usize)[cell.col as usize] = sand;
    }
    grid
}
