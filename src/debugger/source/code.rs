//! A source as tokens with matched brackets, and the ways of cutting it up.

use super::conditionals::{compiled_tokens, directive_length};
use super::language::ProgrammingLanguage;
use super::tokens::{Token, TokenKind};
use std::ops::Range;

/// Brackets may be nested this deep, which is more than any solution needs and little enough to
/// follow by recursion.
pub const MAX_DEPTH: usize = 100;

/// Some tokens in a row, by their indices.
pub type Span = Range<usize>;

pub struct Code<'a> {
    pub language: ProgrammingLanguage,
    /// The program, and after it the `#define`s of C and C++. Other directives are left out.
    pub tokens: Vec<Token<'a>>,
    pub program: Span,
    /// The tokens of each macro, from its name on.
    pub macros: Vec<Span>,
    /// For each opening bracket, the index of its closing one. Any other token has its own index
    /// here.
    partners: Vec<usize>,
}

/// A bracket that has no partner, or lies deeper than [`MAX_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unbalanced {
    pub line: usize,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: ProgrammingLanguage) -> Result<Self, Unbalanced> {
        let all = compiled_tokens(source, language);
        let (mut tokens, mut directives) = (Vec::new(), Vec::new());
        let mut rest = &all[..];
        while let Some(&first) = rest.first() {
            let length = if first.text == "#" { directive_length(rest) } else { 1 };
            match first.text {
                "#" => directives.push(&rest[..length]),
                _ => tokens.push(first),
            }
            rest = &rest[length..];
        }
        let (program, mut macros) = (0..tokens.len(), Vec::new());
        for directive in directives {
            if let [_, Token { text: "define", .. }, definition @ ..] = directive
                && !definition.is_empty()
            {
                macros.push(tokens.len()..tokens.len() + definition.len());
                tokens.extend(definition);
            }
        }
        let mut partners: Vec<usize> = (0..tokens.len()).collect();
        pair_brackets(&tokens, program.clone(), &mut partners)?;
        // A macro may hold only half of a pair, and that is no error.
        for span in &macros {
            pair_brackets(&tokens, span.clone(), &mut partners).ok();
        }
        Ok(Self { language, tokens, program, macros, partners })
    }

    pub fn is_python(&self) -> bool {
        self.language == ProgrammingLanguage::Python
    }

    /// A token's text, which is empty before the first token and after the last.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    pub fn line(&self, at: usize) -> usize {
        self.tokens.get(at).or(self.tokens.last()).map_or(1, |token| token.line)
    }

    pub fn is(&self, at: usize, kind: TokenKind) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == kind)
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.is(at, TokenKind::Word)
    }

    /// In Python and in C, `new` is a name like any other.
    pub fn is_new(&self, at: usize) -> bool {
        self.text(at) == "new"
            && matches!(self.language, ProgrammingLanguage::Cpp | ProgrammingLanguage::Java)
    }

    pub fn makes_object(&self, span: &Span) -> bool {
        span.clone().any(|at| self.is_new(at))
    }

    /// Whether a token is the `*` of Python's `[step] * count`, or of `"L" * count`.
    pub fn repeats_list(&self, at: usize) -> bool {
        let follows_list = self.before(at) == "]" || self.is(at.wrapping_sub(1), TokenKind::Text);
        self.is_python() && follows_list && self.text(at) == "*"
    }

    /// The names that the comprehensions and lambdas in a span bind. They are no variables of the program.
    pub fn bound_names(&self, span: &Span) -> Vec<&'a str> {
        let binders = span.clone().filter(|&at| ["for", "lambda"].contains(&self.text(at)));
        let head =
            |at: usize| (at + 1..span.end).take_while(|&at| !["in", ":"].contains(&self.text(at)));
        binders.flat_map(head).filter(|&at| self.is_name(at)).map(|at| self.text(at)).collect()
    }

    pub fn reads_input(&self, span: &Span) -> bool {
        const READERS: [&str; 8] =
            ["input", "readline", "readLine", "nextInt", "nextToken", "scanf", "scanf_s", "cin"];
        let is_used = |at: usize| ["(", ">>"].contains(&self.text(at + 1));
        span.clone().any(|at| READERS.contains(&self.text(at)) && is_used(at))
    }

    /// Whether the span may write to standard output.
    pub fn prints(&self, span: &Span) -> bool {
        const WRITERS: [&str; 11] = [
            "print",
            "println",
            "printf",
            "pprint",
            "cout",
            "puts",
            "fputs",
            "putchar",
            "fprintf",
            "write",
            "writelines",
        ];
        let is_used = |at: usize| ["(", "<<"].contains(&self.text(at + 1));
        span.clone().any(|at| WRITERS.contains(&self.text(at)) && is_used(at))
            && !self.holds(span, &["stderr", "err"])
    }

    /// The token after this one, or after the brackets that it opens.
    pub fn next(&self, at: usize) -> usize {
        self.partners.get(at).unwrap_or(&at) + 1
    }

    /// What the bracket at `at` encloses.
    pub fn inside(&self, at: usize) -> Span {
        at + 1..(self.next(at) - 1).max(at + 1)
    }

    /// Whether the span is one pair of brackets and its contents.
    pub fn is_group(&self, span: &Span) -> bool {
        span.len() > 1 && self.next(span.start) == span.end
    }

    /// The tokens that no bracket of the span encloses.
    pub fn top_level(&self, span: &Span) -> impl Iterator<Item = usize> {
        let end = span.end;
        std::iter::successors(Some(span.start), |&at| {
            Some(self.after_type_arguments(at).unwrap_or(self.next(at)))
        })
        .take_while(move |&at| at < end)
    }

    /// The first token with one of these texts that no bracket of the span encloses.
    pub fn find(&self, span: &Span, texts: &[&str]) -> Option<usize> {
        self.top_level(span).find(|&at| texts.contains(&self.text(at)))
    }

    /// Whether one of `texts` stands anywhere in the span, however deep.
    pub fn holds(&self, span: &Span, texts: &[&str]) -> bool {
        span.clone().any(|at| texts.contains(&self.text(at)))
    }

    pub fn split(&self, span: &Span, separator: &str) -> Vec<Span> {
        let separators = self.top_level(span).filter(|&at| self.text(at) == separator);
        let mut start = span.start;
        let piece = |end| std::mem::replace(&mut start, end + 1)..end;
        separators.chain([span.end]).map(piece).collect()
    }

    /// The items of a list, which may end in a comma.
    pub fn items(&self, span: &Span) -> Vec<Span> {
        self.split(span, ",").into_iter().filter(|item| !item.is_empty()).collect()
    }

    /// One index, or in Python the two of `a[r, c]` and `a[(r, c)]`. A slice has none.
    pub fn indices_at(&self, bracket: usize) -> Option<Vec<Span>> {
        let mut inside = Some(self.inside(bracket)).filter(|_| self.text(bracket) == "[")?;
        if self.is_python() && self.is_group(&inside) && self.text(inside.start) == "(" {
            inside = self.inside(inside.start);
        }
        let is_slice = self.is_python() && self.find(&inside, &[":", "for"]).is_some();
        if inside.is_empty() || is_slice || self.holds(&inside, &["{"]) {
            return None;
        }
        Some(if self.is_python() { self.items(&inside) } else { vec![inside] })
    }

    /// If `at` opens type arguments, as in `pair<int, int>`, the token after them.
    pub fn after_type_arguments(&self, at: usize) -> Option<usize> {
        /// Keeps a long chain of comparisons from being searched again and again.
        const MAX_LENGTH: usize = 40;
        if self.is_python() || self.text(at) != "<" {
            return None;
        }
        let (mut depth, mut has_type) = (0, false);
        for index in at..at + MAX_LENGTH {
            let text = self.text(index);
            match text {
                "<" => depth += 1,
                ">" => depth -= 1,
                ">>" => depth -= 2,
                "," | "::" | "." | "?" | "*" | "[" | "]" | "(" | ")" if depth > 0 => {}
                _ if self.is_name(index) || self.is(index, TokenKind::Number) => {}
                _ => return None,
            }
            has_type |= NUMBER_TYPES.contains(&text) || ["Integer", "bool", "void"].contains(&text);
            if depth <= 0 {
                // Two comparisons, as in `f(a < b, c > d)`, have the same shape as type arguments.
                let is_plain = !self.holds(&(at..index), &[",", "(", ")", "?"]);
                let is_cast = self.holds(&(at..index), &["("]) && self.text(at + 2) != "(";
                let is_called = ["(", "::"].contains(&self.text(index + 1))
                    && !self.holds(&(at..index), &["(", ")", "?"]);
                return (depth == 0 && (is_plain || is_called || has_type && !is_cast))
                    .then_some(index + 1);
            }
        }
        None
    }
}

/// The words with which a number is declared in C, C++ and Java.
pub const NUMBER_TYPES: [&str; 10] =
    ["int", "long", "short", "unsigned", "double", "float", "ll", "size_t", "auto", "var"];

fn pair_brackets(tokens: &[Token], span: Span, partners: &mut [usize]) -> Result<(), Unbalanced> {
    let mut open: Vec<usize> = Vec::new();
    for at in span {
        let Token { text, line, .. } = tokens[at];
        match text {
            "(" | "[" | "{" if open.len() == MAX_DEPTH => return Err(Unbalanced { line }),
            "(" | "[" | "{" => open.push(at),
            ")" | "]" | "}" => {
                let opener = open.pop().ok_or(Unbalanced { line })?;
                match (tokens[opener].text, text) {
                    ("(", ")") | ("[", "]") | ("{", "}") => partners[opener] = at,
                    ("{", _) => return Err(Unbalanced { line }),
                    _ => return Err(Unbalanced { line: tokens[opener].line }),
                }
            }
            _ => {}
        }
    }
    open.pop().map_or(Ok(()), |opener| Err(Unbalanced { line: tokens[opener].line }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cpp(source: &str) -> Result<Code<'_>, Unbalanced> {
        Code::new(source, ProgrammingLanguage::Cpp)
    }

    fn items(source: &str) -> Vec<String> {
        let code = cpp(source).unwrap();
        let text = |item: Span| item.map(|at| code.text(at)).collect();
        code.items(&code.program).into_iter().map(text).collect()
    }

    #[test]
    fn commas_in_brackets_and_type_arguments_part_no_items() {
        assert_eq!(items("f(a, b), pair<int, int> c,"), ["f(a,b)", "pair<int,int>c"]);
        assert_eq!(items("a < b, c > d"), ["a<b", "c>d"]);
    }

    #[test]
    fn a_bracket_without_a_partner_is_found_at_its_line() {
        assert_eq!(cpp("{\nf(a;\n}").err(), Some(Unbalanced { line: 2 }));
        assert_eq!(cpp("{\n}\n}").err(), Some(Unbalanced { line: 3 }));
    }

    #[test]
    fn a_macro_is_kept_apart_from_the_program() {
        let code = cpp("#include <cstdio>\n#define OPEN {\nint n;").unwrap();
        assert_eq!((code.program.len(), code.text(code.macros[0].start)), (3, "OPEN"));
    }
}
