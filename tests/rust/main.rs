//! The library and the command line, through their public faces.

mod answers;
mod check;
mod cli;
mod diff;
mod edit;
mod engine;
mod files;
mod forms;
mod fuzz;
mod limits;
mod naive;
mod never;
mod printing;
mod reader;
mod render;
mod student;
mod support;
mod traced;
mod wrapped;
