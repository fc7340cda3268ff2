//! What the words before a number say about it.

/// What a label says of its number, from the least telling to the most. If a label has several
/// words, the most telling one counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelMeaning {
    /// No word.
    Bare,
    /// A word that is not listed here.
    Unknown,
    /// `sum` or `total`, which may as well add up the board.
    Sum,
    /// The lost sand, or the answer.
    Lost,
    /// The tornado's cell, as our print snippets label it.
    Tornado,
    /// Something else for certain: a time, a step number, an exit code, the expected answer.
    Other,
}

const SUM: [&str; 8] = ["sum", "total", "tot", "cnt", "count", "sand", "합", "모래"];
const LOST: [&str; 17] = [
    "ans", "answer", "lost", "loss", "out", "outside", "outer", "output", "gone", "res", "result",
    "ret", "got", "답", "밖", "결과", "나간",
];
const OTHER: [&str; 22] = [
    "time", "ms", "s", "sec", "seconds", "elapsed", "exit", "code", "memory", "step", "steps",
    "row", "dir", "case", "expected", "alpha", "시간", "종료", "단계", "방향", "기대", "기댓",
];

impl LabelMeaning {
    /// The meaning of a word such as `lost`, `outSand` or `total_sand`.
    pub fn of(word: &str) -> Self {
        // Longer words are no variable's name, and 입니다 only ends a sentence.
        if word.len() > 40 || word.starts_with("입니다") || !word.contains(char::is_alphabetic) {
            return Self::Bare;
        }
        let parts = parts(word);
        let is_among = |names: &[&str]| {
            let is_named = |name: &&str| match name.is_ascii() {
                true => parts.iter().any(|part| part.eq_ignore_ascii_case(name)),
                false => word.contains(name),
            };
            names.iter().any(is_named)
        };
        let meanings = [
            (&OTHER[..], Self::Other),
            (&["tornado"], Self::Tornado),
            (&LOST, Self::Lost),
            (&SUM, Self::Sum),
        ];
        meanings
            .into_iter()
            .find(|(names, _)| is_among(names))
            .map_or(Self::Unknown, |(_, meaning)| meaning)
    }
}

/// The words within snake_case and camelCase.
fn parts(word: &str) -> Vec<&str> {
    let (mut parts, mut start, mut previous) = (Vec::new(), 0, ' ');
    for (index, c) in word.char_indices().chain([(word.len(), ' ')]) {
        if !c.is_alphabetic() || c.is_uppercase() && previous.is_lowercase() {
            parts.push(&word[start..index]);
            start = if c.is_alphabetic() { index } else { (index + c.len_utf8()).min(word.len()) };
        }
        previous = c;
    }
    parts
}
