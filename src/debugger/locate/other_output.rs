//! Finds the line that prints something besides the answer.

use crate::debugger::evidence::trace::Log;
use crate::debugger::source::{Role, Statement, TokenKind, TracedSource};

/// A statement whose own text is in the output comes first. Otherwise it is the first statement to
/// print that is not the answer's.
pub fn line_of_other_output(traced: &TracedSource, log: &Log) -> Option<usize> {
    let (statements, probes) = (&traced.outline.statements, &traced.planted.probes);
    let logged = log.events.iter().map(|event| probes[event.probe]);
    let printed: Vec<usize> =
        logged.filter(|probe| probe.role == Role::Prints).map(|probe| probe.statement).collect();
    let is_probed =
        |index| probes.iter().any(|it| it.statement == index && it.role == Role::Prints);
    let is_quoted = |&index: &usize| {
        is_quoted_in(&log.printed, traced, &statements[index])
            && (printed.contains(&index) || !is_probed(index))
    };
    let begins_with_answer = log.printed.lines().next().is_some_and(|row| {
        row.trim().parse::<f64>().ok().is_some_and(|value| log.answer_value() == Some(value))
    });
    let answer = if begins_with_answer { printed.first() } else { printed.last() };
    let other = || printed.iter().find(|&index| Some(index) != answer).or(answer).copied();
    (0..statements.len()).find(is_quoted).or_else(other).map(|index| statements[index].line)
}

/// Whether a statement prints, prompts or builds a string whose fixed text is in the output.
fn is_quoted_in(output: &str, traced: &TracedSource, Statement { span, .. }: &Statement) -> bool {
    let code = &traced.code;
    let strings = span.clone().filter(|&at| code.is(at, TokenKind::Text));
    let mut pieces = strings.flat_map(|at| fixed_pieces(code.text(at)));
    (code.prints(span) || code.holds(span, &["input", "append"]))
        && pieces.any(|piece| output.contains(&piece))
}

/// The words of a string, without its quotes, escapes, `%d` and `{…}`.
fn fixed_pieces(string: &str) -> Vec<String> {
    let (mut fixed, mut chars) = (String::new(), string.trim_matches(['"', '\'']).chars());
    while let Some(c) = chars.next() {
        let skipped = match c {
            '\\' => chars.next(),
            '%' => chars.find(|c| "diufsc%".contains(*c)),
            '{' => chars.find(|&c| c == '}'),
            _ => None,
        };
        fixed.push(if skipped.is_some() { ' ' } else { c });
    }
    fixed.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_fixed_text_of_a_format_is_looked_for() {
        assert_eq!(fixed_pieces(r##""#%d %5lld\n""##), ["#"]);
        assert_eq!(fixed_pieces("'sum={total:6} 답'"), ["sum=", "답"]);
    }
}
