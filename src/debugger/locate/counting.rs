//! Blames a wrong total, or one that is printed wrongly, by following back what is printed.

use super::search::LineSearch;
use super::suspects::{Suspect, lines_of, rank_lines};
use crate::debugger::evidence::trace::{
    Aspect, HopCosts, Lead, Slice, Time, printed_variables, printers,
};
use crate::debugger::model::{Cause, Finding, Miscount, Part};
use crate::debugger::source::{Definition, DefinitionKind, TokenKind, Variable};
use std::collections::HashSet;

impl<'t> LineSearch<'_, 't> {
    /// Follows the print statements back. The boards are right, so whatever they come from is
    /// trusted.
    pub(super) fn counting(&self, finding: &Finding) -> Vec<Suspect> {
        let timeline = self.timeline;
        let lift =
            finding.step.map(|step| step.saturating_sub(1)).filter(|&it| it < self.lifts.len());
        let time = lift.map_or(timeline.end(), |lift| self.end_of(lift));
        let (of_boards, of_path) = (self.leads_of_boards(), self.leads_of_path());
        let mut slice = self.slice_from_prints(time);
        slice.trusted =
            of_boards.iter().chain(&of_path).filter_map(|lead| lead.definition).collect();
        self.add_namesakes(&mut slice, time);
        let mut leads = slice.follow().leads;
        let hinted = self.hinted_leads(finding);
        leads.extend(hinted.iter().cloned());

        let tested: HashSet<usize> =
            of_boards.iter().flat_map(|it| lines_of(timeline, it)).collect();
        let walking: HashSet<_> = of_path.iter().map(|lead| lead.statement).collect();
        let printed = printed_variables(timeline);
        let hides_total = |index: usize| {
            let own = timeline.variable_assigned(index);
            own.owner.is_some() && printed.contains(&Variable { owner: None, ..own })
        };
        let weight = |lead: &Lead, line: usize| {
            let last_run = lead.statement.and_then(|statement| timeline.last_run(statement, time));
            let is_in_step = lift.is_none_or(|lift| last_run >= Some(self.lifts[lift].begins));
            let is_hinted = hinted.iter().any(|it| it.span == lead.span && it.cost == lead.cost);
            let weight = match (lead.definition.map(|it| timeline.definition(it).kind), lead.aspect)
            {
                _ if is_hinted => 3.0,
                (Some(DefinitionKind::Sets), _) if lead.definition.is_some_and(hides_total) => 5.0,
                (_, Aspect::Condition) if walking.contains(&lead.statement) => 0.25,
                (None, Aspect::Amount) if lead.cost == 0 => 0.6,
                (Some(DefinitionKind::Updates { .. }), Aspect::Amount)
                    if !tested.contains(&line) =>
                {
                    3.0
                }
                (Some(DefinitionKind::Sets), Aspect::Amount)
                    if !tested.contains(&line) && lead.span.len() > 1 =>
                {
                    2.0
                }
                _ => 1.0,
            };
            weight * if is_in_step { 1.0 } else { 0.4 }
        };
        rank_lines(timeline, &leads, weight)
    }

    pub(super) fn printing(&self, is_float: bool) -> Vec<Suspect> {
        let code = &self.timeline.traced.code;
        let weight = |lead: &Lead, _| {
            let is_fraction = |at| code.is(at, TokenKind::Number) && code.text(at).contains('.');
            let has_float = code.holds(&lead.span, &["/", "float", "double", "floor"])
                || lead.span.clone().any(is_fraction);
            match () {
                _ if has_float && is_float => 3.0,
                _ if lead.cost == 0 => 1.0,
                _ if lead.aspect == Aspect::Condition => 0.1,
                _ => 0.5,
            }
        };
        let leads = self.slice_from_prints(self.timeline.end()).follow().leads;
        rank_lines(self.timeline, &leads, weight)
    }

    fn slice_from_prints(&self, time: Time) -> Slice<'_, 't> {
        let mut slice =
            self.slice(HopCosts { condition: Some(1), looping: Some(3), takes_all: true });
        for statement in printers(self.timeline) {
            let span = &self.timeline.traced.outline.statements[statement].span;
            slice.add(span, statement, time, Aspect::Amount, 0);
        }
        slice
    }

    /// Adds the variables that may have been mistaken for the total: those of the same name, and
    /// the parameters that the total is passed to.
    fn add_namesakes(&self, slice: &mut Slice, time: Time) {
        let traced = self.timeline.traced;
        let definitions = &traced.planted.definitions;
        let mut names: Vec<&str> =
            printed_variables(self.timeline).iter().map(|it| it.name).collect();
        let is_passed = |it: &&Definition, names: &[&str]| {
            it.kind == DefinitionKind::Receives
                && it.value.len() == 1
                && names.contains(&traced.code.text(it.value.start))
        };
        while let Some(new) =
            definitions.iter().find(|it| is_passed(it, &names) && !names.contains(&it.name))
        {
            names.push(new.name);
        }
        for (index, definition) in definitions.iter().enumerate() {
            if names.contains(&definition.name)
                && definition.access.is_none()
                && definition.kind != DefinitionKind::Receives
            {
                slice.add_value(index, time, Aspect::Amount, 2);
            }
            // Without its `&`, a parameter is a copy.
            let callee = definition.scope.filter(|_| is_passed(&definition, &names));
            let parameters = callee.iter().flat_map(|&it| &traced.outline.functions[it].parameters);
            let mut own = parameters.filter(|span| traced.code.holds(span, &[definition.name]));
            if let (Some(span), Some(statement)) = (own.next(), definition.statement)
                && !traced.code.holds(span, &["&", "*", "["])
            {
                slice.add(span, statement, time, Aspect::Amount, 0);
            }
        }
    }

    /// The further leads that the finding's way of miscounting points at.
    fn hinted_leads(&self, finding: &Finding) -> Vec<Lead> {
        let Cause::Miscounts { like: Some(like), .. } = finding.cause else { return Vec::new() };
        match like {
            // Look at the call that places those entries, whose result may be dropped.
            Miscount::Omits(Part::Entries(entries)) | Miscount::Doubles(Part::Entries(entries)) => {
                let is_call =
                    |it: usize| self.timeline.definition(it).kind == DefinitionKind::Receives;
                let leads = self.leads_of_entries(entries).into_iter();
                leads
                    .filter(|lead| lead.cost <= 1 && lead.definition.is_some_and(is_call))
                    .collect()
            }
            // Look at the bounds tests, which may let sand onto a spare row that is never counted.
            Miscount::Omits(Part::Sides(_) | Part::Near(_)) => {
                let compares =
                    |it: &Lead| self.timeline.traced.code.holds(&it.span, &["<", ">", "<=", ">="]);
                let leads = self.leads_of_boards().into_iter();
                leads
                    .filter(|it| it.aspect == Aspect::Condition && it.cost <= 2 && compares(it))
                    .collect()
            }
            // Look at the last write to y, or else at the line that reads it.
            Miscount::SumsUnclearedBoard => {
                let Some(lift) = self.lifts.iter().find(|lift| lift.amount > 0.0) else {
                    return Vec::new();
                };
                let write = lift.writes.iter().rfind(|write| write.at == lift.y);
                let touch = write
                    .map(|it| (it.access, it.time))
                    .or(lift.read.map(|it| (it.access, it.time)));
                let mut slice = self.slice(HopCosts::DATA);
                if let Some((access, time)) = touch {
                    let access = self.timeline.access(access);
                    slice.add(&access.span, access.statement, time, Aspect::Amount, 0);
                }
                slice.follow().leads
            }
            _ => Vec::new(),
        }
    }

    /// What the amounts of the first steps come from, and the conditions of their writes.
    fn leads_of_boards(&self) -> Vec<Lead> {
        /// Within this many steps, each heading has had one.
        const STEPS: usize = 6;
        let writes = self.lifts.iter().take(STEPS).flat_map(|lift| &lift.writes);
        let leads = writes.filter(|write| write.gain > 0.0).flat_map(|write| {
            let mut slice = self.slice(HopCosts { condition: Some(1), ..HopCosts::DATA });
            slice.add_value(write.definition, write.time, Aspect::Amount, 0);
            slice.follow().leads
        });
        leads.collect()
    }
}
