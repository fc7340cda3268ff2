//! Goes from a finding to the lines that may cause it. The line that writes is often not the one to
//! change, so each kind of finding is followed back from a starting point of its own.

use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{
    Aspect, Lead, Reach, Slice, Time, Timeline, TracedRun, end_of_step, first_guard,
};
use crate::debugger::explain::MatchedStep;
use crate::debugger::model::{Cause, Finding, FindingKind};
use crate::debugger::source::Role;
use crate::sim::Point;
use std::collections::HashSet;

/// Where in the source a finding may come from.
#[derive(Clone, Debug, Default)]
pub struct Blame {
    /// Every line that has a say in it, likeliest first.
    pub suspects: Vec<Suspect>,
    /// The lines of one edit that was run, and mended the finding.
    pub confirmed: Vec<usize>,
    pub mend: Mend,
    /// Whether it was run only together with the fixes for other findings.
    pub needs_earlier_fixes: bool,
    /// The numbers in tables that only misplaced writes come from.
    pub offsets: Vec<WrongOffset>,
}

/// What an edit does at the lines that it is credited to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mend {
    #[default]
    Changes,
    /// It only adds statements after them.
    Adds,
    /// It changes some, and adds statements beside others.
    ChangesAndAdds,
}

/// A number in a table, which only misplaced writes come from.
#[derive(Clone, Debug)]
pub struct WrongOffset {
    /// Where it begins, with its sign.
    pub line: usize,
    pub column: usize,
    /// How many cells further on its write belongs.
    pub short_by: i32,
}

impl Blame {
    /// For a finding that names its own lines.
    pub(super) fn of_lines(lines: &[usize]) -> Self {
        let suspect = |&line: &usize| Suspect::bare(line, Some(Aspect::Amount));
        let mut suspects: Vec<Suspect> = lines.iter().map(suspect).collect();
        suspects.dedup_by_key(|suspect| suspect.line);
        suspects.into()
    }

    /// One edit of these lines was run, and it mends the finding.
    pub fn confirm(&mut self, lines: &[usize], mend: Mend) {
        self.mend = mend;
        self.put_first(lines);
        self.confirmed = lines.to_vec();
        self.confirmed.sort_unstable();
    }

    /// A fix may mend a second fault on its way, so its lines that have no say in this finding go last.
    pub fn confirm_by_fix(&mut self, lines: &[usize], mend: Mend) {
        let mut lines = lines.to_vec();
        let rank = |line: usize| self.suspects.iter().position(|it| it.line == line);
        lines.sort_by_key(|&line| rank(line).unwrap_or(usize::MAX));
        self.confirm(&lines, mend);
    }

    /// Edits of these lines were run, and between them they mend the finding.
    pub fn put_first(&mut self, lines: &[usize]) {
        for &line in lines.iter().rev() {
            let known = self.suspects.iter().position(|suspect| suspect.line == line);
            let suspect = known.map(|index| self.suspects.remove(index));
            self.suspects.insert(0, suspect.unwrap_or(Suspect::bare(line, None)));
        }
    }
}

impl From<Vec<Suspect>> for Blame {
    fn from(suspects: Vec<Suspect>) -> Self {
        Self { suspects, ..Self::default() }
    }
}

pub struct LineSearch<'s, 't> {
    pub run: &'s TracedRun<'t>,
    pub timeline: &'s Timeline<'t>,
    /// The accesses to the board.
    pub sand: &'s HashSet<usize>,
    pub steps: &'s [MatchedStep],
    /// The tests that are known to have no say in the finding at hand.
    pub idle_tests: &'s [usize],
}

impl<'s, 't> LineSearch<'s, 't> {
    pub fn blame(&self, finding: &Finding) -> Blame {
        match (finding.kind, &finding.cause) {
            (_, Cause::Writes(wrong)) => self.scattering(finding.kind, wrong),
            (_, Cause::Skips { .. }) => self.skipping(finding.step.unwrap_or(1) - 1).into(),
            (_, Cause::PassesOver { .. }) => self.passing(finding.step.unwrap_or(1) - 1).into(),
            (_, &Cause::EmptiesFirst { emptying, reading }) => {
                Blame::of_lines(&[emptying, reading])
            }
            (_, &Cause::WritesOutside { at, .. }) => {
                self.writing_outside(finding.step.unwrap_or(1) - 1, at).into()
            }
            (_, &Cause::Misreads { held, .. }) => self.reading(held == 0.0).into(),
            (FindingKind::Path, _) => {
                // y may be read inside the loop over the shares, which moves no tornado.
                let idle_tests = &self.scattering_statements();
                LineSearch { idle_tests, ..*self }.path(finding).into()
            }
            (FindingKind::Total, _) => self.counting(finding).into(),
            _ => self.printing().into(),
        }
    }

    /// What the line on which the run halted depends on.
    pub fn halting(&self) -> Vec<Suspect> {
        let (timeline, mut slice) = (self.timeline, self.slice(Reach::Everything));
        let line = self.run.halt.as_ref().and_then(|halt| halt.line);
        let statements = timeline.traced.outline.statements.iter().enumerate();
        for (index, statement) in statements.filter(|(_, it)| Some(it.line) == line) {
            slice.add(&statement.span, index, timeline.end(), Aspect::Amount);
            slice.add_conditions(index, timeline.end(), 0);
        }
        rank_lines(timeline, &[slice.follow().leads], |_| false)
    }

    /// The first condition that was tested after y was read, and then the lines that lead there.
    fn skipping(&self, lift: usize) -> Vec<Suspect> {
        let (timeline, mut slice) = (self.timeline, self.slice(Reach::Values));
        if let Some(time) = first_guard(timeline, &self.run.lifts, lift) {
            let index = timeline.statement(time);
            let guard = &timeline.traced.outline.statements[index].span;
            slice.add(guard, index, time, Aspect::Condition);
        }
        let path = self.position_leads(lift, self.run.lifts[lift].begins, Reach::Conditions);
        rank_lines(timeline, &[slice.follow().leads, path], |_| false)
    }

    /// The tests that let a write through, then the write itself, and then what gives its cell.
    fn writing_outside(&self, lift: usize, at: Point) -> Vec<Suspect> {
        let mut writes = self.run.lifts[lift].writes.iter();
        let Some(write) = writes.find(|it| it.cell.at == at) else { return Vec::new() };
        let statements = &self.timeline.traced.outline.statements;
        let mut tests = self.leads(write, &[Aspect::Condition], Reach::Values);
        tests.retain(|lead| {
            lead.time > self.run.lifts[lift].begins
                && lead.statement.is_some_and(|it| !statements[it].is_loop())
        });
        let cell = self.leads(write, &[Aspect::Row, Aspect::Column], Reach::Values);
        let (own, further) = cell.into_iter().partition(|lead| lead.hops == 0);
        rank_lines(self.timeline, &[tests, own, further], |_| false)
    }

    /// Any function that is called and not written yet, and then the conditions under which y is read.
    fn passing(&self, next_lift: usize) -> Vec<Suspect> {
        let (timeline, mut slice) = (self.timeline, self.slice(Reach::Values));
        if let Some(read) = self.run.lifts[next_lift].read {
            slice.add_conditions(timeline.access(read.access).statement, read.time, 0);
        }
        // The values would be those of the next cell that is lifted.
        let suspects = rank_lines(timeline, &[slice.follow().leads], |_| false);
        let unwritten = timeline.traced.outline.unwritten_functions(&timeline.traced.code);
        let unwritten = unwritten.map(|line| Suspect::bare(line, Some(Aspect::Condition)));
        unwritten.chain(suspects.into_iter().map(Suspect::without_values)).collect()
    }

    /// What goes into some of the tests around each lead. `choose` picks them by the lead's statement.
    pub(super) fn tests_around(
        &self,
        leads: &[Lead],
        choose: impl Fn(usize) -> Vec<usize>,
    ) -> Vec<Lead> {
        let (outline, mut slice) = (&self.timeline.traced.outline, self.slice(Reach::Values));
        for lead in leads {
            for test in lead.statement.into_iter().flat_map(&choose) {
                slice.add(&outline.statements[test].span, test, lead.time, Aspect::Condition);
            }
        }
        slice.follow().leads
    }

    pub(super) fn slice(&self, reach: Reach) -> Slice<'s, 't> {
        Slice::new(self.timeline, self.sand, reach).without(self.idle_tests)
    }

    /// When a condition was tested, or a loop of Python took an item.
    pub(super) fn decisions(&self, test: usize) -> impl Iterator<Item = Time> {
        let timeline = self.timeline;
        timeline.runs_of(test).iter().copied().filter(|&time| {
            let counts_turn = timeline.role(time) == Role::Turn && timeline.traced.code.is_python();
            timeline.role(time) == Role::Decides || counts_turn
        })
    }

    /// The lines that have an event from one time up to another.
    pub(super) fn lines_run(&self, from: Time, until: Time) -> HashSet<usize> {
        let statements = &self.timeline.traced.outline.statements;
        (from..=until).map(|time| statements[self.timeline.statement(time)].line).collect()
    }

    /// The last event before the next step begins.
    pub fn end_of(&self, lift: usize) -> Time {
        end_of_step(self.timeline, &self.run.lifts, lift)
    }

    /// The aspects of an access's first and second index.
    pub(super) fn axes(&self) -> [Aspect; 2] {
        match self.run.indexing().is_some_and(|indexing| indexing.is_transposed) {
            true => [Aspect::Column, Aspect::Row],
            false => [Aspect::Row, Aspect::Column],
        }
    }
}
