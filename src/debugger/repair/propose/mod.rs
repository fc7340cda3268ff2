//! Lists the edits to try. Most are blind: each undoes a slip that people make, wherever it could
//! have been made. Some are called for by a finding.
//!
//! | File | Edits |
//! |---|---|
//! | `tokens` | Another operator or number, and the table entries that were solved for |
//! | `names` | Another variable, another pair of them, or the value of another assignment |
//! | `arithmetic`, `lists` | A term, a factor or rounding, and the order of items and indices |
//! | `conditions` | A test that is missing or too much |
//! | `statements` | A statement removed or moved |
//! | `amounts` | A share or α, worked out anew |
//! | `sharing` | The statement of one share: its cell, or the whole of it |
//! | `counting`, `walking` | What is missing from a sum or from the path |
//! | `calls` | A function that is never called |
//! | `repeats` | One slip in several places |

mod amounts;
mod arithmetic;
mod calls;
mod conditions;
mod counting;
mod lists;
mod names;
mod proposals;
mod repeats;
mod sharing;
mod statements;
mod tokens;
mod walking;

use super::candidate::{Candidate, Odds};
use super::survey::Survey;
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::Cause;
use crate::debugger::source::{Edit, edited};
use proposals::Proposals;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Solutions have under 3,000 tokens. The number of edits grows faster than that.
const MAX_TOKENS: usize = 6_000;

/// The edits come in the order of their line's rank among the suspects, multiplied by how unusual
/// they are. So the usual slips of many lines are tried before the remote ones of the first.
pub fn candidates(survey: &Survey, trace: &TraceDiagnosis) -> impl Iterator<Item = Candidate> {
    let is_short = survey.code().tokens.len() <= MAX_TOKENS;
    let mut list = if is_short { proposals(survey, trace) } else { Vec::new() };
    let (source, suspects) = (survey.traced.source, suspected_lines(trace));
    let rank = |line: usize| suspects.iter().position(|&it| it == line).unwrap_or(suspects.len());
    list.sort_by_cached_key(|candidate| {
        let rank = candidate.lines(source).into_iter().map(rank).min().unwrap_or(0) + 2;
        let order = match candidate.odds {
            Odds::CalledFor => rank.min(4),
            Odds::Usual => rank,
            Odds::Plausible => 3 * rank,
            Odds::Remote => 9 * rank,
        };
        (order, candidate.odds, candidate.size())
    });
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(source)]);
    list.into_iter().filter(move |candidate| {
        let text = edited(source, candidate.edits.clone());
        seen.insert(hasher.hash_one(&text))
            && (!candidate.is_structural || survey.may_compile(&text))
    })
}

fn proposals(survey: &Survey, trace: &TraceDiagnosis) -> Vec<Candidate> {
    let mut proposals = Proposals::new(survey, trace);
    proposals.solved_offsets();
    for site in &survey.sites {
        let (names, expressions) = (survey.names_at(site), survey.expressions(&site.span));
        proposals.other_tokens(site, &expressions);
        proposals.other_names(site, &names);
        proposals.other_arithmetic(site, &expressions, &names);
        proposals.other_orders(site);
        proposals.other_conditions(site);
        proposals.borrowed_values(site, &names);
        proposals.other_shares(&expressions, &names);
        proposals.other_alphas(site, &expressions, &names);
    }
    proposals.repeats();
    proposals.other_statements();
    proposals.other_givers();
    proposals.missing_sums();
    proposals.missing_output();
    proposals.missing_moves();
    proposals.missing_calls();
    // A loop that clears a large array would get probes, and use up the work of every edit in its build.
    let clearing = survey.clearing_loops();
    let is_inside = |edit: &Edit| {
        clearing.iter().any(|it| it.start < edit.range.start && edit.range.start < it.end)
    };
    proposals.list.retain(|candidate| !candidate.edits.iter().any(is_inside));
    proposals.list
}

/// Those of the first finding, and then any others. The line of a crash goes with the first few.
fn suspected_lines(trace: &TraceDiagnosis) -> Vec<usize> {
    let blames = trace.findings.iter().enumerate().flat_map(|(finding, it)| {
        let lines = it.blame.suspects.iter().enumerate();
        lines.map(move |(rank, suspect)| ((rank + 1) * (1 + 3 * finding), suspect.line))
    });
    let mut ranked: Vec<(usize, usize)> = blames.collect();
    // The suspects are those of one write, and a copied line may have the same fault in others.
    if let Some(Cause::Writes(wrong)) = trace.findings.first().map(|it| &it.finding.cause) {
        ranked.extend(wrong.slips.iter().filter_map(|slip| Some((2, slip.write?.1.line))));
    }
    ranked.extend(trace.halt_suspects.iter().enumerate().map(|(rank, it)| (2 * rank + 1, it.line)));
    ranked.sort_unstable();
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, line)| line).filter(|&line| seen.insert(line)).collect()
}
