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
//! | `sharing`, `alpha` | The statement of one share: its cell, or the whole of it |
//! | `counting`, `walking` | What is missing from a sum or from the path |
//! | `turning`, `legs` | When the tornado turns, and how long its legs are |
//! | `tables` | The turning of a table of shares |
//! | `rows` | The shares that such a table lacks |
//! | `reading` | Where the grid is put in its array |
//! | `edges` | A bounds test for a write that has none |
//! | `border` | The sum of a padded board's border, or of its grid |
//! | `calls` | A function that is never called, or whose result is lost |
//! | `repeats` | One slip in several places |

mod alpha;
mod amounts;
mod arithmetic;
mod border;
mod calls;
mod conditions;
mod counting;
mod edges;
mod legs;
mod lists;
mod names;
mod proposals;
mod reading;
mod repeats;
mod rows;
mod sharing;
mod statements;
mod tables;
mod tokens;
mod turning;
mod walking;

use super::candidate::{Candidate, Odds};
use super::survey::Survey;
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::{FindingKind, Stage, Standing};
use crate::debugger::source::{Edit, Piece, edited};
use proposals::Proposals;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

/// Solutions have under 3,000 tokens. The number of edits grows faster than that.
const MAX_TOKENS: usize = 6_000;

/// The edits to try, likeliest first.
pub fn candidates(survey: &Survey, trace: &TraceDiagnosis) -> impl Iterator<Item = Candidate> {
    let is_short = survey.code().tokens.len() <= MAX_TOKENS;
    let (source, suspects) = (survey.traced.source, suspected_lines(survey, trace));
    let list = if is_short { proposals(survey, trace) } else { Vec::new() };
    let list = in_turn(list, source, &suspects);
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(source)]);
    list.into_iter().filter(move |candidate| {
        let text = edited(source, candidate.edits.clone());
        seen.insert(hasher.hash_one(&text))
            && (!candidate.is_structural || survey.may_compile(&text))
    })
}

/// Those that a finding calls for come first. Any other waits the longer, the lower its line ranks, the
/// more unusual it is, and the more edits of that line are ahead of it. So a line with few edits is
/// soon through, and a table with hundreds holds up no other.
fn in_turn(mut list: Vec<Candidate>, source: &str, suspects: &[usize]) -> Vec<Candidate> {
    let rank = |line: usize| suspects.iter().position(|&it| it == line).unwrap_or(suspects.len());
    list.sort_by_key(|candidate| (candidate.odds, candidate.size()));
    let mut ahead: HashMap<Option<usize>, usize> = HashMap::new();
    let mut turn_of = |candidate: &mut Candidate| {
        let lines = [candidate.lines(source), candidate.faulty_lines(source)].concat();
        let line = lines.into_iter().min_by_key(|&line| rank(line));
        let rank = 1 + line.map_or(0, rank);
        candidate.rank = rank;
        let rarity = match candidate.odds {
            Odds::CalledFor => return (0, rank),
            Odds::Usual => 1,
            Odds::Plausible => 2,
            Odds::Remote => 4,
        };
        let place = ahead.entry(line).and_modify(|count| *count += 1).or_insert(1);
        ((rank * rarity).pow(2) * *place, rank)
    };
    let mut turns: Vec<_> = list.into_iter().map(|mut it| (turn_of(&mut it), it)).collect();
    turns.sort_by_key(|&(turn, _)| turn);
    turns.into_iter().map(|(_, candidate)| candidate).collect()
}

fn proposals(survey: &Survey, trace: &TraceDiagnosis) -> Vec<Candidate> {
    let mut proposals = Proposals::new(survey, trace);
    proposals.solved_offsets();
    for site in &survey.sites {
        let (names, expressions) = (survey.names_at(site), survey.expressions(&site.span));
        proposals.other_tokens(site, &expressions);
        proposals.signed_entries(&expressions, &names);
        proposals.other_names(site, &names);
        proposals.other_arithmetic(site, &expressions, &names);
        proposals.other_orders(site);
        proposals.other_conditions(site);
        proposals.fewer_choices(site);
        proposals.borrowed_values(site, &names);
        proposals.other_shares(&expressions, &names);
        proposals.other_alphas(site, &expressions, &names);
    }
    proposals.repeats();
    proposals.other_statements();
    proposals.other_givers();
    proposals.turned_tables();
    proposals.missing_rows();
    proposals.missing_alpha();
    proposals.missing_sums();
    proposals.other_border_sums();
    proposals.missing_bounds_tests();
    proposals.missing_output();
    proposals.missing_moves();
    proposals.missing_calls();
    proposals.dropped_results();
    proposals.missing_returns();
    proposals.whole_heap();
    proposals.shifted_reading();
    // A loop that clears a large array would get probes, and use up the work of every edit in its build.
    let clearing = survey.clearing_loops();
    let is_inside = |edit: &Edit| {
        clearing.iter().any(|it| it.start < edit.range.start && edit.range.start < it.end)
    };
    proposals.list.retain(|candidate| !candidate.edits.iter().any(is_inside));
    proposals.mark_twins();
    proposals.list
}

/// Those of the first finding, and then any others. The line of a crash goes with the first few, and so
/// do those that read the grid, unless they were seen to be right.
fn suspected_lines(survey: &Survey, trace: &TraceDiagnosis) -> Vec<usize> {
    let blames = trace.findings.iter().enumerate().flat_map(|(finding, it)| {
        let lines = it.blame.suspects.iter().enumerate();
        lines.map(move |(rank, suspect)| ((rank + 1) * (1 + 3 * finding), suspect.line))
    });
    let mut ranked: Vec<(usize, usize)> = blames.collect();
    // The suspects are those of one write, and a copied line may have the same fault in others.
    let slips = trace.findings.iter().take(1).flat_map(|it| it.finding.slips());
    ranked.extend(slips.filter_map(|slip| Some((2, slip.write?.1.line))));
    // A function that turns a table may be right, and be called at the wrong time.
    let likeliest = trace.findings.first().and_then(|it| it.blame.suspects.first());
    ranked.extend(
        likeliest.iter().flat_map(|it| survey.calls_of_line(it.line)).map(|line| (3, line)),
    );
    // What is missing from a turn belongs under the test that decides it.
    if trace.findings.first().is_some_and(|it| it.finding.kind == FindingKind::Path) {
        ranked.extend(
            likeliest.iter().flat_map(|it| survey.lines_under_test(it.line)).map(|line| (3, line)),
        );
    }
    ranked.extend(trace.halt_suspects.iter().enumerate().map(|(rank, it)| (2 * rank + 1, it.line)));
    if trace.stages[Stage::Reading as usize] != Standing::Right {
        let code = survey.code();
        let is_of_reading = |it: &&Piece| {
            code.reads_input(&it.span) && (survey.is_loop(it) || survey.body(it).is_empty())
        };
        let readers = survey.pieces().iter().filter(is_of_reading);
        ranked.extend(readers.flat_map(|it| it.span.clone()).map(|at| (3, code.line(at))));
    }
    ranked.sort_unstable();
    let mut seen = HashSet::new();
    ranked.into_iter().map(|(_, line)| line).filter(|&line| seen.insert(line)).collect()
}
