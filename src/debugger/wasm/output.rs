//! The exports that diagnose a program from its debug output or from its answers.

use crate::debugger::evidence::steps::Overrides;
use crate::debugger::explain::{Answer, diagnose_answers, diagnose_dump};
use crate::debugger::judge::cases;
use crate::debugger::words::{AnswerReport, Report, Voice};
use crate::input::read_cases;
use crate::sim::Grid;
use crate::wasm::convert::{self, Fallible, typed};
use js_sys::JsString;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Larger ones are too long to be worth copying.
const MAX_COUNTEREXAMPLE_SIZE: usize = 11;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum DumpResult {
    Report(Box<Report>),
    Refusal(String),
}

#[derive(Deserialize, Tsify)]
pub struct TypedAnswer {
    input: String,
    got: f64,
}

#[derive(Serialize, Tsify)]
pub struct Counterexample {
    size: usize,
    input: String,
    answer: u64,
}

pub(super) fn grid(text: &str) -> Fallible<Grid> {
    Ok(read_cases(text)?.swap_remove(0).grid)
}

#[wasm_bindgen(js_name = diagnoseOutput)]
pub fn diagnose_output(
    input: &JsString,
    output: &JsString,
    overrides: Ts<Overrides>,
    voice: Ts<Voice>,
) -> Fallible<Ts<DumpResult>> {
    let voice = convert::from_js(&voice)?;
    let result = match diagnose_dump(
        &grid(&convert::text(input)?)?,
        &convert::text(output)?,
        convert::from_js(&overrides)?,
    ) {
        Ok(diagnosis) => DumpResult::Report(voice.report(&diagnosis).into()),
        Err(refusal) => DumpResult::Refusal(voice.refusal(&refusal)),
    };
    Ok(typed(&result))
}

#[wasm_bindgen(js_name = diagnoseAnswers)]
pub fn diagnose_typed_answers(
    answers: Vec<Ts<TypedAnswer>>,
    voice: Ts<Voice>,
) -> Fallible<Ts<AnswerReport>> {
    let read = |answer| {
        let TypedAnswer { input, got } = convert::from_js(answer)?;
        Ok(Answer { input: grid(&input)?, got: got as i64 })
    };
    let answers = answers.iter().map(read).collect::<Fallible<Vec<_>>>()?;
    Ok(typed(&convert::from_js(&voice)?.answers(&answers, &diagnose_answers(&answers))))
}

/// The small cases of `tornado check`.
#[wasm_bindgen]
pub fn counterexamples() -> Vec<Ts<Counterexample>> {
    let small = cases(1).into_iter().filter(|grid| grid.size() <= MAX_COUNTEREXAMPLE_SIZE);
    small
        .map(|grid| {
            typed(&Counterexample {
                size: grid.size(),
                input: grid.to_string(),
                answer: grid.into_answer(),
            })
        })
        .collect()
}
