//! Grids from JavaScript's numbers.

use super::convert::{Fallible, integer, range_error};
use crate::sim::{Grid, GridError, MAX_CELL, MAX_SIZE};
use js_sys::{Array, ArrayBuffer, TypeError};
use wasm_bindgen::prelude::*;

/// `Number.MAX_SAFE_INTEGER`.
const MAX_SEED: u64 = (1 << 53) - 1;

pub fn random(size: &JsValue, seed: &JsValue) -> Fallible<Grid> {
    let size = integer(size, "size", MAX_SIZE as u64).map_err(|_| range_error(GridError::Size))?;
    Grid::random(size as usize, integer(seed, "seed", MAX_SEED)?).map_err(range_error)
}

/// Each row is an array or a typed array.
pub fn from_rows(rows: &Array) -> Fallible<Grid> {
    let size = rows.length();
    let mut grid = Grid::empty(size as usize)
        .map_err(|error| range_error(format_args!("the number of rows is {size}, but {error}")))?;
    for (row, cells) in rows.iter().enumerate() {
        if !Array::is_array(&cells) && !ArrayBuffer::is_view(&cells) {
            return Err(TypeError::new(&format!("rows[{row}] must be an array of numbers")).into());
        }
        let cells: Array = cells.unchecked_into();
        let length = cells.length();
        if length != size {
            return Err(range_error(format_args!(
                "rows[{row}] has length {length}; expected {size}"
            )));
        }
        for (col, cell) in grid.row_mut(row).iter_mut().enumerate() {
            let (value, max) = (cells.get(col as u32), MAX_CELL.into());
            *cell = integer(&value, format_args!("amount at rows[{row}][{col}]"), max)? as u32;
        }
    }
    Ok(grid)
}
