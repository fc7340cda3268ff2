//! The characters that stand between numbers.

use super::search::Search;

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

/// Whether `text` is all spaces.
pub fn is_blank(text: &str) -> bool {
    text.trim_start_any(is_space).is_empty()
}

/// Whether `text` holds a letter of any script.
pub fn has_letter(text: &str) -> bool {
    text.contains_any(char::is_alphabetic)
}

/// Whether `text` is more than spaces and punctuation.
pub fn has_content(text: &str) -> bool {
    text.contains_any(char::is_alphanumeric)
}
