//! Finds out what a program did. Nothing here assumes that it did the right thing.
//!
//! ```text
//! debug output ─ dump ──┬─ boards ─ steps ─ the program's own steps
//! a copy's log ─ trace ─┘
//! ```

pub mod dump;
pub mod messages;
pub mod steps;
pub mod trace;
