//! Parts numbers that touch because they fill their columns, as `%4d` does with 1014:
//!
//! ```text
//!  640   0 290 818   3
//!   73 7311014 599 438      is read as 73 731 1014 599 438
//! ```
//!
//! A number that is too long for its column pushes the rest of the row along. Nothing then tells
//! which number it was, so such an output is refused.

use crate::debugger::model::Refusal;
use crate::input::text::position::offset_in;
use std::borrow::Cow;

/// This many lines are enough to meet rows whose numbers do not touch.
const SAMPLED_LINES: usize = 2_000;

/// In narrower columns, a total would pass for a row, so those are never parted.
const MIN_PARTED_WIDTH: usize = 3;

/// A line, cut where only numbers and spaces are left.
#[derive(Clone, Copy)]
struct Row<'a> {
    /// What comes before the numbers, such as the `2:` of a numbered row.
    label: &'a str,
    numbers: &'a str,
}

/// One way of printing a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Columns {
    is_right_aligned: bool,
    has_label: bool,
    /// The spaces before the first column.
    indent: usize,
    width: usize,
    count: usize,
}

/// The same text, with spaces between the numbers that touched.
pub fn part_columns(text: &str, size: usize) -> Result<Cow<'_, str>, Refusal> {
    let sample: Vec<Row> = text.lines().take(SAMPLED_LINES).map(Row::of).collect();
    let Some(columns) = Columns::that_fit_most(&sample, size) else { return Ok(text.into()) };
    let keeps_padding = sample.iter().any(|row| row.numbers.ends_with(' '));

    let mut parted = String::with_capacity(text.len());
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let row = Row::of(line.trim_end_matches(['\r', '\n']));
        if !columns.has_touching_numbers(row) {
            parted.push_str(line);
            continue;
        }
        let cells = columns.cells(row).filter(|_| columns.is_only_cut(row, keeps_padding));
        let cells = cells.ok_or(Refusal::RunTogether { line: index + 1 })?;
        parted.extend([row.label, " ", &cells.join(" "), "\n"]);
    }
    Ok(parted.into())
}

impl<'a> Row<'a> {
    fn of(line: &'a str) -> Self {
        let label = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ' || c == '-');
        Self { label, numbers: &line[label.len()..] }
    }

    fn words(self) -> impl DoubleEndedIterator<Item = &'a str> {
        self.numbers.split_ascii_whitespace()
    }
}

impl Columns {
    /// One row can fit columns by chance, so the columns that fit the most rows are taken.
    fn that_fit_most(rows: &[Row], size: usize) -> Option<Self> {
        let suggested = |&row: &Row| [true, false].map(|is_right| Self::of(row, is_right));
        let mut all: Vec<Self> = rows.iter().flat_map(suggested).flatten().collect();
        all.retain(|columns| columns.count >= size);
        all.sort_unstable();
        all.dedup();
        all.into_iter().max_by_key(|it| rows.iter().filter_map(|&row| it.cells(row)).count())
    }

    /// The columns of a row whose numbers are evenly spaced and do not touch.
    fn of(row: Row, is_right_aligned: bool) -> Option<Self> {
        let edge = |word: &str| {
            offset_in(row.numbers, word) + if is_right_aligned { word.len() } else { 0 }
        };
        let mut edges = row.words().map(edge);
        let (first, second) = (edges.next()?, edges.next()?);
        let (width, count) = (second - first, 2 + edges.count());
        let indent = if is_right_aligned { first.checked_sub(width)? } else { first };
        let has_label = !row.label.is_empty();
        let columns = Self { is_right_aligned, has_label, indent, width, count };
        // Single spaces between numbers of one length make no columns.
        let is_padded =
            row.numbers.trim_end().contains("  ") || row.numbers.starts_with(' ') && !has_label;
        (is_padded && columns.cells(row).is_some()).then_some(columns)
    }

    /// Whether a line is as long as a row, and yet has too few numbers.
    fn has_touching_numbers(self, row: Row) -> bool {
        // A rule between two boards may hold the step's number, as in `----- 3 -----`.
        let is_rule = row.numbers.contains("--");
        let last_cell = if self.is_right_aligned { self.width } else { 1 };
        self.has_label != row.label.is_empty()
            && row.numbers.trim_end().len()
                >= self.indent + self.width * (self.count - 1) + last_cell
            && !is_rule
            && (1..self.count).contains(&row.words().count())
    }

    /// Whether a row that fits the columns cannot also be one that overruns them. If its cells are
    /// filled from the left and its last spaces are gone, `103988283` may be 1039, 882 and 83.
    fn is_only_cut(self, row: Row, keeps_padding: bool) -> bool {
        let ends_apart = row.words().next_back().is_some_and(|word| word.len() <= self.width);
        self.width >= MIN_PARTED_WIDTH && (self.is_right_aligned || keeps_padding || ends_apart)
    }

    /// The row's numbers, if each lies within its column.
    fn cells(self, row: Row<'_>) -> Option<Vec<&str>> {
        let (indent, rest) = row.numbers.split_at_checked(self.indent)?;
        // Spaces at the end belong to the last cell only if the cells are filled from the left.
        let rest = if self.is_right_aligned { rest.trim_end() } else { rest };
        if self.has_label == row.label.is_empty()
            || !indent.trim().is_empty()
            || rest.len().div_ceil(self.width) != self.count
        {
            return None;
        }
        let cell = |column: usize| {
            let (from, to) = (column * self.width, (column + 1) * self.width);
            let cell = match self.is_right_aligned {
                true => rest.get(from..to)?.trim_start(),
                false => rest[from..to.min(rest.len())].trim_end(),
            };
            cell.parse::<i64>().is_ok().then_some(cell)
        };
        (0..self.count).map(cell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> Result<String, usize> {
        match part_columns(text, 3) {
            Ok(parted) => Ok(parted.split_whitespace().collect::<Vec<_>>().join(" ")),
            Err(Refusal::RunTogether { line }) => Err(line),
            Err(other) => panic!("{other:?}"),
        }
    }

    #[test]
    fn numbers_that_fill_their_columns_are_parted() {
        let parted = numbers("  73   0 290\n   510141599\nlost 1373\n");
        assert_eq!(parted.unwrap(), "73 0 290 5 1014 1599 lost 1373");
        assert_eq!(numbers("0:  73   0 290\n1:   0   01059\n").unwrap(), "0: 73 0 290 1: 0 0 1059");
    }

    #[test]
    fn other_long_lines_are_no_rows() {
        assert!(numbers(" 73  0 29\n----------3----------\nlost so far:     1373\n").is_ok());
        assert!(numbers("640 12 53\n1234 5678\n").is_ok());
    }

    #[test]
    fn a_row_that_fits_other_columns_by_chance_is_outvoted() {
        let parted = numbers("123 45  6\n7   0   290\n10270   0\n");
        assert_eq!(parted.unwrap(), "123 45 6 7 0 290 1027 0 0");
    }

    #[test]
    fn a_number_that_may_be_too_long_for_its_column_is_refused() {
        assert_eq!(numbers(" 73  0 29\n  51014599\n"), Err(2));
        assert_eq!(numbers("73 0  29\n103988283\n"), Err(2));
        assert_eq!(numbers("73 0  29 \n103988283\n").unwrap(), "73 0 29 103 988 283");
    }
}
