//! The board's colours, and the scale that is fixed for a run. With K the input's largest cell:
//!
//! ```text
//! 0 ──────── linear ──────── K ─── logarithmic ─── 5K
//! ground      tan          sand      ember        red
//! ```
//!
//! Most cells stay under K while the tornado's heap reaches 5K, so a plain linear or logarithmic
//! scale would wash the field out.

use serde::Serialize;

pub type Rgba = [u8; 4];
pub type Stops = [(f32, u32)];

/// Where K stands on the scale.
const KNEE: f32 = 0.65;
/// The top of the scale, in multiples of K.
pub const TOP: f32 = 5.0;

/// Each colour is 0xRRGGBB.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Theme {
    /// Around the grid.
    pub table: u32,
    /// Under the sand.
    pub ground: u32,
    pub rim: u32,
    pub ink: u32,
    /// For what matters less, such as a 0.
    pub soft: u32,
    pub lost: u32,
    pub path: u32,
    pub wrong: u32,
    pub dust: u32,
    #[serde(skip)]
    pub sand_ramp: &'static Stops,
    #[serde(skip)]
    pub lost_ramp: &'static Stops,
}

impl Theme {
    pub const DARK: Self = Self {
        table: 0x0f131b,
        ground: 0x2a2019,
        rim: 0x5a4530,
        ink: 0xfff6e3,
        soft: 0xa89a84,
        lost: 0x8fd0ff,
        path: 0x4fe0c4,
        wrong: 0xff6b84,
        dust: 0xf6dfae,
        sand_ramp: &[
            (0.0, 0x8a6236),
            (0.3, 0xc4965a),
            (KNEE, 0xeed196),
            (0.82, 0xf59b3c),
            (1.0, 0xe0452d),
        ],
        lost_ramp: &[(0.0, 0x35699f), (KNEE, 0x5ba7ea), (1.0, 0xa5d8ff)],
    };
    pub const LIGHT: Self = Self {
        table: 0xfffcf5,
        ground: 0xf4ecdb,
        rim: 0xd5c09a,
        ink: 0x2a2014,
        soft: 0x7a6b52,
        lost: 0x12599f,
        path: 0x00796b,
        wrong: 0xc4122f,
        dust: 0x9a6a2a,
        sand_ramp: &[
            (0.0, 0xf0dcae),
            (0.3, 0xe3bd7c),
            (KNEE, 0xcf984a),
            (0.82, 0xec7f2e),
            (1.0, 0xcc3126),
        ],
        lost_ramp: &[(0.0, 0xa9cff2), (KNEE, 0x5a9fe0), (1.0, 0x2b6cb8)],
    };

    pub fn of(is_dark: bool) -> Self {
        if is_dark { Self::DARK } else { Self::LIGHT }
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub theme: Theme,
    /// K.
    pub largest: f32,
}

impl Palette {
    pub fn new(theme: Theme, largest: u32) -> Self {
        Self { theme, largest: largest.max(1) as f32 }
    }

    pub fn colour(&self, amount: f32, is_lost: bool) -> Rgba {
        let ratio = amount / self.largest;
        let position =
            if ratio <= 1.0 { ratio * KNEE } else { KNEE + (1.0 - KNEE) * ratio.log(TOP) };
        along(if is_lost { self.theme.lost_ramp } else { self.theme.sand_ramp }, position)
    }

    /// The amount at a position of the scale, from 0 to 1.
    pub fn amount_at(&self, position: f32) -> f32 {
        let above = (position - KNEE) / (1.0 - KNEE);
        self.largest * if position <= KNEE { position / KNEE } else { TOP.powf(above) }
    }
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
    let position = position.clamp(0.0, 1.0);
    let upper = stops.iter().position(|&(at, _)| at >= position).unwrap_or(1).max(1);
    let ((from, low), (to, high)) = (stops[upper - 1], stops[upper]);
    mix(rgba(low), rgba(high), (position - from) / (to - from))
}

/// A colour in the shade at -1, on level ground at 0 and facing the sun at 1. Shade takes away more
/// green and blue than red, so sand stays warm in it.
pub fn lit(colour: Rgba, light: f32) -> Rgba {
    let [red, green, blue, _] = colour.map(f32::from);
    let shade = if red > blue { [0.5, 0.39, 0.34] } else { [0.36, 0.42, 0.55] };
    let shade = [(red * shade[0]) as u8, (green * shade[1]) as u8, (blue * shade[2]) as u8, 0xff];
    match light < 0.0 {
        true => mix(colour, shade, (-light).min(1.0)),
        false => mix(colour, rgba(0xfff8e6), (0.55 * light).min(1.0)),
    }
}
