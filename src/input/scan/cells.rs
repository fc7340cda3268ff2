//! Cuts one row into cells. A single kind of delimiter serves a whole line, so that `1,000 70` is
//! two cells and not three.

use crate::input::text::marks::{is_quote, is_separator, is_space};
use crate::input::text::number::is_grouped;
use crate::input::text::position::is_line_end;

type Lines<'a> = std::str::Split<'a, fn(char) -> bool>;

/// The cells, as slices of the row. An empty cell is an empty slice.
pub fn cells(row: &str) -> Cells<'_> {
    Cells { lines: row.split(is_line_end), line: None, delimiter: '\t', field: "" }
}

/// An iterator over a row's cells. It cuts lines into fields at the delimiter, and fields into
/// cells at spaces.
pub struct Cells<'a> {
    /// A row in brackets may be wrapped over several lines.
    lines: Lines<'a>,
    /// What is left of the current line, or `None` if the next line is due.
    line: Option<&'a str>,
    /// What is left of the current field.
    field: &'a str,
    delimiter: char,
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let mut rest = self.field.trim_start_matches(is_space);
        if rest.is_empty() {
            let field = self.next_field()?;
            rest = field.trim_start_matches(is_space);
            if rest.is_empty() {
                return Some(&field[..0]);
            }
        }
        let word;
        (word, self.field) = rest.split_at(rest.find(is_space).unwrap_or(rest.len()));
        Some(quoted_amount(word).filter(|amount| amount.len() + 2 == word.len()).unwrap_or(word))
    }
}

impl<'a> Cells<'a> {
    fn next_field(&mut self) -> Option<&'a str> {
        if self.line.is_none() {
            let Line { core, delimiter, .. } = Line::next_of(&mut self.lines)?;
            (self.line, self.delimiter) = (Some(core), delimiter);
        }
        let line = self.line?;
        let shielded = quoted_amount(line).map_or(0, |amount| amount.len() + 2);
        let length = line.bytes().skip(shielded).position(|byte| byte == self.delimiter as u8);
        let length = length.map(|length| shielded + length);
        self.line = length.map(|length| &line[length + 1..]);
        Some(&line[..length.unwrap_or(line.len())])
    }
}

/// The delimiters before a row's first cell and after its last.
#[derive(Default)]
pub struct Padding<'a> {
    /// How many empty cells precede the first full cell. Tabs do not count, as they also indent.
    pub indent: usize,
    /// The first delimiter before the cells, for an error to point at.
    pub leading: Option<&'a str>,
    /// The first delimiter after the cells.
    pub trailing: Option<&'a str>,
}

impl<'a> Padding<'a> {
    pub fn of(row: &'a str) -> Self {
        let Some(Line { head, tail, delimiter, .. }) = Line::next_of(&mut row.split(is_line_end))
        else {
            return Self::default();
        };
        Self {
            indent: if delimiter == '\t' { 0 } else { head.matches(delimiter).count() },
            leading: head.matches(delimiter).next(),
            trailing: tail.matches(delimiter).next(),
        }
    }
}

/// One line of a row, split into its cells and the separators before and after them.
struct Line<'a> {
    head: &'a str,
    /// The text from the first full cell to the last.
    core: &'a str,
    tail: &'a str,
    delimiter: char,
}

impl<'a> Line<'a> {
    fn new(line: &'a str) -> Self {
        let (head, rest) = line.split_at(line.len() - line.trim_start_matches(is_separator).len());
        let (core, tail) = rest.split_at(rest.trim_end_matches(is_separator).len());

        let delimiter = match [';', '|'].into_iter().find(|&c| core.contains(c)) {
            Some(delimiter) => delimiter,
            None if is_comma_separated(core) => ',',
            None => '\t',
        };
        Self { head, core, tail, delimiter }
    }

    /// The next line that has a cell.
    fn next_of(lines: &mut Lines<'a>) -> Option<Self> {
        lines.map(Self::new).find(|line| !line.core.is_empty())
    }
}

/// Whether a comma stands between every two words, as in `40, 0, 130` but not in `1,000 70`.
fn is_comma_separated(line: &str) -> bool {
    let (mut has_word, mut has_space) = (false, false);
    line.contains(',')
        && line.chars().all(|c| {
            match c {
                ',' => (has_word, has_space) = (false, false),
                _ if is_space(c) => has_space = has_word,
                _ if has_space => return false,
                _ => has_word = true,
            }
            true
        })
}

/// The amount inside the quotes, if `text` starts like `"1,000"`. A spreadsheet adds such quotes so
/// that the comma is not taken for a delimiter.
fn quoted_amount(text: &str) -> Option<&str> {
    let quote = text.bytes().next().filter(|&byte| is_quote(byte.into()))?;
    let inside = &text[1..];
    let end = inside.bytes().take(12).position(|byte| byte == quote)?;
    Some(&inside[..end]).filter(|amount| is_grouped(amount))
}
