//! `tornado diff`: the first wrong step in debug output.

use crate::wording::{mistakes_json, write_mistakes};
use crate::{Failure, input, tell};
use sand_tornado::internal::*;
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    /// The input that the program was given
    input: PathBuf,
    /// What the program printed; "-" for standard input
    dump: PathBuf,
    /// Print one JSON object, with rows and columns from 0
    #[arg(long)]
    json: bool,
    /// When the boards were printed [default: worked out]
    #[arg(long, value_name = "WHEN")]
    boards: Option<Cadence>,
    /// Whether the input was printed first [default: worked out]
    #[arg(long)]
    initial: Option<bool>,
    /// The width of the border around each board [default: worked out]
    #[arg(long, value_name = "CELLS", value_parser = clap::value_parser!(u8).range(0..=5))]
    padding: Option<u8>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let mut grids = input::grids(Some(&options.input))?;
    if grids.len() > 1 {
        tell(format_args!(
            "warning: the input holds {} cases; comparing with the first",
            grids.len()
        ));
    }
    let overrides = Overrides {
        cadence: options.boards,
        initial: options.initial,
        padding: options.padding.map(usize::from),
    };
    let comparison = input::with_text(Some(&options.dump), |text| {
        Comparison::new(grids.swap_remove(0), text, overrides)
    })?;
    let diagnosis = comparison.diagnosis();
    let mistakes = Search::new(Evidence::Dump(comparison)).finish();
    if options.json {
        let mut report = json!(diagnosis);
        report["mistakes"] = mistakes_json(&mistakes);
        writeln!(out, "{report}")?;
    } else {
        write_understanding(&diagnosis, out)?;
        write_verdict(&diagnosis, out)?;
        if diagnosis.verdict == Verdict::Differs || !mistakes.is_empty() {
            write_mistakes(&mistakes, "the whole dump", out)?;
        }
    }
    Ok(ExitCode::from(u8::from(diagnosis.verdict != Verdict::Match)))
}

fn write_understanding(
    Diagnosis { understood, .. }: &Diagnosis,
    out: &mut impl Write,
) -> io::Result<()> {
    let when = match understood.cadence {
        Cadence::Step => "one after each step",
        Cadence::Leg => "one after each leg",
        Cadence::BeforeStep => "one before each step, so the last step is not shown",
        Cadence::BeforeLeg => "one before each leg, so the last leg is not shown",
        Cadence::Final => "the final board",
        Cadence::Irregular => "printed at irregular steps",
    };
    let initial = if understood.initial { "the input, then " } else { "" };
    let plural = if understood.boards == 1 { "" } else { "s" };
    write!(out, "Read {} board{plural}: {initial}{when}", understood.boards)?;
    if understood.padding > 0 {
        write!(out, ", inside a border of {}", understood.padding)?;
    }
    writeln!(out, ". (--boards, --initial and --padding override this.)")?;
    if understood.leftover != Leftover::Nothing {
        writeln!(out, "y is left uncleared. That is harmless: no cell is lifted twice.")?;
    }
    Ok(())
}

fn write_verdict(diagnosis: &Diagnosis, out: &mut impl Write) -> io::Result<()> {
    let (last, step) = (diagnosis.last_match, diagnosis.step.unwrap_or(0));
    if let Some(total) = diagnosis.total {
        let when = total.step.map_or("at the end".into(), |step| format!("after step {step}"));
        let (line, got, expected) = (total.line, total.got, total.expected);
        return writeln!(
            out,
            "differs: the boards agree, but the lost total {when} (line {line}) is {got}, not {expected}."
        );
    }
    let Some(board) = &diagnosis.board else {
        return match diagnosis.verdict {
            Verdict::Match => writeln!(out, "match: every board is right."),
            _ => writeln!(out, "incomplete: the boards are right, but they stop at step {last}."),
        };
    };
    match step - last {
        0 if step > 0 => write!(out, "differs: the board changes after the last step, {step}")?,
        0 | 1 => write!(out, "differs at step {step}")?,
        _ => write!(out, "differs between steps {last} and {step}")?,
    }
    writeln!(out, ", in the board at line {}.", board.line)?;
    for cell in board.cells.iter().take(10) {
        writeln!(out, "  {} is {}, expected {}", cell.at, cell.got, cell.expected)?;
    }
    if board.count > 10 {
        writeln!(out, "  and {} more cells", board.count - 10)?;
    }
    if board.out_of_reach > 0 {
        writeln!(
            out,
            "{} of them are out of the tornado's reach. Is this the same input?",
            board.out_of_reach
        )?;
    }
    writeln!(
        out,
        "\nChanges around {}:\n{:<40}what it should do",
        board.centre, "what your program did"
    )?;
    let row = |cells: &[Option<f64>]| -> String {
        let show = |change: f64| {
            if change == 0.0 {
                ".".into()
            } else {
                format!("{:+}", (change * 100.0).round() / 100.0)
            }
        };
        cells.iter().map(|cell| format!("{:>6} ", cell.map_or("off".into(), show))).collect()
    };
    for (did, should) in board.did.chunks(5).zip(board.should.chunks(5)) {
        writeln!(out, "{:<40}{}", row(did), row(should).trim_end())?;
    }
    writeln!(out)
}
