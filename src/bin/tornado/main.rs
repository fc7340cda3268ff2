//! The `tornado` command. It exits 0 for success, 1 for a difference, 2 for bad input or usage.

mod check;
mod diff;
mod input;
mod layout;
mod trace;

use clap::{Parser, Subcommand};
use sand_tornado::Grid;
use sand_tornado::internal::Language;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Prints the sand that the tornado blows off the grid (Baekjoon 20057), one line a case.
#[derive(Parser)]
#[command(name = "tornado", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// The input; standard input if left out or "-"
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print every step
    Trace(trace::Options),
    /// Print a random legal input
    Gen {
        /// The size, an odd number; the judge goes up to 499
        n: usize,
        /// The same size and seed always give the same grid
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Say what a program did wrong, from its debug output
    Diff(diff::Options),
    /// Run a program as a judge would, and shrink the input that it fails on
    Check(check::Options),
}

/// Why a command could not do its job.
enum Failure {
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = run(Cli::parse(), &mut out);
    let message = match (outcome, out.flush()) {
        (Err(Failure::Input(message)), _) => message,
        (Err(Failure::Output(error)), _) | (_, Err(error))
            if error.kind() != io::ErrorKind::BrokenPipe =>
        {
            format!("cannot write the output: {error}")
        }
        // A closed pipe, as with `tornado trace | head`, only means that the reader has enough.
        (outcome, _) => return outcome.unwrap_or(ExitCode::SUCCESS),
    };
    tell(format_args!("error: {message}"));
    ExitCode::from(2)
}

fn run(cli: Cli, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match cli.command {
        None => {
            for grid in input::grids(cli.file.as_deref(), Language::En)? {
                writeln!(out, "{}", grid.into_answer())?;
            }
        }
        Some(Command::Trace(options)) => trace::run(&options, out)?,
        Some(Command::Gen { n, seed }) => {
            let grid = Grid::random(n, seed)
                .map_err(|error| Failure::Input(format!("N is {n}, but {error}")))?;
            write!(out, "{grid}")?;
        }
        Some(Command::Diff(options)) => return diff::run(&options, out),
        Some(Command::Check(options)) => return check::run(&options, out),
    }
    Ok(ExitCode::SUCCESS)
}

/// Writes to stderr. `eprintln!` would panic if that is a closed pipe.
fn tell(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}
