//! Seeded grids. Share links carry only the size and the seed, so this must never change.

use super::{Grid, GridError, JUDGE_MAX_CELL};

impl Grid {
    /// A grid of amounts from 0 to 1,000 with an empty centre, the same in every release.
    pub fn random(size: usize, seed: u64) -> Result<Self, GridError> {
        let mut grid = Self::empty(size)?;
        let mut state = seed;
        for row in 0..size {
            let amount = || (split_mix_64(&mut state) % (u64::from(JUDGE_MAX_CELL) + 1)) as u32;
            grid.row_mut(row).fill_with(amount);
        }
        grid.row_mut(size / 2)[size / 2] = 0;
        Ok(grid)
    }
}

/// Written out because a library may change its stream between versions.
fn split_mix_64(state: &mut u64) -> u64 {
    *state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (*state ^ (*state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}
