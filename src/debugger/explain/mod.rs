//! Says what a program did wrong. It starts from a dump (`dump`), from a traced run (`trace`), or
//! from answers alone (`known`).
//!
//! | Folder | Job |
//! |---|---|
//! | `causes` | Judges each step, and groups what is wrong by its cause |
//! | `verdict` | Puts the findings, the totals and the ending together into a diagnosis |
//! | `known` | Finds the known mistakes that would print the same |

mod causes;
mod dump;
mod known;
mod trace;
mod verdict;

pub use dump::diagnose_dump;
pub use known::{Answer, AnswersDiagnosis, diagnose_answers};
pub use trace::findings_in_trace;
pub use verdict::{Basis, Coverage, Diagnosis, Understanding, WrongBoard, WrongCell};
