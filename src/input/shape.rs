//! Tells whether text holds digits in the shape of a grid, however badly it is written.
//!
//! This is far more forgiving than the reader. It decides which comments are read, and which
//! labels may not be dropped.

use super::bare::BREAK;
use crate::input::text::marks::{has_content, is_closer, is_letter, is_letter_or_digit};
use crate::input::text::number::looks_numeric;
use crate::input::text::position::is_line_end;

/// The smallest grid has three rows of three.
pub const SMALLEST_SIZE: usize = 3;
/// So many numbers suggest a grid: the smallest grid has nine, and typos may have spoilt two.
pub const FEWEST_CELLS: usize = 7;
/// A tally stops after this many amounts, which are enough to tell a row from a label.
const SAMPLE: usize = 32;

/// Counts the words of each kind in some text, until [`SAMPLE`] amounts have been seen.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub words: usize,
    /// Words with at least as many digits as letters: `40`, `4O`, `O4`, but also `c1`.
    pub amounts: usize,
    /// Amounts that start with a digit.
    pub digit_first: usize,
    /// Amounts that are well-formed numbers.
    pub numbers: usize,
    /// Other words that stand between two amounts.
    intruders: usize,
}

impl Tally {
    pub fn of(text: &str) -> Self {
        let mut tally = Self::default();
        let mut since_amount = 0;
        for word in words(text) {
            if tally.amounts == SAMPLE {
                break;
            }
            tally.words += 1;
            if is_amount(word) {
                tally.amounts += 1;
                tally.digit_first += usize::from(word.starts_with(char::is_numeric));
                tally.numbers += usize::from(looks_numeric(word));
                tally.intruders += std::mem::take(&mut since_amount);
            } else if tally.amounts > 0 {
                since_amount += 1;
            }
        }
        tally
    }

    pub fn is_mostly_amounts(&self) -> bool {
        2 * self.amounts > self.words && self.digit_first > 0
    }

    /// True for `40 x 130` and `row: 40 0 130`, but not for `c0 c1 c2` or
    /// `Test 1: expected 5, got 7`.
    fn is_like_a_row(&self) -> bool {
        self.amounts >= 2 && self.digit_first > 0 && 2 * self.intruders <= self.amounts
    }
}

/// Watches a stretch of text for signs of a grid: three rows together, or a grid's worth of numbers
/// in one row or in one column.
#[derive(Default)]
pub struct Shape<'a> {
    /// Where the rows that are being counted begin.
    start: Option<&'a str>,
    rows: usize,
    lone_numbers: usize,
    /// How many amounts stand in whole rows. A row is whole if it has three or more amounts and no
    /// other word between them.
    cells: usize,
    /// One line that is no row may be a title or a spoilt row, so only a second ends the count.
    last_was_no_row: bool,
    /// The text at which the first grid begins, once a grid has been seen.
    pub grid: Option<&'a str>,
}

impl<'a> Shape<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut shape = Self::default();
        shape.add(text);
        shape
    }

    /// Whether a grid has been seen, or a whole row among the lines that are being counted.
    pub fn has_row(&self) -> bool {
        self.cells > 0 || self.grid.is_some()
    }

    /// Looks at more text. A closing bracket or a [`BREAK`] ends a row, as a line end does.
    pub fn add(&mut self, text: &'a str) {
        for line in text.split(|c: char| is_line_end(c) || is_closer(c) || c == BREAK) {
            if self.grid.is_none() && has_content(line) {
                self.add_line(line);
            }
        }
    }

    fn add_line(&mut self, line: &'a str) {
        if let Some(start) = flat_grid(line) {
            self.grid = Some(start);
            return;
        }
        let tally = Tally::of(line);
        if tally.is_like_a_row() {
            self.rows += 1;
            let is_whole = tally.amounts >= SMALLEST_SIZE && tally.intruders == 0;
            self.cells += if is_whole { tally.amounts } else { 0 };
        } else if tally.words == 1 && tally.numbers == 1 {
            self.lone_numbers += 1;
        } else {
            *self = if self.last_was_no_row {
                Self::default()
            } else {
                Self { last_was_no_row: true, ..*self }
            };
            return;
        }
        self.last_was_no_row = false;
        let start = *self.start.get_or_insert(line.trim_start_matches(|c: char| !c.is_numeric()));
        let has_rows = self.rows >= SMALLEST_SIZE && self.cells > 0;
        let has_cells = self.cells >= SMALLEST_SIZE * SMALLEST_SIZE && self.rows > 1;
        if has_rows || has_cells || self.lone_numbers >= FEWEST_CELLS {
            self.grid = Some(start);
        }
    }
}

/// Finds a grid's worth of amounts anywhere in one line, and returns the first of them. One other
/// word may stand among them, but not two, or `id 1 size 3 time 5 …` would count as a grid.
fn flat_grid(line: &str) -> Option<&str> {
    // `current` holds the amounts since the last other word, and `previous` those just before it.
    let (mut current, mut previous) = (Amounts::default(), Amounts::default());
    for word in words(line) {
        if !is_amount(word) {
            previous = std::mem::take(&mut current);
        } else if current.count > 0 || looks_numeric(word) {
            current = Amounts { first: current.first.or(Some(word)), count: current.count + 1 };
        }
        if previous.count + current.count >= FEWEST_CELLS {
            return previous.first.or(current.first);
        }
    }
    None
}

/// Amounts that follow each other with no other word between them.
#[derive(Default)]
struct Amounts<'a> {
    first: Option<&'a str>,
    count: usize,
}

/// The words of `text`, without the punctuation and the HTML tags `td` and `tr` between them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || take_word(&mut rest))
}

fn take_word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    loop {
        let (before, text) = rest.split_at(rest.find(is_letter_or_digit)?);
        // Comments are looked at before escapes are undone, so the `n` of `\n` must be skipped.
        if before.ends_with('\\') && text.starts_with(['n', 'r', 't']) {
            *rest = &text[1..];
            continue;
        }
        let word;
        (word, *rest) = text.split_at(date_length(text).unwrap_or_else(|| word_length(text)));
        if !matches!(word, "td" | "tr") {
            return Some(word);
        }
    }
}

fn word_length(text: &str) -> usize {
    text.find(|c: char| !is_letter_or_digit(c) && c != '.').unwrap_or(text.len())
}

/// The length of the date or time that `text` starts with, if any. `2024/01/31` is one word, though
/// `40/0/130` is three.
fn date_length(text: &str) -> Option<usize> {
    let fits = |pattern: &&str| {
        let is_like = |(byte, like): (u8, u8)| match like {
            b'0' => byte.is_ascii_digit(),
            b'-' => matches!(byte, b'-' | b'/'),
            _ => byte == like,
        };
        text.len() >= pattern.len() && text.bytes().zip(pattern.bytes()).all(is_like)
    };
    let length = ["0000-00-00", "00-00-0000", "00:00:00", "00:00"].into_iter().find(fits)?.len();
    Some(length + word_length(&text[length..]))
}

/// Whether a word has at least as many digits as letters, and is no date.
fn is_amount(word: &str) -> bool {
    let count = |is: fn(char) -> bool| word.chars().filter(|&c| is(c)).count();
    count(char::is_numeric) >= count(is_letter) && !word.contains(['-', '/', ':'])
}
