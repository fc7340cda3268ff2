//! Makes a student's source ready to run and to be traced. Every change keeps the line numbers.
//!
//! ```text
//! source ─ tokens ─ conditionals ─ code ─ outline ─ probes ─ traced ─ copy
//! ```
//!
//! The copy is the source with its probes and one of the recorders in `preludes`. A real compiler or
//! interpreter runs it, and `evidence/trace` reads what it prints.

mod batch;
mod browser;
mod code;
mod conditionals;
mod copy;
mod edit;
mod fields;
mod files;
mod headers;
mod language;
mod outline;
mod pitfalls;
mod portable;
pub mod preludes;
mod probes;
mod tokens;
mod traced;

pub use batch::{BATCH_MARK, CHOICES_VARIABLE, copy_for_batch};
pub use browser::{for_browser, with_input_checked};
pub use code::{Code, NUMBER_TYPES, Span};
pub use conditionals::{JUDGE_MACROS, compiled_tokens};
pub use copy::{JAVA_COPY_CLASS, MAX_EVENTS, MAX_TRACE_BYTES};
pub use edit::{Edit, edited, edited_part};
pub use files::{INPUT_FILE, OUTPUT_FILE, file_names, may_read_file};
pub use headers::{ForgottenHeader, NEEDED_HEADERS, PLAIN_HEADERS, forgotten_header};
pub use language::ProgrammingLanguage;
pub use outline::{Form, Function, Piece, Statement};
pub use pitfalls::{line_of_void_main, line_that_sizes_pointers_as_ints};
pub use portable::{MAX_SOURCE_BYTES, PortableSource};
pub use probes::{
    Access, Declaration, Definition, DefinitionKind, Index, Probes, Role, UPDATES, Variable,
};
pub use tokens::{TokenKind, tokens};
pub use traced::{TracedSource, Untraceable, checksum};
