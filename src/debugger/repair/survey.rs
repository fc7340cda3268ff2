//! The parts of a student's source that can be edited.

use crate::debugger::source::{
    Code, Edit, Form, ProgrammingLanguage, Span, TokenKind, TracedSource, UPDATES,
};
use std::collections::BTreeSet;
use std::ops::Range;

pub const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
pub const CONNECTIVES: [&str; 4] = ["and", "or", "&&", "||"];
const SEPARATORS: [&str; 16] = [
    ",", ";", "=", ":", ":=", "?", "not", "if", "else", "for", "in", "is", "lambda", "<<", ">>",
    "\\",
];
const NOT_CODE: [&str; 9] =
    ["import", "from", "global", "nonlocal", "package", "using", "typedef", "template", "@"];

pub struct Survey<'a> {
    pub traced: TracedSource<'a>,
    /// Every statement, value of a declaration and macro that is worth editing.
    pub sites: Vec<Site>,
    /// Whether most sums have spaces around their sign.
    pub has_spaces: bool,
}

#[derive(Clone)]
pub struct Site {
    pub span: Span,
    /// A macro has none.
    pub statement: Option<usize>,
}

/// A stretch of arithmetic, with no comparison, comma or assignment at its top level.
#[derive(Clone)]
pub struct Expression {
    pub span: Span,
    pub usage: Usage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// It is compared, or is an argument of `range`.
    Bound,
    Index,
    /// It is a number in a list that is written out.
    TableEntry,
    Value,
}

impl<'a> Survey<'a> {
    pub fn new(source: &'a str, language: ProgrammingLanguage) -> Option<Self> {
        let traced = TracedSource::new(source, language).ok()?;
        let (code, mut sites) = (&traced.code, Vec::new());
        for (index, statement) in traced.outline.statements.iter().enumerate() {
            if traced.planted.is_clearing[index]
                || NOT_CODE.contains(&code.text(statement.span.start))
            {
                continue;
            }
            let declared = traced.planted.declarations.iter().filter(|it| it.statement == index);
            let mut spans: Vec<Span> = declared.map(|it| it.value.clone()).collect();
            match &statement.form {
                Form::Each { targets } if code.is_python() => {
                    spans = vec![targets.clone(), statement.span.clone()]
                }
                // A loop's macro takes the name of its counter first.
                Form::Each { targets } if targets.is_empty() => {
                    spans = code.items(&statement.span).into_iter().skip(1).collect()
                }
                Form::Simple if !spans.is_empty() => {}
                _ if statement.context.function.is_none() && !code.is_python() => {}
                _ => spans = vec![statement.span.clone()],
            }
            spans.retain(|span| {
                !span.is_empty() && !code.holds(span, &[";"]) && !code.makes_object(span)
                    || is_table(code, span)
            });
            sites.extend(spans.into_iter().map(|span| Site { span, statement: Some(index) }));
        }
        for span in &code.macros {
            let has_parameters = code.tokens.get(span.start + 1).is_some_and(|next| {
                next.text == "(" && next.start == code.tokens[span.start].range().end
            });
            let body =
                if has_parameters { code.next(span.start + 1) } else { span.start + 1 }..span.end;
            sites.extend((!body.is_empty()).then_some(Site { span: body, statement: None }));
        }
        let sums = code.tokens.iter().filter(|token| token.text == "+").count();
        let has_spaces = 2 * source.matches(" + ").count() >= sums;
        Some(Self { traced, sites, has_spaces })
    }

    pub fn code(&self) -> &Code<'a> {
        &self.traced.code
    }

    pub fn text(&self, span: &Span) -> &'a str {
        self.traced.excerpt(span)
    }

    /// The bytes of some tokens.
    pub fn range(&self, span: &Span) -> Range<usize> {
        let start = self.code().tokens[span.start].start;
        start..start + self.text(span).len()
    }

    pub fn replace(&self, span: &Span, text: impl Into<String>) -> Edit {
        Edit::replace(self.range(span), text)
    }

    pub fn before(&self, token: usize, text: impl Into<String>) -> Edit {
        Edit::insert(self.code().tokens[token].start, text)
    }

    pub fn after(&self, token: usize, text: impl Into<String>) -> Edit {
        Edit::insert(self.code().tokens[token].range().end, text)
    }

    /// Takes away the tokens after `kept`, up to and including `last`.
    pub fn cut_after(&self, kept: usize, last: usize) -> Edit {
        let end = |token: usize| self.code().tokens[token].range().end;
        Edit::replace(end(kept)..end(last), "")
    }

    /// Takes away the tokens from `first` up to `kept`.
    pub fn cut_before(&self, first: usize, kept: usize) -> Edit {
        Edit::replace(self.code().tokens[first].start..self.code().tokens[kept].start, "")
    }

    /// Every stretch of `within` that has the same tokens as `wanted`.
    pub fn uses_of(&self, wanted: &Span, within: &Span) -> Vec<Span> {
        let words = |span: &Span| span.clone().map(|at| self.code().text(at));
        let stretches = within.clone().map(|at| at..at + wanted.len());
        stretches.filter(|it| it.end <= within.end && words(it).eq(words(wanted))).collect()
    }

    pub fn exchange(&self, first: &Span, second: &Span) -> Vec<Edit> {
        vec![self.replace(first, self.text(second)), self.replace(second, self.text(first))]
    }

    /// Whether the operator at a token has something on its left.
    pub fn is_binary(&self, at: usize) -> bool {
        let (code, before) = (self.code(), self.code().before(at));
        let is_keyword = SEPARATORS.contains(&before)
            || CONNECTIVES.contains(&before)
            || ["return", "while", "elif"].contains(&before);
        at > 0
            && !is_keyword
            && (!code.is(at - 1, TokenKind::Mark) || [")", "]", "++", "--"].contains(&before))
    }

    /// A number with its sign.
    pub fn is_number(&self, span: &Span) -> bool {
        let digits = span.start + usize::from(["-", "+"].contains(&self.code().text(span.start)));
        digits + 1 == span.end && self.code().is(digits, TokenKind::Number)
    }

    /// The operands between some binary operators. Each but the first has its operator just before it.
    pub fn operands(&self, span: &Span, operators: &[&str]) -> Vec<Span> {
        let code = self.code();
        let parts = |&at: &usize| {
            at > span.start && operators.contains(&code.text(at)) && self.is_binary(at)
        };
        let mut start = span.start;
        let piece = |end| std::mem::replace(&mut start, end + 1)..end;
        let operands = code.top_level(span).filter(parts).chain([span.end]).map(piece);
        operands.filter(|operand| !operand.is_empty()).collect()
    }

    /// The indices of a cell such as `board[r][c]`, or in Python `board[r, c]` and `board[(r, c)]`.
    pub fn indices_of(&self, cell: &Span) -> Vec<Span> {
        let code = self.code();
        code.top_level(cell).filter_map(|at| code.indices_at(at)).flatten().collect()
    }

    /// The expressions in a span, however deep.
    pub fn expressions(&self, span: &Span) -> Vec<Expression> {
        let mut all = Vec::new();
        self.gather(span, Usage::Value, &mut all);
        all
    }

    fn gather(&self, span: &Span, usage: Usage, all: &mut Vec<Expression>) {
        let code = self.code();
        let parts = |&at: &usize| {
            [&SEPARATORS[..], &COMPARISONS, &CONNECTIVES, &UPDATES]
                .iter()
                .any(|it| it.contains(&code.text(at)))
                && code.after_type_arguments(at).is_none()
                // Java programs often call their reader `in`.
                && (code.is_python() || code.text(at) != "in")
        };
        let mut start = span.start;
        for end in code.top_level(span).filter(parts).chain([span.end]) {
            let own = std::mem::replace(&mut start, end + 1)..end;
            let (before, after) =
                (code.before(own.start), if end < span.end { code.text(end) } else { "" });
            let is_target =
                ["=", "in"].contains(&after) || UPDATES.contains(&after) || before == "for";
            let usage = match usage {
                _ if COMPARISONS.contains(&before) || COMPARISONS.contains(&after) => Usage::Bound,
                Usage::TableEntry if !self.is_number(&own) => Usage::Value,
                usage => usage,
            };
            if !own.is_empty() && !is_target && !self.is_list(&own) {
                all.push(Expression { span: own.clone(), usage });
            }
            for bracket in code.top_level(&own).filter(|&at| code.next(at) > at + 1) {
                let inner =
                    match (code.before(bracket), code.text(bracket), self.is_binary(bracket)) {
                        ("range", ..) => Usage::Bound,
                        (_, "[", true) => Usage::Index,
                        (_, "(", true) => Usage::Value,
                        _ if code.find(&code.inside(bracket), &[","]).is_some() => {
                            Usage::TableEntry
                        }
                        _ => Usage::Value,
                    };
                self.gather(&code.inside(bracket), inner, all);
            }
        }
    }

    fn is_list(&self, span: &Span) -> bool {
        let code = self.code();
        code.before(span.end) == "}"
            || code.is_group(span)
                && (code.text(span.start) != "("
                    || code.find(&code.inside(span.start), &[","]).is_some())
    }

    /// Whether an expression stands by itself, so that its value is not used.
    pub fn is_statement(&self, site: &Site, span: &Span) -> bool {
        *span == site.span && !["=", "return"].contains(&self.code().before(span.start))
    }

    /// The next site, if it differs only in its names and numbers.
    pub fn twin_of(&self, site: &Site) -> Option<&Site> {
        let code = self.code();
        let is_free = |at: usize| code.is_name(at) || code.is(at, TokenKind::Number);
        let shape = |site: &Site| site.span.clone().map(|at| (!is_free(at)).then(|| code.text(at)));
        let next = self.sites.iter().find(|it| it.span.start >= site.span.end)?;
        shape(next).eq(shape(site)).then_some(next)
    }

    /// The line of each site that has a twin on another line, with that line.
    pub fn twin_lines(&self) -> Vec<BTreeSet<usize>> {
        let line = |site: &Site| self.code().line(site.span.start);
        let pair = |site| Some(BTreeSet::from([line(site), line(self.twin_of(site)?)]));
        self.sites.iter().filter_map(pair).filter(|lines| lines.len() == 2).collect()
    }

    /// The function that a site lies in.
    pub fn function_of(&self, site: &Site) -> Option<usize> {
        self.traced.outline.statements[site.statement?].context.function
    }

    /// The lines that name the function which holds a line.
    pub fn calls_of_line(&self, line: usize) -> Vec<usize> {
        let (code, outline) = (self.code(), &self.traced.outline);
        let own = outline.statements.iter().find(|it| it.line == line);
        let Some(function) = own.and_then(|it| it.context.function) else { return Vec::new() };
        let calls =
            code.program.clone().filter(|&at| code.text(at) == outline.functions[function].name);
        calls.map(|at| code.line(at)).collect()
    }

    pub fn calls_own_function(&self, span: &Span) -> bool {
        span.clone().any(|at| self.is_own_function(self.code().text(at)))
    }

    pub fn is_own_function(&self, name: &str) -> bool {
        self.traced.outline.functions.iter().any(|function| function.name == name)
    }
}

fn is_table(code: &Code, span: &Span) -> bool {
    !span.is_empty()
        && !code.holds(span, &[";"])
        && code.holds(span, &["{", "("])
        && code.holds(span, &[","])
}
