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
//! | `sim` | The rule: grid, spiral, scatter table, simulator |
//! | `language` | English and Korean |
//! | `read` | Text to grids and debug boards, with located errors |
//! | `trace` | A student's source, made ready to run and to be traced |
//! | `diagnose` | What a wrong program did, from what it printed |
//! | `render` | Lit sand, and GIF |
//! | `wasm`, `bin/tornado` | The exports for JavaScript; files and processes |

#[allow(missing_docs, reason = "public only through `internal`")]
mod debugger;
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
    pub use crate::debugger::*;
    pub use crate::input::{MAX_TEXT_BYTES, decode, utf8_or_cp949, with_cell};
    pub use crate::language::Language;
    pub use crate::sim::{GUTTER, JUDGE_MAX_SIZE};

    /// Lit sand, and GIF.
    #[cfg(feature = "render")]
    pub mod render {
        pub use crate::render::*;
    }
}
