//! Blames a wrong path, by following back the indices of the cell that is lifted.

use super::search::LineSearch;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, HopCosts, Lead, Lift, Time};
use crate::debugger::model::{Cause, Finding};
use crate::debugger::source::{DefinitionKind, Statement, TracedSource};
use crate::sim::{Point, spiral};
use std::collections::HashSet;

const PATH_COSTS: HopCosts = HopCosts { condition: Some(1), looping: Some(1), takes_all: true };

/// How a path goes wrong.
#[derive(Clone, Copy, PartialEq)]
enum Slip {
    /// It starts in the wrong place, or takes a wrong direction.
    Where,
    /// It turns too early or too late.
    When,
    /// It ends too early or too late.
    End,
}

impl LineSearch<'_, '_> {
    pub(super) fn path(&self, finding: &Finding) -> Vec<Suspect> {
        let last = self.lifts.len().saturating_sub(1);
        let stray = finding.step.filter(|_| matches!(finding.cause, Cause::Strays { .. }));
        let frame = finding.example.map(|example| example.frame).or(stray.map(|step| step - 1));
        let index = frame.map_or(last, |frame| frame.min(last));
        let slip = match finding.cause {
            Cause::Strays { due: Some(due), .. } => self.slip_at(index, due),
            Cause::TurnsEarly => Slip::When,
            _ => Slip::End,
        };
        let Some(lift) = self.lifts[..=index].iter().rfind(|lift| lift.read.is_some()) else {
            return Vec::new();
        };
        let (since, time) = match finding.cause {
            Cause::Strays { .. } => {
                (index.checked_sub(1).map_or(0, |it| self.lifts[it].begins), lift.begins)
            }
            _ => (lift.begins, self.end_of(index)),
        };
        let mut leads = self.position_leads(lift, time, PATH_COSTS);
        let reading = self.input_leads().filter(|_| index == 0 && self.sand.indexing.is_transposed);
        leads.extend(reading.clone());
        let moves = self.position_leads(lift, time, HopCosts { takes_all: true, ..HopCosts::DATA });
        let moves: HashSet<usize> = moves.iter().filter_map(|lead| lead.definition).collect();
        let code = &self.timeline.traced.code;
        let weight = |lead: &Lead, _| {
            if reading.as_ref().is_some_and(|it| it.span == lead.span) {
                return 4.0;
            }
            if matches!(finding.cause, Cause::TurnsEarly)
                && lead.cost <= 1
                && lead.aspect != Aspect::Condition
            {
                // The program may pass on the cell that it leaves, in place of the one that it
                // arrives on.
                return 4.0;
            }
            if index == 0 && slip == Slip::Where && code.holds(&lead.span, &["/", "//", ">>"]) {
                // A wrong first step points at the centre, which is worked out by halving N.
                return 3.0;
            }
            let last_run = lead.statement.and_then(|it| self.timeline.last_run(it, time));
            let is_fresh = last_run.is_some_and(|then| then >= since);
            // A route that is built beforehand gives both the moves and their number.
            let is_move = |it: usize| {
                moves.contains(&it)
                    && (is_fresh || self.timeline.definition(it).kind == DefinitionKind::Sets)
            };
            let is_condition =
                lead.aspect == Aspect::Condition && !lead.definition.is_some_and(is_move);
            let is_loop = lead.definition.is_some_and(|it| {
                matches!(self.timeline.definition(it).kind, DefinitionKind::Takes { .. })
            });
            match slip {
                // The range of a loop gives both the cells of a leg and their number.
                _ if is_loop && is_fresh && code.holds(&lead.span, &["range"]) => 1.5,
                Slip::Where if is_condition => 0.4,
                Slip::Where if is_fresh => 1.2,
                Slip::Where => 1.0,
                _ if !is_condition => 0.35,
                Slip::End if is_fresh && lead.definition.is_none() => 2.0,
                Slip::When if self.ends_the_run(lead) => 0.4,
                _ => 1.0,
            }
        };
        rank_lines(self.timeline, &leads, weight)
    }

    /// The cell into which the input is read, which may have row and column swapped.
    fn input_leads(&self) -> Option<Lead> {
        let TracedSource { code, outline, .. } = self.timeline.traced;
        let fills_cells =
            |it: &Statement| code.reads_input(&it.span) && code.holds(&it.span, &["["]);
        let statement = outline.statements.iter().rposition(fills_cells)?;
        let bracket =
            outline.statements[statement].span.clone().find(|&at| code.text(at) == "[")?;
        let mut slice = self.slice(HopCosts::DATA);
        slice.add(&(bracket..code.next(bracket)), statement, 0, Aspect::Row, 0);
        slice.follow().leads.into_iter().next()
    }

    fn slip_at(&self, index: usize, due: Point) -> Slip {
        let at = |back: usize| match index.checked_sub(back) {
            Some(index) => self.lifts[index].y,
            None => spiral::position(self.size, 0),
        };
        let (before, taken, wanted) = (at(1) - at(2), at(0) - at(1), due - at(1));
        let turned_left = Point::new(-before.col, before.row);
        let is_untimely = taken == before || wanted == before && taken == turned_left;
        if index > 0 && is_untimely { Slip::When } else { Slip::Where }
    }

    /// Whether a condition does no more than leave, as `if r == 0 and c == 0: break` does.
    fn ends_the_run(&self, lead: &Lead) -> bool {
        let statements = &self.timeline.traced.outline.statements;
        let mut under = statements.iter().filter(|it| it.context.under == lead.statement);
        lead.definition.is_none() && under.any(|statement| statement.leaves())
    }

    /// Everything that has a say in where the tornado goes.
    pub(super) fn leads_of_path(&self) -> Vec<Lead> {
        let read = self.lifts.iter().filter(|lift| lift.read.is_some());
        let mut accesses = HashSet::new();
        let different = read.filter(|lift| accesses.insert(lift.read.map(|read| read.access)));
        different.flat_map(|lift| self.position_leads(lift, lift.begins, PATH_COSTS)).collect()
    }

    pub(super) fn statements_of_path(&self) -> HashSet<Option<usize>> {
        self.leads_of_path().iter().map(|lead| lead.statement).collect()
    }

    fn position_leads(&self, lift: &Lift, time: Time, costs: HopCosts) -> Vec<Lead> {
        let Some(read) = lift.read else { return Vec::new() };
        let (mut slice, access) = (self.slice(costs), self.timeline.access(read.access));
        let mut axes = [Aspect::Row, Aspect::Column];
        axes.rotate_left(self.sand.indexing.is_transposed.into());
        for (index, aspect) in access.indices.iter().zip(axes) {
            slice.add(&index.span, access.statement, time, aspect, 0);
        }
        slice.follow().leads
    }

    /// The definitions that y's position comes from. Parameters are left out, since what a function
    /// is handed may still be wrong for its other uses.
    pub(super) fn position_definitions(&self, lift: &Lift) -> HashSet<usize> {
        /// The start, the moves and the turns all cost less than this to reach.
        const REACH: u32 = 12;
        let leads = self.position_leads(lift, lift.begins, HopCosts::DATA);
        let near =
            leads.iter().filter(|lead| lead.cost <= REACH).filter_map(|lead| lead.definition);
        near.filter(|&index| self.timeline.definition(index).kind != DefinitionKind::Receives)
            .collect()
    }
}
