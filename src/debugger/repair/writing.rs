//! Writes new code in the source's own language and style.

use super::survey::{Site, Survey};
use crate::debugger::source::ProgrammingLanguage;

impl<'a> Survey<'a> {
    /// Without its spaces, if the student mostly writes sums without.
    pub fn spaced(&self, text: &str) -> String {
        if self.has_spaces { text.into() } else { text.replace(' ', "") }
    }

    /// The division of whole numbers.
    pub fn division(&self) -> &'static str {
        if self.code().is_python() { " // " } else { " / " }
    }

    pub fn connectives(&self) -> [&'static str; 2] {
        if self.code().is_python() { ["and", "or"] } else { ["&&", "||"] }
    }

    /// C has no function for it, and C++ none without the right header.
    pub fn minimum(&self, a: &str, b: &str) -> String {
        match self.code().language {
            ProgrammingLanguage::Python => format!("min({a}, {b})"),
            ProgrammingLanguage::Java => format!("Math.min({a}, {b})"),
            _ if self.code().holds(&self.code().program, &["cin"]) => format!("std::min({a}, {b})"),
            _ => format!("({a} < {b} ? {a} : {b})"),
        }
    }

    /// A simple statement, with the semicolon that the language wants.
    pub fn statement(&self, text: &str) -> String {
        if self.code().is_python() { text.into() } else { format!("{text};") }
    }

    /// The first of some names that the source does not have.
    pub fn new_name(&self, names: &[&'a str]) -> Option<&'a str> {
        names.iter().copied().find(|&name| !self.code().holds(&self.code().program, &[name]))
    }

    pub fn declaration(&self, name: &str, value: &str) -> String {
        let type_word = if self.code().is_python() { "" } else { "int " };
        self.statement(&format!("{type_word}{name} = {value}"))
    }

    /// Declares `name` as a copy of a 5×5 table.
    pub fn copy_of_square(&self, site: &Site, table: &str, name: &str) -> String {
        let own = self.names_at(site).into_iter().find(|it| it.text == table);
        let type_word =
            own.map(|it| it.sort).filter(|it| ["double", "float"].contains(it)).unwrap_or("int");
        let declaration = match self.code().language {
            ProgrammingLanguage::Python => return format!("{name} = [row[:] for row in {table}]"),
            ProgrammingLanguage::Java => {
                format!("{type_word}[][] {name} = new {type_word}[5][5];")
            }
            _ => format!("{type_word} {name}[5][5];"),
        };
        let entry = self.spaced("[cell / 5][cell % 5]");
        let copying = self.counting_loop("cell", "25", &format!("{name}{entry} = {table}{entry};"));
        format!("{declaration}\n{copying}")
    }

    /// One simple statement under an `if`.
    pub fn guarded(&self, test: &str, statement: &str) -> String {
        match self.code().is_python() {
            true => format!("if {test}:\n{}{statement}", self.step_in()),
            false => format!("if ({test}) {statement}"),
        }
    }

    pub fn otherwise(&self, statement: &str) -> String {
        match self.code().is_python() {
            true => format!("else:\n{}{statement}", self.step_in()),
            false => format!("else {statement}"),
        }
    }

    /// One statement under a loop from 0.
    pub fn counting_loop(&self, name: &str, count: &str, statement: &str) -> String {
        let header = match self.code().is_python() {
            true => format!("for {name} in range({count}):"),
            false => format!("for (int {name} = 0; {name} < {count}; {name}++)"),
        };
        format!("{header}\n{statement}").replace('\n', &format!("\n{}", self.step_in()))
    }
}
