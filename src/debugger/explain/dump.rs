//! Diagnoses debug output.

use super::known::add_names;
use super::verdict::{Diagnosis, Verdict, diagnose_boards};
use crate::debugger::evidence::dump::read_dump;
use crate::debugger::evidence::steps::{Cadence, Overrides};
use crate::debugger::model::{Doubt, Refusal};
use crate::sim::Grid;

/// Compares debug output with the rule.
pub fn diagnose_dump(
    input: &Grid,
    output: &str,
    overrides: Overrides,
) -> Result<Diagnosis, Refusal> {
    let diagnose_as = |text, overrides: Overrides| {
        let mut reading = read_dump(input, text, overrides.padding)?;
        let mut diagnosis = diagnose_boards(&mut reading, overrides)?;
        add_names(&mut diagnosis, &reading.observation);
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
