mod causes;
mod dump;
mod known;
mod verdict;

pub use causes::{Miscount, Part};
pub use dump::diagnose_dump;
pub use known::{Answer, AnswersDiagnosis, Mistake, diagnose_answers};
pub use verdict::{
    Basis, Coverage, Diagnosis, Understanding, Verdict, WrongBoard, WrongCell, diagnose_boards,
};
