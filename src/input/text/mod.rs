//! What the input reader and the dump reader share.

pub mod label;
pub mod marks;
pub mod number;
pub mod position;
