//! A copy of a text in which characters are overwritten, and never moved.

use super::BREAK;
use std::ops::Range;

/// The bytes of the copy. Every range that is overwritten must cover whole characters.
pub struct Eraser(Vec<u8>);

impl Eraser {
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// Fills `range` with spaces, but keeps any `\n` and `\r` in it.
    pub fn erase(&mut self, range: Range<usize>) {
        let erasable = self.0[range].iter_mut().filter(|byte| !matches!(byte, b'\n' | b'\r'));
        erasable.for_each(|byte| *byte = b' ');
    }

    /// Fills `range` with spaces, line ends included, which joins the lines that it spans.
    pub fn erase_lines(&mut self, range: Range<usize>) {
        self.0[range].fill(b' ');
    }

    /// Fills `range` with spaces, except that its last byte becomes the ASCII character `last`.
    pub fn replace(&mut self, range: Range<usize>, last: char) {
        if let Some((end, rest)) = self.0[range].split_last_mut() {
            rest.fill(b' ');
            *end = last as u8;
        }
    }

    /// Erases a quote or a comment's marker, and ends the row there.
    pub fn break_at(&mut self, range: Range<usize>) {
        self.replace(range, BREAK);
    }

    pub fn byte(&self, at: usize) -> u8 {
        self.0[at]
    }

    pub fn finish(self) -> String {
        String::from_utf8(self.0).expect("only whole characters are overwritten")
    }
}
