//! Makes a program run anywhere. It loses the paths, the package and the class name that it had on
//! its author's machine.

use super::language::ProgrammingLanguage;
use super::tokens::{Token, TokenKind, tokens};
use std::ops::Range;

/// Solutions take a few kilobytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;
/// The names that a program's own files are given.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

const READERS: [&str; 7] =
    ["open", "freopen", "fopen", "ifstream", "FileInputStream", "FileReader", "File"];
const WRITERS: [&str; 5] =
    ["ofstream", "FileOutputStream", "FileWriter", "PrintStream", "PrintWriter"];

/// Something that works at home, and that a judge would reject.
#[derive(Clone, Debug, PartialEq)]
pub enum Quirk {
    ReadsFile {
        line: usize,
    },
    /// It fails without its input file, though no call in the source names one.
    NeedsFile,
    /// It builds a file's name at run time, so the input could not be put under that name.
    MissesFile,
    WritesFile {
        line: usize,
    },
    Package {
        line: usize,
    },
    ClassName {
        name: String,
    },
    Cp949,
    ReadsCount,
}

pub struct PortableSource {
    pub source: String,
    pub quirks: Vec<Quirk>,
}

struct Edit {
    range: Range<usize>,
    text: String,
}

struct Editor<'a> {
    source: &'a str,
    tokens: Vec<Token<'a>>,
    edits: Vec<Edit>,
    quirks: Vec<Quirk>,
}

impl PortableSource {
    pub fn new(source: &str, language: ProgrammingLanguage) -> Self {
        let mut editor = Editor {
            source,
            tokens: tokens(source, language),
            edits: Vec::new(),
            quirks: Vec::new(),
        };
        editor.rename_files(language);
        if language == ProgrammingLanguage::Java {
            editor.drop_package();
            editor.rename_main_class();
        }
        editor.finish()
    }
}

impl Editor<'_> {
    fn text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    fn rename_files(&mut self, language: ProgrammingLanguage) {
        // A judge defines this, and then such programs read standard input.
        let is_guarded = self.source.contains("ONLINE_JUDGE")
            || language != ProgrammingLanguage::Python && self.source.contains("#ifdef");
        for index in 0..self.tokens.len() {
            let Some(writes) = opens_file(&self.tokens, index) else { continue };
            let token = self.tokens[index];
            let name = if writes { OUTPUT_FILE } else { INPUT_FILE };
            self.edits.push(Edit { range: token.range(), text: format!("\"{name}\"") });
            let is_new = !self
                .quirks
                .iter()
                .any(|quirk| matches!(quirk, Quirk::WritesFile { .. }) == writes);
            if is_new && !is_guarded {
                let line = token.line;
                self.quirks.push(if writes {
                    Quirk::WritesFile { line }
                } else {
                    Quirk::ReadsFile { line }
                });
            }
        }
    }

    fn drop_package(&mut self) {
        let Some(end) = self
            .tokens
            .iter()
            .position(|token| token.text == ";")
            .filter(|_| self.text(0) == "package")
        else {
            return;
        };
        self.quirks.push(Quirk::Package { line: self.tokens[0].line });
        let words = self.tokens[..=end].iter().filter(|token| token.kind != TokenKind::Text);
        self.edits.extend(words.map(|token| Edit { range: token.range(), text: String::new() }));
    }

    fn rename_main_class(&mut self) {
        let Some(name) = self.main_class().filter(|&name| name != "Main").map(String::from) else {
            return;
        };
        let package_end = self
            .edits
            .iter()
            .filter(|edit| edit.text.is_empty())
            .map(|edit| edit.range.end)
            .max()
            .unwrap_or(0);
        for token in self
            .tokens
            .iter()
            .filter(|token| token.kind == TokenKind::Word && token.start >= package_end)
        {
            // Another class may already be called Main.
            let text = if token.text == name {
                "Main"
            } else if token.text == "Main" {
                "Main_"
            } else {
                continue;
            };
            self.edits.push(Edit { range: token.range(), text: text.into() });
        }
        self.quirks.push(Quirk::ClassName { name });
    }

    /// The outermost class around `void main`.
    fn main_class(&self) -> Option<&str> {
        let (mut depth, mut class) = (0usize, None);
        for index in 0..self.tokens.len() {
            match self.text(index) {
                "{" => depth += 1,
                "}" => depth = depth.saturating_sub(1),
                "class" if depth == 0 => {
                    class = self
                        .tokens
                        .get(index + 1)
                        .filter(|name| name.kind == TokenKind::Word)
                        .map(|name| name.text)
                }
                "void" if self.text(index + 1) == "main" => return class,
                _ => {}
            }
        }
        None
    }

    fn finish(mut self) -> PortableSource {
        self.edits.sort_by_key(|edit| edit.range.start);
        let (mut source, mut copied) = (String::new(), 0);
        for Edit { range, text } in &self.edits {
            source.extend([&self.source[copied..range.start], text]);
            copied = range.end;
        }
        source.push_str(&self.source[copied..]);
        PortableSource { source, quirks: self.quirks }
    }
}

/// Whether the token is the path in a call that opens a file, and if so, whether for writing.
pub(super) fn opens_file(tokens: &[Token], index: usize) -> Option<bool> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let path = tokens[index];
    if path.kind != TokenKind::Text || path.text.contains("/dev/") || path.text.contains('\n') {
        return None;
    }
    // A string that is only a part of the name cannot stand for it.
    if ![",", ")", "}"].contains(&text(index + 1)) {
        return None;
    }
    // Python's r"…" puts a word before the string, and `ifstream in("…")` one before the call.
    let bracket =
        (index.saturating_sub(2)..index).rev().find(|&at| ["(", "{"].contains(&text(at)))?;
    if bracket + 2 == index && !text(index - 1).eq_ignore_ascii_case("r") {
        return None;
    }
    let names = [1, 2].map(|back| bracket.checked_sub(back).map_or("", |at| text(at)));
    let is_among = |known: &[&str]| {
        known.contains(&names[0]) || known.contains(&names[1]) && names[1].ends_with("fstream")
    };
    let has_writing_mode = text(index + 1) == ","
        && text(index + 2).get(1..).is_some_and(|mode| mode.starts_with(['w', 'a']))
        && tokens[index + 2].kind == TokenKind::Text;
    let is_reader = is_among(&READERS);
    (is_reader || is_among(&WRITERS)).then_some(has_writing_mode || is_among(&WRITERS))
}
