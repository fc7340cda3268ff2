//! A log, arranged for questions about the past. Time is an event's place in the log.

use super::log::{Event, pair_in};
use crate::debugger::source::{
    Access, Definition, DefinitionKind, Role, TokenKind, TracedSource, Variable,
};
use std::collections::HashMap;

pub type Time = usize;

/// How many assignments are searched, going back, for the one that set a cell. If it is not among
/// them, the cell counts as never set.
const MAX_CELLS_SEARCHED: usize = 300;

pub struct Timeline<'t> {
    pub traced: &'t TracedSource<'t>,
    pub events: &'t [Event],
    by_probe: Vec<Vec<Time>>,
    by_statement: Vec<Vec<Time>>,
    definitions: HashMap<Variable<'t>, Vec<usize>>,
    /// The index of each access, by the token of its name.
    accesses: HashMap<usize, usize>,
}

/// One occasion on which a definition gave its variable a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Assignment {
    pub definition: usize,
    pub time: Time,
}

impl<'t> Timeline<'t> {
    pub fn new(traced: &'t TracedSource<'t>, events: &'t [Event]) -> Self {
        let planted = &traced.planted;
        let mut by_probe = vec![Vec::new(); planted.probes.len()];
        let mut by_statement = vec![Vec::new(); traced.outline.statements.len()];
        for (time, event) in events.iter().enumerate() {
            by_probe[event.probe].push(time);
            by_statement[planted.probes[event.probe].statement].push(time);
        }
        let mut definitions: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, definition) in planted.definitions.iter().enumerate() {
            let variable = traced.variable_of(definition);
            definitions.entry(variable).or_default().push(index);
        }
        let accesses = planted.accesses.iter().map(|access| access.name).zip(0..).collect();
        Self { traced, events, by_probe, by_statement, definitions, accesses }
    }

    pub fn end(&self) -> Time {
        self.events.len().saturating_sub(1)
    }

    pub fn role(&self, time: Time) -> Role {
        self.traced.planted.probes[self.events[time].probe].role
    }

    pub fn statement(&self, time: Time) -> usize {
        self.traced.planted.probes[self.events[time].probe].statement
    }

    pub fn definition(&self, index: usize) -> &'t Definition<'t> {
        &self.traced.planted.definitions[index]
    }

    pub fn access(&self, index: usize) -> &'t Access {
        &self.traced.planted.accesses[index]
    }

    pub fn access_named_at(&self, token: usize) -> Option<usize> {
        self.accesses.get(&token).copied()
    }

    /// The variable that a token of a statement names, if it is a name.
    pub fn variable(&self, token: usize, statement: Option<usize>) -> Option<Variable<'t>> {
        let TracedSource { code, outline, .. } = self.traced;
        let is_member = [".", "->"].contains(&code.before(token));
        let scope = statement.and_then(|statement| outline.statements[statement].context.function);
        let variable = self.traced.variable_at(token, scope.filter(|_| !is_member));
        code.is(token, TokenKind::Word).then_some(variable)
    }

    pub fn variable_assigned(&self, definition: usize) -> Variable<'t> {
        self.traced.variable_of(self.definition(definition))
    }

    pub fn definitions_of(&self, variable: Variable<'t>) -> &[usize] {
        self.definitions.get(&variable).map_or(&[], Vec::as_slice)
    }

    /// The events of a probe, up to and including `time`.
    pub fn until(&self, probe: usize, time: Time) -> &[Time] {
        until(&self.by_probe[probe], time)
    }

    pub fn last_value(&self, probe: usize, time: Time) -> Option<f64> {
        let value = self.events[*self.until(probe, time).last()?].value;
        (!value.is_nan()).then_some(value)
    }

    /// The events of a statement.
    pub fn runs_of(&self, statement: usize) -> &[Time] {
        &self.by_statement[statement]
    }

    /// When a statement last ran. One that has no probe seems never to run.
    pub fn last_run(&self, statement: usize, time: Time) -> Option<Time> {
        until(&self.by_statement[statement], time).last().copied()
    }

    /// The indices of an access at that time, up to the first that is no number.
    pub fn indices(&self, access: usize, time: Time) -> Vec<i64> {
        let indices = self.access(access).indices.iter();
        let numbers = indices.map_while(|index| Some(self.last_value(index.probe, time)? as i64));
        numbers.flat_map(|number| pair_in(number).map_or(vec![number], Vec::from)).collect()
    }

    /// Which item a loop is at. Only Python logs that; elsewhere the turns are counted.
    pub fn turn(&self, probe: usize, time: Time) -> Option<i64> {
        match self.traced.code.is_python() {
            true => self.last_value(probe, time).map(|turn| turn as i64),
            false => self.until(probe, time).len().checked_sub(1).map(|turn| turn as i64),
        }
    }

    /// The value that a definition gave its variable at `time`.
    pub fn value_assigned(&self, definition: usize, time: Time) -> f64 {
        let logged = self.events[time].value;
        match self.definition(definition).kind {
            DefinitionKind::Updates { behind } => logged + f64::from(behind),
            // The probe of `int share = sand * 0.07` is passed before the fraction is cut off.
            _ if logged.fract() != 0.0 && self.is_integer(self.variable_assigned(definition)) => {
                logged.trunc()
            }
            _ => logged,
        }
    }

    /// Whether each declaration of a variable, as a parameter too, gives it a type of whole numbers.
    fn is_integer(&self, Variable { owner, name, .. }: Variable) -> bool {
        const INTEGERS: [&str; 6] = ["int", "long", "short", "unsigned", "ll", "size_t"];
        let TracedSource { code, outline, planted, .. } = self.traced;
        let declared = planted.declarations.iter().filter(|it| {
            code.text(it.name) == name && outline.statements[it.statement].context.function == owner
        });
        let parameters = owner.into_iter().flat_map(|it| &outline.functions[it].parameters);
        let parameters = parameters.filter(|it| !code.is_python() && code.holds(it, &[name]));
        let mut types = declared.map(|it| &it.type_words).chain(parameters).peekable();
        types.peek().is_some()
            && types.all(|it| code.holds(it, &INTEGERS) && !code.holds(it, &["double"]))
    }

    /// What a definition added to its cell at `time`, if it is a `+=` or a `-=`.
    pub fn amount_added(&self, definition: usize, time: Time) -> Option<f64> {
        let Definition { amount, value, .. } = self.definition(definition);
        let amount = self.last_value((*amount)?, time)?;
        Some(if self.traced.code.before(value.start) == "-=" { -amount } else { amount })
    }

    /// Whether a definition appends, or is a `+=` that leaves something other than a number.
    pub fn adds_to_list(&self, definition: usize) -> bool {
        let Definition { kind, probe, .. } = *self.definition(definition);
        let first_run = probe.and_then(|it| self.by_probe[it].first());
        kind == DefinitionKind::Collects
            || matches!(kind, DefinitionKind::Updates { .. })
                && first_run.is_some_and(|&time| self.events[time].value.is_nan())
    }

    /// The assignments that may have given a variable, or its part at `path`, the value that it has
    /// at `time`.
    pub fn assignments_of(
        &self,
        variable: Variable<'t>,
        path: &[i64],
        time: Time,
    ) -> Vec<Assignment> {
        let all = self.definitions_of(variable).iter().copied();
        let adds = |&index: &usize| {
            matches!(
                self.definition(index).kind,
                DefinitionKind::Returns | DefinitionKind::Collects | DefinitionKind::Fills
            )
        };
        let (adding, replacing): (Vec<_>, Vec<_>) = all.partition(adds);
        let dated = |&definition: &usize| {
            Some(Assignment { definition, time: self.last_assignment(definition, path, time)? })
        };
        // On a tie, a definition with a probe wins. The run of a statement is less sure, since it
        // may hold several definitions.
        let has_probe =
            |assignment: &Assignment| self.definition(assignment.definition).probe.is_some();
        let latest = replacing.iter().filter_map(dated).max_by_key(|it| (it.time, has_probe(it)));
        let is_undated =
            |&index: &usize| latest.is_none() && self.definition(index).probe.is_none();
        let others = replacing.into_iter().filter(is_undated).chain(adding);
        latest.into_iter().chain(others.map(|definition| Assignment { definition, time })).collect()
    }

    /// The assignment that gave a field this value. Every object has a field of that name, so the
    /// last assignment may be to another object, and the value tells them apart.
    pub fn assignment_of_field(
        &self,
        field: Variable<'t>,
        value: f64,
        time: Time,
    ) -> Option<Assignment> {
        let last = |&definition: &usize| {
            let times = self.until(self.definition(definition).probe?, time).iter().rev();
            let mut times = times.take(MAX_CELLS_SEARCHED).copied();
            Some(Assignment { definition, time: times.find(|&it| self.events[it].value == value)? })
        };
        self.definitions_of(field).iter().filter_map(last).max_by_key(|assignment| assignment.time)
    }

    fn last_assignment(&self, definition: usize, path: &[i64], time: Time) -> Option<Time> {
        let Definition { probe, access, statement, .. } = *self.definition(definition);
        let Some(probe) = probe else {
            // A call such as `spread(table)` may have no probe, while its branch has one.
            let statement = statement?;
            let branch = self.traced.outline.statements[statement].context.under;
            return self.last_run(statement, time).or_else(|| self.last_run(branch?, time));
        };
        let is_of_path = |&time: &Time| {
            access.is_none_or(|access| {
                self.indices(access, time).iter().zip(path).all(|(a, b)| a == b)
            })
        };
        self.until(probe, time).iter().rev().take(MAX_CELLS_SEARCHED).copied().find(is_of_path)
    }

    /// The number that a variable holds, if every change to it is logged.
    pub fn value_of(&self, variable: Variable<'t>, time: Time) -> Option<f64> {
        let [Assignment { definition, time }] = self.assignments_of(variable, &[], time)[..] else {
            return None;
        };
        let Definition { probe, access, .. } = self.definition(definition);
        let is_logged = probe.is_some() && access.is_none();
        let value = is_logged.then(|| self.value_assigned(definition, time))?;
        (!value.is_nan()).then_some(value)
    }
}

fn until(times: &[Time], time: Time) -> &[Time] {
    &times[..times.partition_point(|&at| at <= time)]
}
