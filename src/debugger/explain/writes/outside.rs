//! Looks for a share that leaves the grid, and is written to a negative index all the same.

use super::Assessment;
use super::matched::MatchedStep;
use crate::debugger::evidence::trace::TracedRun;
use crate::debugger::model::{Cause, Check, Due, Finding, FindingKind};

pub fn judge(run: &TracedRun, assessment: &mut Assessment) {
    let steps = &assessment.steps;
    let is_before_array = |due: &&Due| run.has_negative_index(due.at);
    let finding = |step: &MatchedStep| {
        let mut dues = step.dues.iter().filter(is_before_array);
        let write = dues.find_map(|due| step.writes.iter().find(|write| write.at == due.at))?;
        let cause = Cause::WritesOutside { line: write.line, y: step.y, at: write.at };
        Some(Finding {
            step: Some(step.number),
            heading: Some(step.heading),
            checks: vec![Check::StaysInArray],
            ..Finding::new(FindingKind::Edge, cause)
        })
    };
    assessment.outside = steps.iter().find_map(finding);
    let mut dues = steps.iter().flat_map(|step| &step.dues);
    if dues.any(|due| due.at.row.min(due.at.col) < 0)
        && assessment.negative_writes(run).next().is_none()
    {
        assessment.passed.insert(Check::StaysInArray);
    }
}
