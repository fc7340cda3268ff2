//! Finds the calls in which a program opens a file by its name.

use super::conditionals::compiled_tokens;
use super::language::ProgrammingLanguage;
use super::tokens::{Token, TokenKind};

/// The names that a program's own files are given.
pub const INPUT_FILE: &str = "input.txt";
pub const OUTPUT_FILE: &str = "output.txt";

const READERS: [&str; 12] = [
    "open",
    "fopen",
    "fopen_s",
    "freopen",
    "freopen_s",
    "ifstream",
    "fstream",
    "File",
    "FileInputStream",
    "FileReader",
    "Path",
    "Paths",
];
const WRITERS: [&str; 5] =
    ["ofstream", "FileOutputStream", "FileWriter", "PrintStream", "PrintWriter"];

/// The string that names a file, in a call that opens it.
#[derive(Clone, Copy)]
pub struct FileName<'a> {
    pub token: Token<'a>,
    pub is_written: bool,
}

pub fn file_names<'a>(tokens: &[Token<'a>]) -> Vec<FileName<'a>> {
    let declared = tokens.windows(2).filter(|pair| pair[0].text == "ofstream");
    let output_streams: Vec<&str> = declared.map(|pair| pair[1].text).collect();
    (0..tokens.len()).filter_map(|index| file_name(tokens, index, &output_streams)).collect()
}

/// Whether the code that the judge compiles could open a file, even by a name that it puts together.
pub fn may_read_file(source: &str, language: ProgrammingLanguage) -> bool {
    compiled_tokens(source, language).iter().any(|token| READERS.contains(&token.text))
}

fn file_name<'a>(
    tokens: &[Token<'a>],
    index: usize,
    output_streams: &[&str],
) -> Option<FileName<'a>> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let token = tokens[index];
    // A string that is only a part of the name cannot stand for it.
    let is_whole = token.kind == TokenKind::Text && [",", ")", "}"].contains(&text(index + 1));
    if !is_whole || token.text.contains("/dev/") || token.text.contains('\n') {
        return None;
    }
    let bracket =
        (index.saturating_sub(4)..index).rev().find(|&at| ["(", "{"].contains(&text(at)))?;
    let back = |steps: usize| text(bracket.wrapping_sub(steps));
    // Python's r"…" has a word before the string, and `freopen_s` has an argument there.
    let is_in_place = bracket + 1 == index
        || bracket + 2 == index && text(index - 1).eq_ignore_ascii_case("r")
        || back(1).ends_with("open_s") && text(index - 1) == ",";
    let callee = match (back(3), back(2), back(1)) {
        (stream, ".", "open") if output_streams.contains(&stream) => "ofstream",
        (class, ".", "get" | "of") => class,
        // `ifstream in("…")`
        (_, class, _) if class.ends_with("fstream") => class,
        // `new FileWriter(new File("…"))`
        ("(", "new", "File") if WRITERS.contains(&back(4)) => back(4),
        (.., name) => name,
    };
    let has_writing_mode = text(index + 1) == ","
        && text(index + 2).strip_prefix(['"', '\'']).is_some_and(|it| it.starts_with(['w', 'a']));
    let is_written = has_writing_mode || WRITERS.contains(&callee);
    let is_opened = READERS.contains(&callee) || WRITERS.contains(&callee);
    (is_in_place && is_opened).then_some(FileName { token, is_written })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str) -> Vec<(&str, bool)> {
        let names = file_names(&compiled_tokens(source, ProgrammingLanguage::Cpp));
        names.iter().map(|name| (name.token.text.trim_matches('"'), name.is_written)).collect()
    }

    #[test]
    fn a_name_is_told_from_a_mode_and_from_other_strings() {
        let source = r#"freopen_s(&f, "a", "r", stdin); fopen("b", "w"); puts("c");"#;
        assert_eq!(names(source), [("a", false), ("b", true)]);
    }

    #[test]
    fn a_stream_writes_if_its_type_does() {
        let source = r#"ofstream o; o.open("a"); ifstream i{"b"}; new FileWriter(new File("c"));"#;
        assert_eq!(names(source), [("a", true), ("b", false), ("c", true)]);
    }
}
