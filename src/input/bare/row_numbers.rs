//! The numbers down the side of a table or a listing, and the column numbers above them.
//!
//! ```text
//! ,0,1,2            1  3                row 1  40 0 130
//! 0,40,0,130        2  40 0 130         row 2  250 0 70
//! 1,250,0,70        3  250 0 70         row 3  0 990 15
//! 2,0,990,15        4  0 990 15
//! ```

use super::eraser::Eraser;
use crate::input::shape::{SMALLEST_SIZE, Shape, Tally, words};
use crate::input::text::marks::{
    has_content, has_letter, is_closer, is_delimiter, is_letter_or_digit, is_opener, is_quote,
    is_separator, is_space,
};
use crate::input::text::number::{self, counts_up};
use crate::input::text::position::{count_line_ends, is_line_end, offset_in};

/// How many bytes may precede a row's number. That leaves room for a name such as `board[`.
const LONGEST_PREFIX: usize = 40;

/// The text with its row and column numbers erased, or `None` if it has no row numbers.
pub fn without_row_numbers(text: &str) -> Option<String> {
    let mut eraser = Eraser::new(text);
    let mut erase = |part: &str| {
        let start = offset_in(text, part);
        eraser.erase(start..start + part.len());
    };
    let mut lines = text.split(is_line_end).filter(|line| has_content(line));
    let (mut above, mut found) = ("", false);
    loop {
        let run = counted_lines(text, lines.clone());
        if let Some(first) = run.clone().next().filter(|_| is_numbering(run.clone())) {
            if is_column_numbers(above, words(first.content).count())
                && !continues_grid_above(text, above)
            {
                erase(above);
            } else if has_letter(above) {
                // A header's empty first cell stands above the row numbers, so it is erased too.
                erase(&above[..above.len() - above.trim_start_matches(is_separator).len()]);
            }
            run.clone().for_each(|line| erase(line.margin));
            found = true;
        }
        // Move on by only one line after a short run, because a longer run may start inside it.
        let length = Some(run.count()).filter(|&length| length >= SMALLEST_SIZE).unwrap_or(1);
        match lines.nth(length - 1) {
            // pandas prints the name of its index between the column numbers and the rows.
            Some(line) if !line.contains(char::is_numeric) && words(line).count() == 1 => {}
            Some(line) => above = line,
            None => return found.then(|| eraser.finish()),
        }
    }
}

/// A line that starts with a number, or with a letter that serves as one.
#[derive(Clone, Copy)]
struct CountedLine<'a> {
    /// The number and all that goes with it: `row 1:`, `| 1 |`, `[1]`.
    margin: &'a str,
    /// The rest of the line, after the margin.
    content: &'a str,
    /// What stands before the number: `row` in `row 1:`. The suffix there is `:`.
    prefix: &'a str,
    number: u64,
    suffix: &'a str,
}

impl<'a> CountedLine<'a> {
    fn new(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches(is_space);
        let Counter { start, end, number } =
            Counter::letter(line).or_else(|| Counter::digits(line))?;
        let (prefix, after) = (line[..start].trim_matches(is_separator), &line[end..]);
        let ends_suffix = |c: char| is_separator(c) || is_opener(c) || c.is_ascii_digit();
        let length = match after.starts_with(",]") {
            true => 2,
            false => after.find(ends_suffix).unwrap_or(after.len()),
        };
        let (suffix, after) = after.split_at(length);
        // The 1 in `[1, 2, 3]` is a cell, and not a row number as it is in `[1]`.
        if prefix.contains(is_opener) && !suffix.contains(is_closer) {
            return None;
        }
        let after = after.trim_start_matches(|c: char| is_space(c) && c != '\t');
        let content =
            after.strip_prefix(|c| is_delimiter(c) || ":=→│".contains(c)).unwrap_or(after);
        let margin = &line[..line.len() - content.len()];
        // A quote that closes further on belongs to the row.
        let margin = match suffix.contains(is_quote) {
            true => margin,
            false => margin.trim_start_matches(is_quote),
        };
        Some(Self { margin, content, prefix, number, suffix })
    }

    /// Whether this line's number is one more than that of `above`, and written in the same way.
    fn follows(&self, above: &Self) -> bool {
        (self.prefix, self.suffix) == (above.prefix, above.suffix)
            && self.number.checked_sub(1) == Some(above.number)
    }
}

/// Where a line's number is written, and what it is.
struct Counter {
    start: usize,
    end: usize,
    number: u64,
}

impl Counter {
    /// Finds the first number in a line. It may be `1`, or `1.0` in a table of floats.
    fn digits(line: &str) -> Option<Self> {
        let start = line.find(char::is_numeric).filter(|&start| start <= LONGEST_PREFIX)?;
        let rest = &line[start..];
        let after =
            rest.trim_start_matches(|c: char| c.is_numeric() || matches!(c, '.' | 'e' | 'E' | '+'));
        let token = rest[..rest.len() - after.len()].trim_end_matches(|c: char| !c.is_numeric());
        let number = number::parse(token).ok()?;
        Some(Self { start, end: start + token.len(), number })
    }

    /// Finds a single letter that names a row, as in `A 40 0 130`. Its ASCII code is the number.
    fn letter(line: &str) -> Option<Self> {
        let start = line.find(is_letter_or_digit)?;
        let letter = Some(line.as_bytes()[start]).filter(u8::is_ascii_alphabetic)?;
        let after = line[start + 1..].strip_prefix(|c| is_separator(c) || is_quote(c))?;
        let next = after.chars().find(|&c| is_letter_or_digit(c))?;
        next.is_numeric().then_some(Self { start, end: start + 1, number: letter.into() })
    }
}

/// The lines at the start of `lines` whose numbers count up by one. The run also ends where both
/// the spacing and the length of the lines change, because a grid above or below a table may
/// continue the count by chance.
fn counted_lines<'a>(
    text: &'a str,
    lines: impl Iterator<Item = &'a str> + Clone,
) -> impl Iterator<Item = CountedLine<'a>> + Clone {
    let (mut last, mut spacing) = (None, None);
    lines.map_while(move |line| {
        let line = CountedLine::new(line)?;
        let Some(above) = last.replace(line) else { return Some(line) };
        let between = &text[offset_in(text, above.content)..offset_in(text, line.margin)];
        let line_ends = count_line_ends(between);
        let is_evenly_spaced = *spacing.get_or_insert(line_ends) == line_ends;
        let is_as_long = || words(line.content).count() == words(above.content).count();
        (line.follows(&above) && (is_evenly_spaced || is_as_long())).then_some(line)
    })
}

/// Whether lines that count up are numbered rows. They are if a grid remains once the numbers are
/// gone. But a grid's rows have an odd length, so if all the lines have the same odd length with
/// their first number, and no mark such as `:` follows that number, then it is sand.
fn is_numbering<'a>(run: impl Iterator<Item = CountedLine<'a>> + Clone) -> bool {
    let mut rows = run.filter(|line| has_content(line.content));
    let length = |line: CountedLine| {
        1 + words(line.content).filter(|word| word.starts_with(char::is_numeric)).count()
    };
    let first = rows.clone().next().map_or(0, length);
    let is_sand = |line: CountedLine| line.suffix.chars().all(is_quote) && length(line) == first;
    let mut shape = Shape::default();
    rows.clone().for_each(|line| shape.add(line.content));
    shape.grid.is_some()
        && rows.clone().count() >= SMALLEST_SIZE
        && !(first % 2 == 1 && rows.all(is_sand))
}

/// Whether the line straight above `line` is a row of the same length. If so, `line` is a row of
/// that grid, even if it looks like column numbers.
fn continues_grid_above(text: &str, line: &str) -> bool {
    let before = &text[..offset_in(text, line)];
    let before = before.strip_suffix("\r\n").or(before.strip_suffix(is_line_end)).unwrap_or(before);
    let above = &before[before.trim_end_matches(|c: char| !is_line_end(c)).len()..];
    Tally::of(above).words == Tally::of(line).words && Shape::of(above).has_row()
}

/// Whether `line` numbers `width` columns, as `0 1 2` does. A corner such as `r/c` may come first.
fn is_column_numbers(line: &str, width: usize) -> bool {
    let numbers = || words(line).skip_while(|word| !word.starts_with(char::is_numeric));
    width >= SMALLEST_SIZE && numbers().count() == width && counts_up(numbers())
}
