//! Takes a grid out of its wrapping: comments, quotes, escapes and row numbers.
//!
//! Each step overwrites what it removes, so that an offset in the result is also an offset in the
//! original text.

mod comments;
mod eraser;
mod quotes;
mod row_numbers;
mod symbols;

pub use row_numbers::without_row_numbers;

use crate::input::text::position::offset_in;

/// Marks where a string literal or a comment began or ended. It ends a row, but not a line.
pub const BREAK: char = '\u{1e}';

/// A text without its wrapping.
pub struct Bare {
    pub text: String,
    /// For each byte, whether it stood in a comment. It is empty if no comment was kept.
    commented: Vec<bool>,
}

impl Bare {
    pub fn new(text: &str) -> Self {
        let mut commented = Vec::new();
        let mut text = comments::unwrap(text, &mut commented);
        // A grid that was commented out may have had comments of its own.
        if !commented.is_empty() {
            text = comments::unwrap(&text, &mut commented);
        }
        text = quotes::unwrap(&text);
        Self { text: symbols::simplify(&text), commented }
    }

    /// Whether `part`, a slice of the bare text, starts inside what was a comment.
    pub fn is_commented(&self, part: &str) -> bool {
        self.commented.get(offset_in(&self.text, part)) == Some(&true)
    }
}
