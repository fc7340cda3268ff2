mod causes;
mod dump;
mod known;
mod trace;
mod verdict;

pub use dump::diagnose_dump;
pub use known::{Answer, AnswersDiagnosis, diagnose_answers};
pub use trace::findings_in_trace;
pub use verdict::{Basis, Coverage, Diagnosis, Understanding, WrongBoard, WrongCell};
