//! Changes one cell of a text and leaves the rest as its author wrote it.

use super::grids::{CellAddress, ParsedText};
use super::read;
use crate::input::check_length;
use crate::sim::{Grid, MAX_CELL, Point};

/// The same text with `amount` on one cell of one case. Cases, rows and columns count from 0.
///
/// Labels, layout and the other cases stay. If the changed text would read as anything else, all
/// its cases are written in the judge's format instead. There is no result if the text cannot be
/// read, if it has no such cell, if the amount is more than a cell may hold, or if the result would
/// be too long to read back.
pub fn with_cell(text: &str, case: usize, cell: Point, amount: u32) -> Option<String> {
    if amount > MAX_CELL {
        return None;
    }
    let (row, col) = (usize::try_from(cell.row).ok()?, usize::try_from(cell.col).ok()?);
    let ParsedText { mut grids, sought_bytes, .. } =
        read(text, Some(CellAddress { case, row, col })).ok()?;
    let token = sought_bytes?;
    grids[case].row_mut(row)[col] = amount;

    let in_place = [&text[..token.start], &amount.to_string(), &text[token.end..]].concat();
    if read(&in_place, None).is_ok_and(|parsed| parsed.grids == grids) {
        return Some(in_place);
    }
    let rewritten: String = grids.iter().map(Grid::to_string).collect();
    check_length(rewritten.len()).is_ok().then_some(rewritten)
}
