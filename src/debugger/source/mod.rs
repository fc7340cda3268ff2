//! Makes a student's source ready to run and to be traced. Every change keeps the line numbers.
//!
//! ```text
//! source ─ tokens ─ code ─ outline ─ probes ─ copy
//! ```
//!
//! The copy is the source with its probes and one of the recorders in `preludes`. A real compiler or
//! interpreter runs it, and `evidence/trace` reads what it prints.

mod code;
mod copy;
mod language;
mod outline;
mod portable;
mod probes;
mod tokens;

pub use code::{Code, Span};
pub use copy::{
    MAX_EVENTS, MAX_TRACE_BYTES, PYTHON_HARNESS, TraceSetup, TracedSource, Untraceable, checksum,
    standard_input,
};
pub use language::ProgrammingLanguage;
pub use outline::{Form, Statement};
pub use portable::{INPUT_FILE, MAX_SOURCE_BYTES, OUTPUT_FILE, PortableSource, Quirk};
pub use probes::{Access, Definition, DefinitionKind, Role, Variable};
pub use tokens::TokenKind;
