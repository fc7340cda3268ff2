//! Paints any rectangle of the sand.

use super::dunes::Dunes;
use super::field::{Layout, Moment, Place, Spot};
use super::furrow::Furrow;
use super::heaps::Heaps;
use super::light::{Light, Paints};
use super::palette::{Rgba, Theme};

/// A rectangle of samples. Sample (0, 0) touches the grid's top-left corner from inside.
#[derive(Clone, Copy)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Window {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub height: usize,
    /// The side of a sample, in CSS pixels.
    pub pitch: f32,
}

pub struct Sand {
    paints: Paints,
    pixels: Vec<Rgba>,
}

impl Sand {
    pub fn new(theme: &Theme) -> Self {
        Self { paints: Paints::new(theme), pixels: Vec::new() }
    }

    /// One pixel for each sample, row by row.
    pub fn paint(&mut self, moment: &Moment, layout: &Layout, window: &Window) -> &[Rgba] {
        // Shadows fall into the window from the sand above it and to its left.
        let margin = (layout.longest_shadow() / window.pitch) as usize + 2;
        let size = moment.grid.size();
        let places = |first: i32, count: usize| -> Vec<Place> {
            let samples = first - margin as i32..first + count as i32;
            samples.map(|at| layout.locate((at as f32 + 0.5) * window.pitch, size)).collect()
        };
        let (cols, rows) = (places(window.left, window.width), places(window.top, window.height));
        let mut heaps = layout.is_close.then(|| Heaps::new(&cols, layout));
        let mut dunes = (!layout.is_close).then(|| Dunes::new(&cols, size));
        let (mut furrow, mut light) = (Furrow::new(&cols, layout), Light::new(&cols, window.pitch));

        let (mut spots, mut line) = (vec![Spot::default(); cols.len()], vec![[0; 4]; cols.len()]);
        self.pixels.clear();
        self.pixels.reserve_exact(window.width * window.height);
        for (y, row) in rows.iter().enumerate() {
            if let Some(heaps) = &mut heaps {
                heaps.fill(&mut spots, row, moment, layout);
            }
            if let Some(dunes) = &mut dunes {
                dunes.fill(&mut spots, row, moment, layout);
            }
            furrow.cut(&mut spots, row, moment, layout);
            if y < margin {
                light.pass(&spots);
            } else {
                light.paint(&mut line, &spots, row, &self.paints);
                self.pixels.extend_from_slice(&line[margin..]);
            }
        }
        &self.pixels
    }
}
