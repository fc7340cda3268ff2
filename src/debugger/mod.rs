//! The debugger finds what a student's program does wrong, and on which line. `docs/debugger-tour.md`
//! follows one wrong program through it.
//!
//! Each folder imports only those above it in this table, and a test holds that.
//!
//! | Folder | Job | Change it to |
//! |---|---|---|
//! | `model` | Holds the data: steps, habits and findings | Describe a new kind of fault |
//! | `source` | Takes a source apart, and makes its traced copy | Follow more of a language |
//! | `evidence` | Reads a dump or a trace as the program's own steps | Read an output differently |
//! | `explain` | Turns those steps into findings | Recognise a cause, or name a mistake |
//! | `locate` | Follows each finding back to its lines | Point at better lines |
//! | `repair` | Proposes edits, and says whether one that was run helped | Fix another kind of fault |
//! | `judge` | Says what to build and run next, and what the results mean | Judge programs differently |
//! | `words` | Says it all, in English and Korean | Reword a sentence |
//! | `wasm` | Exports it to the page's worker | Give the page something new |

pub mod evidence;
pub mod explain;
pub mod judge;
pub mod locate;
pub mod model;
pub mod repair;
pub mod source;
#[cfg(all(js, feature = "hunt"))]
mod wasm;
pub mod words;
