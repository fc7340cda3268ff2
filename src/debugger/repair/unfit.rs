//! Edits that no trace of a small grid can tell from the program itself. They are few, and each is
//! judged on all the cases.

use super::survey::Survey;
use crate::debugger::locate::LocatedFinding;
use crate::debugger::model::{Cause, Objection};
use crate::debugger::source::Edit;
use crate::sim::JUDGE_MAX_SIZE;

/// Room for a border of three cells on each side.
const LENGTH: usize = JUDGE_MAX_SIZE + 6;

/// A longer array, or a wider total.
pub fn edits_for_capacity(
    survey: &Survey,
    LocatedFinding { finding, blame }: &LocatedFinding,
) -> Vec<Vec<Edit>> {
    let code = survey.code();
    let is_suspected =
        |at: usize| blame.suspects.first().is_some_and(|it| it.line == code.line(at));
    let replaced = |is_wanted: &dyn Fn(usize) -> bool, text: &str| {
        let tokens = (0..code.tokens.len()).filter(|&at| is_wanted(at));
        tokens.map(|at| survey.replace(&(at..at + 1), text)).collect::<Vec<_>>()
    };
    match &finding.cause {
        Cause::Wraps { .. } => {
            let is_narrow = |at: usize| ["short", "int16_t", "uint16_t"].contains(&code.text(at));
            vec![
                replaced(&|at| is_narrow(at) && is_suspected(at), "int"),
                replaced(&is_narrow, "int"),
            ]
        }
        Cause::ShortArray { length, .. } => {
            let (length, longer) = (length.to_string(), LENGTH.to_string());
            let is_constant = |at: usize| {
                let name = code.text(at.wrapping_sub(1 + usize::from(code.before(at) == "=")));
                code.program
                    .clone()
                    .any(|it| is_suspected(it) && code.is_name(it) && code.text(it) == name)
            };
            let is_own =
                |at: usize| code.text(at) == length && (is_suspected(at) || is_constant(at));
            let is_any =
                |at: usize| is_own(at) || code.text(at) == length && code.before(at) == "[";
            vec![replaced(&is_own, &longer), replaced(&is_any, &longer)]
        }
        _ => Vec::new(),
    }
}

/// Takes away what only served at home: a debug line, a file, a package or a class's name.
pub fn edits_for_objection(survey: &Survey, objection: &Objection) -> Option<Vec<Edit>> {
    let code = survey.code();
    if let Objection::ClassName { name, .. } = objection {
        let uses = code.program.clone().filter(|&at| code.text(at) == name);
        return Some(uses.map(|at| survey.replace(&(at..at + 1), "Main")).collect());
    }
    let is_on_line = |at: usize| Some(code.line(at)) == objection.line();
    let is_culprit = |at: usize| {
        code.prints(&(at..at + 1))
            || ["open", "freopen", "setIn", "setOut", "package", "import", "from"]
                .contains(&code.text(at))
    };
    let piece =
        survey.piece_at(code.program.clone().find(|&at| is_on_line(at) && is_culprit(at))?)?;
    // A loop that does nothing but print goes with its line.
    let holders = std::iter::successors(Some(piece), |it| {
        survey.holder(it).filter(|it| survey.body(it).len() == 1 && survey.is_movable(it))
    });
    survey.removal(holders.last()?).map(|edit| vec![edit])
}
