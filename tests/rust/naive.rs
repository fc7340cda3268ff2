//! The puzzle written another way, as an oracle: the picture is rotated as a matrix, the spiral
//! turns whenever it can, and every drop is tested against the edge.

use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub cells: Vec<u32>,
    pub lost: u64,
    pub at: (i32, i32),
    pub outside: HashMap<(i32, i32), u32>,
}

/// The state after each step, starting with step 0.
pub fn states(size: usize, cells: &[u32]) -> Vec<State> {
    let mut all = Vec::new();
    walk(size, cells, |state| all.push(state.clone()));
    all
}

pub fn answer(size: usize, cells: &[u32]) -> u64 {
    let mut lost = 0;
    walk(size, cells, |state| lost = state.lost);
    lost
}

fn walk(size: usize, cells: &[u32], mut see: impl FnMut(&State)) {
    let n = size as i32;
    let mut picture =
        [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]];
    let mut state =
        State { cells: cells.to_vec(), lost: 0, at: (n / 2, n / 2), outside: HashMap::new() };
    let (mut way, mut visited) = ((0, -1), vec![false; size * size]);
    see(&state);
    while state.at != (0, 0) {
        visited[(state.at.0 * n + state.at.1) as usize] = true;
        state.at = (state.at.0 + way.0, state.at.1 + way.1);
        let (row, col) = state.at;
        let sand = std::mem::take(&mut state.cells[(row * n + col) as usize]);
        let mut rest = sand;
        let mut put = |r: i32, c: i32, amount: u32| {
            if (0..n).contains(&r) && (0..n).contains(&c) {
                state.cells[(r * n + c) as usize] += amount;
            } else {
                state.lost += u64::from(amount);
                *state.outside.entry((r, c)).or_default() += amount;
            }
        };
        for (r, line) in picture.iter().enumerate() {
            for (c, percent) in line.iter().enumerate().filter(|(_, percent)| **percent > 0) {
                put(row + r as i32 - 2, col + c as i32 - 2, sand * percent / 100);
                rest -= sand * percent / 100;
            }
        }
        put(row + way.0, col + way.1, rest);
        see(&state);

        let turned = (-way.1, way.0);
        if !visited[((row + turned.0) * n + col + turned.1) as usize] {
            way = turned;
            picture = std::array::from_fn(|r| std::array::from_fn(|c| picture[c][4 - r]));
        }
    }
}
