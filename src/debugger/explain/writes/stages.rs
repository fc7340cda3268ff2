//! Says which parts of a solution a traced run shows to be right, and which to be wrong.

use super::Assessment;
use super::matched::MatchedStep;
use super::matching::match_alone;
use crate::debugger::evidence::trace::{TracedRun, Visibility};
use crate::debugger::model::{
    Cause, Check, Entries, Finding, FindingKind, Slip, Stage, Standing, Symptom,
};
use crate::sim::Heading;
use crate::sim::rule::TABLE;

/// In the order of [`Stage::ALL`].
pub fn stages(run: &TracedRun, assessment: &Assessment) -> [Standing; 7] {
    let Assessment { findings, passed, steps, .. } = assessment;
    let may_lie_in_either = |finding: &Finding| {
        stage_of(finding) == Some(Stage::Turning) && !is_right_heading_left(finding, steps)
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
    let turned = |(lift, step)| match_alone(lift, step, run.input.size(), heading);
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
    finding.shift_of_start().is_some() || matches!(finding.cause, Cause::Transposed)
}

/// Sand that stays on y may be called a fault of the scatter as well as of the total.
fn is_of_scatter(finding: &Finding) -> bool {
    matches!(finding.kind, FindingKind::Pattern | FindingKind::Amount)
        || finding.sums_uncleared_board()
}

/// Whether something that a finding has wrong in another heading is seen to be right heading left. A round
/// heap shows that only of places. What is missing near an edge may be the fault of a bounds test.
fn is_right_heading_left(finding: &Finding, steps: &[MatchedStep]) -> bool {
    let Cause::Writes(wrong) = &finding.cause else { return true };
    let left = || steps.iter().filter(|step| step.heading == Heading::Left);
    let is_faulted = |entry: usize| {
        let is_own = |slip: &Slip| slip.entry().is_none_or(|it| Entries::like(entry).has(it));
        left().any(|step| step.slips.iter().any(|it| is_own(it) && !step.is_of_edge(it)))
    };
    let is_shown = |slip: &Slip, entry: usize| {
        let is_of_amount = slip.symptom == Symptom::WrongAmount;
        left().any(|it| it.landed(entry).is_some() && !(is_of_amount && it.has_round_heap()))
    };
    let is_right = |slip: &Slip| match slip.entry() {
        Some(entry) => is_shown(slip, entry) && !is_faulted(entry),
        None => !(0..TABLE.len()).any(is_faulted),
    };
    wrong.is_of_turn() || wrong.slips.iter().any(is_right)
}

/// The first step has the whole pattern right, so what goes wrong with it later came with the turns. A share
/// may also be left out for the size of its heap, unless that begins at the first turn.
fn is_of_turned_table(finding: &Finding, steps: &[MatchedStep]) -> bool {
    let Cause::Writes(wrong) = &finding.cause else { return false };
    let is_whole = |step: &MatchedStep| {
        step.dues.iter().all(|due| due.amount > 0.0)
            && step.entries_on_their_cells().count() == TABLE.len()
    };
    let begins_at_turn = || steps.get(1).is_some_and(|it| it.count(Symptom::Missing) > 0);
    steps.first().is_some_and(is_whole)
        && match wrong.slips[0].symptom {
            Symptom::Misplaced => true,
            Symptom::Missing => begins_at_turn(),
            _ => false,
        }
}

/// There is none if the fault may lie in more than one, or lies in a declaration.
pub fn stage_of(finding: &Finding) -> Option<Stage> {
    let is_of_turn = matches!(&finding.cause, Cause::Writes(wrong) if wrong.is_of_turn());
    Some(match (&finding.cause, finding.kind) {
        (Cause::Transposed | Cause::EditHelps | Cause::ShortArray { .. }, _) => return None,
        (Cause::Unset { .. } | Cause::SharedRows { .. } | Cause::Unbound { .. }, _) => return None,
        (Cause::Writes(_), _) if finding.rival.is_some() => return None,
        (Cause::Misreads { .. }, _) => Stage::Reading,
        (_, FindingKind::Path) => Stage::Spiral,
        (_, FindingKind::Edge) => Stage::Edges,
        (_, FindingKind::Total) => Stage::Total,
        (_, FindingKind::Output) => Stage::Output,
        _ if finding.only == [Heading::Left] => Stage::Scatter,
        _ if finding.shows_in(Heading::Left) && !is_of_turn => Stage::Scatter,
        _ => Stage::Turning,
    })
}
