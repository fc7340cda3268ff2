//! The full account of one step, for people to read.

use super::rule::{TABLE, split};
use super::spiral::Leg;
use super::{Grid, Heading, Point};
use serde::Serialize;
use std::fmt;

/// What one step did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Step {
    /// The step's number, from 1.
    pub index: usize,
    /// The cell the tornado left: x.
    pub from: Point,
    /// The cell it reached and emptied: y.
    pub to: Point,
    /// The way from x to y.
    pub heading: Heading,
    /// The sand that was on y.
    pub lifted: u32,
    /// Where that sand went: nine percentages, then α.
    #[cfg_attr(js, tsify(type = "Share[]"))]
    pub shares: [Share; 10],
    /// The sand that this step blew off the grid.
    pub lost: u32,
    /// The sand lost by this step and all before it.
    pub total_lost: u64,
}

/// One of the ten parts of the lifted sand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Share {
    /// The cell it lands on, which may be up to two cells off the grid.
    pub to: Point,
    /// Its percentage of the lifted sand; none for α, the remainder.
    pub percent: Option<u32>,
    /// The sand it carries, rounded down.
    pub amount: u32,
    /// What the cell held before the step.
    pub before: u32,
    /// What the cell holds after it.
    pub after: u32,
    /// Whether the cell is off the grid.
    pub lost: bool,
}

impl Step {
    /// Describes step `index` from the grid that it left behind. `total_lost` starts at 0.
    pub(super) fn describe(grid: &Grid, index: usize, lifted: u32) -> Self {
        let leg = Leg::of(grid.size(), index);
        let (heading, y) = (leg.heading, leg.position(index));
        let amounts = split(lifted);
        let shares: [Share; 10] = std::array::from_fn(|entry| {
            let to = y + TABLE[entry].offset(heading);
            let (amount, after) = (amounts[entry], grid.padded[grid.index(to) as usize]);
            let lost = to.index_in(grid.size()).is_none();
            Share { to, percent: TABLE[entry].percent, amount, before: after - amount, after, lost }
        });
        let lost = shares.iter().filter(|share| share.lost).map(|share| share.amount).sum();
        let from = y - heading.forward();
        Self { index, from, to: y, heading, lifted, shares, lost, total_lost: 0 }
    }
}

/// One line of a trace, with rows and columns from 1.
impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { index, heading, from, to, lifted, lost, total_lost, .. } = self;
        write!(f, "step {index}: {heading} {from} -> {to}, lifts {lifted};")?;
        for Share { to, percent, amount, lost, .. } in &self.shares {
            match percent {
                Some(percent) => write!(f, " {percent}% {amount} ")?,
                None => write!(f, " α {amount} ")?,
            }
            if *lost { write!(f, "off;") } else { write!(f, "{to};") }?;
        }
        write!(f, " lost {lost}, total {total_lost}")
    }
}
