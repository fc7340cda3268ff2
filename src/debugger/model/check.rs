//! The single things that a traced run can be seen to do right. A finding lists the checks that it
//! fails, so a later run on the same grid tells exactly whether the finding is gone.

use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Check {
    /// The step lifts the right cell.
    Arrives { step: usize },
    /// The step gives one entry of the rule to the right cell.
    Place { step: usize, entry: usize },
    /// The step gives that entry to no wrong cell, though it may give it to none.
    NotElsewhere { step: usize, entry: usize },
    /// The step gives that entry the right amount.
    Amount { step: usize, entry: usize },
    /// The step gives that entry its amount, but for rounding.
    NearAmount { step: usize, entry: usize },
    /// The step adds that amount to what the cell holds.
    Adds { step: usize, entry: usize },
    /// The step gives sand to nothing but the rule's entries.
    NothingElse { step: usize },
    /// The step's shares do not lie in the pattern of another heading, though they may lie in none.
    NotTurned { step: usize },
    /// The steps do not lift the cell that they are about to leave.
    MovesFirst,
    /// The board begins with the input's sand on that cell, counted row by row.
    Reads { cell: usize },
    /// Sand is seen to leave at the top or the left, and none is written to a negative index.
    StaysInArray,
    /// The run ends after the last step.
    Ends,
    /// All the sand that the run's own steps lose is counted.
    Total,
    /// The total is printed as an integer.
    Output,
}

impl Check {
    pub fn arrivals(steps: RangeInclusive<usize>) -> Vec<Self> {
        steps.map(|step| Self::Arrives { step }).collect()
    }

    /// Such a check is passed by writing nothing too, so it counts only beside others.
    pub fn is_of_absence(self) -> bool {
        matches!(self, Self::NotElsewhere { .. } | Self::NotTurned { .. })
    }

    /// A number that no other check has. The page compares two runs by these.
    pub fn number(self) -> usize {
        let (step, slot) = match self {
            Self::Ends => (0, 0),
            Self::Total => (0, 1),
            Self::Output => (0, 2),
            Self::MovesFirst => (0, 3),
            Self::StaysInArray => (0, 5),
            Self::Reads { cell } => (cell, 4),
            Self::Arrives { step } => (step, 0),
            Self::NothingElse { step } => (step, 1),
            Self::NotTurned { step } => (step, 2),
            Self::Place { step, entry } => (step, 10 + entry),
            Self::Amount { step, entry } => (step, 20 + entry),
            Self::Adds { step, entry } => (step, 30 + entry),
            Self::NotElsewhere { step, entry } => (step, 40 + entry),
            Self::NearAmount { step, entry } => (step, 50 + entry),
        };
        100 * step + slot
    }
}

/// The parts of a solution, in an order in which they can be written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    Reading,
    Spiral,
    /// One scatter, heading left.
    Scatter,
    /// The scatter in the other three headings.
    Turning,
    Edges,
    Total,
    Output,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Right,
    Wrong,
    Unseen,
}

impl Stage {
    pub const ALL: [Self; 7] = [
        Self::Reading,
        Self::Spiral,
        Self::Scatter,
        Self::Turning,
        Self::Edges,
        Self::Total,
        Self::Output,
    ];
}
