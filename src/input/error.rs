//! An error is data, a cause and a position, so that a program can act on it. The module `words`
//! turns it into a sentence.

use super::text::position::{Locator, is_line_end};
use serde::Serialize;

/// How much of the line is shown on each side of an error. Both sides together fill 80 columns.
const EXCERPT_CHARS: usize = 40;

/// Why a text was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct InputError {
    /// The cause, with what was found and what was expected.
    pub cause: ErrorKind,
    /// The line number, counted from 1.
    pub line: usize,
    /// The position in that line, counted in characters from 1.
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
#[allow(missing_docs, reason = "the messages in `input/words.rs` say what each one means")]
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
    UnreadGrid,
    Elided,
    AmbiguousHeader,
    RowNumber { found: String, expected: u64 },
    NotText,
}

impl InputError {
    /// An error at the byte `offset` of `text`, with its line, its column and the text around it.
    pub(super) fn locate(text: &str, offset: usize, cause: ErrorKind) -> Self {
        // The offset may come from a copy of the text in which a wide character became spaces.
        let offset = (0..=offset).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0);
        let (line, column) = Locator::new(text).locate(offset);
        let (head, tail) = text.split_at(offset);
        let before = clipped(head.chars().rev().take(column - 1)).chars().rev().collect();
        let after = clipped(tail.chars().take_while(|&c| !is_line_end(c)));
        Self { cause, line, column, before, after }
    }

    /// An error about the text as a whole. It points at the start and quotes nothing.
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

impl std::error::Error for InputError {}
