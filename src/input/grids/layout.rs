//! Rows that are not simply the first row of a grid: a whole case, a flat list, column numbers.

use crate::input::ErrorKind;
use crate::input::fault::Fault;
use crate::input::scan::{Parting, Record};
use crate::input::shape::words;
use crate::input::text::marks::is_space;
use crate::input::text::marks::{is_delimiter, is_separator};
use crate::input::text::number::{self, counts_up};

/// Whether `row` is a size N and then N² cells. For an odd N that makes an even count, so such a
/// row cannot be mistaken for one row of a legal grid.
pub fn is_whole_case(row: &Record) -> bool {
    let side = (row.width - 1).isqrt();
    side > 2 && side * side == row.width - 1 && number::parse(row.first_cell()) == Ok(side as u64)
}

/// The size N, if the first of `records` is a whole grid written as one row of N² cells.
/// `last_size` is the size of the previous grid.
pub fn flat_size(records: &[Record], last_size: usize) -> Option<usize> {
    let row = &records[0];
    let size = row.width.isqrt();
    if size * size != row.width || size.is_multiple_of(2) {
        return None;
    }
    // `3 40 0 130 250 0 70 0 990` is a whole case that lacks a cell.
    let starts_with_size = !row.is_enclosed && number::parse(row.first_cell()) == Ok(size as u64);
    // Nine numbers may also be a row of a 9×9 grid: its first, or one too many.
    let is_set_off = row.parting == Parting::Wall || row.parting == Parting::Gap && row.is_named();
    let is_extra_row = row.width == last_size && !is_set_off;
    (!starts_with_size && !is_extra_row && !is_first_row(row, &records[1..])).then_some(size)
}

/// Whether `row` is likelier to be the first row of a large grid, which the records `below`
/// continue, than a small grid on one line.
fn is_first_row(row: &Record, below: &[Record]) -> bool {
    let goes_on = |next: &&Record| next.is_row() && next.parting != Parting::Wall;
    let Some(next) = below.first().filter(goes_on) else { return false };
    if next.parting == Parting::None && !next.is_named() && next.is_commented == row.is_commented {
        return true;
    }
    // A row that is one cell too short or too long still counts as a row of the same grid.
    let alike = below
        .iter()
        .take(row.width)
        .take_while(|next| goes_on(next) && next.width.abs_diff(row.width) <= 1);
    let rows = 1 + alike.count();
    let is_whole_without_it = rows > row.width && below[1].parting < next.parting;
    2 * rows > row.width && !is_whole_without_it
}

/// Refuses a flat list if the `;` or `|` in it, as in `[40 0 130; 250 0 70; …]`, marks off rows
/// of the wrong length.
pub fn check_marked_rows<'a>(list: &Record<'a>, size: usize) -> Result<(), Fault<'a>> {
    let rows = list.text.split([';', '|']);
    let length = |row: &&str| words(row).count();
    // In `40; 0; 130; …` the same marks separate single cells, and say nothing about rows.
    let marks_rows = list.text.contains([';', '|']) && rows.clone().any(|row| length(&row) > 1);
    match rows.clone().find(|row| marks_rows && length(row) % size != 0) {
        Some(row) => Err(Fault::new(
            row.trim_start_matches(is_space),
            ErrorKind::RowLength { found: length(&row), expected: size },
        )),
        None => Ok(()),
    }
}

/// Refuses `rows` if their first column counts up below an empty first cell of `header`. That
/// column holds row numbers, and must not be read as sand even if it makes the table square.
pub fn check_corner<'a>(header: &Record, rows: &[Record<'a>]) -> Result<(), Fault<'a>> {
    let first = &rows[0];
    let margin = |record: &Record| {
        let margin = record.text.len() - record.text.trim_start_matches(is_separator).len();
        record.text[..margin].split(is_delimiter).count()
    };
    let is_table = |record: &Record| record.text.trim_matches(is_separator).contains(is_delimiter);
    let has_corner = is_table(header) && is_table(first) && margin(header) == margin(first) + 1;
    let column = rows.get(..first.width).filter(|_| has_corner);
    match column.is_some_and(|rows| counts_up(rows.iter().map(Record::first_cell))) {
        true => {
            let cause = ErrorKind::RowLength { found: first.width - 1, expected: first.width };
            Err(Fault::new(first.first_cell(), cause))
        }
        false => Ok(()),
    }
}

/// Whether the first of `records` numbers the columns of the rows below it.
///
/// A grid may start with `0 1 2` too, so exactly N more rows must follow. Even then the text could
/// be such a grid with a row too many. A rule below the numbers, the 0 in the centre or the look of
/// a table has to decide, or else the text is refused. `is_sized` says whether a size came first.
pub fn is_column_numbers<'a>(records: &[Record<'a>], is_sized: bool) -> Result<bool, Fault<'a>> {
    let header = &records[0];
    let size = header.width;
    let Some(rows) = records.get(1..=size).filter(|_| size % 2 == 1 && size > 1) else {
        return Ok(false);
    };
    let spacing = rows[1].parting;
    let goes_on =
        |row: &Record| row.is_row() && row.parting <= spacing && row.parting != Parting::Wall;
    let is_table = counts_up(header.cells())
        && rows.iter().all(|row| row.is_row() && row.width == size)
        && rows[0].parting != Parting::Wall
        && rows[1..].iter().all(goes_on)
        && !records.get(size + 1).is_some_and(goes_on);
    if !is_table {
        return Ok(false);
    }
    let is_ruled_off = rows[0].parting > spacing;
    let is_set_as_a_table =
        !is_sized && (header.text.contains([',', ';', '|', '\t']) || header.text.contains("  "));
    let has_empty_middle =
        |row: &Record| row.cells().nth(size / 2).map(number::parse) == Some(Ok(0));
    let centre_if_header = has_empty_middle(&rows[size / 2]);
    let centre_if_sand = has_empty_middle(&rows[size / 2 - 1]);
    match (centre_if_header, centre_if_sand) {
        _ if is_ruled_off => Ok(true),
        (true, false) => Ok(true),
        (false, true) => Ok(false),
        (true, true) if is_set_as_a_table => Ok(true),
        _ => Err(Fault::new(header.first_cell(), ErrorKind::AmbiguousHeader)),
    }
}
