//! Builds many edits of a source at once, and runs them.

use super::Hearing;
use crate::debugger::evidence::messages::lines_in;
use crate::debugger::judge::orders::{Purpose, Variant};
use crate::debugger::judge::setup::Built;
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::{Ending, Execution, Stream};
use crate::debugger::repair::{Candidate, Switches};
use crate::debugger::source::{
    BATCH_MARK, ProgrammingLanguage, TracedSource, copy_for_batch, edited,
};
use crate::sim::Grid;

/// Each attempt leaves out the edits that the compiler refused in the one before. One error
/// may hide the next.
const MAX_BUILDS: usize = 8;
/// An edit may do this much work, or as much as the whole trace of the program took.
const MIN_WORK: usize = 30_000;
const MAX_WORK: usize = 600_000;

/// The build that the runner has now.
pub struct Batch {
    /// Without their probes. Python has one for each member, and the other languages one for all.
    pub sources: Vec<String>,
    pub members: Vec<Member>,
    /// How many of the candidates, from the first on, it has taken in or refused.
    pub covered: usize,
}

#[derive(Clone)]
pub struct Member {
    /// Its index among the candidates that the batch was made of.
    pub candidate: usize,
    pub source: usize,
    choice: String,
    variant: Variant,
}

impl Batch {
    pub fn traced(
        &self,
        language: ProgrammingLanguage,
        trace: &TraceDiagnosis,
    ) -> Option<Vec<TracedSource<'_>>> {
        self.sources
            .iter()
            .map(|it| TracedSource::of_board(it, language, &trace.landmarks.names).ok())
            .collect()
    }
}

impl Hearing {
    /// Each candidate gets a whole source. Only Python can have more than one in a build.
    pub(super) async fn build_sources(
        &self,
        built: &Built,
        trace: &TraceDiagnosis,
        candidates: &[&Candidate],
    ) -> Option<Batch> {
        let mut batch =
            Batch { sources: Vec::new(), members: Vec::new(), covered: candidates.len() };
        for (candidate, own) in candidates.iter().enumerate() {
            let text = self.runnable(&edited(&built.text, own.edits.clone()), built.language);
            if TracedSource::of_board(&text, built.language, &[]).is_ok() {
                let source = batch.sources.len();
                batch.members.push(Member {
                    candidate,
                    source,
                    choice: source.to_string(),
                    variant: variant_for(trace),
                });
                batch.sources.push(text);
            }
        }
        self.build_batch(built, trace, &batch).await.ok().map(|()| batch)
    }

    pub(super) async fn build_schema(
        &self,
        built: &Built,
        trace: &TraceDiagnosis,
        switches: &Switches<'_, '_>,
        candidates: &[&Candidate],
    ) -> Option<Batch> {
        let mut kept: Vec<usize> = (0..candidates.len()).collect();
        let mut covered = candidates.len();
        for _ in 0..MAX_BUILDS {
            let schema =
                switches.schema(&kept.iter().map(|&it| candidates[it]).collect::<Vec<_>>());
            let member = |(&candidate, choice): (&usize, &String)| Member {
                candidate,
                source: 0,
                choice: choice.clone(),
                variant: variant_for(trace),
            };
            let members = kept.iter().zip(&schema.choices).map(member).collect();
            let batch = Batch {
                sources: vec![self.runnable(&schema.source, built.language)],
                members,
                covered,
            };
            let Err(complaint) = self.build_batch(built, trace, &batch).await else {
                return Some(batch);
            };
            // Java takes no method of more than 64 KB, so half of the edits wait for the next build.
            if complaint.contains("code too large") && kept.len() > 1 {
                covered = kept[kept.len() / 2];
                kept.retain(|&it| it < covered);
                continue;
            }
            let lines = lines_in(&complaint, &schema.source, built.language);
            let refused: Vec<usize> = lines
                .into_iter()
                .filter_map(|line| Some(kept[schema.candidate_on(line)?]))
                .collect();
            // Java complains of a moved statement elsewhere, as when a function no longer returns.
            let count = kept.len();
            kept.retain(|it| {
                if refused.is_empty() {
                    !candidates[*it].is_structural
                } else {
                    !refused.contains(it)
                }
            });
            if kept.len() == count {
                break;
            }
        }
        None
    }

    async fn build_batch(
        &self,
        built: &Built,
        trace: &TraceDiagnosis,
        batch: &Batch,
    ) -> Result<(), String> {
        let traced = batch
            .traced(built.language, trace)
            .filter(|it| !it.is_empty())
            .ok_or_else(String::new)?;
        let work =
            if trace.halt.is_some() { MIN_WORK } else { trace.events.clamp(MIN_WORK, MAX_WORK) };
        self.build(built, variant_for(trace), copy_for_batch(&traced, work)).await
    }

    /// One execution for each member. `tried` is for showing progress.
    pub(super) async fn run_members(
        &self,
        members: &[Member],
        grid: &Grid,
        tried: usize,
    ) -> Vec<Execution> {
        let is_native = self.judgement.language.is_some_and(ProgrammingLanguage::is_c_or_cpp);
        let mut executions = Vec::new();
        while executions.len() < members.len() {
            let rest = &members[executions.len()..];
            let choices: Vec<&str> = rest
                .iter()
                .take(if is_native { 1 } else { rest.len() })
                .map(|it| &*it.choice)
                .collect();
            let purpose = Purpose::Edits { tried: tried + executions.len() };
            let whole = self
                .execute(rest[0].variant, grid, purpose, choices.join(" "))
                .await
                .unwrap_or_default();
            // An edit that takes the whole run down is the last part, and the rest are run anew.
            let parts = if is_native { vec![whole] } else { parts_of(&whole) };
            if parts.is_empty() {
                break;
            }
            executions.extend(parts);
        }
        executions
    }
}

fn variant_for(trace: &TraceDiagnosis) -> Variant {
    if trace.is_strict { Variant::StrictBatch } else { Variant::Batch }
}

fn parts_of(whole: &Execution) -> Vec<Execution> {
    let (printed, errors) =
        (whole.stdout.head.replace("\r\n", "\n"), whole.stderr.head.replace("\r\n", "\n"));
    let part = |(printed, errors): (&str, &str)| {
        let part = Execution {
            stdout: Stream::whole(printed),
            stderr: Stream::whole(errors),
            ..Execution::default()
        };
        let ending = match part.report("exit") {
            Some(code) if code == "0" => Ending::Ended,
            code => Ending::Crashed(code.unwrap_or_default()),
        };
        Execution { ending, ..part }
    };
    printed.split(BATCH_MARK).zip(errors.split(BATCH_MARK)).skip(1).map(part).collect()
}
