//! Turns the bytes of a file, or of a program's output, into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// A text, and how it was saved.
pub struct Decoded<'a> {
    /// It has no byte order mark.
    pub text: Cow<'a, str>,
    /// Whether it was in CP949, the encoding of Korean Windows.
    pub was_cp949: bool,
}

/// A byte order mark decides the encoding. Without one, it is detected as on a Korean web site.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A program that is stopped may be in the middle of a character, so more could have followed.
    detector.feed(bytes, false);
    let (text, encoding, _) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    // The library follows the browsers, which call CP949 by the name of its subset.
    Decoded { text, was_cp949: encoding == encoding_rs::EUC_KR }
}
