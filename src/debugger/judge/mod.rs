//! Chooses the cases that a program is run on, and says what its runs mean. It runs nothing itself.

mod cases;
mod results;
mod shrink;
mod standing;

pub use cases::{MAX_TRACED_SIZE, THOROUGH_SIZE, cases};
pub use results::{Attempt, CaseResult, CaseTime, Execution, Growth, slowest_times};
pub use shrink::shrink;
pub use standing::{JudgingStage, Standing};
