//! Parts numbers that touch because they fill their columns, as `%4d` does with 1014:
//!
//! ```text
//!  640   0 290 818   3
//!   73 7311014 599 438      is read as 73 731 1014 599 438
//! ```

use std::borrow::Cow;

/// Enough lines to meet one whose numbers do not touch.
const SAMPLED_LINES: usize = 2_000;

/// In narrower columns, a total would pass for a row.
const MIN_WIDTH: usize = 3;

#[derive(Clone, Copy, PartialEq)]
struct Columns {
    width: usize,
    count: usize,
    is_right_aligned: bool,
}

pub fn part_columns(text: &str, size: usize) -> Cow<'_, str> {
    let seen = text.lines().take(SAMPLED_LINES).filter_map(Columns::of);
    let Some(columns) =
        seen.filter(|columns| columns.count >= size).max_by_key(|c| c.is_right_aligned)
    else {
        return text.into();
    };
    let mut parted = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        match columns.cut(line.trim_end()) {
            Some(cells) => parted.extend([&cells.join(" "), "\n"]),
            None => parted.push_str(line),
        }
    }
    parted.into()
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

    /// The cells of a line in which some of them touch.
    fn cut(self, line: &str) -> Option<Vec<&str>> {
        self.cells(line).filter(|_| line.split_ascii_whitespace().count() < self.count)
    }

    fn cells(self, line: &str) -> Option<Vec<&str>> {
        if self.width < MIN_WIDTH
            || line.len().div_ceil(self.width) != self.count
            || !line.is_ascii()
        {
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
