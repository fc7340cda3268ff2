//! The code in other languages that runs beside a student's program.
//!
//! | Job | Python | Java | C and C++ |
//! |---|---|---|---|
//! | Run it as the judge would | `launcher.py`, `harness.py` | | `stdc++.h`, `bounds.c` |
//! | Log the probes | `recorder.py` | `SandTrace.java` | `declarations.h`, `recorder.c`, `pipe.c` |
//! | Run many edits of it | `batch.py` | `SandBatch.java` | `batch.c` |
//! | Run it in an IDE | `console.py` | `SandJudge.java` | `console.c` |
//!
//! They report to us in lines on standard error that begin with `sand-tornado: `.

pub const PYTHON_LAUNCHER: &str = include_str!("launcher.py");
pub const PYTHON_HARNESS: &str = include_str!("harness.py");
pub const PYTHON_RECORDER: &str = include_str!("recorder.py");
pub const PYTHON_CONSOLE: &str = include_str!("console.py");
pub const PYTHON_BATCH: &str = include_str!("batch.py");
pub const JAVA_BATCH: &str = include_str!("SandBatch.java");
pub const C_BATCH: &str = include_str!("batch.c");
pub const JAVA_RECORDER: &str = include_str!("SandTrace.java");
pub const JAVA_JUDGE: &str = include_str!("SandJudge.java");
pub const C_DECLARATIONS: &str = include_str!("declarations.h");
pub const C_RECORDER: &str = include_str!("recorder.c");
pub const C_PIPE: &str = include_str!("pipe.c");
pub const C_CONSOLE: &str = include_str!("console.c");
pub const C_BOUNDS: &str = include_str!("bounds.c");
pub const CPP_ALL_HEADERS: &str = include_str!("stdc++.h");

/// Puts each value in the place of its name.
pub fn filled(prelude: &str, values: &[(&str, String)]) -> String {
    values.iter().fold(prelude.into(), |text, (name, value)| text.replace(name, value))
}

/// Makes one script of several modules, which then need not import each other.
pub fn joined_python(modules: &[&str]) -> String {
    let is_own_import = |line: &&str| {
        ["launcher", "harness", "recorder"]
            .iter()
            .any(|it| line.starts_with(&format!("from {it} ")))
    };
    let lines = modules.iter().flat_map(|module| module.lines());
    lines.filter(|line| !is_own_import(line)).flat_map(|line| [line, "\n"]).collect()
}
