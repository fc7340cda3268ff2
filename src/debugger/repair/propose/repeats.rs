//! One slip that was made in several places, as happens when a line is copied.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::{Candidate, Odds};
use std::collections::{BTreeMap, BTreeSet};

/// With more places than this side by side, there are too many pairs of them to try.
const MAX_PAIRED: usize = 10;

impl Proposals<'_, '_> {
    /// Offers each slip everywhere, in one function, in all the copies of a line, on all the lines of a
    /// finding, on a row's line and its column's, everywhere on a line or two, and in any two places there. A slip
    /// in the sign of an assignment is also offered wherever one variable is assigned.
    pub(super) fn repeats(&mut self) {
        let source = self.survey.traced.source;
        let mut by_slip: BTreeMap<&str, Vec<(usize, &Candidate)>> = BTreeMap::new();
        for candidate in
            self.list.iter().filter(|it| it.odds < Odds::Remote && !it.edits.is_empty())
        {
            // Two signs go wrong together whichever way each is wrong.
            let slip = if ["+ - ", "- + "].iter().any(|it| candidate.slip.starts_with(it)) {
                "sign"
            } else {
                &candidate.slip
            };
            by_slip.entry(slip).or_default().push((candidate.lines(source)[0], candidate));
        }
        by_slip.remove("");
        let (functions, mut repeats) = (self.survey.function_bodies(), Vec::new());
        for (slip, places) in &by_slip {
            // Two names may each stand in the other's place, as `dr` and `dc` do in two statements.
            let reverse =
                slip.split_once(' ').filter(|(a, b)| a < b).map(|(a, b)| format!("{b} {a}"));
            for &(other, second) in reverse.and_then(|it| by_slip.get(&*it)).into_iter().flatten() {
                let near = places.iter().filter(|(line, _)| line.abs_diff(other) <= 1);
                repeats.extend(near.filter_map(|&(_, first)| self.exchange_of(first, second)));
            }
            let sets = self.writing_lines.iter().chain(&self.twin_lines);
            repeats.extend(sets.flat_map(|lines| on_each_line(places, lines)));
            repeats.extend(in_copied_lines(places, source));
            repeats.extend(in_equal_lines(places, source));
            if slip.split(' ').all(|word| ["=", "+=", "-="].contains(&word)) {
                repeats.extend(self.in_assignments_of_one_variable(places));
            }
            for function in &functions {
                let own = places.iter().map(|&(_, it)| it);
                let own = own.filter(|it| function.contains(&it.edits[0].range.start));
                repeats.extend(together(&own.collect::<Vec<_>>()));
            }
            repeats.extend(together(&places.iter().map(|&(_, it)| it).collect::<Vec<_>>()));
            for (index, &(line, first)) in places.iter().enumerate() {
                let within = |lines: usize| {
                    let near =
                        places.iter().filter(|(other, _)| (line..line + lines).contains(other));
                    near.map(|&(_, it)| it).collect::<Vec<_>>()
                };
                repeats.extend([within(1), within(2)].iter().filter_map(|near| together(near)));
                let later = places[index + 1..]
                    .iter()
                    .filter(|(other, _)| (line..line + 2).contains(other));
                if within(2).len() <= MAX_PAIRED {
                    repeats.extend(later.filter_map(|&(_, second)| together(&[first, second])));
                }
            }
        }
        self.list.extend(repeats);
    }

    /// A row's offsets that are exchanged with a column's make the pattern face the wrong way.
    fn exchange_of(&self, first: &Candidate, second: &Candidate) -> Option<Candidate> {
        let both = together(&[first, second])?;
        let is_called_for = first.odds.max(second.odds) == Odds::Usual && self.may_turn_wrongly();
        Some(if is_called_for { Candidate { odds: Odds::CalledFor, ..both } } else { both })
    }

    /// The first of them is taken both with the rest and without, since it often gives the variable its start.
    fn in_assignments_of_one_variable(&self, places: &[(usize, &Candidate)]) -> Vec<Candidate> {
        let mut by_name: BTreeMap<&str, BTreeSet<usize>> = BTreeMap::new();
        for definition in &self.survey.traced.planted.definitions {
            if places.iter().any(|&(line, _)| line == definition.line) {
                by_name.entry(definition.name).or_default().insert(definition.line);
            }
        }
        let with_and_without_first =
            |lines: BTreeSet<usize>| [lines.iter().copied().skip(1).collect(), lines];
        let sets = by_name.into_values().flat_map(with_and_without_first);
        sets.filter(|lines| lines.len() > 1)
            .flat_map(|lines| on_each_line(places, &lines))
            .collect()
    }
}

/// The places that the same sign follows, as in the copies of one line. Copying a slip is as likely as
/// making it.
fn in_copied_lines(places: &[(usize, &Candidate)], source: &str) -> Vec<Candidate> {
    let mut by_sign: BTreeMap<Option<char>, Vec<&Candidate>> = BTreeMap::new();
    for &(_, candidate) in places {
        let sign = source[candidate.edits[0].range.end..].trim_start().chars().next();
        // The 1% is often a division alone, among shares that are multiplied first.
        by_sign.entry(sign.map(|it| if it == '/' { '*' } else { it })).or_default().push(candidate);
    }
    let all =
        |copies: &Vec<&Candidate>| Some(Candidate { odds: copies[0].odds, ..together(copies)? });
    by_sign.values().filter(|copies| copies.len() > 2).filter_map(all).collect()
}

/// The lines that are copies to the letter.
fn in_equal_lines(places: &[(usize, &Candidate)], source: &str) -> Vec<Candidate> {
    let texts: Vec<&str> = source.lines().map(str::trim).collect();
    let mut by_text: BTreeMap<Option<&&str>, BTreeSet<usize>> = BTreeMap::new();
    for &(line, _) in places {
        by_text.entry(texts.get(line - 1)).or_default().insert(line);
    }
    by_text.values().flat_map(|lines| on_each_line(places, lines)).collect()
}

/// The first place of each line together, then the second of each, and so on.
fn on_each_line(places: &[(usize, &Candidate)], lines: &BTreeSet<usize>) -> Vec<Candidate> {
    let nth = |index: usize| {
        let of_line =
            |&line: &usize| places.iter().filter(|it| it.0 == line).nth(index).map(|it| it.1);
        let chosen: Vec<&Candidate> = lines.iter().map(of_line).collect::<Option<_>>()?;
        Some(Candidate { odds: chosen.first()?.odds, ..together(&chosen)? })
    };
    (0..).map_while(nth).collect()
}

fn together(candidates: &[&Candidate]) -> Option<Candidate> {
    let odds = match candidates.iter().map(|it| it.odds).max()? {
        Odds::CalledFor => Odds::CalledFor,
        // A row and a column go wrong together as easily as either does alone.
        Odds::Plausible if candidates.len() == 2 => Odds::Plausible,
        odds => odds.lower(),
    };
    let mut all = Candidate::new(odds, Vec::new());
    for candidate in candidates {
        if !all.overlaps(candidate) {
            all.edits.extend(candidate.edits.clone());
        }
    }
    (candidates.len() > 1).then_some(all)
}
