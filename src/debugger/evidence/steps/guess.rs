//! What one frame of a wrong program most likely holds: which cell was lifted, heading which way,
//! and whether there was more than one step.

use super::gains::Gains;
use crate::debugger::model::{Board, CellChange, Frame, PERCENTS, Rule};
use crate::sim::rule::{ALPHA, TABLE};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};

/// One step changes y, its ten targets, and perhaps an earlier y that is cleared late.
const MAX_CHANGES_A_STEP: usize = 12;

/// The cell whose sand best accounts for the changes, by their amounts and by their shape.
pub fn lifted_cell(
    board: &Board,
    changes: &[CellChange],
    expected: &[Point],
    reported: Option<Point>,
) -> Point {
    // Each change that looks like a share of the cell's sand scores 1. On that scale, a cell that
    // was emptied scores a little more than one that is next on the spiral, and a change in the
    // pattern's shape scores a half. A cell whose shares give every change exactly beats all the
    // others.
    const EMPTIED: f64 = 2.5;
    const EXPECTED: f64 = 2.0;
    const EXACT: f64 = 20.0;
    const IN_SHAPE: f64 = 0.5;
    let changes = &changes[..changes.len().min(4 * MAX_CHANGES_A_STEP)];
    // Being next on the spiral scores three times as much if nothing speaks against it: either the
    // cell was emptied, or this program empties no cell at all.
    let clears = changes.iter().any(CellChange::empties);
    let evidence = |cell: Point| {
        let sand = board.get(cell).unwrap_or(0.0);
        let others = changes.iter().filter(|change| change.at != cell);
        let shares = others
            .clone()
            .filter(|change| is_share(change.gain(), sand) || is_share(change.after, sand))
            .count();
        let in_shape = |heading: Heading| {
            others
                .clone()
                .filter(|change| {
                    TABLE.iter().any(|entry| cell + entry.offset(heading) == change.at)
                })
                .count()
        };
        let shape = Heading::ALL.map(in_shape).into_iter().max().unwrap_or(0);
        // Sand that vanishes and lands nowhere was more likely overwritten than lifted.
        let is_lifted = changes.iter().any(|change| change.at == cell && change.empties())
            && (others.clone().any(|change| change.after > 0.0) || sand < 10.0);
        // A program that has `=` in place of `+=` empties its targets when it lifts nothing.
        let is_lifted = is_lifted
            || sand == 0.0
                && shape == changes.len()
                && changes.iter().all(CellChange::empties)
                && expected.contains(&cell);
        let is_expected = expected.contains(&cell) || reported == Some(cell);
        let is_expected = f64::from(is_expected) * if clears && !is_lifted { 1.0 } else { 3.0 };
        let is_exact = shape > 1
            && Heading::ALL.into_iter().any(|heading| gives_exactly(board, cell, heading, changes));
        EXACT * f64::from(is_exact)
            + shares as f64
            + IN_SHAPE * shape as f64
            + EMPTIED * f64::from(is_lifted)
            + EXPECTED * is_expected
    };
    let near = changes.iter().map(|change| change.at).chain(changes[0].at.reach()).chain(reported);
    let candidates = near.chain(expected.iter().copied()).filter(|&cell| board.get(cell).is_some());
    candidates
        .map(|cell| (cell, evidence(cell)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(changes[0].at, |(cell, _)| cell)
}

/// Whether each change is a share of the right pattern, added or assigned.
fn gives_exactly(board: &Board, y: Point, heading: Heading, changes: &[CellChange]) -> bool {
    let portions = Rule::right(heading).scatter(board.get(y).unwrap_or(0.0), y, board.size);
    let is_dropped = |change: &CellChange| {
        portions.iter().any(|portion| {
            portion.to == change.at && [change.gain(), change.after].contains(&portion.amount)
        })
    };
    changes.iter().filter(|change| change.at != y).all(is_dropped)
}

/// Whether an amount is one of the ten shares of `sand`, however it is rounded.
fn is_share(amount: f64, sand: f64) -> bool {
    let alpha = Rule::right(Heading::Left).amounts(sand)[ALPHA];
    let is_percentage =
        PERCENTS.iter().any(|&percent| (amount - sand * f64::from(percent) / 100.0).abs() < 1.0);
    amount > 0.0 && sand > 0.0 && (is_percentage || (amount - alpha).abs() < ALPHA as f64)
}

pub fn direction(from: Point, to: Point) -> Option<Heading> {
    let way = Point::new((to.row - from.row).signum(), (to.col - from.col).signum());
    Heading::ALL.into_iter().find(|heading| heading.forward() == way)
}

pub fn likeliest_heading(board: &Board, changes: &[CellChange], y: Point) -> Heading {
    let error = |heading| {
        let mut expected = Gains::of(changes);
        expected.scatter(board, y, heading);
        expected.size()
    };
    let on_spiral = Leg::of(board.size, spiral::step_onto(board.size, y)).heading;
    [on_spiral]
        .into_iter()
        .chain(Heading::ALL)
        .min_by(|&a, &b| error(a).total_cmp(&error(b)))
        .unwrap_or(Heading::Left)
}

/// Whether a frame holds more than one step, as far as can be told of a program that may be wrong.
/// Steps up to `reached` are known to be over.
pub fn spans_several_steps(board: &Board, frame: &Frame, reached: usize) -> bool {
    if frame.changes.len() > MAX_CHANGES_A_STEP + 2 {
        return true;
    }
    let size = board.size;
    let mut changed: Vec<usize> =
        frame.changes.iter().map(|change| spiral::step_onto(size, change.at)).collect();
    changed.sort_unstable();
    let has_gains = frame.changes.iter().any(|change| change.gain() > 0.0);
    // One step empties y. If the program has `=` in place of `+=`, it also empties the targets of
    // shares that round to nothing. Those lie in pairs on either side of y, so two emptied
    // neighbours mean two steps.
    let emptied: Vec<&CellChange> =
        frame.changes.iter().filter(|change| change.empties()).collect();
    let overwrites = frame.changes.iter().any(|change| change.gain() < 0.0 && !change.empties());
    let are_neighbours = emptied.iter().any(|a| {
        emptied
            .iter()
            .any(|b| direction(a.at, b.at).is_some_and(|way| a.at + way.forward() == b.at))
    });
    let empties_several = has_gains
        && !overwrites
        && (emptied.len() == 2 && are_neighbours
            || emptied.iter().filter(|change| change.before >= 100.0).count() > 1);
    // It is also several steps if a few right ones, made on the program's own board, account for
    // the frame far better than any single one.
    let nearest = |lifts| {
        let starts =
            changed.iter().flat_map(|&step| [step.saturating_sub(1), step]).chain([reached + 1]);
        let error =
            |start| Gains::of(&frame.changes).after_steps(board, start, lifts, !emptied.is_empty());
        starts.filter(|&start| start > reached).map(error).fold(f64::INFINITY, f64::min)
    };
    empties_several || (2..=4).any(|lifts| nearest(lifts) < nearest(1) / 2.0)
}
