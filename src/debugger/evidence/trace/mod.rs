//! Reads the log of a traced copy as the program's own steps, each with its writes.
//!
//! ```text
//! log ─ timeline ─ sand ─ lifts ─ run
//! ```
//!
//! `slice` follows a value back to where it came from. `lifts` uses it to find the read of y, and
//! `locate` to find the lines of a finding. `walk` and `reading` follow a program that is not finished,
//! and `wiping` knows one in which no sand ever moves.

mod halt;
mod landmarks;
mod lifts;
mod literal;
mod log;
mod printing;
mod reading;
mod returns;
mod run;
mod sand;
mod slice;
mod timeline;
mod walk;
mod wiping;

pub use halt::Halt;
pub use landmarks::Landmarks;
pub use lifts::{Lift, Write, end_of_step, first_guard};
pub use log::{FIRST_PAIR, Log, TraceEnding};
pub use printing::{printed_variables, printers, total_variable};
pub use reading::all_sand;
pub use run::{TracedRun, Visibility};
pub use sand::{Indexing, SandArray};
pub use slice::{Aspect, Lead, Reach, Slice, Tie};
pub use timeline::{Time, Timeline};
