//! Edits of the order of things: items, arguments, indices, and the way that a table is turned.

use super::proposals::Proposals;
use crate::debugger::model::{Cause, FindingKind, PERCENTS};
use crate::debugger::repair::candidate::Odds::{self, CalledFor, Plausible, Remote, Usual};
use crate::debugger::repair::survey::Site;
use crate::debugger::source::Span;
use std::collections::BTreeSet;

const HEADINGS: usize = 4;
/// Any two items of a list this short may be exchanged, and in a longer one only neighbours.
const PATTERN_WIDTH: usize = 5;

impl Proposals<'_, '_> {
    pub(super) fn other_orders(&mut self, site: &Site) {
        let code = self.survey.code();
        let brackets = || site.span.clone().filter(|&at| code.next(at) > at + 1);
        let lists: Vec<Span> = brackets().map(|at| code.inside(at)).collect();
        for list in code.split(&site.span, "=").iter().chain(&lists) {
            self.exchanged_items(list);
            self.other_turns(list, code.holds(&site.span, &["for"]));
        }
        self.exchanged_in_rows(&lists);
        for first in
            brackets().filter(|&at| code.text(at) == "[" && code.text(code.next(at)) == "[")
        {
            self.other_indices(code.inside(first), code.inside(code.next(first)));
        }
        if code.is_python() {
            self.other_reversals(&site.span);
        }
    }

    fn exchanged_items(&mut self, list: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        // The keys of a dictionary stay where they are.
        let value = |item: Span| {
            code.find(&item, &[":"]).filter(|_| code.is_python()).map_or(item.start, |it| it + 1)
                ..item.end
        };
        let items: Vec<Span> =
            code.items(list).into_iter().map(value).filter(|it| !it.is_empty()).collect();
        // Another order of these would not compile.
        let has_format = ["scanf", "printf"].contains(&code.before(list.start.wrapping_sub(1)));
        if has_format
            || code.find(list, &["for"]).is_some()
            || items.len() > PATTERN_WIDTH * PATTERN_WIDTH
        {
            return;
        }
        let is_called_for = self.may_be_mixed_up(&items);
        let is_of_rows = items.iter().all(|item| code.is_group(item));
        for (first, second) in pairs(items.len()) {
            let odds = match () {
                _ if is_called_for => CalledFor,
                _ if items.len() <= PATTERN_WIDTH => Usual,
                _ if first + 1 == second => Plausible,
                _ => continue,
            };
            let slip = format!("items {first} {second} {} {is_of_rows}", items.len());
            self.offer_as(slip, odds, survey.exchange(&items[first], &items[second]));
        }
        self.exchanged_values(&items, if is_called_for { CalledFor } else { Usual });
        // The four headings may begin with the wrong one.
        for shift in (1..HEADINGS).filter(|_| items.len() == HEADINGS) {
            let moved = |index: usize| {
                survey.replace(&items[index], survey.text(&items[(index + shift) % HEADINGS]))
            };
            self.offer_as(format!("shift {shift}"), Plausible, (0..HEADINGS).map(moved).collect());
        }
    }

    /// The percentages of a table lie in one column of its rows, or all over it.
    fn exchanged_in_rows(&mut self, lists: &[Span]) {
        let (survey, code) = (self.survey, self.survey.code());
        let rows = lists.iter().map(|list| code.items(list));
        let rows: Vec<Vec<Span>> =
            rows.filter(|row| row.len() > 2 && row.iter().all(|it| survey.is_number(it))).collect();
        let column = |index: usize| rows.iter().filter_map(|row| row.get(index).cloned()).collect();
        let columns = (0..rows.first().map_or(0, Vec::len)).map(column);
        for items in columns.chain([rows.concat()]) {
            if self.may_be_mixed_up(&items) {
                self.exchanged_values(&items, CalledFor);
            }
        }
    }

    /// Most percentages stand twice in a table, so two that are mixed up take four edits.
    fn exchanged_values(&mut self, items: &[Span], odds: Odds) {
        self.exchanged_texts(items, &self.distinct_numbers(items), odds);
    }

    /// Exchanges any two of `values`, in all the items that they stand for.
    pub(super) fn exchanged_texts(&mut self, items: &[Span], values: &[String], odds: Odds) {
        let survey = self.survey;
        for (first, second) in pairs(values.len()).map(|(a, b)| (&values[a], &values[b])) {
            let edit = |item: &Span| match survey.text(item) {
                own if own == first => Some(survey.replace(item, second)),
                own => (own == second).then(|| survey.replace(item, first)),
            };
            self.offer(odds, items.iter().filter_map(edit).collect());
        }
    }

    /// Whether some items may be the percentages, in a program with a wrong pattern.
    fn may_be_mixed_up(&self, items: &[Span]) -> bool {
        let values = self.distinct_numbers(items);
        values.len() >= PERCENTS.len()
            && values.iter().all(|it| !it.starts_with('-'))
            && self.may_have_kind(FindingKind::Pattern)
    }

    fn distinct_numbers(&self, items: &[Span]) -> Vec<String> {
        let numbers = items.iter().filter(|it| self.survey.is_number(it));
        let values: BTreeSet<String> = numbers.map(|it| self.survey.text(it).into()).collect();
        values.into_iter().collect()
    }

    /// A row and a column are turned by `(-b, a)` one way and by `(b, -a)` the other, and there are
    /// six more ways to write them.
    fn other_turns(&mut self, list: &Span, makes_table: bool) {
        let (survey, code) = (self.survey, self.survey.code());
        let items = code.items(list);
        let [first, second, ..] = &items[..] else { return };
        let unsigned =
            |item: &Span| item.start + usize::from(code.text(item.start) == "-")..item.end;
        let is_named = |item: Span| {
            code.is_name(item.start) && code.top_level(&item).skip(1).all(|at| code.text(at) == "[")
        };
        let [a, b] = [first, second].map(unsigned);
        let has_sign = a != *first || b != *second;
        if !(has_sign || makes_table) || !is_named(a.clone()) || !is_named(b.clone()) {
            return;
        }
        let odds = if self.may_turn_wrongly() { CalledFor } else { Usual };
        let [a, b] = [a, b].map(|it| survey.text(&it));
        for [row, column] in [[a, b], [b, a]] {
            for signs in [["", ""], ["-", ""], ["", "-"], ["-", "-"]] {
                let row = survey.replace(first, format!("{}{row}", signs[0]));
                self.offer(
                    odds,
                    vec![row, survey.replace(second, format!("{}{column}", signs[1]))],
                );
            }
        }
    }

    /// A 5×5 table is turned by `[j][4 - i]` one way, and by `[4 - j][i]` the other.
    fn other_indices(&mut self, row: Span, column: Span) {
        let (survey, code) = (self.survey, self.survey.code());
        if row.is_empty() || column.is_empty() {
            return;
        }
        self.offer_as("indices", Usual, survey.exchange(&row, &column));
        let mirrored = |index: &Span| match (
            code.text(index.start),
            code.text(index.start + 1),
            index.len(),
        ) {
            (.., 1) => Some(survey.before(index.start, survey.spaced("4 - "))),
            ("4", "-", 3) => Some(survey.cut_before(index.start, index.start + 2)),
            _ => None,
        };
        if let (Some(first), Some(second)) = (mirrored(&row), mirrored(&column)) {
            let odds = match (row.len() + column.len() > 2, self.may_turn_wrongly()) {
                (true, true) => CalledFor,
                (false, false) => Remote,
                _ => Usual,
            };
            for edits in [vec![first.clone(), second.clone()], vec![first], vec![second]] {
                self.offer(odds, edits);
            }
        }
    }

    pub(super) fn may_turn_wrongly(&self) -> bool {
        self.may_have(|it| matches!(&it.cause, Cause::Writes(wrong) if wrong.is_of_turn()))
    }

    /// `zip(*table)` turns a table one way if it is reversed before, and the other way if after.
    fn other_reversals(&mut self, span: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        let is_reversal = |&at: &usize| {
            code.text(at) == "[" && survey.text(&(at..code.next(at))).replace(' ', "") == "[::-1]"
        };
        let cuts: Vec<_> = span
            .clone()
            .filter(is_reversal)
            .map(|at| survey.cut_after(at - 1, code.next(at) - 1))
            .collect();
        if cuts.is_empty() && !code.holds(span, &["zip"]) {
            return;
        }
        let ends = span.clone().filter(|&at| {
            survey.is_binary(at + 1) && [")", "]", "for"].contains(&code.text(at + 1))
                || at + 1 == span.end
        });
        let odds = if self.may_turn_wrongly() { CalledFor } else { Usual };
        for addition in ends.map(|at| survey.after(at, "[::-1]")) {
            self.offer(odds, vec![addition.clone()]);
            for cut in cuts
                .iter()
                .filter(|cut| !(cut.range.start..=cut.range.end).contains(&addition.range.start))
            {
                self.offer(odds, vec![cut.clone(), addition.clone()]);
            }
        }
        cuts.into_iter().for_each(|cut| self.offer(Usual, vec![cut]));
    }
}

fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..count).flat_map(|second| (0..second).map(move |first| (first, second)))
}
