//! Reads the puzzle's input as grids.
//!
//! The judge's own format takes a short cut, `grids::judge`. Any other text passes three stages:
//!
//! | Stage | Job | `s = "3\n40 0 130\n…" // mine` becomes |
//! |---|---|---|
//! | `bare` | Blanks out comments, quotes and escapes | `s =  3 ⏎40 0 130 ⏎…` |
//! | `scan` | Cuts that into records, and drops labels | a number, a row, … |
//! | `grids` | Decides what each record means | a size, a grid |
//!
//! The bare text has the original's length, and every later token is a slice of it. So a token's
//! offset is always its place in what the user wrote.
//!
//! Whatever a stage drops is first shown to `shape`. Text in a grid's shape is read or refused,
//! and never passed over.

mod bare;
mod edit;
mod error;
mod fault;
mod grids;
mod judge_row;
mod scan;
mod shape;
pub(crate) mod text;
mod warning;
mod words;

pub use edit::with_cell;
pub use error::{ErrorKind, InputError};
pub use warning::{Warning, WarningKind};

use crate::sim::{Grid, Simulator};
use fault::OffsetFault;
use grids::{CellAddress, ParsedText};
use std::collections::BinaryHeap;
use text::position::Locator;

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
/// Keeps a text of nothing but short labels from taking long, or much memory.
const MAX_LINES: usize = 1_000_000;

/// One grid of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The sand.
    pub grid: Grid,
    /// What the judge would not give, or an answer in the text that is not this grid's.
    pub warnings: Vec<Warning>,
}

/// Reads every case in `text`: at least one, or an error that names the place and the cause.
///
/// Besides the judge's format it takes rows without a size, tables, lists, JSON, string literals,
/// comments, labels, a count first and answers below.
pub fn read_cases(text: &str) -> Result<Vec<Case>, InputError> {
    let ParsedText { grids, warnings, .. } = read(text, None)?;
    let mut cases: Vec<_> =
        grids.into_iter().map(|grid| Case { grid, warnings: Vec::new() }).collect();

    // In the order of the text, so that one pass over it locates them all.
    let order: BinaryHeap<_> = warnings.iter().map(|warning| warning.offset).zip(0..).collect();
    let mut locator = Locator::new(text);
    for (offset, index) in order.into_sorted_vec() {
        let warning: &grids::Oddity = &warnings[index];
        let (line, column) = locator.locate(offset);
        cases[warning.case].warnings.push(Warning { cause: warning.cause.clone(), line, column });
    }
    Ok(cases)
}

impl Simulator {
    /// A run of the first case in `text`, which may take any form that [`read_cases`] accepts.
    pub fn new(text: &str) -> Result<Self, InputError> {
        Ok(Self::from_grid(read_cases(text)?.swap_remove(0).grid))
    }
}

/// Refuses a text of this many bytes if it is too long.
pub fn check_length(bytes: usize) -> Result<(), InputError> {
    let too_long =
        || InputError::whole_text(ErrorKind::TextTooLong { max_mib: MAX_TEXT_BYTES >> 20 });
    if bytes > MAX_TEXT_BYTES { Err(too_long()) } else { Ok(()) }
}

/// Refuses a text with zero bytes in it, which comes from a file that could not be decoded.
pub fn check_is_text(text: &str) -> Result<(), InputError> {
    if text.contains('\0') { Err(InputError::whole_text(ErrorKind::NotText)) } else { Ok(()) }
}

fn read(text: &str, sought: Option<CellAddress>) -> Result<ParsedText, InputError> {
    check_length(text.len())?;
    let reading =
        grids::judge::read(text, sought).map_or_else(|| read_up_to_limit(text, sought), Ok);
    reading.or_else(|OffsetFault { offset, cause }| {
        check_is_text(text)?;
        Err(InputError::locate(text, offset, cause))
    })
}

fn read_up_to_limit(text: &str, sought: Option<CellAddress>) -> Result<ParsedText, OffsetFault> {
    let line_starts = text.match_indices('\n').map(|(end, _)| end + 1);
    let Some(offset) = line_starts.take_while(|&start| start < text.len()).nth(MAX_LINES - 1)
    else {
        return read_any_form(text, sought);
    };
    // Another limit may be passed sooner, and says more.
    match read_stages(&text[..offset], None) {
        Err(refusal @ OffsetFault { cause: ErrorKind::TooManyCases { .. }, .. }) => Err(refusal),
        _ => Err(OffsetFault { offset, cause: ErrorKind::TooManyLines { max: MAX_LINES } }),
    }
}

/// Rows may begin with 1, 2 and 3 by chance. So such numbers are sand if the text reads that way,
/// and row numbers only if it does not.
fn read_any_form(text: &str, sought: Option<CellAddress>) -> Result<ParsedText, OffsetFault> {
    let as_written = match read_stages(text, sought) {
        Ok(reading) => return Ok(reading),
        Err(refusal) => refusal,
    };
    let Some(unnumbered) = bare::without_row_numbers(text) else { return Err(as_written) };
    // If both fail, the reading that got further is the one that the author meant.
    read_stages(&unnumbered, sought)
        .map_err(|refusal| if refusal.offset > as_written.offset { refusal } else { as_written })
}

fn read_stages(text: &str, sought: Option<CellAddress>) -> Result<ParsedText, OffsetFault> {
    let bare = bare::Bare::new(text);
    if let Some(fault) = scan::bracket_in_amount(&bare.text) {
        return Err(fault.within(&bare.text));
    }
    grids::read(&bare.text, scan::scan(&bare), sought).map_err(|fault| fault.within(&bare.text))
}

#[cfg(test)]
mod tests {
    use super::{grids::judge, read_any_form};
    use crate::sim::Grid;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3_000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_short_cut_agrees_with_the_general_path(
            half in 1..14usize,
            seed: u64,
            copies in 1..3usize,
            ending in prop::sample::select(vec!["\n", "\r\n", " \n"]),
            edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]{0,8}|[ \n\r\t,.:/x°-]"), 0..3),
        ) {
            let grid = Grid::random(2 * half + 1, seed).unwrap();
            let mut text = grid.to_string().repeat(copies).replace('\n', ending).into_bytes();
            for (place, insert) in &edits {
                let at = place.index(text.len());
                text.splice(at..=at, insert.bytes());
            }
            let text = String::from_utf8_lossy(&text);
            match judge::read(&text, None) {
                // Another kind of space keeps the general path from using `judge_row` too.
                Some(reading) => for text in [text.to_string(), text.replace(' ', "\u{c}")] {
                    prop_assert_eq!(&reading, &read_any_form(&text, None).unwrap());
                },
                None => prop_assert!(!edits.is_empty()),
            }
        }
    }
}
