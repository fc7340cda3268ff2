//! What the stages of painting share: the sand at one moment, and where its cells lie in pixels.

use super::{greater, lesser};
use crate::sim::{Grid, Point};

/// The greatest depth that is told apart, which is that of four times the input's largest amount.
pub const MAX_DEPTH: f32 = 2.0;
/// How far a ray of sunlight falls for each pixel that it travels right and down.
pub const SUN_SLOPE: f32 = 0.62;

/// The sand as it stands, perhaps in the middle of a step.
pub struct Moment<'a> {
    pub grid: &'a Grid,
    /// The last step whose cell the furrow has reached.
    pub step: usize,
    /// The input's largest amount.
    pub largest: f32,
    /// What the cells of a step under way hold for now, in place of what the grid has.
    pub unsettled: &'a [(Point, f32)],
}

impl Moment<'_> {
    /// The square root of a cell's amount, as a share of the largest. The root keeps thin sand
    /// visible beside the ridge that the tornado pushes ahead of it.
    pub(super) fn depth(&self, at: Point) -> f32 {
        let unsettled = self.unsettled.iter().find(|(cell, _)| *cell == at);
        self.depth_of(unsettled.map_or_else(|| self.grid.get(at).unwrap_or(0) as f32, |it| it.1))
    }

    /// The depths of some cells in a row of the grid. Where these lie beyond an edge, the cell on
    /// that edge stands in for them.
    pub(super) fn depths_on_grid(&self, first: Point, depths: &mut [f32]) {
        let last = self.grid.size() as i32 - 1;
        let inside = |index: i32| index.max(0).min(last);
        let row = inside(first.row);
        let is_settled = self.unsettled.iter().all(|(cell, _)| cell.row != row);
        let amounts = self.grid.row(row as usize);
        for (depth, col) in depths.iter_mut().zip(first.col..) {
            *depth = match is_settled {
                true => self.depth_of(amounts[inside(col) as usize] as f32),
                false => self.depth(Point::new(row, inside(col))),
            };
        }
    }

    #[inline(always)]
    fn depth_of(&self, amount: f32) -> f32 {
        lesser((amount / self.largest).sqrt(), MAX_DEPTH)
    }
}

/// The sizes of the board's parts, in CSS pixels.
#[derive(Clone, Copy)]
#[cfg_attr(js, derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Layout {
    pub cell: f32,
    /// How far each of the gutter's two cells reaches outwards.
    pub gutter: f32,
    /// The frame between the grid and the gutter.
    pub rim: f32,
    /// Whether each cell holds a heap of its own. Otherwise the cells run together as dunes.
    pub is_close: bool,
    /// The strips at the top and the bottom of a cell that its heap leaves free for words.
    pub above: f32,
    pub below: f32,
}

impl Layout {
    /// How high the grid stands above the table.
    pub(super) fn slab(&self) -> f32 {
        if self.is_close { 4.0 } else { 7.0 }
    }

    /// The height of a dune whose depth is 1, or of the widest heap.
    pub(super) fn relief(&self) -> f32 {
        if self.is_close { 0.17 * self.cell } else { greater(1.5 * self.cell, 3.0) }
    }

    /// The height of lost sand whose depth is 1.
    pub(super) fn lost_relief(&self) -> f32 {
        0.25 * self.gutter
    }

    /// How deep the tornado's path is cut. Cells of a pixel or two have no room to show it.
    pub(super) fn furrow(&self) -> f32 {
        match self.is_close {
            true => 0.062 * self.cell,
            false => 0.1 * self.cell * super::ease(self.cell, 2.0, 5.0),
        }
    }

    /// No shadow reaches further than this to the right, or down.
    pub fn longest_shadow(&self) -> f32 {
        // A deep heap grows no taller than one that fills its cell.
        let depth = if self.is_close { 1.0 } else { MAX_DEPTH };
        let tallest = depth * greater(self.relief(), self.lost_relief());
        (self.slab() + tallest + self.furrow()) / SUN_SLOPE
    }

    /// Where a pixel lies along either axis. It is counted from the grid's top-left corner.
    pub(super) fn locate(&self, pixel: f32, size: usize) -> Place {
        let side = size as f32 * self.cell;
        let beyond = greater(-pixel, pixel - side);
        if beyond < 0.0 {
            let cells = lesser(pixel / self.cell, size as f32 - 1e-3);
            return Place { zone: Zone::Grid, cells, pixel, length: self.cell };
        }
        let zone = if beyond < self.rim { Zone::Rim } else { Zone::Gutter };
        let outwards = greater(beyond - self.rim, 1e-2) / self.gutter;
        let cells = if pixel < side { -outwards } else { size as f32 + outwards };
        Place { zone, cells, pixel, length: self.gutter }
    }
}

/// From the inside out. A pixel is in the outer of its row's zone and its column's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zone {
    #[default]
    Grid,
    Rim,
    Gutter,
}

/// A row or a column of pixels.
#[derive(Clone, Copy)]
pub struct Place {
    pub zone: Zone,
    /// In cells from the grid's edge, so 0.5 is the middle of the first.
    pub cells: f32,
    pub pixel: f32,
    /// The length of its cell along this axis.
    pub length: f32,
}

impl Place {
    pub fn index(&self) -> i32 {
        self.cells.floor() as i32
    }

    /// How far into its cell it is, from 0 to 1.
    pub fn part(&self) -> f32 {
        self.cells - self.cells.floor()
    }
}

/// One pixel, before it is lit.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    /// Above the table, in CSS pixels.
    pub height: f32,
    /// How much sand lies here, which gives its colour.
    pub depth: f32,
    /// How much darker it is, as sand is where it has just been turned over.
    pub damp: f32,
}
