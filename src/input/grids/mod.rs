//! Decides what each record means, and fills the grids.

mod answers;
mod cases;
mod draft;
pub mod judge;
mod layout;
mod lone_number;
mod rows;

pub use cases::read;
pub use draft::{CellAddress, Oddity, ParsedText};
