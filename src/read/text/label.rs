//! Words that say what a number is.

use super::marks::is_delimiter;
use super::number::is_blank;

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
