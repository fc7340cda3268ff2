//! Cuts source into words, strings and marks. It knows only enough of each language to tell code
//! from comments and strings, and accepts any text.

use super::language::ProgrammingLanguage;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string or a character, with its quotes.
    Text,
    /// An operator, or any other single character.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
    /// The line, counted from 1.
    pub line: usize,
    /// The column in bytes, counted from 0.
    pub column: usize,
}

impl Token<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// The tokens of a source, without its spaces and comments.
pub fn tokens(source: &str, language: ProgrammingLanguage) -> Vec<Token<'_>> {
    let (mut tokens, mut start) = (Vec::new(), 0);
    let (mut line, mut line_start) = (1, 0);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let (kind, length) = match comment_length(rest, language) {
            Some(length) => (None, length),
            None if first.is_whitespace() => (None, first.len_utf8()),
            None if matches!(first, '"' | '\'') => {
                (Some(TokenKind::Text), text_length(rest, language))
            }
            None if language == ProgrammingLanguage::Cpp && begins_raw_string(rest) => {
                (Some(TokenKind::Text), raw_string_length(rest))
            }
            None if begins_number(rest) => (Some(TokenKind::Number), number_length(rest)),
            None if is_in_word(first) => (Some(TokenKind::Word), word_length(rest)),
            None => {
                (Some(TokenKind::Mark), operator_length(rest, language).unwrap_or(first.len_utf8()))
            }
        };
        let (text, column) = (&rest[..length], start - line_start);
        tokens.extend(kind.map(|kind| Token { kind, text, start, line, column }));
        line += text.matches('\n').count();
        line_start = text.rfind('\n').map_or(line_start, |at| start + at + 1);
        start += length;
    }
    tokens
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

fn word_length(rest: &str) -> usize {
    rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
}

fn begins_number(rest: &str) -> bool {
    rest.strip_prefix('.').unwrap_or(rest).starts_with(|c: char| c.is_ascii_digit())
}

/// C++ may part a number's digits with `'`.
fn number_length(rest: &str) -> usize {
    let goes_on = |&(at, c): &(usize, char)| {
        is_in_word(c) || c == '.' || c == '\'' && begins_number(&rest[at + 1..])
    };
    rest.char_indices().find(|next| !goes_on(next)).map_or(rest.len(), |(at, _)| at)
}

fn operator_length(rest: &str, language: ProgrammingLanguage) -> Option<usize> {
    const SHARED: [&str; 17] = [
        "<<=", ">>=", "<<", ">>", "==", "!=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "&=", "|=",
        "^=", "->",
    ];
    let own: &[&str] = match language {
        ProgrammingLanguage::Python => &["//=", "**=", "//", "**", ":="],
        _ => &["++", "--", "&&", "||", "::"],
    };
    own.iter().chain(&SHARED).find(|operator| rest.starts_with(**operator)).map(|found| found.len())
}

fn comment_length(rest: &str, language: ProgrammingLanguage) -> Option<usize> {
    let is_python = language == ProgrammingLanguage::Python;
    if rest.starts_with(if is_python { "#" } else { "//" }) {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    let inside = rest.strip_prefix("/*").filter(|_| !is_python)?;
    Some(inside.find("*/").map_or(rest.len(), |end| end + "/**/".len()))
}

/// A string that is never closed ends with its line, so that one missing quote hides no more code
/// than that.
fn text_length(rest: &str, language: ProgrammingLanguage) -> usize {
    let has_triples = matches!(language, ProgrammingLanguage::Python | ProgrammingLanguage::Java);
    let triple =
        ["\"\"\"", "'''"].into_iter().find(|triple| has_triples && rest.starts_with(triple));
    let quote = triple.unwrap_or(&rest[..1]);
    let mut chars = rest.char_indices().skip(quote.len());
    while let Some((at, c)) = chars.next() {
        match c {
            '\\' => drop(chars.next()),
            '\n' if triple.is_none() => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

fn begins_raw_string(rest: &str) -> bool {
    ["R\"", "LR\"", "uR\"", "UR\"", "u8R\""].iter().any(|prefix| rest.starts_with(prefix))
}

/// C++'s `R"name(…)name"` ends only at its own closing mark.
fn raw_string_length(rest: &str) -> usize {
    let closing = |(opening, _): (&str, &str)| Some(format!("){}\"", opening.split_once('"')?.1));
    let closing = rest.split_once('(').and_then(closing);
    closing.and_then(|mark| Some(rest.find(&mark)? + mark.len())).unwrap_or(rest.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use ProgrammingLanguage::{Cpp, Java, Python};

    fn texts(source: &str, language: ProgrammingLanguage) -> Vec<&str> {
        tokens(source, language).iter().map(|token| token.text).collect()
    }

    #[test]
    fn two_slashes_divide_in_python_and_begin_a_comment_elsewhere() {
        assert_eq!(texts("a //= 2 # half", Python), ["a", "//=", "2"]);
        assert_eq!(texts("a //= 2\nb /* c */ ++", Cpp), ["a", "b", "++"]);
    }

    #[test]
    fn a_string_hides_its_quotes_and_comment_marks() {
        assert_eq!(
            texts(r#"f("a \" // b", 'c')"#, Java),
            ["f", "(", r#""a \" // b""#, ",", "'c'", ")"]
        );
        assert_eq!(texts("\"\"\"a\n# b\"\"\" c", Python), ["\"\"\"a\n# b\"\"\"", "c"]);
    }

    #[test]
    fn a_raw_string_runs_over_lines_and_quotes() {
        assert_eq!(texts("R\"x(a)\"\n)x\";", Cpp), ["R\"x(a)\"\n)x\"", ";"]);
    }

    #[test]
    fn an_unclosed_string_ends_with_its_line() {
        assert_eq!(texts("'open\nx", Python), ["'open", "x"]);
    }

    #[test]
    fn a_number_keeps_its_point_and_its_separators() {
        assert_eq!(texts("1'000 * .07f", Cpp), ["1'000", "*", ".07f"]);
    }

    #[test]
    fn lines_are_counted_through_comments_and_columns_in_bytes() {
        let last = *tokens("/* one\ntwo */\n모래 = x", Cpp).last().unwrap();
        assert_eq!((last.text, last.line, last.column), ("x", 3, 9));
    }
}
