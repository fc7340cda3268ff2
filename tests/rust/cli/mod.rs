mod answers;
mod check;
mod commands;
mod diff;
mod encodings;
mod files;
mod fuzz;
mod ide;
mod imports;
mod limits;
mod never;
mod printing;
mod student;
mod support;
mod traced;
#[cfg(unix)]
mod verdicts;
