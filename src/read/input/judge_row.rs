//! The fast path: a row exactly as the judge writes it. Anything else, any error included, is
//! declined and goes down the general path, so this file decides nothing.

/// Fills `row` from the line that `text` starts with, and returns the line's length. `max` is at
/// least 999.
pub fn read(text: &[u8], row: &mut [u32], max: u32) -> Option<usize> {
    let (last, cells) = row.split_last_mut()?;
    let mut rest = text;
    for cell in cells {
        // Nine cells in ten have three digits. Betting on that lets the processor start on the
        // next cell before it has measured this one.
        let (word, tail) = rest.split_first_chunk()?;
        let digits = u32::from_le_bytes(*word) ^ u32::from_le_bytes(*b"000 ");
        if (digits.wrapping_add(0x7f76_7676) | digits) & 0x8080_8080 == 0 {
            *cell = (digits.wrapping_mul(10 << 8 | 1) >> 8 & 0xff) * 10 + (digits >> 16);
            rest = tail;
        } else {
            rest = number(rest, cell, max)?.strip_prefix(b" ")?;
        }
    }
    rest = number(rest, last, max)?;
    let ending =
        [&b"\n"[..], b"\r\n", b" \n", b" \r\n"].into_iter().find(|end| rest.starts_with(end))?;
    Some(text.len() - rest.len() + ending.len())
}

/// Reads one to seven digits at once, and returns what follows them.
#[inline(always)]
fn number<'a>(text: &'a [u8], cell: &mut u32, max: u32) -> Option<&'a [u8]> {
    let digits = u64::from_le_bytes(*text.first_chunk()?) ^ u64::from_le_bytes(*b"00000000");
    // Adding 0x76 sets the top bit of every byte above 9.
    let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
    let length = (others.trailing_zeros() / 8) as usize;
    *cell = value(digits.checked_shl(64 - 8 * length as u32)?);
    (length < 8 && *cell <= max).then(|| &text[length..])
}

/// Eight digits, one a byte and the first in the lowest, joined in pairs, then fours, then all.
#[inline(always)]
fn value(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
