//! Questions about a whole run, answered from what each step lifted.

use super::rule::{TABLE, split};
use super::spiral::{self, Leg};
use super::{Grid, Point, Simulator};
use serde::Serialize;

/// A finished run, without its grid.
pub struct History {
    size: usize,
    /// What each step lifted.
    lifted: Vec<u32>,
    losses: Vec<Loss>,
}

/// A step that changed a cell.
#[derive(Clone, Copy, Debug, Serialize, tsify::Tsify)]
#[tsify(missing_as_null)]
pub struct Change {
    pub step: usize,
    /// The sand that the step lifted.
    pub lifted: u32,
    /// The share that landed; none for α, and for the step that emptied the cell.
    pub percent: Option<u32>,
    pub before: u32,
    pub after: u32,
}

/// A step that blew sand off the grid.
struct Loss {
    step: usize,
    /// What this step and all before it lost.
    total: u64,
}

impl History {
    pub fn of(grid: Grid) -> Self {
        let mut sim = Simulator::from_grid(grid);
        sim.run();
        let history = Self { size: sim.size(), lifted: sim.lifted, losses: Vec::new() };
        Self { losses: history.find_losses(), ..history }
    }

    /// The sand that is off the grid after `step`.
    pub fn lost_by(&self, step: usize) -> u64 {
        let (past, _) = self.losses_around(step);
        past.last().map_or(0, |loss| loss.total)
    }

    /// What the `count` steps up to `step` lifted, on average.
    pub fn mean_lifted(&self, step: usize, count: usize) -> f64 {
        let steps = self.lifted.get(step.saturating_sub(count)..step).unwrap_or_default();
        steps.iter().copied().map(f64::from).sum::<f64>() / steps.len().max(1) as f64
    }

    /// The first step after `step` that loses sand.
    pub fn loss_after(&self, step: usize) -> Option<usize> {
        let (_, coming) = self.losses_around(step);
        coming.first().map(|loss| loss.step)
    }

    /// Every step that changed `cell`, in order. `initial` is what the input held there.
    pub fn changes(&self, cell: Point, initial: u32) -> Vec<Change> {
        let (mut changes, mut before) = (Vec::new(), initial);
        for leg in spiral::legs(self.size) {
            // Only the five steps that pass the cell can reach it.
            let (away, forward) = (cell - leg.position(leg.start), leg.heading.forward());
            let level = leg.start as i32 + away.row * forward.row + away.col * forward.col;
            let passing = (level - 2..=level + 2).map(|step| step as usize);
            for step in passing.filter(|step| (leg.start + 1..=leg.end).contains(step)) {
                let lifted = self.lifted[step - 1];
                let share = self.shares(&leg, step).find(|&(to, ..)| to == cell);
                let after = match share {
                    Some((_, _, amount)) => before + amount,
                    None if leg.position(step) == cell => 0,
                    None => before,
                };
                if after != before {
                    let percent = share.and_then(|(_, percent, _)| percent);
                    changes.push(Change { step, lifted, percent, before, after });
                }
                before = after;
            }
        }
        changes
    }

    /// The losses up to `step`, and those after it.
    fn losses_around(&self, step: usize) -> (&[Loss], &[Loss]) {
        self.losses.split_at(self.losses.partition_point(|loss| loss.step <= step))
    }

    fn find_losses(&self) -> Vec<Loss> {
        // Before this step the tornado is more than two cells from every edge.
        let first = self.size.abs_diff(4).pow(2);
        let (mut losses, mut total) = (Vec::new(), 0);
        for leg in spiral::legs(self.size) {
            for step in first.max(leg.start + 1)..=leg.end {
                let off_grid =
                    self.shares(&leg, step).filter(|(to, ..)| to.index_in(self.size).is_none());
                let lost: u32 = off_grid.map(|(_, _, amount)| amount).sum();
                if lost > 0 {
                    total += u64::from(lost);
                    losses.push(Loss { step, total });
                }
            }
        }
        losses
    }

    fn shares(&self, leg: &Leg, step: usize) -> impl Iterator<Item = (Point, Option<u32>, u32)> {
        let (y, heading) = (leg.position(step), leg.heading);
        let entries = TABLE.into_iter().zip(split(self.lifted[step - 1]));
        entries.map(move |(entry, amount)| (y + entry.offset(heading), entry.percent, amount))
    }
}
