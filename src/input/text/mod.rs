//! Small tools for characters, numbers, labels and positions. The debugger's dump reader uses
//! `marks` and `position` too.

pub mod label;
pub mod marks;
pub mod number;
pub mod position;
