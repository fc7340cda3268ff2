//! The sand from afar: a height field, lit by its slope.
//!
//! The height is the square root of the amount, which keeps thin sand visible beside the tornado's
//! own heap. It is sampled at a fixed pitch on the screen, so a frame costs the same at every size.

use super::noise;
use super::palette::{Palette, Rgba, TOP, lit, mix, rgba};
use crate::sim::{GUTTER, Grid};
use std::sync::LazyLock;

/// The steps of height and of light between which a pixel's colour is chosen.
const HEIGHTS: usize = 96;
const SHADES: usize = 48;
/// The light that a slope catches, for each unit of height that it rises over two samples.
const RELIEF: f32 = 4.4;
/// The side of the tile of wind ripples, in samples.
const RIPPLES: usize = 256;

static RIPPLE_TILE: LazyLock<Vec<f32>> = LazyLock::new(ripples);

/// The part of the field to draw.
pub struct Window<'a> {
    /// For each row of samples, where it lies in cells from the grid's top. It may be in the gutter.
    pub rows: &'a [f32],
    pub cols: &'a [f32],
    /// How many samples there are to a cell.
    pub pitch: f32,
}

pub struct Dunes {
    /// By lost or not, then height, then light.
    colours: Vec<Rgba>,
    largest: f32,
    heights: Vec<f32>,
    /// For the gutter, which must not take on sand from the grid.
    unblurred: Vec<f32>,
    spare: Vec<f32>,
    pixels: Vec<Rgba>,
}

/// The two cells that a sample lies between, counted from the gutter's edge.
struct Between {
    first: usize,
    second: usize,
    /// How much of it is the second's.
    share: f32,
    is_lost: bool,
    ripple: usize,
}

impl Dunes {
    pub fn new(palette: &Palette) -> Self {
        let mut colours = Vec::with_capacity(2 * HEIGHTS * SHADES);
        for (is_lost, bare) in [(false, palette.theme.ground), (true, palette.theme.table)] {
            for level in 0..HEIGHTS {
                let height = TOP.sqrt() * level as f32 / HEIGHTS as f32;
                let sand = palette.colour(height * height * palette.largest, is_lost);
                // The ground shows through the thinnest sand.
                let cover = (height / 0.3).min(1.0);
                let shade = |at: usize| lit(sand, 2.0 * at as f32 / SHADES as f32 - 1.0);
                colours.extend((0..SHADES).map(|at| mix(rgba(bare), shade(at), cover)));
            }
        }
        let (heights, unblurred, spare, pixels) = Default::default();
        Self { colours, largest: palette.largest, heights, unblurred, spare, pixels }
    }

    /// One pixel for each sample, row by row.
    pub fn paint(&mut self, grid: &Grid, window: &Window) -> &[Rgba] {
        let locate = |places: &[f32]| {
            places.iter().map(|&at| Between::new(at, grid.size(), window.pitch)).collect::<Vec<_>>()
        };
        let (rows, cols) = (locate(window.rows), locate(window.cols));
        self.sample(grid, &rows, &cols);
        // This turns the noise of tiny cells into dunes, and rounds the creases between larger ones.
        self.unblurred.clone_from(&self.heights);
        (0..2).for_each(|_| self.blur(cols.len()));
        self.light(&rows, &cols);
        &self.pixels
    }

    fn sample(&mut self, grid: &Grid, rows: &[Between], cols: &[Between]) {
        let (cells, scale): (Vec<&[u32]>, f32) = (grid.padded_rows().collect(), 1.0 / self.largest);
        self.heights.clear();
        for row in rows {
            let (upper, lower) = (cells[row.first], cells[row.second]);
            self.heights.extend(cols.iter().map(|col| {
                let along = |cells: &[u32]| {
                    between(cells[col.first] as f32, cells[col.second] as f32, col.share)
                };
                (between(along(upper), along(lower), row.share) * scale).sqrt()
            }));
        }
    }

    /// The mean of each 3×3, as one pass along the rows and one down the columns.
    fn blur(&mut self, width: usize) {
        for gap in [1, width] {
            self.spare.clone_from(&self.heights);
            let later = |by: usize| self.spare.get(by..).unwrap_or_default();
            let triples = later(0).iter().zip(later(gap)).zip(later(2 * gap));
            for (height, ((a, b), c)) in self.heights.iter_mut().skip(gap).zip(triples) {
                *height = (a + b + c) * (1.0 / 3.0);
            }
        }
    }

    fn light(&mut self, rows: &[Between], cols: &[Between]) {
        let width = cols.len();
        let heights_of = |row: usize| &self.heights[row.min(rows.len() - 1) * width..][..width];
        self.pixels.clear();
        for (y, row) in rows.iter().enumerate() {
            let (above, here, below) =
                (heights_of(y.saturating_sub(1)), heights_of(y), heights_of(y + 1));
            let ripples = &RIPPLE_TILE[row.ripple * RIPPLES..][..RIPPLES];
            self.pixels.extend(cols.iter().enumerate().map(|(x, col)| {
                // Ground that rises to the lower right faces the sun.
                let rise = below[(x + 1).min(width - 1)] - above[x.saturating_sub(1)];
                let light = (rise * RELIEF).clamp(-0.85, 0.85) + ripples[col.ripple];
                let shade = (((light + 1.0) * (SHADES / 2) as f32) as usize).min(SHADES - 1);
                let is_lost = row.is_lost || col.is_lost;
                let height = if is_lost { self.unblurred[y * width + x] } else { here[x] };
                let level = ((height * (HEIGHTS as f32 / TOP.sqrt())) as usize).min(HEIGHTS - 1);
                self.colours[(usize::from(is_lost) * HEIGHTS + level) * SHADES + shade]
            }));
        }
    }
}

impl Between {
    /// Sand on the grid and sand off it never run into each other.
    fn new(at: f32, size: usize, pitch: f32) -> Self {
        let (side, gutter) = (size as f32, GUTTER as f32);
        let (low, high) = match () {
            _ if at < 0.0 => (-gutter, -1.0),
            _ if at >= side => (side, side + gutter - 1.0),
            _ => (0.0, side - 1.0),
        };
        // `clamp` could panic, and its message would add the printing of floats to the wasm: 7 KB.
        let centre = (at - 0.5).max(low).min(high) + gutter;
        Self {
            first: centre as usize,
            second: centre.ceil() as usize,
            share: centre.fract(),
            is_lost: at < 0.0 || at >= side,
            ripple: (at * pitch).rem_euclid(RIPPLES as f32) as usize % RIPPLES,
        }
    }
}

fn between(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// A seamless tile of light: wandering crests, each with a long lit side and a short shaded one.
fn ripples() -> Vec<f32> {
    let wave: Vec<f32> =
        (0..RIPPLES).map(|at| (at as f32 * std::f32::consts::TAU / RIPPLES as f32).sin()).collect();
    let light = |index: usize| {
        let (x, y) = (index % RIPPLES, index / RIPPLES);
        let sine = |along: usize| wave[along % RIPPLES];
        let wander =
            0.9 * sine(2 * x + y) + 0.45 * sine(3 * x + 254 * y) + 0.2 * sine(7 * x + 3 * y);
        let phase = ((11 * x + 26 * y) as f32 / RIPPLES as f32 + wander + 2.0).fract();
        let crest = if phase < 0.7 { phase / 0.7 - 0.25 } else { (phase - 0.7) * 2.5 - 1.0 };
        0.16 * crest * (1.0 + 0.6 * sine(x + 2 * y + 40)) + 0.1 * (noise(x as u32, y as u32) - 0.5)
    };
    (0..RIPPLES * RIPPLES).map(light).collect()
}
