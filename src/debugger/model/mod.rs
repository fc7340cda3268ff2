//! The data that the rest of the debugger passes around. It imports no other part of the debugger.
//!
//! | Files | What they describe |
//! |---|---|
//! | `execution`, `observation`, `step`, `snapshot`, `number` | What a student's program was seen to do |
//! | `rule`, `habit`, `miscount`, `program` | What a program might do, rightly or wrongly |
//! | `comparison`, `slip`, `check` | How a step departs from the rule: by its board, or by its writes |
//! | `finding`, `kind`, `figure`, `mistake`, `doubt`, `objection`, `verdict` | What we conclude |
//! | `inputs`, `geometry` | The grids on which findings are shown, and ways around them |

mod check;
mod comparison;
mod doubt;
mod execution;
mod figure;
mod finding;
mod geometry;
mod habit;
mod inputs;
mod kind;
mod miscount;
mod mistake;
mod number;
mod objection;
mod observation;
mod program;
mod rule;
mod slip;
mod snapshot;
mod step;
mod verdict;

pub use check::{Check, Stage, Standing};
pub use comparison::{CellGain, StepComparer, is_right_step, turned_back};
pub use doubt::{Doubt, Refusal};
pub use execution::{Ending, Execution, Stream};
pub use figure::{Figure, Tile, entry_name, label_of_entries};
pub use finding::{Cause, Example, Finding, OwnLeg};
pub use habit::Habit;
pub use inputs::{gapped_grid, telling_grid, traced_grid};
pub use kind::FindingKind;
pub use miscount::{Miscount, Part};
pub use mistake::Mistake;
pub use number::{PrintedAnswer, amount};
pub use objection::Objection;
pub use observation::{Board, CellChange, Frame, Observation, PrintedNumber, agree};
pub use program::{Count, Leftover, LiftedCell, ModelRun, Program, Walk, WalkEnd};
pub use rule::{Alpha, Border, Entries, Fate, PERCENTS, Portion, Rounding, Rule, Sides, twin};
pub use slip::{CellWrite, Due, Reason, Slip, Symptom, WrongWrites};
pub use snapshot::Snapshot;
pub use step::{Leap, OwnRun, OwnStep, Stray};
pub use verdict::{Grade, Verdict};
