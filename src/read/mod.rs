//! Text in, numbers out: puzzle input, read strictly, and debug output, read generously.
//!
//! ```text
//! bytes ─ decode ─ text ─┬─ input ─ grids     every character of a grid must be accounted for
//!                        └─ dump ── boards    everything else is someone's label
//! ```
//!
//! The folder `text` holds what both readers share.

pub mod dump;
mod error;
mod input;
mod text;
mod words;

pub use error::{ErrorKind, InputError};
pub use input::{Case, Warning, WarningKind, read_cases, with_cell};
pub use text::decode::{MAX_TEXT_BYTES, check_length, decode, utf8_or_cp949};

use crate::sim::Simulator;

impl Simulator {
    /// A run of the first case in `text`, which may take any form that [`read_cases`] accepts.
    pub fn new(text: &str) -> Result<Self, InputError> {
        Ok(Self::from_grid(read_cases(text)?.swap_remove(0).grid))
    }
}
