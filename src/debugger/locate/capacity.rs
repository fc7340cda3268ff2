//! Finds the declaration that is too small, in a program that fails only on large grids.

use super::diagnosis::LocatedFinding;
use super::search::Blame;
use crate::debugger::model::{Cause, Finding, FindingKind};
use crate::debugger::source::{Definition, TokenKind, TracedSource};

const SIXTEEN_BITS: [&str; 3] = ["short", "int16_t", "uint16_t"];
/// A border of two cells on each side, and one more for counting from 1.
const MAX_BORDER: usize = 5;

/// The answer agrees with the right one in its low 16 bits, and the source has such a number.
pub fn narrow_total(traced: &TracedSource, got: i64, expected: i64) -> Option<LocatedFinding> {
    let (code, statements) = (&traced.code, &traced.outline.statements);
    let printers = || statements.iter().filter(|statement| code.prints(&statement.span));
    let is_printed = |at: usize| {
        code.is_name(at) && printers().any(|printer| code.holds(&printer.span, &[code.text(at)]))
    };
    let mut narrow: Vec<_> =
        statements.iter().filter(|it| code.holds(&it.span, &SIXTEEN_BITS)).collect();
    narrow.sort_by_key(|statement| !statement.span.clone().any(is_printed));
    let wraps = got != expected && got.wrapping_sub(expected) % (1 << 16) == 0;
    let finding = Finding::new(FindingKind::Total, Cause::Wraps { got, expected });
    Some(located(finding, &[narrow.first().filter(|_| wraps)?.line]))
}

/// An array that is indexed on `line`, and whose fixed length is enough for a grid of `passed` but
/// not for one of `failed`.
pub fn short_array(
    traced: &TracedSource,
    line: usize,
    passed: usize,
    failed: usize,
) -> Option<LocatedFinding> {
    let (code, planted) = (&traced.code, &traced.planted);
    let indexed =
        code.program.clone().filter(|&at| code.line(at) == line && code.text(at + 1) == "[");
    let names: Vec<&str> = indexed.map(|at| code.text(at)).collect();
    let short_length = |definition: &Definition| {
        let span = &traced.outline.statements[definition.statement?].span;
        let from_name = span.clone().skip_while(|&at| code.text(at) != definition.name);
        let own = from_name.take_while(|&at| at < definition.value.end);
        let mut lengths = own.filter_map(|at| constant(traced, at));
        lengths.find(|(length, _)| (passed..failed + MAX_BORDER).contains(length))
    };
    let mut made =
        planted.definitions.iter().filter(|it| it.access.is_none() && names.contains(&it.name));
    let (definition, (length, given_on)) = made.find_map(|it| Some((it, short_length(it)?)))?;
    let cause = Cause::ShortArray { name: definition.name.into(), length, size: failed };
    Some(located(Finding::new(FindingKind::Edge, cause), &[given_on, line]))
}

/// A number, or a name that is only ever given that number. It comes with the number's line.
fn constant(traced: &TracedSource, at: usize) -> Option<(usize, usize)> {
    let code = &traced.code;
    let number = |at: usize| Some((code.text(at).parse().ok()?, code.line(at)));
    if code.is(at, TokenKind::Number) {
        return number(at);
    }
    let mut own = traced.planted.definitions.iter().filter(|it| it.name == code.text(at));
    let only = own.next().filter(|it| it.value.len() == 1 && own.next().is_none())?;
    number(only.value.start)
}

pub(super) fn located(finding: Finding, lines: &[usize]) -> LocatedFinding {
    LocatedFinding { finding, blame: Blame::of_lines(lines) }
}
