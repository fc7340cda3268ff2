//! The variables that can be named at a place in the source.

use super::survey::{Site, Survey};
use crate::debugger::source::{
    Code, DefinitionKind, Function, NUMBER_TYPES, ProgrammingLanguage, Span, TracedSource, UPDATES,
};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq)]
pub struct Name<'a> {
    pub text: &'a str,
    /// The most indices that it ever has.
    pub rank: usize,
    /// Names of one sort and rank can take each other's place. It is empty for whole numbers, and in Python.
    pub sort: &'a str,
}

impl Name<'_> {
    pub fn is_number(&self) -> bool {
        self.rank == 0 && self.sort.is_empty()
    }
}

impl<'a> Survey<'a> {
    /// In the order in which they are made, so that a row's neighbour is likely to be its column.
    pub fn names_at(&self, site: &Site) -> Vec<Name<'a>> {
        let (code, function) = (self.code(), self.function_of(site));
        let functions =
            std::iter::successors(function, |&it| self.traced.outline.functions[it].outer);
        let parameters =
            functions.flat_map(|it| self.parameters_of(&self.traced.outline.functions[it]));
        let made =
            if code.is_python() { self.assigned_in(function) } else { self.declared_before(site) };
        let mut names: Vec<Name> = Vec::new();
        for name in parameters.chain(made) {
            if name.text != "_" && names.iter().all(|other| other.text != name.text) {
                names.push(name);
            }
        }
        names
    }

    pub fn parameters_of(&self, function: &Function) -> Vec<Name<'a>> {
        let code = self.code();
        let parameter = |span: &Span| {
            let mut words = code.top_level(span).filter(|&at| code.is_name(at));
            let name = if code.is_python() { words.next() } else { words.last() }?;
            // The `void` of `main(void)` is a type without a name.
            let is_named = code.is_python() || name > span.start;
            is_named.then(|| self.name(code.text(name), &(span.start..name)))
        };
        function.parameters.iter().filter_map(parameter).collect()
    }

    fn assigned_in(&self, function: Option<usize>) -> Vec<Name<'a>> {
        let (planted, outline) = (&self.traced.planted, &self.traced.outline);
        let visible = planted.definitions.iter().filter(|it| {
            !matches!(
                it.kind,
                DefinitionKind::Returns | DefinitionKind::Collects | DefinitionKind::Receives
            ) && planted.variable(outline, it.scope, it.name)
                == planted.variable(outline, function, it.name)
                && self.is_used(it.name, false)
        });
        visible.map(|it| self.name(it.name, &(0..0))).collect()
    }

    fn declared_before(&self, site: &Site) -> Vec<Name<'a>> {
        let code = self.code();
        let visible = self.traced.planted.declarations.iter().filter(|it| {
            let is_own_value = (it.name..it.value.end).contains(&site.span.start);
            self.traced.scope_of(it).contains(&site.span.start) && !is_own_value
        });
        visible.map(|it| self.name(code.text(it.name), &it.type_words)).collect()
    }

    /// Whether an edited source still declares each variable before its uses, and can reach each statement.
    /// If one edit does not compile, its whole batch has to be built again.
    pub fn may_compile(&self, edited: &str) -> bool {
        let declarations = self.traced.planted.declarations.iter();
        let names: Vec<&str> = declarations.map(|it| self.code().text(it.name)).collect();
        let is_sound = |other: Survey| {
            other.undeclared_uses(&names) <= self.undeclared_uses(&names)
                && other.unreachable_statements() <= self.unreachable_statements()
        };
        self.code().is_python() || Survey::new(edited, self.code().language).is_some_and(is_sound)
    }

    fn unreachable_statements(&self) -> usize {
        self.pieces()
            .iter()
            .filter(|it| self.is_jump(it))
            .filter(|jump| !self.ends_case(jump))
            .filter(|jump| self.siblings(jump).iter().any(|it| it.span.start == jump.span.end))
            .count()
    }

    /// Whether it is changed or read into, so that only a variable or a cell can stand there.
    pub fn must_be_place(&self, span: &Span) -> bool {
        let code = self.code();
        let (before, after) = (code.before(span.start), code.text(span.end));
        let is_by_reference = |function: &Function| {
            let calls = code.program.clone().filter(|&at| code.text(at) == function.name);
            let mut pairs = calls.flat_map(|at| {
                code.items(&code.inside(at + 1)).into_iter().zip(&function.parameters)
            });
            pairs.any(|(argument, parameter)| argument == *span && code.holds(parameter, &["&"]))
        };
        ["++", "--", ">>", "&"].contains(&before)
            || ["++", "--", "="].contains(&after)
            || UPDATES.contains(&after)
            || (span.start.saturating_sub(4)..span.start)
                .any(|at| ["swap", "exchange", "tie"].contains(&code.text(at)))
            || [",", "("].contains(&before)
                && self.traced.outline.functions.iter().any(is_by_reference)
    }

    fn undeclared_uses(&self, names: &[&str]) -> usize {
        let TracedSource { code, outline, planted, .. } = &self.traced;
        let declared =
            planted.declarations.iter().map(|it| (code.text(it.name), self.traced.scope_of(it)));
        let parameters = outline.functions.iter().flat_map(|function| {
            let words = function.parameters.iter().flat_map(Span::clone);
            words.map(|at| (code.text(at), at..code.next(function.opens_at)))
        });
        let scopes: Vec<(&str, Span)> = declared.chain(parameters).collect();
        let is_declared = |at: usize| {
            scopes.iter().any(|(name, scope)| scope.contains(&at) && *name == code.text(at))
        };
        let uses =
            code.program.clone().filter(|&at| code.is_name(at) && names.contains(&code.text(at)));
        uses.filter(|&at| !self.is_member(at) && !is_declared(at)).count()
    }

    fn name(&self, text: &'a str, type_words: &Span) -> Name<'a> {
        const QUALIFIERS: [&str; 8] =
            ["static", "const", "final", "private", "public", "&", "[", "]"];
        let code = self.code();
        let uses = || code.program.clone().filter(|&at| code.text(at) == text);
        let rank_at = |at: usize| {
            let after = std::iter::successors(Some(at + 1), |&at| Some(code.next(at)));
            after.take_while(|&at| code.text(at) == "[").count()
        };
        let mut words =
            type_words.clone().map(|at| code.text(at)).filter(|it| !QUALIFIERS.contains(it));
        let is_object =
            uses().any(|at| !self.is_member(at) && [".", "("].contains(&code.text(at + 1)));
        let sort = match code.is_python() {
            true if is_object => "object",
            true => "",
            false => words
                .find(|it| !NUMBER_TYPES.contains(it) || ["double", "float"].contains(it))
                .unwrap_or(if is_object { "object" } else { "" }),
        };
        let declared_rank = type_words.clone().filter(|&at| code.text(at) == "[").count();
        Name { text, rank: uses().map(rank_at).fold(declared_rank, usize::max), sort }
    }

    /// The fields of the program's own types.
    pub fn fields(&self) -> Vec<Name<'a>> {
        let mut fields: Vec<Name> = Vec::new();
        let code = self.code();
        let names =
            self.traced.planted.definitions.iter().filter(|it| it.kind == DefinitionKind::Sets);
        // The fields of a plain struct are never assigned to by name.
        let read = code.program.clone().filter(|&at| {
            self.is_member(at) && code.is_name(at) && !["(", "."].contains(&code.text(at + 1))
        });
        for text in names.map(|it| it.name).chain(read.map(|at| code.text(at))) {
            if self.is_used(text, true) && fields.iter().all(|it| it.text != text) {
                fields.push(self.name(text, &(0..0)));
            }
        }
        fields
    }

    /// Whether an expression has no names but these.
    pub fn are_known(&self, span: &Span, names: &[Name]) -> bool {
        let mut own = span.clone().filter(|&at| self.code().is_name(at));
        own.all(|at| names.iter().any(|name| name.text == self.code().text(at)))
    }

    pub fn enums(&self) -> Vec<Vec<&'a str>> {
        let code = self.code();
        let constants = |body: usize| {
            let list = code.split(&code.inside(body), ";").remove(0);
            code.items(&list).iter().map(|it| code.text(it.start)).collect()
        };
        let keywords = code.program.clone().filter(|&at| code.text(at) == "enum");
        keywords
            .filter_map(|at| code.find(&(at..code.program.end), &["{"]))
            .map(constants)
            .collect()
    }

    pub fn is_member(&self, token: usize) -> bool {
        [".", "->"].contains(&self.code().before(token))
    }

    /// The variables and functions that are made, and then never named again.
    pub fn unused_names(&self) -> HashSet<&'a str> {
        let (code, mut counts) = (self.code(), HashMap::new());
        for at in code.program.clone().filter(|&at| code.is_name(at)) {
            *counts.entry(code.text(at)).or_insert(0) += 1;
        }
        counts.into_iter().filter_map(|(name, count)| (count == 1).then_some(name)).collect()
    }

    pub fn returns_value(&self, function: &str) -> bool {
        let mut definitions = self.traced.planted.definitions.iter();
        definitions.any(|it| it.name == function && it.kind == DefinitionKind::Returns)
    }

    /// Whether an amount is added to a variable or taken from it. `count++` has no amount.
    pub fn is_running_sum(&self, name: &str) -> bool {
        self.traced.planted.definitions.iter().any(|it| {
            it.name == name
                && it.access.is_none()
                && matches!(it.kind, DefinitionKind::Updates { .. })
                && !it.value.is_empty()
        })
    }

    fn is_used(&self, name: &str, as_member: bool) -> bool {
        let code = self.code();
        code.program.clone().any(|at| code.text(at) == name && self.is_member(at) == as_member)
    }
}

/// The variables that are given a value, and never read.
pub fn unread_variables(source: &str, language: ProgrammingLanguage) -> HashSet<&str> {
    let Ok(code) = Code::new(source, language) else { return HashSet::new() };
    let is_given = |&at: &usize| {
        // In `a, b = 0, 1` the sign comes after the last name.
        let next_name =
            |&it: &usize| (code.text(it + 1) == "," && code.is_name(it + 2)).then_some(it + 2);
        let sign = code.text(1 + std::iter::successors(Some(at), next_name).last().unwrap_or(at));
        ["=", "++", "--"].contains(&sign) || UPDATES.contains(&sign)
    };
    let (given, read): (Vec<_>, Vec<_>) =
        code.program.clone().filter(|&at| code.is_name(at)).partition(is_given);
    let names = |all: Vec<usize>| all.into_iter().map(|at| code.text(at)).collect::<HashSet<_>>();
    &names(given) - &names(read)
}
