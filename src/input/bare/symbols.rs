//! Rewrites other spellings of a line end, a tab, a delimiter or a number in their plain form.

use super::eraser::Eraser;
use crate::input::text::position::is_line_end;

/// The text with escapes undone, prompts erased, `│` as `|` and `np.int64(40)` as `40`.
pub fn simplify(text: &str) -> String {
    let mut eraser = Eraser::new(text);
    let mut at = erase_prompt(text, 0, &mut eraser);
    let is_dull = |byte: &u8| byte.is_ascii_digit() || *byte == b' ';
    loop {
        at += text[at..].bytes().take_while(is_dull).count();
        let Some(c) = text[at..].chars().next() else { return eraser.finish() };
        let next = at + c.len_utf8();
        let mut replace = |plain| {
            eraser.replace(at..next, plain);
            next
        };
        at = match c {
            '│' | '┃' | '║' => replace('|'),
            '，' => replace(','),
            '\\' => undo_escape(text, at, &mut eraser),
            'n' => erase_numpy_type(text, at, &mut eraser).unwrap_or(next),
            _ if is_line_end(c) => erase_prompt(text, next, &mut eraser),
            _ => next,
        };
    }
}

/// Erases the `>` of a quoted message or of Python's prompt. Returns the offset that follows it.
fn erase_prompt(text: &str, at: usize, eraser: &mut Eraser) -> usize {
    let end = text.len() - text[at..].trim_start_matches(['>', ' ']).len();
    eraser.erase(at..end);
    end
}

/// Turns an escape such as `\n` into its character, and returns the offset after the backslashes. A
/// string inside a string doubles its backslashes, so any number of them counts as one.
fn undo_escape(text: &str, at: usize, eraser: &mut Eraser) -> usize {
    let rest = text[at..].trim_start_matches('\\');
    let end = text.len() - rest.len();
    match rest.as_bytes() {
        [b'r', b'\\', ..] => eraser.erase(at..end + 1),
        [b'n' | b'r', ..] => eraser.replace(at..end + 1, '\n'),
        [b't', ..] => eraser.replace(at..end + 1, '\t'),
        // A backslash at the end of a line only continues the string on the next line.
        [b'\n' | b'\r', ..] => eraser.erase(at..end),
        _ => {}
    }
    end
}

/// Reduces `np.int64(40)`, which is how NumPy 2 prints an amount in a list, to `40`. Returns the
/// offset after the closing bracket.
fn erase_numpy_type(text: &str, at: usize, eraser: &mut Eraser) -> Option<usize> {
    let name = text[at..].strip_prefix("np.")?;
    let amount = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).strip_prefix('(')?;
    let after = amount.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-');
    let end = text.len() - after.strip_prefix(')')?.len();
    eraser.erase(at..text.len() - amount.len());
    eraser.erase(end - 1..end);
    Some(end)
}
