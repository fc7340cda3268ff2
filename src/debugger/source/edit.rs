//! A change to a source.

use std::ops::Range;

/// Puts `text` in the place of the bytes in `range`.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::replace(at..at, text)
    }
}

/// Insertions at one place keep their order. An edit that overlaps an earlier one is left out.
pub fn edited(source: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    let (mut result, mut copied) = (String::new(), 0);
    for Edit { range, text } in &edits {
        if range.start >= copied {
            result.extend([&source[copied..range.start], text]);
            copied = range.end;
        }
    }
    result + &source[copied..]
}

/// The bytes of `part`, with edits that are placed as in the whole source.
pub fn edited_part(source: &str, part: Range<usize>, edits: Vec<Edit>) -> String {
    let moved = |Edit { range, text }| {
        Edit::replace(range.start - part.start..range.end - part.start, text)
    };
    edited(&source[part.clone()], edits.into_iter().map(moved).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn insertions_stay_around_what_is_replaced() {
        let edits = vec![Edit::insert(3, ")"), Edit::replace(2..3, "y"), Edit::insert(2, "f(")];
        assert_eq!(edited("a=x;", edits), "a=f(y);");
    }
}
