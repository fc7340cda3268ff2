//! "Find my bug" for the page.

use super::convert::{self, Fallible, typed};
use super::input::Cases;
use crate::diagnose::{Cadence, Comparison, Diagnosis, Evidence, Mistake, Overrides, Search};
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
        #[wasm_bindgen(unchecked_param_type = "Cadence | undefined")] cadence: JsValue,
        initial: Option<bool>,
        padding: Option<usize>,
    ) -> Fallible<BugHunt> {
        // Deserialising would bring serde's error messages into the wasm, and float formatting too.
        let cadence = Cadence::ALL.into_iter().find(|known| typed(known).js_value() == cadence);
        let overrides = Overrides { cadence, initial, padding };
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
