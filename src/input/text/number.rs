//! Turns the text of one cell into its amount.

use crate::input::ErrorKind;
use crate::input::error::quote;

/// The ASCII form of the digit `c`. A Korean keyboard can also type full-width digits, such as
/// `４`.
fn digit(c: char) -> Option<char> {
    match c {
        '0'..='9' => Some(c),
        '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
        _ => None,
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| digit(c).is_some())
}

/// Nearly every number is only ASCII digits, and needs no taking apart.
fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `token` is a number with thousands separators, such as `1,000` or `12,345,678`.
pub fn is_grouped(token: &str) -> bool {
    let Some((first, rest)) = token.split_once(',') else { return false };
    let full = |group: &str| group.len() == 3 && is_digits(group);
    is_digits(first) && first.len() <= 3 && !first.starts_with('0') && rest.split(',').all(full)
}

/// Splits a decimal number at its point and its exponent: `4.0e+01` gives `4`, `0` and `+01`.
fn parts(word: &str) -> Option<(&str, &str, Option<&str>)> {
    let unsigned = word.strip_prefix(['-', '−', '+']).unwrap_or(word);
    if is_digits(unsigned) {
        return Some((unsigned, "", None));
    }
    let (decimal, exponent) =
        unsigned.split_once(['e', 'E']).map_or((unsigned, None), |(head, tail)| (head, Some(tail)));
    let (whole, part) = decimal.split_once(['.', ',']).unwrap_or((decimal, ""));
    // The exponent needs its sign, or the typo `1e3` for `123` would read as 1000.
    let is_signed = |exponent: &str| exponent.strip_prefix(['+', '-']).is_some_and(is_digits);
    let is_decimal = (is_digits(whole) || whole.is_empty() && is_digits(part))
        && (is_digits(part) || part.is_empty());
    (is_decimal && exponent.is_none_or(is_signed)).then_some((whole, part, exponent))
}

/// Whether a word is meant as a number, though perhaps a negative or fractional one.
pub fn looks_numeric(word: &str) -> bool {
    is_plain(word) || parts(word).is_some()
}

/// The whole number in `token`, or `u64::MAX` if it is larger than that. `40.0` and `4.0e+01` are
/// 40, but `1.000` could be 1 or 1000, and is refused.
pub fn parse(token: &str) -> Result<u64, ErrorKind> {
    if is_plain(token) {
        return Ok(token.parse().unwrap_or(u64::MAX));
    }
    if is_grouped(token) {
        return Ok(value(token.chars()));
    }
    let found = || quote(token);
    let Some((whole, part, exponent)) = parts(token).filter(|_| !token.ends_with(',')) else {
        return Err(match token {
            "" => ErrorKind::EmptyCell,
            "..." | "…" => ErrorKind::Elided,
            _ => ErrorKind::NotANumber { found: found() },
        });
    };
    if token.starts_with(['-', '−']) {
        return Err(ErrorKind::Negative { found: found() });
    }
    let shift = exponent.map_or(0, |exponent| value(exponent.chars()).min(30) as usize);
    let is_ambiguous = exponent
        .map_or(part.chars().count() == 3, |exponent| exponent.starts_with('-') && shift > 0);
    if is_ambiguous || part.chars().skip(shift).any(|c| digit(c) != Some('0')) {
        return Err(ErrorKind::Fraction { found: found() });
    }
    Ok(value(whole.chars().chain(part.chars().chain(std::iter::repeat('0')).take(shift))))
}

/// The number that the digits among `chars` make, or `u64::MAX` if it is larger than that.
fn value(chars: impl Iterator<Item = char>) -> u64 {
    // The leading 0 covers `.0`, which gives no digits. After that, only an overflow can fail.
    let ascii: String = std::iter::once('0').chain(chars.filter_map(digit)).collect();
    ascii.parse().unwrap_or(u64::MAX)
}

/// Whether `words` count up from 0 or from 1, as the numbers of columns do.
pub fn counts_up<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    let Some(Ok(first @ (0 | 1))) = words.next().map(parse) else { return false };
    words.zip(first + 1..).all(|(word, expected)| parse(word) == Ok(expected))
}
