//! The public JavaScript API. Amounts are plain numbers, never BigInt.

use super::convert::{self, Fallible, typed};
use super::grids;
use crate::sim::{self, Step};
use js_sys::TypeError;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A tornado on a grid, stopped at some step. Step 0 is the input.
#[wasm_bindgen]
pub struct Simulator(sim::Simulator);

#[wasm_bindgen]
impl Simulator {
    /// A run of the first case in a text, or of an array of rows. A bad text throws an `Error` named
    /// `InputError`, and bad rows a `RangeError` or a `TypeError`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | readonly ArrayLike<number>[]")]
        input: &JsValue,
    ) -> Fallible<Simulator> {
        if let Some(rows) = input.dyn_ref() {
            return Ok(Self(sim::Simulator::from_grid(grids::from_rows(rows)?)));
        }
        let text = input
            .dyn_ref()
            .ok_or_else(|| TypeError::new("the input must be a string or an array of rows"))?;
        Ok(Self(sim::Simulator::new(&convert::text(text)?)?))
    }

    /// A run of the grid that `tornado gen` prints for this size and seed. The seed defaults to 1.
    pub fn random(
        #[wasm_bindgen(unchecked_param_type = "number")] size: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Fallible<Simulator> {
        let seed = if seed.is_undefined() { 1.into() } else { seed };
        Ok(Self(sim::Simulator::from_grid(grids::random(&size, &seed)?)))
    }

    /// Makes the next step and tells what it did; `undefined` at the end.
    pub fn step(&mut self) -> Option<Ts<Step>> {
        self.0.step().as_ref().map(typed)
    }

    /// Undoes the last step and tells what it had done; `undefined` at step 0.
    pub fn back(&mut self) -> Option<Ts<Step>> {
        self.0.back().as_ref().map(typed)
    }

    /// Moves to a step. Throws a `RangeError` unless it is an integer from 0 to `totalSteps`.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] step: JsValue,
    ) -> Fallible<()> {
        let step = convert::integer(&step, "step", self.0.total_steps() as u64)?;
        self.0.seek(step as usize).map_err(convert::range_error)
    }

    /// Runs to the end and returns the lost sand: the puzzle's answer.
    pub fn run(&mut self) -> f64 {
        self.0.run() as f64
    }

    /// A row-major copy of the N×N grid.
    pub fn cells(&self) -> Vec<u32> {
        self.0.cells()
    }

    /// N, the number of rows and of columns.
    #[wasm_bindgen(getter)]
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// How many steps have been made.
    #[wasm_bindgen(getter, js_name = stepIndex)]
    pub fn step_index(&self) -> usize {
        self.0.step_index()
    }

    /// How many steps the whole run has: N² − 1.
    #[wasm_bindgen(getter, js_name = totalSteps)]
    pub fn total_steps(&self) -> usize {
        self.0.total_steps()
    }

    /// The sand blown off the grid so far.
    #[wasm_bindgen(getter)]
    pub fn lost(&self) -> f64 {
        self.0.lost() as f64
    }

    /// Whether the tornado has reached the top-left cell.
    #[wasm_bindgen(getter)]
    pub fn done(&self) -> bool {
        self.0.done()
    }
}
