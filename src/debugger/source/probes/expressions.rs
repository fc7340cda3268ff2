//! Probes within an expression: indices, reads, arguments, and the assignments of C, C++ and Java.

use super::{Access, AssignedValue, DefinitionKind, Index, Planter, Role};
use crate::debugger::source::code::{NUMBER_TYPES, Span};

pub const UPDATES: [&str; 12] =
    ["+=", "-=", "*=", "/=", "//=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>="];
/// Words after which a bracket is no index and no call.
const KEYWORDS: [&str; 12] =
    ["and", "or", "not", "in", "is", "if", "else", "for", "return", "yield", "lambda", "assert"];
/// The operands of these are not evaluated, so a probe there would never run.
const UNEVALUATED: [&str; 3] = ["sizeof", "decltype", "alignof"];
/// A method whose name begins with one of these adds to a collection.
const COLLECTORS: [&str; 8] =
    ["append", "extend", "insert", "add", "put", "push", "emplace", "offer"];

/// A variable, a field or a cell.
pub struct Place {
    pub span: Span,
    /// The token of the last name before the indices.
    pub name: usize,
    pub indices: Vec<Span>,
}

impl Planter<'_, '_> {
    pub(super) fn expression(&mut self, span: Span) {
        let (code, mut at) = (self.code, span.start);
        while at < span.end {
            at = match self.place_at(at, span.end) {
                _ if UNEVALUATED.contains(&code.text(at)) => code.next(at + 1),
                // The body of a lambda is passed over, and a table is not.
                _ if code.text(at) == "{" && code.holds(&code.inside(at), &[";"]) => code.next(at),
                Some(place) if !code.is_new(at.wrapping_sub(1)) || place.indices.is_empty() => {
                    self.use_of(place, &span)
                }
                _ => at + 1,
            };
        }
    }

    pub(super) fn place_at(&self, at: usize, end: usize) -> Option<Place> {
        let code = self.code;
        let is_member = |at: usize| [".", "::"].contains(&code.text(at)) || self.is_arrow(at);
        if !code.is_name(at) || KEYWORDS.contains(&code.text(at)) || code.is_new(at) {
            return None;
        }
        if at.checked_sub(1).is_some_and(is_member) {
            return None;
        }
        let mut place = Place { span: at..at + 1, name: at, indices: Vec::new() };
        while place.span.end < end {
            let next = place.span.end;
            if let Some(index) = self.checked_index(next) {
                place.indices.push(index);
                place.span.end = code.next(next + 2);
            } else if is_member(next) && code.is_name(next + 1) {
                if place.indices.is_empty() {
                    place.name = next + 1;
                } else if code.text(next + 2) == "(" || code.text(next + 2) == "[" {
                    break;
                }
                place.span.end += 2;
            } else if let Some(indices) = self.code.indices_at(next) {
                place.indices.extend(indices);
                place.span.end = code.next(next);
            } else {
                break;
            }
        }
        Some(place)
    }

    /// The `i` of C++'s `.at(i)`, which names the same cell as `[i]`.
    fn checked_index(&self, dot: usize) -> Option<Span> {
        let code = self.code;
        let is_call = [0, 1, 2].map(|it| code.text(dot + it)) == [".", "at", "("];
        let is_standard = code.language.is_c_or_cpp() && !self.functions.contains_key("at");
        (is_call && is_standard).then(|| code.inside(dot + 2)).filter(|it| !code.holds(it, &["{"]))
    }

    /// In Java, `->` begins a lambda.
    fn is_arrow(&self, at: usize) -> bool {
        self.code.text(at) == "->" && self.code.language.is_c_or_cpp()
    }

    /// Plants what a place needs where it stands, and returns the token to go on from.
    fn use_of(&mut self, place: Place, within: &Span) -> usize {
        let (code, Span { start, end }) = (self.code, place.span.clone());
        let (before, after) =
            (code.before(start), if end < within.end { code.text(end) } else { "" });
        let is_step = |text| ["++", "--"].contains(&text);
        let nothing = AssignedValue { span: end..end, is_plain: true };
        match after {
            "(" if place.indices.is_empty() => return self.call(&place),
            ":=" => self.walrus(&place, within),
            _ if code.is_python() => self.read(&place),
            _ if after == "=" || UPDATES.contains(&after) => {
                let value = self.value_after(&place, within);
                let kind = if after == "=" {
                    DefinitionKind::Sets
                } else {
                    DefinitionKind::Updates { behind: 0 }
                };
                self.assignment(&place, start..value.span.end, value, kind);
                return end + 1;
            }
            _ if is_step(after) => {
                let behind = if after == "++" { 1 } else { -1 };
                self.assignment(
                    &place,
                    start..end + 1,
                    nothing,
                    DefinitionKind::Updates { behind },
                );
                return end + 1;
            }
            _ if is_step(before) && start > within.start => {
                self.assignment(
                    &place,
                    start - 1..end,
                    nothing,
                    DefinitionKind::Updates { behind: 0 },
                );
            }
            _ if before == ">>"
                || before == "&" && ["(", ","].contains(&code.before(start - 1)) =>
            {
                self.define_at(place.name, end..end, DefinitionKind::Fills);
            }
            _ => self.read(&place),
        }
        end
    }

    fn value_after(&mut self, place: &Place, within: &Span) -> AssignedValue {
        let (code, start) = (self.code, place.span.end + 1);
        // Searching again for each link of a chain would take quadratic time.
        if self.last_value.span.start == place.span.start && !self.last_value.span.is_empty() {
            self.last_value.span.start = start;
        } else {
            let stop = code.find(&(start..within.end), &[",", ")", "]", "}"]);
            let span = start..stop.unwrap_or(within.end);
            let is_plain = !code.holds(&span, &["{", ";"])
                && code.find(&span, &[":"]).is_none_or(|_| code.find(&span, &["?"]).is_some());
            self.last_value = AssignedValue { span, is_plain };
        }
        self.last_value.clone()
    }

    fn assignment(
        &mut self,
        place: &Place,
        whole: Span,
        value: AssignedValue,
        kind: DefinitionKind,
    ) {
        let (code, AssignedValue { span: value, is_plain }) = (self.code, value);
        // After any other token, the place is only the end of what is assigned to, as in `*p = 1`.
        let stands_alone = ["(", "[", ",", ";", "{", "}", ")", "=", ":", "else", "do"]
            .contains(&code.before(whole.start))
            || matches!(kind, DefinitionKind::Updates { .. })
                && value.is_empty()
                && code.before(whole.start) != "*";
        let definition = self.define_at(place.name, value, kind);
        if place.name != place.span.start {
            self.planted.definitions[definition].scope = None;
        }
        if stands_alone
            && is_plain
            && self.can_probe()
            && self.is_followed(place)
            && !self.is_bit_field(place)
        {
            let probe = self.wrap_in(&whole, Role::Defines(definition), "");
            self.planted.definitions[definition].probe = Some(probe);
            self.planted.definitions[definition].access = self.access(place, None);
            self.watch_amount(definition);
        }
    }

    fn read(&mut self, place: &Place) {
        if place.indices.is_empty()
            || !self.can_probe()
            || !self.is_followed(place)
            || self.is_bit_field(place)
        {
            return;
        }
        // A row of a C array of variable length cannot be handed to a function.
        let may_be_row = self.code.language.is_c_or_cpp() && self.has_more_indices(place);
        let is_partial = self.code.text(place.span.end) == "[";
        let role = Role::Reads(self.planted.accesses.len());
        let probe = (!may_be_row && !is_partial).then(|| self.wrap(&place.span, role));
        self.access(place, probe);
    }

    /// C++ has no reference to a bit field, and so cannot hand one to a probe.
    pub(super) fn is_bit_field(&self, place: &Place) -> bool {
        place.span.len() > 1 && self.bit_fields.contains(self.code.text(place.span.end - 1))
    }

    /// Whether the same name has more indices somewhere else.
    fn has_more_indices(&self, place: &Place) -> bool {
        self.ranks.get(self.code.text(place.name)).is_some_and(|&rank| rank > place.indices.len())
    }

    /// Notes a place that has indices, and probes those.
    pub(super) fn access(&mut self, place: &Place, probe: Option<usize>) -> Option<usize> {
        if place.indices.is_empty() {
            return None;
        }
        let index = |span: &Span| Index { span: span.clone(), probe: self.wrap(span, Role::Index) };
        let indices = place.indices.iter().map(index).collect();
        let (access, statement) = (self.planted.accesses.len(), self.statement);
        let (name, span) = (place.name, place.span.clone());
        self.planted.accesses.push(Access { name, span, statement, indices, probe });
        place.indices.iter().for_each(|span| self.expression(span.clone()));
        Some(access)
    }

    /// Plants what a call needs, and returns the token to go on from.
    fn call(&mut self, callee: &Place) -> usize {
        let (code, bracket) = (self.code, callee.span.end);
        let (name, arguments) = (code.text(callee.name), code.items(&code.inside(bracket)));
        // The program may have a `put` or an `add` of its own.
        let has_arity =
            |&it: &usize| self.outline.functions[it].parameters.len() == arguments.len();
        let is_own_method = self.functions.get(name).is_some_and(|it| it.iter().any(has_arity));
        if COLLECTORS.iter().any(|start| name.starts_with(start))
            && callee.name != callee.span.start
            && !is_own_method
        {
            self.define_at(callee.name - 2, code.inside(bracket), DefinitionKind::Collects);
        }
        // A macro may evaluate its arguments twice, or not as values.
        if self.macros.get(name) == Some(&false) {
            return code.next(bracket);
        }
        let takes_them =
            |&index: &usize| self.outline.functions[index].parameters.len() >= arguments.len();
        let is_positional = |span: &Span| {
            !code.is_python()
                || code.find(span, &["=", "for"]).is_none()
                    && !["*", "**"].contains(&code.text(span.start))
        };
        if let Some(function) =
            self.functions.get(name).into_iter().flatten().copied().find(takes_them)
        {
            let parameters = &self.outline.functions[function].parameters;
            for (argument, parameter) in arguments.iter().zip(parameters) {
                if is_positional(argument) {
                    self.pass(argument, parameter, function);
                }
            }
        }
        bracket
    }

    fn pass(&mut self, argument: &Span, parameter: &Span, function: usize) {
        let (code, Some(name)) = (self.code, self.parameter_name(parameter)) else { return };
        let definition = self.define(name, argument.clone(), DefinitionKind::Receives);
        self.planted.definitions[definition].scope = Some(function);
        if code.holds(parameter, &["&"]) && argument.len() == 1 {
            self.define(
                code.text(argument.start),
                argument.end..argument.end,
                DefinitionKind::Fills,
            );
        }
        let is_number = parameter.len() > 1
            && (parameter.start..parameter.end - 1).all(|at| NUMBER_TYPES.contains(&code.text(at)));
        let is_plain = !code.holds(argument, &["{", "->"]);
        if self.can_probe() && (code.is_python() || is_number && is_plain) {
            self.watch(definition, argument);
        }
    }
}
