//! Bytes to text, as editors and consoles save it.

use crate::input::{ErrorKind, InputError};
use std::borrow::Cow;

/// The longest text that is read.
pub const MAX_TEXT_BYTES: usize = 64 << 20;
/// Without a byte order mark, UTF-16 is known by the zero that comes with each ASCII character:
/// more than this many in the first 64 pairs of bytes.
const MAX_STRAY_ZEROS: usize = 8;

/// Decodes CP949, the encoding of Korean Windows, with a replacement character for each fault. The
/// caller brings it, since a browser has the table already and it is larger than our whole wasm.
pub type Cp949 = fn(&[u8]) -> String;

/// A text, and how it was saved.
pub struct Decoded<'a> {
    /// It keeps its byte order mark.
    pub text: Cow<'a, str>,
    /// Otherwise it was UTF-8 or UTF-16.
    pub was_cp949: bool,
}

pub fn check_length(bytes: usize) -> Result<(), InputError> {
    match bytes > MAX_TEXT_BYTES {
        true => {
            Err(InputError::whole_text(ErrorKind::TextTooLong { max_mib: MAX_TEXT_BYTES >> 20 }))
        }
        false => Ok(()),
    }
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, or CP949.
pub fn decode(bytes: &[u8], cp949: Cp949) -> Result<Decoded<'_>, InputError> {
    check_length(bytes.len())?;
    let zeros = |parity: usize| bytes.iter().skip(parity).step_by(2).take(64).filter(|&&b| b == 0);
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if zeros(1).count() > MAX_STRAY_ZEROS => u16::from_le_bytes,
        _ if zeros(0).count() > MAX_STRAY_ZEROS => u16::from_be_bytes,
        _ => return Ok(utf8_or_cp949(bytes, cp949)),
    };
    // A stray last byte becomes a replacement character, so a cut-off number is not read short.
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    let text = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    Ok(Decoded { text: text.collect(), was_cp949: false })
}

/// A text may be cut off inside a character, so this takes the reading with fewer faults.
pub fn utf8_or_cp949(bytes: &[u8], cp949: Cp949) -> Decoded<'_> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Decoded { text: text.into(), was_cp949: false };
    }
    let faults = |text: &str| text.matches(char::REPLACEMENT_CHARACTER).count();
    let (utf8, korean) = (String::from_utf8_lossy(bytes), cp949(bytes));
    // Two characters of UTF-8 often pass for three of CP949. The reverse is rare.
    let is_mostly_utf8 = utf8.chars().filter(|c| !c.is_ascii()).count() > 4 * faults(&utf8);
    let was_cp949 = !is_mostly_utf8 && faults(&korean) < faults(&utf8);
    Decoded { text: if was_cp949 { korean.into() } else { utf8 }, was_cp949 }
}
