//! Follows a value back through the source: to the lines that gave its variables their values, to
//! the entries of tables, and to the conditions that let those lines run. This is called a slice.
//! It counts the hops back to each line.

use super::literal::{mapped_items, row_before_gap, table_entry};
use super::returns::keep_taken;
use super::timeline::{Assignment, Time, Timeline};
use crate::debugger::source::{
    Declaration, Definition, DefinitionKind, Span, TracedSource, Variable,
};
use std::collections::{BTreeMap, HashSet};

/// A slice stops after this many leads. It could go on and on, since α depends on all the shares of
/// its step, and a position on every step before it.
const MAX_LEADS: usize = 600;
/// A chain of updates is followed this far. That is enough for an α that is lessened once for each
/// cell of a 5×5 table.
const MAX_UPDATE_HOPS: u32 = 30;

/// What a line contributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aspect {
    Row,
    Column,
    /// Both at once, as the one index of a flat array does.
    Cell,
    Amount,
    /// Whether something happens.
    Condition,
}

/// What a slice takes in.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// The assignments that ran last.
    Values,
    /// Those, and the conditions and loops that let them run.
    Conditions,
    /// Every assignment and condition. A line that is at fault for not running can be found in no
    /// other way.
    Everything,
}

/// How sure it is that a lead gave the value in question. Its `time` counts only if that is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tie {
    Certain,
    /// It is one of several assignments or `return`s, and the log does not show which ran.
    Possible,
    /// It helps to build a list. Which of its runs gave the item is not known, if any did.
    OfList,
}

/// An expression that a value came from.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Lead {
    pub span: Span,
    pub statement: Option<usize>,
    /// The definition whose value it is.
    pub definition: Option<usize>,
    pub time: Time,
    pub aspect: Aspect,
    pub hops: u32,
    /// Whether the expression is a table, an entry of one, or something that a table is made from.
    pub is_table: bool,
    pub tie: Tie,
    /// The expression's value, if that is known.
    value: Option<i64>,
    /// The indices of the part that is wanted.
    path: Vec<i64>,
    /// Whether one of them counts a loop's turns, and so runs past the end of a table.
    counts_turns: bool,
}

impl Lead {
    /// A lead that a slice starts from.
    fn first(span: &Span, statement: Option<usize>, time: Time, aspect: Aspect) -> Self {
        Self {
            span: span.clone(),
            statement,
            definition: None,
            time,
            aspect,
            hops: 0,
            is_table: false,
            tie: Tie::Certain,
            value: None,
            path: Vec::new(),
            counts_turns: false,
        }
    }
}

pub struct SandRead {
    pub access: usize,
    pub time: Time,
}

#[derive(Default)]
pub struct Trail {
    /// The leads, nearest first.
    pub leads: Vec<Lead>,
    /// The reads of the board at which the trail ends.
    pub sand_reads: Vec<SandRead>,
}

pub struct Slice<'s, 't> {
    timeline: &'s Timeline<'t>,
    /// The accesses to the board, at which a trail ends.
    sand: &'s HashSet<usize>,
    reach: Reach,
    /// The tests that are known to have no say.
    idle_tests: &'s [usize],
    /// The leads that are still to be followed, by their hops and then by their order of arrival.
    open: BTreeMap<(u32, usize), Lead>,
    seen: HashSet<Lead>,
    trail: Trail,
}

impl<'s, 't> Slice<'s, 't> {
    pub fn new(timeline: &'s Timeline<'t>, sand: &'s HashSet<usize>, reach: Reach) -> Self {
        let (open, seen, trail) = Default::default();
        Self { timeline, sand, reach, idle_tests: &[], open, seen, trail }
    }

    pub fn without(self, idle_tests: &'s [usize]) -> Self {
        Self { idle_tests, ..self }
    }

    fn takes_all(&self) -> bool {
        self.reach == Reach::Everything
    }

    pub fn add(&mut self, span: &Span, statement: usize, time: Time, aspect: Aspect) {
        self.push(Lead::first(span, Some(statement), time, aspect));
    }

    pub fn add_value(&mut self, definition: usize, time: Time, aspect: Aspect) {
        let Definition { value, statement, .. } = self.timeline.definition(definition);
        let lead = Lead::first(value, *statement, time, aspect);
        self.push(Lead { definition: Some(definition), ..lead });
    }

    /// Gives the value of the lead that was added last.
    pub fn came_to(&mut self, value: Option<f64>) {
        let last = self.seen.len();
        if let Some((_, lead)) = self.open.iter_mut().find(|((_, order), _)| *order == last) {
            lead.value = value.map(|value| value as i64);
        }
    }

    pub fn add_conditions(&mut self, statement: usize, time: Time, hops: u32) {
        self.add_tests(statement, time, hops, Tie::Certain);
    }

    fn add_tests(&mut self, statement: usize, time: Time, hops: u32, tie: Tie) {
        let (code, outline) = (&self.timeline.traced.code, &self.timeline.traced.outline);
        let test = |span: &Span, statement, time, hops| Lead {
            hops,
            tie,
            ..Lead::first(span, Some(statement), time, Aspect::Condition)
        };
        let own = &outline.statements[statement].span;
        if let Some(mark) = code.find(own, &["?"]) {
            self.push(test(&(own.start..mark), statement, time, hops));
        }
        let mut conditions = outline.conditions_of(statement, self.takes_all());
        conditions.retain(|it| !self.idle_tests.contains(it));
        // The innermost condition is the nearest.
        for (index, hops) in conditions.into_iter().zip(hops..) {
            let then = self.timeline.last_run(index, time).filter(|_| !self.takes_all());
            self.push(test(&outline.statements[index].span, index, then.unwrap_or(time), hops));
        }
    }

    pub fn follow(mut self) -> Trail {
        while let Some((_, mut lead)) = self.open.pop_first()
            && self.trail.leads.len() < MAX_LEADS
        {
            let code = &self.timeline.traced.code;
            match row_before_gap(code, &lead.span, &lead.path).filter(|_| !lead.counts_turns) {
                Some(row) => (lead.span, lead.path, lead.tie) = (row, Vec::new(), Tie::Possible),
                None => (lead.span, lead.path) = table_entry(code, &lead.span, &lead.path),
            }
            // A line that reads the input is followed no further, since the input is right.
            let is_input = code.reads_input(&lead.span);
            if !is_input {
                self.follow_names(&lead);
            }
            if let Some(statement) = lead
                .statement
                .filter(|_| lead.definition.is_some() && !is_input && self.reach != Reach::Values)
            {
                self.add_tests(statement, lead.time, lead.hops + 1, lead.tie);
            }
            self.trail.leads.push(lead);
        }
        self.trail
    }

    /// Returns whether the lead is new.
    fn push(&mut self, lead: Lead) -> bool {
        let is_new = self.seen.insert(Lead { hops: 0, tie: Tie::Certain, ..lead.clone() });
        if is_new {
            self.open.insert((lead.hops, self.seen.len()), lead);
        }
        is_new
    }

    fn follow_names(&mut self, lead: &Lead) {
        let (timeline, code) = (self.timeline, &self.timeline.traced.code);
        let mut span = lead.span.clone();
        if let Some(items) = mapped_items(code, &span) {
            let path = lead.path.iter().copied().take(1).collect();
            self.push(Lead { span: items.clone(), path, ..lead.clone() });
            span.end = items.start;
        }
        let bound = code.bound_names(&lead.span);

        let mut at = span.start;
        while at < span.end {
            let (name, access) = (at, timeline.access_named_at(at));
            at = access.map_or(at + 1, |access| timeline.access(access).span.end);
            let variable = timeline.variable(name, lead.statement);
            let Some(variable) = variable.filter(|it| !bound.contains(&it.name)) else { continue };
            // The arguments of the program's own functions are reached through their parameters.
            let returns = |&it: &usize| timeline.definition(it).kind == DefinitionKind::Returns;
            if code.text(at) == "(" && timeline.definitions_of(variable).iter().any(returns) {
                at = code.next(at);
            }
            let mut path = access.map_or(Vec::new(), |access| timeline.indices(access, lead.time));
            if (name..at) == span {
                path.extend(&lead.path);
            }
            match access {
                Some(access) if self.sand.contains(&access) => {
                    self.trail.sand_reads.push(SandRead { access, time: lead.time });
                    continue;
                }
                Some(access) => self.follow_indices(access, lead),
                None => {}
            }
            let is_whole_field = span.len() == 3 && at == span.end && code.before(name) == ".";
            let wanted = lead.value.filter(|_| is_whole_field && !self.takes_all());
            match wanted
                .and_then(|value| timeline.assignment_of_field(variable, value as f64, lead.time))
            {
                Some(assignment) => self.follow_assignment(assignment, &[], lead),
                None => self.follow_variable(variable, &path, lead),
            }
        }
    }

    fn follow_indices(&mut self, access: usize, lead: &Lead) {
        for index in &self.timeline.access(access).indices {
            let (span, hops) = (index.span.clone(), lead.hops + 1);
            self.push(Lead {
                span,
                hops,
                definition: None,
                is_table: false,
                value: None,
                path: Vec::new(),
                ..lead.clone()
            });
        }
    }

    fn follow_variable(&mut self, variable: Variable<'t>, path: &[i64], lead: &Lead) {
        let timeline = self.timeline;
        if self.takes_all() {
            for &definition in timeline.definitions_of(variable) {
                if !self.counts_other_loop(definition, lead)
                    && !self.is_out_of_scope(definition, lead)
                {
                    self.follow_assignment(Assignment { definition, time: lead.time }, &[], lead);
                }
            }
            return;
        }
        // A definition's own probe comes after what it reads.
        let is_own = |index: usize| timeline.definition(index).probe.is_some();
        let before = lead.time.saturating_sub(lead.definition.is_some_and(is_own).into());
        let mut assignments = timeline.assignments_of(variable, path, before);
        if lead.tie == Tie::Certain && self.uses_once(lead, variable.name) {
            keep_taken(timeline, &mut assignments, before);
        }
        let gives_whole = |it: &&Assignment| {
            let kind = timeline.definition(it.definition).kind;
            !matches!(kind, DefinitionKind::Collects | DefinitionKind::Fills)
        };
        let are_rivals = assignments.iter().filter(gives_whole).count() > 1;
        let tie = if are_rivals { lead.tie.max(Tie::Possible) } else { lead.tie };
        let lead = &Lead { tie, ..lead.clone() };
        for assignment in assignments {
            self.follow_assignment(assignment, path, lead);
        }
    }

    /// Whether one run of a lead's statement uses a name just once, so that a call is the last call.
    fn uses_once(&self, lead: &Lead, name: &str) -> bool {
        let TracedSource { code, outline, .. } = self.timeline.traced;
        let whole = lead.statement.map_or(&lead.span, |it| &outline.statements[it].span);
        whole.clone().filter(|&at| code.text(at) == name).count() == 1
            && !code.holds(whole, &["for"])
    }

    /// Loops share the names of their counters, and have nothing else to do with each other.
    fn counts_other_loop(&self, definition: usize, lead: &Lead) -> bool {
        let TracedSource { code, outline, .. } = self.timeline.traced;
        let statement = self.timeline.definition(definition).statement;
        let own = statement.and_then(|it| outline.loop_headed_by(code, it));
        own.is_some_and(|tokens| !tokens.contains(&lead.span.start))
    }

    /// Two blocks of a function may each declare a variable of one name.
    fn is_out_of_scope(&self, definition: usize, lead: &Lead) -> bool {
        let (traced, Definition { name, statement, .. }) =
            (self.timeline.traced, self.timeline.definition(definition));
        let Some(statement) = statement.map(|it| &traced.outline.statements[it]) else {
            return false;
        };
        let is_local = |it: &&Declaration| {
            let function = traced.outline.statements[it.statement].context.function;
            function.is_some()
                && function == statement.context.function
                && traced.code.text(it.name) == *name
        };
        let scopes =
            traced.planted.declarations.iter().filter(is_local).map(|it| traced.scope_of(it));
        let outermost = scopes.into_iter().find(|scope| scope.contains(&lead.span.start));
        outermost.is_some_and(|scope| {
            statement.span.end <= scope.start || scope.end <= statement.span.start
        })
    }

    fn follow_assignment(
        &mut self,
        Assignment { definition: index, time }: Assignment,
        path: &[i64],
        from: &Lead,
    ) {
        let (timeline, definition) = (self.timeline, self.timeline.definition(index));
        if definition.kind == DefinitionKind::Fills {
            return;
        }
        let own_indices =
            definition.access.map_or(0, |access| timeline.access(access).indices.len());
        let inner = path.iter().copied().skip(own_indices);
        let part = |part: usize| part as i64;
        let deeper: Vec<i64> = match definition.kind {
            _ if self.takes_all() => Vec::new(),
            DefinitionKind::Unpacks { part: which } => {
                [part(which)].into_iter().chain(inner).collect()
            }
            DefinitionKind::Takes { part: which, turn } => {
                match turn.and_then(|it| timeline.turn(it, time)) {
                    Some(turn) => [turn].into_iter().chain(which.map(part)).chain(inner).collect(),
                    None => Vec::new(),
                }
            }
            DefinitionKind::Collects => inner.skip(1).collect(),
            _ => inner.collect(),
        };
        let lead = Lead {
            span: definition.value.clone(),
            statement: definition.statement,
            definition: Some(index),
            time,
            aspect: from.aspect,
            hops: from.hops + 1,
            is_table: (from.is_table || !deeper.is_empty())
                && timeline.traced.code.text(definition.value.start) != "range",
            tie: if timeline.adds_to_list(index) { Tie::OfList } else { from.tie },
            value: definition
                .probe
                .filter(|_| definition.kind == DefinitionKind::Receives)
                .and_then(|it| timeline.last_value(it, time))
                .map(|it| it as i64),
            path: deeper,
            counts_turns: from.counts_turns
                || matches!(definition.kind, DefinitionKind::Takes { .. }),
        };
        let is_new = self.push(lead.clone());
        // `x += …` also depends on the value before it, so that is followed too.
        if matches!(definition.kind, DefinitionKind::Updates { .. })
            && !self.takes_all()
            && is_new
            && lead.hops < MAX_UPDATE_HOPS
        {
            self.follow_variable(timeline.variable_assigned(index), path, &lead);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::evidence::trace::log::Event;
    use crate::debugger::source::ProgrammingLanguage;

    /// The lines that the last assignment's value comes from, nearest first. The log is made up:
    /// each probe on the lines in `run` logs a 1.
    fn lines_behind(source: &str, run: &[usize], reach: Reach) -> Vec<usize> {
        let traced = TracedSource::new(source, ProgrammingLanguage::Python).unwrap();
        let (probes, statements) = (&traced.planted.probes, &traced.outline.statements);
        let on_line = |&line: &usize| {
            (0..probes.len()).filter(move |&probe| statements[probes[probe].statement].line == line)
        };
        let events: Vec<_> =
            run.iter().flat_map(on_line).map(|probe| Event { probe, value: 1.0 }).collect();
        let timeline = Timeline::new(&traced, &events);
        let sand = HashSet::new();

        let mut slice = Slice::new(&timeline, &sand, reach);
        slice.add_value(traced.planted.definitions.len() - 1, timeline.end(), Aspect::Amount);
        slice.follow().leads.iter().map(|lead| traced.code.line(lead.span.start)).collect()
    }

    const BRANCH: &str = "a = 1\nb = 2\nif b:\n    a = 3\nc = a\n";

    #[test]
    fn a_value_comes_from_the_assignment_that_ran_last() {
        assert_eq!(lines_behind(BRANCH, &[1, 2, 3, 4, 5], Reach::Values), [5, 4]);
        assert_eq!(lines_behind(BRANCH, &[1, 2, 3, 5], Reach::Values), [5, 1]);
    }

    #[test]
    fn a_condition_is_followed_only_on_request() {
        assert_eq!(lines_behind(BRANCH, &[1, 2, 3, 4, 5], Reach::Conditions), [5, 4, 3, 2]);
    }

    #[test]
    fn an_assignment_that_never_ran_is_found_on_request() {
        assert_eq!(lines_behind(BRANCH, &[1, 2, 3, 5], Reach::Everything), [5, 1, 4, 3, 2]);
    }

    #[test]
    fn an_update_leads_on_to_the_value_before_it() {
        assert_eq!(lines_behind("a = 1\na += 2\nc = a\n", &[1, 2, 3], Reach::Values), [3, 2, 1]);
    }
}
