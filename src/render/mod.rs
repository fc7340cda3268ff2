//! Amounts to lit sand, and pixels to a GIF.
//!
//! Close up, each cell holds a [`heap`]. From afar the cells melt into [`Dunes`]. The page blends the
//! two as it zooms. The light comes from the upper left in both.

mod animation;
mod dunes;
mod heap;
mod palette;

pub use animation::Animation;
pub use dunes::{Dunes, Window};
pub use heap::{HEAP_BOX, heap};
pub use palette::{Palette, Rgba, Theme};

/// From 0 to 1, and the same every time.
fn noise(x: u32, y: u32) -> f32 {
    let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 16) as f32 / 65_535.0
}
