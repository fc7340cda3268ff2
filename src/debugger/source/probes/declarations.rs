//! The declarations and range loops of C, C++ and Java.

use super::{Declaration, DefinitionKind, Planter, Role};
use crate::debugger::source::code::{Code, NUMBER_TYPES, Span};
use crate::debugger::source::outline::Outline;

/// A statement that begins with one of these and then a name declares nothing.
const VERBS: [&str; 4] = ["new", "throw", "assert", "yield"];
const NO_VARIABLES: [&str; 7] =
    ["import", "package", "using", "typedef", "delete", "static_assert", "template"];

impl Declaration {
    /// Where the variable can be named. A field can be named anywhere in its class.
    pub fn scope(&self, code: &Code, outline: &Outline) -> Span {
        let Some(own) = outline.piece_at(self.name) else { return 0..0 };
        let is_field = outline.statements[self.statement].context.function.is_none();
        match own.parent.map(|parent| &outline.pieces[parent].span) {
            _ if code.text(own.span.start) == "for" => self.name..own.span.end,
            Some(class) if is_field => class.clone(),
            block => self.name..block.unwrap_or(&code.program).end,
        }
    }
}

impl Planter<'_, '_> {
    pub(super) fn declaration_or_expression(&mut self, span: Span) {
        let code = self.code;
        if NO_VARIABLES.contains(&code.text(span.start)) {
            return;
        }
        if let Some(tie) =
            code.find(&span, &["tie"]).filter(|&it| code.text(code.next(it + 1)) == "=")
        {
            let value = code.next(tie + 1) + 1..span.end;
            for (part, name) in code.items(&code.inside(tie + 1)).into_iter().enumerate() {
                self.define(
                    code.text(name.end - 1),
                    value.clone(),
                    DefinitionKind::Unpacks { part },
                );
            }
        }
        let Some(first_name) = self.declared_name(&span) else { return self.expression(span) };
        let type_words = span.start..first_name;
        // These may have to be constants, and a constant may be an array's length or a case.
        let is_fixed = code.holds(&type_words, &["static", "constexpr"]) || !self.can_probe();
        // Java narrows a constant to `short`, and not the result of a call.
        let is_number = type_words.clone().all(|at| NUMBER_TYPES.contains(&code.text(at)))
            && !code.holds(&type_words, &["short"]);
        for declarator in code.items(&(first_name..span.end)) {
            let value = match code.find(&declarator, &["=", "{", "("]) {
                Some(at) if code.text(at) == "=" => at + 1..declarator.end,
                at => at.unwrap_or(declarator.end)..declarator.end,
            };
            let is_plain = code.before(value.start) == "="
                && value.start == declarator.start + 2
                && !code.holds(&value, &["{", "->"]);
            for (name, part) in self.names_in(&declarator) {
                let kind =
                    part.map_or(DefinitionKind::Sets, |part| DefinitionKind::Unpacks { part });
                self.note_declaration(name, &type_words, &value);
                let definition = self.define_at(name, value.clone(), kind);
                if is_number && is_plain && !is_fixed && !value.is_empty() {
                    self.watch(definition, &value);
                }
            }
            if !is_fixed {
                self.expression(value);
            }
        }
    }

    fn note_declaration(&mut self, name: usize, type_words: &Span, value: &Span) {
        self.declare(self.code.text(name));
        let (statement, type_words, value) = (self.statement, type_words.clone(), value.clone());
        self.planted.declarations.push(Declaration { statement, name, type_words, value });
    }

    /// If the span begins with a type, the token after that.
    pub(super) fn declared_name(&self, span: &Span) -> Option<usize> {
        let (code, mut at, mut name) = (self.code, span.start, None);
        if !code.is_name(at) || VERBS.contains(&code.text(at)) {
            return None;
        }
        while at < span.end {
            let follows_type = at > span.start && ![".", "::"].contains(&code.before(at));
            at = match code.text(at) {
                "." | "::" | "*" | "&" | "&&" => at + 1,
                "<" => code.after_type_arguments(at)?,
                "[" if code.text(at + 1) == "]" => at + 2,
                // `auto [row, column] = …`
                "[" if ["auto", "&", "&&"].contains(&code.before(at)) => return Some(at),
                _ if code.is_name(at) => {
                    name = follows_type.then_some(at);
                    at + 1
                }
                _ => break,
            };
        }
        name
    }

    /// The names that a declarator gives, each with its part of the value if there are several.
    fn names_in(&self, declarator: &Span) -> Vec<(usize, Option<usize>)> {
        let code = self.code;
        if code.text(declarator.start) == "[" {
            let parts = code.items(&code.inside(declarator.start)).into_iter().enumerate();
            return parts.map(|(part, name)| (name.start, Some(part))).collect();
        }
        let name = declarator.clone().find(|&at| code.is_name(at));
        name.map(|name| (name, None)).into_iter().collect()
    }

    /// The probes go into the loop's block, if it has one.
    pub(super) fn range_loop(&mut self, targets: &Span, items: Span) {
        let (code, brace) = (self.code, items.end + 1);
        let Some(first_name) = self.declared_name(targets) else { return };
        let has_block = code.text(brace) == "{" && self.can_probe() && self.board.is_none();
        let turn = has_block.then(|| self.probe(Role::Turn));
        let call = code.language.probe();
        let mut added = turn.map_or(String::new(), |turn| format!(" {call}({turn}, 0);"));
        for (name, part) in self.names_in(&(first_name..targets.end)) {
            self.note_declaration(name, &(targets.start..first_name), &(name..name));
            let name = code.text(name);
            let definition = self.define(name, items.clone(), DefinitionKind::Takes { part, turn });
            if has_block && name.is_ascii() {
                let probe = self.probe(Role::Defines(definition));
                self.planted.definitions[definition].probe = Some(probe);
                added += &format!(" {call}({probe}, {name});");
            }
        }
        if has_block {
            self.planted.additions[brace].after += &added;
        }
        // A probe would not keep a temporary alive for the length of the loop.
        if self.place_at(items.start, items.end).is_some_and(|place| place.span == items) {
            self.expression(items);
        }
    }
}
