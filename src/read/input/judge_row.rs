//! The fast path: a row exactly as the judge writes it. Anything else, any error included, is
//! declined and goes down the general path, so this file decides nothing.
//!
//! It looks at bytes and not at characters, and never looks at one twice to find where a cell ends.

/// Fills `row` from the line that `text` starts with, and returns the line's length.
pub fn read(text: &[u8], row: &mut [u32], max: u32) -> Option<usize> {
    let mut rest = text;
    let (last, cells) = row.split_last_mut()?;
    for cell in cells {
        let (amount, tail) = number(rest, max)?;
        let [b' ', tail @ ..] = tail else { return None };
        (*cell, rest) = (amount, tail);
    }
    (*last, rest) = number(rest, max)?;
    let ending =
        [&b"\n"[..], b"\r\n", b" \n", b" \r\n"].into_iter().find(|end| rest.starts_with(end))?;
    Some(text.len() - rest.len() + ending.len())
}

/// The number that `text` starts with, and what follows it.
#[inline(always)]
fn number(text: &[u8], max: u32) -> Option<(u32, &[u8])> {
    let digit = |byte: u8| u32::from(byte - b'0');
    // Most amounts have three digits or more, and taking those together saves two turns of the loop.
    let (mut amount, mut rest) = match *text {
        [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9', ref rest @ ..] => {
            (100 * digit(a) + 10 * digit(b) + digit(c), rest)
        }
        [a @ b'0'..=b'9', ref rest @ ..] => (digit(a), rest),
        _ => return None,
    };
    while let [next @ b'0'..=b'9', ref tail @ ..] = *rest
        && amount <= max
    {
        (amount, rest) = (10 * amount + digit(next), tail);
    }
    (amount <= max).then_some((amount, rest))
}
