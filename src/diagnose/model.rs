//! A stand-in for someone's program: slower than the simulator, but it follows any [`Rules`].

use super::rules::{Edge, Lift, Rules, Stop};
use crate::sim::scatter::ALPHA;
use crate::sim::{Grid, Heading, Point};
use serde::Serialize;

/// What a program leaves on y. No cell is lifted twice, so none of these changes the answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Leftover {
    Nothing,
    Everything,
    /// The shares are subtracted from y, and α is not.
    Alpha,
    /// Everything, but only until the next step: the board is printed before y is cleared.
    UntilNextStep,
}

/// Wrong tables can multiply sand without end; this keeps the arithmetic in range.
const MAX_LIFT: i64 = 1 << 36;

#[derive(Clone)]
pub struct Model<'a> {
    rules: &'a Rules,
    leftover: Leftover,
    size: usize,
    pub cells: Vec<i64>,
    pub lost: i64,
    pub steps: usize,
    at: Point,
    leg: usize,
    into_leg: usize,
    uncleared: Option<(usize, i64)>,
}

impl<'a> Model<'a> {
    pub fn new(grid: &Grid, rules: &'a Rules, leftover: Leftover) -> Self {
        let size = grid.size();
        let mut cells = Vec::with_capacity(size * size);
        grid.rows().for_each(|row| cells.extend(row.iter().map(|&cell| i64::from(cell))));
        let at = Point::from_index(size * size / 2, size);
        Self {
            rules,
            leftover,
            size,
            cells,
            lost: 0,
            steps: 0,
            at,
            leg: 0,
            into_leg: 0,
            uncleared: None,
        }
    }

    pub fn done(&self) -> bool {
        let (next, one_one) = (self.at + self.heading().forward(), Point::new(1, 1));
        next.index_in(self.size).is_none()
            || match self.rules.stop {
                Stop::AtCorner => false,
                Stop::BeforeLastLeg => self.leg == 2 * self.size - 2,
                Stop::OnReachingOneOne => next == one_one,
                Stop::AfterOneOne => self.at == one_one && self.steps > 0,
                Stop::WhileNotOneOne => self.at == one_one,
            }
    }

    /// Makes a step, unless the program has ended.
    pub fn step(&mut self) -> bool {
        if self.done() {
            return false;
        }
        if let Some((index, sand)) = self.uncleared.take() {
            self.cells[index] -= sand;
        }
        let (heading, x) = (self.heading(), self.at);
        let y = x + heading.forward();
        (self.at, self.steps, self.into_leg) = (y, self.steps + 1, self.into_leg + 1);
        if self.into_leg == (self.rules.leg_length)(self.leg) {
            (self.leg, self.into_leg) = (self.leg + 1, 0);
        }
        match self.rules.lift {
            Lift::X => self.scatter(x, x, heading),
            Lift::XAroundY => self.scatter(x, y, heading),
            Lift::LegEnds if self.into_leg > 0 && !self.done() => {}
            Lift::Y | Lift::LegEnds => self.scatter(y, y, heading),
        }
        true
    }

    /// Steps to the end of a leg, unless the program has ended.
    pub fn finish_leg(&mut self) -> bool {
        let before = self.steps;
        while self.step() && self.into_leg > 0 {}
        self.steps > before
    }

    pub fn run(&mut self) -> i64 {
        while self.step() {}
        self.lost
    }

    fn heading(&self) -> Heading {
        self.rules.headings[self.leg % 4]
    }

    fn scatter(&mut self, source: Point, centre: Point, heading: Heading) {
        let Some(source) = source.index_in(self.size) else { return };
        let (rules, size) = (self.rules, self.size);
        let table = &rules.tables[heading as usize];
        let cell_of = |entry: usize| (centre + table[entry].offset).index_in(size);
        let lifted = std::mem::take(&mut self.cells[source]).clamp(-MAX_LIFT, MAX_LIFT);
        let mut rest = lifted;
        for turn in 0..ALPHA {
            let (entry, base) = rules
                .dwindling
                .as_ref()
                .map_or((turn, lifted), |orders| (orders[heading as usize][turn], rest));
            let amount = (rules.share)(base, table[entry].percent);
            rest -= amount;
            match (rules.edge, cell_of(entry)) {
                (Edge::SharesStayInAlpha { counted }, None) => {
                    rest += amount;
                    self.lost += if counted { amount } else { 0 };
                }
                // In the table, each 7% entry stands two after the 2% entry beyond it.
                (Edge::SevenTestsTwo { counted }, Some(_))
                    if table[entry].percent == 7 && cell_of(entry - 2).is_none() =>
                {
                    self.lost += if counted { amount } else { 0 };
                }
                (_, cell) => self.drop(entry, cell, amount),
            }
        }
        if cell_of(ALPHA).is_some() || rules.edge != Edge::AlphaNotCounted {
            self.drop(ALPHA, cell_of(ALPHA), (rules.alpha)(lifted, rest));
        }
        self.cells[source] += match self.leftover {
            Leftover::Nothing => 0,
            Leftover::Alpha => rest,
            Leftover::Everything | Leftover::UntilNextStep => lifted,
        };
        self.uncleared = (self.leftover == Leftover::UntilNextStep).then_some((source, lifted));
    }

    #[inline(always)]
    fn drop(&mut self, entry: usize, cell: Option<usize>, amount: i64) {
        match cell {
            Some(index) if self.rules.overwrites.contains(&entry) => self.cells[index] = amount,
            Some(index) => self.cells[index] += amount,
            None if self.rules.edge == Edge::TotalOverwritten => self.lost = amount,
            None => self.lost += amount,
        }
    }
}
