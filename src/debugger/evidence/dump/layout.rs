//! Chooses among the layouts that the text allows, by which one shows this input's sand.

use super::boards::DumpView;
use super::text::{Dump, DumpLayout};
use crate::debugger::evidence::steps::BoardMatches;
use crate::debugger::model::{Board, Leftover, Program, Refusal};
use crate::sim::{Grid, Point};

/// A layout is judged by its first boards: as many as hold this many cells, and at least two.
const SAMPLED_CELLS: usize = 20_000;

/// How well a layout fits the input. The fields are in order of importance.
#[derive(Clone, Copy)]
struct LayoutScore {
    right_boards: usize,
    /// The input's heaps that the first three boards hold untouched.
    untouched: usize,
    /// How much sand would have to move to make the first board, and then from each board to the
    /// next.
    distance: f64,
}

pub fn choose_layout(
    dump: &Dump,
    input: &Grid,
    padding: Option<usize>,
) -> Result<DumpLayout, Refusal> {
    let landmarks = landmarks(input);
    let heaps = input.rows().flatten().filter(|&&cell| cell > 0).count();
    let mut best: Option<(DumpLayout, LayoutScore)> = None;
    for layout in dump.layouts(padding) {
        let score = LayoutScore::of(&DumpView { dump, layout: &layout, input }, &landmarks);
        let is_better = |(held, its_score): &(DumpLayout, LayoutScore)| match layout.is_transposed
            && !held.is_transposed
        {
            true => score.clearly_beats(its_score, heaps),
            false => score.beats(its_score),
        };
        if best.as_ref().is_none_or(is_better) {
            best = Some((layout, score));
        }
    }
    let (layout, score) = best.ok_or(Refusal::NoBoards { size: input.size() })?;
    let view = DumpView { dump, layout: &layout, input };
    if score.right_boards < layout.boards.len().min(2)
        && let Err(refusal) = refuse_other_arrays(&view, &landmarks)
    {
        // A grid that lies further in is not cut off if the array has room for it there.
        let Refusal::Shifted { by, .. } = refusal else { return Err(refusal) };
        let corner = layout.corner + Point::new(by as i32, by as i32);
        let is_further_in =
            |other: &DumpLayout| other.corner == corner && other.is_same_array(&layout);
        return dump.layouts(padding).into_iter().find(is_further_in).ok_or(refusal);
    }
    Ok(layout)
}

/// The boards that a first board is likely to resemble: the input, and the final board with y
/// cleared and with y left as it is.
fn landmarks(input: &Grid) -> [Board; 3] {
    let end = |leftover| {
        let program = Program::right();
        let mut run = program.start(input, leftover);
        run.finish();
        run.board
    };
    [Board::new(input), end(Leftover::Nothing), end(Leftover::Everything)]
}

impl LayoutScore {
    fn of(view: &DumpView, landmarks: &[Board]) -> Self {
        let sampled = (SAMPLED_CELLS / view.input.size().pow(2)).max(2);
        let (boards, _) = view.sort(&view.layout.boards[..sampled.min(view.layout.boards.len())]);
        let Some(&first) = boards.first() else {
            return Self { right_boards: 0, untouched: 0, distance: f64::INFINITY };
        };
        let frames = view.frames(&boards);
        let to_landmark = |landmark: &Board| {
            moved(view.cells(first).zip(&landmark.cells).map(|(cell, other)| cell - other))
        };
        let onwards =
            moved(frames[1..].iter().flat_map(|frame| &frame.changes).map(|change| change.gain()));
        Self {
            right_boards: BoardMatches::best(&Program::right(), view.input, &frames).ranges.len(),
            untouched: boards.iter().take(3).map(|&board| view.untouched(board)).sum(),
            distance: landmarks.iter().map(to_landmark).fold(f64::INFINITY, f64::min)
                + onwards / frames.len() as f64,
        }
    }

    /// Whether a transposed layout is the better one. Swapped indices are rare, and a wrong board
    /// may resemble anything, so it is not enough to be nearer.
    fn clearly_beats(&self, other: &Self, heaps: usize) -> bool {
        // In a large grid a few heaps agree by chance, so a good part of them must be in place.
        let keeps_heaps = self.untouched > 2 * other.untouched + 1 && 4 * self.untouched > heaps;
        self.right_boards > other.right_boards
            || self.right_boards == other.right_boards && keeps_heaps
    }

    /// Whether a layout is better than a plainer one. It must be twice as near, because a layout
    /// that misses some of the sand also sees less of it move.
    fn beats(&self, other: &Self) -> bool {
        let order = (self.right_boards, self.untouched).cmp(&(other.right_boards, other.untouched));
        order.is_gt() || order.is_eq() && 2.0 * self.distance < other.distance
    }
}

fn moved(gains: impl Iterator<Item = f64>) -> f64 {
    gains.filter(|gain| gain.is_finite()).map(f64::abs).sum()
}

fn refuse_other_arrays(view: &DumpView, landmarks: &[Board]) -> Result<(), Refusal> {
    let first = view.layout.boards[0];
    let line = view.dump.line(first);
    if view.layout.boards.iter().all(|&board| view.is_not_sand(board)) {
        return Err(Refusal::NotSand { line });
    }
    let size = view.input.size();
    let heaps_shared = |shift: i32| {
        let shared = |landmark: &Board| {
            let agrees = |&(index, cell): &(usize, f64)| {
                cell != 0.0
                    && landmark.get(Point::from_index(index, size) - Point::new(shift, shift))
                        == Some(cell)
            };
            view.cells(first).enumerate().filter(agrees).count()
        };
        landmarks.iter().map(shared).max()
    };
    // An array that counts from 1, or has a border of 2, printed from 0 to N − 1.
    let is_in_margin = |index: usize| index < size || index.is_multiple_of(size);
    let has_empty_margin =
        view.cells(first).enumerate().all(|(index, cell)| !is_in_margin(index) || cell == 0.0);
    let needed = if has_empty_margin { 1 } else { 3 };
    match (1..=2)
        .find(|&shift| heaps_shared(shift) >= heaps_shared(0).map(|shared| shared + needed))
    {
        Some(shift) => Err(Refusal::Shifted { line, by: shift as usize }),
        None => Ok(()),
    }
}

pub fn is_symmetric(input: &Grid) -> bool {
    let cells = (0..input.size().pow(2)).map(|index| Point::from_index(index, input.size()));
    cells.into_iter().all(|at| input.get(at) == input.get(Point::new(at.col, at.row)))
}
