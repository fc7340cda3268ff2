//! Reads what compilers and crashing programs say.

use crate::debugger::model::{Ending, Execution};
use crate::debugger::source::ProgrammingLanguage;

/// The line of a source that a compiler's error or a stack trace points at. Lines after its end
/// belong to a prelude.
pub fn line_in(message: &str, source: &str, language: ProgrammingLanguage) -> Option<usize> {
    let lines = lines_in(message, source, language);
    // Python lists the innermost call last, and the others first.
    if language == ProgrammingLanguage::Python { lines.last() } else { lines.first() }.copied()
}

pub fn lines_in(message: &str, source: &str, language: ProgrammingLanguage) -> Vec<usize> {
    let last = source.lines().count() + 1;
    let message = message.replace("\"traced.py\"", "\"main.py\"");
    let lines = message.split(language.file_name()).skip(1).filter_map(|rest| {
        let number = rest.strip_prefix("\", line ").or(rest.strip_prefix(':'))?;
        let end = number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len());
        let own_row = number.lines().next().unwrap_or_default();
        let is_remark = own_row.contains(": warning") || own_row.contains(": note");
        let line: usize = number[..end].parse().ok()?;
        (!is_remark && line <= last).then_some(line)
    });
    lines.collect()
}

/// One line that says why a run crashed.
pub fn error_of(execution: &Execution, language: Option<ProgrammingLanguage>) -> String {
    /// An exception may quote a whole grid.
    const MAX_CHARACTERS: usize = 200;
    let (errors, signal) = (execution.errors(), execution.report("signal"));
    let own = match language {
        Some(ProgrammingLanguage::Python) => errors.lines().last(),
        Some(ProgrammingLanguage::Java) => errors.lines().rev().find_map(|row| {
            let uncaught =
                || Some(row.split_once("Exception in thread \"")?.1.split_once("\" ")?.1);
            row.strip_prefix("Caused by: ").or_else(uncaught)
        }),
        // A traced copy catches the signal, and so its exit code says nothing.
        _ => signal.as_deref(),
    };
    let fallback = match &execution.ending {
        Ending::Crashed(words) => words,
        _ => "stack overflow",
    };
    own.unwrap_or(fallback).chars().take(MAX_CHARACTERS).collect()
}

/// Whether a compiler failed for a reason of its own, which says nothing of the source.
pub fn is_compilers_own_trouble(complaint: &str, line: Option<usize>) -> bool {
    const TROUBLES: [&str; 7] = [
        "No space left on device",
        "not enough space",
        "Disk quota exceeded",
        "File too large",
        "internal compiler error",
        "with exceptions disabled",
        "variable-sized object may not be initialized",
    ];
    const LINKERS_COMPLAINTS: [&str; 4] =
        ["undefined reference", "undefined symbol", "Undefined symbols", "relocation truncated"];
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| complaint.contains(phrase));
    says(&TROUBLES) || line.is_none() && !says(&LINKERS_COMPLAINTS)
}

/// The header that a compiler did not find, unless the judge is sure to lack it too.
pub fn lacking_header<'a>(complaint: &'a str, source: &str) -> Option<&'a str> {
    const WINDOWS_HEADERS: [&str; 5] = ["windows.h", "conio.h", "io.h", "tchar.h", "crtdbg.h"];
    let (_, error) = complaint.split_once("fatal error: ")?;
    let error = error.lines().next()?;
    let header = error.strip_suffix(": No such file or directory");
    let header = header.or_else(|| error.strip_prefix('\'')?.strip_suffix("' file not found"))?;
    let is_own = source.contains(&format!("\"{header}\""));
    (!is_own && !WINDOWS_HEADERS.contains(&&*header.to_lowercase())).then_some(header)
}

/// A function of C's library that a C++ source calls, and that wasm's library lacks. The source's
/// own functions are named with their parameters.
pub fn lacking_function(complaint: &str) -> Option<&str> {
    let name = complaint.split_once("undefined symbol: ")?.1.lines().next()?;
    (!name.contains(['(', ':']) && !name.contains("main")).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stack_trace_gives_the_innermost_line_of_the_source() {
        let java =
            "at SandTrace.at(Main.java:90)\nat Main.f(Main.java:2)\nat Main.main(Main.java:1)";
        assert_eq!(line_in(java, "a\nb\n", ProgrammingLanguage::Java), Some(2));
        let python = "File \"main.py\", line 2, in <module>\nFile \"main.py\", line 1, in f";
        assert_eq!(line_in(python, "a\nb\n", ProgrammingLanguage::Python), Some(1));
    }

    #[test]
    fn only_a_header_that_the_judge_may_have_is_our_lack() {
        let lacking = |name: &str, source: &str| {
            let complaint = format!("main.cpp:1:10: fatal error: '{name}' file not found\n");
            lacking_header(&complaint, source).is_some()
        };
        assert!(lacking("ext/rope", "#include <ext/rope>"));
        assert!(!lacking("Windows.h", "#include <Windows.h>"));
        assert!(!lacking("pch.h", "#include \"pch.h\""));
    }
}
