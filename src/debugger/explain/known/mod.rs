//! Known mistakes: whole wrong programs, each with a name. One is named only if running it gives
//! all that was observed. They add names to a diagnosis, and never decide how an output is read.

mod answers;
mod catalogue;
mod naming;

pub use answers::{Answer, AnswersDiagnosis, diagnose_answers};
pub use catalogue::mistakes_of;
pub use naming::{findings_of, programs_that_reproduce};
