//! Debug output to the boards that it prints.

mod boards;
mod runs;

pub use boards::{Board, Dump, Note};
