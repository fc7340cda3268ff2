//! Splits an observation into the program's own steps: which cell it lifted, heading which way,
//! and what that did to its own board. Nothing here assumes that the program is right.

use super::follow::Moment;
use super::observation::{Board, Change, Frame, Observation};
use super::rule::{Fate, PERCENTS, Rule};
use super::timing::Timing;
use crate::sim::scatter::{ALPHA, TABLE};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};

/// y, the ten targets, and a y that is cleared late.
const MAX_CHANGES_A_STEP: usize = 12;

#[derive(Clone, Debug)]
pub struct OwnStep {
    /// Its number on the spiral, or after a wrong turn, a count.
    pub number: usize,
    pub frame: usize,
    /// Of the grid.
    pub size: usize,
    pub y: Point,
    pub heading: Heading,
    pub lifted: f64,
    /// What y holds afterwards.
    pub leftover: f64,
    /// The other cells that changed.
    pub changes: Vec<Change>,
    /// What the 5×5 cells around y held before.
    pub around: [f64; 25],
}

/// The first step that lifts the wrong cell.
#[derive(Clone, Copy, Debug)]
pub struct Stray {
    /// Its place among the own steps.
    pub index: usize,
    /// The step that should have come, unless the run should have been over.
    pub due: Option<usize>,
}

/// A wrong frame that spans several steps, and so cannot be split.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub frame: usize,
    /// The last step that it can hold, if the next frame tells.
    pub until: Option<usize>,
}

#[derive(Default)]
pub struct OwnRun {
    pub steps: Vec<OwnStep>,
    pub stray: Option<Stray>,
    pub leap: Option<Leap>,
    /// Whether some steps that moved sand are not among `steps`.
    pub has_gaps: bool,
    /// Whether y is cleared only after its board is printed.
    pub clears_late: bool,
    /// The next step that would have lifted sand after the last frame.
    pub next_due: Option<usize>,
}

impl OwnStep {
    pub fn is_on_grid(&self, cell: Point) -> bool {
        cell.index_in(self.size).is_some()
    }

    pub fn gain_at(&self, cell: Point) -> f64 {
        self.changes.iter().find(|change| change.at == cell).map_or(0.0, Change::gain)
    }

    pub fn held_before(&self, cell: Point) -> f64 {
        let changed =
            self.changes.iter().find(|change| change.at == cell).map(|change| change.before);
        changed
            .or_else(|| Some(self.around[(cell - self.y + Point::new(2, 2)).index_in(5)?]))
            .unwrap_or(0.0)
    }
}

/// Splits the first `frames`. `moments` are those of the frames that are known to be right.
pub fn split(
    observation: &Observation,
    frames: usize,
    moments: &[Moment],
    timing: &Timing,
) -> OwnRun {
    let board = observation.board_after(0);
    // A program that runs on for ever shows nothing new after two runs' worth.
    let max_steps = 2 * spiral::total_steps(board.size);
    let mut walker = Walker { board, run: OwnRun::default(), reached: Some(0) };
    for (index, frame) in observation.frames[..frames].iter().enumerate() {
        if walker.run.steps.len() > max_steps {
            break;
        }
        match moments.get(index) {
            Some(moment) => walker.take_right(index, frame, moment),
            None => walker.take_unknown(index, frame, timing),
        }
        walker.board.apply(frame);
    }
    walker.run.next_due = walker.next_due();
    if walker.run.next_due.is_none() && walker.run.stray.is_none() {
        walker.pass_unseen(frames.saturating_sub(1), spiral::total_steps(walker.board.size));
    }
    walker.run
}

struct Walker {
    /// The program's board before the frame in hand.
    board: Board,
    run: OwnRun,
    /// The last step made, or none just after a leap.
    reached: Option<usize>,
}

impl Walker {
    fn take_right(&mut self, index: usize, frame: &Frame, moment: &Moment) {
        let changes = self.without_late_clearing(frame);
        if moment.stride == 1 {
            self.pass_unseen(index, moment.first - 1);
            let leg = Leg::of(self.board.size, moment.first);
            self.push(index, changes, moment.first, leg.position(moment.first), leg.heading);
        }
        self.run.has_gaps |= moment.stride > 1;
        self.reached = Some(moment.first);
    }

    fn take_unknown(&mut self, index: usize, frame: &Frame, timing: &Timing) {
        let (size, scheduled, changes) =
            (self.board.size, timing.step_of(index), self.without_late_clearing(frame));
        if changes.is_empty() {
            return;
        }
        if scheduled.is_none()
            && self.run.stray.is_none()
            && spans_several_steps(&self.board, frame, self.reached.unwrap_or(0))
        {
            self.run.leap.get_or_insert(Leap { frame: index, until: None });
            (self.run.has_gaps, self.reached) = (true, None);
            return;
        }
        let (due, previous) = (self.next_due(), self.run.steps.last().map(|step| step.y));
        let is_on_time = |&step: &usize| {
            self.reached.is_some_and(|reached| step > reached)
                && due.is_none_or(|due| step <= due)
                && (!timing.is_certain() || scheduled.is_none_or(|scheduled| step <= scheduled))
        };
        let expected: Vec<Point> = match self.run.stray {
            None => due
                .into_iter()
                .chain(self.next_heap())
                .chain(scheduled.filter(is_on_time))
                .map(|step| spiral::position(size, step))
                .collect(),
            Some(_) => previous
                .into_iter()
                .flat_map(|y| Heading::ALL.map(|heading| y + heading.forward()))
                .collect(),
        };
        let y = lifted_cell(&self.board, &changes, &expected, frame.tornado);
        let number = spiral::step_onto(size, y);

        let Some(reached) = self.reached else {
            if let Some(leap) = self.run.leap.as_mut() {
                leap.until.get_or_insert(number.saturating_sub(1));
            }
            return self.push(index, changes, number, y, Leg::of(size, number).heading);
        };
        if self.run.stray.is_none() && is_on_time(&number) {
            self.pass_unseen(index, number - 1);
            return self.push(index, changes, number, y, Leg::of(size, number).heading);
        }
        let in_line = previous
            .filter(|_| self.run.stray.is_some())
            .and_then(|previous| direction(previous, y));
        let heading = in_line.unwrap_or_else(|| likeliest_heading(&self.board, &changes, y));
        let number = match self.run.stray {
            None => scheduled
                .filter(|step| timing.is_certain() && is_on_time(step))
                .or(due)
                .unwrap_or(reached + 1),
            Some(_) => scheduled.unwrap_or(0).max(reached + 1),
        };
        self.run
            .stray
            .get_or_insert(Stray { index: self.run.steps.len(), due: due.map(|_| number) });
        self.push(index, changes, number, y, heading);
    }

    fn push(
        &mut self,
        frame: usize,
        mut changes: Vec<Change>,
        number: usize,
        y: Point,
        heading: Heading,
    ) {
        let lifted = self.board.get(y).unwrap_or(0.0);
        let leftover =
            changes.iter().find(|change| change.at == y).map_or(lifted, |change| change.after);
        // A cell that held `nan` tells nothing of this step.
        changes.retain(|change| change.at != y && !change.before.is_nan());
        let mut around = [0.0; 25];
        y.reach()
            .zip(&mut around)
            .for_each(|(cell, held)| *held = self.board.get(cell).unwrap_or(0.0));
        self.run.steps.push(OwnStep {
            number,
            frame,
            size: self.board.size,
            y,
            heading,
            lifted,
            leftover,
            changes,
            around,
        });
        self.reached = Some(number);
    }

    /// Some programs clear y only after they have printed it.
    fn without_late_clearing(&mut self, frame: &Frame) -> Vec<Change> {
        let uncleared =
            self.run.steps.last().filter(|step| step.leftover != 0.0).map(|step| step.y);
        let is_late = |change: &Change| Some(change.at) == uncleared && change.empties();
        self.run.clears_late |= frame.changes.iter().any(is_late);
        frame.changes.iter().copied().filter(|change| !is_late(change)).collect()
    }

    /// The steps still to come that would lift sand, if the board stayed as it is.
    fn heaps_ahead(&self) -> impl Iterator<Item = usize> {
        let size = self.board.size;
        let ahead = self
            .reached
            .into_iter()
            .flat_map(move |reached| reached + 1..=spiral::total_steps(size));
        ahead.filter(move |&step| self.board.get(spiral::position(size, step)) != Some(0.0))
    }

    fn next_heap(&self) -> Option<usize> {
        self.heaps_ahead().next()
    }

    /// The next step that must show on the board. A few grains that all leave the grid do not, if
    /// the program leaves y uncleared.
    fn next_due(&self) -> Option<usize> {
        let clears = self
            .run
            .steps
            .iter()
            .rev()
            .find(|step| step.lifted != 0.0)
            .is_some_and(|step| step.leftover == 0.0);
        self.heaps_ahead().find(|&step| {
            let leg = Leg::of(self.board.size, step);
            let mut gains = Gains::of(&[]);
            gains.scatter(&self.board, leg.position(step), leg.heading);
            clears || gains.size() > 0.0
        })
    }

    /// Adds the steps up to `last` that lifted sand without showing it.
    fn pass_unseen(&mut self, frame: usize, last: usize) {
        while let Some(step) = self.next_heap().filter(|&step| step <= last) {
            let leg = Leg::of(self.board.size, step);
            self.push(frame, Vec::new(), step, leg.position(step), leg.heading);
        }
    }
}

/// The cell whose sand best accounts for the changes, by their amounts and by their shape.
fn lifted_cell(
    board: &Board,
    changes: &[Change],
    expected: &[Point],
    told: Option<Point>,
) -> Point {
    // In shares: being emptied counts a little more than being next, and a shape counts half.
    const EMPTIED: f64 = 2.5;
    const EXPECTED: f64 = 2.0;
    const IN_SHAPE: f64 = 0.5;
    let changes = &changes[..changes.len().min(4 * MAX_CHANGES_A_STEP)];
    // Being next counts treble for a cell that is emptied too, and where none is.
    let clears = changes.iter().any(Change::empties);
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
        // With `=` for `+=`, a step that lifts nothing empties its targets.
        let is_lifted = is_lifted
            || sand == 0.0
                && shape == changes.len()
                && changes.iter().all(Change::empties)
                && expected.contains(&cell);
        let is_expected = expected.contains(&cell) || told == Some(cell);
        let is_expected = f64::from(is_expected) * if clears && !is_lifted { 1.0 } else { 3.0 };
        shares as f64
            + IN_SHAPE * shape as f64
            + EMPTIED * f64::from(is_lifted)
            + EXPECTED * is_expected
    };
    let near = changes.iter().map(|change| change.at).chain(changes[0].at.reach()).chain(told);
    let candidates = near.chain(expected.iter().copied()).filter(|&cell| board.get(cell).is_some());
    candidates
        .map(|cell| (cell, evidence(cell)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(changes[0].at, |(cell, _)| cell)
}

/// Whether an amount is one of the ten shares of `sand`, however it is rounded.
fn is_share(amount: f64, sand: f64) -> bool {
    let alpha = Rule::right(Heading::Left).amounts(sand)[ALPHA];
    let is_percentage =
        PERCENTS.iter().any(|&percent| (amount - sand * f64::from(percent) / 100.0).abs() < 1.0);
    amount > 0.0 && sand > 0.0 && (is_percentage || (amount - alpha).abs() < ALPHA as f64)
}

fn direction(from: Point, to: Point) -> Option<Heading> {
    let way = Point::new((to.row - from.row).signum(), (to.col - from.col).signum());
    Heading::ALL.into_iter().find(|heading| heading.forward() == way)
}

fn likeliest_heading(board: &Board, changes: &[Change], y: Point) -> Heading {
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
    // One step empties y, and with `=` for `+=` also the targets of shares that round to nothing.
    // Those lie in pairs on either side of it.
    let emptied: Vec<&Change> = frame.changes.iter().filter(|change| change.empties()).collect();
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
    // Otherwise, right steps from the program's own board may come far nearer than any single one.
    let nearest = |lifts| {
        let starts =
            changed.iter().flat_map(|&step| [step.saturating_sub(1), step]).chain([reached + 1]);
        let error =
            |start| Gains::of(&frame.changes).after_steps(board, start, lifts, !emptied.is_empty());
        starts.filter(|&start| start > reached).map(error).fold(f64::INFINITY, f64::min)
    };
    empties_several || (2..=4).any(|lifts| nearest(lifts) < nearest(1) / 2.0)
}

/// The gains of a frame that are not yet accounted for. Lifted cells are left out, since a program
/// may leave anything on them.
struct Gains {
    unexplained: Vec<(Point, f64)>,
    /// What the steps so far have added to the board.
    added: Vec<(Point, f64)>,
    lifted: Vec<Point>,
}

impl Gains {
    fn of(changes: &[Change]) -> Self {
        let unexplained = changes.iter().map(|change| (change.at, change.gain())).collect();
        Self { unexplained, added: Vec::new(), lifted: Vec::new() }
    }

    fn sand_on(&self, board: &Board, cell: Point) -> f64 {
        board.get(cell).unwrap_or(0.0)
            + self.added.iter().filter(|(at, _)| *at == cell).map(|(_, gain)| gain).sum::<f64>()
    }

    fn scatter(&mut self, board: &Board, y: Point, heading: Heading) {
        let drops = Rule::right(heading).scatter(self.sand_on(board, y), y, board.size);
        for drop in drops.iter().filter(|drop| drop.fate == Fate::Lands) {
            self.added.push((drop.to, drop.amount));
            match self.unexplained.iter_mut().find(|(at, _)| *at == drop.to) {
                Some((_, gain)) => *gain -= drop.amount,
                None => self.unexplained.push((drop.to, -drop.amount)),
            }
        }
        self.lifted.push(y);
    }

    /// What is left after so many right steps from `start` on. Of a program that `clears` y, the
    /// sand still on the lifted cells counts too.
    fn after_steps(mut self, board: &Board, start: usize, lifts: usize, clears: bool) -> f64 {
        for step in (start..=spiral::total_steps(board.size)).take(lifts) {
            let leg = Leg::of(board.size, step);
            self.scatter(board, leg.position(step), leg.heading);
        }
        let held = |&cell: &Point| {
            let gain =
                self.unexplained.iter().find(|(at, _)| *at == cell).map_or(0.0, |(_, gain)| *gain);
            (self.sand_on(board, cell) + gain).abs()
        };
        self.size() + if clears { self.lifted.iter().map(held).sum() } else { 0.0 }
    }

    fn size(&self) -> f64 {
        let counted = self
            .unexplained
            .iter()
            .filter(|(at, gain)| gain.is_finite() && !self.lifted.contains(at));
        counted.map(|(_, gain)| gain.abs()).sum()
    }
}
