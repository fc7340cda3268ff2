//! Lists the edits to try. Most are blind: each undoes a slip that people make, wherever it could
//! have been made. Some are called for by a finding.
//!
//! | File | Edits |
//! |---|---|
//! | `tokens` | Another operator or number, and the table entries that were solved for |
//! | `names` | Another variable, or another pair of them |
//! | `arithmetic`, `lists` | A term, a factor or rounding, and the order of items and indices |
//! | `conditions` | A test that is missing or too much |
//! | `statements` | A statement removed or moved |
//! | `alpha`, `counting`, `walking` | What is missing from α, from the total or from the path |
//! | `repeats` | One slip in several places |

mod alpha;
mod arithmetic;
mod conditions;
mod counting;
mod lists;
mod names;
mod proposals;
mod repeats;
mod statements;
mod tokens;
mod walking;

use super::candidate::{Candidate, Odds};
use super::survey::Survey;
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::source::edited;
use proposals::Proposals;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Solutions have under 3,000 tokens. The number of edits grows faster than that.
const MAX_TOKENS: usize = 6_000;

/// The edits come in the order of their line's rank among the suspects, multiplied by how unusual
/// they are. So the usual slips of many lines are tried before the remote ones of the first.
pub fn candidates(survey: &Survey, trace: &TraceDiagnosis) -> Vec<Candidate> {
    if survey.code().tokens.len() > MAX_TOKENS {
        return Vec::new();
    }
    let mut proposals = Proposals { survey, trace, list: Vec::new() };
    proposals.solved_offsets();
    for site in &survey.sites {
        let (names, expressions) = (survey.names_at(site), survey.expressions(&site.span));
        proposals.other_tokens(site, &expressions);
        proposals.other_names(site, &names);
        proposals.other_arithmetic(site, &expressions, &names);
        proposals.other_orders(site);
        proposals.other_conditions(site);
        proposals.other_alphas(site, &expressions, &names);
    }
    proposals.repeats();
    proposals.other_statements();
    proposals.missing_sums();
    proposals.missing_moves();

    let (source, suspects) = (survey.traced.source, suspected_lines(trace));
    let rank = |line: usize| suspects.iter().position(|&it| it == line).unwrap_or(suspects.len());
    let mut list = proposals.list;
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
    list.retain(|it| seen.insert(hasher.hash_one(edited(source, it.edits.clone()))));
    list
}

/// Those of the first finding, and then any others. The line of a crash goes with the first few.
fn suspected_lines(trace: &TraceDiagnosis) -> Vec<usize> {
    let blames = trace.findings.iter().enumerate().flat_map(|(finding, it)| {
        let lines = it.blame.suspects.iter().enumerate();
        lines.map(move |(rank, suspect)| ((rank + 1) * (1 + 3 * finding), suspect.line))
    });
    let mut ranked: Vec<(usize, usize)> = blames.collect();
    ranked.extend(trace.halt_suspects.iter().enumerate().map(|(rank, it)| (2 * rank + 1, it.line)));
    ranked.sort_unstable();
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, line)| line).filter(|&line| seen.insert(line)).collect()
}
