//! Cuts one row into cells. A single kind of delimiter serves the whole row, so that `1,000 70`
//! is two cells and not three.

use crate::read::text::marks::is_delimiter;
use crate::read::text::number::{is_blank, is_grouped};

pub struct Fields<'a> {
    core: &'a str,
    delimiter: char,
    /// The empty cells before the first full one. Tabs do not count: they also indent.
    pub indent: usize,
    /// The delimiters that pad the row on each side, if any.
    pub leading: Option<&'a str>,
    pub trailing: Option<&'a str>,
}

impl<'a> Fields<'a> {
    pub fn new(data: &'a str) -> Self {
        let is_padding = |c| c != '"' && is_blank(c) || is_delimiter(c);
        let (head, rest) = data.split_at(data.len() - data.trim_start_matches(is_padding).len());
        let (core, tail) = rest.split_at(rest.trim_end_matches(is_padding).len());
        let is_one_word = |field: &str| !field.trim_matches(is_blank).contains(is_blank);
        let delimiter = match [';', '|', '\t'].into_iter().find(|&c| core.contains(c)) {
            Some(delimiter @ (';' | '|')) => delimiter,
            _ if core.contains(',') && core.split(',').all(is_one_word) => ',',
            _ => '\t',
        };
        Self {
            core,
            delimiter,
            indent: if delimiter == '\t' { 0 } else { head.matches(delimiter).count() },
            leading: head.matches(delimiter).next(),
            trailing: tail.matches(delimiter).next(),
        }
    }

    /// The cells, as slices of the row. An empty cell is an empty slice.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        let (mut rest, delimiter) = (Some(self.core), self.delimiter);
        let fields = std::iter::from_fn(move || {
            let text = rest?;
            let shielded = quoted_number_length(text);
            let end = text[shielded..].find(delimiter).map_or(text.len(), |index| shielded + index);
            rest = text.get(end + 1..);
            Some(&text[..end])
        });
        fields.flat_map(|field| {
            let empty = field.chars().all(is_blank).then(|| &field[..0]);
            field.split(is_blank).filter(|word| !word.is_empty()).chain(empty)
        })
    }
}

/// A spreadsheet writes `"1,000"` to shield the comma.
fn quoted_number_length(text: &str) -> usize {
    let Some(inside) = text.strip_prefix('"') else { return 0 };
    let end = inside.bytes().take(12).position(|byte| byte == b'"');
    end.filter(|&end| is_grouped(&inside[..end])).map_or(0, |end| end + 2)
}
