//! Words that say what a number is.

use super::marks::{has_letter, is_letter, is_separator, is_space};
use super::number;

/// A longer line is prose or data, whatever it ends with.
const LONGEST_LABEL: usize = 200;

/// Endings of a label that call its number the answer.
const ANSWER: &[&str] = &["answer", "expected", "답", "기댓값", "기대값"];
/// Endings of a label that call its number an output, without saying whose.
const OUTPUT: &[&str] = &["output", "result", "출력", "결과"];
/// Words that mark an answer or an output as the right one.
const RIGHT: &[&str] =
    &["expected", "correct", "sample", "정답", "예제", "예상", "기댓값", "기대값"];
/// Words that mark an answer or an output as that of the user's own program.
const MINE: &[&str] = &["my", "your", "wrong", "actual", "내", "제", "오답", "실행", "실제"];
/// Words that introduce the wrong number in `expected 1373, got 1337`.
const GOT: &[&str] = &["got", "but", "actual", "received", "found"];

/// What a line of words says about a number. `Size` and `Answer` hold the text of that number.
pub enum Label<'a> {
    /// `N = 5`
    Size(&'a str),
    /// `=> 1373`, `answer: 1373`, `expected 1373, got 1337`
    Answer(&'a str, Trust),
    /// A heading that an answer will follow, such as `Sample output 1`.
    AnswerBelow(Trust),
    Other,
}

/// How firmly a label claims that its number is the right answer, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Trust {
    /// `my answer`, `got`
    Mine,
    /// `output`, which may be the judge's or the program's.
    Output,
    /// `answer`, `=>`, or no label at all.
    Answer,
    /// `expected`, `정답`
    Expected,
}

/// Reads a line of words as a label. A line that names no size and no answer is `Label::Other`.
pub fn read(line: &str) -> Label<'_> {
    if line.len() > LONGEST_LABEL {
        return Label::Other;
    }
    if let Some(label) = comparison(line) {
        return label;
    }
    let line = line.trim_end_matches(is_separator);
    let last = clauses(line).last().filter(|clause| clause.end == line.len());
    let (head, number) = match last {
        Some(Clause { number, end, .. }) => (&line[..end - number.len()], Some(number)),
        None => (line, None),
    };
    // Only a sign such as `:` tells the answer in `output: 1` from the heading `output 1`.
    let has_sign = head.trim_end_matches(is_space).ends_with([':', '=', '>', '→']);
    let name = Name::new(head);
    match (number, name.trust()) {
        (Some(number), None) if has_sign => named(head, number),
        (Some(number), Some(trust)) if has_sign || name.is_answer() => Label::Answer(number, trust),
        (_, Some(trust)) => Label::AnswerBelow(trust),
        (None, None) if name.ends_with(GOT) && name.has_word(GOT) => {
            Label::AnswerBelow(Trust::Mine)
        }
        (_, None) => Label::Other,
    }
}

/// Reads one `key: value` of an object as a label. Only the key can name a size or an answer.
pub fn read_entry(entry: &str) -> Label<'_> {
    let Some((key, value)) = entry.split_once([':', '=']) else { return Label::Other };
    let value = value.trim_matches(is_space);
    let is_number = number::parse(value).is_ok();
    match Name::new(key).trust() {
        Some(trust) if is_number => Label::Answer(value, trust),
        Some(trust) if value.is_empty() => Label::AnswerBelow(trust),
        None if is_number && has_letter(key) => named(key, value),
        _ => Label::Other,
    }
}

/// Whether a key, such as `index` or `columns`, says that its list numbers rows or the like.
pub fn names_an_index(key: &str) -> bool {
    Name::new(key).ends_with(&["index", "columns", "ids"])
}

/// Reads a number after a sign: `N = 5` is a size, and `=> 1373`, with no name, is an answer.
fn named<'a>(name: &str, number: &'a str) -> Label<'a> {
    match Name::new(name).0.as_str() {
        "n" => Label::Size(number),
        "" => Label::Answer(number, Trust::Answer),
        _ => Label::Other,
    }
}

/// Picks the right answer from a line that also gives a wrong one: `expected 1373, got 1337`.
fn comparison(line: &str) -> Option<Label<'_>> {
    let claims = || {
        clauses(line).filter_map(|clause| Some((clause.number, Name::new(clause.name).trust()?)))
    };
    let (number, trust) =
        claims().reduce(|best, next| if next.1 > best.1 { next } else { best })?;
    let has_rival = claims().any(|(_, other)| other < trust) || Name::new(line).has_word(GOT);
    // `Test 2: expected 19, got 18` is more likely the title of the grid below it.
    let first = clauses(line).next()?.name;
    let is_claim = Name::new(first).trust().is_some() || Name::new(first).has_word(GOT);
    let is_title = !is_claim || first.contains(char::is_numeric);
    (trust >= Trust::Answer && has_rival && !is_title).then_some(Label::Answer(number, trust))
}

/// A whole number with the text that leads up to it. `expected 5, got 7` has two clauses.
struct Clause<'a> {
    name: &'a str,
    number: &'a str,
    /// The offset in the line at which the number ends.
    end: usize,
}

fn clauses(line: &str) -> impl Iterator<Item = Clause<'_>> {
    let (mut name_start, mut end) = (0, 0);
    std::iter::from_fn(move || {
        loop {
            let start = end + line[end..].find(|c: char| c.is_ascii_digit())?;
            let rest = &line[start..];
            let tail = rest.trim_start_matches(|c: char| c.is_ascii_digit() || ",.:".contains(c));
            let number = rest[..rest.len() - tail.len()].trim_end_matches([',', '.', ':']);
            end = start + number.len();
            // In `answer 2: 1373`, the 2 is part of the name.
            let is_index = line[end..].trim_start_matches(is_space).starts_with([':', '=']);
            if !is_index && number::parse(number).is_ok() {
                let name = &line[std::mem::replace(&mut name_start, end)..start];
                return Some(Clause { name, number, end });
            }
        }
    })
}

/// A label from its first letter to its last, in lower case.
struct Name(String);

impl Name {
    fn new(text: &str) -> Self {
        Self(text.trim_matches(|c: char| !is_letter(c)).to_ascii_lowercase())
    }

    /// How far to trust a number with this name, or `None` if the name is not that of an answer.
    fn trust(&self) -> Option<Trust> {
        // `출력` need not come last: text copied from the judge's page reads `예제 출력 1 복사`.
        if !self.is_answer() && !self.ends_with(OUTPUT) && !self.0.contains("출력") {
            None
        } else if self.has_word(RIGHT) {
            Some(Trust::Expected)
        } else if self.has_word(MINE) {
            Some(Trust::Mine)
        } else if self.is_answer() {
            Some(Trust::Answer)
        } else {
            Some(Trust::Output)
        }
    }

    fn is_answer(&self) -> bool {
        self.ends_with(ANSWER) || self.words().last() == Some("ans")
    }

    fn ends_with(&self, endings: &[&str]) -> bool {
        endings.iter().any(|ending| self.0.ends_with(ending))
    }

    fn has_word(&self, words: &[&str]) -> bool {
        self.words().any(|word| words.contains(&word))
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.0.split(|c: char| !is_letter(c))
    }
}
