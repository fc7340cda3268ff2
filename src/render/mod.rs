//! Amounts to lit sand, and pixels to a GIF.
//!
//! The sand is one height field, seen from above and lit from the upper left. It is made a row of
//! pixels at a time, so any part of it can be painted alone, and comes out the same.
//!
//! ```text
//! amounts ─ dunes, or close up heaps ─ furrow ─ light ─ pixels
//! ```

mod animation;
mod dunes;
mod field;
mod furrow;
mod heaps;
mod light;
mod palette;
mod sand;
mod tornado;

pub use animation::Animation;
pub use dunes::SPILL;
pub use field::{Layout, Moment};
pub use palette::{Rgba, Theme, colour_of};
pub use sand::{Sand, Window};
pub use tornado::Tornado;

/// From 0 to 1, and the same every time.
fn noise(x: u32, y: u32) -> f32 {
    let mixed = x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ mixed >> 13).wrapping_mul(0x297a_2d39) >> 16) as f32 * (1.0 / 65_535.0)
}

/// Holds a number between two others. `f32::clamp` can panic, and its message would add the
/// printing of floats to the wasm, which is 7 KB.
#[inline(always)]
fn within(value: f32, low: f32, high: f32) -> f32 {
    greater(lesser(value, high), low)
}

// `f32::min` and `f32::max` take care over NaN, which in wasm makes them function calls.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Rises smoothly from 0 at `from` to 1 at `to`.
fn ease(value: f32, from: f32, to: f32) -> f32 {
    let part = within((value - from) / (to - from), 0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}
