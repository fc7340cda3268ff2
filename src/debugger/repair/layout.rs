//! Adds, removes and moves whole statements, in the source's own indentation and line ends.

use super::survey::{Site, Survey};
use crate::debugger::source::{Edit, Piece, Span, edited_part};
use std::ops::Range;

impl<'a> Survey<'a> {
    pub fn pieces(&self) -> &[Piece] {
        &self.traced.outline.pieces
    }

    pub fn piece_at(&self, token: usize) -> Option<&Piece> {
        self.traced.outline.piece_at(token)
    }

    /// The bytes of the loops that only clear arrays.
    pub fn clearing_loops(&self) -> Vec<Range<usize>> {
        let statements =
            self.traced.outline.statements.iter().zip(&self.traced.planted.is_clearing);
        let loops = statements.filter(|&(it, &is_clearing)| is_clearing && it.is_loop());
        loops.filter_map(|(it, _)| Some(self.range(&self.piece_at(it.span.start)?.span))).collect()
    }

    /// The bytes of each function.
    pub fn function_bodies(&self) -> Vec<Range<usize>> {
        let functions = self.traced.outline.functions.iter();
        let is_function = |it: &&Piece| !self.is_movable(it) && !self.body(it).is_empty();
        let piece =
            |at: usize| self.pieces().iter().filter(is_function).rfind(|it| it.span.contains(&at));
        functions.filter_map(|it| Some(self.range(&piece(it.opens_at)?.span))).collect()
    }

    /// The pieces of a piece's block, with itself.
    pub fn siblings(&self, piece: &Piece) -> Vec<&Piece> {
        self.pieces()
            .iter()
            .filter(|it| it.block == piece.block && it.parent == piece.parent)
            .collect()
    }

    /// The condition, loop or function around a piece. A pair of braces is none of these.
    pub fn holder(&self, piece: &Piece) -> Option<&Piece> {
        let parents = std::iter::successors(piece.parent, |&it| self.pieces()[it].parent);
        parents.map(|it| &self.pieces()[it]).find(|it| self.keyword(it) != "{")
    }

    /// The outermost loop around a piece, within its function.
    pub fn outermost_loop(&self, piece: &Piece) -> Option<&Piece> {
        let holders = std::iter::successors(self.holder(piece), |it| self.holder(it));
        holders.take_while(|it| self.is_movable(it)).filter(|it| self.is_loop(it)).last()
    }

    /// The statements directly under a condition, a loop or a function.
    pub fn body(&self, piece: &Piece) -> Vec<&Piece> {
        let is_under = |it: &&Piece| {
            self.holder(it).is_some_and(|it| it.span == piece.span) && self.keyword(it) != "{"
        };
        self.pieces()
            .iter()
            .filter(|it| piece.span.contains(&it.span.start))
            .filter(is_under)
            .collect()
    }

    /// The lines of the statements under an `if` that stands on a line.
    pub fn lines_under_test(&self, line: usize) -> Vec<usize> {
        let line_of = |piece: &Piece| self.code().line(piece.span.start);
        let tests =
            self.pieces().iter().filter(|it| self.keyword(it) == "if" && line_of(it) == line);
        tests.flat_map(|it| self.body(it)).map(line_of).collect()
    }

    /// A simple statement's tokens, without its semicolon.
    pub fn words_of(&self, piece: &Piece) -> Span {
        piece.span.start..piece.span.end - usize::from(!self.code().is_python())
    }

    /// What stands on either side of the `=` in a simple statement.
    pub fn sides(&self, piece: &Piece) -> Option<(Span, Span)> {
        let words = self.words_of(piece);
        let at = self.code().find(&words, &["="]).filter(|_| self.body(piece).is_empty())?;
        Some((words.start..at, at + 1..words.end))
    }

    pub fn keyword(&self, piece: &Piece) -> &'a str {
        self.code().text(piece.span.start)
    }

    /// Whether the next label of a `switch` follows it.
    pub fn ends_case(&self, piece: &Piece) -> bool {
        !self.code().is_python() && ["case", "default"].contains(&self.code().text(piece.span.end))
    }

    fn is_label(&self, piece: &Piece) -> bool {
        !self.code().is_python()
            && piece.span.len() == 2
            && self.code().before(piece.span.end) == ":"
    }

    /// The label that names a loop, as in `outer: for`. Nothing may come between them.
    pub fn label_of(&self, piece: &Piece) -> Option<&Piece> {
        let label = self.pieces().iter().find(|it| it.span.end == piece.span.start)?;
        (self.is_label(label) && self.keyword(label) != "default" && self.is_loop(piece))
            .then_some(label)
    }

    pub fn is_jump(&self, piece: &Piece) -> bool {
        ["break", "continue", "return"].contains(&self.keyword(piece))
    }

    pub fn is_loop(&self, piece: &Piece) -> bool {
        let mut statements = self.traced.outline.statements.iter();
        let is_macro = statements.any(|it| it.is_loop() && it.span.start == piece.span.start + 2);
        is_macro || ["for", "while", "do"].contains(&self.keyword(piece))
    }

    /// The piece as a place at which to ask for names.
    pub fn site_of(&self, piece: &Piece) -> Site {
        let mut statements = self.traced.outline.statements.iter();
        let statement = statements
            .position(|it| it.span.start >= piece.span.start && it.span.start < piece.span.end);
        Site { span: piece.span.clone(), statement }
    }

    /// Whether it is a statement that runs, and no definition, label or pair of braces.
    pub fn is_movable(&self, piece: &Piece) -> bool {
        const FIXED: [&str; 12] = [
            "{", ";", "def", "class", "import", "from", "global", "nonlocal", "case", "default",
            "try", "catch",
        ];
        let runs = self.code().is_python()
            || self.function_of(&self.site_of(piece)).is_some() && {
                self.traced
                    .outline
                    .functions
                    .iter()
                    .any(|it| self.code().inside(it.opens_at).contains(&piece.span.start))
            };
        let mut functions = self.traced.outline.functions.iter();
        let is_lambda = functions.any(|it| {
            self.code().next(it.opens_at) == piece.span.end
                && self.code().text(piece.span.start) == "auto"
        });
        runs && !is_lambda && !self.is_label(piece) && !FIXED.contains(&self.keyword(piece))
    }

    pub fn newline(&self) -> &'static str {
        if self.traced.source.contains("\r\n") { "\r\n" } else { "\n" }
    }

    /// The spaces that begin the piece's first line.
    pub fn indent(&self, piece: &Piece) -> &'a str {
        let first = self.code().tokens[piece.span.start];
        let line = &self.traced.source[first.start - first.column..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// One level of indentation.
    pub fn step_in(&self) -> &'a str {
        let indents = self.pieces().iter().map(|piece| self.indent(piece));
        indents.filter(|it| !it.is_empty()).min_by_key(|it| it.len()).unwrap_or("    ")
    }

    /// Whether nothing but space and a comment shares its lines.
    fn is_alone(&self, piece: &Piece) -> bool {
        let (code, last) = (self.code(), piece.span.end - 1);
        code.tokens[piece.span.start].column == self.indent(piece).len()
            && (last + 1 == code.program.end || code.line(last + 1) > code.line(last))
    }

    /// Whether it is the body of a condition or a loop that has no braces.
    pub fn is_bare(&self, piece: &Piece) -> bool {
        !self.code().is_python() && piece.parent.is_some() && self.code().before(piece.block) != "{"
    }

    /// Its bytes, with the comment at the end of its line if it has that line to itself.
    pub fn extent(&self, piece: &Piece) -> Range<usize> {
        let (range, source) = (self.range(&piece.span), self.traced.source);
        let rest = &source[range.end..];
        let rest = &rest[..rest.find(['\r', '\n']).unwrap_or(rest.len())];
        let takes_rest = self.is_alone(piece) && (!rest.contains("/*") || rest.contains("*/"));
        range.start..range.end + if takes_rest { rest.len() } else { 0 }
    }

    /// Its text, with later lines indented as from column 0.
    pub fn lifted_text(&self, piece: &Piece) -> String {
        self.dedented(piece, &self.traced.source[self.extent(piece)])
    }

    /// Its text with some edits made, indented as [`Self::lifted_text`] is.
    pub fn edited_copy(&self, piece: &Piece, edits: Vec<Edit>) -> String {
        self.dedented(piece, &edited_part(self.traced.source, self.range(&piece.span), edits))
    }

    fn dedented(&self, piece: &Piece, text: &str) -> String {
        text.replace("\r\n", "\n").replace(&format!("\n{}", self.indent(piece)), "\n")
    }

    /// `text` is indented as from column 0.
    pub fn replacement(&self, piece: &Piece, text: &str) -> Edit {
        let gap = format!("{}{}", self.newline(), self.indent(piece));
        Edit::replace(self.extent(piece), text.replace('\n', &gap))
    }

    /// A block of Python ends with its last statement, which leaves it by being indented less.
    pub fn outdenting(&self, piece: &Piece, block: &Piece) -> Option<Edit> {
        let removal =
            self.removal(piece).filter(|it| it.range.contains(&self.extent(block).end))?;
        let line = |it: &str| format!("{}{it}{}", self.indent(block), self.newline());
        Some(Edit::replace(
            removal.range,
            String::from_iter(self.lifted_text(piece).lines().map(line)),
        ))
    }

    /// There is no edit if that would leave a block empty.
    pub fn removal(&self, piece: &Piece) -> Option<Edit> {
        if self.is_bare(piece) || self.code().is_python() && self.siblings(piece).len() == 1 {
            return None;
        }
        let (extent, code) = (self.extent(piece), self.code());
        if self.is_alone(piece) {
            let rest = &self.traced.source[extent.end..];
            let line_end =
                rest.find('\n').filter(|&at| rest[..at].trim().is_empty()).map_or(0, |at| at + 1);
            return Some(Edit::replace(
                extent.start - self.indent(piece).len()..extent.end + line_end,
                "",
            ));
        }
        let next = piece.span.end + usize::from(code.is_python());
        Some(match next < code.program.end && code.line(next) == code.line(piece.span.end - 1) {
            true => self.cut_before(piece.span.start, next),
            false => self.cut_after(
                piece.span.start.checked_sub(1 + usize::from(code.is_python()))?,
                piece.span.end - 1,
            ),
        })
    }

    pub fn insertion_after(&self, piece: &Piece, text: &str) -> Vec<Edit> {
        self.insertion(piece, text, true)
    }

    pub fn insertion_before(&self, piece: &Piece, text: &str) -> Vec<Edit> {
        self.insertion(self.label_of(piece).unwrap_or(piece), text, false)
    }

    /// There are no edits if the text has several lines and the piece shares its own.
    fn insertion(&self, piece: &Piece, text: &str, is_after: bool) -> Vec<Edit> {
        let is_on_own_line = self.is_alone(piece) && !self.is_bare(piece);
        let has_comment = text.contains(if self.code().is_python() { "#" } else { "//" });
        if !is_on_own_line && (text.contains('\n') || has_comment) {
            return Vec::new();
        }
        let gap = match is_on_own_line {
            true => format!("{}{}", self.newline(), self.indent(piece)),
            false => if self.code().is_python() { "; " } else { " " }.into(),
        };
        let (text, own) = (text.replace('\n', &gap), self.range(&piece.span));
        match (self.is_bare(piece), is_after) {
            (true, true) => {
                vec![Edit::insert(own.start, "{ "), Edit::insert(own.end, format!(" {text} }}"))]
            }
            (true, false) => {
                vec![Edit::insert(own.start, format!("{{ {text} ")), Edit::insert(own.end, " }")]
            }
            (false, true) => vec![Edit::insert(self.extent(piece).end, gap + &text)],
            (false, false) => vec![Edit::insert(own.start, text + &gap)],
        }
    }
}
