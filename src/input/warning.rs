//! Input that runs, but that the judge would not give.

use serde::Serialize;

/// Something odd about a case that still runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    /// What is odd.
    pub cause: WarningKind,
    /// The line number, counted from 1.
    pub line: usize,
    /// The position in that line, counted in characters from 1.
    pub column: usize,
}

/// The causes of a [`Warning`]. A case has at most one warning of each kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages in `input/words.rs` say what each one means")]
pub enum WarningKind {
    SizeAboveJudge { found: usize, max: usize },
    AmountAboveJudge { found: u32, max: u32 },
    SandInCentre { found: u32 },
    AnswerDiffers { found: String, answer: u64 },
}
