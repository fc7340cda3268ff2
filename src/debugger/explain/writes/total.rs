//! Checks the total against what the program's own steps lose, and then what is printed.

use super::Assessment;
use super::matched::MatchedStep;
use crate::debugger::evidence::trace::{TracedRun, total_variable};
use crate::debugger::explain::causes::Ledger;
use crate::debugger::model::{
    Cause, Check, Entries, Finding, FindingKind, Miscount, OwnStep, PrintedNumber, Snapshot,
    Symptom,
};
use crate::sim::rule::ALPHA;

pub fn judge(run: &TracedRun, assessment: &mut Assessment) {
    let steps = &assessment.steps;
    let doubted = doubted_entries(steps);
    let is_known = |step: &MatchedStep| {
        step.is_judged
            && step.slips.is_empty()
            && step.dues.iter().all(|due| !due.leaves || !doubted.has(due.entry))
    };
    let own_step = |(step, after): (&MatchedStep, &Snapshot)| {
        let leftover = step.y.index_in(step.size).map_or(0.0, |index| after.cells[index]);
        let bare = OwnStep::bare(step.number, step.size, step.y, step.heading, step.lifted);
        (OwnStep { leftover, ..bare }, is_known(step))
    };
    let ledger =
        Ledger::of_traced_steps(steps.iter().zip(&run.steps).map(own_step), run.input.size());
    let is_all_known =
        run.has_ended && steps.len() == run.lifts.len() && steps.iter().all(is_known);
    let lost = ledger.lost_by(usize::MAX);

    if is_all_known && lost > 0.0 {
        let is_printed = run.printed_answer.is_some_and(|answer| answer.value == lost);
        if is_printed || total_variable(&run.timeline, lost).is_some() {
            assessment.passed.insert(Check::Total);
            return judge_output(run, lost, is_printed, assessment);
        }
    }
    let Some(answer) = run.printed_answer.filter(|_| run.has_ended) else { return };
    let number = |value| PrintedNumber { value, line: 0, is_malformed: false };
    let running = run.running_totals().into_iter().take(steps.len()).map(number);
    let mut totals: Vec<(usize, PrintedNumber)> = (1..).zip(running).collect();
    totals.extend(is_all_known.then_some((usize::MAX, number(answer.value))));
    if let Some(mut finding) = ledger.finding(&totals) {
        // One total fits many ways of counting. That y is never emptied is seen in the writes too.
        if let Cause::Miscounts { like, is_confirmed: false, .. } = &mut finding.cause {
            like.take_if(|like| *like != Miscount::SumsUnclearedBoard);
        }
        assessment.findings.push(Finding { checks: vec![Check::Total], ..finding });
    }
}

/// An unfinished program may print nothing yet, or something else. Only a whole run is faulted for it.
fn judge_output(run: &TracedRun, total: f64, is_printed: bool, assessment: &mut Assessment) {
    let cause = match run.printed_answer {
        Some(answer) if is_printed && answer.is_float => Cause::PrintsFloat(total),
        _ if is_printed => return assessment.passed.extend([Check::Output]),
        _ => Cause::PrintsOther(total),
    };
    if assessment.findings.iter().all(|finding| finding.kind != FindingKind::Path) {
        let finding = Finding::new(FindingKind::Output, cause);
        assessment.findings.push(Finding { checks: vec![Check::Output], ..finding });
    }
}

/// What leaves the grid is not written anywhere. An entry that goes wrong where it can be seen may do
/// so out of sight too, and α goes wrong with any share's amount.
fn doubted_entries(steps: &[MatchedStep]) -> Entries {
    let slips = steps.iter().flat_map(|step| &step.slips);
    let entries = slips.flat_map(|slip| match (slip.symptom, slip.due) {
        (_, None) => Vec::from_iter(Entries::ALL.iter()),
        (Symptom::WrongAmount | Symptom::Missing, Some(due)) => vec![due.entry, ALPHA],
        (_, Some(due)) => vec![due.entry],
    });
    entries.collect()
}
