//! A known mistake is a whole wrong program with a name. It is named only if running it gives all
//! that was observed. It never decides how an output is read, and never changes a finding.

mod answers;
mod catalogue;
mod naming;

pub use answers::{Answer, AnswersDiagnosis, diagnose_answers};
pub use catalogue::mistakes_of;
pub use naming::{findings_of, programs_that_reproduce};
