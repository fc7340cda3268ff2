//! Traces a program that has failed, to find the lines.

use super::outcome::Outcome;
use super::source::Source;
use sand_tornado::Grid;
use sand_tornado::internal::evidence::trace::Log;
use sand_tornado::internal::judge::MAX_TRACED_SIZE;
use sand_tornado::internal::locate::{TraceDiagnosis, diagnose_trace};
use sand_tornado::internal::model::{Grade, traced_grid};
use sand_tornado::internal::source::{TraceSetup, TracedSource};
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::io;

/// The error is a sentence on why the source could not be traced.
pub type Tracing = Result<TraceDiagnosis, String>;

/// Traces the program. There is no result if it passed, or if it is merely too slow on a large
/// grid.
pub fn trace(
    source: &Source,
    outcome: &Outcome,
    reads_count: bool,
    voice: Voice,
) -> io::Result<Option<Tracing>> {
    let Some(failure) = &outcome.failure else { return Ok(None) };
    if failure.result.grade == Grade::Timeout && failure.grid.size() > MAX_TRACED_SIZE {
        return Ok(None);
    }
    let traced = match TracedSource::new(&source.text, source.language) {
        Ok(traced) => traced,
        Err(reason) => return Ok(Some(Err(voice.untraceable(reason)))),
    };
    let on = |input: &Grid| -> io::Result<Tracing> {
        let setup = TraceSetup { input, reads_count, is_for_console: false };
        let printed = source.run_other(&traced.copy(setup), voice)?;
        let log = printed.and_then(|printed| Log::read(&printed, &traced, setup).ok());
        let failed = || {
            say!(
                voice,
                "I cannot point at a line, because a traced copy of this source did not run.",
                "이 소스의 검사용 코드가 실행되지 않아서 줄을 짚어 드릴 수 없습니다."
            )
        };
        Ok(log.map(|log| diagnose_trace(&traced, &log, input)).ok_or_else(failed))
    };
    let is_small = |input: &&Grid| input.size() <= MAX_TRACED_SIZE;
    let largest_small = outcome.failed_inputs.iter().rfind(is_small);
    let mut tracing = on(&traced_grid())?;
    for input in largest_small.into_iter().chain([&failure.grid]).filter(is_small) {
        if tracing.as_ref().is_ok_and(TraceDiagnosis::shows_nothing) {
            tracing = on(input)?;
        }
    }
    Ok(Some(tracing))
}
