//! All that is concluded about one output. The serialised fields are `tornado diff`'s JSON.

use super::coverage::Coverage;
use super::wrong_board::WrongBoard;
use crate::debugger::evidence::steps::Cadence;
use crate::debugger::model::{Doubt, Finding, Leftover, Mistake, PrintedNumber, Verdict};
use crate::sim::Point;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Diagnosis {
    pub verdict: Verdict,
    /// The first wrong step comes after `last_match`, and no later than this.
    pub step: Option<usize>,
    pub last_match: usize,
    pub understood: Understanding,
    pub board: Option<WrongBoard>,
    pub total: Option<WrongTotal>,
    pub checked: Basis,
    #[serde(skip)]
    pub findings: Vec<Finding>,
    #[serde(skip)]
    pub doubts: Vec<Doubt>,
    /// The known mistakes that reproduce every board and total.
    #[serde(skip)]
    pub mistakes: Vec<Mistake>,
    #[serde(skip)]
    pub answer: Option<PrintedNumber>,
    #[serde(skip)]
    pub right_answer: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Understanding {
    pub boards: usize,
    pub cadence: Cadence,
    pub initial: bool,
    pub padding: usize,
    pub leftover: Leftover,
    pub transposed: bool,
    pub copies: usize,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct WrongTotal {
    pub line: usize,
    /// The step that the total follows. The final answer has none.
    pub step: Option<usize>,
    pub expected: i64,
    pub got: f64,
}

/// What the verdict rests on.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Basis {
    /// How many running totals were read.
    pub totals: usize,
    pub answer_line: Option<usize>,
    pub unread_lines: Vec<usize>,
    /// Where boards start that hold something other than the sand.
    pub other_boards: Vec<usize>,
    #[serde(flatten)]
    pub coverage: Coverage,
}

impl Diagnosis {
    pub fn has_right_answer(&self) -> bool {
        self.answer.is_some_and(|answer| answer.value == self.right_answer)
    }

    /// The first difference, if that is a single number.
    pub fn only_difference(&self) -> Option<Difference> {
        let Some(board) = &self.board else {
            let WrongTotal { line, got, expected, .. } = self.total?;
            return Some(Difference { opens_output: line == 1, got, expected });
        };
        let cell = board.cells.first().filter(|_| board.count == 1)?;
        let opens_output = board.line == 1 && cell.at == Point::new(0, 0);
        Some(Difference { opens_output, got: cell.got, expected: cell.expected })
    }
}

/// A number that is not what it should be.
pub struct Difference {
    /// Whether it is the very first number of the output.
    pub opens_output: bool,
    pub got: f64,
    pub expected: i64,
}
