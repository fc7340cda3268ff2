//! Lines: where they end, and which one a byte offset falls on.

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// How many lines end in a text. `\r\n` is one ending and not two.
pub fn count_line_ends(text: &str) -> usize {
    text.matches(is_line_end).count() - text.matches("\r\n").count()
}

/// The line that starts at `start`, and where the next one starts.
pub fn line_at(text: &str, start: usize) -> (&str, usize) {
    let rest = &text[start..];
    let (line, tail) = rest.split_at(rest.find(is_line_end).unwrap_or(rest.len()));
    let ending =
        if tail.starts_with("\r\n") { 2 } else { tail.chars().next().map_or(0, char::len_utf8) };
    (line, start + line.len() + ending)
}

/// The byte offset at which `part` starts in `text`. `part` must be a slice of `text`.
pub fn offset_in(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).wrapping_sub(text.as_ptr() as usize).min(text.len())
}

/// Turns byte offsets into lines and columns in one pass. Ask for the offsets in rising order.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    line_and_column: (usize, usize),
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line_and_column: (1, 1) }
    }

    /// The line and the column of the byte at `offset`, both counted from 1.
    pub fn locate(&mut self, offset: usize) -> (usize, usize) {
        let mut previous = ' ';
        for c in self.text.get(self.offset..offset).unwrap_or("").chars() {
            let (line, column) = self.line_and_column;
            self.line_and_column = match c {
                '\n' if previous == '\r' => (line, 1),
                _ if is_line_end(c) => (line + 1, 1),
                _ => (line, column + 1),
            };
            previous = c;
        }
        self.offset = self.offset.max(offset);
        self.line_and_column
    }
}
