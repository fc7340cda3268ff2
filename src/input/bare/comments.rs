//! Finds the comments in a text. A comment that holds a grid, or names a size or an answer on a
//! line of its own, loses only its markers and is read. The other comments are erased.

use super::eraser::Eraser;
use super::quotes;
use crate::input::shape::Shape;
use crate::input::text::label::{self, Label};
use crate::input::text::marks::{is_quote, is_space};
use crate::input::text::position::{is_line_end, line_at, offset_in};
use std::ops::Range;

const ENCLOSING_MARKERS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// These start a comment in some language, or an item of a list, but may also be typos in a row.
/// They count only at the start of a line, and only if a grid follows them.
const DOUBTFUL_MARKERS: [&str; 8] = ["#", "%", "-- ", "- ", "* ", "! ", "REM ", ":: "];

#[derive(Clone)]
struct Comment {
    /// The bytes of the comment, including its markers. `body` leaves the markers out.
    whole: Range<usize>,
    body: Range<usize>,
    placement: Placement,
}

impl Comment {
    /// Whether the comment has a closing marker, as `/* … */` does.
    fn is_enclosed(&self) -> bool {
        self.body.end < self.whole.end
    }
}

/// Where a comment stands in its line.
#[derive(Clone, Copy, PartialEq)]
enum Placement {
    OwnLine,
    AfterText,
    /// The line starts with one of the [`DOUBTFUL_MARKERS`], so this may not be a comment at all.
    Doubtful,
}

/// The text without comments, except for the bodies of those that are worth reading. The bytes of
/// the comments that are kept are marked in `commented`.
pub fn unwrap(text: &str, commented: &mut Vec<bool>) -> String {
    let mut eraser = Eraser::new(text);
    let mut comments = Comments::new(text);
    while let Some(Block { length, holds_grid }) = next_block(comments.clone()) {
        for comment in comments.by_ref().take(length) {
            let is_label = || !matches!(label::read(&text[comment.body.clone()]), Label::Other);
            if holds_grid || comment.placement == Placement::OwnLine && is_label() {
                erase_markers(text, &comment, &mut eraser);
                commented.resize(text.len(), false);
                commented[comment.whole].fill(true);
            } else if comment.placement != Placement::Doubtful {
                eraser.erase(comment.whole);
            }
        }
    }
    eraser.finish()
}

/// Comments that follow each other, and so may hold one grid between them.
struct Block {
    /// How many comments the block has.
    length: usize,
    holds_grid: bool,
}

/// Looks ahead at the block that starts with the next comment.
fn next_block(mut comments: Comments) -> Option<Block> {
    let text = comments.text;
    let mut last = comments.next()?;
    let mut shape = Shape::of(&text[last.body.clone()]);
    let mut length = 1;
    for next in comments {
        let between = &text[last.whole.end..next.whole.start];
        let both_trail =
            last.placement == Placement::AfterText && next.placement == Placement::AfterText;
        let is_next_line = || !between.trim_matches(is_space).contains(is_line_end);
        let is_adjacent = between.chars().all(is_margin) || both_trail && is_next_line();
        if !is_adjacent || last.is_enclosed() != next.is_enclosed() {
            break;
        }
        shape.add(&text[next.body.clone()]);
        (last, length) = (next, length + 1);
    }
    Some(Block { length, holds_grid: shape.grid.is_some() })
}

/// Erases a comment's markers, and the stars that begin the lines of a `/* */`.
fn erase_markers(text: &str, comment: &Comment, eraser: &mut Eraser) {
    let Comment { whole, body, placement } = comment;
    match comment.is_enclosed() || *placement == Placement::AfterText {
        true => eraser.break_at(whole.start..body.start),
        false => eraser.erase(whole.start..body.start),
    }
    if comment.is_enclosed() {
        eraser.break_at(body.end..whole.end);
        for line in text[body.clone()].split(is_line_end) {
            let content = line.trim_start_matches(|c: char| is_space(c) || c == '*');
            eraser.erase(offset_in(text, line)..offset_in(text, content));
        }
    }
}

/// Whether `c` may precede a comment on its own line: a space, or the `>` of a quoted message.
fn is_margin(c: char) -> bool {
    is_space(c) || c == '>'
}

/// The comments of a text, in order.
#[derive(Clone)]
struct Comments<'a> {
    text: &'a str,
    at: usize,
    /// Whether the line so far is only margin.
    in_margin: bool,
    /// Where the last `*/` and the last `-->` end. An opener after that needs no search for its
    /// closer, which keeps a text full of unclosed openers from taking quadratic time.
    last_closers: [usize; 2],
}

impl<'a> Comments<'a> {
    fn new(text: &'a str) -> Self {
        let last = |closer: &str| {
            let ends = text.rmatch_indices(char::from(closer.as_bytes()[closer.len() - 1]));
            ends.map(|(at, _)| at + 1).find(|&end| text[..end].ends_with(closer)).unwrap_or(0)
        };
        let last_closers = ENCLOSING_MARKERS.map(|(_, closer)| last(closer));
        Self { text, at: 0, in_margin: true, last_closers }
    }

    fn comment_here(&self) -> Option<Comment> {
        let placement = if self.in_margin { Placement::OwnLine } else { Placement::AfterText };
        self.enclosed_comment(placement).or_else(|| self.line_comment(placement))
    }

    fn enclosed_comment(&self, placement: Placement) -> Option<Comment> {
        let kind = ENCLOSING_MARKERS.iter().position(|pair| self.rest().starts_with(pair.0))?;
        let (opener, closer) = ENCLOSING_MARKERS[kind];
        let start = self.at + opener.len();
        let inside = self.text.as_bytes().get(start..self.last_closers[kind])?;
        let end = start + inside.windows(closer.len()).position(|end| end == closer.as_bytes())?;
        Some(Comment { whole: self.at..end + closer.len(), body: start..end, placement })
    }

    fn line_comment(&self, placement: Placement) -> Option<Comment> {
        let (before, rest) = self.text.split_at(self.at);
        let is_digit = |c: char| c.is_ascii_digit();
        let is_sure = match rest.strip_prefix("//") {
            // Neither the `//` of `https://` nor that of the typo `1//5` starts a comment.
            Some(body) => {
                !(before.ends_with(':') || before.ends_with(is_digit) && body.starts_with(is_digit))
            }
            None if self.in_margin => {
                rest.starts_with('#') && rest.trim_start_matches('#').starts_with(is_space)
            }
            None => rest.starts_with("# "),
        };
        let doubtful = DOUBTFUL_MARKERS.iter().find(|marker| rest.starts_with(*marker));
        let (body, placement) = match doubtful {
            _ if is_sure => (rest.trim_start_matches(['/', '#', '!']), placement),
            Some(marker) if self.in_margin => (&rest[marker.len()..], Placement::Doubtful),
            _ => return None,
        };
        let start = offset_in(self.text, body);
        let end = start + line_at(self.text, start).0.len();
        Some(Comment { whole: self.at..end, body: start..end, placement })
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }
}

impl Iterator for Comments<'_> {
    type Item = Comment;

    fn next(&mut self) -> Option<Comment> {
        loop {
            if !self.in_margin {
                let is_dull = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b' ';
                self.at += self.rest().bytes().take_while(is_dull).count();
            }
            let c = self.rest().chars().next()?;
            if let Some(comment) = self.comment_here() {
                (self.at, self.in_margin) = (comment.whole.end, false);
                return Some(comment);
            }
            // Markers in a string literal start no comment.
            let literal = is_quote(c).then(|| quotes::literal_at(self.text, self.at)).flatten();
            self.at = match literal.filter(|literal| literal.is_one_line(self.text)) {
                Some(literal) => literal.whole.end,
                None => self.at + c.len_utf8(),
            };
            self.in_margin = is_line_end(c) || self.in_margin && is_margin(c);
        }
    }
}
