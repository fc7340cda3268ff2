//! Makes a program run anywhere. It loses the paths, the package and the class name that it had on
//! its author's machine.

use super::edit::{Edit, edited};
use super::files::{INPUT_FILE, OUTPUT_FILE, file_names};
use super::language::ProgrammingLanguage;
use super::tokens::{Token, TokenKind, tokens};
use crate::debugger::model::Objection;

/// Solutions take a few kilobytes.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;

pub struct PortableSource {
    pub source: String,
    /// What had to be changed that a judge would not accept.
    pub objections: Vec<Objection>,
}

impl PortableSource {
    pub fn new(source: &str, language: ProgrammingLanguage) -> Self {
        let tokens = tokens(source, language);
        let (mut edits, mut objections) = (Vec::new(), Vec::new());
        // Python's launcher renames a file as it is opened.
        if language != ProgrammingLanguage::Python {
            edits.extend(file_names(&tokens).into_iter().map(|name| {
                let file = if name.is_written { OUTPUT_FILE } else { INPUT_FILE };
                Edit::replace(name.token.range(), format!("\"{file}\""))
            }));
        }
        if language == ProgrammingLanguage::Java {
            let (package, rest) = split_at_package(&tokens);
            objections.extend(package.first().map(|word| Objection::Package { line: word.line }));
            let words = package.iter().filter(|token| token.kind != TokenKind::Text);
            edits.extend(words.map(|token| Edit::replace(token.range(), "")));
            if let Some(class) = main_class(rest).filter(|class| class.text != "Main") {
                objections.push(Objection::ClassName { name: class.text.into(), line: class.line });
                edits.extend(rest.iter().filter_map(|token| renamed(token, class.text)));
            }
        }
        Self { source: edited(source, edits), objections }
    }
}

fn split_at_package<'t, 'a>(tokens: &'t [Token<'a>]) -> (&'t [Token<'a>], &'t [Token<'a>]) {
    let has_package = tokens.first().is_some_and(|token| token.text == "package");
    let end = tokens.iter().position(|token| token.text == ";").filter(|_| has_package);
    tokens.split_at(end.map_or(0, |end| end + 1))
}

fn renamed(token: &Token, main_class: &str) -> Option<Edit> {
    match token.text {
        text if text == main_class => Some(Edit::replace(token.range(), "Main")),
        // Another class may already be called Main.
        "Main" => Some(Edit::replace(token.range(), "Main_")),
        _ => None,
    }
}

/// The name of the outermost class around Java's `void main`.
pub(super) fn main_class<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let (mut depth, mut class) = (0usize, None);
    for pair in tokens.windows(2) {
        match (pair[0].text, pair[1].text) {
            ("{", _) => depth += 1,
            ("}", _) => depth = depth.saturating_sub(1),
            ("class", _) if depth == 0 && pair[1].kind == TokenKind::Word => class = Some(pair[1]),
            ("void", "main") => return class,
            _ => {}
        }
    }
    None
}
