//! Cuts bare text into records: rows, lone numbers and lines of words.
//!
//! `pieces` cuts the text at brackets and line ends, and `recorder` makes records of the pieces.
//! Then `sift` corrects or drops the records whose meaning depends on their neighbours.

mod cells;
mod pieces;
mod record;
mod recorder;
mod sift;

pub use cells::Padding;
pub use record::{Parting, Record, RecordKind};

use super::bare::Bare;
use super::fault::Fault;
use crate::input::ErrorKind;
use crate::input::error::quote;

/// The records of a text, up to the first fault.
pub struct Scan<'a> {
    pub records: Vec<Record<'a>>,
    /// Why the records stop early, if they do. It is reported only if nothing before it is wrong.
    pub fault: Option<Fault<'a>>,
}

pub fn scan(bare: &Bare) -> Scan<'_> {
    let mut scan = recorder::record(bare);
    sift::sift(&bare.text, &mut scan);
    scan
}

/// Finds a closing bracket inside a number. In `[8, 990, 1]5]` the first `]` is a typo, and must
/// not be allowed to end the row at 1.
pub fn bracket_in_amount(text: &str) -> Option<Fault<'_>> {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices([']', '}']).find_map(|(at, _)| {
        let start = text[..at].trim_end_matches(is_digit).len();
        let rest = text[at + 1..].trim_start_matches(is_digit);
        let word = &text[start..text.len() - rest.len()];
        let is_inside = start < at && word.ends_with(is_digit) && rest.starts_with([']', '}']);
        is_inside.then(|| Fault::new(word, ErrorKind::NotANumber { found: quote(word) }))
    })
}
