//! What a number that stands alone means.
//!
//! ```text
//! 2            a count: first in the text, and a size follows
//! 3            a size: rows of that length follow
//! 40 0 130
//! 250 0 70
//! 0 990 15
//! 1373         an answer: after a grid, and no rows of that length follow
//! 5
//! ...
//! ```

use super::layout::is_whole_case;
use crate::input::scan::{Record, RecordKind};
use crate::sim::MAX_SIZE;

/// How many lines the smallest grid takes when it is written with one cell a line.
const SHORTEST_COLUMN: usize = 9;

/// The part that a lone number plays in the text.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// The size of the grid that follows, in records of `width` cells.
    Size {
        width: u64,
    },
    /// Probably a size, though the rows below do not fit it. Reading those rows gives the error.
    WrongSize,
    /// The number of cases.
    Count,
    Answer,
}

/// How far the reader has come.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    BeforeGrids,
    AfterSizedGrid,
    AfterUnsizedGrid,
}

/// What follows the number, if labels are skipped.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    /// A row that fits the number as its size N: it has N cells, or all N² of them.
    FittingRow {
        width: u64,
    },
    /// A row that is a whole case, with its own size in front.
    WholeCase,
    /// A row of any other length.
    OtherRow,
    /// Enough lone numbers for a grid of one cell a line.
    Column,
    /// One number, and then the end.
    LastNumber,
    /// A lone number with more records after it.
    Numbers,
    End,
}

/// Decides what `number` means from its label, the records that follow it and those already read.
pub fn meaning(number: &Record, value: u64, following: &[Record], stage: Stage) -> Meaning {
    let sequel = sequel(number, value, following);
    match (number.kind, sequel) {
        (RecordKind::Answer(_), _) => Meaning::Answer,
        (_, Sequel::FittingRow { width }) => Meaning::Size { width },
        (RecordKind::Size, Sequel::Column) => Meaning::Size { width: 1 },
        (RecordKind::Size, _) => Meaning::Size { width: value },
        _ if stage == Stage::BeforeGrids => before_grids(number, value, sequel),
        _ => after_grid(number, value, following, sequel, stage),
    }
}

/// The meaning of a number that comes before the first grid and fits no row below it.
fn before_grids(number: &Record, value: u64, sequel: Sequel) -> Meaning {
    let is_under_heading = number.kind != RecordKind::Number(None);
    match sequel {
        Sequel::Column => Meaning::Size { width: 1 },
        // Such a text cannot be read. Taking the number as a size gives the clearest error.
        Sequel::OtherRow | Sequel::LastNumber => Meaning::Size { width: value },
        _ if is_under_heading => Meaning::Answer,
        Sequel::End => Meaning::Size { width: value },
        _ => Meaning::Count,
    }
}

/// The meaning of a number that comes after a grid and fits no row below it. It is usually an
/// answer. But an author who gave the last grid a size has most likely given the next grid a size
/// too, unless a title stands between the number and the rows.
fn after_grid(
    number: &Record,
    value: u64,
    following: &[Record],
    sequel: Sequel,
    stage: Stage,
) -> Meaning {
    let could_be_size = number.kind == RecordKind::Number(None)
        && value <= MAX_SIZE as u64
        && following.first().is_some_and(Record::is_row);
    match (stage, sequel) {
        (Stage::AfterSizedGrid, Sequel::OtherRow) if could_be_size => Meaning::WrongSize,
        _ => Meaning::Answer,
    }
}

fn sequel(number: &Record, value: u64, following: &[Record]) -> Sequel {
    // In `n = 3, answer = 1373, grid = …`, the rows still follow the size.
    let is_label = |record: &&Record| match record.kind {
        RecordKind::Answer(_) => number.kind == RecordKind::Size,
        kind => kind == RecordKind::Words,
    };
    let mut ahead = following.iter().filter(|record| !is_label(record));
    let Some(next) = ahead.next() else { return Sequel::End };
    let is_cell =
        |record: &Record| matches!(record.kind, RecordKind::Number(_)) && record.width == 1;
    let width = next.width as u64;
    if next.is_row() {
        if width == value || Some(width) == value.checked_mul(value) {
            Sequel::FittingRow { width }
        } else if is_whole_case(next) {
            Sequel::WholeCase
        } else {
            Sequel::OtherRow
        }
    } else if following.get(..SHORTEST_COLUMN).is_some_and(|column| column.iter().all(is_cell)) {
        Sequel::Column
    } else if ahead.next().is_none() {
        Sequel::LastNumber
    } else {
        Sequel::Numbers
    }
}
