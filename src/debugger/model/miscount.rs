//! The ways in which a program can add up the lost sand wrongly.

use super::rule::{Entries, Sides};
use crate::sim::Heading;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miscount {
    Nothing,
    Omits(Part),
    Doubles(Part),
    /// Each step's loss replaces the total.
    KeepsLastStep,
    /// Within a step, each share that leaves replaces the one before.
    KeepsLastShare,
    /// It subtracts the board from the input, and y was never cleared.
    SumsUnclearedBoard,
}

/// A part of the sand that leaves the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Entries(Entries),
    Sides(Sides),
    /// What lands one cell off the grid, on these sides.
    Near(Sides),
    Heading(Heading),
}
