//! Cuts text into records: rows of cells, and lines of words.
//!
//! A row ends with its line, or with its bracket if it began with one:
//!
//! ```text
//! 40 0 130            [[40, 0, 130], [250,
//! 250,0,70              0, 70]]
//! ```

use super::fields::Fields;
use super::line;
use crate::read::error::{ErrorKind, Fault};
use crate::read::text::marks::{is_closer, is_delimiter, is_opener};
use crate::read::text::number::{is_blank, looks_numeric};
use crate::read::text::position::{is_line_end, line_at};
use crate::sim::MAX_SIZE;

/// A whole case on one line.
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE + 1;
/// Keeps a text of nothing but short labels from taking long.
const MAX_LINES: usize = 1_000_000;

#[derive(Clone, Debug, Default)]
pub struct Record<'a> {
    /// Slices of the text, so each one knows its own position. An empty cell is an empty slice.
    pub cells: Vec<&'a str>,
    /// The whole line, if some of its cells are not numbers.
    pub wordy: Option<&'a str>,
    /// See [`Fields`].
    pub indent: usize,
    pub leading: Option<&'a str>,
    pub trailing: Option<&'a str>,
    pub bracketed: bool,
    /// Whether a blank line or a rule stands between this record and the one before.
    pub after_gap: bool,
}

impl Record<'_> {
    /// A header of `width` words is not; `4O O 130` is.
    pub fn is_like_a_row(&self, width: usize) -> bool {
        self.is_mostly_numbers()
            || self.cells.len() == width && self.cells.iter().any(|cell| looks_numeric(cell))
    }

    pub fn is_mostly_numbers(&self) -> bool {
        2 * self.cells.iter().filter(|cell| looks_numeric(cell)).count() > self.cells.len()
    }
}

#[derive(Clone)]
pub struct Records<'a> {
    pub text: &'a str,
    next_line: usize,
    lines: usize,
    /// What is left of the current line.
    rest: &'a str,
    /// The bracket that opened the current list, and how deep the list is.
    open: (usize, usize),
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, next_line: 0, lines: 0, rest: "", open: (0, 0) }
    }

    /// Where `part`, a slice of the text, starts.
    pub fn offset(&self, part: &str) -> usize {
        (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize).min(self.text.len())
    }

    pub fn fault(&self, part: &str, kind: ErrorKind) -> Fault {
        Fault(self.offset(part), kind)
    }

    /// Where the last line with anything on it starts.
    pub fn last_line(&self) -> usize {
        self.offset(self.text.trim_end().rsplit(is_line_end).next().unwrap_or(self.text))
    }

    /// Offers the coming text to `read`, which returns the length of the line that it took.
    pub fn take_line(&mut self, read: impl FnOnce(&[u8]) -> Option<usize>) -> bool {
        let at_line_start = self.rest.is_empty() && self.open.1 == 0;
        let taken = at_line_start.then(|| read(&self.text.as_bytes()[self.next_line..])).flatten();
        self.next_line += taken.unwrap_or(0);
        self.lines += usize::from(taken.is_some());
        taken.is_some()
    }

    pub fn next(&mut self) -> Result<Option<Record<'a>>, Fault> {
        let mut record = Record::default();
        loop {
            let complete = match (self.rest.is_empty(), self.open) {
                (false, _) => self.continue_list(&mut record)?,
                _ if self.next_line < self.text.len() => self.start_line(&mut record)?,
                (_, (_, 0)) => return Ok(None),
                (_, (opened, _)) => return Err(Fault(opened, ErrorKind::UnclosedBracket)),
            };
            if complete {
                return Ok(Some(record));
            }
        }
    }

    fn start_line(&mut self, record: &mut Record<'a>) -> Result<bool, Fault> {
        self.lines += 1;
        if self.lines > MAX_LINES {
            return Err(Fault(self.next_line, ErrorKind::TooManyLines { max: MAX_LINES }));
        }
        let (whole, next_line) = line_at(self.text, self.next_line);
        self.next_line = next_line;
        // A brace on its own may open a JSON object, whose other keys are labels.
        let data = if self.open.1 == 0 && whole.trim() == "{" { "" } else { line::data(whole) };
        if self.open.1 > 0 || data.trim_start().starts_with(is_opener) && is_mostly_numbers(data) {
            self.rest = data;
            return Ok(false);
        }
        let has_cells = data.contains(char::is_alphanumeric);
        if has_cells {
            self.add_cells(data, record)?;
        }
        let is_wordy = match has_cells {
            true => !record.cells.iter().all(|cell| cell.is_empty() || looks_numeric(cell)),
            false => whole.contains(char::is_alphabetic),
        };
        record.wordy = is_wordy.then_some(whole);
        record.after_gap |= !has_cells;
        Ok(has_cells || is_wordy)
    }

    /// Reads up to and including the next bracket.
    fn continue_list(&mut self, record: &mut Record<'a>) -> Result<bool, Fault> {
        let bracket = self.rest.find(|c| is_opener(c) || is_closer(c));
        let (inside, tail) = self.rest.split_at(bracket.unwrap_or(self.rest.len()));
        if inside.contains(|c| !is_blank(c) && !is_delimiter(c)) {
            self.add_cells(inside, record)?;
            record.bracketed = self.open.1 > 0;
        }
        let (opened, depth) = self.open;
        self.open = match tail.chars().next() {
            Some(c) if is_opener(c) => {
                (if depth == 0 { self.offset(tail) } else { opened }, depth + 1)
            }
            Some(_) => (opened, depth.saturating_sub(1)),
            None => self.open,
        };
        self.rest = tail.get(1..).unwrap_or("");
        Ok(!record.cells.is_empty() && (bracket.is_some() || depth == 0))
    }

    fn add_cells(&self, data: &'a str, record: &mut Record<'a>) -> Result<(), Fault> {
        let row = Fields::new(data);
        (record.indent, record.leading, record.trailing) = (row.indent, row.leading, row.trailing);
        record.cells.extend(row.cells().take(MAX_CELLS + 1 - record.cells.len()));
        match record.cells.len() > MAX_CELLS {
            true => Err(self.fault(data, ErrorKind::TooManyNumbers { max: MAX_CELLS })),
            false => Ok(()),
        }
    }
}

/// True for `[40, 0, 13O]` and for bare brackets; false for `[Sample 1]`.
fn is_mostly_numbers(line: &str) -> bool {
    let balance = line::words(line).take(16).map(|word| if looks_numeric(word) { 1 } else { -1 });
    line::words(line).next().is_none() || balance.sum::<i32>() > 0
}
