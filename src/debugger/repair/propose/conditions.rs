//! Edits of a condition: a test less, or the other half of a bounds test.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::{Plausible, Remote, Usual};
use crate::debugger::repair::survey::{COMPARISONS, CONNECTIVES, Site};
use crate::debugger::source::{Form, Span};

impl Proposals<'_, '_> {
    pub(super) fn other_conditions(&mut self, site: &Site) {
        let (survey, code) = (self.survey, self.survey.code());
        let form = site.statement.map(|it| &survey.traced.outline.statements[it].form);
        let is_test = matches!(form, Some(Form::If | Form::While));
        if !is_test && !code.holds(&site.span, &COMPARISONS) {
            return;
        }
        let groups = site.span.clone().filter(|&at| code.text(at) == "(").map(|at| code.inside(at));
        let whole = code
            .split(&site.span, "=")
            .pop()
            .into_iter()
            .flat_map(|it| code.split(&it, "?").into_iter().take(1));
        for condition in whole.chain(groups).filter(|it| !it.is_empty()) {
            let tests = survey.operands(&condition, &CONNECTIVES);
            self.fewer_tests(&tests);
            for test in &tests {
                let is_twin = |it: &&Span| self.index_tested(it) == self.index_tested(test);
                if tests.iter().filter(is_twin).count() == 1 {
                    self.other_bound(site, test);
                }
                self.test_of_other_axis(site, test);
            }
        }
        if form == Some(&Form::If) {
            let opening = if code.is_python() { "not (" } else { "!(" };
            self.offer(
                Remote,
                vec![survey.before(site.span.start, opening), survey.after(site.span.end - 1, ")")],
            );
        }
    }

    /// A choice between two values may be needless: `a if test else b`, or `test ? a : b`.
    pub(super) fn fewer_choices(&mut self, site: &Site) {
        let (survey, code) = (self.survey, self.survey.code());
        let marks = if code.is_python() { ["if", "else"] } else { ["?", ":"] };
        let brackets = site.span.clone().filter(|&at| code.next(at) > at + 1);
        let lists =
            code.split(&site.span, "=").into_iter().chain(brackets.map(|at| code.inside(at)));
        for choice in lists.flat_map(|list| code.items(&list)).collect::<Vec<_>>() {
            let [Some(first), Some(second)] = marks.map(|it| code.find(&choice, &[it])) else {
                continue;
            };
            let taken = if code.is_python() { choice.start..first } else { first + 1..second };
            for value in [taken, second + 1..choice.end].iter().filter(|it| !it.is_empty()) {
                self.replace(Plausible, &choice, survey.text(value));
            }
        }
    }

    fn fewer_tests(&mut self, tests: &[Span]) {
        let survey = self.survey;
        for first in 0..tests.len() {
            for end in (first + 1..=tests.len()).filter(|&end| end - first < tests.len()) {
                let edit = match first {
                    0 => survey.cut_before(tests[0].start, tests[end].start),
                    _ => survey.cut_after(tests[first - 1].end - 1, tests[end - 1].end - 1),
                };
                self.offer(if end - first == 1 { Usual } else { Plausible }, vec![edit]);
            }
        }
        let connectives = tests.iter().skip(1).map(|test| test.start - 1..test.start);
        let opposite = |span: Span| {
            let index = CONNECTIVES.iter().position(|&it| it == survey.text(&span)).unwrap_or(0);
            survey.replace(&span, CONNECTIVES[index ^ 1])
        };
        self.offer(Usual, connectives.map(opposite).collect());
    }

    /// The `r` of `r < n` or of `0 <= r`.
    fn index_tested(&self, test: &Span) -> Option<&str> {
        let survey = self.survey;
        let [left, right] = &survey.operands(test, &COMPARISONS)[..] else { return None };
        Some(survey.text(if survey.is_number(left) { right } else { left }))
    }

    /// For an index that is tested on one side only.
    fn other_bound(&mut self, site: &Site, test: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        let [left, right] = &survey.operands(test, &COMPARISONS)[..] else { return };
        let (index, operator, last) = (survey.text(left), code.text(left.end), test.end - 1);
        let [and, or] = survey.connectives();
        match (survey.is_number(left), operator, survey.is_number(right)) {
            (false, "<" | "<=", false) => {
                let first = if operator == "<" { 0 } else { 1 };
                let lower = if code.is_python() {
                    format!("{first} <= ")
                } else {
                    format!("{index} >= {first} && ")
                };
                self.offer_as("lower", Usual, vec![survey.before(test.start, lower)]);
            }
            (false, ">=" | ">", false) => {
                let first = if operator == ">=" { 0 } else { 1 };
                self.offer_as(
                    "lower",
                    Usual,
                    vec![survey.before(test.start, format!("{index} < {first} {or} "))],
                );
            }
            (false, ">=" | ">", true) | (true, "<=" | "<", false) => {
                let is_chained = survey.is_number(left) && code.is_python();
                let index = survey.text(if survey.is_number(left) { right } else { left });
                for (size, below) in
                    self.sizes_at(site).into_iter().flat_map(|it| [(it, "<"), (it, "<=")])
                {
                    let upper = if is_chained {
                        format!(" {below} {size}")
                    } else {
                        format!(" {and} {index} {below} {size}")
                    };
                    self.offer_as(
                        format!("upper {below} {size}"),
                        Usual,
                        vec![survey.after(last, upper)],
                    );
                }
            }
            (false, "<" | "<=", true) => {
                for (size, above) in
                    self.sizes_at(site).into_iter().flat_map(|it| [(it, ">="), (it, ">")])
                {
                    let upper = format!(" {or} {index} {above} {size}");
                    self.offer_as(
                        format!("upper {above} {size}"),
                        Usual,
                        vec![survey.after(last, upper)],
                    );
                }
            }
            _ => {}
        }
    }

    /// The same test of the row as of the column, or the other way round.
    fn test_of_other_axis(&mut self, site: &Site, test: &Span) {
        let survey = self.survey;
        let [left, _] = &survey.operands(test, &COMPARISONS)[..] else { return };
        let names = survey.names_at(site);
        let Some(own) = names.iter().position(|name| name.text == survey.text(left)) else {
            return;
        };
        let rest = &survey.traced.source[survey.range(left).end..survey.range(test).end];
        let neighbours = [own.wrapping_sub(1), own + 1].into_iter().filter_map(|it| names.get(it));
        for other in neighbours.filter(|name| name.is_number()) {
            for connective in survey.connectives() {
                self.offer(
                    Plausible,
                    vec![survey.after(test.end - 1, format!(" {connective} {}{rest}", other.text))],
                );
            }
        }
    }
}
