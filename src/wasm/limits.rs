//! The engine's constants, so that the page repeats none of them.

use crate::sim::{GUTTER, JUDGE_MAX_CELL, MAX_CELL, MAX_SIZE};
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Limits;

#[wasm_bindgen]
impl Limits {
    /// How many cells beyond the grid sand can land.
    #[wasm_bindgen(getter)]
    pub fn gutter() -> usize {
        GUTTER
    }

    /// The largest N.
    #[wasm_bindgen(getter)]
    pub fn size() -> usize {
        MAX_SIZE
    }

    /// The most that a cell of the input may hold.
    #[wasm_bindgen(getter)]
    pub fn amount() -> u32 {
        MAX_CELL
    }

    /// The most that the judge puts on a cell.
    #[wasm_bindgen(getter, js_name = judgeAmount)]
    pub fn judge_amount() -> u32 {
        JUDGE_MAX_CELL
    }
}
