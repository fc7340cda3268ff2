mod comparison;
mod doubt;
mod figure;
mod finding;
mod habit;
mod observation;
mod program;
mod rule;
mod step;

pub use comparison::{CellGain, StepComparer, is_right_step, turned_back};
pub use doubt::{Doubt, Refusal};
pub use figure::{Figure, Tile};
pub use finding::{Cause, Example, Finding, FindingKind, OwnLeg};
pub use habit::Habit;
pub use observation::{Board, CellChange, Frame, Observation, Origin, PrintedNumber, agree};
pub use program::{Count, Leftover, LiftedCell, ModelRun, Program, Walk, WalkEnd};
pub use rule::{Alpha, Border, Entries, Fate, PERCENTS, Portion, Rounding, Rule, Sides, twin};
pub use step::{Leap, OwnRun, OwnStep, Stray};
