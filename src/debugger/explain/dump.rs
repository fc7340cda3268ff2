//! Diagnoses debug output.

use super::known::{findings_of, mistakes_of, programs_that_reproduce};
use super::verdict::{Diagnosis, Difference, diagnose_boards};
use crate::debugger::evidence::dump::read_dump;
use crate::debugger::evidence::steps::{Cadence, Overrides};
use crate::debugger::model::{Doubt, Program, Refusal, Verdict};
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
        let known = programs_that_reproduce(&reading.observation, &diagnosis);
        diagnosis.mistakes = mistakes_of(&known);
        if diagnosis.mistakes.len() == 1 && diagnosis.doubts.contains(&Doubt::TooFarApart) {
            add_findings_between_boards(&mut diagnosis, &known[0].program, input);
        }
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
    let Some(Difference { opens_output, got, expected }) = difference else { return Ok(whole) };
    let (got, expected) = (got.to_string(), expected.to_string());
    let without_last = output.strip_suffix(&got).filter(|_| expected.starts_with(&got));
    let without_first =
        output.strip_prefix(&got).filter(|_| opens_output && expected.ends_with(&got));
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

/// The boards are too far apart to show single steps, and only one known program gives them all.
/// Its steps then stand in for those that were not printed. What the boards did show is kept.
fn add_findings_between_boards(diagnosis: &mut Diagnosis, program: &Program, input: &Grid) {
    // On a sparse input, many programs give the same boards.
    let heaps = input.rows().flatten().filter(|&&cell| cell > 0).count();
    if !diagnosis.findings.is_empty() || 2 * heaps <= input.size().pow(2) {
        return;
    }
    let findings = findings_of(program, input);
    let Some(first) = findings.first().and_then(|finding| finding.step) else { return };
    if diagnosis.understood.cadence == Cadence::Irregular && first > diagnosis.last_match {
        diagnosis.step = diagnosis.step.min(Some(first));
    }
    diagnosis.findings.extend(findings);
    diagnosis.doubts.retain(|doubt| ![Doubt::TooFarApart, Doubt::InputUnconfirmed].contains(doubt));
}
