//! What the judge allows, and how long we wait.
//!
//! The problem's two limits and the judge's C++20 are from memory. The rest follows the judge's
//! help pages.

use super::cases::MAX_TRACED_SIZE;
use crate::debugger::source::{JUDGE_MACROS, ProgrammingLanguage};

const PROBLEM_SECONDS: f64 = 1.0;
pub const MEMORY_MEGABYTES: f64 = 512.0;
/// The judge lets the stack take all of the memory.
pub const STACK_MEGABYTES: u64 = 512;
const NEWEST_CPP: &str = "-std=gnu++20";
/// Another machine may be this many times slower than the judge's.
const TIME_MARGIN: f64 = 2.0;
/// Python in a browser is about this many times slower than on the same machine outside it.
const PYODIDE_SLOWDOWN: f64 = 3.0;
/// A program that prints more than this is stopped.
pub const MAX_OUTPUT_BYTES: usize = 32 << 20;

/// A search for fixes runs this many edits at most, and `MAX_EDITS_OF_A_SOURCE` of any one version.
pub const MAX_EDITS: usize = 15_000;
pub const MAX_EDITS_OF_A_SOURCE: usize = 3_000;
/// How often the edits for one finding are searched for anew, on top of those that helped.
pub const MAX_ROUNDS: usize = 4;
/// From how many edits that only bring the total nearer the search goes on.
pub const MAX_NEARER_TOTALS: usize = 2;
/// Every judging of a wrong source runs this many, to confirm its lines.
pub const CONFIRMING_EDITS: usize = 600;

/// Where a program is run.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Place {
    /// Only here are CPU time and memory measured. `timeout` is in seconds.
    Terminal {
        timeout: f64,
    },
    #[default]
    Browser,
    Ide,
}

/// In seconds. A command in an unknown language gets the longest limit.
pub fn time_limit(language: Option<ProgrammingLanguage>) -> f64 {
    match language {
        Some(ProgrammingLanguage::C | ProgrammingLanguage::Cpp) => PROBLEM_SECONDS,
        Some(ProgrammingLanguage::Java) => 2.0 * PROBLEM_SECONDS + 1.0,
        Some(ProgrammingLanguage::Python) | None => 3.0 * PROBLEM_SECONDS + 2.0,
    }
}

/// The compiler's flags for each version of a language that a student may submit in, newest first.
pub fn judges_flags(language: ProgrammingLanguage) -> Vec<Vec<String>> {
    let native = |standard: &str| {
        let macros = JUDGE_MACROS.map(|name| format!("-D{name}"));
        [standard.into(), "-O2".into()].into_iter().chain(macros).collect()
    };
    match language {
        ProgrammingLanguage::Cpp => vec![native(NEWEST_CPP), native("-std=gnu++17")],
        ProgrammingLanguage::C => vec![native("-std=gnu11")],
        ProgrammingLanguage::Java => vec![vec!["--release".into(), "11".into()]],
        ProgrammingLanguage::Python => vec![Vec::new()],
    }
}

impl Place {
    pub fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal { .. })
    }

    /// The longest run that still gets a pass, in seconds.
    pub fn allowed_seconds(self, language: Option<ProgrammingLanguage>) -> f64 {
        let is_pyodide = self == Self::Browser && language == Some(ProgrammingLanguage::Python);
        time_limit(language) * TIME_MARGIN * if is_pyodide { PYODIDE_SLOWDOWN } else { 1.0 }
    }

    /// After how many seconds a run is stopped.
    pub fn patience(self, size: usize, language: Option<ProgrammingLanguage>) -> f64 {
        match self {
            Self::Terminal { timeout } => timeout,
            _ if size <= MAX_TRACED_SIZE => 5.0,
            _ => (2.0 * self.allowed_seconds(language)).max(10.0),
        }
    }
}
