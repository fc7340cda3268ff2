//! Bytes to text, as editors and consoles save it.

use crate::read::{ErrorKind, InputError};
use std::borrow::Cow;

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

pub fn check_length(bytes: usize) -> Result<(), InputError> {
    match bytes > MAX_TEXT_BYTES {
        true => {
            Err(InputError::whole_text(ErrorKind::TextTooLong { max_mib: MAX_TEXT_BYTES >> 20 }))
        }
        false => Ok(()),
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark.
///
/// Other encodings, such as a Korean console's CP949, agree with UTF-8 on digits. Their labels
/// turn into replacement characters, which are still labels and never part of a number.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    check_length(bytes.len())?;
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).take(64).filter(|&&b| b == 0);
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1).count() > 8 => u16::from_le_bytes,
        _ if zeros(0).count() > 8 => u16::from_be_bytes,
        // `from_utf8` checks ASCII a word at a time; `from_utf8_lossy` alone is far slower.
        _ => {
            return Ok(
                str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
            );
        }
    };
    // A stray last byte becomes a replacement character, so a cut-off number is not read short.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    Ok(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}
