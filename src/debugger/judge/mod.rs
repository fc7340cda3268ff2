mod cases;
mod results;
mod shrink;

pub use cases::{MAX_TRACED_SIZE, THOROUGH_SIZE, cases, telling_grid, traced_grid};
pub use results::{Attempt, CaseResult, CaseTime, Execution, Grade, Growth, slowest_times};
pub use shrink::shrink;
