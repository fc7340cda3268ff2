//! Blames a wrong total, or one that is printed wrongly, by following back what is printed.

use super::Inquiry;
use crate::diagnose::describe::Miscount;
use crate::diagnose::finding::{Cause, Finding, Kind};
use crate::diagnose::traced::slice::{Aspect, Lead, Tolls};
use crate::diagnose::traced::suspects::{self, Suspect, lines_of};
use crate::diagnose::traced::timeline::Timeline;
use crate::trace::{TokenKind, Variable, Way};
use std::collections::HashSet;

const PRINTS: [&str; 7] = ["print", "println", "printf", "cout", "write", "fprintf", "fout"];

/// The statements that print, less those in loops if there are others.
fn printers(timeline: &Timeline) -> Vec<usize> {
    let (code, outline) = (&timeline.traced.code, &timeline.traced.outline);
    let prints = |&index: &usize| {
        let span = &outline.statements[index].span;
        let is_value = |at| code.is_name(at) && !PRINTS.contains(&code.text(at));
        let first = code.find(span, &PRINTS);
        first.is_some_and(|first| (first..span.end).any(is_value))
    };
    let is_once =
        |&index: &usize| outline.around(index).all(|it| !outline.statements[it].is_loop());
    let all: Vec<usize> = (0..outline.statements.len()).filter(prints).collect();
    let once: Vec<usize> = all.iter().copied().filter(is_once).collect();
    if once.is_empty() { all } else { once }
}

fn printed_variables<'t>(timeline: &Timeline<'t>) -> Vec<Variable<'t>> {
    let of = |statement: usize| {
        let span = timeline.traced.outline.statements[statement].span.clone();
        span.filter_map(move |at| timeline.variable(at, Some(statement)))
    };
    printers(timeline).into_iter().flat_map(of).collect()
}

/// The variable that is printed as the answer, if one is.
pub fn total_variable<'t>(timeline: &Timeline<'t>, answer: f64) -> Option<Variable<'t>> {
    let holds_it = |&it: &Variable<'t>| timeline.value_of(it, timeline.end()) == Some(answer);
    // It may be returned to the line that prints it.
    let planted = &timeline.traced.planted;
    let updated = planted.definitions.iter().filter(|it| matches!(it.way, Way::Updates { .. }));
    let updated = updated.map(|it| planted.variable(&timeline.traced.outline, it.scope, it.name));
    printed_variables(timeline).into_iter().chain(updated).find(holds_it)
}

impl Inquiry<'_, '_> {
    pub(super) fn counting(&self, finding: &Finding) -> Vec<Suspect> {
        let timeline = self.timeline;
        let (code, outline) = (&timeline.traced.code, &timeline.traced.outline);
        let lift =
            finding.step.map(|step| step.saturating_sub(1)).filter(|&it| it < self.lifts.len());
        let time = lift.map_or(timeline.end(), |lift| self.end_of(lift));
        let mut slice = self.slice(Tolls { condition: Some(1), looping: Some(3), takes_all: true });
        // The boards are right, and so is whatever they come from.
        let (of_boards, of_path) = (self.leads_of_boards(), self.leads_of_path());
        let walking: HashSet<_> = of_path.iter().map(|lead| lead.statement).collect();
        if finding.kind == Kind::Total {
            slice.trusted =
                of_boards.iter().chain(&of_path).filter_map(|lead| lead.definition).collect();
        }
        let tested: HashSet<usize> =
            of_boards.iter().flat_map(|it| lines_of(timeline, it)).collect();
        for statement in printers(timeline) {
            slice.add(&outline.statements[statement].span, statement, time, Aspect::Amount, 0);
        }
        // A variable of the same name may be taking what was meant for the total.
        let names: Vec<&str> = printed_variables(timeline).iter().map(|it| it.name).collect();
        for (index, definition) in timeline.traced.planted.definitions.iter().enumerate() {
            if names.contains(&definition.name) && definition.access.is_none() {
                slice.add_value(index, time, Aspect::Amount, 2);
            }
        }
        let leftovers = self.leftover_writes(finding);
        leftovers.iter().for_each(|&index| slice.add_value(index, time, Aspect::Amount, 0));

        let weight = |lead: &Lead, line: usize| {
            let is_print = lead.cost == 0 && lead.definition.is_none();
            if finding.kind == Kind::Output {
                let is_fraction =
                    |at| code.is(at, TokenKind::Number) && code.text(at).contains('.');
                let has_float = code.holds(&lead.span, &["/", "float", "double", "floor"])
                    || lead.span.clone().any(is_fraction);
                return if has_float {
                    3.0
                } else if is_print {
                    1.0
                } else {
                    0.5
                };
            }
            let last_run = lead.statement.and_then(|statement| timeline.last_run(statement, time));
            let is_in_step = lift.is_none_or(|lift| last_run >= Some(self.lifts[lift].begins));
            let way = lead.definition.map(|index| timeline.definition(index).way);
            let weight = match way {
                _ if lead.definition.is_some_and(|index| leftovers.contains(&index)) => 4.0,
                _ if is_print => 0.3,
                _ if lead.aspect == Aspect::Condition && walking.contains(&lead.statement) => 0.25,
                Some(Way::Updates { .. } | Way::Sets)
                    if lead.aspect == Aspect::Amount && !tested.contains(&line) =>
                {
                    2.0
                }
                _ if tested.contains(&line) && lead.aspect == Aspect::Condition => 0.6,
                _ => 1.0,
            };
            weight * if is_in_step { 1.0 } else { 0.4 }
        };
        suspects::rank(timeline, &slice.follow().leads, weight)
    }

    /// What the amounts of the first steps come from, and the conditions of their writes.
    fn leads_of_boards(&self) -> Vec<Lead> {
        /// By then each heading has had a step.
        const STEPS: usize = 6;
        let writes = self.lifts.iter().take(STEPS).flat_map(|lift| &lift.writes);
        let leads = writes.filter(|write| write.gain > 0.0).flat_map(|write| {
            let mut slice = self.slice(Tolls { condition: Some(1), ..Tolls::DATA });
            slice.add_value(write.definition, write.time, Aspect::Amount, 0);
            slice.follow().leads
        });
        leads.collect()
    }

    /// If the total may be a sum over an uncleared board, the last write to y in the first step.
    fn leftover_writes(&self, finding: &Finding) -> Vec<usize> {
        let is_summed = matches!(
            finding.cause,
            Cause::Miscounts { like: Some(Miscount::SumsUnclearedBoard), .. }
        );
        let first = self.lifts.iter().find(|lift| lift.amount > 0.0).filter(|_| is_summed);
        let write = first.and_then(|lift| lift.writes.iter().rfind(|write| write.at == lift.y));
        write.map(|write| write.definition).into_iter().collect()
    }
}
