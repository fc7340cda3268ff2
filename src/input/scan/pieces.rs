//! Cuts bare text at its line ends and at the brackets that matter.
//!
//! ```text
//! int a[3][3] = {{40, 0, 130}, {250, 0, 70}, …
//! ╰────┬──────╯ │╰────┬─────╯
//!     text    Open   Row
//! ```
//!
//! A row in brackets is found by what it holds, wherever it stands. Other brackets, such as the
//! `[3]` above, are left in the text.

use crate::input::bare::BREAK;
use crate::input::shape::{FEWEST_CELLS, SMALLEST_SIZE, Tally};
use crate::input::text::marks::{
    has_content, is_blank, is_closer, is_delimiter, is_letter, is_opener, is_separator, is_space,
};
use crate::input::text::position::{is_line_end, line_at};

/// Brackets that nest deeper than this are still counted, but what they hold is not remembered.
const DEEPEST: usize = 16;
/// How many characters after a bracket are searched for the `:` or `=` that ends a key.
const LONGEST_KEY: usize = 64;

/// Some text, and what ends it.
pub struct Piece<'a> {
    pub text: &'a str,
    /// Whether the text stands directly in an object.
    pub is_in_object: bool,
    pub cut: Cut<'a>,
}

/// What ends a piece.
#[derive(Clone, Copy)]
pub enum Cut<'a> {
    LineEnd,
    /// The start or end of a string literal or a comment.
    Break,
    /// A row in brackets. This is the text between the brackets.
    Row(&'a str),
    Open(Bracket),
    Close(Bracket),
}

/// A bracket that the cursor goes into, because it is neither a finished row nor ordinary text.
#[derive(Clone, Copy, Default)]
pub struct Bracket {
    pub holds: Holds,
    /// The byte offset of the opening bracket.
    pub offset: usize,
}

/// What stands inside a bracket.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Holds {
    /// `[[…], […]]`
    Lists,
    /// `{"grid": …}` or `Case(grid=…)`
    Entries,
    /// A call's arguments, a block of code or an aside in prose.
    #[default]
    Other,
}

/// A cursor that cuts the text into pieces, and keeps track of the brackets that are open.
#[derive(Clone)]
pub struct Pieces<'a> {
    text: &'a str,
    at: usize,
    open: [Bracket; DEEPEST],
    depth: usize,
}

/// What an opening bracket turns out to be.
enum Opening<'a> {
    Row(&'a str),
    /// The bracket is ordinary text, and so are this many bytes after it.
    Text(usize),
    Bracket(Holds),
}

impl<'a> Pieces<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, open: Default::default(), depth: 0 }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The text from the outermost list that is still open, if there is such a list.
    pub fn open_list(&self) -> Option<&'a str> {
        let mut open = self.open.iter().take(self.depth);
        open.find(|bracket| bracket.holds == Holds::Lists).map(|list| &self.text[list.offset..])
    }

    /// The next piece. Once the text has run out, every piece is an empty line.
    pub fn next(&mut self) -> Piece<'a> {
        let (start, is_in_object) = (self.at, self.innermost().holds == Holds::Entries);
        loop {
            let rest = self.rest();
            let dull =
                rest.bytes().take_while(|&byte| byte.is_ascii_digit() || byte == b' ').count();
            let length = rest[dull..].find(|c: char| is_line_end(c) || ends_row(c));
            self.at += length.map_or(rest.len(), |length| dull + length);
            let text = &self.text[start..self.at];
            if let Some(cut) = self.cut(text) {
                return Piece { text, is_in_object, cut };
            }
        }
    }

    /// Steps over the line end, break or bracket that follows the text `before`. Gives `None` for a
    /// bracket that is ordinary text, and so does not end the piece.
    fn cut(&mut self, before: &str) -> Option<Cut<'a>> {
        let offset = self.at;
        let Some(mark) = self.rest().chars().next().filter(|&c| ends_row(c)) else {
            self.at = line_at(self.text, offset).1;
            return Some(Cut::LineEnd);
        };
        self.at += 1;
        if mark == BREAK {
            return Some(Cut::Break);
        }
        if is_closer(mark) {
            let bracket = self.innermost();
            self.depth = self.depth.checked_sub(1)?;
            return Some(Cut::Close(Bracket { offset: bracket.offset.min(offset), ..bracket }));
        }
        match self.opening(before, mark) {
            Opening::Row(row) => {
                self.at += row.len() + 1;
                Some(Cut::Row(row))
            }
            Opening::Text(length) => {
                self.at += length;
                None
            }
            Opening::Bracket(holds) => {
                let bracket = Bracket { holds, offset };
                if let Some(slot) = self.open.get_mut(self.depth) {
                    *slot = bracket;
                }
                self.depth += 1;
                Some(Cut::Open(bracket))
            }
        }
    }

    fn innermost(&self) -> Bracket {
        let unknown = Bracket { holds: Holds::Other, offset: self.text.len() };
        self.open.get(self.depth.wrapping_sub(1)).copied().unwrap_or(unknown)
    }

    /// Decides what the bracket `opener`, which the cursor has just passed, is the start of.
    fn opening(&self, before: &str, opener: char) -> Opening<'a> {
        let rest = self.rest();
        let (inside, after) = rest.split_at(rest.find(ends_row).unwrap_or(rest.len()));
        let closed = after.strip_prefix(is_closer);
        if ends_with_number(before) {
            // A typo such as `13(` stays in its cell, and is reported when the row is read.
            return Opening::Text(0);
        }
        if starts_with_key(inside, opener) && (opener == '{' || closed.is_none()) {
            return Opening::Bracket(Holds::Entries);
        }
        let is_cut_off = after.is_empty();
        if (closed.is_some() || is_cut_off) && self.is_row(before, opener, inside, closed) {
            // A row that never ends stays open, and is reported at the end of the text.
            return closed.map_or(Opening::Bracket(Holds::Lists), |_| Opening::Row(inside));
        }
        let is_entry = self.innermost().holds == Holds::Entries;
        if closed.is_some() && (is_entry || !inside.contains(is_line_end)) {
            return Opening::Text(inside.len() + 1);
        }
        let is_call = opener == '(' && before.ends_with(|c: char| !is_separator(c) && c != '=');
        let is_block = after.starts_with(BREAK) || opener == '{' && after.starts_with(['[', '(']);
        let holds_lists = is_blank(inside) && !is_call && !is_block;
        Opening::Bracket(if holds_lists { Holds::Lists } else { Holds::Other })
    }

    /// Whether the brackets around `inside` hold a row. `after` is the text that follows the
    /// closing bracket, or `None` if they never close.
    fn is_row(&self, before: &str, opener: char, inside: &str, after: Option<&str>) -> bool {
        let tally = Tally::of(inside);
        let follows_text = !before.trim_end_matches(is_separator).is_empty();
        let follower = after.and_then(|after| after.chars().find(|&c| c != ' '));
        let stands_alone = !follows_text
            && follower.is_none_or(|c| is_delimiter(c) || is_line_end(c) || ends_row(c));
        // In a list of rows, a bracket that stands alone and holds a number is a row, however badly
        // it is spoilt.
        if stands_alone && self.innermost().holds == Holds::Lists && tally.numbers > 0 {
            return true;
        }
        // These only mention numbers: `a[3]`, `from (1, 1)`, `cases (1, 2, 3) follow`.
        let is_in_sentence = follows_text && follower.is_some_and(is_letter);
        let is_short_row =
            tally.words == 2 && opener != '(' && before.trim_end_matches(is_space).ends_with('=');
        let is_mention = !stands_alone && !is_short_row && tally.words < SMALLEST_SIZE
            || is_in_sentence && tally.words < FEWEST_CELLS;
        tally.is_mostly_amounts() && !is_mention && !opens_block(opener, inside, after.is_some())
    }
}

/// Whether a bracket that spans lines holds whole lines of text, and not one wrapped row.
fn opens_block(opener: char, inside: &str, is_closed: bool) -> bool {
    match inside.split_once(is_line_end) {
        None => false,
        Some((line, _)) if has_content(line) => !Tally::of(line).is_mostly_amounts(),
        Some(_) => opener != '[' && !(is_closed && inside.contains(',')),
    }
}

fn ends_row(c: char) -> bool {
    is_opener(c) || is_closer(c) || c == BREAK
}

/// Whether the last word is all digits, as it is in `40 0 13` but not in `test1`.
fn ends_with_number(text: &str) -> bool {
    let rest = text.trim_end_matches(|c: char| c.is_ascii_digit());
    rest.len() < text.len() && rest.chars().next_back().is_none_or(is_separator)
}

/// Whether the text inside a bracket starts with a key, as in `{grid: …` or `(grid=…`.
fn starts_with_key(inside: &str, opener: char) -> bool {
    let sign = match opener {
        '{' => ':',
        '(' => '=',
        _ => return false,
    };
    let inside = inside.trim_start_matches(is_space);
    let mut chars = inside.char_indices().take(LONGEST_KEY);
    match chars.find(|&(_, c)| c == sign || is_delimiter(c) || is_line_end(c)) {
        // `{1:2, 0, 130}` is a row with a typo in it, and not an object with the key 1.
        Some((end, c)) if c == sign => {
            has_content(&inside[..end])
                && !(ends_with_number(&inside[..end])
                    && inside[end + 1..].starts_with(char::is_numeric))
        }
        _ => false,
    }
}
