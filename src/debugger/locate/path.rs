//! Blames a wrong path, by following back the indices of the cell that is lifted.

use super::search::LineSearch;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Lift, Reach, Tie, Time, first_guard};
use crate::debugger::model::{Cause, Finding};
use crate::debugger::source::{Form, Span};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Heading, Point};
use std::collections::{BTreeSet, HashSet};

impl LineSearch<'_, '_> {
    /// A wrong direction comes from the moves. A turn or an end at the wrong time comes from the
    /// conditions.
    pub(super) fn path(&self, finding: &Finding) -> Vec<Suspect> {
        let last = self.run.lifts.len() - 1;
        let step = finding.step.unwrap_or(1);
        let (index, time) = match finding.cause {
            Cause::Stops { .. } | Cause::LeavesGrid { .. } => (last, self.end_of(last)),
            _ => ((step - 1).min(last), self.run.lifts[(step - 1).min(last)].begins),
        };
        let mut all = self.position_leads(index, time, Reach::Everything);
        all.retain(|lead| lead.statement.is_none_or(|it| !self.idle_tests.contains(&it)));
        // A test of the tornado's cell leads to the moves too, and they do not decide for all that.
        let moves = self.position_leads(index, time, Reach::Values);
        let is_move = |lead: &Lead| moves.iter().any(|it| lead.span.contains(&it.span.start));
        let decides = |lead: &&Lead| {
            lead.aspect == Aspect::Condition && !is_move(lead) || self.gives_length(lead)
        };
        let deciding: Vec<Lead> = all.iter().filter(decides).cloned().collect();
        let mut trails = match finding.cause {
            Cause::Strays { due: Some(due), .. } | Cause::WalksAstray { due, .. }
                if !self.turns_at_wrong_time(index, due) =>
            {
                let mut choices = self.choices_of(&moves);
                // A first step is as wrong if the grid is read into the wrong cells.
                choices.extend(if step == 1 { self.filling() } else { Vec::new() });
                vec![moves, choices]
            }
            Cause::Strays { due: Some(_), .. } | Cause::WalksAstray { .. } => {
                vec![self.idle_growth(&deciding, time), self.new_to_leg(index, decides)]
            }
            Cause::LiftsBeforeMoving { .. } => vec![moves],
            Cause::Transposed => vec![self.filling(), moves],
            Cause::Strays { due: None, .. } | Cause::LeavesGrid { due: None } => {
                let stops = deciding.iter().filter(|lead| self.has_never_held(lead));
                vec![stops.cloned().collect(), self.new_to_leg(index, decides)]
            }
            // The condition that was tested last is the one that ended the run.
            Cause::Stops { .. } => {
                let last_run = |lead: &&Lead| self.timeline.last_run(lead.statement?, time);
                let tests = deciding.iter().filter(|lead| lead.definition.is_none());
                vec![Vec::from_iter(tests.max_by_key(last_run).cloned())]
            }
            _ => Vec::new(),
        };
        trails.extend([deciding, all]);
        let right = self.entries_of_right_moves(index);
        let goes_astray =
            matches!(finding.cause, Cause::Strays { due: Some(_), .. } | Cause::WalksAstray { .. });
        let is_idle = |lead: &Lead| {
            self.tests_whole_walk(lead, index)
                || self.is_unused_guard(lead)
                || self.is_unused_exit(lead)
        };
        let second_move = if step == 1 { self.right_second_move() } else { HashSet::new() };
        let is_cleared = |lead: &Lead| {
            right.contains(&lead.span)
                || goes_astray && is_idle(lead)
                || step == 1 && (self.gives_centre(lead) || second_move.contains(&lead.span))
        };
        let suspects = rank_lines(self.timeline, &trails, is_cleared);
        match finding.cause {
            // A step that lifts an emptied cell is not among the lifts, so the values are the next one's.
            Cause::LiftsBeforeMoving { .. } => {
                suspects.into_iter().map(Suspect::without_values).collect()
            }
            _ => suspects,
        }
    }

    /// What decides the length of the leg before a lift, and decided none of the right legs before that.
    fn new_to_leg(&self, lift: usize, decides: impl Fn(&&Lead) -> bool) -> Vec<Lead> {
        let leads_of =
            |it: usize| self.position_leads(it, self.run.lifts[it].begins, Reach::Conditions);
        let start = Leg::of(self.run.input.size(), lift).start;
        // The first two legs have one step each, and so show no length to be right.
        if start < 2 {
            return Vec::new();
        }
        let proven: HashSet<Span> = (0..start).flat_map(leads_of).map(|lead| lead.span).collect();
        let is_new = |lead: &&Lead| !proven.contains(&lead.span);
        leads_of(lift - 1).iter().filter(decides).filter(is_new).cloned().collect()
    }

    /// The tests that have been made by some time, and have kept a length or a heading from ever changing.
    fn idle_growth(&self, deciding: &[Lead], time: Time) -> Vec<Lead> {
        let (timeline, outline) = (self.timeline, &self.timeline.traced.outline);
        let has_run = |statement: usize| timeline.last_run(statement, time).is_some();
        let changes = deciding.iter().filter(|lead| lead.definition.is_some());
        let idle = changes.filter_map(|lead| lead.statement).filter(|&it| !has_run(it));
        let tests: Vec<usize> = idle.filter_map(|it| outline.around(it).next()).collect();
        let is_wanted = |it: usize| {
            tests.contains(&it) && outline.statements[it].form == Form::If && has_run(it)
        };
        let tests = deciding.iter().filter(|lead| lead.statement.is_some_and(is_wanted));
        tests.filter(|lead| !self.is_unused_exit(lead)).cloned().collect()
    }

    /// The entries of tables that have moved the tornado the right way before.
    fn entries_of_right_moves(&self, until: usize) -> HashSet<Span> {
        let lifts = self.run.lifts[..until].iter().enumerate();
        let leads =
            lifts.flat_map(|(index, it)| self.position_leads(index, it.begins, Reach::Values));
        leads.filter(|lead| lead.is_table).map(|lead| lead.span).collect()
    }

    /// Whether a lead gives a row or a column the index that the centre has in the array.
    fn gives_centre(&self, lead: &Lead) -> bool {
        let centre = spiral::position(self.run.input.size(), 0).row + self.run.first_index();
        let probe = lead.definition.and_then(|it| self.timeline.definition(it).probe);
        let runs = probe.map_or(&[][..], |it| self.timeline.until(it, self.timeline.end()));
        matches!((lead.definition, runs), (Some(definition), &[time])
            if self.timeline.value_assigned(definition, time) == f64::from(centre))
    }

    /// What makes the second move rightly is not why the first ends on a wrong cell.
    fn right_second_move(&self) -> HashSet<Span> {
        match &self.run.lifts[..] {
            [first, second, ..] if second.y - first.y == Heading::Down.forward() => {
                let leads = self.position_leads(1, second.begins, Reach::Values).into_iter();
                leads.filter(|lead| lead.time > first.begins).map(|lead| lead.span).collect()
            }
            _ => HashSet::new(),
        }
    }

    /// The first lift that goes another way than the one before it.
    fn first_turn(&self) -> Option<usize> {
        let turns = |it: &[Lift]| it[1].y - it[0].y != it[2].y - it[1].y;
        self.run.lifts.windows(3).position(turns).map(|index| index + 2)
    }

    /// The tornado has turned without ever taking this way out of a loop, so that is for the end of the run.
    fn is_unused_exit(&self, lead: &Lead) -> bool {
        let statements = &self.timeline.traced.outline.statements;
        let mut guarded = statements.iter().enumerate().filter(|(index, _)| {
            self.timeline.traced.outline.around(*index).next() == lead.statement
        });
        self.has_never_held(lead)
            && guarded.any(|(_, it)| it.leaves())
            && self.first_turn().is_some()
    }

    /// A move may be chosen by a chain of `if`s or by a `switch` on the heading.
    fn choices_of(&self, moves: &[Lead]) -> Vec<Lead> {
        let outline = &self.timeline.traced.outline;
        let is_test = |&it: &usize| !outline.statements[it].is_loop();
        self.tests_around(moves, |it| outline.around(it).take(1).filter(is_test).collect())
    }

    /// Those that run between the first read of y and its last write. A table that is handed to the
    /// function which scatters leads there, though nothing there moves the tornado.
    pub(super) fn scattering_statements(&self) -> Vec<usize> {
        let first = &self.run.lifts[0];
        let end = first.writes.last().map_or(0, |write| write.time);
        let statements = (first.begins + 1..=end).map(|time| self.timeline.statement(time));
        Vec::from_iter(BTreeSet::from_iter(statements))
    }

    /// A test that should end the run, and does not, is one of these.
    fn has_never_held(&self, lead: &Lead) -> bool {
        let timeline = self.timeline;
        let is_test = |&it: &usize| timeline.traced.outline.statements[it].form == Form::If;
        let Some(test) = lead.statement.filter(is_test) else { return false };
        self.decisions(test).all(|time| timeline.events[time].value == 0.0)
    }

    /// The head of a loop that has run from the start, through a turn, decides no turn.
    fn tests_whole_walk(&self, lead: &Lead, lift: usize) -> bool {
        let (timeline, lifts) = (self.timeline, &self.run.lifts);
        let is_loop = |&it: &usize| timeline.traced.outline.statements[it].is_loop();
        let Some(head) = lead.statement.filter(is_loop) else { return false };
        // The second step is the first turn, if it is right.
        let first_turn = if lift >= 2 { Some(lift) } else { self.first_turn() };
        let Some(until) = first_turn.map(|it| lifts[it].begins) else { return false };
        // A test is 0 when its loop ends, and Python's count of turns is 0 when its loop begins anew.
        let mut laps = self.decisions(head).take_while(|&time| time < until);
        lead.definition.is_none()
            && laps.next().is_some_and(|time| time < lifts[0].begins)
            && laps.all(|time| timeline.events[time].value != 0.0)
    }

    /// A test such as `if sand == 0` has changed nothing if it has never held.
    fn is_unused_guard(&self, lead: &Lead) -> bool {
        let reads_board =
            |at| self.timeline.access_named_at(at).is_some_and(|it| self.sand.contains(&it));
        let guard =
            first_guard(self.timeline, &self.run.lifts, 0).map(|it| self.timeline.statement(it));
        (lead.statement == guard || lead.span.clone().any(reads_board)) && self.has_never_held(lead)
    }

    /// The range of a loop gives both the cells of a leg and their number, and so does `[step] * count`.
    fn gives_length(&self, lead: &Lead) -> bool {
        let code = &self.timeline.traced.code;
        code.text(lead.span.start) == "range"
            || code.text(lead.span.start) == "["
                && code.top_level(&lead.span).any(|at| code.repeats_list(at))
    }

    fn turns_at_wrong_time(&self, index: usize, due: Point) -> bool {
        let at = |back: usize| match index.checked_sub(back) {
            Some(index) => self.run.lifts[index].y,
            None => spiral::position(self.run.input.size(), 0),
        };
        let (before, taken, wanted) = (at(1) - at(2), at(0) - at(1), due - at(1));
        let turned_left = Point::new(-before.col, before.row);
        index > 0 && (taken == before || wanted == before && taken == turned_left)
    }

    /// What the cell of a step comes from. A step that reads nothing is stood in for by an earlier one.
    pub(super) fn position_leads(&self, lift: usize, time: Time, reach: Reach) -> Vec<Lead> {
        let (timeline, mut slice) = (self.timeline, self.slice(reach));
        if let Some(read) = self.run.lifts[..=lift].iter().rev().find_map(|lift| lift.read) {
            let access = timeline.access(read.access);
            for (index, aspect) in access.indices.iter().zip(self.axes()) {
                slice.add(&index.span, access.statement, time, aspect);
            }
            if reach != Reach::Values {
                slice.add_conditions(access.statement, time, 1);
            }
        }
        for (&variable, aspect) in
            self.run.walk.iter().flat_map(|it| &it.variables).zip(self.axes())
        {
            for assignment in timeline.assignments_of(variable, &[], time) {
                slice.add_value(assignment.definition, assignment.time, aspect);
            }
        }
        let mut leads = slice.follow().leads;
        for lead in
            leads.iter_mut().filter(|it| reach == Reach::Everything && self.only_prepares(it))
        {
            lead.tie = Tie::OfList;
        }
        leads
    }

    /// A line that runs many times before the first step, and never again, lays out a route or a table.
    fn only_prepares(&self, lead: &Lead) -> bool {
        let timeline = self.timeline;
        let last_run = lead.statement.and_then(|it| timeline.last_run(it, timeline.end()));
        last_run.is_some_and(|time| {
            time < self.run.lifts[0].begins
                && timeline.until(timeline.events[time].probe, time).len() > 1
        })
    }
}
