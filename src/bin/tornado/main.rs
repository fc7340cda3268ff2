//! The `tornado` command. It exits 0 for success, 1 for a difference, 2 for bad input or usage.

mod check;
mod diff;
mod input;
mod layout;
mod trace;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, Parser, Subcommand};
use sand_tornado::internal::Language;
use sand_tornado::internal::source::ProgrammingLanguage;
use sand_tornado::{Grid, say};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Prints the sand that the tornado blows off the grid (Baekjoon 20057), one line a case.
#[derive(Parser)]
#[command(name = "tornado", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(flatten)]
    plain: Plain,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args)]
struct Plain {
    /// The input; standard input if left out or "-"
    file: Option<PathBuf>,
    /// The language of errors and warnings
    #[arg(long, value_enum, default_value_t)]
    lang: Language,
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
    let outcome = run(arguments(), &mut out);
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

fn arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let follows_file = error.kind() == ErrorKind::ArgumentConflict
            && error.get(ContextKind::InvalidSubcommand).is_some();
        follows_file.then(cause_of_conflict).flatten().unwrap_or(error).exit()
    })
}

/// clap calls any word after FILE a subcommand: `my.py` in `tornado chek my.py`, and `b.txt` in
/// `tornado a.txt b.txt`. Reading the words in each form alone finds the real slip.
fn cause_of_conflict() -> Option<clap::Error> {
    let blank = || clap::Command::new("tornado");
    let tips = [ContextKind::SuggestedSubcommand, ContextKind::Suggested];
    let as_command = Command::augment_subcommands(blank()).try_get_matches().err();
    as_command
        .filter(|error| tips.into_iter().any(|tip| error.get(tip).is_some()))
        .or_else(|| Plain::augment_args(blank()).try_get_matches().err())
}

fn run(cli: Cli, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match cli.command {
        None => {
            for grid in answered(cli.plain.file.as_deref(), cli.plain.lang)? {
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

/// The grids to answer. A source file in their place most likely lacks `check` before it.
fn answered(path: Option<&Path>, language: Language) -> Result<Vec<Grid>, Failure> {
    let is_source = path.is_some_and(|path| ProgrammingLanguage::of_path(path).is_some());
    input::grids(path, language).map_err(|failure| match failure {
        Failure::Input(message) if is_source => Failure::Input(say!(
            language,
            "{message}\nThat file was read as a grid. To judge a program, write: tornado check \
             FILE",
            "{message}\n이 파일을 격자로 읽었습니다. 프로그램을 채점하려면: tornado check FILE"
        )),
        other => other,
    })
}

/// Writes to stderr. `eprintln!` would panic if that is a closed pipe.
fn tell(message: std::fmt::Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}
