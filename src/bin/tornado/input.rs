//! Files and standard input, with errors and warnings that name them.

use crate::{Failure, tell};
use sand_tornado::internal::{Language, MAX_TEXT_BYTES, check_length, decode};
use sand_tornado::{Grid, InputError, read_cases};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// Room for the judge's longest input, so that the buffer is not moved as it fills.
const USUAL_MAX_BYTES: usize = 2 << 20;

/// Hands the text of `path`, or of standard input, to `read`.
pub fn with_text<T>(
    path: Option<&Path>,
    language: Language,
    read: impl FnOnce(&str) -> Result<T, InputError>,
) -> Result<T, Failure> {
    let path = path.filter(|path| *path != Path::new("-"));
    let name = path.map_or("stdin".into(), Path::to_string_lossy);
    let bytes =
        bytes(path).map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    check_length(bytes.len()).and_then(|()| read(&decode(&bytes).text)).map_err(|error| {
        let InputError { before, after, .. } = &error;
        let excerpt = match before.is_empty() && after.is_empty() {
            true => String::new(),
            false => format!("\n  {before}{after}\n  {}^", " ".repeat(before.width())),
        };
        Failure::Input(format!("{name}: {}{excerpt}", error.say(language)))
    })
}

pub fn grids(path: Option<&Path>, language: Language) -> Result<Vec<Grid>, Failure> {
    let cases = with_text(path, language, read_cases)?;
    for warning in cases.iter().flat_map(|case| &case.warnings) {
        tell(format_args!("warning: {}", warning.say(language)));
    }
    Ok(cases.into_iter().map(|case| case.grid).collect())
}

/// Stops one byte past the limit, so that endless input is refused too.
fn bytes(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(USUAL_MAX_BYTES);
    let limit = MAX_TEXT_BYTES as u64 + 1;
    match path {
        Some(path) => File::open(path)?.take(limit).read_to_end(&mut bytes)?,
        None => {
            if io::stdin().is_terminal() {
                tell(format_args!("Paste a grid, then press Ctrl-D (Ctrl-Z on Windows)."));
            }
            io::stdin().take(limit).read_to_end(&mut bytes)?
        }
    };
    Ok(bytes)
}
