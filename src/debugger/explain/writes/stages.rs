//! Says which parts of a solution a traced run shows to be right, and which to be wrong.

use super::Assessment;
use super::matching::MatchedStep;
use crate::debugger::evidence::trace::{TracedRun, Visibility};
use crate::debugger::model::{Cause, Check, Finding, FindingKind, Stage, Standing};
use crate::sim::Heading;
use crate::sim::rule::TABLE;

/// In the order of [`Stage::ALL`].
pub fn stages(run: &TracedRun, assessment: &Assessment) -> [Standing; 7] {
    let Assessment { findings, passed, steps } = assessment;
    let has_scatter = |heading: Heading| {
        let own = || steps.iter().filter(|step| step.heading == heading);
        let is_right =
            |step: &MatchedStep, entry| step.landed(entry).is_some() && step.slips.is_empty();
        (0..TABLE.len()).all(|entry| own().any(|step| is_right(step, entry)))
            && findings.iter().all(|it| !is_of_scatter(it) || !shows_in(it, heading))
    };
    let is_right = |stage| match stage {
        Stage::Reading => {
            run.has_read_input
                && run.visibility != Visibility::NoBoard
                && !findings.iter().any(|it| matches!(it.cause, Cause::Transposed))
        }
        Stage::Spiral => passed.contains(&Check::Ends),
        Stage::Scatter => has_scatter(Heading::Left),
        Stage::Turning => Heading::ALL[1..].iter().all(|&heading| has_scatter(heading)),
        Stage::Edges => {
            run.sand.is_some()
                && passed.contains(&Check::Ends)
                && steps.len() == run.lifts.len()
                && steps.iter().all(|step| step.slips.is_empty())
        }
        Stage::Total => passed.contains(&Check::Total) && passed.contains(&Check::Ends),
        Stage::Output => passed.contains(&Check::Output),
    };
    Stage::ALL.map(|stage| match () {
        _ if findings.iter().any(|finding| stage_of(finding) == Some(stage)) => Standing::Wrong,
        _ if stage == Stage::Reading && run.halts_while_reading() => Standing::Wrong,
        _ if is_right(stage) => Standing::Right,
        _ => Standing::Unseen,
    })
}

fn is_of_scatter(finding: &Finding) -> bool {
    matches!(finding.kind, FindingKind::Pattern | FindingKind::Amount)
}

fn shows_in(finding: &Finding, heading: Heading) -> bool {
    finding.only.is_empty() || finding.only.contains(&heading)
}

/// There is none if the fault may lie in more than one, or lies in an array's length.
pub fn stage_of(finding: &Finding) -> Option<Stage> {
    let is_of_turn = matches!(&finding.cause, Cause::Writes(wrong) if wrong.is_of_turn());
    Some(match finding.kind {
        _ if matches!(
            finding.cause,
            Cause::Transposed | Cause::EditHelps | Cause::ShortArray { .. }
        ) =>
        {
            return None;
        }
        _ if matches!(finding.cause, Cause::ReadsPart { .. }) => Stage::Reading,
        FindingKind::Path => Stage::Spiral,
        FindingKind::Edge => Stage::Edges,
        FindingKind::Total => Stage::Total,
        FindingKind::Output => Stage::Output,
        _ if shows_in(finding, Heading::Left) && !is_of_turn => Stage::Scatter,
        _ => Stage::Turning,
    })
}
