//! The library and the command line, through their public faces.

mod check;
mod cli;
mod diff;
mod engine;
mod fuzz;
mod limits;
mod naive;
mod reader;
mod support;
