//! Every sentence of the debugger, in English and Korean. The page and the command line both show
//! these, so each is written once. Nothing here decides anything.

mod answers;
mod causes;
mod doubts;
mod evidence;
mod findings;
mod fixes;
mod habits;
mod judging;
mod lines;
mod mistakes;
mod remarks;
mod report;
mod stages;
mod traced;
mod writes;

pub use answers::AnswerReport;
pub use findings::WordedFinding;
pub use fixes::{RepairReport, WordedFix};
pub use judging::{JudgementReport, Remark};
pub use lines::WordedLine;
pub use mistakes::WordedMistake;
pub use report::Report;

use crate::debugger::evidence::trace::Indexing;
use crate::debugger::model::{Entries, PERCENTS, Sides};
use crate::debugger::source::ProgrammingLanguage;
use crate::language::Language;
use crate::say;
use crate::sim::rule::ALPHA;
use crate::sim::{Heading, Point};
use serde::Deserialize;

/// How to speak to one reader: in which language, and how to name a cell.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Voice {
    pub language: Language,
    /// The number of the first row and column.
    pub origin: i32,
    /// Whether a cell is written with its column first, as some programs index their board.
    #[serde(skip)]
    is_column_first: bool,
    /// The language of the program that is spoken of, if that is known.
    #[serde(skip)]
    subject: Option<ProgrammingLanguage>,
}

impl From<Voice> for Language {
    fn from(voice: Voice) -> Self {
        voice.language
    }
}

impl Voice {
    pub fn new(language: Language, origin: i32) -> Self {
        Self { language, origin, is_column_first: false, subject: None }
    }

    /// Gives its advice in this programming language.
    pub fn about(self, subject: Option<ProgrammingLanguage>) -> Self {
        Self { subject, ..self }
    }

    /// One share, rounded down.
    fn share_formula(self) -> String {
        match self.subject {
            Some(ProgrammingLanguage::Python) => "sand * percent // 100".into(),
            Some(_) => "sand * percent / 100".into(),
            None => "sand * percent / 100 (Python: // 100)".into(),
        }
    }

    /// Names each cell by the indices that a program uses for it.
    fn counting_like(self, indexing: Indexing) -> Self {
        Self { origin: indexing.first, is_column_first: indexing.is_transposed, ..self }
    }

    pub fn cell(self, at: Point) -> String {
        let (row, col) = (at.row + self.origin, at.col + self.origin);
        if self.is_column_first { format!("({col},{row})") } else { format!("({row},{col})") }
    }

    pub fn heading(self, heading: Heading) -> String {
        let korean = ["왼쪽", "아래쪽", "오른쪽", "위쪽"][heading as usize];
        say!(self, "{heading}", "{korean}")
    }

    fn headings(self, headings: &[Heading]) -> String {
        self.list(headings.iter().map(|&heading| self.heading(heading)))
    }

    fn sides(self, sides: Sides) -> String {
        let name = |side: Heading| {
            let (english, korean) =
                (["left", "bottom", "right", "top"][side as usize], self.heading(side));
            say!(self, "{english}", "{korean}")
        };
        self.list(sides.iter().map(name))
    }

    /// `a`, `a and b`, or `a, b and c`.
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        let rest = items.join(", ");
        if items.is_empty() { last } else { say!(self, "{rest} and {last}", "{rest}, {last}") }
    }

    /// Such as `the 7% share and α`.
    fn entries(self, entries: Entries) -> String {
        let percents = PERCENTS
            .into_iter()
            .filter(|&percent| Entries::worth(percent).iter().any(|entry| entries.has(entry)));
        let percents: Vec<String> = percents.map(|percent| format!("{percent}%")).collect();
        let (count, list) = (percents.len(), self.list(percents));
        let shares = match count {
            0 => None,
            5 => Some(say!(self, "every share", "비율 칸 전부")),
            _ => Some(say!(self, "the {list} share", "{list} 칸")),
        };
        self.list(shares.into_iter().chain(entries.has(ALPHA).then(|| say!(self, "α", "α 칸"))))
    }
}

/// An offset from y, which is the same whatever the origin.
fn offset(offset: Point) -> String {
    format!("({}, {})", offset.row, offset.col)
}

/// Begins a clause with a capital. α keeps its case, since its capital looks like an A.
fn capital(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(chars).collect()
}
