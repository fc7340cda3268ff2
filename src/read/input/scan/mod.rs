//! Cuts bare text into records: rows, lone numbers and lines of words.
//!
//! `pieces` cuts the text at brackets and line ends, `recorder` makes a record of each piece, and
//! `sift` settles what only a record's neighbours can tell.

mod cells;
mod pieces;
mod record;
mod recorder;
mod sift;

pub use cells::Padding;
pub use record::{Kind, Parting, Record};

use super::bare::Bare;
use super::fault::Fault;

pub struct Scan<'a> {
    pub records: Vec<Record<'a>>,
    /// Why the records stop early. It is reported only if nothing before it is wrong.
    pub fault: Option<Fault<'a>>,
}

pub fn scan(bare: &Bare) -> Scan<'_> {
    let mut scan = recorder::record(bare);
    sift::sift(&bare.text, &mut scan);
    scan
}
