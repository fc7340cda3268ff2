//! The forms that an error takes before it becomes an `InputError`.
//!
//! A stage of the reader points at a slice of the text. That slice later becomes a byte offset, and
//! only the error that is finally reported is given a line and a column.

use crate::input::ErrorKind;
use crate::input::text::position::offset_in;

/// Something that is wrong at the start of `at`, which is a slice of the text.
#[derive(Clone, Debug)]
pub struct Fault<'a> {
    pub at: &'a str,
    pub cause: ErrorKind,
}

/// A fault at a byte offset. It borrows nothing, so it can outlive the bare copy of the text.
#[derive(Debug)]
pub struct OffsetFault {
    pub offset: usize,
    pub cause: ErrorKind,
}

impl<'a> Fault<'a> {
    pub fn new(at: &'a str, cause: ErrorKind) -> Self {
        Self { at, cause }
    }

    /// Turns the fault's slice into an offset in `text`, from which the slice must have been cut.
    pub fn within(self, text: &str) -> OffsetFault {
        OffsetFault { offset: offset_in(text, self.at), cause: self.cause }
    }
}
