//! What stands between grids: drops the labels, and keeps rows and lone numbers.

use super::records::{Record, Records};
use crate::read::error::Fault;
use crate::read::text::label::{Label, label};
use crate::read::text::number::is_grouped;

pub enum Item<'a> {
    Number(&'a str, Role),
    Row(Record<'a>),
}

/// What a label says that a lone number is.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Size,
    Answer,
    Unknown,
}

#[derive(Clone)]
pub struct Items<'a> {
    pub records: Records<'a>,
}

impl<'a> Items<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { records: Records::new(text) }
    }

    /// The next item. `last_width` is the size of the grid before it.
    pub fn next(&mut self, last_width: Option<usize>) -> Result<Option<Item<'a>>, Fault> {
        let (mut role, mut after_label) = (Role::Unknown, false);
        while let Some(mut record) = self.records.next()? {
            if let Some(line) = record.wordy.filter(|_| !self.is_broken_row(&record, last_width)) {
                match label(line) {
                    Label::Size(token) => return Ok(Some(Item::Number(token, Role::Size))),
                    Label::Answer(token) => return Ok(Some(Item::Number(token, Role::Answer))),
                    Label::AnswerBelow => role = Role::Answer,
                    Label::Other => role = Role::Unknown,
                }
                after_label = true;
                continue;
            }
            record.after_gap |= after_label;
            return Ok(Some(match self.lone_number(&record, last_width) {
                Some(token) => Item::Number(token, role),
                None => Item::Row(record),
            }));
        }
        Ok(None)
    }

    /// Whether the next `count` records are single numbers, as when each cell has its own line.
    pub fn has_lone_numbers(&self, count: usize) -> bool {
        let mut ahead = self.records.clone();
        (0..count).all(|_| matches!(ahead.next(), Ok(Some(next)) if next.cells.len() == 1 && next.wordy.is_none()))
    }

    fn lone_number(&self, record: &Record<'a>, last_width: Option<usize>) -> Option<&'a str> {
        match record.cells[..] {
            [token] => Some(token),
            // An answer copied with its thousands separator.
            [first, second] if last_width.is_some() => {
                let span = self.records.offset(first)..self.records.offset(second) + second.len();
                Some(&self.records.text[span]).filter(|token| is_grouped(token))
            }
            _ => None,
        }
    }

    /// Tells `4O 0 130`, a row with a slip in it, from `test 2`, a title.
    fn is_broken_row(&self, record: &Record, last_width: Option<usize>) -> bool {
        let width = record.cells.len();
        let next_is_as_wide =
            || matches!(self.records.clone().next(), Ok(Some(next)) if next.cells.len() == width);
        record.is_mostly_numbers() && (width > 8 || last_width == Some(width) || next_is_as_wide())
    }
}
