//! The path that the tornado has walked, cut into the sand.
//!
//! The furrow is as wide as a cell. In each walked cell it has an arm towards the cell before and
//! one towards the cell after, so the ridges that are left between the laps draw the spiral.

use super::field::{Layout, Moment, Place, Spot, Zone};
use super::{ease, greater, lesser};
use crate::sim::{Point, spiral};

/// How much darker the walked sand is, close up and from afar.
const DAMP: [f32; 2] = [0.2, 0.1];

/// A row or a column of pixels, as the furrow sees it.
#[derive(Clone, Copy)]
struct Across {
    /// Counted from the first cell in the window.
    cell: usize,
    /// 0 before the middle of its cell, and 1 after it.
    half: usize,
    /// The furrow's depth here, from 0 to 1, if it runs along this row or column.
    cut: f32,
}

#[derive(Clone, Copy, Default)]
struct Walked {
    /// Whether the furrow goes on to the left and to the right.
    across: [bool; 2],
    /// Whether it goes on upwards and downwards.
    down: [bool; 2],
}

pub struct Furrow {
    /// The columns of pixels on the grid, and where the first of them is in the window.
    cols: Vec<Across>,
    start: usize,
    first_col: i32,
    row: (i32, Vec<Option<Walked>>),
}

impl Furrow {
    pub fn new(cols: &[Place], layout: &Layout) -> Self {
        let start = cols.partition_point(|col| col.cells < 0.0);
        let first_col = cols.get(start).map_or(0, Place::index);
        let on_grid = cols.iter().filter(|col| col.zone == Zone::Grid);
        let cols = on_grid.map(|col| Across::new(col, first_col, layout)).collect();
        Self { cols, start, first_col, row: (i32::MIN, Vec::new()) }
    }

    pub fn cut(&mut self, spots: &mut [Spot], row: &Place, moment: &Moment, layout: &Layout) {
        if row.zone != Zone::Grid || moment.step == 0 {
            return;
        }
        let (depth, damp) = (layout.furrow(), DAMP[usize::from(!layout.is_close)]);
        self.follow(row.index(), moment, depth > 0.0);
        let down = Across::new(row, 0, layout);
        for (spot, col) in spots[self.start..].iter_mut().zip(&self.cols) {
            let Some(walked) = self.row.1[col.cell] else { continue };
            // Along an arm, only the distance to its side counts.
            let level = if walked.across[col.half] { down.cut } else { 0.0 };
            let upright = if walked.down[down.half] { col.cut } else { 0.0 };
            let cut = greater(lesser(col.cut, down.cut), greater(level, upright));
            spot.height -= depth * cut;
            spot.damp += damp * if layout.is_close { cut } else { 1.0 };
        }
    }

    fn follow(&mut self, row: i32, moment: &Moment, has_arms: bool) {
        if std::mem::replace(&mut self.row.0, row) == row {
            return;
        }
        let size = moment.grid.size();
        let step_onto = |at: Point| {
            at.index_in(size).map(|_| spiral::step_onto(size, at)).filter(|&it| it <= moment.step)
        };
        let walked = |cell: usize| {
            let at = Point::new(row, self.first_col + cell as i32);
            let step = step_onto(at)?;
            let joins = |rows, cols| {
                has_arms
                    && step_onto(at + Point::new(rows, cols))
                        .is_some_and(|it| it.abs_diff(step) == 1)
            };
            Some(Walked { across: [joins(0, -1), joins(0, 1)], down: [joins(-1, 0), joins(1, 0)] })
        };
        self.row.1.clear();
        self.row.1.extend((0..=self.cols.last().map_or(0, |col| col.cell)).map(walked));
    }
}

impl Across {
    fn new(place: &Place, first: i32, layout: &Layout) -> Self {
        // Close up its floor is flat, for the heaps and their numbers to stand on.
        let floor = if layout.is_close { 0.405 } else { 0.0 };
        Self {
            cell: (place.index() - first) as usize,
            half: usize::from(place.part() > 0.5),
            cut: 1.0 - ease((place.part() - 0.5).abs(), floor, 0.5),
        }
    }
}
