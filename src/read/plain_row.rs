//! The fast path: a row exactly as the judge writes it. Anything else, any error included, is
//! declined and goes down the general path, so this file decides nothing.

/// Fills `row` from the line that `text` starts with, and returns the line's length.
pub fn read(text: &[u8], row: &mut [u32], max: u32) -> Option<usize> {
    let (mut at, mut largest) = (0, 0);
    let last = row.len() - 1;
    for (column, cell) in row.iter_mut().enumerate() {
        let word = u64::from_le_bytes(*text.get(at..)?.first_chunk()?);
        let digits = word ^ 0x3030_3030_3030_3030;
        let others = (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
        let length = (others.trailing_zeros() / 8) as usize;
        if !(1..8).contains(&length) || (column < last && (word >> (8 * length)) as u8 != b' ') {
            return None;
        }
        *cell = value(digits << (64 - 8 * length));
        largest = largest.max(*cell);
        at += length + 1;
    }
    let ending = [&b"\n"[..], b"\r\n", b" \n", b" \r\n"]
        .into_iter()
        .find(|end| text[at - 1..].starts_with(end))?;
    (largest <= max).then_some(at - 1 + ending.len())
}

/// Eight digits, one a byte and the first in the lowest, joined in pairs, then fours, then all.
fn value(digits: u64) -> u32 {
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}
