//! The characters that stand between numbers.

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub fn is_closer(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}
