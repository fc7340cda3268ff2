//! How a source is built and fed here.

use crate::debugger::source::ProgrammingLanguage;
use crate::sim::Grid;

/// A source that compiles.
#[derive(Clone)]
pub struct Built {
    /// As the student wrote it.
    pub text: String,
    /// As it is run here.
    pub source: String,
    pub language: ProgrammingLanguage,
    pub flags: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Feeding {
    /// Whether the input begins with a number of cases.
    pub has_count: bool,
    pub has_input_file: bool,
    pub has_packages: bool,
}

impl Feeding {
    pub fn input(self, grid: &Grid) -> String {
        if self.has_count { format!("1\n{grid}") } else { grid.to_string() }
    }
}
