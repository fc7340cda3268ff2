//! Says which parts of a solution a traced run shows to be right, and which to be wrong.

use super::Assessment;
use super::matched::MatchedStep;
use crate::debugger::evidence::trace::{TracedRun, Visibility};
use crate::debugger::model::{
    Cause, Check, Entries, Finding, FindingKind, Stage, Standing, Symptom,
};
use crate::sim::Heading;
use crate::sim::rule::TABLE;

/// In the order of [`Stage::ALL`].
pub fn stages(run: &TracedRun, assessment: &Assessment) -> [Standing; 7] {
    let Assessment { findings, passed, steps } = assessment;
    // If the left has had only round heaps, a wrong amount in another heading may be wrong there too.
    let has_odd_heap = steps.iter().any(|it| it.heading == Heading::Left && !it.has_round_heap());
    let may_lie_in_either = |finding: &Finding| {
        !has_odd_heap && stage_of(finding) == Some(Stage::Turning) && is_of_amounts(finding)
    };
    let has_scatter = |heading: Heading| {
        let own = || steps.iter().filter(|step| step.heading == heading);
        let is_right =
            |step: &MatchedStep, entry| step.landed(entry).is_some() && step.slips.is_empty();
        (0..TABLE.len()).all(|entry| own().any(|step| is_right(step, entry)))
            && findings.iter().all(|it| !is_of_scatter(it) || !it.shows_in(heading))
            && !findings.iter().any(may_lie_in_either)
            && shows_rounding(run, steps, heading)
    };
    // A program either holds back all that leaves, or writes it all to a border. One that does some of
    // each has a faulty bounds test, unless its total makes up for that.
    let leaving =
        || steps.iter().flat_map(MatchedStep::leaving_entries).map(|(_, is_written)| is_written);
    let is_consistent =
        leaving().all(|it| it) || leaving().all(|it| !it) || passed.contains(&Check::Total);
    let is_right = |stage| match stage {
        Stage::Reading => {
            run.has_read_input
                && run.visibility != Visibility::NoBoard
                && !findings.iter().any(may_come_from_reading)
        }
        Stage::Spiral => passed.contains(&Check::Ends),
        Stage::Scatter => has_scatter(Heading::Left),
        Stage::Turning => Heading::ALL[1..].iter().all(|&heading| has_scatter(heading)),
        Stage::Edges => {
            run.sand.is_some()
                && passed.contains(&Check::Ends)
                && is_consistent
                && steps.len() == run.lifts.len()
                && steps.iter().all(|step| step.slips.is_empty())
        }
        Stage::Total => passed.contains(&Check::Total) && passed.contains(&Check::Ends),
        Stage::Output => passed.contains(&Check::Output),
    };
    let lies_in = |finding: &Finding, stage| match stage_of(finding) {
        _ if may_lie_in_either(finding) => false,
        Some(Stage::Scatter) if is_of_turned_table(finding, steps) => stage == Stage::Turning,
        own => own == Some(stage),
    };
    Stage::ALL.map(|stage| match () {
        _ if findings.iter().any(|finding| lies_in(finding, stage)) => Standing::Wrong,
        _ if stage == Stage::Reading && run.halts_while_reading() => Standing::Wrong,
        _ if is_right(stage) => Standing::Right,
        _ => Standing::Unseen,
    })
}

/// Whether each share of a heading has its right amount on a heap that is not round. A step after a wrong
/// turn shows that too, if it has that heading's pattern.
fn shows_rounding(run: &TracedRun, steps: &[MatchedStep], heading: Heading) -> bool {
    let turned = |(lift, step)| MatchedStep::for_heading(lift, step, run.input.size(), heading);
    let has_pattern = |it: &MatchedStep| it.count(Symptom::WrongAmount) == it.slips.len();
    let later = run.lifts.iter().zip(1..).skip(steps.len()).map(turned).filter(has_pattern);
    let later: Vec<MatchedStep> = later.collect();
    let own = steps.iter().filter(|step| step.heading == heading).chain(&later);
    let mut shown = Entries::NONE;
    for step in own.filter(|step| !step.has_round_heap()) {
        let right = (0..TABLE.len()).filter(|&it| step.landed(it).is_some() && step.is_right(it));
        shown = right.map(Entries::like).fold(shown, Entries::with);
    }
    shown == Entries::ALL && later.iter().all(|step| step.slips.is_empty())
}

/// A grid that lies turned or shifted in its array looks like a wrong first step.
fn may_come_from_reading(finding: &Finding) -> bool {
    match finding.cause {
        Cause::Strays { lifted, due: Some(due), .. } if finding.step == Some(1) => {
            lifted.row - due.row == lifted.col - due.col
        }
        _ => matches!(finding.cause, Cause::Transposed),
    }
}

fn is_of_scatter(finding: &Finding) -> bool {
    matches!(finding.kind, FindingKind::Pattern | FindingKind::Amount)
}

/// The first step has the whole pattern right, so what misplaces it later came with the turns.
fn is_of_turned_table(finding: &Finding, steps: &[MatchedStep]) -> bool {
    let is_whole = |step: &MatchedStep| {
        step.dues.iter().all(|due| due.amount > 0.0)
            && step.entries_on_their_cells().count() == TABLE.len()
    };
    first_symptom(finding) == Some(Symptom::Misplaced) && steps.first().is_some_and(is_whole)
}

fn first_symptom(finding: &Finding) -> Option<Symptom> {
    let Cause::Writes(wrong) = &finding.cause else { return None };
    Some(wrong.slips[0].symptom)
}

fn is_of_amounts(finding: &Finding) -> bool {
    finding.kind == FindingKind::Amount && first_symptom(finding) == Some(Symptom::WrongAmount)
}

/// There is none if the fault may lie in more than one, or lies in an array's length.
pub fn stage_of(finding: &Finding) -> Option<Stage> {
    let is_of_turn = matches!(&finding.cause, Cause::Writes(wrong) if wrong.is_of_turn());
    Some(match (&finding.cause, finding.kind) {
        (Cause::Transposed | Cause::EditHelps | Cause::ShortArray { .. }, _) => return None,
        (Cause::Writes(_), _) if finding.rival.is_some() => return None,
        (Cause::Misreads { .. }, _) => Stage::Reading,
        (_, FindingKind::Path) => Stage::Spiral,
        (_, FindingKind::Edge) => Stage::Edges,
        (_, FindingKind::Total) => Stage::Total,
        (_, FindingKind::Output) => Stage::Output,
        _ if finding.shows_in(Heading::Left) && !is_of_turn => Stage::Scatter,
        _ => Stage::Turning,
    })
}
