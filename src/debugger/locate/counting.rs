//! Blames a wrong total, or one that is printed wrongly, by following back what is printed.

use super::search::LineSearch;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{
    Aspect, Lead, Reach, Slice, Time, printed_variables, printers,
};
use crate::debugger::model::{Cause, Entries, Finding, Miscount, Part};
use crate::debugger::source::{DefinitionKind, Form, Statement, TracedSource, Variable};

impl<'t> LineSearch<'_, 't> {
    pub(super) fn counting(&self, finding: &Finding) -> Vec<Suspect> {
        let timeline = self.timeline;
        let time = finding.step.map_or(timeline.end(), |step| self.end_of(step - 1));
        // What was counted is forgotten if a local of the total's name hides it, or if it is set anew.
        let (printed, mut forgetting) = (printed_variables(timeline), self.slice(Reach::Values));
        for (index, definition) in timeline.traced.planted.definitions.iter().enumerate() {
            let own = timeline.variable_assigned(index);
            let global = Variable { owner: None, ..own };
            let hides = own != global
                && printed.contains(&global)
                && !timeline.definitions_of(global).is_empty();
            let restarts = printed.contains(&own)
                && !timeline.traced.code.holds(&definition.value, &[own.name])
                && definition.probe.is_some_and(|probe| timeline.until(probe, time).len() > 1);
            if (hides || restarts) && definition.kind == DefinitionKind::Sets {
                forgetting.add_value(index, time, Aspect::Amount);
            }
        }
        let mut right = self.sources_of_right_writes(Entries::ALL, Reach::Values);
        let path = self.position_leads(self.run.lifts.len() - 1, time, Reach::Everything);
        right.extend(path.iter().map(|lead| lead.span.clone()));
        let (prints, mut forgets) = (printers(timeline), forgetting.follow().leads);
        forgets.retain(|lead| lead.hops == 0);
        let only_prints = |lead: &Lead| {
            lead.statement.is_some_and(|it| prints.contains(&it))
                && !timeline.traced.code.holds(&lead.span, &["sum", "accumulate"])
        };
        let reading: Vec<usize> = self.reading(true).iter().map(|it| it.line).collect();
        let reads = |it: usize| reading.contains(&timeline.traced.outline.statements[it].line);
        let is_cleared = |lead: &Lead| {
            right.iter().any(|span| lead.span.contains(&span.start))
                || only_prints(lead)
                || lead.statement.is_some_and(reads)
        };
        let moves_later = |lead: &Lead| {
            let first_run = lead.statement.and_then(|it| timeline.runs_of(it).first());
            first_run.is_some_and(|&it| it > time) && path.iter().any(|it| it.span == lead.span)
        };
        let mut all = self.slice_from_prints(time).follow().leads;
        all.retain(|lead| !moves_later(lead));
        let counts = |lead: &&Lead| finding.step.is_some_and(|step| self.adds_in(lead, step - 1));
        // Where whole sides are left out, a bounds test is likelier than what is added.
        let is_of_sides = matches!(
            finding.cause,
            Cause::Miscounts { like: Some(Miscount::Omits(Part::Sides(_) | Part::Near(_))), .. }
        );
        let adding: Vec<Lead> =
            all.iter().filter(counts).filter(|lead| !is_cleared(lead)).cloned().collect();
        let adding = if is_of_sides { self.nearest_tests(&adding) } else { adding };
        let trails = [self.leaving_y(finding), forgets, adding, self.dropped_results(time), all];
        // By the end of a step, the loops around it have already counted on. A line that has not run in it
        // would show the values of an earlier one.
        let begins = finding.step.map_or(0, |step| self.run.lifts[step - 1].begins);
        let has_run = self.lines_run(begins, time);
        let of_step = |suspect: Suspect| match suspect.aspect != Some(Aspect::Condition)
            && has_run.contains(&suspect.line)
        {
            true => suspect,
            false => suspect.without_values(),
        };
        rank_lines(timeline, &trails, is_cleared).into_iter().map(of_step).collect()
    }

    /// The calls that stand alone, of functions that return a sum of their own.
    fn dropped_results(&self, time: Time) -> Vec<Lead> {
        let (timeline, mut slice) = (self.timeline, self.slice(Reach::Values));
        let TracedSource { code, outline, planted, .. } = timeline.traced;
        let is_sum = |name: &str| {
            let mut own = planted.definitions.iter().filter(|it| it.name == name);
            own.any(|it| matches!(it.kind, DefinitionKind::Updates { .. }))
        };
        let returns_sum = |name: &str| {
            let mut own = planted.definitions.iter().filter(|it| it.name == name);
            own.any(|it| it.kind == DefinitionKind::Returns && is_sum(code.text(it.value.start)))
        };
        for (index, Statement { form, span, .. }) in outline.statements.iter().enumerate() {
            let is_call = *form == Form::Simple && code.is_group(&(span.start + 1..span.end));
            if is_call && returns_sum(code.text(span.start)) {
                slice.add(span, index, time, Aspect::Condition);
            }
        }
        slice.follow().leads.into_iter().filter(|lead| lead.hops == 0).collect()
    }

    /// The conditions under which some leads run, and the functions or macros that those call.
    fn nearest_tests(&self, leads: &[Lead]) -> Vec<Lead> {
        let outline = &self.timeline.traced.outline;
        let tests = self.tests_around(leads, |it| outline.around(it).take(1).collect());
        tests.into_iter().filter(|lead| lead.hops <= 1).collect()
    }

    /// A board that is added up holds too much if a step's own write to y leaves sand there, or if y is
    /// only read.
    fn leaving_y(&self, finding: &Finding) -> Vec<Lead> {
        if !finding.sums_uncleared_board() {
            return Vec::new();
        }
        let mut last_writes_to_y = (self.run.lifts.iter()).filter_map(|lift| {
            lift.writes.iter().rfind(|it| it.cell.at == lift.y && it.cell.gain() != 0.0)
        });
        let write = last_writes_to_y.find(|write| write.cell.after != 0.0);
        let mut slice = self.slice(Reach::Values);
        if let Some(write) = write {
            slice.add_value(write.definition, write.time, Aspect::Amount);
        } else if let Some(read) = self.run.lifts[0].read {
            let access = self.timeline.access(read.access);
            slice.add(&access.span, access.statement, read.time, Aspect::Amount);
        }
        slice.follow().leads.into_iter().take(1).collect()
    }

    /// Whether a lead is what is added to a sum during a step.
    fn adds_in(&self, lead: &Lead, lift: usize) -> bool {
        let Some(definition) = lead.definition.map(|it| self.timeline.definition(it)) else {
            return false;
        };
        let last =
            definition.probe.and_then(|it| self.timeline.until(it, self.end_of(lift)).last());
        matches!(definition.kind, DefinitionKind::Updates { .. })
            && !lead.span.is_empty()
            && last.is_some_and(|&time| time >= self.run.lifts[lift].begins)
    }

    pub(super) fn printing(&self) -> Vec<Suspect> {
        let leads = self.slice_from_prints(self.timeline.end()).follow().leads;
        rank_lines(self.timeline, &[leads], |_| false)
    }

    fn slice_from_prints(&self, time: Time) -> Slice<'_, 't> {
        let mut slice = self.slice(Reach::Everything);
        for statement in printers(self.timeline) {
            let span = &self.timeline.traced.outline.statements[statement].span;
            slice.add(span, statement, time, Aspect::Amount);
        }
        slice
    }
}
