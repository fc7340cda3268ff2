//! An error on its way out: a slice of the text, then an offset, and at last a line and a column.

use crate::input::ErrorKind;
use crate::input::text::position::offset_in;

/// What is wrong at the start of a slice of the text.
#[derive(Clone, Debug)]
pub struct Fault<'a> {
    pub at: &'a str,
    pub cause: ErrorKind,
}

/// A fault that no longer borrows the text.
#[derive(Debug)]
pub struct OffsetFault {
    pub offset: usize,
    pub cause: ErrorKind,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a str, cause: ErrorKind) -> Self {
        Self { at, cause }
    }

    pub fn within(self, text: &str) -> OffsetFault {
        OffsetFault { offset: offset_in(text, self.at), cause: self.cause }
    }
}
