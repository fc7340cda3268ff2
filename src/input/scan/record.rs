//! The records that `scan` makes and `grids` reads.

use super::cells::{Cells, Padding, cells};
use crate::input::text::label::Trust;

/// A row, a lone number or a line of words.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    /// A slice of the bare text: the cells without their name or brackets.
    pub text: &'a str,
    pub kind: RecordKind,
    /// How many cells the record has.
    pub width: usize,
    /// How many of those cells look like numbers.
    pub numbers: usize,
    /// What precedes the cells in their line, such as `row 2:` or `board.append`. It may be empty.
    pub name: &'a str,
    /// What separates this record from the previous one.
    pub parting: Parting,
    /// Whether the record starts with a bracket or a quote of its own.
    pub is_enclosed: bool,
    /// Whether the record stands in an object such as `{"grid": …}`, at any depth.
    pub is_entry: bool,
    /// Whether the record stands in a comment.
    pub is_commented: bool,
}

/// What a record appears to be. `grids` has the last word on what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RecordKind {
    Row,
    /// A number on its own. It has a [`Trust`] if a heading such as `Output` stands above it.
    Number(Option<Trust>),
    /// A number that a label calls the size.
    Size,
    /// A number that a label calls the answer.
    Answer(Trust),
    /// Text that is not all numbers: a title, a header, or perhaps a row with a typo in it.
    Words,
}

/// How firmly two records are separated, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Parting {
    None,
    /// A blank line, a rule or a comment. Some people put one after every row.
    Gap,
    /// A label, or the start or end of a list of rows or of an object.
    Wall,
}

impl<'a> Record<'a> {
    pub fn cells(&self) -> Cells<'a> {
        cells(self.text)
    }

    pub fn first_cell(&self) -> &'a str {
        self.cells().next().unwrap_or(self.text)
    }

    pub fn padding(&self) -> Padding<'a> {
        Padding::of(self.text)
    }

    pub fn is_row(&self) -> bool {
        self.kind == RecordKind::Row
    }

    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn is_mostly_numbers(&self) -> bool {
        2 * self.numbers > self.width
    }
}
