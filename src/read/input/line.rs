//! The part of a line that holds cells.

use crate::read::text::marks::{is_closer, is_delimiter, is_opener};
use crate::read::text::number::{self, is_blank};

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let splits = |c| is_blank(c) || is_delimiter(c) || is_opener(c) || is_closer(c);
    line.split(splits).filter(|word| !word.is_empty())
}

/// The part of a line that can hold cells: without `board = np.array(`, `> ` or a comment.
pub fn data(line: &str) -> &str {
    let line = ["# ", "//", "dtype="]
        .iter()
        .fold(line, |line, mark| line.split(mark).next().unwrap_or(""));
    let line = line.trim_start_matches(['>', ' ']);
    if !line.trim_start_matches(|c| is_blank(c) || c == '{').starts_with(char::is_alphabetic) {
        return line;
    }
    let value = line.rsplit(['=', ':']).next().unwrap_or(line);
    let after_call =
        value.trim_start_matches(|c: char| c.is_alphabetic() || is_blank(c) || ".!_".contains(c));
    let after_type = after_call.trim_start_matches("[]").trim_start();
    // The closing bracket of a call may be cut off with its `dtype`, so drop the opening one too.
    let after_type =
        after_type.strip_prefix('(').filter(|list| list.starts_with('[')).unwrap_or(after_type);
    let starts_list =
        after_type.starts_with(is_opener) && !after_type.contains(char::is_alphabetic);
    let numbers = words(value).take(3).filter(|word| number::looks_numeric(word)).count();
    match () {
        _ if starts_list && (numbers > 1 || words(after_type).count() != 1) => after_type,
        _ if value.len() < line.len() && numbers == 3 => value,
        _ => line,
    }
}
