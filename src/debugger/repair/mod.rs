//! Proposes small edits to a wrong program, and says whether one that was run has helped. It runs
//! nothing itself: `judge/procedure` does that, beginning in `mending.rs`.
//!
//! | Files | Job |
//! |---|---|
//! | `survey`, `variables`, `layout`, `writing` | What there is to edit, and how to move a statement or write one |
//! | `candidate`, `propose` | The edits, likeliest first |
//! | `unfit` | Edits for a faulty declaration, and for a program that is rejected |
//! | `schema` | Many edits of C, C++ or Java in one source |
//! | `progress`, `choice` | Whether an edit helped, and which of those that did are kept |
//! | `fix` | The edits that did, as a person reads them |

mod candidate;
mod choice;
mod fix;
mod layout;
mod progress;
mod propose;
mod schema;
mod survey;
mod unfit;
mod variables;
mod writing;

pub use candidate::Candidate;
pub use choice::{Helper, combination, gain_all};
pub use fix::{Achievement, Change, Fix, Hunk, LineEdit, Repair};
pub use progress::Outcome;
pub use propose::candidates;
pub use schema::{Schema, Switches};
pub use survey::Survey;
pub use unfit::{edits_for_finding, edits_for_objection};
pub use variables::unread_variables;
