//! From what a program printed to what it did wrong: observe, then describe.
//!
//! ```text
//! output ─ observe ─ Observation ─ steps ─ describe ─ findings ─ words
//!                         └────────── known ───────── names ──────┘
//! ```
//!
//! | Part | Job |
//! |---|---|
//! | `observe` | Picks the boards, the totals and the answer out of debug output |
//! | `traced` | Or takes them from the log of a traced copy, and follows each finding back to its lines |
//! | `follow`, `timing` | Find the boards that are right, and when they were printed |
//! | `steps` | Splits the rest into the program's own steps |
//! | `describe` | Judges each step from the program's own board, and groups what differs by cause |
//! | `boards`, `ending`, `examine` | Put these together into a verdict |
//! | `known` | Adds the names of known mistakes. Nothing above depends on it |
//! | `words` | Says it all, in English and Korean |

mod boards;
pub mod cases;
mod compare;
mod coverage;
mod describe;
mod diagnosis;
mod doubt;
mod ending;
mod examine;
mod figure;
mod finding;
mod follow;
pub mod judging;
pub mod known;
mod misread;
mod observation;
mod observe;
mod program;
mod rule;
pub mod shrink;
mod steps;
mod timing;
pub mod traced;
pub mod words;

pub use diagnosis::{Diagnosis, Verdict};
pub use doubt::Refusal;
pub use figure::{Figure, Tile};
pub use finding::{Finding, FindingKind};
pub use timing::{Cadence, Overrides};

use crate::sim::Grid;
use doubt::Doubt;

/// Compares debug output with the rule.
pub fn diagnose_dump(
    input: &Grid,
    output: &str,
    overrides: Overrides,
) -> Result<Diagnosis, Refusal> {
    let diagnose_as = |text, overrides: Overrides| {
        let mut reading = observe::read_dump(input, text, overrides.padding)?;
        let mut diagnosis = examine::diagnose_boards(&mut reading, overrides)?;
        known::add_names(&mut diagnosis, &reading.observation);
        Ok(diagnosis)
    };
    let diagnose = |text| diagnose_as(text, overrides);
    let whole = diagnose(output)?;
    // A lone board that is not right is taken for the final one, but it may be the first.
    let as_first_board = |initial| {
        let first = Overrides { cadence: Some(Cadence::Step), initial: Some(initial), ..overrides };
        diagnose_as(output, first).ok()?.only_difference()
    };
    let is_lone = whole.understood.boards == 1 && whole.verdict == Verdict::Differs;
    let difference = whole
        .only_difference()
        .or_else(|| [false, true].into_iter().filter(|_| is_lone).find_map(as_first_board));

    // A copy that begins or ends inside a number is cut off, and not wrong.
    let Some((got, expected)) = difference else { return Ok(whole) };
    let (got, expected) = (got.to_string(), expected.to_string());
    let without_last = output.strip_suffix(&got).filter(|_| expected.starts_with(&got));
    let without_first = output.strip_prefix(&got).filter(|_| expected.ends_with(&got));
    match without_last.or(without_first).map(diagnose) {
        Some(Ok(mut rest)) if without_last.is_some() && rest.verdict != Verdict::Differs => {
            rest.verdict = Verdict::Incomplete;
            rest.doubts.push(Doubt::CutInNumber);
            Ok(rest)
        }
        // The cut is in the only board.
        Some(Err(refusal @ Refusal::NoBoards { .. })) => Err(refusal),
        Some(Ok(rest)) if without_first.is_some() => Ok(rest),
        _ => Ok(whole),
    }
}
