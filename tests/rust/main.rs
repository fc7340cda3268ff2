//! The Rust tests. Those in `simulator` need none of the debugger, and `cargo test-simulator` runs
//! them alone. Those in `cli` run the `tornado` binary, or reach the debugger through `internal`.

#[cfg(feature = "cli")]
mod cli;
mod naive;
mod simulator;
mod support;
