//! English and Korean. A sentence that both the page and the command line say is written once, in
//! Rust, with [`say!`](crate::say).
//!
//! In the Korean no particle follows a number, since which one is right depends on how it is read.

use serde::Deserialize;

/// One sentence in both languages. Either may name variables in braces, as `format!` does.
#[macro_export]
#[doc(hidden)]
macro_rules! say {
    ($language:expr, $english:literal, $korean:literal $(,)?) => {
        match $crate::internal::Language::from($language) {
            $crate::internal::Language::En => format!($english),
            $crate::internal::Language::Ko => format!($korean),
        }
    };
}

/// The language that a person reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[cfg_attr(cli, derive(clap::ValueEnum))]
#[serde(rename_all = "camelCase")]
pub enum Language {
    /// English
    #[default]
    En,
    /// Korean
    Ko,
}
