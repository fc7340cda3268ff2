//! `tornado diff`: what a program did wrong, from its debug output.

use crate::layout::{findings_json, mistakes_json, write_findings, write_mistakes};
use crate::{Failure, input, tell};
use sand_tornado::internal::Language;
use sand_tornado::internal::evidence::steps::{Cadence, Overrides};
use sand_tornado::internal::explain::diagnose_dump;
use sand_tornado::internal::model::Verdict;
use sand_tornado::internal::words::{Report, Voice};
use sand_tornado::say;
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
    /// The language of the report
    #[arg(long, value_enum, default_value_t)]
    lang: Language,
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
    let voice = Voice::new(options.lang, 1);
    let grids = input::grids(Some(&options.input), options.lang)?;
    let count = grids.len();
    if count > 1 {
        let warning = say!(
            voice,
            "the input holds {count} cases; comparing with the first",
            "입력에 케이스가 {count}개 있어서 첫 번째와 비교합니다"
        );
        tell(format_args!("warning: {warning}"));
    }
    let overrides = Overrides {
        cadence: options.boards,
        initial: options.initial,
        padding: options.padding.map(usize::from),
    };
    let diagnosis = input::with_text(Some(&options.dump), options.lang, |text| {
        Ok(diagnose_dump(&grids[0], text, overrides))
    })?;
    let diagnosis = diagnosis.map_err(|refusal| Failure::Input(voice.refusal(&refusal)))?;
    let report = voice.report(&diagnosis);
    if options.json {
        let mut json = json!(diagnosis);
        json["mistakes"] = mistakes_json(voice, &diagnosis.mistakes);
        json["findings"] = findings_json(&report.findings);
        json["doubts"] = json!(report.doubts);
        writeln!(out, "{json}")?;
    } else {
        write_report(voice, &report, out)?;
    }
    Ok(ExitCode::from(u8::from(diagnosis.verdict != Verdict::Match)))
}

fn write_report(voice: Voice, report: &Report, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}: {}", json!(report.verdict).as_str().unwrap_or_default(), report.headline)?;
    report.details.iter().chain(&report.doubts).try_for_each(|line| writeln!(out, "{line}"))?;
    write_findings(voice, &report.findings, "", out)?;
    write_mistakes(&report.lead, &report.mistakes, out)?;
    writeln!(out, "\n{}", report.checked.join("\n"))
}
