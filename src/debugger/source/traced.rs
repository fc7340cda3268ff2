//! A source with its probes planted.

use super::code::{Code, Span, Unbalanced};
use super::edit::{Edit, edited};
use super::fields::Fields;
use super::language::ProgrammingLanguage;
use super::outline::Outline;
use super::portable::MAX_SOURCE_BYTES;
use super::probes::{Declaration, Definition, Probes, Variable};

/// C's probes are numbered with a `short`. A solution has a few hundred.
const MAX_PROBES: usize = 20_000;

pub struct TracedSource<'a> {
    pub source: &'a str,
    pub code: Code<'a>,
    pub outline: Outline<'a>,
    pub planted: Probes<'a>,
    fields: Fields,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Untraceable {
    Bracket { line: usize },
    NoMain,
    TooLong,
}

/// The recorders compute the same sum, so that a damaged paste can be told from a whole one.
pub fn checksum(bytes: impl Iterator<Item = u8>) -> u64 {
    bytes.fold(0, |sum, byte| (sum * 31 + u64::from(byte)) % 1_000_000_007)
}

impl<'a> TracedSource<'a> {
    pub fn new(source: &'a str, language: ProgrammingLanguage) -> Result<Self, Untraceable> {
        Self::planted(source, language, None)
    }

    /// With probes only on the arrays of these names, and on loops so that an endless one is stopped.
    pub fn of_board(
        source: &'a str,
        language: ProgrammingLanguage,
        names: &[String],
    ) -> Result<Self, Untraceable> {
        Self::planted(source, language, Some(names))
    }

    fn planted(
        source: &'a str,
        language: ProgrammingLanguage,
        board: Option<&[String]>,
    ) -> Result<Self, Untraceable> {
        if source.len() > MAX_SOURCE_BYTES {
            return Err(Untraceable::TooLong);
        }
        let code = Code::new(source, language)
            .map_err(|Unbalanced { line }| Untraceable::Bracket { line })?;
        let outline = Outline::of(&code);
        let planted = Probes::plant(&code, &outline, board);
        let fields = Fields::of(&code, &outline, &planted);
        let traced = Self { source, code, outline, planted, fields };
        match traced.main_opens_at() {
            _ if traced.planted.probes.len() > MAX_PROBES => Err(Untraceable::TooLong),
            None if language != ProgrammingLanguage::Python => Err(Untraceable::NoMain),
            _ => Ok(traced),
        }
    }

    /// A number that ties what a copy prints to its source and its probes.
    pub fn stamp(&self) -> u64 {
        checksum(self.probed(Vec::new()).bytes().filter(|&byte| byte != b'\r'))
    }

    /// The source as the student wrote it, between two tokens.
    pub fn excerpt(&self, span: &Span) -> &'a str {
        let tokens = &self.code.tokens[span.clone()];
        let ends = tokens.first().zip(tokens.last());
        ends.map_or("", |(first, last)| &self.source[first.start..last.range().end])
    }

    /// The variable that a token names, which is looked up in a function first.
    pub fn variable_at(&self, token: usize, scope: Option<usize>) -> Variable<'a> {
        let variable = self.planted.variable(&self.outline, scope, self.code.text(token));
        Variable { is_field: variable.owner.is_none() && self.fields.has(token), ..variable }
    }

    pub fn variable_of(&self, definition: &Definition<'a>) -> Variable<'a> {
        match definition.target {
            Some(token) => self.variable_at(token, definition.scope),
            None => self.planted.variable(&self.outline, definition.scope, definition.name),
        }
    }

    pub fn scope_of(&self, declared: &Declaration) -> Span {
        declared.scope(&self.code, &self.outline)
    }

    /// The source with its probes, and with some further edits.
    pub(super) fn probed(&self, mut edits: Vec<Edit>) -> String {
        for at in self.code.program.clone() {
            let (token, addition) = (self.code.tokens[at], &self.planted.additions[at]);
            let after = ")".repeat(addition.closers) + &addition.after;
            let both = [(token.start, addition.before.clone()), (token.range().end, after)];
            let added = both.into_iter().filter(|(_, text)| !text.is_empty());
            edits.extend(added.map(|(place, text)| Edit::insert(place, text)));
        }
        edited(self.source, edits)
    }

    pub(super) fn main_opens_at(&self) -> Option<usize> {
        let main = self.outline.functions.iter().find(|function| function.name == "main");
        main.map(|main| main.opens_at)
    }

    /// The line that seems to read a number of cases, going by the name of the variable that it
    /// reads into. This is a guess, for when the program's runs do not tell.
    pub fn line_that_reads_count(&self) -> Option<usize> {
        let code = &self.code;
        let mut readers = self.outline.statements.iter().filter(|it| code.reads_input(&it.span));
        let is_count = |at: usize| {
            let name = code.text(at).to_lowercase();
            let is_named =
                ["t", "tc"].contains(&&*name) || name.contains("test") || name.contains("case");
            code.is_name(at) && is_named
        };
        let reader = readers.find(|statement| {
            let is_outermost = statement.context.under.is_none();
            let is_loop = statement.is_loop() && code.text(statement.span.start) == "range";
            let reads_rows = code.holds(&statement.span, &["for", "split"]);
            is_outermost && !reads_rows && (is_loop || statement.span.clone().any(is_count))
        });
        reader.map(|statement| statement.line)
    }
}
