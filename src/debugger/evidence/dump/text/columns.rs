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
use std::borrow::Cow;

/// This many lines are enough to meet one whose numbers do not touch.
const SAMPLED_LINES: usize = 2_000;

/// In narrower columns, a total would pass for a row, so those are never parted.
const MIN_PARTED_WIDTH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
struct Columns {
    width: usize,
    count: usize,
    is_right_aligned: bool,
}

/// The same text, with spaces between the numbers that touched.
pub fn part_columns(text: &str, size: usize) -> Result<Cow<'_, str>, Refusal> {
    let seen = text.lines().take(SAMPLED_LINES).filter_map(Columns::of);
    let Some(columns) = seen.filter(|it| it.count >= size).max_by_key(|it| it.is_right_aligned)
    else {
        return Ok(text.into());
    };
    if let Some(index) = text.lines().position(|line| columns.is_overrun_by(line)) {
        return Err(Refusal::RunTogether { line: index + 1 });
    }
    let mut parted = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match columns.cut(line.trim_end()) {
            Some(cells) => parted.extend([&cells.join(" "), "\n"]),
            None => parted.push_str(line),
        }
    }
    Ok(parted.into())
}

impl Columns {
    /// The columns of a line whose numbers are evenly spaced.
    fn of(line: &str) -> Option<Self> {
        let line = line.trim_end();
        let count = line.split_ascii_whitespace().count();
        let candidates = [true, false].map(|is_right_aligned| Self {
            width: line.len().div_ceil(count.max(1)),
            count,
            is_right_aligned,
        });
        // Single spaces between numbers of one length make no columns.
        let is_padded = line.starts_with(' ') || line.contains("  ");
        candidates.into_iter().find(|columns| is_padded && columns.cells(line).is_some())
    }

    /// Whether a line is a row in which numbers touch, and which `cut` cannot part.
    fn is_overrun_by(self, line: &str) -> bool {
        // Spaces at the end belong to the last cell only if the cells are filled from the left.
        let row = if self.is_right_aligned { line.trim_end() } else { line };
        let longest = self.width * self.count - usize::from(self.width < MIN_PARTED_WIDTH);
        row.len() > longest
            && self.has_touching_numbers(row)
            && row.contains(|c: char| c.is_ascii_digit())
            && row.chars().all(|c| c.is_ascii_digit() || " -".contains(c))
    }

    fn has_touching_numbers(self, line: &str) -> bool {
        (1..self.count).contains(&line.split_ascii_whitespace().count())
    }

    /// The cells of a line in which some of them touch.
    fn cut(self, line: &str) -> Option<Vec<&str>> {
        self.cells(line)
            .filter(|_| self.width >= MIN_PARTED_WIDTH && self.has_touching_numbers(line))
    }

    fn cells(self, line: &str) -> Option<Vec<&str>> {
        if self.width == 0 || line.len().div_ceil(self.width) != self.count || !line.is_ascii() {
            return None;
        }
        let cell = |column: usize| {
            let (from, to) = (column * self.width, (column + 1) * self.width);
            let cell = match self.is_right_aligned {
                true => line.get(from..to)?.trim_start(),
                false => line[from..to.min(line.len())].trim_end(),
            };
            cell.parse::<i64>().is_ok().then_some(cell)
        };
        (0..self.count).map(cell).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_that_fill_their_columns_are_parted() {
        let parted = part_columns("  73   0 290\n   510141599\nlost 1373\n", 3).unwrap();
        assert_eq!(parted, "  73   0 290\n5 1014 1599\nlost 1373\n");
    }

    #[test]
    fn a_number_that_is_too_long_for_its_column_is_refused() {
        let refusal = part_columns(" 73  0 29\n  51014599\n", 3);
        assert!(matches!(refusal, Err(Refusal::RunTogether { line: 2 })));
    }
}
