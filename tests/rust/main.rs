//! The library and the command line, through their public faces.

mod check;
mod cli;
mod diff;
mod edit;
mod engine;
mod forms;
mod fuzz;
mod limits;
mod naive;
mod reader;
mod support;
mod wrapped;
