//! The sand from afar: a smooth surface through the cells' depths.
//!
//! A cubic B-spline needs the 4×4 cells around a pixel. Each row of cells is first blended across,
//! once, and a row of pixels is then a blend of four such rows.

use super::field::{Layout, Moment, Place, Spot, Zone};
use crate::sim::Point;
use std::ops::Range;

/// Lost sand is drawn this much nearer to the grid, so that it thins out within the gutter.
const GUTTER_SQUEEZE: f32 = 1.2;

/// Lost sand spreads this many pixels along the edge, so that one tiny cell's loss can be seen.
pub const SPILL: f32 = 4.0;

pub struct Dunes {
    grid: Surface,
    /// To the left of the grid, above and below it, and to its right.
    lost: [Surface; 3],
}

impl Dunes {
    pub fn new(cols: &[Place], size: usize) -> Self {
        let first = cols.partition_point(|col| col.cells < 0.0);
        let end = first + cols[first..].partition_point(|col| col.zone == Zone::Grid);
        let surface = |span| Surface::new(cols, span, size);
        Self {
            grid: surface(first..end),
            lost: [0..first, first..end, end..cols.len()].map(surface),
        }
    }

    pub fn fill(&mut self, spots: &mut [Spot], row: &Place, moment: &Moment, layout: &Layout) {
        let size = moment.grid.size();
        // Sand on the grid and sand off it never run into each other.
        let on_grid = |first: Point, depths: &mut [f32]| moment.depths_on_grid(first, depths);
        let spill = (SPILL / layout.cell) as i32;
        let lost_at = |at: Point| {
            if at.index_in(size).is_some() {
                return 0.0;
            }
            let is_beside = (0..size as i32).contains(&at.row);
            let along = if is_beside { Point::new(1, 0) } else { Point::new(0, 1) };
            (-spill..=spill).map(|cells| moment.depth(at + along * cells)).fold(0.0, super::greater)
        };
        let off_grid = |first: Point, depths: &mut [f32]| {
            for (depth, col) in depths.iter_mut().zip(first.col..) {
                *depth = lost_at(Point::new(first.row, col));
            }
        };
        let (taps, lost_relief) = (Taps::at(row, size), layout.lost_relief());
        let [left, middle, right] = &mut self.lost;
        left.fill(spots, &taps, &off_grid, 0.0, lost_relief);
        right.fill(spots, &taps, &off_grid, 0.0, lost_relief);
        match row.zone {
            Zone::Grid => self.grid.fill(spots, &taps, &on_grid, layout.slab(), layout.relief()),
            _ => middle.fill(spots, &taps, &off_grid, 0.0, lost_relief),
        }
    }
}

/// The four cells around a pixel along one axis, and how much each counts.
struct Taps {
    first: i32,
    weights: [f32; 4],
}

impl Taps {
    fn at(place: &Place, size: usize) -> Self {
        let nearest = super::within(place.cells, 0.0, size as f32);
        let centre = nearest + (place.cells - nearest) * GUTTER_SQUEEZE - 0.5;
        let (along, rest) = (centre - centre.floor(), 1.0 - (centre - centre.floor()));
        let inner = |near: f32| (4.0 + near * near * (3.0 * near - 6.0)) / 6.0;
        let outer = |near: f32| near * near * near / 6.0;
        let weights = [outer(rest), inner(along), inner(rest), outer(along)];
        Self { first: centre.floor() as i32 - 1, weights }
    }
}

/// Fills in the depths of the cells in a row, from the given one to the right.
type Measure<'a> = dyn Fn(Point, &mut [f32]) + 'a;

/// A part of the surface, over some columns of pixels.
struct Surface {
    span: Range<usize>,
    across: Vec<Taps>,
    /// The latest four rows of cells, blended across. Row r is kept at r modulo 4.
    rows: [(i32, Vec<f32>); 4],
    depths: Vec<f32>,
}

impl Surface {
    fn new(cols: &[Place], span: Range<usize>, size: usize) -> Self {
        let across = cols[span.clone()].iter().map(|col| Taps::at(col, size)).collect();
        let rows = [0; 4].map(|_| (i32::MIN, vec![0.0; span.len()]));
        Self { span, across, rows, depths: Vec::new() }
    }

    fn fill(&mut self, spots: &mut [Spot], down: &Taps, measure: &Measure, base: f32, relief: f32) {
        for row in down.first..down.first + 4 {
            self.blend_across(row, measure);
        }
        let spots = &mut spots[self.span.clone()];
        let count = spots.len();
        let [a, b, c, d] = [0, 1, 2, 3].map(|tap| &self.rows[slot(down.first + tap)].1[..count]);
        let [wa, wb, wc, wd] = down.weights;
        for x in 0..count {
            let depth = wa * a[x] + wb * b[x] + wc * c[x] + wd * d[x];
            spots[x] = Spot { height: base + depth * relief, depth, damp: 0.0 };
        }
    }

    fn blend_across(&mut self, row: i32, measure: &Measure) {
        let (held, blended) = &mut self.rows[slot(row)];
        let (Some(first), Some(last)) = (self.across.first(), self.across.last()) else { return };
        if std::mem::replace(held, row) == row {
            return;
        }
        self.depths.resize((last.first + 4 - first.first) as usize, 0.0);
        measure(Point::new(row, first.first), &mut self.depths);
        for (depth, Taps { first: col, weights }) in blended.iter_mut().zip(&self.across) {
            let cells = &self.depths[(col - first.first) as usize..][..4];
            *depth = weights[0] * cells[0]
                + weights[1] * cells[1]
                + weights[2] * cells[2]
                + weights[3] * cells[3];
        }
    }
}

fn slot(row: i32) -> usize {
    (row & 3) as usize
}
