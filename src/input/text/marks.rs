//! The characters that stand between numbers.

/// Whether `c` is white space, or one of the invisible characters that turn up in copied text.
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

/// Whether `c` is a mark that a table puts between its cells.
pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}

/// Whether `c` can separate two cells, as a space or a delimiter does.
pub fn is_separator(c: char) -> bool {
    is_space(c) || is_delimiter(c)
}

/// Whether `c` is a letter of any script. The replacement character `U+FFFD` counts too: Hangul in
/// CP949 turns into it when decoded as UTF-8, and a label garbled in that way is still a label.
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
