//! The exports that judge a source: in the page, an order at a time, or by a copy for an IDE.

use super::output::grid;
use crate::debugger::judge::{
    Judgement, MAX_OUTPUT_BYTES, MEMORY_MEGABYTES, Order, Place, Procedure, Response, Submission,
    Turn, copy_for_ide, judge, judge_transcript, mend, try_on,
};
use crate::debugger::source::{
    CHOICES_VARIABLE, MAX_TRACE_BYTES, ProgrammingLanguage, TracedSource, preludes,
};
use crate::debugger::words::{JudgementReport, Voice};
use crate::decode::decode;
use crate::language::Language;
use crate::wasm::convert::{self, Fallible, typed};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

thread_local! {
    /// A worker judges one source at a time.
    static UNDER_WAY: RefCell<Option<Procedure<Judgement>>> = const { RefCell::new(None) };
    /// A search for a fix goes on from the judging before it.
    static LATEST: RefCell<Option<Judgement>> = const { RefCell::new(None) };
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SourceRequest {
    text: String,
    language: ProgrammingLanguage,
    /// Whether the user or a file's name said so. Otherwise what is taken for C++ may be C.
    is_language_chosen: bool,
}

/// Both are made at once, so that a change of language needs no new run.
#[derive(Serialize, Tsify)]
pub struct InBothLanguages<Worded> {
    en: Worded,
    ko: Worded,
}

impl<Worded> InBothLanguages<Worded> {
    fn new(word: impl Fn(Voice) -> Worded) -> Self {
        Self { en: word(Voice::new(Language::En, 0)), ko: word(Voice::new(Language::Ko, 0)) }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct JudgingTurn {
    /// There is none once the judging is over.
    order: Option<Order>,
    /// It may come before the end, and is then refined.
    report: Option<InBothLanguages<JudgementReport>>,
}

/// With a grid, the source is only run on that.
#[wasm_bindgen(js_name = beginJudging)]
pub fn begin_judging(
    source: Ts<SourceRequest>,
    own_grid: Option<String>,
) -> Fallible<Ts<JudgingTurn>> {
    use ProgrammingLanguage::{C, Cpp};
    let SourceRequest { text, language, is_language_chosen } = convert::from_js(&source)?;
    let languages = match language {
        Cpp if !is_language_chosen => vec![Cpp, C],
        _ => vec![language],
    };
    let submission = Submission::Source { text, languages };
    UNDER_WAY.set(Some(match own_grid {
        Some(text) => try_on(submission, grid(&text)?),
        None => judge(submission, Place::Browser, 1),
    }));
    Ok(advance(None))
}

/// Searches for the next fix. There is no turn unless this source was the last to be judged.
#[wasm_bindgen(js_name = beginMending)]
pub fn begin_mending(source: Ts<SourceRequest>) -> Fallible<Option<Ts<JudgingTurn>>> {
    let SourceRequest { text, language, .. } = convert::from_js(&source)?;
    let judgement = LATEST.take().filter(|judgement| judgement.is_of(&text, language));
    Ok(judgement.map(|judgement| {
        UNDER_WAY.set(Some(mend(judgement, 1)));
        advance(None)
    }))
}

#[wasm_bindgen(js_name = continueJudging)]
pub fn continue_judging(response: Ts<Response>) -> Fallible<Ts<JudgingTurn>> {
    Ok(advance(Some(convert::from_js(&response)?)))
}

fn advance(response: Option<Response>) -> Ts<JudgingTurn> {
    let mut procedure = UNDER_WAY.take();
    let (order, judgement) = match procedure.as_mut().map(|it| it.advance(response)) {
        Some(Turn::Order(order)) => {
            (Some(order), procedure.as_mut().and_then(Procedure::take_draft))
        }
        Some(Turn::Done(judgement)) => (None, Some(judgement)),
        None => (None, None),
    };
    UNDER_WAY.set(procedure.filter(|_| order.is_some()));
    let report = judgement.as_ref().map(|it| InBothLanguages::new(|voice| voice.judgement(it)));
    LATEST.set(judgement.filter(|_| order.is_none()));
    typed(&JudgingTurn { order, report })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum CopyResult {
    #[serde(rename_all = "camelCase")]
    Copy {
        file_name: String,
        text: String,
    },
    Refusal(String),
}

#[wasm_bindgen(js_name = tracedCopy)]
pub fn traced_copy(source: Ts<SourceRequest>, voice: Ts<Voice>) -> Fallible<Ts<CopyResult>> {
    let (source, voice) = (convert::from_js(&source)?, convert::from_js(&voice)?);
    Ok(typed(&match TracedSource::new(&source.text, source.language) {
        Ok(traced) => {
            let copy = copy_for_ide(&traced, voice.copy_verdicts());
            CopyResult::Copy { file_name: copy.file_name, text: copy.text }
        }
        Err(reason) => CopyResult::Refusal(voice.untraceable(reason)),
    }))
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub enum TranscriptResult {
    Report(Box<InBothLanguages<JudgementReport>>),
    Refusal(InBothLanguages<String>),
}

#[wasm_bindgen(js_name = judgeTranscript)]
pub fn judge_printed(source: Ts<SourceRequest>, printed: &str) -> Fallible<Ts<TranscriptResult>> {
    use TranscriptResult::{Refusal, Report};
    let source = convert::from_js(&source)?;
    let traced = TracedSource::new(&source.text, source.language);
    Ok(typed(&match traced.map(|traced| judge_transcript(&traced, printed)) {
        Ok(Ok(judgement)) => Report(InBothLanguages::new(|it| it.judgement(&judgement)).into()),
        Ok(Err(reason)) => Refusal(InBothLanguages::new(|voice| voice.unread(reason))),
        Err(reason) => Refusal(InBothLanguages::new(|voice| voice.untraceable(reason))),
    }))
}

/// The text of a source or an output, whose Hangul may be in CP949.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> String {
    decode(bytes).text.into()
}

/// What the page's runners share with the command line's.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RunnerKit {
    python_harness: String,
    /// The environment variable in which a run gets its choices.
    choices_variable: &'static str,
    bounds_source: &'static str,
    all_headers: &'static str,
    /// How much of each end of a stream is kept.
    kept_bytes: usize,
    max_output_bytes: usize,
    memory_megabytes: f64,
}

#[wasm_bindgen(js_name = runnerKit)]
pub fn runner_kit() -> Ts<RunnerKit> {
    typed(&RunnerKit {
        python_harness: preludes::joined_python(&[
            preludes::PYTHON_LAUNCHER,
            preludes::PYTHON_HARNESS,
        ]),
        choices_variable: CHOICES_VARIABLE,
        bounds_source: preludes::C_BOUNDS,
        all_headers: preludes::CPP_ALL_HEADERS,
        kept_bytes: MAX_TRACE_BYTES,
        max_output_bytes: MAX_OUTPUT_BYTES,
        memory_megabytes: MEMORY_MEGABYTES,
    })
}
