//! The board's colours. The sand is the same in both themes, and only what lies around it changes.
//!
//! Amounts are given as multiples of the input's largest cell, so the scale is fixed for a run.

use super::field::MAX_DEPTH;
use super::{lesser, within};
use serde::Serialize;

pub type Rgba = [u8; 4];
pub type Stops = [(f32, u32)];

/// Deeper sand is brighter. The stops are depths, as shares of the greatest.
pub const SAND_RAMP: &Stops =
    &[(0.0, 0xa96a38), (0.25, 0xd89f5e), (0.5, 0xefbe7a), (1.0, 0xffdf9e)];
/// Lost sand is bleached.
pub const LOST_RAMP: &Stops = &[(0.0, 0xe2d3bd), (0.4, 0xf6ead8), (1.0, 0xfff8ec)];

/// Sand in the air, from its sunny side to its dark one.
pub const DUST_RAMP: &Stops = &[(0.0, 0xfff6de), (0.3, 0xe6c08a), (0.6, 0x99693f), (1.0, 0x3a2318)];

/// Each colour is 0xRRGGBB.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Theme {
    /// Around the grid.
    pub table: u32,
    /// The cells of the Table view.
    pub paper: u32,
    pub rim: u32,
    /// For words on the table and the rim, which are dark enough in both themes to show lost sand.
    pub ink: u32,
    /// For what matters less there.
    pub soft: u32,
    pub paper_ink: u32,
    /// For words on the sand.
    pub sand_ink: u32,
    pub wrong: u32,
}

impl Theme {
    pub const DARK: Self = Self {
        table: 0x1d1e26,
        paper: 0x2a241f,
        rim: 0x4f3826,
        ink: 0xfff6e3,
        soft: 0xb3a690,
        paper_ink: 0xfff6e3,
        sand_ink: 0x2b1708,
        wrong: 0xd1132f,
    };
    pub const LIGHT: Self = Self {
        table: 0x5b6771,
        paper: 0xfffcf5,
        rim: 0x7a5634,
        soft: 0xece6da,
        paper_ink: 0x211a12,
        wrong: 0xc4122f,
        ..Self::DARK
    };

    pub fn of(is_dark: bool) -> Self {
        if is_dark { Self::DARK } else { Self::LIGHT }
    }
}

/// The colour of an amount that is `share` times the input's largest.
pub fn colour_of(share: f32, is_lost: bool) -> Rgba {
    along(if is_lost { LOST_RAMP } else { SAND_RAMP }, share.sqrt() / MAX_DEPTH)
}

pub fn rgba(colour: u32) -> Rgba {
    (colour << 8 | 0xff).to_be_bytes()
}

pub fn mix(from: Rgba, to: Rgba, share: f32) -> Rgba {
    let blend =
        |at: usize| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share + 0.5) as u8;
    [blend(0), blend(1), blend(2), blend(3)]
}

/// The colour at `position`, from 0 to 1, along a ramp.
pub fn along(stops: &Stops, position: f32) -> Rgba {
    let position = within(position, 0.0, 1.0);
    let upper = stops.iter().position(|&(at, _)| at >= position).unwrap_or(1).max(1);
    let ((from, low), (to, high)) = (stops[upper - 1], stops[upper]);
    mix(rgba(low), rgba(high), (position - from) / (to - from))
}

/// A colour in deep shade at -1, on level ground at 0 and facing the sun at 1. Shade is lit by the
/// sky alone, so it keeps more of its blue than of its green.
pub fn lit(colour: Rgba, light: f32) -> Rgba {
    let [red, green, blue, _] = colour.map(f32::from);
    let shade = [(red * 0.42) as u8, (green * 0.34) as u8, (blue * 0.42) as u8, 0xff];
    match light < 0.0 {
        true => mix(colour, shade, lesser(-light, 1.0)),
        false => mix(colour, rgba(0xfff3d2), lesser(0.8 * light, 1.0)),
    }
}
