//! The statements of a source, the functions that hold them and the conditions that they run under.
//! This is no parser: what it does not know passes as a simple statement.

mod braces;
mod indents;

use super::code::{Code, Span};
use braces::outline_braces;
use indents::outline_indents;

#[derive(Default)]
pub struct Outline<'a> {
    pub statements: Vec<Statement>,
    pub functions: Vec<Function<'a>>,
    /// In the order of the source.
    pub pieces: Vec<Piece>,
}

/// What can be moved as one: a statement with its keyword, its body and any `else`.
#[derive(Clone, Debug)]
pub struct Piece {
    pub span: Span,
    pub parent: Option<usize>,
    /// The first token of the block that it stands in. Pieces that share it run one after the other.
    pub block: usize,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub form: Form,
    /// The statement's tokens. The keyword of a condition, a loop or a `return` is left out.
    pub span: Span,
    pub line: usize,
    pub context: Context,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Simple,
    If,
    /// A loop that runs while the condition in its span holds.
    While,
    /// A loop that takes the items of its span.
    Each {
        targets: Span,
    },
    Return,
    /// `break`, `continue`, `goto`, or the end of the program.
    Jump,
}

/// Where a statement stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Context {
    pub function: Option<usize>,
    /// The innermost condition or loop, within the function. An `else` counts as under its `if`.
    pub under: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Function<'a> {
    pub name: &'a str,
    pub parameters: Vec<Span>,
    /// The function that it is defined in.
    pub outer: Option<usize>,
    /// The token that opens its body.
    pub opens_at: usize,
    /// Whether the compiler evaluates it, so that nothing can be added to it.
    pub is_constant: bool,
}

impl<'a> Outline<'a> {
    pub fn of(code: &Code<'a>) -> Self {
        if code.is_python() { outline_indents(code) } else { outline_braces(code) }
    }

    /// Returns the context of whatever stands under the statement.
    fn add(&mut self, form: Form, span: Span, line: usize, context: Context) -> Context {
        self.statements.push(Statement { form, span, line, context });
        Context { under: Some(self.statements.len() - 1), ..context }
    }

    fn add_simple(&mut self, code: &Code, span: Span, context: Context) {
        const JUMPS: [&str; 5] = ["break", "continue", "goto", "exit", "quit"];
        let line = code.line(span.start);
        match code.text(span.start) {
            _ if span.is_empty() => return,
            "return" => self.add(Form::Return, span.start + 1..span.end, line, context),
            _ if code.find(&span, &JUMPS).is_some() => self.add(Form::Jump, span, line, context),
            _ => self.add(Form::Simple, span, line, context),
        };
    }

    /// Returns the context of its body.
    fn add_function(&mut self, function: Function<'a>) -> Context {
        self.functions.push(function);
        Context { function: Some(self.functions.len() - 1), under: None }
    }

    /// The conditions and loops around a statement, innermost first.
    pub fn around(&self, statement: usize) -> impl Iterator<Item = usize> {
        let under = |&statement: &usize| self.statements[statement].context.under;
        std::iter::successors(under(&statement), under)
    }

    /// The first line of each function that is called and does nothing yet.
    pub fn unwritten_functions(&self, code: &Code) -> impl Iterator<Item = usize> {
        let is_filler = |it: &Statement| {
            ["pass", "global", "."].contains(&code.text(it.span.start))
                || it.form == Form::Return && it.span.clone().all(|at| !code.is_name(at))
        };
        let is_unwritten = move |&(index, function): &(usize, &Function)| {
            let mut own = self.statements.iter().filter(|it| it.context.function == Some(index));
            own.all(is_filler)
                && self.statements.iter().any(|it| code.holds(&it.span, &[function.name]))
        };
        self.functions.iter().enumerate().filter(is_unwritten).map(|(_, it)| code.line(it.opens_at))
    }

    /// The innermost piece that holds a token.
    pub fn piece_at(&self, token: usize) -> Option<&Piece> {
        self.pieces.iter().rfind(|piece| piece.span.contains(&token))
    }

    /// If a statement is part of a loop's header, all the tokens of that loop.
    pub fn loop_headed_by(&self, code: &Code, statement: usize) -> Option<&Span> {
        let piece = self.piece_at(self.statements[statement].span.start)?;
        (code.text(piece.span.start) == "for").then_some(&piece.span)
    }

    /// The conditions that decide whether a statement runs. These are the conditions and loops
    /// around it, and those of any earlier jump past it. With `again`, later jumps count too, since
    /// they can keep it from running again.
    pub fn conditions_of(&self, statement: usize, again: bool) -> Vec<usize> {
        let mut conditions: Vec<usize> = self.around(statement).collect();
        let (around, function) = (conditions.clone(), self.statements[statement].context.function);
        let reach = if again { self.statements.len() } else { statement };
        let is_exit = |&exit: &usize| {
            self.statements[exit].leaves() && self.statements[exit].context.function == function
        };
        for exit in (0..reach).filter(is_exit) {
            let own: Vec<usize> = self.around(exit).take_while(|it| !around.contains(it)).collect();
            let is_beside = own.iter().all(|&condition| !self.statements[condition].is_loop());
            if is_beside || again && !self.statements[exit].leaves_only_its_loop() {
                conditions.extend(own.into_iter().filter(|&it| !self.statements[it].is_loop()));
            }
        }
        // The nearest in the text comes first, so a test that skips a share precedes the loop over them.
        conditions.sort_by_key(|&it| (it > statement, it.abs_diff(statement)));
        conditions
    }
}

impl Statement {
    pub fn is_loop(&self) -> bool {
        matches!(self.form, Form::While | Form::Each { .. })
    }

    pub fn is_in_for_header(&self, code: &Code) -> bool {
        self.form == Form::Simple
            && (code.before(self.span.start) == "(" || code.text(self.span.end) == ")")
    }

    pub fn leaves(&self) -> bool {
        matches!(self.form, Form::Return | Form::Jump)
    }

    /// A `break` or a `continue` without a label is the only jump of one word.
    fn leaves_only_its_loop(&self) -> bool {
        self.form == Form::Jump && self.span.len() == 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage;

    /// The lines of the conditions that decide whether the statement on a line runs.
    fn conditions(source: &str, language: ProgrammingLanguage, line: usize) -> Vec<usize> {
        let outline = Outline::of(&Code::new(source, language).unwrap());
        let statement = outline.statements.iter().position(|it| it.line == line).unwrap();
        let conditions = outline.conditions_of(statement, false).into_iter();
        conditions.map(|index| outline.statements[index].line).collect()
    }

    #[test]
    fn a_statement_depends_on_its_loop_and_on_a_jump_past_it() {
        let python = "while a:\n  if b:\n    continue\n  x = 1\n  if c:\n    break\n";
        let cpp = "void f() { while (a) {\n  if (b)\n    continue;\n  x = 1;\n  if (c) break; } }";
        assert_eq!(conditions(python, ProgrammingLanguage::Python, 4), [2, 1]);
        assert_eq!(conditions(cpp, ProgrammingLanguage::Cpp, 4), [2, 1]);
    }

    #[test]
    fn an_else_depends_on_every_test_before_it() {
        let python = "if a:\n  pass\nelif b:\n  pass\nelse:\n  x = 1\n";
        assert_eq!(conditions(python, ProgrammingLanguage::Python, 6), [3, 1]);
    }
}
