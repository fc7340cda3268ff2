//! Errors are data, a kind and a position, so that the page can word them in any language.

use super::text::position::{Locator, is_line_end};
use serde::Serialize;
use std::fmt;

/// Two of these, on both sides of the fault, fill a terminal's line.
const EXCERPT_CHARS: usize = 40;

/// Why a text was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct InputError {
    /// The cause, with what was found and what was expected.
    pub cause: ErrorKind,
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// Up to 40 characters of the line before the column. `…` stands for the rest.
    pub before: String,
    /// Up to 40 characters of the line from the column on. `…` stands for the rest.
    pub after: String,
}

/// The causes of an [`InputError`]. `found` is what the text has; other fields are what it needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages below say what each one means")]
pub enum ErrorKind {
    NoGrid,
    TextTooLong { max_mib: usize },
    TooManyLines { max: usize },
    TooManyCases { max: usize },
    TooManyNumbers { max: usize },
    EvenSize { found: String },
    SizeOutOfRange { found: String, max: usize },
    RowLength { found: usize, expected: usize },
    MissingRows { found: usize, expected: usize },
    ExtraRow { expected: usize },
    CaseCount { found: usize, expected: String },
    StrayNumber { found: String },
    UnclosedBracket,
    EmptyCell,
    NotANumber { found: String },
    Negative { found: String },
    Fraction { found: String },
    AmountTooLarge { found: String, max: u32 },
    // These two are kept for programs that match on them. Debug output has refusals of its own.
    NoBoards { size: usize },
    NotSand,
    UnreadGrid,
    Elided,
    AmbiguousHeader,
    RowNumber { found: String, expected: u64 },
}

impl InputError {
    pub(super) fn locate(text: &str, offset: usize, cause: ErrorKind) -> Self {
        // The offset may come from a copy of the text in which a wide character became spaces.
        let offset = (0..=offset).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0);
        let (line, column) = Locator::new(text).locate(offset);
        let (head, tail) = text.split_at(offset);
        let before = clipped(head.chars().rev().take(column - 1)).chars().rev().collect();
        let after = clipped(tail.chars().take_while(|&c| !is_line_end(c)));
        Self { cause, line, column, before, after }
    }

    pub(crate) fn whole_text(cause: ErrorKind) -> Self {
        Self::at_line(1, cause)
    }

    pub(crate) fn at_line(line: usize, cause: ErrorKind) -> Self {
        Self { cause, line, column: 1, before: String::new(), after: String::new() }
    }
}

/// A token, cut to a length that suits a message.
pub(super) fn quote(token: &str) -> String {
    printable(token.chars().take(24).chain(token.chars().nth(24).map(|_| '…')))
}

/// At most [`EXCERPT_CHARS`] characters, of which the last is `…` if there were more.
fn clipped(chars: impl Iterator<Item = char>) -> String {
    let mut kept: Vec<char> = chars.take(EXCERPT_CHARS + 1).collect();
    if kept.len() > EXCERPT_CHARS {
        kept.truncate(EXCERPT_CHARS - 1);
        kept.push('…');
    }
    printable(kept.into_iter())
}

/// Keeps the user's control characters from reaching a terminal.
fn printable(chars: impl Iterator<Item = char>) -> String {
    let replace = |c: char| if c == '\t' { ' ' } else { char::REPLACEMENT_CHARACTER };
    chars.map(|c| if c.is_control() { replace(c) } else { c }).collect()
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for InputError {}

impl fmt::Display for ErrorKind {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGrid => write!(f, "no grid found; expected a size N, then N rows of N numbers"),
            Self::TextTooLong { max_mib } => write!(f, "the text is too long; expected at most {max_mib} MiB"),
            Self::TooManyLines { max } => write!(f, "too many lines; expected at most {max}"),
            Self::TooManyCases { max } => write!(f, "too many cases; expected at most {max}"),
            Self::TooManyNumbers { max } => write!(f, "too many numbers; expected at most {max}"),
            Self::EvenSize { found } => write!(f, "the size {found} is even; expected an odd size, which has a centre cell"),
            Self::SizeOutOfRange { found, max } => write!(f, "the size is {found}; expected an odd size from 3 to {max}"),
            Self::RowLength { found, expected } => write!(f, "this row has length {found}; expected {expected} numbers"),
            Self::MissingRows { found, expected } => write!(f, "rows are missing: found {found}, expected {expected}"),
            Self::ExtraRow { expected } => write!(f, "one row too many; expected {expected} rows"),
            Self::CaseCount { found, expected } => write!(f, "read as a count of {expected} cases, but the text holds {found}"),
            Self::StrayNumber { found } => write!(f, "{found} belongs to no grid; expected one answer at most for each case"),
            Self::UnclosedBracket => write!(f, "this bracket is never closed; the text may be cut off"),
            Self::EmptyCell => write!(f, "empty cell; expected a number (write 0 for no sand)"),
            Self::NotANumber { found } => write!(f, "\"{found}\" is not a number; expected digits only"),
            Self::Negative { found } => write!(f, "{found} is negative; expected 0 or more"),
            Self::Fraction { found } => write!(f, "{found} reads as a fraction; expected a whole number in plain digits"),
            Self::AmountTooLarge { found, max } => write!(f, "{found} is too large; expected at most {max}"),
            Self::NoBoards { size } => write!(f, "no boards found; expected {size} rows of {size} numbers, as in the input"),
            Self::NotSand => write!(f, "these boards look like a visit order or flags; expected the amounts of sand"),
            Self::UnreadGrid => write!(f, "these numbers look like a grid, but do not read as one; expected rows of amounts only, and each grid on lines of its own"),
            Self::Elided => write!(f, "\"...\" stands for cells that were not printed; expected the whole grid (in Python, print its .tolist())"),
            Self::AmbiguousHeader => write!(f, "this row could be column numbers, or sand in a grid with one row too many; delete this row or the last"),
            Self::RowNumber { found, expected } => write!(f, "this row is numbered {found}; expected {expected}"),
        }
    }
}
