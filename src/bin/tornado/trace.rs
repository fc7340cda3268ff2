//! `tornado trace`: every step, a line each.

use crate::{Failure, input};
use sand_tornado::Simulator;
use sand_tornado::internal::Language;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// The input; standard input if left out or "-"
    file: Option<PathBuf>,
    /// Print one JSON object a line, with rows and columns from 0
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let grids = input::grids(options.file.as_deref(), Language::En)?;
    let several = grids.len() > 1;
    for (index, grid) in grids.into_iter().enumerate() {
        if several && !options.json {
            writeln!(out, "case {}", index + 1)?;
        }
        let mut sim = Simulator::from_grid(grid);
        while let Some(step) = sim.step() {
            if options.json {
                serde_json::to_writer(&mut *out, &step).map_err(io::Error::from)?;
                writeln!(out)?;
            } else {
                writeln!(out, "{step}")?;
            }
        }
    }
    Ok(())
}
