//! Removes quotes. A pair around a cell or a name is erased. A pair around rows becomes two breaks,
//! which separate those rows from the code beside them. A quote that has no partner and touches a
//! digit is a typo, so it stays and its cell is refused later.

use super::eraser::Eraser;
use crate::input::shape::{Shape, Tally};
use crate::input::text::marks::{is_letter, is_opener, is_quote, is_separator, is_space};
use crate::input::text::number::is_grouped;
use crate::input::text::position::is_line_end;
use std::ops::Range;

/// `1,000,000` is the largest amount. Anything longer with commas in it is a row.
const LONGEST_AMOUNT: usize = 9;
/// The longest tag that C++ allows in a raw string, `R"tag(…)tag"`.
const LONGEST_RAW_TAG: usize = 16;

/// A string literal, as ranges of bytes in the text.
#[derive(Clone)]
pub struct Literal {
    /// The literal including its quotes. `body` leaves the quotes out.
    pub whole: Range<usize>,
    body: Range<usize>,
}

impl Literal {
    pub fn is_one_line(&self, text: &str) -> bool {
        !text[self.body.clone()].contains(is_line_end)
    }

    fn opener(&self) -> Range<usize> {
        self.whole.start..self.body.start
    }

    fn closer(&self) -> Range<usize> {
        self.body.end..self.whole.end
    }
}

/// What a literal holds.
#[derive(PartialEq)]
enum Content {
    /// `"40"`, `"grid"`
    Word,
    /// `"1,000"`, which keeps its quotes because they show that the comma separates no cells.
    GroupedAmount,
    /// `"my test, the 2nd (hard)"`
    Prose,
    /// `"40 0 130"`, `"3\n"`
    Rows,
}

/// How a literal meets the next one.
enum Joint {
    /// `"40" "0"`: the two literals are not joined.
    None,
    /// `"40 0 " + "130"`: the row goes on.
    WithinRow,
    /// `"3\n" + "40 0 130"`
    BetweenRows,
    /// `"40 0 1" + "30"`: a cell must be one slice of the text, so the quote between the halves
    /// stays, and the cell is refused later.
    WithinNumber,
}

/// The text without its quotes, and with literals that continue each other joined.
pub fn unwrap(text: &str) -> String {
    let mut eraser = Eraser::new(text);
    let mut at = 0;
    while let Some(skipped) = text.bytes().skip(at).position(|byte| is_quote(byte.into())) {
        at += skipped;
        // A closing quote has already been erased along with its opening quote. The search goes on
        // inside each literal, because JSON in a string has strings of its own.
        at = match literal_at(text, at) {
            _ if !is_quote(eraser.byte(at).into()) => at + 1,
            Some(literal) => unwrap_joined(text, literal, &mut eraser),
            None => erase_unpaired(text, at, &mut eraser),
        };
    }
    eraser.finish()
}

/// The literal that starts with the quote at `start`, if that quote opens one.
pub fn literal_at(text: &str, start: usize) -> Option<Literal> {
    let (before, rest) = text.split_at(start);
    let quote = rest.as_bytes()[0];
    let width = if rest.as_bytes().starts_with(&[quote; 3]) { 3 } else { 1 };
    if before.ends_with('\\') || before.ends_with(char::is_numeric) && width == 1 {
        return None;
    }
    if quote == b'\'' && width == 1 && is_apostrophe(before) {
        return None;
    }
    let end = closing_quote(text.as_bytes(), start + width, &rest.as_bytes()[..width])?;
    let after = &text[end + width..];
    if width == 1
        && after.bytes().next().is_some_and(|byte| byte.is_ascii_alphanumeric() || byte == quote)
    {
        return None;
    }
    let literal = Literal { whole: start..end + width, body: start + width..end };
    Some(if before.ends_with('R') { without_raw_brackets(text, literal) } else { literal })
}

/// Whether a `'` after `before` is an apostrophe, as in `Tom's`. After one of Python's prefixes,
/// as in `b'…'` or `rb'…'`, it is a quote.
fn is_apostrophe(before: &str) -> bool {
    let mut word = before.chars().rev().take_while(|&c| is_letter(c)).take(3);
    word.any(|c| !"bfru".contains(c))
}

/// The offset of the first `quote` from `at` on that no backslash escapes.
fn closing_quote(text: &[u8], mut at: usize, quote: &[u8]) -> Option<usize> {
    while !text.get(at..)?.starts_with(quote) {
        at += if text.get(at) == Some(&b'\\') { 2 } else { 1 };
    }
    Some(at)
}

/// In C++'s `R"tag(…)tag"`, the tags and brackets belong to the quotes.
fn without_raw_brackets(text: &str, Literal { whole, body }: Literal) -> Literal {
    let inside = &text.as_bytes()[body.clone()];
    let tag = inside.iter().take(LONGEST_RAW_TAG + 1).position(|&byte| byte == b'(');
    let is_closed = |&tag: &usize| {
        inside[tag..].strip_suffix(&inside[..tag]).is_some_and(|rest| rest.ends_with(b")"))
    };
    let width = tag.filter(is_closed).map_or(0, |tag| tag + 1);
    Literal { whole, body: body.start + width..body.end - width }
}

/// Unwraps `first` and the literals that are joined to it. Returns the offset at which the search
/// for quotes continues.
fn unwrap_joined(text: &str, first: Literal, eraser: &mut Eraser) -> usize {
    let mut content = content_of(text, &first);
    match content {
        Content::GroupedAmount => return first.whole.end,
        Content::Prose => erase_punctuation(text, &first, eraser),
        Content::Word | Content::Rows => {}
    }
    let mut last = first.clone();
    while let Some(next) = literal_after(text, &last).filter(|_| content != Content::Prose) {
        let between = last.body.end..next.body.start;
        match joint(text, &last, &next) {
            Joint::None => break,
            Joint::WithinRow => eraser.erase_lines(between),
            Joint::BetweenRows => eraser.break_at(between),
            Joint::WithinNumber => {
                eraser.break_at(first.opener());
                return last.whole.end;
            }
        }
        (last, content) = (next, Content::Rows);
    }
    for quote in [first.opener(), last.closer()] {
        match content {
            // Triple quotes on a line of their own part two grids, as a blank line does.
            Content::Rows if quote.len() >= 3 && is_quote(text.as_bytes()[quote.start].into()) => {
                eraser.break_at(quote.clone());
                eraser.replace(quote.start..quote.start + 1, '\n');
            }
            Content::Rows => eraser.break_at(quote),
            _ => eraser.erase(quote),
        }
    }
    first.body.start
}

fn content_of(text: &str, literal: &Literal) -> Content {
    let body = &text[literal.body.clone()];
    let starts_with_letter = body.trim_start_matches(is_space).starts_with(is_letter);
    if body.len() <= LONGEST_AMOUNT && is_grouped(body) && literal.opener().len() == 1 {
        Content::GroupedAmount
    } else if starts_with_letter && literal.is_one_line(text) && !Shape::of(body).has_row() {
        Content::Prose
    } else if body.contains(|c: char| is_line_end(c) || is_opener(c) || c == '\\')
        || Tally::of(body).words > 1
    {
        Content::Rows
    } else {
        Content::Word
    }
}

/// Keeps a name such as `"test [2], n: 5"` from reading as code.
fn erase_punctuation(text: &str, literal: &Literal, eraser: &mut Eraser) {
    for at in literal.body.clone().filter(|&at| text.as_bytes()[at].is_ascii_punctuation()) {
        eraser.replace(at..at + 1, '_');
    }
}

/// The literal that follows `literal`, if it has the same kind of quote and only white space, `+`
/// and `\` stand between the two.
fn literal_after(text: &str, literal: &Literal) -> Option<Literal> {
    let rest =
        text[literal.whole.end..].trim_start_matches(|c: char| is_space(c) || "+\\".contains(c));
    let quote = char::from(text.as_bytes()[literal.whole.start]);
    rest.starts_with(quote).then(|| literal_at(text, text.len() - rest.len()))?
}

fn joint(text: &str, left: &Literal, right: &Literal) -> Joint {
    let between = &text[left.whole.end..right.whole.start];
    let is_added = between.contains('+');
    let (left, right) = (&text[left.body.clone()], &text[right.body.clone()]);
    if left.ends_with(is_line_end) || left.ends_with("\\n") || right.starts_with("\\n") {
        Joint::BetweenRows
    } else if left.ends_with(is_separator)
        || right.starts_with(is_separator) && !between.contains(is_line_end)
    {
        Joint::WithinRow
    } else if !is_added {
        // Without a `+`, these may as well be quoted cells, or quoted rows that are aligned right.
        Joint::None
    } else if left.ends_with(char::is_numeric) && right.starts_with(char::is_numeric) {
        Joint::WithinNumber
    } else {
        Joint::WithinRow
    }
}

/// Erases a quote that opens no literal, unless it is a typo such as `4"0`. Returns the offset at
/// which the search for quotes continues.
fn erase_unpaired(text: &str, at: usize, eraser: &mut Eraser) -> usize {
    let quote = text.as_bytes()[at];
    let end = at + text.bytes().skip(at).take_while(|&byte| byte == quote).count();
    let touches_digit =
        text[..at].ends_with(char::is_numeric) || text[end..].starts_with(char::is_numeric);
    if text[..at].ends_with('\\') {
        eraser.erase(at - 1..at + 1);
        return at + 1;
    }
    if !touches_digit || end - at >= 3 {
        eraser.erase(at..end);
    }
    end
}
