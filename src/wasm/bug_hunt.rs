//! "Find my bug" for the page.

use super::convert::{self, Fallible, typed};
use super::input::Cases;
use crate::diagnose::{Comparison, Diagnosis, Evidence, Mistake, Overrides, Search};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct BugHunt {
    search: Search,
    diagnosis: Option<Diagnosis>,
}

#[wasm_bindgen]
impl BugHunt {
    #[wasm_bindgen(js_name = fromAnswer)]
    pub fn from_answer(cases: &Cases, index: usize, answer: f64) -> Fallible<BugHunt> {
        let evidence = Evidence::Answers(vec![(cases.grid(index)?.clone(), answer as i64)]);
        Ok(Self { search: Search::new(evidence), diagnosis: None })
    }

    #[wasm_bindgen(js_name = fromDump)]
    pub fn from_dump(
        cases: &Cases,
        index: usize,
        dump: &JsString,
        overrides: Ts<Overrides>,
    ) -> Fallible<BugHunt> {
        let overrides =
            serde_wasm_bindgen::from_value(overrides.js_value()).map_err(JsValue::from)?;
        let comparison =
            Comparison::new(cases.grid(index)?.clone(), &convert::text(dump)?, overrides)?;
        let diagnosis = Some(comparison.diagnosis());
        Ok(Self { search: Search::new(Evidence::Dump(comparison)), diagnosis })
    }

    pub fn diagnosis(&self) -> Option<Ts<Diagnosis>> {
        self.diagnosis.as_ref().map(typed)
    }

    /// Tries one more mistake and returns the part done, which ends at 1.
    pub fn advance(&mut self) -> f64 {
        self.search.advance()
    }

    pub fn mistakes(&mut self) -> Vec<Ts<Mistake>> {
        self.search.finish().iter().map(typed).collect()
    }
}
