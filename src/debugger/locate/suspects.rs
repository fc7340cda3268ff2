//! Ranks the lines that some leads lie on.

use crate::debugger::evidence::trace::{Aspect, FIRST_PAIR, Lead, Timeline};
use crate::debugger::source::{DefinitionKind, Span, TokenKind, TracedSource};
use std::collections::BTreeMap;

pub const MAX_SUSPECTS: usize = 5;
/// A line whose score is below this share of the first line's is left out.
const NEGLIGIBLE: f64 = 0.12;
const MAX_VALUES: usize = 8;

#[derive(Clone, Debug)]
pub struct Suspect {
    pub line: usize,
    pub aspect: Aspect,
    /// What the line's variables and cells held at that moment.
    pub values: Vec<Value>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub expression: String,
    pub number: f64,
}

/// Scores each line by how near its lead is. `weight` scales that score by what the caller knows of
/// the line.
pub fn rank_lines(
    timeline: &Timeline,
    leads: &[Lead],
    weight: impl Fn(&Lead, usize) -> f64,
) -> Vec<Suspect> {
    let mut best: BTreeMap<usize, (f64, &Lead)> = BTreeMap::new();
    for lead in leads {
        let lines = lines_of(timeline, lead);
        let nearness = 4.0 / (4.0 + f64::from(lead.cost));
        // If a table's entry is unknown, all its rows share the suspicion.
        let share = substance(timeline, lead) / (lines.len() as f64).sqrt();
        for line in lines {
            let score = nearness * share * weight(lead, line);
            if best.get(&line).is_none_or(|&(other, _)| score > other) {
                best.insert(line, (score, lead));
            }
        }
    }
    let mut ranked: Vec<_> = best.into_iter().collect();
    ranked.sort_by(|(_, (a, _)), (_, (b, _))| b.total_cmp(a));
    let floor = ranked.first().map_or(0.0, |(_, (first, _))| first * NEGLIGIBLE);
    let likely = ranked.into_iter().take(MAX_SUSPECTS).filter(|(_, (score, _))| *score > floor);
    let suspect = |(line, (_, lead)): (usize, (f64, &Lead))| Suspect {
        line,
        aspect: lead.aspect,
        values: values(timeline, lead, leads, line),
    };
    likely.map(suspect).collect()
}

pub fn lines_of(timeline: &Timeline, lead: &Lead) -> Vec<usize> {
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

/// How much room for a mistake an expression has, up to 1. Little can be wrong with one that only
/// passes a name on, reads the input or starts a variable at 0.
fn substance(timeline: &Timeline, lead: &Lead) -> f64 {
    let code = &timeline.traced.code;
    let is_start = lead.definition.is_some_and(|it| timeline.definition(it).value == lead.span);
    let is_set =
        lead.definition.is_some_and(|it| timeline.definition(it).kind == DefinitionKind::Sets);
    match lead.span.len() {
        _ if code.reads_input(&lead.span) => 0.05,
        _ if code.holds(&lead.span, &["new"]) && !code.holds(&lead.span, &["{"]) => 0.1,
        _ if is_only_a_call(timeline, lead) => 0.6,
        1 if code.is(lead.span.start, TokenKind::Text) => 0.05,
        _ if timeline
            .access_named_at(lead.span.start)
            .is_some_and(|it| timeline.access(it).span == lead.span) =>
        {
            0.6
        }
        1 if code.is_name(lead.span.start) && is_set => 0.8,
        1 if code.is_name(lead.span.start) => 0.45,
        1 if is_start && code.text(lead.span.start) == "0" => 0.45,
        _ => 1.0,
    }
}

/// Whether an expression only calls one of the program's own functions, as `!inside(r, c)` does. A
/// mistake would then be in that function.
fn is_only_a_call(timeline: &Timeline, lead: &Lead) -> bool {
    let TracedSource { code, outline, .. } = timeline.traced;
    let name = lead.span.start + usize::from(["!", "not"].contains(&code.text(lead.span.start)));
    let arguments = name + 1..lead.span.end;
    code.is_group(&arguments)
        && code.items(&code.inside(name + 1)).iter().all(|argument| argument.len() == 1)
        && outline.functions.iter().any(|function| function.name == code.text(name))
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
    for lead in [best].into_iter().chain(leads.iter().filter(is_beside)) {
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
    let own = lead.definition.map(|index| (index, timeline.definition(index)));
    let last_assignment =
        own.and_then(|(_, it)| timeline.until(it.probe?, lead.time).last().copied());
    let given = own.zip(last_assignment).map(|((index, definition), time)| {
        let number = timeline.value_assigned(index, time);
        match definition.access {
            Some(access) => value(&timeline.access(access).span, number),
            None => Value { expression: definition.name.into(), number },
        }
    });
    // The values are those of the line's own last run, and a line that has not run has none.
    let last_run = last_assignment.or_else(|| timeline.last_run(lead.statement?, lead.time));
    let Some(time) = last_run else { return Vec::new() };
    let used = lead.span.clone().filter(|&at| traced.code.line(at) == line).filter_map(|at| {
        Some(match timeline.access_named_at(at).map(|access| timeline.access(access)) {
            Some(access) => value(&access.span, timeline.last_value(access.probe?, time)?),
            None => value(
                &(at..at + 1),
                timeline.value_of(timeline.variable(at, lead.statement)?, time)?,
            ),
        })
    });
    given.into_iter().chain(used).filter(|value| value.number < FIRST_PAIR as f64).collect()
}
