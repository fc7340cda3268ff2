//! The names of the mistakes that students make most often.

use crate::sim::{Heading, Point};
use serde::Serialize;

/// `explain/known/catalogue.rs` has the wrong programs that each name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Mistake {
    #[serde(rename = "alpha-55")]
    Alpha55,
    LastLegMissing,
    FirstLegTooLong,
    LegsGrowEarly,
    StopsAtOneOne,
    ScattersX,
    OneScatterPerLeg,
    TurnsClockwise,
    NeverTurned,
    Mirrored,
    CopiedTable {
        heading: Heading,
        source: Heading,
    },
    /// `percent` is none for α. Offsets are from y.
    WrongSign {
        heading: Heading,
        percent: Option<u32>,
        offset: Point,
        used: Point,
    },
    WrongPercent {
        heading: Heading,
        percent: u32,
        offset: Point,
        used: u32,
    },
    /// These two are slips in one table from which all four headings are made.
    SharedWrongSign {
        percent: Option<u32>,
    },
    SharedWrongPercent {
        percent: u32,
        used: u32,
    },
    /// In one heading's table, or with none, in all.
    SwappedPercents {
        heading: Option<Heading>,
        percents: [u32; 2],
    },
    OffGridAlphaNotCounted,
    OffGridSharesInAlpha,
    SevenUsesTwoBounds,
    RoundsToNearest,
    DividesFirst,
    DwindlingRemainder,
    AssignsInsteadOfAdding,
}
