//! The fast path for a row that is exactly as the judge writes it. Any other row, even a wrong one,
//! is left to the general path, so this file affects only speed.
//!
//! It looks at bytes and not at characters. Nine in ten of the judge's amounts have three or four
//! digits, so those are matched whole, with the space after them. Only the others need a loop.

use crate::sim::MAX_CELL;

/// An amount, and the text that follows it.
type AmountAndRest<'a> = (u32, &'a [u8]);

/// Fills `row` from the first line of `text`, and returns that line's length with its line end.
/// Gives `None` if the line has another form or an amount above `max`; `row` may then be part
/// filled.
pub fn read(text: &[u8], row: &mut [u32], max: u32) -> Option<usize> {
    let is_allowed = |&(amount, _): &AmountAndRest| amount <= max;
    let mut rest = text;
    let (last, cells) = row.split_last_mut()?;
    for cell in cells {
        (*cell, rest) = number_and_space(rest).filter(is_allowed)?;
    }
    (*last, rest) = number(rest).filter(is_allowed)?;
    let ending =
        [&b"\n"[..], b"\r\n", b" \n", b" \r\n"].into_iter().find(|end| rest.starts_with(end))?;
    Some(text.len() - rest.len() + ending.len())
}

#[inline(always)]
fn number_and_space(text: &[u8]) -> Option<AmountAndRest<'_>> {
    match *text {
        [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', b' ', ref rest @ ..] => {
            Some((100 * digit(a) + 10 * digit(b) + digit(c), rest))
        }
        [
            a @ b'0'..=b'9',
            b @ b'0'..=b'9',
            c @ b'0'..=b'9',
            d @ b'0'..=b'9',
            b' ',
            ref rest @ ..,
        ] => Some((1_000 * digit(a) + 100 * digit(b) + 10 * digit(c) + digit(d), rest)),
        _ => match number(text)? {
            (amount, [b' ', rest @ ..]) => Some((amount, rest)),
            _ => None,
        },
    }
}

/// Reads the digits at the start of `text`. It stops once the amount is too large for a cell, long
/// before the amount could overflow.
#[inline(always)]
fn number(text: &[u8]) -> Option<AmountAndRest<'_>> {
    let (mut amount, mut rest) = (0, text);
    while let [next @ b'0'..=b'9', ref tail @ ..] = *rest
        && amount <= MAX_CELL
    {
        (amount, rest) = (10 * amount + digit(next), tail);
    }
    (rest.len() < text.len()).then_some((amount, rest))
}

#[inline(always)]
fn digit(byte: u8) -> u32 {
    u32::from(byte - b'0')
}
