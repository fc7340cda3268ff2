//! `tornado check FILE…`: one file in full, or a row for each of a class's files.

use super::machine::Machine;
use super::source::Source;
use super::toolchain::Toolchain;
use super::{Options, fixes, interrupt, json, report};
use crate::layout::on_one_line;
use crate::{Failure, tell};
use sand_tornado::internal::judge::{Judgement, Submission};
use sand_tornado::internal::model::Grade;
use sand_tornado::internal::source::ProgrammingLanguage;
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use unicode_width::UnicodeWidthStr;

/// Each is looked for once. The error is a sentence.
type Toolchains = HashMap<ProgrammingLanguage, Result<Toolchain, String>>;

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let (voice, mut toolchains, mut worst) = (options.voice(), Toolchains::new(), 0);
    let name = |path: &Path| on_one_line(&path.to_string_lossy());
    let width = options.files.iter().map(|path| name(path).width()).max().unwrap_or(0);
    for path in &options.files {
        let (name, checked) = (name(path), check(path, &mut toolchains, options));
        worst =
            worst.max(checked.as_ref().map_or(2, |(_, it)| u8::from(it.grade() != Grade::Pass)));
        match checked {
            Ok((source, judgement)) if options.json => {
                json::write(&json::of_file(path, &source, &judgement, options), out)?
            }
            Ok((source, judgement)) if options.files.len() == 1 => {
                report::warn(&judgement, source.note.as_slice(), voice);
                report::write(&judgement, &source.text, options, out)?;
                write_fixes(&judgement, &name, options, out)?
            }
            Ok((source, judgement)) => {
                // `format!` would count a Hangul syllable as one column, and it takes two.
                let gap = " ".repeat(width - name.width());
                writeln!(out, "{name}{gap}  {}", report::row(&judgement, source.note, voice))?;
                write_fixes(&judgement, &name, options, out)?
            }
            Err(error) => {
                tell(format_args!("error: {name}: {error}"));
                if options.json {
                    json::write(&json::of_error(path, &error), out)?;
                }
            }
        }
        out.flush()?;
        interrupt::end_report(voice);
    }
    Ok(ExitCode::from(worst))
}

fn write_fixes(
    judgement: &Judgement,
    name: &str,
    options: &Options,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(repair) = judgement.repair.as_ref().filter(|_| judgement.grade() != Grade::Pass)
    else {
        return Ok(());
    };
    fixes::write(repair, name, options.voice(), out)?;
    // In a table, this parts the fixes from the next row.
    if options.files.len() > 1 { writeln!(out) } else { Ok(()) }
}

/// The error is a sentence on why there is no verdict.
fn check(
    path: &Path,
    toolchains: &mut Toolchains,
    options: &Options,
) -> Result<(Source, Judgement), String> {
    let voice = options.voice();
    let source = Source::read(path, voice)?;
    let find = || Toolchain::find(source.language, voice).map_err(|it| it.sentence(voice));
    let toolchain = toolchains.entry(source.language).or_insert_with(find).as_ref()?;
    let submission =
        Submission::Source { text: source.text.clone(), languages: vec![source.language] };
    let judgement = Machine::for_source(toolchain).judge(submission, options);
    Ok((source, report::decided(judgement.map_err(|it| it.sentence(voice))?, voice)?))
}
