//! Why a judge would refuse a program even if its answers are right.

#[derive(Clone, Debug, PartialEq)]
pub enum Objection {
    /// It prints more than its answer. The sample is a line of that.
    OtherOutput {
        sample: String,
        line: Option<usize>,
    },
    ReadsFile {
        line: Option<usize>,
    },
    WritesFile {
        line: Option<usize>,
    },
    /// It wants a number of cases before the grid.
    ReadsCount {
        line: Option<usize>,
    },
    Package {
        line: usize,
    },
    ClassName {
        name: String,
        line: usize,
    },
    /// It imports a module that is not in Python's standard library.
    Import {
        name: String,
        line: Option<usize>,
    },
    Time {
        size: usize,
        seconds: f64,
    },
    Memory {
        size: usize,
        megabytes: f64,
    },
}

impl Objection {
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::OtherOutput { line, .. }
            | Self::ReadsFile { line }
            | Self::WritesFile { line }
            | Self::ReadsCount { line }
            | Self::Import { line, .. } => line,
            Self::Package { line } | Self::ClassName { line, .. } => Some(line),
            Self::Time { .. } | Self::Memory { .. } => None,
        }
    }
}
