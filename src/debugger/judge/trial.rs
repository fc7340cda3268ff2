//! What a program's run on one grid means.

use crate::debugger::evidence::dump::answer_beside;
use crate::debugger::model::{Ending, Execution, Grade, PrintedAnswer};
use crate::sim::Grid;

#[derive(Clone, Debug)]
pub struct Trial {
    pub grid: Grid,
    pub execution: Execution,
    pub expected: i64,
    /// The answer, if the program ended well and printed one.
    pub printed_answer: Option<PrintedAnswer>,
}

impl Trial {
    pub fn new(grid: Grid, execution: Execution) -> Self {
        let expected = grid.clone().into_answer() as i64;
        let has_ended = execution.ending == Ending::Ended;
        let printed_answer =
            has_ended.then(|| answer_beside(&execution.output().text(), expected)).flatten();
        Self { grid, execution, expected, printed_answer }
    }

    /// Of the answer alone. Whether the program is fit to submit is another question.
    pub fn grade(&self) -> Grade {
        let is_cut = self.execution.output().tail.is_some();
        match self.execution.ending {
            Ending::Ended if self.got() == Some(self.expected) => Grade::Pass,
            Ending::Ended if self.printed_answer.is_none() && is_cut => Grade::Incomplete,
            Ending::Ended => Grade::Wrong,
            Ending::Crashed(_) | Ending::OutOfStack => Grade::Crash,
            Ending::TimedOut | Ending::Flooded => Grade::Timeout,
            Ending::Starved => Grade::Incomplete,
        }
    }

    pub fn got(&self) -> Option<i64> {
        self.printed_answer.and_then(PrintedAnswer::integer)
    }

    /// The answer as it was printed, exponent and all.
    pub fn written_answer(&self) -> Option<String> {
        let alone = self.execution.output().head.trim();
        let is_alone = alone.len() < 30 && alone.parse::<f64>().is_ok() || self.prints_only_word();
        self.printed_answer.map(|answer| if is_alone { alone.into() } else { answer.written() })
    }

    /// Whether a word such as `None` stands in the answer's place, with nothing beside it.
    fn prints_only_word(&self) -> bool {
        let printed = self.execution.output().head.trim();
        self.printed_answer.is_some() && printed.chars().all(|it| it.is_ascii_alphabetic())
    }

    /// Whether the value is right, even if it is written in a way that a judge rejects.
    pub fn has_right_value(&self) -> bool {
        self.printed_answer.is_some_and(|answer| answer.value == self.expected as f64)
    }

    /// A line of what it printed besides one number.
    pub fn other_output(&self) -> Option<String> {
        /// Enough to know the line by.
        const SAMPLE_CHARACTERS: usize = 40;
        let stream = self.execution.output();
        if self.prints_only_word() {
            return None;
        }
        if let Some(sample) = leading_space(&self.execution.stdout.head) {
            return Some(sample);
        }
        let mut rows: Vec<&str> = stream.head.lines().map(str::trim).collect();
        rows.retain(|row| !row.is_empty());
        let is_number = |row: &&str| row.parse::<f64>().is_ok();
        let answer = rows.iter().rposition(|row| is_number(row) && rows.len() == 1);
        let answer = answer.or(rows.iter().position(|row| row.parse() == Ok(self.expected)));
        // A bare number may be a wrong answer, so any other line makes a better sample.
        let others = (0..rows.len()).filter(|&index| Some(index) != answer);
        let other = others.min_by_key(|&index| is_number(&rows[index]))?;
        Some(rows[other].chars().take(SAMPLE_CHARACTERS).collect())
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        let manner = |trial: &Self| (trial.printed_answer.is_some(), trial.has_right_value());
        self.grade() == other.grade()
            && self.execution.ending == other.execution.ending
            && manner(self) == manner(other)
    }
}

/// A judge overlooks space after the answer, and not before it. The sample makes it visible.
fn leading_space(printed: &str) -> Option<String> {
    let answer = printed.trim();
    let shown = if printed.starts_with(['\n', '\r']) { '↵' } else { '␣' };
    let has_space = printed.starts_with(char::is_whitespace) && answer.parse::<i64>().is_ok();
    has_space.then(|| format!("{shown}{answer}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::model::Stream;

    /// The README's 3×3, whose answer is 1373.
    fn printing(head: &str, tail: Option<&str>) -> Trial {
        let grid = Grid::new(3, &[40, 0, 130, 250, 0, 70, 0, 990, 15]).unwrap();
        let stdout = Stream { head: head.into(), tail: tail.map(String::from) };
        Trial::new(grid, Execution { stdout, ..Execution::default() })
    }

    #[test]
    fn an_answer_is_found_beside_other_output() {
        for (printed, other) in [
            ("1373 \r\n\n", None),
            ("\n1373", Some("↵1373")),
            ("#1 1373\n", Some("#1 1373")),
            ("row 1: row 2: 1373\n", Some("row 1: row 2: 1373")),
            ("1373\n5\n", Some("5")),
            ("1373\n1373\n", Some("1373")),
        ] {
            let trial = printing(printed, None);
            assert_eq!((trial.grade(), trial.other_output().as_deref()), (Grade::Pass, other));
        }
        assert_eq!(printing("1373\n0 0\n0", Some("0\n0 0\n")).grade(), Grade::Pass);
    }

    #[test]
    fn a_word_in_the_place_of_the_answer_is_a_wrong_answer_and_no_label() {
        let trial = printing("None\n", None);
        assert_eq!((trial.grade(), trial.other_output()), (Grade::Wrong, None));
        assert_eq!(trial.written_answer().as_deref(), Some("None"));
    }

    #[test]
    fn an_answer_that_may_lie_in_the_part_not_kept_is_not_called_wrong() {
        assert_eq!(printing("0 0\n0", Some("0\n0 0\n")).grade(), Grade::Incomplete);
        assert_eq!(printing("0 0\n", None).grade(), Grade::Wrong);
    }
}
