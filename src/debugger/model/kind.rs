//! The kinds of finding.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FindingKind {
    /// The wrong cell is lifted next, or the run ends in the wrong place.
    Path,
    /// A percentage or an offset is wrong wherever the tornado stands.
    Pattern,
    /// Rounding, α's amount, or assigning in place of adding.
    Amount,
    /// Boards go wrong only at the border, or an array ends before the grid does.
    Edge,
    /// The boards are right, and the lost sand is miscounted.
    Total,
    /// The total is right, and what is printed is not.
    Output,
    /// Not all of the grid is read, or only an edit points at a line.
    Other,
}
