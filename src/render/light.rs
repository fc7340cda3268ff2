//! Heights to colours: the sun on each slope, the shadows that are cast, and the grain.

use super::field::{MAX_DEPTH, Place, SUN_SLOPE, Spot, Zone};
use super::palette::{Rgba, Theme, colour_of, lit, mix, rgba};
use super::{greater, lesser, noise, within};

/// The steps of depth and of light between which a pixel's colour is chosen.
const DEPTHS: usize = 64;
const SHADES: usize = 64;
/// The side of the tile of grain, in CSS pixels.
const GRAIN: usize = 128;
/// Lost sand that is thinner than this lies as loose grains, with the table between them.
const LOOSE: f32 = 0.3;

/// Every colour that a pixel can have, and the grain.
pub struct Paints {
    /// By zone, then depth, then light.
    colours: Vec<Rgba>,
    /// From 0 to 1.
    grain: Vec<f32>,
}

impl Paints {
    pub fn new(theme: &Theme) -> Self {
        let mut colours = Vec::with_capacity(3 * DEPTHS * SHADES);
        let table = rgba(theme.table);
        for zone in [Zone::Grid, Zone::Rim, Zone::Gutter] {
            for level in 0..DEPTHS {
                let depth = MAX_DEPTH * level as f32 / DEPTHS as f32;
                let colour = colour_of(depth * depth, zone == Zone::Gutter);
                colours.extend((0..SHADES).map(|shade| {
                    let light = 2.0 * shade as f32 / SHADES as f32 - 1.0;
                    match zone {
                        Zone::Rim => lit(rgba(theme.rim), 0.6 * light),
                        // The bare table shows shadows and nothing else.
                        Zone::Gutter if level == 0 => {
                            mix(table, [0, 0, 8, 255], greater(-0.5 * light, 0.0))
                        }
                        _ => lit(colour, light),
                    }
                }));
            }
        }
        let grain = |at: usize| noise((at % GRAIN) as u32, (at / GRAIN) as u32);
        Self { colours, grain: (0..GRAIN * GRAIN).map(grain).collect() }
    }
}

/// What lighting remembers of a column, from the row above.
#[derive(Clone, Copy)]
struct Column {
    zone: Zone,
    grain: usize,
    height: f32,
    /// Whatever is lower than this is in shadow.
    ceiling: f32,
}

/// Lights one row after another, from the top.
pub struct Light {
    cols: Vec<Column>,
    pitch: f32,
}

impl Light {
    pub fn new(cols: &[Place], pitch: f32) -> Self {
        let column = |col: &Place| Column {
            zone: col.zone,
            grain: grain_at(col),
            height: 0.0,
            ceiling: -99.0,
        };
        Self { cols: cols.iter().map(column).collect(), pitch }
    }

    /// Carries the shadows across a row that lies above the picture.
    pub fn pass(&mut self, spots: &[Spot]) {
        let mut upper_left = -99.0;
        for (spot, col) in spots.iter().zip(&mut self.cols) {
            let ceiling = greater(spot.height, upper_left - SUN_SLOPE * self.pitch);
            upper_left = std::mem::replace(&mut col.ceiling, ceiling);
            col.height = spot.height;
        }
    }

    pub fn paint(&mut self, pixels: &mut [Rgba], spots: &[Spot], row: &Place, paints: &Paints) {
        let grains = &paints.grain[grain_at(row) * GRAIN..][..GRAIN];
        let (fall, per_pixel) = (SUN_SLOPE * self.pitch, 1.0 / self.pitch);
        let (mut upper_left, mut left) = (-99.0, 0.0);
        for ((pixel, spot), col) in pixels.iter_mut().zip(spots).zip(&mut self.cols) {
            let Spot { height, mut depth, damp } = *spot;
            let ceiling = greater(height, upper_left - fall);
            let shadow = lesser((ceiling - height) * 0.4, 1.0);
            // Ground that rises to the lower right faces the sun.
            let rise = (2.0 * height - left - col.height) * per_pixel;
            (upper_left, left) = (col.ceiling, height);
            (col.ceiling, col.height) = (ceiling, height);

            let grain = grains[col.grain % GRAIN];
            let sun = rise / (0.85 + 0.9 * rise.abs());
            let mut light = sun + (-0.72 - sun) * 0.8 * shadow - damp + 0.13 * (grain - 0.5);
            let zone = if col.zone > row.zone { col.zone } else { row.zone };
            if zone == Zone::Gutter {
                let is_bare = depth < LOOSE * (0.15 + 0.85 * grain);
                (depth, light) = if is_bare {
                    (0.0, -0.8 * shadow)
                } else {
                    (depth + 0.1, light + 0.35 * shadow)
                };
            }
            let level = lesser(depth * (DEPTHS as f32 / MAX_DEPTH), DEPTHS as f32 - 1.0) as usize;
            let shade = within((light + 1.0) * (SHADES / 2) as f32, 0.0, SHADES as f32 - 1.0);
            *pixel = paints.colours[(zone as usize * DEPTHS + level) * SHADES + shade as usize];
        }
    }
}

fn grain_at(place: &Place) -> usize {
    (place.pixel.floor() as i32).rem_euclid(GRAIN as i32) as usize
}
