//! The grids that the page has loaded, with the user's edits.

use super::convert::{self, Fallible, typed};
use super::grids;
use super::sentence::Sentence;
use crate::input::{self, Case, Warning, WarningKind};
use crate::sim::{Grid, MAX_CELL, Point};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What the case picker shows of a case.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct Summary {
    size: usize,
    answer: u64,
    warnings: Vec<WarningKind>,
}

/// A warning, ready to show.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct Remark {
    cause: WarningKind,
    sentence: Sentence,
}

/// @internal
#[wasm_bindgen]
pub struct Cases(Vec<Case>);

#[wasm_bindgen]
impl Cases {
    pub fn read(text: &JsString) -> Fallible<Cases> {
        Ok(Self(input::read_cases(&convert::text(text)?)?))
    }

    pub fn random(size: JsValue, seed: JsValue) -> Fallible<Cases> {
        Ok(Self(vec![Case { grid: grids::random(&size, &seed)?, warnings: Vec::new() }]))
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Runs every case.
    pub fn summaries(&self) -> Vec<Ts<Summary>> {
        let summary = |case: &Case| Summary {
            size: case.grid.size(),
            answer: case.grid.clone().into_answer(),
            warnings: case.warnings.iter().map(|warning| warning.cause.clone()).collect(),
        };
        self.0.iter().map(|case| typed(&summary(case))).collect()
    }

    /// A hash of a case's grid, in the 53 bits that a JavaScript number holds.
    pub fn fingerprint(&self, index: usize) -> Fallible<f64> {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix =
            |hash: u64, &cell| (hash.rotate_left(23) ^ u64::from(cell)).wrapping_mul(GOLDEN_RATIO);
        let hash = self.grid(index)?.rows().fold(1, |hash, row| row.iter().fold(hash, mix));
        Ok((hash >> 11) as f64)
    }

    pub fn sizes(&self) -> Vec<usize> {
        self.0.iter().map(|case| case.grid.size()).collect()
    }

    pub fn warnings(&self, index: usize) -> Fallible<Vec<Ts<Remark>>> {
        let remark = |it: &Warning| typed(&Remark { cause: it.cause.clone(), sentence: it.into() });
        Ok(self.case(index)?.warnings.iter().map(remark).collect())
    }

    /// The case in the judge's format.
    pub fn text(&self, index: usize) -> Fallible<String> {
        Ok(self.grid(index)?.to_string())
    }

    pub fn set(&mut self, index: usize, row: i32, col: i32, amount: JsValue) -> Fallible<()> {
        let amount = convert::integer(&amount, "amount", MAX_CELL.into())? as u32;
        let on_grid = Point::new(row, col).index_in(self.grid(index)?.size());
        on_grid.ok_or_else(|| convert::range_error("no such cell"))?;
        self.0[index].grid.row_mut(row as usize)[col as usize] = amount;
        Ok(())
    }

    /// What the input holds on a cell.
    pub fn get(&self, index: usize, row: i32, col: i32) -> Fallible<u32> {
        Ok(self.grid(index)?.get(Point::new(row, col)).unwrap_or(0))
    }
}

impl Cases {
    pub(super) fn grid(&self, index: usize) -> Fallible<&Grid> {
        Ok(&self.case(index)?.grid)
    }

    fn case(&self, index: usize) -> Fallible<&Case> {
        self.0.get(index).ok_or_else(|| convert::range_error("no such case"))
    }
}

/// @internal The same text with one cell of one case changed.
#[wasm_bindgen(js_name = replaceCell)]
pub fn replace_cell(
    text: &JsString,
    index: usize,
    row: i32,
    col: i32,
    amount: u32,
) -> Fallible<String> {
    input::with_cell(&convert::text(text)?, index, Point::new(row, col), amount)
        .ok_or_else(|| convert::range_error("no such cell"))
}

/// @internal Throws if a text of so many bytes would be refused.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Fallible<()> {
    Ok(input::check_length(bytes as usize)?)
}
