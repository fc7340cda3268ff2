//! A student's source, made ready to run. Every change keeps the line numbers as they are.

mod language;
mod portable;
mod tokens;

pub use language::Language;
pub use portable::{INPUT_FILE, MAX_SOURCE_BYTES, OUTPUT_FILE, Portable, Quirk};
