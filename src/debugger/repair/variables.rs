//! The variables that can be named at a place in the source.

use super::survey::{Site, Survey};
use crate::debugger::source::{DefinitionKind, NUMBER_TYPES, Span};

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
        let parameters = functions.flat_map(|it| &self.traced.outline.functions[it].parameters);
        let parameter = |span: &Span| {
            let mut words = code.top_level(span).filter(|&at| code.is_name(at));
            let name = if code.is_python() { words.next() } else { words.last() }?;
            Some(self.name(code.text(name), &(span.start..name)))
        };
        let made =
            if code.is_python() { self.assigned_in(function) } else { self.declared_before(site) };
        let mut names: Vec<Name> = Vec::new();
        for name in parameters.filter_map(parameter).chain(made) {
            if name.text != "_" && names.iter().all(|other| other.text != name.text) {
                names.push(name);
            }
        }
        names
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
        let (code, outline) = (self.code(), &self.traced.outline);
        let visible = self.traced.planted.declarations.iter().filter(|it| {
            let is_global = outline.statements[it.statement].context.function.is_none();
            match is_global {
                true => it.name < site.span.start || !code.language.is_c_or_cpp(),
                false => {
                    it.value.end <= site.span.start
                        && self.scope_of(it.name).contains(&site.span.start)
                }
            }
        });
        visible.map(|it| self.name(code.text(it.name), &it.type_words)).collect()
    }

    /// Where a local variable that is declared at a token can be used.
    pub fn scope_of(&self, name: usize) -> Span {
        let pieces = &self.traced.outline.pieces;
        let Some(own) = pieces.iter().rfind(|piece| piece.span.contains(&name)) else {
            return 0..0;
        };
        let holder = own.parent.filter(|_| self.code().text(own.span.start) != "for");
        holder.map_or(own, |parent| &pieces[parent]).span.clone()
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
        let sort = match code.is_python() {
            true if uses().any(|at| [".", "("].contains(&code.text(at + 1))) => "object",
            true => "",
            false => words
                .find(|it| !NUMBER_TYPES.contains(it) || ["double", "float"].contains(it))
                .unwrap_or(""),
        };
        Name { text, rank: uses().map(rank_at).max().unwrap_or(0), sort }
    }

    /// The fields of the program's own types.
    pub fn fields(&self) -> Vec<Name<'a>> {
        let mut fields: Vec<Name> = Vec::new();
        let names =
            self.traced.planted.definitions.iter().filter(|it| it.kind == DefinitionKind::Sets);
        for text in names.map(|it| it.name).chain(["first", "second"]) {
            if self.is_used(text, true) && fields.iter().all(|it| it.text != text) {
                fields.push(self.name(text, &(0..0)));
            }
        }
        fields
    }

    pub fn is_member(&self, token: usize) -> bool {
        [".", "->"].contains(&self.code().before(token))
    }

    fn is_used(&self, name: &str, as_member: bool) -> bool {
        let code = self.code();
        code.program.clone().any(|at| code.text(at) == name && self.is_member(at) == as_member)
    }

    /// The names that may hold N: those that are read from the input, or halved to find the centre.
    pub fn sizes_at(&self, site: &Site) -> Vec<&'a str> {
        let (code, statements) = (self.code(), &self.traced.outline.statements);
        let is_size = |name: &str| {
            let mut uses = code.program.clone().filter(|&at| code.text(at) == name);
            let is_read = |span: &Span| {
                code.reads_input(span) && code.holds(span, &[name]) && !code.holds(span, &["["])
            };
            uses.any(|at| {
                matches!((code.text(at + 1), code.text(at + 2)), ("/" | "//", "2") | (">>", "1"))
            }) || statements.iter().any(|statement| is_read(&statement.span))
        };
        let numbers = self.names_at(site).into_iter().filter(Name::is_number);
        numbers.map(|name| name.text).filter(|name| is_size(name)).collect()
    }
}
