//! The exports that work on a source: its traced copy, the report on its trace, and the cases.

use super::output::grid;
use crate::debugger::evidence::trace::Log;
use crate::debugger::judge::{Attempt, Standing, cases};
use crate::debugger::locate::diagnose_trace;
use crate::debugger::model::traced_grid;
use crate::debugger::source::{
    PYTHON_HARNESS, PortableSource, ProgrammingLanguage, Quirk, TraceSetup, TracedSource,
};
use crate::debugger::words::{Judgement, TraceReport, Voice};
use crate::decode::decode;
use crate::sim::Grid;
use crate::wasm::convert::{self, Fallible, typed};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a traced copy is made of.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TraceRequest {
    source: String,
    #[tsify(type = "'python' | 'java' | 'cpp'")]
    language: ProgrammingLanguage,
    is_for_console: bool,
    /// The input, which is the usual 7×7 if it is left out.
    #[tsify(optional)]
    input: Option<String>,
    /// Whether the program reads a number of cases first. If it is left out, it is guessed from the
    /// source.
    #[tsify(optional)]
    reads_count: Option<bool>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CopyResult {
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
pub enum TraceResult {
    Report(Box<TraceReport>),
    Refusal(String),
}

impl TraceRequest {
    fn input(&self) -> Fallible<Grid> {
        self.input.as_deref().map_or_else(|| Ok(traced_grid()), grid)
    }

    fn setup<'a>(&self, traced: &TracedSource, input: &'a Grid) -> TraceSetup<'a> {
        let reads_count = self.reads_count.unwrap_or_else(|| traced.seems_to_read_count());
        TraceSetup { input, reads_count, is_for_console: self.is_for_console }
    }
}

#[wasm_bindgen(js_name = tracedCopy)]
pub fn traced_copy(request: Ts<TraceRequest>, voice: Ts<Voice>) -> Fallible<Ts<CopyResult>> {
    let (request, voice) = (convert::from_js(&request)?, convert::from_js(&voice)?);
    let traced = match TracedSource::new(&request.source, request.language) {
        Ok(traced) => traced,
        Err(reason) => return Ok(typed(&CopyResult::Refusal(voice.untraceable(reason)))),
    };
    let input = request.input()?;
    let setup = request.setup(&traced, &input);
    let mut quirks = PortableSource::new(&request.source, request.language).quirks;
    quirks.extend(setup.reads_count.then_some(Quirk::ReadsCount));
    let notes = quirks.iter().map(|quirk| voice.quirk(quirk)).collect();
    Ok(typed(&CopyResult::Copy { text: traced.copy(setup), reads_count: setup.reads_count, notes }))
}

#[wasm_bindgen(js_name = diagnoseTrace)]
pub fn diagnose_printed_trace(
    request: Ts<TraceRequest>,
    printed: &str,
    voice: Ts<Voice>,
) -> Fallible<Ts<TraceResult>> {
    let (request, voice) = (convert::from_js(&request)?, convert::from_js(&voice)?);
    let input = request.input()?;
    let report = || {
        let traced = TracedSource::new(&request.source, request.language)
            .map_err(|it| voice.untraceable(it))?;
        let log = Log::read(printed, &traced, request.setup(&traced, &input))
            .map_err(|it| voice.unread(it))?;
        Ok(voice.trace_report(&diagnose_trace(&traced, &log, &input)).into())
    };
    Ok(typed(&report().map_or_else(TraceResult::Refusal, TraceResult::Report)))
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
    Ok(typed(
        &convert::from_js(&voice)?.judgement(&Standing::after(&attempts, &CASES), reads_count),
    ))
}

/// The text of a source or an output, whose Hangul may be in CP949.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> String {
    decode(bytes).text.into()
}

#[wasm_bindgen(js_name = pythonHarness)]
pub fn python_harness() -> String {
    PYTHON_HARNESS.into()
}
