//! Finds the loops that only fill arrays with a constant. They get no probes, since clearing a
//! large array would use up the trace before the first step.

use crate::debugger::source::code::Code;
use crate::debugger::source::outline::{Form, Outline, Statement};

const CONSTANTS: [&str; 7] = ["true", "false", "True", "False", "None", "null", "NULL"];

/// For each statement, whether it is such a loop or lies in one.
pub fn clearing_statements(code: &Code, outline: &Outline) -> Vec<bool> {
    let count = outline.statements.len();
    let (mut holds_clearing, mut holds_other) = (vec![false; count], vec![false; count]);
    // A statement comes after the loops around it, so going backwards meets the inner ones first.
    for (index, statement) in outline.statements.iter().enumerate().rev() {
        let Some(around) = statement.context.under else { continue };
        let clears = clears_cells(code, statement);
        let is_other = !clears && !statement.is_loop() && !statement.is_in_for_header(code);
        holds_clearing[around] |= clears || holds_clearing[index];
        holds_other[around] |= is_other || holds_other[index];
    }
    let mut is_clearing = vec![false; count];
    for (index, statement) in outline.statements.iter().enumerate() {
        is_clearing[index] = statement.is_loop() && holds_clearing[index] && !holds_other[index]
            || statement.context.under.is_some_and(|around| is_clearing[around]);
    }
    is_clearing
}

/// Such as `board[r][c] = seen[r][c] = 0`.
fn clears_cells(code: &Code, statement: &Statement) -> bool {
    let mut sides = code.split(&statement.span, "=");
    let is_constant = |at: usize| !code.is_name(at) || CONSTANTS.contains(&code.text(at));
    statement.form == Form::Simple
        && sides.pop().is_some_and(|mut value| value.all(is_constant))
        && !sides.is_empty()
        && sides.iter().all(|place| code.before(place.end) == "]")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage;

    #[test]
    fn a_loop_that_does_anything_else_keeps_its_probes() {
        let source = "for i in x:\n for j in x:\n  a[i][j] = b[i][j] = -1\n c[i] = f(i)\n";
        let code = Code::new(source, ProgrammingLanguage::Python).unwrap();
        assert_eq!(clearing_statements(&code, &Outline::of(&code)), [false, true, true, false]);
    }
}
