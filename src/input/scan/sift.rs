//! Corrects or drops the records whose meaning depends on their neighbours.

use super::Scan;
use super::record::{Parting, Record, RecordKind};
use crate::input::ErrorKind;
use crate::input::fault::Fault;
use crate::input::shape::{FEWEST_CELLS, SMALLEST_SIZE, Shape, Tally};
use crate::input::text::label;
use crate::input::text::number::counts_up;
use crate::input::text::position::{count_line_ends, offset_in};

/// A line of at least this many words, most of them numbers, is a row and never a title.
const WIDER_THAN_A_TITLE: usize = 9;

pub fn sift<'a>(text: &'a str, scan: &mut Scan<'a>) {
    find_spoilt_rows(&mut scan.records);
    drop_small_lists(&mut scan.records);
    refuse_unread_grids(text, scan);
    drop_commented_out_rows(&mut scan.records);
    scan.records.retain(|record| !is_index(record));
}

/// Turns words into a row if they are mostly numbers and as wide as a neighbour. That tells
/// `4O 0 130`, a row with a typo in it, from a title such as `test 2`.
fn find_spoilt_rows(records: &mut [Record]) {
    let mut last_row_width = 0;
    for index in 0..records.len() {
        let next_width = records.get(index + 1).map_or(0, |next| next.width);
        let record = &mut records[index];
        let is_as_wide = [last_row_width, next_width].contains(&record.width);
        if record.kind == RecordKind::Words
            && record.is_mostly_numbers()
            && (is_as_wide || record.width >= WIDER_THAN_A_TITLE)
        {
            record.kind = RecordKind::Row;
            // While this record passed for a label, it put a wall before the next record.
            if let Some(next) = records.get_mut(index + 1) {
                next.parting = Parting::None;
            }
        }
        if records[index].is_row() {
            last_row_width = records[index].width;
        }
    }
}

/// Drops the lists that are no part of a grid: a short list with a name and no rows beside it, such
/// as `"ids": [1, 2, 3]`, and an object's list of positions, such as `"path": [[1, 1], [1, 0]]`.
fn drop_small_lists(records: &mut Vec<Record>) {
    let are_neighbours = |above: &Record, below: &Record| {
        let is_walled =
            below.parting == Parting::Wall && !(below.is_named() && below.name == above.name);
        let are_unlike_entries = below.is_entry && below.is_named() && below.width != above.width;
        above.is_row() && below.is_row() && !is_walled && !are_unlike_entries
    };
    let is_small =
        |row: &Record| row.is_row() && row.is_named() && row.width < FEWEST_CELLS && !is_index(row);
    let is_position = |row: &Record| row.is_row() && row.is_entry && row.width == 2;
    let has_wider_row = records.iter().any(|row| row.is_row() && row.width > 2);
    for run in records.chunk_by_mut(are_neighbours) {
        // An object may well have two short lists. Elsewhere, two are a grid that lacks a row.
        let longest = if run[0].is_entry { SMALLEST_SIZE - 1 } else { 1 };
        if run.len() <= longest && run.iter().all(is_small)
            || has_wider_row && run.iter().all(is_position)
        {
            run.iter_mut().for_each(discard);
        }
    }
    records.retain(is_kept);
}

/// Looks for a grid's shape in the text that no row or lone number covers. Such a grid would be
/// passed over in silence, so the records are cut off there and the scan gets a fault.
fn refuse_unread_grids<'a>(text: &'a str, scan: &mut Scan<'a>) {
    let mut shape = Shape::default();
    let mut unread_start = 0;
    let end = scan.fault.as_ref().map_or(text.len(), |fault| offset_in(text, fault.at));
    let is_read = |record: &&Record| matches!(record.kind, RecordKind::Row | RecordKind::Number(_));
    let read = scan.records.iter().filter(is_read).map(|record| record.text);
    for part in read.chain([&text[end..]]) {
        let start = offset_in(text, part);
        let unread = text.get(unread_start..start).unwrap_or("");
        shape.add(unread);
        if let Some(grid) = shape.grid {
            let length = scan
                .records
                .iter()
                .position(|record| offset_in(text, record.text) >= offset_in(text, grid));
            scan.records.truncate(length.unwrap_or(usize::MAX));
            scan.fault = Some(Fault::new(grid, ErrorKind::UnreadGrid));
            return;
        }
        // The search starts afresh after each row, unless amounts stand just beside that row. Those
        // may belong to a second grid that runs down the side of the first.
        if count_line_ends(unread) > 1 || Tally::of(unread).amounts < 2 {
            shape = Shape::default();
        }
        unread_start = unread_start.max(start + part.len());
    }
}

/// Drops a few rows in comments if the rows around them make a whole grid without them. They are
/// old rows that the author has replaced.
fn drop_commented_out_rows(records: &mut Vec<Record>) {
    let are_alike = |above: &Record, below: &Record| {
        above.is_row() && below.is_row() && above.width == below.width
    };
    for run in records.chunk_by_mut(are_alike) {
        let (width, commented) = (run[0].width, run.iter().filter(|row| row.is_commented).count());
        if commented < width && run.len() - commented >= width {
            run.iter_mut().filter(|row| row.is_commented).for_each(discard);
        }
    }
    records.retain(is_kept);
}

/// Whether `row` is a list such as `"index": [0, 1, 2, …]`, which may be as long as a flat grid.
fn is_index(row: &Record) -> bool {
    row.is_row() && row.is_entry && label::names_an_index(row.name) && counts_up(row.cells())
}

/// Marks a record to be dropped by giving it a width of 0, which no real record has.
fn discard(record: &mut Record) {
    record.width = 0;
}

fn is_kept(record: &Record) -> bool {
    record.width > 0
}
