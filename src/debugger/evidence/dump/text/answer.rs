//! Finds the answer in what a program printed for a judge, debug output and all.

use super::labels::LabelMeaning;
use super::sequences::{ScannedDump, Sequence, scan_numbers};
use crate::debugger::model::PrintedAnswer;

/// As [`answer_in`], but the expected answer also counts as the very first or last thing printed,
/// whatever stands beside it. Debug output and prompts come in too many forms to know them all.
pub fn answer_beside(output: &str, expected: i64) -> Option<PrintedAnswer> {
    let (digits, text) = (expected.to_string(), output.trim());
    let is_first = text.lines().next().is_some_and(|row| row.trim() == digits);
    let is_in_number = |c: char| c.is_ascii_digit() || ".-".contains(c);
    let is_last = text.strip_suffix(&digits).is_some_and(|rest| !rest.ends_with(is_in_number));
    let found = PrintedAnswer { value: expected as f64, is_float: false };
    (is_first || is_last).then_some(found).or_else(|| answer_in(output))
}

/// The last number that stands alone on its line, or is labelled as the answer. Two numbers
/// together are a position. A fraction without a label may be a time, so an integer before it is
/// preferred.
pub fn answer_in(output: &str) -> Option<PrintedAnswer> {
    let ScannedDump { numbers, sequences, .. } = scan_numbers(output).ok()?;
    let answer_of = |sequence: &Sequence| PrintedAnswer {
        value: numbers[sequence.start as usize],
        is_float: sequence.has_float,
    };
    let lines = sequences.chunk_by(|a, b| a.line == b.line).rev();
    let mut answers = lines.filter_map(|line| match line {
        [sequence]
            if sequence.length == 1
                && matches!(sequence.meaning, LabelMeaning::Bare | LabelMeaning::Sum) =>
        {
            Some(sequence)
        }
        _ => line
            .iter()
            .rfind(|sequence| sequence.length == 1 && sequence.meaning == LabelMeaning::Lost),
    });
    let last = answers.next()?;
    let may_be_a_time = last.meaning == LabelMeaning::Bare && answer_of(last).value.fract() != 0.0;
    Some(answer_of(
        answers.next().filter(|sequence| may_be_a_time && !sequence.has_float).unwrap_or(last),
    ))
}
