//! A student's source, made ready to run and to be watched. Every change keeps the line numbers.
//!
//! ```text
//! source ─ tokens ─ code ─ outline ─ probes ─ copy ─ (a real toolchain) ─ log
//! ```

mod code;
mod copy;
mod language;
mod log;
mod outline;
mod portable;
mod probes;
mod tokens;

pub use copy::{
    MAX_TRACE_BYTES, PYTHON_HARNESS, TraceSetup, TracedSource, Untraceable, standard_input,
};
pub use language::ProgrammingLanguage;
pub use log::{Event, Log, MAX_EVENTS, TraceEnding, TraceRefusal, is_trace};
pub use portable::{INPUT_FILE, MAX_SOURCE_BYTES, OUTPUT_FILE, PortableSource, Quirk};

pub(crate) use code::{Code, Span};
pub(crate) use log::{FIRST_PAIR, number_for, pair_in};
pub(crate) use outline::{Form, Statement};
pub(crate) use probes::{Access, Definition, DefinitionKind, Role, Variable};
pub(crate) use tokens::TokenKind;
