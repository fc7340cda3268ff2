//! The characters that stand between numbers.

/// Any space, and the invisible characters that pages leave in copied text.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`')
}

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub fn is_closer(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}

/// Whether `c` parts two cells.
pub fn is_separator(c: char) -> bool {
    is_space(c) || is_delimiter(c)
}

/// A letter of any script. The replacement character counts as one, because a browser makes it of
/// each Hangul letter in a CP949 file, and the label that held them is still a label.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

pub fn is_letter_or_digit(c: char) -> bool {
    is_letter(c) || c.is_numeric()
}

/// Whether `text` is all spaces.
pub fn is_blank(text: &str) -> bool {
    text.trim_start_matches(is_space).is_empty()
}

/// Whether `text` holds a letter of any script.
pub fn has_letter(text: &str) -> bool {
    text.contains(is_letter)
}

/// Whether `text` is more than spaces and punctuation.
pub fn has_content(text: &str) -> bool {
    text.contains(is_letter_or_digit)
}
