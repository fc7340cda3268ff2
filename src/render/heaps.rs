//! The sand close up: a level bed, with a heap on each cell.
//!
//! A heap's width grows as the cube root of its amount, as a real one's does. It stays inside its
//! cell and clear of the strips where the page writes, so it never meets a number.

use super::field::{Layout, Moment, Place, Spot, Zone};
use super::{ease, greater, lesser, noise};
use crate::sim::Point;

/// The depth that gives the bed its colour.
const BED: f32 = 0.62;
/// How much of its room the heap of the input's largest amount fills.
const USUAL_WIDTH: f32 = 0.86;
/// With fewer pixels than this, a heap of lost sand would only be a speck beside its number.
const MIN_ROOM: f32 = 8.0;
/// How far a heap's foot spreads, as a share of its room.
const FOOT: f32 = 0.1;

/// A row or a column of pixels, as the heaps see it.
struct Across {
    zone: Zone,
    /// Counted from the first cell in the window.
    cell: usize,
    /// From the middle of the heap's room, whose edges are at -1 and 1.
    offset: f32,
    /// The length of that room, in pixels.
    room: f32,
    /// Bends the outlines that cross here, so that no heap is a perfect oval.
    sway: f32,
    /// How much of the thin line between two cells lies here.
    line: f32,
}

#[derive(Clone, Copy)]
struct Heap {
    width: f32,
    depth: f32,
}

pub struct Heaps {
    cols: Vec<Across>,
    first_col: i32,
    /// The heaps of one row of cells.
    row: (i32, Vec<Heap>),
}

impl Heaps {
    pub fn new(cols: &[Place], layout: &Layout) -> Self {
        let first_col = cols.first().map_or(0, Place::index);
        let across = |col: &Place| {
            // In a wide cell, a heap that used all the room would be a streak.
            let spare =
                greater(0.0, col.length - 1.25 * (layout.cell - layout.above - layout.below));
            Across::new(col, first_col, spare / 2.0, spare / 2.0, layout)
        };
        Self { cols: cols.iter().map(across).collect(), first_col, row: (i32::MIN, Vec::new()) }
    }

    pub fn fill(&mut self, spots: &mut [Spot], row: &Place, moment: &Moment, layout: &Layout) {
        self.measure(row.index(), moment);
        // The gutter's low cells have no room for a badge, and keep only their number's strip.
        let (above, below) = match row.zone {
            Zone::Grid => (layout.above, layout.below),
            _ => (0.0, lesser(layout.below, greater(row.length / 2.0, 12.0))),
        };
        let down = Across::new(row, 0, above, below, layout);
        let (slab, relief, lost_relief) = (layout.slab(), layout.relief(), layout.lost_relief());
        for (spot, col) in spots.iter_mut().zip(&self.cols) {
            let heap = self.row.1[col.cell];
            let rise = |wide: f32, tall: f32| {
                heap.rise(col.offset * wide + down.sway, down.offset * tall + col.sway)
            };
            *spot = match col.zone.max(down.zone) {
                Zone::Grid => {
                    let rise = rise(1.0, 1.0);
                    Spot {
                        height: slab + rise * relief,
                        depth: BED + lesser(rise * 7.0, 1.0) * (0.35 + 0.45 * heap.depth),
                        damp: 0.13 * greater(col.line, down.line),
                    }
                }
                Zone::Rim => Spot { height: slab + 2.0, depth: 0.0, damp: 0.0 },
                Zone::Gutter => {
                    // A gutter cell is long and thin, and its heap must stay round.
                    let room = lesser(col.room, down.room);
                    let rise = rise(col.room / room, down.room / room);
                    let rise = if room < MIN_ROOM { 0.0 } else { rise };
                    Spot { height: rise * lost_relief, depth: lesser(rise * 12.0, 0.7), damp: 0.0 }
                }
            };
        }
    }

    fn measure(&mut self, row: i32, moment: &Moment) {
        if std::mem::replace(&mut self.row.0, row) == row {
            return;
        }
        let heap = |cell: usize| {
            let depth = moment.depth(Point::new(row, self.first_col + cell as i32));
            // A single grain must still show.
            let width = greater(USUAL_WIDTH * (depth * depth).cbrt(), 0.26);
            Heap { width: if depth > 0.0 { lesser(width, 1.0) } else { -1.0 }, depth }
        };
        self.row.1 = (0..=self.cols.last().map_or(0, |col| col.cell)).map(heap).collect();
    }
}

impl Heap {
    /// A cone with a rounded tip and a spreading foot.
    #[inline(always)]
    fn rise(self, across: f32, down: f32) -> f32 {
        let cone = self.width - (across * across + down * down + 0.002).sqrt();
        match cone {
            _ if cone < -FOOT => 0.0,
            _ if cone < FOOT => (cone + FOOT) * (cone + FOOT) * (0.25 / FOOT),
            _ => cone,
        }
    }
}

impl Across {
    /// The heap's room is its cell, less `before` and `after`.
    fn new(place: &Place, first: i32, before: f32, after: f32, layout: &Layout) -> Self {
        let (pixel, room) =
            (place.part() * place.length, greater(0.96 * (place.length - before - after), 1.0));
        let middle = (before + place.length - after) / 2.0;
        let wave = |length: f32| {
            let along = place.pixel / (length * layout.cell) + 1_000.0;
            let [from, to] = [0, 1].map(|next| noise(along as u32 + next, 5));
            from + (to - from) * ease(along.fract(), 0.0, 1.0) - 0.5
        };
        Self {
            zone: place.zone,
            cell: (place.index() - first).max(0) as usize,
            offset: (pixel - middle) / (room / 2.0),
            room,
            sway: 0.1 * wave(0.27) + 0.025 * wave(0.07),
            line: 1.0 - ease(lesser(pixel, place.length - pixel), 0.2, 1.2),
        }
    }
}
