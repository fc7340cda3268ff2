//! Amounts to colours, a grid to pixels, and pixels to a GIF.

mod animation;
mod palette;

pub use animation::Animation;
pub use palette::Palette;

use crate::sim::{GUTTER, Grid};
use std::ops::Range;

/// Writes one RGBA pixel for each cell of a window. The ranges count from the gutter's corner.
pub fn paint(
    grid: &Grid,
    palette: &Palette,
    rows: Range<usize>,
    cols: Range<usize>,
    pixels: &mut Vec<[u8; 4]>,
) {
    let inside = GUTTER..GUTTER + grid.size();
    let clamp = |col: usize| col.clamp(cols.start, cols.end);
    pixels.clear();
    for (row, cells) in grid.padded_rows().enumerate().take(rows.end).skip(rows.start) {
        let sand = if inside.contains(&row) {
            clamp(inside.start)..clamp(inside.end)
        } else {
            cols.end..cols.end
        };
        pixels.extend(cells[cols.start..sand.start].iter().map(|&amount| palette.lost(amount)));
        pixels.extend(cells[sand.clone()].iter().map(|&amount| palette.sand(amount)));
        pixels.extend(cells[sand.end..cols.end].iter().map(|&amount| palette.lost(amount)));
    }
}
