//! Ranks the lines that some leads lie on.

use crate::debugger::evidence::trace::{Aspect, FIRST_PAIR, Lead, Tie, Timeline};
use crate::debugger::source::{Definition, DefinitionKind, Span, TokenKind, TracedSource};
use std::collections::HashSet;

const MAX_VALUES: usize = 8;

#[derive(Clone, Debug)]
pub struct Suspect {
    pub line: usize,
    /// What it contributes. There is none if only an edit points at it.
    pub aspect: Option<Aspect>,
    pub bearing: Bearing,
    /// What the line's variables and cells held at that moment.
    pub values: Vec<Value>,
}

/// How a line is tied to what a finding quotes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bearing {
    Gives,
    /// It is the access itself, and has a lone name for that index.
    Uses,
    MayGive,
    BuildsList,
    /// It goes into a write that stands in for a missing one, and may not have run in the step that lacks that.
    StandsIn {
        has_run: bool,
    },
}

impl Suspect {
    pub fn bare(line: usize, aspect: Option<Aspect>) -> Self {
        Self { line, aspect, bearing: Bearing::Gives, values: Vec::new() }
    }

    pub fn without_values(self) -> Self {
        Self { values: Vec::new(), ..self }
    }
}

#[derive(Clone, Debug)]
pub struct Value {
    pub expression: String,
    pub number: f64,
}

/// The lines of the first trail come before those of the next. Within a trail, a lead that is cleared
/// goes last, and so does one that only hands a value on. Otherwise the nearest lead comes first.
pub fn rank_lines<Clearance: Ord>(
    timeline: &Timeline,
    trails: &[Vec<Lead>],
    clearance: impl Fn(&Lead) -> Clearance,
) -> Vec<Suspect> {
    let (mut suspects, mut seen) = (Vec::new(), HashSet::new());
    for trail in trails {
        let mut leads: Vec<&Lead> = trail.iter().collect();
        leads
            .sort_by_cached_key(|lead| (clearance(lead), only_hands_on(timeline, lead), lead.hops));
        for lead in leads {
            for line in lines_of(timeline, lead).into_iter().filter(|&line| seen.insert(line)) {
                let telling = as_value(lead, trail).unwrap_or(lead);
                let (aspect, bearing) = (Some(telling.aspect), bearing(telling));
                let values = values(timeline, lead, trail, line);
                suspects.push(Suspect { line, aspect, bearing, values });
            }
        }
    }
    suspects
}

/// A table decides how often its loop turns, but it says more that it gives the cell or the amount.
fn as_value<'l>(lead: &Lead, trail: &'l [Lead]) -> Option<&'l Lead> {
    let own = lead.definition.filter(|_| lead.aspect == Aspect::Condition)?;
    trail
        .iter()
        .find(|it| it.is_table && it.definition == Some(own) && it.aspect != Aspect::Condition)
}

fn bearing(lead: &Lead) -> Bearing {
    let is_index = matches!(lead.aspect, Aspect::Row | Aspect::Column | Aspect::Cell)
        && lead.hops == 0
        && lead.definition.is_none();
    match lead.tie {
        Tie::OfList => Bearing::BuildsList,
        Tie::Possible => Bearing::MayGive,
        Tie::Certain if is_index && lead.span.len() == 1 => Bearing::Uses,
        Tie::Certain => Bearing::Gives,
    }
}

fn lines_of(timeline: &Timeline, lead: &Lead) -> Vec<usize> {
    let code = &timeline.traced.code;
    let words = lead.span.clone().filter(|&at| !code.is(at, TokenKind::Mark));
    let mut lines: Vec<usize> = words.map(|at| code.line(at)).collect();
    lines.dedup();
    // `x++` has no expression on its right, so its own line is added. A declaration without a value
    // adds none.
    let step =
        lead.definition.map(|index| timeline.definition(index)).filter(|it| it.probe.is_some());
    lines.extend(step.filter(|_| lead.span.is_empty()).map(|step| step.line));
    lines
}

/// Little can be wrong with a lone name or cell, a call, the input, a new array or a start at 0.
fn only_hands_on(timeline: &Timeline, lead: &Lead) -> bool {
    let (code, span) = (&timeline.traced.code, &lead.span);
    let is_cell =
        timeline.access_named_at(span.start).is_some_and(|it| timeline.access(it).span == *span);
    // A line that copies one cell to another says where that goes.
    let moves_cell = lead
        .definition
        .map(|it| timeline.definition(it))
        .is_some_and(|it| it.kind == DefinitionKind::Sets && it.access.is_some());
    let is_start = !lead.is_table && code.text(span.start) == "0";
    span.len() == 1 && (is_start || !code.is(span.start, TokenKind::Number))
        || is_cell && !moves_cell
        || is_only_a_call(timeline, lead)
        || code.reads_input(span)
        || code.makes_object(span) && !code.holds(span, &["{"])
}

/// Whether an expression only calls one of the program's own functions or macros, as `!inside(r, c)` does. A
/// mistake would then be in that function.
fn is_only_a_call(timeline: &Timeline, lead: &Lead) -> bool {
    let TracedSource { code, outline, .. } = timeline.traced;
    let name = lead.span.start + usize::from(["!", "not"].contains(&code.text(lead.span.start)));
    let arguments = name + 1..lead.span.end;
    code.is_group(&arguments)
        && code.items(&code.inside(name + 1)).iter().all(|argument| argument.len() == 1)
        && (outline.functions.iter().any(|function| function.name == code.text(name))
            || code.macros.iter().any(|it| code.text(it.start) == code.text(name)))
}

/// The values to show beside a line. They come from every lead that belongs to the same run of its
/// statement.
fn values(timeline: &Timeline, best: &Lead, leads: &[Lead], line: usize) -> Vec<Value> {
    /// Events that are further apart than this belong to different runs of a statement.
    const SAME_RUN: usize = 12;
    let is_beside = |lead: &&Lead| {
        lead.statement == best.statement && lead.time.abs_diff(best.time) <= SAME_RUN
    };
    let mut values: Vec<Value> = Vec::new();
    let own = [best].into_iter().chain(leads.iter().filter(is_beside));
    for lead in own.filter(|lead| lead.tie == Tie::Certain) {
        for value in values_in(timeline, lead, line) {
            if values.iter().all(|other| other.expression != value.expression) {
                values.push(value);
            }
        }
    }
    values.truncate(MAX_VALUES);
    values
}

fn values_in(timeline: &Timeline, lead: &Lead, line: usize) -> Vec<Value> {
    let traced = timeline.traced;
    let value = |span: &Span, number| Value { expression: traced.excerpt(span).into(), number };
    // The log knows a field only by its name, and not which object has it.
    let is_of_other_object = |at: usize| {
        [".", "->"].contains(&traced.code.before(at))
            && !["self", "this"].contains(&traced.code.before(at - 1))
            && timeline.access_named_at(at).is_none()
    };
    // A field is shown with its `self`, since a parameter may have the same name.
    let with_owner = |at: usize| match [".", "->"].contains(&traced.code.before(at)) {
        true => at - 2..at + 1,
        false => at..at + 1,
    };
    let own = lead.definition.map(|index| (index, timeline.definition(index)));
    let last_assignment =
        own.and_then(|(_, it)| timeline.until(it.probe?, lead.time).last().copied());
    // A loop's counter has long left the value that it starts with.
    let starts_loop = |(_, it): (usize, &Definition)| {
        it.kind == DefinitionKind::Sets
            && !traced.code.is_python()
            && it
                .statement
                .is_some_and(|it| traced.outline.statements[it].is_in_for_header(&traced.code))
    };
    if own.is_some_and(starts_loop) {
        return Vec::new();
    }
    let given = own.zip(last_assignment).and_then(|((index, definition), time)| {
        let number = timeline.value_assigned(index, time);
        match (definition.access, definition.kind) {
            (Some(access), _) => Some(value(&timeline.access(access).span, number)),
            // The parameter's name is not on this line, and the caller may use it for something else.
            (None, DefinitionKind::Receives) => {
                let argument = &definition.value;
                let has_name = argument.clone().any(|at| traced.code.is_name(at));
                has_name.then(|| value(argument, timeline.events[time].value))
            }
            (None, _) => match definition.target {
                Some(at) => (!is_of_other_object(at)).then(|| value(&with_owner(at), number)),
                None => Some(Value { expression: definition.name.into(), number }),
            },
        }
    });
    // The values are those of the line's own last run, and a line that has not run has none.
    let last_run = last_assignment.or_else(|| timeline.last_run(lead.statement?, lead.time));
    let Some(time) = last_run else { return Vec::new() };
    // A call or `a, b = b, a` reads all its values before it gives any, and may give them to the same names.
    let gives_last = own.is_some_and(|(_, it)| {
        matches!(it.kind, DefinitionKind::Receives | DefinitionKind::Unpacks { .. })
    });
    let is_other = |&it: &usize| timeline.statement(it) != timeline.statement(time);
    let read_at = (0..time).rfind(is_other).filter(|_| gives_last).unwrap_or(time);
    // What a comprehension binds has many values in one run, and so has a cell that it indexes.
    let whole = lead.statement.map_or(&lead.span, |it| &traced.outline.statements[it].span);
    let bound = traced.code.bound_names(whole);
    let has_one_value = |at: usize| {
        let access = timeline.access_named_at(at).map(|it| timeline.access(it).span.clone());
        !traced.code.holds(&access.unwrap_or(at..at + 1), &bound)
    };
    let on_line = lead.span.clone().filter(|&at| traced.code.line(at) == line);
    // `a, b = b, -a` is shown by what it gives, and an old value beside that would be a state that never was.
    let is_given_too = |at: usize| {
        let mut own = traced.planted.definitions.iter().filter(|it| it.statement == lead.statement);
        own.any(|it| {
            matches!(it.kind, DefinitionKind::Unpacks { .. }) && it.name == traced.code.text(at)
        })
    };
    let shown =
        on_line.filter(|&at| has_one_value(at) && !is_of_other_object(at) && !is_given_too(at));
    let used = shown.filter_map(|at| {
        Some(match timeline.access_named_at(at).map(|access| timeline.access(access)) {
            Some(access) => value(&access.span, timeline.last_value(access.probe?, time)?),
            None => value(
                &with_owner(at),
                timeline.value_of(timeline.variable(at, lead.statement)?, read_at)?,
            ),
        })
    });
    given.into_iter().chain(used).filter(|value| value.number < FIRST_PAIR as f64).collect()
}
