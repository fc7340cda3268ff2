//! A write that never came is followed back from a stand-in, which does its job in another step.
//! The stand-in's lines are the ones to look at, but its values are those of a write that went
//! right. So each lead is moved to the step that went wrong.

use super::search::LineSearch;
use super::suspects::{Bearing, Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Reach, Time, Write};
use crate::debugger::explain::MatchedStep;
use crate::debugger::model::{Entries, Slip, twin};
use crate::debugger::source::Form;
use crate::sim::rule::ALPHA;

/// No line has run by then, so a lead that is moved there shows no values.
const NEVER: Time = 0;

pub struct StandIn {
    pub write: Write,
    /// The index of the stand-in's own step, and in `lacking` that of the step that lacks a write.
    lift: usize,
    lacking: usize,
    /// Whether it gives the same share in the same heading, and so on the same turn of a loop.
    is_alike: bool,
}

impl LineSearch<'_, '_> {
    /// The same entry in the same heading is best, then its twin, and then any. In a pattern that faces the
    /// wrong way, a write may only seem to be that entry's.
    pub(super) fn stand_in(&self, slip: &Slip) -> Option<StandIn> {
        let own = slip.due.filter(|_| slip.write.is_none())?.entry;
        let of_step = |step: &MatchedStep| {
            let (lift, is_parallel) = (step.number - 1, step.heading == slip.heading);
            let given = step.given.into_iter().enumerate().filter_map(move |(entry, index)| {
                let write = self.run.lifts[lift].writes[index?];
                let is_alike = is_parallel && entry == own;
                let is_other = entry != own && entry != twin(own);
                let unlikeness = (step.faces.is_some(), is_other, !is_parallel, !is_alike);
                Some((unlikeness, StandIn { write, lift, lacking: slip.step - 1, is_alike }))
            });
            given.collect::<Vec<_>>()
        };
        let best = self.steps.iter().flat_map(of_step).min_by_key(|&(unlikeness, _)| unlikeness);
        best.map(|(_, stand_in)| stand_in)
    }

    /// If the loop that gives the shares has nothing to take in the lacking step, the lines of its table.
    pub(super) fn empty_table(&self, stand_in: &StandIn) -> Option<Vec<Suspect>> {
        let (timeline, lacking) = (self.timeline, &self.run.lifts[stand_in.lacking]);
        let outline = &timeline.traced.outline;
        let beside_read =
            outline.statements[timeline.access(lacking.read?.access).statement].context;
        let is_of_shares = |&it: &usize| {
            let head = &outline.statements[it];
            matches!(head.form, Form::Each { .. }) && head.context == beside_read
        };
        let leads = self.leads(&stand_in.write, &[Aspect::Amount], Reach::Conditions);
        let in_own_step = leads.iter().filter(|it| it.time > self.run.lifts[stand_in.lift].begins);
        let head = in_own_step.filter_map(|lead| lead.statement).find(is_of_shares)?;
        // A write after the loop shows that the step came to it.
        let last_write = lacking.writes.last()?;
        let is_in_body = |time: Time| outline.around(timeline.statement(time)).any(|it| it == head);
        let has_passed = (lacking.begins..=last_write.time).any(|time| {
            let statement = timeline.statement(time);
            statement > head && outline.statements[statement].context == beside_read
        });
        if !has_passed || (lacking.begins..=last_write.time).any(is_in_body) {
            return None;
        }
        let mut slice = self.slice(Reach::Values);
        slice.add(&outline.statements[head].span, head, last_write.time, Aspect::Condition);
        let (code, leads) = (&timeline.traced.code, slice.follow().leads);
        let is_empty = |lead: &&Lead| lead.span.len() == 2 && code.is_group(&lead.span);
        let empty = leads.iter().find(is_empty).map(|lead| code.line(lead.span.start));
        let mut suspects = rank_lines(timeline, &[leads], |lead| !lead.is_table);
        suspects.retain(|suspect| Some(suspect.line) != empty);
        let empty = empty.map(|line| Suspect::bare(line, Some(Aspect::Condition)));
        Some(empty.into_iter().chain(suspects).collect())
    }

    /// The `if`s that went the stand-in's way each time in the lacking step, and the loops that the whole step
    /// lies in. They kept no write from coming.
    pub(super) fn tests_passed(&self, stand_in: &StandIn) -> Vec<usize> {
        let (timeline, statements) = (self.timeline, &self.timeline.traced.outline.statements);
        let step = self.run.lifts[stand_in.lacking].begins..=self.end_of(stand_in.lacking);
        let holds = |time: Time| timeline.events[time].value != 0.0;
        let is_passed = |&test: &usize| {
            let way = self.decisions(test).filter(|&it| it <= stand_in.write.time).last();
            let mut ways = self.decisions(test).filter(|it| step.contains(it)).peekable();
            ways.peek().is_some() && ways.all(|it| Some(holds(it)) == way.map(holds))
        };
        let tests = (0..statements.len()).filter(|&it| statements[it].form == Form::If);
        let read = self.run.lifts[stand_in.lacking].read.map(|it| timeline.access(it.access));
        let around = read.into_iter().flat_map(|it| timeline.traced.outline.around(it.statement));
        // y may be read anew for each share.
        let is_once = self.run.lifts[stand_in.lacking].repeats == 0;
        let loops = around.filter(|&it| is_once && statements[it].is_loop());
        tests.filter(is_passed).chain(loops).collect()
    }

    /// Marks the lines as a stand-in's. If no `if` has a say, and each share has a statement of its own, then one
    /// is lacking, and the last that gives a share comes first.
    pub(super) fn as_lines_of(&self, stand_in: &StandIn, suspects: Vec<Suspect>) -> Vec<Suspect> {
        let (lacking, statements) = (stand_in.lacking, &self.timeline.traced.outline.statements);
        let lines = self.lines_run(self.run.lifts[lacking].begins, self.end_of(lacking));
        let is_test = |suspect: &Suspect| {
            suspect.aspect == Some(Aspect::Condition)
                && statements.iter().any(|it| it.line == suspect.line && it.form == Form::If)
        };
        let giver = self.last_giver(lacking).filter(|_| !suspects.first().is_some_and(is_test));
        let first = giver.map(|line| Suspect::bare(line, Some(Aspect::Amount)));
        let others = suspects.into_iter().filter(|it| Some(it.line) != giver);
        let marked = |it: Suspect| Suspect {
            bearing: Bearing::StandsIn { has_run: lines.contains(&it.line) },
            ..it
        };
        first.into_iter().chain(others).map(marked).collect()
    }

    /// The line that gives a step's last share, unless it gives other percentages too, as a loop over a table does.
    fn last_giver(&self, lift: usize) -> Option<usize> {
        let (step, lift) = (self.steps.get(lift)?, &self.run.lifts[lift]);
        let statements = &self.timeline.traced.outline.statements;
        let function_of = |statement: usize| statements[statement].context.function;
        let own = function_of(self.timeline.access(lift.read?.access).statement);
        // A write in a helper is given by the statement that calls it.
        let giver = |entry: usize| {
            let leads =
                self.leads(&lift.writes[step.given[entry]?], &[Aspect::Amount], Reach::Values);
            leads.iter().filter_map(|it| it.statement).find(|&it| function_of(it) == own)
        };
        let last = (0..ALPHA).max_by_key(|&entry| step.given[entry])?;
        let mut others = (0..ALPHA).filter(|&entry| !Entries::like(last).has(entry));
        giver(last)
            .filter(|&it| others.all(|entry| giver(entry) != Some(it)))
            .map(|it| statements[it].line)
    }

    pub(super) fn move_to_lacking_step(&self, trail: &mut Vec<Lead>, stand_in: &StandIn) {
        trail.retain(|lead| !self.comes_later(lead, stand_in));
        for lead in trail {
            lead.time = self.moment_for(lead, stand_in).unwrap_or(NEVER);
        }
    }

    /// Whether a lead only prepares the stand-in's step, as a turn does, and has not yet run in the lacking one.
    fn comes_later(&self, lead: &Lead, stand_in: &StandIn) -> bool {
        let probe = lead.definition.and_then(|it| self.timeline.definition(it).probe);
        let first_run = probe.and_then(|it| self.timeline.until(it, lead.time).first());
        let lacking = self.run.lifts[stand_in.lacking].writes.last().map(|write| write.time);
        lead.time < self.run.lifts[stand_in.lift].begins
            && first_run.zip(lacking).is_some_and(|(&first, lacking)| first > lacking)
    }

    /// When a lead's line ran in the step that lacks the write, if that can be told.
    fn moment_for(&self, lead: &Lead, stand_in: &StandIn) -> Option<Time> {
        // Tables are filled before the first step, and the tornado moves before each.
        if lead.time < self.run.lifts[0].begins {
            return Some(lead.time);
        }
        if lead.time < self.run.lifts[stand_in.lift].begins {
            return Some(self.run.lifts.get(stand_in.lacking)?.begins);
        }
        let writer = self.timeline.access(stand_in.write.access).statement;
        let statement = lead.statement.filter(|&it| it != writer)?;
        let run = self.timeline.last_run(statement, lead.time)?;
        let probe = self.timeline.events[run].probe;
        let (own, lacking) =
            (self.runs_in(stand_in.lift, probe)?, self.runs_in(stand_in.lacking, probe)?);
        let is_matched = own.len() == lacking.len() && (own.len() == 1 || stand_in.is_alike);
        let turn = own.iter().position(|&time| time == run).filter(|_| is_matched)?;
        Some(lacking[turn])
    }

    fn runs_in(&self, lift: usize, probe: usize) -> Option<&[Time]> {
        let begins = self.run.lifts.get(lift)?.begins;
        let runs = self.timeline.until(probe, self.end_of(lift));
        Some(&runs[runs.partition_point(|&time| time < begins)..])
    }
}
