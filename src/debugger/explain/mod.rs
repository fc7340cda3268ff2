//! Says what a program did wrong. It starts from a dump (`dump`), from a traced run (`writes`), or
//! from answers alone (`known`).
//!
//! | Folder | Job |
//! |---|---|
//! | `writes` | Matches each write of a trace to its entry of the rule |
//! | `causes` | Judges each step between printed boards, and groups what is wrong by its cause |
//! | `verdict` | Puts the findings, the totals and the ending together into a diagnosis |
//! | `known` | Finds the known mistakes that would print the same |

mod causes;
mod dump;
mod known;
mod verdict;
mod writes;

pub use dump::diagnose_dump;
pub use known::{Answer, AnswersDiagnosis, diagnose_answers};
pub use verdict::{Basis, Coverage, Diagnosis, Understanding, WrongBoard, WrongCell};
pub use writes::{Assessment, MatchedStep, Pattern, assess, pattern_of, stage_of, stages};
