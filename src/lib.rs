//! A tornado walks a spiral over a grid of sand and scatters it (Baekjoon 20057).
//!
//! ```
//! use sand_tornado::Simulator;
//!
//! let mut sim = Simulator::new("3\n40 0 130\n250 0 70\n0 990 15")?;
//! assert_eq!(sim.step().map(|step| step.lifted), Some(250));
//! assert_eq!(sim.run(), 1373);
//! # Ok::<(), sand_tornado::InputError>(())
//! ```
//!
//! The source reads in this order, and each part uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | `sim` | The rule: the grid, the spiral, the table of shares and the simulator |
//! | `language` | Says a sentence in English or in Korean |
//! | `input` | Reads grids from text, and points at the errors in it |
//! | `render` | Paints the sand and the tornado, and writes a GIF |
//! | `wasm` | Exports all of that to JavaScript |
//!
//! That is the whole simulator. The rest is compiled only with the feature `cli` or `hunt`:
//!
//! | Module | Job |
//! |---|---|
//! | `decode` | Turns the bytes of a file into text |
//! | `debugger` | Finds what a student's program does wrong, and on which line |
//! | `bin/tornado` | The command line, which alone knows of files and processes |

#[cfg(debugger)]
#[allow(missing_docs, reason = "public only through `internal`")]
mod debugger;
#[cfg(debugger)]
mod decode;
mod input;
mod language;
#[cfg(feature = "render")]
#[allow(missing_docs, reason = "public only through `internal`")]
mod render;
mod sim;
#[cfg(js)]
mod wasm;

pub use input::{Case, ErrorKind, InputError, Warning, WarningKind, read_cases};
pub use sim::{Grid, GridError, Heading, Point, SeekError, Share, Simulator, Step};

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;

/// What the `tornado` binary and the tests need. It is not part of the API and changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::input::{MAX_TEXT_BYTES, check_is_text, check_length, with_cell};
    pub use crate::language::Language;
    pub use crate::sim::{GUTTER, JUDGE_MAX_SIZE};
    #[cfg(debugger)]
    pub use crate::{debugger::*, decode::decode};

    /// Lit sand, and GIF.
    #[cfg(feature = "render")]
    pub mod render {
        pub use crate::render::*;
    }
}
