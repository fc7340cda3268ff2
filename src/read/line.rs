//! Lines: where they end, what kind they are, and which one a byte offset falls on.

use super::number::{self, is_blank};

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The line that starts at `start`, and where the next one starts.
pub fn line_at(text: &str, start: usize) -> (&str, usize) {
    let rest = &text[start..];
    let (line, tail) = rest.split_at(rest.find(is_line_end).unwrap_or(rest.len()));
    let ending =
        if tail.starts_with("\r\n") { 2 } else { tail.chars().next().map_or(0, char::len_utf8) };
    (line, start + line.len() + ending)
}

/// Turns byte offsets into lines and columns, in one pass while they rise.
pub struct Locator<'a> {
    text: &'a str,
    offset: usize,
    place: (usize, usize),
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        let offset = if text.starts_with('\u{feff}') { 3 } else { 0 };
        Self { text, offset, place: (1, 1) }
    }

    pub fn locate(&mut self, offset: usize) -> (usize, usize) {
        if offset < self.offset {
            *self = Self::new(self.text);
        }
        let mut previous = ' ';
        for c in self.text.get(self.offset..offset).unwrap_or("").chars() {
            let (line, column) = self.place;
            self.place = match c {
                '\n' if previous == '\r' => (line, 1),
                _ if is_line_end(c) => (line + 1, 1),
                _ => (line, column + 1),
            };
            previous = c;
        }
        self.offset = self.offset.max(offset);
        self.place
    }
}

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

pub fn is_closer(c: char) -> bool {
    matches!(c, ']' | '}' | ')')
}

pub fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '\t')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    let splits = |c| is_blank(c) || is_delimiter(c) || is_opener(c) || is_closer(c);
    line.split(splits).filter(|word| !word.is_empty())
}

/// The part of a line that can hold cells: without `board = np.array(`, `> ` or a comment.
pub fn data(line: &str) -> &str {
    let line = ["# ", "//", "dtype="]
        .iter()
        .fold(line, |line, mark| line.split(mark).next().unwrap_or(""));
    let line = line.trim_start_matches(['>', ' ']);
    if !line.trim_start_matches(|c| is_blank(c) || c == '{').starts_with(char::is_alphabetic) {
        return line;
    }
    let value = line.rsplit(['=', ':']).next().unwrap_or(line);
    let after_call =
        value.trim_start_matches(|c: char| c.is_alphabetic() || is_blank(c) || ".!_".contains(c));
    let after_type = after_call.trim_start_matches("[]").trim_start();
    // The closing bracket of a call may be cut off with its `dtype`, so drop the opening one too.
    let after_type =
        after_type.strip_prefix('(').filter(|list| list.starts_with('[')).unwrap_or(after_type);
    let starts_list =
        after_type.starts_with(is_opener) && !after_type.contains(char::is_alphabetic);
    let numbers = words(value).take(3).filter(|word| number::looks_numeric(word)).count();
    match () {
        _ if starts_list && (numbers > 1 || words(after_type).count() != 1) => after_type,
        _ if value.len() < line.len() && numbers == 3 => value,
        _ => line,
    }
}

/// What a line of words says about the number that it ends with.
pub enum Label<'a> {
    /// `N = 5`
    Size(&'a str),
    /// `=> 1373`, `answer: 1373`, `정답 1373`
    Answer(&'a str),
    /// A heading that an answer will follow, such as `Sample output 1`.
    AnswerBelow,
    Other,
}

pub fn label(line: &str) -> Label<'_> {
    if line.len() > 200 {
        return Label::Other;
    }
    let line = line.trim_end_matches(|c| is_blank(c) || is_delimiter(c));
    let head = line.trim_end_matches(|c: char| c.is_ascii_digit() || c == ',');
    let number = line[head.len()..].trim_start_matches(',');
    let name = head.trim_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
    let names = |names: &[&str]| names.iter().any(|word| name.ends_with(word));
    let points = head.trim_end().ends_with([':', '=', '>', '→']);
    let is_answer = names(&["answer", "expected", "ans", "답"]);
    let is_output = names(&["output", "result", "출력", "결과"]) || name.contains("출력");
    match () {
        _ if !number.is_empty() && points && name == "n" => Label::Size(number),
        _ if !number.is_empty() && (is_answer || points && (is_output || name.is_empty())) => {
            Label::Answer(number)
        }
        _ if is_answer || is_output => Label::AnswerBelow,
        _ => Label::Other,
    }
}
