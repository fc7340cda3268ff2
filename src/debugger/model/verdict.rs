//! The two short answers to "is this program right?"

use serde::Serialize;

/// Whether what a program was seen to do agrees with the rule.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Match,
    Differs,
    Incomplete,
}

/// How a program did, as a judge would put it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Pass,
    /// Its answers are right, but it is not fit to submit.
    Rejected,
    Wrong,
    Crash,
    Timeout,
    /// We cannot tell.
    Incomplete,
}
