//! "Paste my code" for the page: the traced copy, the report on its trace, and the cases.

use super::convert::{self, Fallible, typed};
use super::hunt::grid;
use crate::diagnose::cases::{cases, traced_grid};
use crate::diagnose::judging::Attempt;
use crate::diagnose::traced::watch;
use crate::diagnose::words::{Judgement, TraceReport, Voice};
use crate::sim::Grid;
use crate::trace::{self, PYTHON_HARNESS, Portable, Quirk, Setting, Traced};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a traced copy is made of.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Order {
    source: String,
    #[tsify(type = "'python' | 'java' | 'cpp'")]
    language: trace::Language,
    is_for_console: bool,
    /// The usual 7×7 if it is left out.
    #[tsify(optional)]
    input: Option<String>,
    /// Guessed if it is left out.
    #[tsify(optional)]
    reads_count: Option<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Copied {
    #[serde(rename_all = "camelCase")]
    Copy {
        text: String,
        reads_count: bool,
        notes: Vec<String>,
    },
    Refusal(String),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum TraceRead {
    Report(Box<TraceReport>),
    Refusal(String),
}

impl Order {
    fn input(&self) -> Fallible<Grid> {
        self.input.as_deref().map_or_else(|| Ok(traced_grid()), grid)
    }

    fn setting<'a>(&self, traced: &Traced, input: &'a Grid) -> Setting<'a> {
        let reads_count = self.reads_count.unwrap_or_else(|| traced.seems_to_read_count());
        Setting { input, reads_count, is_for_console: self.is_for_console }
    }
}

#[wasm_bindgen(js_name = tracedCopy)]
pub fn traced_copy(order: Ts<Order>, voice: Ts<Voice>) -> Fallible<Ts<Copied>> {
    let (order, voice) = (convert::from_js(&order)?, convert::from_js(&voice)?);
    let traced = match Traced::new(&order.source, order.language) {
        Ok(traced) => traced,
        Err(reason) => return Ok(typed(&Copied::Refusal(voice.untraceable(reason)))),
    };
    let input = order.input()?;
    let setting = order.setting(&traced, &input);
    let mut quirks = Portable::new(&order.source, order.language).quirks;
    quirks.extend(setting.reads_count.then_some(Quirk::ReadsCount));
    let notes = quirks.iter().map(|quirk| voice.quirk(quirk)).collect();
    Ok(typed(&Copied::Copy { text: traced.copy(setting), reads_count: setting.reads_count, notes }))
}

#[wasm_bindgen(js_name = examineTrace)]
pub fn examine_trace(order: Ts<Order>, printed: &str, voice: Ts<Voice>) -> Fallible<Ts<TraceRead>> {
    let (order, voice) = (convert::from_js(&order)?, convert::from_js(&voice)?);
    let input = order.input()?;
    let report = || {
        let traced =
            Traced::new(&order.source, order.language).map_err(|it| voice.untraceable(it))?;
        let log =
            traced.read(printed, order.setting(&traced, &input)).map_err(|it| voice.unread(it))?;
        Ok(voice.trace_report(&watch(&traced, &log, &input)).into())
    };
    Ok(typed(&report().map_or_else(TraceRead::Refusal, TraceRead::Report)))
}

/// What to make of a program's runs on the first cases of `tornado check`.
#[wasm_bindgen]
pub fn judge(
    attempts: Vec<Ts<Attempt>>,
    reads_count: bool,
    voice: Ts<Voice>,
) -> Fallible<Ts<Judgement>> {
    static CASES: LazyLock<Vec<Grid>> = LazyLock::new(|| cases(1));
    let attempts = attempts.iter().map(convert::from_js).collect::<Fallible<Vec<_>>>()?;
    Ok(typed(&convert::from_js(&voice)?.judgement(&CASES, &attempts, reads_count)))
}

#[wasm_bindgen(js_name = pythonHarness)]
pub fn python_harness() -> String {
    PYTHON_HARNESS.into()
}
