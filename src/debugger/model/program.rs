//! A stand-in for a whole program, right or wrong. It is slower than the simulator, but it follows
//! any [`Rule`], walks any [`Walk`] and leaves any [`Leftover`] on y.

use super::observation::{Board, CellChange, Frame, Observation, PrintedNumber};
use super::rule::{Fate, Portion, Rule};
use crate::sim::rule::ALPHA;
use crate::sim::{Grid, Heading, Point};
use serde::Serialize;

#[derive(Clone, Debug)]
pub struct Program {
    /// The rule that it follows in each heading.
    pub rules: [Rule; 4],
    pub walk: Walk,
    pub count: Count,
}

/// The path that a program takes, and the cells that it lifts on the way.
#[derive(Clone, Debug)]
pub struct Walk {
    pub headings: [Heading; 4],
    pub leg_length: fn(usize) -> usize,
    pub stop: WalkEnd,
    pub lift: LiftedCell,
}

/// Where a program stops. (1,1) is the last cell only to those who count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WalkEnd {
    AtCorner,
    BeforeLastLeg,
    OnReachingOneOne,
    AfterOneOne,
    /// This is like `AfterOneOne`, but it is tested before the first step too, so a 3×3 ends at
    /// once.
    WhileNotOneOne,
}

/// Which cell a step takes its sand from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LiftedCell {
    Y,
    /// Lifts x and scatters around x.
    X,
    /// Lifts x and scatters around y.
    XAroundY,
    LegEnds,
}

/// What goes into the lost total.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    Leaving,
    LeavingAndDiverted,
    LeavingButAlpha,
    /// Each share that leaves overwrites it.
    LastLeaving,
}

/// What a program leaves on y after a step. No cell is lifted twice, so this changes the answer
/// only if the program adds up its board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Leftover {
    Nothing,
    Everything,
    /// The shares are subtracted from y, and α is not.
    Alpha,
    /// All the sand stays until the next step, because the board is printed before y is cleared.
    UntilNextStep,
    /// It leaves some other amount, or not always the same one.
    Other,
}

impl Leftover {
    /// The leftovers that a [`ModelRun`] can reproduce.
    pub const USUAL: [Self; 4] =
        [Self::Nothing, Self::Everything, Self::Alpha, Self::UntilNextStep];
}

impl Program {
    pub fn right() -> Self {
        let walk = Walk {
            headings: Heading::ALL,
            leg_length: |leg| leg / 2 + 1,
            stop: WalkEnd::AtCorner,
            lift: LiftedCell::Y,
        };
        Self { rules: Heading::ALL.map(Rule::right), walk, count: Count::Leaving }
    }

    pub fn start(&self, grid: &Grid, leftover: Leftover) -> ModelRun<'_> {
        let size = grid.size();
        ModelRun {
            program: self,
            leftover,
            board: Board::new(grid),
            lost: 0.0,
            steps: 0,
            changes: Vec::new(),
            scattered: None,
            at: Point::from_index(size * size / 2, size),
            leg: 0,
            into_leg: 0,
            uncleared: None,
        }
    }

    pub fn answer(&self, grid: &Grid) -> f64 {
        self.start(grid, Leftover::Nothing).finish()
    }

    /// What the program would print with a board and a total after each step.
    pub fn observe(&self, grid: &Grid) -> Observation {
        let mut run = self.start(grid, Leftover::Nothing);
        let (mut board, mut frames) = (run.board.clone(), Vec::new());
        let printed = |value| Some(PrintedNumber { value, line: 0, is_malformed: false });
        while run.step() {
            let changes = board.replace(run.board.cells.iter().copied());
            frames.push(Frame { changes, total: printed(run.lost), ..Frame::default() });
        }
        Observation { input: grid.clone(), frames, answer: printed(run.lost) }
    }
}

/// A [`Program`] that is under way on one grid.
#[derive(Clone)]
pub struct ModelRun<'a> {
    program: &'a Program,
    leftover: Leftover,
    pub board: Board,
    pub lost: f64,
    pub steps: usize,
    /// The last step's writes, in order.
    pub changes: Vec<CellChange>,
    /// What the last step scattered, if anything.
    pub scattered: Option<Scattered>,
    at: Point,
    leg: usize,
    into_leg: usize,
    uncleared: Option<(Point, f64)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Scattered {
    pub heading: Heading,
    pub lifted: f64,
    pub portions: [Portion; 10],
}

impl ModelRun<'_> {
    pub fn is_done(&self) -> bool {
        let (next, one_one) = (self.at + self.heading().forward(), Point::new(1, 1));
        self.board.get(next).is_none()
            || match self.program.walk.stop {
                WalkEnd::AtCorner => false,
                WalkEnd::BeforeLastLeg => self.leg == 2 * self.board.size - 2,
                WalkEnd::OnReachingOneOne => next == one_one,
                WalkEnd::AfterOneOne => self.at == one_one && self.steps > 0,
                WalkEnd::WhileNotOneOne => self.at == one_one,
            }
    }

    /// Makes a step, unless the program has ended.
    pub fn step(&mut self) -> bool {
        if self.is_done() {
            return false;
        }
        self.changes.clear();
        self.scattered = None;
        if let Some((cell, sand)) = self.uncleared.take() {
            self.write(cell, |held| held - sand);
        }
        let (heading, x) = (self.heading(), self.at);
        let y = x + heading.forward();
        (self.at, self.steps, self.into_leg) = (y, self.steps + 1, self.into_leg + 1);
        if self.into_leg == (self.program.walk.leg_length)(self.leg) {
            (self.leg, self.into_leg) = (self.leg + 1, 0);
        }
        match self.program.walk.lift {
            LiftedCell::X => self.scatter(x, x, heading),
            LiftedCell::XAroundY => self.scatter(x, y, heading),
            LiftedCell::LegEnds if self.into_leg > 0 && !self.is_done() => {}
            LiftedCell::Y | LiftedCell::LegEnds => self.scatter(y, y, heading),
        }
        true
    }

    /// Runs to the end and returns the program's answer.
    pub fn finish(&mut self) -> f64 {
        while self.step() {}
        self.lost
    }

    fn heading(&self) -> Heading {
        self.program.walk.headings[self.leg % 4]
    }

    fn scatter(&mut self, source: Point, centre: Point, heading: Heading) {
        let Program { rules, count, .. } = self.program;
        let (rule, lifted) = (&rules[heading as usize], self.board.get(source).unwrap_or(0.0));
        let portions = rule.scatter(lifted, centre, self.board.size);
        let left = match self.leftover {
            Leftover::Nothing | Leftover::Other => 0.0,
            Leftover::Alpha => {
                lifted - portions[..ALPHA].iter().map(|portion| portion.amount).sum::<f64>()
            }
            Leftover::Everything | Leftover::UntilNextStep => lifted,
        };
        self.write(source, |_| left);
        for Portion { entry, to, amount, fate } in portions {
            match (fate, count) {
                (Fate::Lands, _) if rule.assigns.has(entry) => self.write(to, |_| amount),
                (Fate::Lands, _) => self.write(to, |held| held + amount),
                (Fate::Leaves, Count::LastLeaving) => self.lost = amount,
                (Fate::Leaves, Count::LeavingButAlpha) if entry == ALPHA => {}
                (Fate::Leaves, _) | (Fate::Diverted, Count::LeavingAndDiverted) => {
                    self.lost += amount
                }
                (Fate::Diverted, _) => {}
            }
        }
        self.uncleared = (self.leftover == Leftover::UntilNextStep).then_some((source, lifted));
        self.scattered = Some(Scattered { heading, lifted, portions });
    }

    fn write(&mut self, at: Point, change: impl FnOnce(f64) -> f64) {
        if let Some(before) = self.board.get(at) {
            let after = change(before);
            self.board.set(at, after);
            self.changes.push(CellChange { at, before, after });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_right_program_is_the_simulator() {
        for size in [3, 5, 7, 21] {
            let (grid, program) = (Grid::random(size, 9).unwrap(), Program::right());
            let mut run = program.start(&grid, Leftover::Nothing);
            let mut sim = crate::Simulator::from_grid(grid);
            while let Some(step) = sim.step() {
                assert!(run.step());
                assert!(run.board.cells.iter().copied().eq(sim.cells().into_iter().map(f64::from)));
                assert_eq!(run.lost, step.total_lost as f64);
            }
            assert!(run.is_done());
        }
    }
}
