//! Outlines C, C++ and Java.

use super::{Context, Form, Function, Outline, Piece};
use crate::debugger::source::code::{Code, MAX_DEPTH, Span};
use std::collections::HashSet;

const TYPE_BODIES: [&str; 6] = ["class", "struct", "interface", "namespace", "union", "record"];

struct Reader<'c, 'a> {
    code: &'c Code<'a>,
    outline: Outline<'a>,
    /// The pieces that are being read, outermost first.
    open: Vec<usize>,
    /// Such as `rep` in `rep(i, n)`.
    loop_macros: HashSet<&'a str>,
}

pub fn outline_braces<'a>(code: &Code<'a>) -> Outline<'a> {
    let loops = code.macros.iter().filter(|span| code.holds(span, &["for"]));
    let loop_macros = loops.map(|span| code.text(span.start)).collect();
    let mut reader = Reader { code, outline: Outline::default(), open: Vec::new(), loop_macros };
    reader.block(code.program.clone(), Context::default());
    reader.outline
}

impl<'a> Reader<'_, 'a> {
    fn block(&mut self, mut rest: Span, context: Context) {
        let block = rest.start;
        while !rest.is_empty() {
            rest.start = self.piece(rest.clone(), block, context);
        }
    }

    /// Reads the statement that `rest` begins with, and returns the token after it.
    fn statement(&mut self, rest: Span, context: Context) -> usize {
        self.piece(rest.clone(), rest.start, context)
    }

    fn piece(&mut self, rest: Span, block: usize, context: Context) -> usize {
        if rest.is_empty() || self.open.len() == 2 * MAX_DEPTH {
            return rest.end;
        }
        let (index, parent) = (self.outline.pieces.len(), self.open.last().copied());
        self.outline.pieces.push(Piece { span: rest.clone(), parent, block });
        self.open.push(index);
        let after = self.by_keyword(rest.clone(), context);
        self.open.pop();
        self.outline.pieces[index].span.end = after.min(rest.end);
        after
    }

    fn by_keyword(&mut self, rest: Span, context: Context) -> usize {
        let (code, Span { start: at, end }) = (self.code, rest.clone());
        let (line, has_header) = (code.line(at), code.text(at + 1) == "(");
        let (header, body) = (code.inside(at + 1), code.next(at + 1)..end);
        match code.text(at) {
            "{" => {
                self.block(code.inside(at), context);
                code.next(at)
            }
            "if" | "switch" if has_header => {
                let under = self.outline.add(Form::If, header, line, context);
                match self.statement(body, under) {
                    after if code.text(after) == "else" => self.statement(after + 1..end, under),
                    after => after,
                }
            }
            "while" if has_header => {
                let under = self.outline.add(Form::While, header, line, context);
                self.statement(body, under)
            }
            "for" if has_header => {
                let under = self.for_header(header, line, context);
                self.statement(body, under)
            }
            "do" => {
                let index = self.outline.statements.len();
                let under = self.outline.add(Form::While, at..at, line, context);
                let after = self.statement(at + 1..end, under);
                if code.text(after) != "while" {
                    return after;
                }
                let statement = &mut self.outline.statements[index];
                (statement.span, statement.line) = (code.inside(after + 1), code.line(after));
                let semicolon = code.next(after + 1);
                semicolon + usize::from(code.text(semicolon) == ";")
            }
            "try" | "catch" | "synchronized" if has_header => body.start,
            "try" | "finally" | "else" | ";" => at + 1,
            "case" | "default" => code.find(&rest, &[":", "->"]).unwrap_or(at) + 1,
            _ if code.is_name(at) && code.text(at + 1) == ":" => at + 2,
            _ if has_header && self.loop_macros.contains(code.text(at)) => {
                let under = self.outline.add(Form::Each { targets: at..at }, header, line, context);
                self.statement(body, under)
            }
            _ => self.declaration_or_expression(rest, context),
        }
    }

    fn for_header(&mut self, header: Span, line: usize, context: Context) -> Context {
        if let [start, condition, step] = &self.code.split(&header, ";")[..] {
            self.outline.add_simple(self.code, start.clone(), context);
            let under = self.outline.add(Form::While, condition.clone(), line, context);
            self.outline.add_simple(self.code, step.clone(), under);
            return under;
        }
        match self.code.find(&header, &[":"]) {
            Some(colon) => {
                let form = Form::Each { targets: header.start..colon };
                self.outline.add(form, colon + 1..header.end, line, context)
            }
            None => self.outline.add(Form::While, header.start..header.start, line, context),
        }
    }

    fn declaration_or_expression(&mut self, rest: Span, context: Context) -> usize {
        let code = self.code;
        let stop = code.find(&rest, &[";", "{"]).unwrap_or(rest.end);
        let head = rest.start..stop;
        if stop < rest.end
            && code.text(stop) == "{"
            && let Some(inner) = self.body_after(&head, context)
        {
            if code.find(&head, &["enum"]).is_none() {
                self.block(code.inside(stop), inner);
            }
            return code.next(stop);
        }
        let end = code.find(&rest, &[";"]).unwrap_or(rest.end);
        self.outline.add_simple(code, rest.start..end, context);
        end + 1
    }

    /// If the brace after `head` opens the body of a type or a function, that body's context.
    fn body_after(&mut self, head: &Span, context: Context) -> Option<Context> {
        let code = self.code;
        let parameters = code.find(head, &["("]);
        let name = match code.find(head, &["="]) {
            // `auto spread = [&](int r, int c) {`
            Some(equals) if code.text(equals + 1) == "[" => code.before(equals),
            Some(equals) if parameters.is_none_or(|bracket| equals < bracket) => return None,
            _ if code.find(head, &["return", "new"]).is_some() => return None,
            // `static {` in Java
            _ if head.len() == 1 && code.text(head.start) == "static" => "static",
            _ => match parameters.filter(|_| code.find(head, &["record"]).is_none()) {
                Some(bracket) if context.function.is_none() => code.before(bracket),
                Some(_) => return None,
                None => {
                    let is_type = code.find(head, &TYPE_BODIES).or(code.find(head, &["enum"]));
                    return is_type.map(|_| Context::default());
                }
            },
        };
        let lambda_parameters = code.find(head, &["="]).map(|equals| code.next(equals + 1));
        let parameters = lambda_parameters.or(parameters).filter(|&at| code.text(at) == "(");
        Some(self.outline.add_function(Function {
            name,
            parameters: parameters.map_or(Vec::new(), |bracket| code.items(&code.inside(bracket))),
            outer: context.function,
            opens_at: head.end,
            is_constant: code.find(head, &["constexpr", "consteval"]).is_some(),
        }))
    }
}
