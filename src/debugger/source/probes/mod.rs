//! Plants probes in a source. A probe is a call that logs a value and hands it on, so it can stand
//! wherever the value did:
//!
//! ```text
//! a[r + dr[k]][c] += s;      T(0, a[T(1, r + T(2, dr[T(3, k)]))][T(4, c)] += s);
//! ```
//!
//! Beside the probes it notes where each variable is given a value, for those who read the log.

mod announcing;
mod clearing;
mod declarations;
mod expressions;
mod python;

use super::code::{Code, Span};
use super::language::ProgrammingLanguage;
use super::outline::{Form, Outline};
use super::tokens::TokenKind;
use clearing::clearing_statements;
use expressions::Place;
pub use expressions::UPDATES;
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Probes<'a> {
    /// A probe's index here is its number in the log.
    pub probes: Vec<Probe>,
    pub accesses: Vec<Access>,
    pub definitions: Vec<Definition<'a>>,
    /// The variables that C, C++ and Java declare.
    pub declarations: Vec<Declaration>,
    /// For each statement, whether it only helps to clear arrays, and so has no probes.
    pub is_clearing: Vec<bool>,
    /// The text to put before and after each token.
    pub additions: Vec<Addition>,
    /// The local variables, each as its function's index and its name.
    locals: HashSet<(usize, &'a str)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub statement: usize,
    pub role: Role,
}

/// What a probe logs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The value of an index.
    Index,
    /// The value that an access reads.
    Reads(usize),
    /// The value that a definition gives.
    Defines(usize),
    /// The amount on the right of a cell's `+=` or `-=`.
    Amount,
    /// A condition's outcome.
    Decides,
    /// Which item a loop takes, from 0.
    Turn,
    /// Nothing but that a statement is about to print.
    Prints,
    /// The cell that input was just read into, or in Python the sum of a whole list.
    Stores,
}

/// A place with indices, such as `board[r][c]`, whether read or written.
#[derive(Clone, Debug)]
pub struct Access {
    /// The token of the name before the indices.
    pub name: usize,
    pub span: Span,
    pub statement: usize,
    pub indices: Vec<Index>,
    pub probe: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Index {
    pub span: Span,
    pub probe: usize,
}

/// A place in the source that gives a variable, or one of its cells, a value.
#[derive(Clone, Debug)]
pub struct Definition<'a> {
    pub name: &'a str,
    /// The token of the name, if it is assigned to, declared or added to there.
    pub target: Option<usize>,
    /// The function in which the name is looked up first, or none for the whole program.
    pub scope: Option<usize>,
    /// The statement that holds it. A macro has none.
    pub statement: Option<usize>,
    pub line: usize,
    pub value: Span,
    pub kind: DefinitionKind,
    /// The access that names the cell, if only one cell of the variable is given a value.
    pub access: Option<usize>,
    pub probe: Option<usize>,
    /// The probe on what is added to that cell or taken from it.
    pub amount: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Declaration {
    pub statement: usize,
    /// The token of the name.
    pub name: usize,
    pub type_words: Span,
    pub value: Span,
}

/// How a definition gives its variable a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DefinitionKind {
    Sets,
    /// The new value comes from the old one, as with `+=`. The probe around `x++` logs the old
    /// value, which is `behind` the new one by 1.
    Updates {
        behind: i8,
    },
    /// It is one of several names for the parts of the value.
    Unpacks {
        part: usize,
    },
    /// It is a loop's variable, which takes each item of the value in turn, or one part of each.
    Takes {
        part: Option<usize>,
        turn: Option<usize>,
    },
    /// It is a parameter, and the value is a call's argument.
    Receives,
    /// The name is a function's, and the value is what that returns.
    Returns,
    /// The value is added to a collection.
    Collects,
    /// The variable is handed to something that may change it unseen, as `scanf` does.
    Fills,
}

#[derive(Clone, Default)]
pub struct Addition {
    pub before: String,
    /// How many brackets close after the token, ahead of `after`.
    pub closers: usize,
    pub after: String,
}

/// A name with its owner: a function, or else the whole program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable<'a> {
    pub owner: Option<usize>,
    pub name: &'a str,
    /// Whether it is a field that has a global's name.
    pub is_field: bool,
}

struct Planter<'c, 'a> {
    code: &'c Code<'a>,
    outline: &'c Outline<'a>,
    /// If there are names here, only those arrays and the loops get probes.
    board: Option<&'c [String]>,
    /// The statement in hand.
    statement: usize,
    /// The most indices that each name ever has.
    ranks: HashMap<&'a str, usize>,
    bit_fields: HashSet<&'a str>,
    /// The indices of the functions, by their name.
    functions: HashMap<&'a str, Vec<usize>>,
    /// The macros by name, each with whether it only works out a value from its arguments.
    macros: HashMap<&'a str, bool>,
    /// The value of the last assignment, which the next link of `a = b = 0` ends with too.
    last_value: AssignedValue,
    planted: Probes<'a>,
}

/// What stands on the right of an assignment in C, C++ or Java.
#[derive(Clone, Default)]
struct AssignedValue {
    span: Span,
    /// Whether a probe can enclose it.
    is_plain: bool,
}

impl<'a> Probes<'a> {
    pub fn plant(code: &Code<'a>, outline: &Outline<'a>, board: Option<&[String]>) -> Self {
        let additions = vec![Addition::default(); code.tokens.len()];
        let is_clearing = clearing_statements(code, outline);
        let planted = Self { additions, is_clearing: is_clearing.clone(), ..Self::default() };
        let mut planter = Planter {
            code,
            outline,
            board,
            statement: 0,
            ranks: ranks(code),
            bit_fields: bit_fields(code),
            functions: HashMap::new(),
            macros: HashMap::new(),
            last_value: AssignedValue::default(),
            planted,
        };
        planter.note_functions_and_macros();
        for (statement, is_clearing) in is_clearing.into_iter().enumerate() {
            if !is_clearing {
                planter.statement = statement;
                planter.plant_statement();
            }
        }
        planter.drop_shared_names();
        planter.planted
    }

    /// The variable that a name means inside a function.
    pub fn variable(&self, outline: &Outline, scope: Option<usize>, name: &'a str) -> Variable<'a> {
        let mut scopes = std::iter::successors(scope, |&scope| outline.functions[scope].outer);
        let owner = scopes.find(|&scope| self.locals.contains(&(scope, name)));
        Variable { owner, name, is_field: false }
    }
}

fn ranks<'a>(code: &Code<'a>) -> HashMap<&'a str, usize> {
    let mut ranks = HashMap::new();
    for name in code.program.clone().filter(|&at| code.is_name(at)) {
        let after = std::iter::successors(Some(name + 1), |&at| Some(code.next(at)));
        let rank = ranks.entry(code.text(name)).or_insert(0);
        *rank = after.take_while(|&at| code.text(at) == "[").count().max(*rank);
    }
    ranks
}

/// The names that are declared as `x` is in `int x : 9`.
fn bit_fields<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let declares = |&at: &usize| {
        code.language.is_c_or_cpp()
            && code.text(at + 1) == ":"
            && code.is(at + 2, TokenKind::Number)
    };
    code.program.clone().filter(declares).map(|at| code.text(at)).collect()
}

impl<'a> Planter<'_, 'a> {
    fn note_functions_and_macros(&mut self) {
        for (index, function) in self.outline.functions.iter().enumerate() {
            let names = function.parameters.iter().filter_map(|span| self.parameter_name(span));
            let names: Vec<_> = names.map(|name| (index, name)).collect();
            self.planted.locals.extend(names);
            self.functions.entry(function.name).or_default().push(index);
        }
        for span in &self.code.macros {
            let effects = ["#", "=", "++", "--", ">>", "&", "sizeof", "for"];
            let is_formula = !self.code.holds(span, &effects) && !self.code.holds(span, &UPDATES);
            *self.macros.entry(self.code.text(span.start)).or_insert(true) &= is_formula;
            self.planted.definitions.push(Definition {
                name: self.code.text(span.start),
                target: None,
                scope: None,
                statement: None,
                line: self.code.line(span.start),
                value: span.start + 1..span.end,
                kind: DefinitionKind::Sets,
                access: None,
                probe: None,
                amount: None,
            });
        }
    }

    fn parameter_name(&self, span: &Span) -> Option<&'a str> {
        let code = self.code;
        let end = code.find(span, &["="]).unwrap_or(span.end);
        let declared = span.start..end;
        let mut words = code.top_level(&declared).filter(|&at| code.is_name(at));
        if code.is_python() { words.next() } else { words.last() }.map(|at| code.text(at))
    }

    fn plant_statement(&mut self) {
        let statement = &self.outline.statements[self.statement];
        let span = statement.span.clone();
        let is_announced = statement.form == Form::Simple && self.board.is_none();
        if is_announced && self.code.prints(&span) {
            self.announce_printing(&span);
        } else if is_announced && self.code.reads_input(&span) {
            self.announce_storing(&span);
        }
        match &statement.form {
            Form::Simple if self.code.is_python() => self.python_statement(span),
            Form::Simple => self.declaration_or_expression(span),
            Form::Each { targets } if self.code.is_python() => self.python_loop(targets, span),
            Form::Each { targets } => self.range_loop(targets, span),
            Form::If | Form::While => self.condition(span),
            Form::Return => {
                if let Some(function) = self.function().filter(|_| !span.is_empty()) {
                    let name = self.outline.functions[function].name;
                    let definition = self.define(name, span.clone(), DefinitionKind::Returns);
                    self.planted.definitions[definition].scope = None;
                }
                self.expression(span);
            }
            Form::Jump => self.expression(span),
        }
    }

    fn condition(&mut self, span: Span) {
        // A probe would stop some Java from compiling, because the compiler reasons about `while
        // (true)`, about `if (DEBUG)` and about what a condition assigns.
        let is_special = self.code.holds(&span, &["=", ";", "instanceof"])
            || self.code.language == ProgrammingLanguage::Java && span.len() <= 2;
        let is_wanted = self.board.is_none() || self.outline.statements[self.statement].is_loop();
        if is_wanted && !is_special && !span.is_empty() && self.can_probe() {
            self.wrap(&span, Role::Decides);
        }
        if !self.code.holds(&span, &[";"]) {
            self.expression(span);
        }
    }

    fn function(&self) -> Option<usize> {
        self.outline.statements[self.statement].context.function
    }

    /// Whether the statement in hand may hold a call. Outside functions, C and C++ want constants.
    fn can_probe(&self) -> bool {
        let runs = |function: usize| !self.outline.functions[function].is_constant;
        self.code.is_python() || self.function().is_some_and(runs)
    }

    fn is_followed(&self, place: &Place) -> bool {
        let is_board = |names: &[String]| names.iter().any(|it| it == self.code.text(place.name));
        self.board.is_none_or(|names| !place.indices.is_empty() && is_board(names))
    }

    fn probe(&mut self, role: Role) -> usize {
        self.planted.probes.push(Probe { statement: self.statement, role });
        self.planted.probes.len() - 1
    }

    /// Puts a probe around a span. A span must be wrapped before any span inside it.
    fn wrap(&mut self, span: &Span, role: Role) -> usize {
        // Brackets keep a comma from parting the probe's arguments.
        let has_comma = self.code.find(span, &[","]).is_some();
        self.wrap_in(span, role, if has_comma { "(" } else { "" })
    }

    fn wrap_in(&mut self, span: &Span, role: Role, bracket: &str) -> usize {
        let probe = self.probe(role);
        self.surround(span, &format!("{}({probe}, {bracket}", self.code.language.probe()));
        probe
    }

    /// Puts `before` ahead of the span, and closes its brackets after the span.
    fn surround(&mut self, span: &Span, before: &str) {
        // In `if(x)`, the bracket is part of the condition, so the probe needs a space to part it
        // from `if`.
        let touches_word = span.start.checked_sub(1).is_some_and(|last| {
            let last = self.code.tokens[last];
            last.kind == TokenKind::Word && last.range().end == self.code.tokens[span.start].start
        });
        let first = &mut self.planted.additions[span.start].before;
        first.extend([if touches_word && first.is_empty() { " " } else { "" }, before]);
        self.planted.additions[span.end - 1].closers += before.matches('(').count();
    }

    fn define(&mut self, name: &'a str, value: Span, kind: DefinitionKind) -> usize {
        let line = match value.is_empty() {
            true => self.outline.statements[self.statement].line,
            false => self.code.line(value.start),
        };
        self.planted.definitions.push(Definition {
            name,
            target: None,
            scope: self.function(),
            statement: Some(self.statement),
            line,
            value,
            kind,
            access: None,
            probe: None,
            amount: None,
        });
        self.planted.definitions.len() - 1
    }

    /// Defines the name at a token.
    fn define_at(&mut self, target: usize, value: Span, kind: DefinitionKind) -> usize {
        let definition = self.define(self.code.text(target), value, kind);
        self.planted.definitions[definition].target = Some(target);
        definition
    }

    /// With its amount, a write tells what the cell held before, and not only what it holds afterwards.
    fn watch_amount(&mut self, definition: usize) {
        let Definition { value, access, .. } = self.planted.definitions[definition].clone();
        let code = self.code;
        let has_bit_field = value.clone().any(|at| self.bit_fields.contains(code.text(at)));
        if ["+=", "-="].contains(&code.before(value.start))
            && access.is_some()
            && !value.is_empty()
            && !has_bit_field
        {
            self.planted.definitions[definition].amount = Some(self.wrap(&value, Role::Amount));
        }
    }

    /// Gives a definition its probe, around `span`.
    fn watch(&mut self, definition: usize, span: &Span) {
        if self.board.is_none() {
            let probe = self.wrap(span, Role::Defines(definition));
            self.planted.definitions[definition].probe = Some(probe);
        }
    }

    fn declare(&mut self, name: &'a str) {
        self.planted.locals.extend(self.function().map(|function| (function, name)));
    }
}
