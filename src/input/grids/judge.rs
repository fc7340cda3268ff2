//! The short cut for a text that is nothing but cases in the judge's format. Any other text, even a
//! wrong one, is left to the general path, so this file affects only speed.

use super::draft::{CellAddress, Draft, ParsedText, value};

pub fn read(text: &str, sought: Option<CellAddress>) -> Option<ParsedText> {
    let mut draft = Draft::new(text, sought);
    let mut rest = text.trim_ascii_start();
    while !rest.is_empty() {
        let size = take_line(&mut rest)?;
        draft.start(value(size).ok()?, size).ok()?;
        while !draft.is_full() {
            match draft.add_judge_row(text.len() - rest.len()) {
                Some(length) => rest = &rest[length..],
                None => add_row(&mut draft, take_line(&mut rest)?)?,
            }
        }
        rest = rest.trim_ascii_start();
    }
    (draft.cases() > 0).then_some(draft.parsed)
}

/// Takes the next line, if it is only digits and spaces.
fn take_line<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let length = rest.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b' ').count();
    let (line, tail) = rest.split_at(length);
    *rest = match tail {
        "" => tail,
        _ => tail.strip_prefix('\r').unwrap_or(tail).strip_prefix('\n')?,
    };
    Some(line.trim_ascii())
}

/// Adds a row cell by cell. This is for the rows that `Draft::add_judge_row` declines, such as one
/// that earns a warning, has spare spaces or lacks a line end.
fn add_row<'a>(draft: &mut Draft<'a>, line: &'a str) -> Option<()> {
    let mut cells = line.split_ascii_whitespace();
    for _ in 0..draft.size {
        draft.add_cell(cells.next()?).ok()?;
    }
    cells.next().is_none().then_some(())
}
