//! Finds the sequences of numbers in debug output. A word, a bracket or a colon ends a sequence. So
//! does the end of the line, unless the sequence is a list that a console wrapped.
//!
//! ```text
//! step 3: [[1, 2, 3], [4, 5, 6]] lost=7       gives (1 2 3) (4 5 6) (7)
//! 946 [0] *0 524                              gives (946 0 0 524)
//! ```

use super::labels::LabelMeaning;
use crate::input::text::marks::{is_closer, is_opener, is_quote, is_separator};
use crate::input::text::position::is_line_end;
use crate::input::{ErrorKind, InputError};

/// At these two limits, a scan takes about 250 MB.
const MAX_NUMBERS: usize = 1 << 24;
const MAX_SEQUENCES: usize = 1 << 22;
const ESCAPE: char = '\u{1b}';

#[derive(Clone, Copy, Debug)]
pub struct Sequence {
    /// Where its numbers start in [`ScannedDump::numbers`].
    pub start: u32,
    pub length: u32,
    pub line: u32,
    /// A hash of the word before it.
    pub label: u32,
    pub meaning: LabelMeaning,
    pub is_list: bool,
    pub has_float: bool,
}

/// Numbers are floats because a wrong program may print negative or fractional sand, or `nan`.
#[derive(Default)]
pub struct ScannedDump {
    pub numbers: Vec<f64>,
    pub sequences: Vec<Sequence>,
    pub lines: u32,
}

enum OutputToken<'a> {
    Number {
        value: f64,
        is_float: bool,
    },
    Word(&'a str),
    Opener(char),
    Closer,
    /// `:` or `=`.
    Naming,
    LineEnd,
    Gap,
}

pub fn scan_numbers(text: &str) -> Result<ScannedDump, InputError> {
    let mut scanner =
        Scanner { scan: ScannedDump::default(), next: Scanner::fresh(1), is_in_sequence: false };
    let mut rest = text;
    while let Some((token, length)) = next_token(rest) {
        rest = &rest[length..];
        scanner.take(token)?;
    }
    Ok(ScannedDump { lines: scanner.next.line, ..scanner.scan })
}

struct Scanner {
    scan: ScannedDump,
    /// What is known of the sequence that the next number would begin.
    next: Sequence,
    is_in_sequence: bool,
}

impl Scanner {
    fn fresh(line: u32) -> Sequence {
        Sequence {
            start: 0,
            length: 0,
            line,
            label: 0,
            meaning: LabelMeaning::Bare,
            is_list: false,
            has_float: false,
        }
    }

    fn take(&mut self, token: OutputToken) -> Result<(), InputError> {
        let lone = self
            .scan
            .sequences
            .last_mut()
            .filter(|sequence| self.is_in_sequence && sequence.length == 1);
        match token {
            OutputToken::Gap => return Ok(()),
            OutputToken::Number { value, is_float } => return self.add(value, is_float),
            OutputToken::LineEnd if self.next.is_list => {
                self.next.line += 1;
                return Ok(());
            }
            OutputToken::LineEnd => self.next = Self::fresh(self.next.line + 1),
            OutputToken::Opener(bracket) => self.next.is_list = bracket != '(',
            OutputToken::Closer => self.next = Self::fresh(self.next.line),
            // `0: 1 2 3` and `row 0: 1 2 3` number their rows; the number is only a label.
            OutputToken::Naming if lone.is_some() => {
                self.scan.sequences.pop();
                self.next.meaning = LabelMeaning::Unknown;
            }
            OutputToken::Naming => {}
            OutputToken::Word(word) => {
                let meaning = LabelMeaning::of(word);
                // A unit follows its number: `15 ms`.
                if let Some(sequence) = lone.filter(|sequence| {
                    sequence.meaning == LabelMeaning::Bare && meaning != LabelMeaning::Bare
                }) {
                    sequence.meaning = if meaning == LabelMeaning::Other {
                        meaning
                    } else {
                        LabelMeaning::Unknown
                    };
                }
                let before =
                    if self.is_in_sequence { LabelMeaning::Bare } else { self.next.meaning };
                let letters = word.bytes().filter(|byte| !byte.is_ascii_digit());
                let label = letters
                    .fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
                self.next =
                    Sequence { label, meaning: meaning.max(before), ..Self::fresh(self.next.line) };
            }
        }
        self.is_in_sequence = false;
        Ok(())
    }

    fn add(&mut self, value: f64, is_float: bool) -> Result<(), InputError> {
        let ScannedDump { numbers, sequences, .. } = &mut self.scan;
        if numbers.len() == MAX_NUMBERS || sequences.len() == MAX_SEQUENCES {
            let cause = ErrorKind::TooManyNumbers { max: numbers.len() };
            return Err(InputError::at_line(self.next.line as usize, cause));
        }
        if !std::mem::replace(&mut self.is_in_sequence, true) {
            sequences.push(Sequence { start: numbers.len() as u32, ..self.next });
        }
        if let Some(sequence) = sequences.last_mut() {
            sequence.length += 1;
            sequence.has_float |= is_float;
        }
        numbers.push(value);
        Ok(())
    }
}

fn ends_word(c: char) -> bool {
    is_separator(c)
        || is_quote(c)
        || is_opener(c)
        || is_closer(c)
        || matches!(c, ':' | '=' | ESCAPE)
}

/// The token that `text` starts with, and its length.
fn next_token(text: &str) -> Option<(OutputToken<'_>, usize)> {
    let first = text.chars().next()?;
    let token = match first {
        ESCAPE => return Some((OutputToken::Gap, colour_code_length(text))),
        '\r' if text.starts_with("\r\n") => return Some((OutputToken::LineEnd, 2)),
        ':' | '=' => OutputToken::Naming,
        _ if is_line_end(first) => OutputToken::LineEnd,
        _ if is_opener(first) => {
            return Some(marked_number(text).unwrap_or((OutputToken::Opener(first), 1)));
        }
        _ if is_closer(first) => OutputToken::Closer,
        _ if ends_word(first) => OutputToken::Gap,
        _ => {
            let word = without_ending(&text[..text.find(ends_word).unwrap_or(text.len())]);
            // NumPy 2 prints a list of its integers as `[np.int64(5), np.int64(0)]`.
            let token = if word.starts_with("np.") {
                OutputToken::Gap
            } else {
                number(word).unwrap_or(OutputToken::Word(word))
            };
            return Some((token, word.len()));
        }
    };
    Some((token, first.len_utf8()))
}

/// The number at the start of `1373입니다`, `15ms` or `1373!`, and else the whole word.
fn without_ending(word: &str) -> &str {
    let ending = word.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_an_ending = ending.chars().all(|c| c.is_alphabetic() || "!.~".contains(c));
    match is_an_ending && word.starts_with(|c: char| c.is_ascii_digit()) {
        true => &word[..word.len() - ending.len()],
        false => word,
    }
}

/// Brackets around one number mark the tornado's cell. They make no list.
fn marked_number(text: &str) -> Option<(OutputToken<'_>, usize)> {
    let end = text.bytes().take(24).position(|byte| is_closer(byte.into()))?;
    Some((number(text[1..end].trim())?, end + 1))
}

fn number(word: &str) -> Option<OutputToken<'_>> {
    let word = word.trim_matches(['*', '<', '>', '@']);
    let value = match word {
        "true" | "True" => 1.0,
        "false" | "False" => 0.0,
        "None" | "null" | "undefined" => f64::NAN,
        _ => word.parse().ok()?,
    };
    Some(OutputToken::Number {
        value,
        is_float: word.trim_end_matches('.').contains('.') || word.contains("e+"),
    })
}

fn colour_code_length(text: &str) -> usize {
    let code = text.bytes().take(24).take_while(u8::is_ascii).position(|byte| byte == b'm');
    code.filter(|_| text.starts_with("\u{1b}[")).map_or(1, |end| end + 1)
}
