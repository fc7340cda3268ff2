//! Edits that a finding or an objection names outright, and that no traced step could vouch for. They are few, and each is
//! judged on all the cases.

use super::survey::Survey;
use crate::debugger::locate::{LocatedFinding, count_of_copies};
use crate::debugger::model::{Cause, Objection};
use crate::debugger::source::{Edit, Piece, Span, TokenKind};
use crate::sim::JUDGE_MAX_SIZE;

/// Room for a border of three cells on each side.
const LENGTH: usize = JUDGE_MAX_SIZE + 6;
const HOME_WORDS: [&str; 8] =
    ["input", "open", "freopen", "setIn", "setOut", "package", "import", "from"];

/// A longer array, a wider total, a first value, rows of their own, a declaration, or y emptied later.
pub fn edits_for_finding(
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
            let is_own = |at: usize| code.text(at) == length && is_suspected(at);
            let is_any =
                |at: usize| is_own(at) || code.text(at) == length && code.before(at) == "[";
            vec![replaced(&is_own, &longer), replaced(&is_any, &longer)]
        }
        Cause::Unset { name } => {
            let declared = survey.traced.planted.declarations.iter().map(|it| it.name);
            let mut own = declared.filter(|&at| code.text(at) == name && is_suspected(at));
            Vec::from_iter(own.next().map(|at| vec![survey.after(at, survey.spaced(" = 0"))]))
        }
        Cause::SharedRows { .. } => {
            let values = survey.traced.planted.definitions.iter().map(|it| &it.value);
            let own = values.filter(|it| !it.is_empty() && is_suspected(it.start));
            own.filter_map(|value| Some(vec![separate_rows(survey, value)?])).collect()
        }
        Cause::Unbound { declaration, .. } => {
            let openings = survey.traced.outline.functions.iter().map(|it| it.opens_at);
            let firsts =
                openings.filter(|&at| is_suspected(at)).filter_map(|at| survey.piece_at(at + 1));
            firsts.map(|first| survey.insertion_before(first, declaration)).collect()
        }
        &Cause::EmptiesFirst { emptying, .. } => Vec::from_iter(emptied_later(survey, emptying)),
        _ => Vec::new(),
    }
}

/// `[[0] * n] * n` becomes `[[0] * n for _ in range(n)]`.
fn separate_rows(survey: &Survey, value: &Span) -> Option<Edit> {
    let code = survey.code();
    let count = count_of_copies(code, value)?;
    let bare = if code.is_group(&count) { code.inside(count.start) } else { count.clone() };
    let rest = format!(" for _ in range({})]", survey.text(&bare));
    Some(survey.replace(&(count.start - 2..count.end), rest))
}

/// It goes behind the last statement of its block that names the same cell, or else behind the next call.
fn emptied_later(survey: &Survey, line: usize) -> Option<Vec<Edit>> {
    let code = survey.code();
    let emptied = |piece| {
        let (cell, value) = survey.sides(piece)?;
        let is_own = code.line(cell.start) == line && code.before(cell.end) == "]";
        (is_own && survey.text(&value) == "0").then_some((piece, cell))
    };
    let (piece, cell) = survey.pieces().iter().find_map(emptied)?;
    let mut later = survey.siblings(piece);
    later.retain(|it| it.span.start > piece.span.start);
    let calls = |it: &&&Piece| survey.calls_own_function(&it.span);
    let last_reader = later.iter().rfind(|it| !survey.uses_of(&cell, &it.span).is_empty());
    let reader = last_reader.or_else(|| later.iter().find(calls))?;
    let insertion = survey.insertion_after(reader, &survey.lifted_text(piece));
    Some([vec![survey.removal(piece)?], insertion].concat())
}

/// Takes away what only served at home: a label, a debug line, a file, a package or a class's name.
pub fn edits_for_objection(survey: &Survey, objection: &Objection) -> Vec<Vec<Edit>> {
    let code = survey.code();
    if let Objection::ClassName { name, .. } = objection {
        let uses = code.program.clone().filter(|&at| code.text(at) == name);
        return vec![uses.map(|at| survey.replace(&(at..at + 1), "Main")).collect()];
    }
    let is_culprit = |&at: &usize| {
        Some(code.line(at)) == objection.line()
            && (code.prints(&(at..at + 1)) || HOME_WORDS.contains(&code.text(at)))
    };
    let Some(word) = code.program.clone().find(is_culprit) else { return Vec::new() };
    let single = [without_statement(survey, word), without_label(survey, word)];
    single
        .into_iter()
        .flatten()
        .map(|edit| vec![edit])
        .chain(after_its_loops(survey, word))
        .collect()
}

/// The answer may be printed in every step, by wrong indentation.
fn after_its_loops(survey: &Survey, word: usize) -> Option<Vec<Edit>> {
    let piece = survey.piece_at(word)?;
    let outermost = survey.outermost_loop(piece)?;
    if let Some(edit) = survey.outdenting(piece, outermost) {
        return Some(vec![edit]);
    }
    let insertion = survey.insertion_after(outermost, &survey.lifted_text(piece));
    Some([vec![survey.removal(piece)?], insertion].concat())
}

/// A loop that does nothing but print goes with its line.
fn without_statement(survey: &Survey, word: usize) -> Option<Edit> {
    let holders = std::iter::successors(survey.piece_at(word), |it| {
        survey.holder(it).filter(|it| survey.body(it).len() == 1 && survey.is_movable(it))
    });
    survey.removal(holders.last()?)
}

/// Only the last value is printed, and `input` loses its prompt.
fn without_label(survey: &Survey, word: usize) -> Option<Edit> {
    let code = survey.code();
    let printed = match code.text(word + 1) {
        "(" => code.inside(word + 1),
        "<<" => word + 2..survey.piece_at(word)?.span.end - 1,
        _ => return None,
    };
    let parts = survey.operands(&printed, &[",", "<<", "+", "%"]);
    let is_value =
        |part: &&Span| !code.is(part.end - 1, TokenKind::Text) && !code.holds(part, &["endl", "="]);
    let (first, last) =
        (survey.text(parts.first()?), parts.iter().rfind(is_value).map(|it| survey.text(it)));
    let text = match (code.text(word), last) {
        ("input", _) => String::new(),
        ("printf", Some(value)) => {
            let conversion = &first[first.rfind('%')?..];
            format!("\"{}\", {value}", &conversion[..=conversion.find(['d', 'u'])?])
        }
        (_, Some(value)) => value.into(),
        // It is an f-string, or no value is printed at all.
        (_, None) => first.rsplit_once('{')?.1.split_once('}')?.0.into(),
    };
    (text != survey.text(&printed)).then(|| survey.replace(&printed, text))
}
