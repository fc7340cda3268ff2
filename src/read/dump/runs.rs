//! Finds the runs of numbers in debug output. A word, a bracket or a colon ends a run, and so
//! does the end of the line, unless the run is a list that a console wrapped.
//!
//! ```text
//! step 3: [[1, 2, 3], [4, 5, 6]] lost=7       runs: (1 2 3) (4 5 6) (7)
//! ```

use crate::read::text::marks::{is_closer, is_delimiter, is_opener, is_quote, is_space};
use crate::read::text::position::is_line_end;
use crate::read::{ErrorKind, InputError};

/// With the runs, these fill about 200 MB.
const MAX_NUMBERS: usize = 1 << 24;
const MAX_RUNS: usize = 1 << 22;
const TOTAL_WORDS: [&str; 13] = [
    "ans", "answer", "lost", "out", "outside", "res", "result", "ret", "total", "sum", "답", "밖",
    "결과",
];

/// What stands just before a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Nothing,
    List,
    Tuple,
    Word,
    /// A word such as `lost` or `answer`.
    Total,
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub start: u32,
    pub length: u32,
    pub line: u32,
    pub lead: Lead,
}

/// Numbers are floats because a wrong program may print negative or fractional sand.
pub fn scan(text: &str) -> Result<(Vec<f64>, Vec<Run>), InputError> {
    let (mut numbers, mut runs) = (Vec::new(), Vec::<Run>::new());
    let (mut line, mut lead, mut in_run) = (1, Lead::Nothing, false);
    let ends_word = |c| {
        is_space(c)
            || is_quote(c)
            || is_delimiter(c)
            || is_opener(c)
            || is_closer(c)
            || matches!(c, ':' | '=' | '\u{1b}')
    };
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let (token, tail) = rest.split_at(match c {
            '\u{1b}' => colour_code_length(rest),
            '\r' if rest.starts_with("\r\n") => 2,
            _ if ends_word(c) => c.len_utf8(),
            _ => rest.find(ends_word).unwrap_or(rest.len()),
        });
        rest = tail;
        if is_line_end(c) {
            line += 1;
            if lead != Lead::List {
                (lead, in_run) = (Lead::Nothing, false);
            }
        } else if is_opener(c) || is_closer(c) {
            in_run = false;
            lead = match c {
                '(' => Lead::Tuple,
                '[' | '{' => Lead::List,
                _ => Lead::Nothing,
            };
        } else if ends_word(c) {
            // `0: 1 2 3` and `row 0: 1 2 3` number their rows; the number is only a label.
            if c == ':' && in_run && runs.last().is_some_and(|run| run.length == 1) {
                runs.pop();
                lead = Lead::Word;
            }
            in_run &= c != ':' && c != '=';
        } else if let Some(number) = parse(token) {
            if numbers.len() == MAX_NUMBERS || runs.len() == MAX_RUNS {
                return Err(InputError::at_line(
                    line as usize,
                    ErrorKind::TooManyNumbers { max: numbers.len() },
                ));
            }
            match runs.last_mut().filter(|_| in_run) {
                Some(run) => run.length += 1,
                None => runs.push(Run { start: numbers.len() as u32, length: 1, line, lead }),
            }
            numbers.push(number);
            in_run = true;
        } else {
            let is_total = names_total(token) || lead == Lead::Total && !in_run;
            (lead, in_run) = (if is_total { Lead::Total } else { Lead::Word }, false);
        }
    }
    Ok((numbers, runs))
}

fn colour_code_length(text: &str) -> usize {
    let code = text.bytes().take(24).take_while(u8::is_ascii).position(|byte| byte == b'm');
    code.filter(|_| text.starts_with("\u{1b}[")).map_or(1, |end| end + 1)
}

fn names_total(word: &str) -> bool {
    let matches = |part: &str| {
        TOTAL_WORDS
            .iter()
            .any(|name| part.eq_ignore_ascii_case(name) || !name.is_ascii() && part.contains(name))
    };
    (3..40).contains(&word.len()) && word.split('_').any(matches)
}

/// Written out because the standard float parser would add a fifth to the wasm's size.
fn parse(token: &str) -> Option<f64> {
    let digits = |text: &str| {
        let append = |value: f64, byte: u8| {
            byte.is_ascii_digit().then(|| value * 10.0 + f64::from(byte - b'0'))
        };
        text.bytes().try_fold(0.0, append).filter(|_| text.len() < 40)
    };
    let (sign, unsigned) = token.strip_prefix('-').map_or((1.0, token), |rest| (-1.0, rest));
    let (whole, part) = unsigned.split_once('.').unwrap_or((unsigned, ""));
    match token {
        "true" | "True" => Some(1.0),
        "false" | "False" => Some(0.0),
        _ if whole.is_empty() => None,
        _ => Some(sign * (digits(whole)? + digits(part)? / 10f64.powi(part.len() as i32))),
    }
}
