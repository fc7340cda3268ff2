//! Input that runs, but that the judge would not give.

use serde::Serialize;
use std::fmt;

/// Something odd about a case that still runs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    /// What is odd.
    pub cause: WarningKind,
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

/// The causes of a [`Warning`]. A case has each at most once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages below say what each one means")]
pub enum WarningKind {
    SizeAboveJudge { found: usize, max: usize },
    AmountAboveJudge { found: u32, max: u32 },
    SandInCentre { found: u32 },
    AnswerDiffers { found: String, answer: u64 },
}

impl fmt::Display for Warning {
    #[rustfmt::skip]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use WarningKind::*;
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match &self.cause {
            SizeAboveJudge { found, max } => write!(f, "the size {found} is above the judge's {max}"),
            AmountAboveJudge { found, max } => write!(f, "the amount {found} is above the judge's {max}"),
            SandInCentre { found } => write!(f, "the centre holds {found}, where the judge puts 0; it is never lifted"),
            AnswerDiffers { found, answer } => write!(f, "the text gives the answer as {found}, but it is {answer}"),
        }
    }
}
