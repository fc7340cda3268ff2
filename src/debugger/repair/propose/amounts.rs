//! Edits that work an amount out anew: a share as its percentage, or α as the rest. They use what the
//! program has worked out already, if there is enough.

use super::arithmetic::{PRODUCTS, SUMS};
use super::proposals::Proposals;
use crate::debugger::locate::LocatedFinding;
use crate::debugger::model::{Alpha, Cause, PERCENTS, Reason, WrongWrites};
use crate::debugger::repair::candidate::Odds::{self, CalledFor, Plausible, Usual};
use crate::debugger::repair::survey::{Expression, Site, Usage};
use crate::debugger::repair::variables::Name;
use crate::debugger::source::{DefinitionKind, Edit, Span, TokenKind};
use crate::sim::rule::TABLE;

impl Proposals<'_, '_> {
    pub(super) fn other_alphas(&mut self, site: &Site, expressions: &[Expression], names: &[Name]) {
        if !self.may_have_wrong_amount(true) {
            return;
        }
        let (survey, code) = (self.survey, self.survey.code());
        let numbers: Vec<&str> =
            names.iter().filter(|it| it.is_number()).map(|it| it.text).collect();
        let gives_amount = self.gives_wrong_amount(code.line(site.span.start));
        let overlooked = if gives_amount { self.overlooked_shares(&numbers) } else { Vec::new() };
        let lifted: Vec<&str> =
            self.copies_of_board().map(|it| it.name).filter(|it| numbers.contains(it)).collect();
        for Expression { span, .. } in expressions.iter().filter(|it| it.usage == Usage::Value) {
            let is_guess =
                span.clone().any(|at| ["55", "0.55", ".55", "45", "0.45"].contains(&code.text(at)));
            if let Some(sand) = self.sand_in(span).filter(|_| is_guess) {
                self.rests(CalledFor, span, sand, &numbers);
                continue;
            }
            self.rest_for_table(span);
            if survey.is_statement(site, span)
                || survey.is_number(span)
                || code.before(span.start) == "("
            {
                continue;
            }
            // A name that is only handed on is mended where it is worked out.
            let is_worked_out = span.len() > 1 || code.before(span.start) == "=";
            let called_for =
                overlooked.iter().filter(|_| is_worked_out).map(|it| (CalledFor, &**it));
            for (odds, term) in called_for.chain(numbers.iter().map(|&it| (Plausible, it))) {
                let term = survey.spaced(&format!(" - {term}"));
                self.offer(odds, vec![survey.after(span.end - 1, term)]);
            }
            // However α is worked out, it can be written as the rest.
            let is_remainder = survey.operands(span, &PRODUCTS).len() == 1
                && span.clone().any(|at| survey.is_running_sum(code.text(at)));
            for sand in lifted.iter().filter(|_| is_remainder || gives_amount && span.len() > 1) {
                self.replace(
                    if gives_amount { Usual } else { Plausible },
                    span,
                    &self.rest_by_names(sand, &numbers),
                );
            }
        }
    }

    /// How the program writes the shares that a finding says are not subtracted from α.
    fn overlooked_shares(&self, numbers: &[&str]) -> Vec<String> {
        let survey = self.survey;
        let is_overlooked = |percent: u32| {
            self.may_have(|finding| match &finding.cause {
                Cause::Writes(WrongWrites {
                    reason: Some(Reason::Alpha(Alpha::Overlooks(entries))),
                    ..
                }) => entries.iter().any(|entry| TABLE[entry].percent == Some(percent)),
                _ => false,
            })
        };
        let names = numbers.iter().filter(|name| self.percent_in(name).is_some_and(is_overlooked));
        let expressions = survey.sites.iter().flat_map(|site| survey.expressions(&site.span));
        let formulas = expressions.map(|it| it.span).filter(|span| {
            survey.operands(span, &SUMS).len() == 1
                && self.sand_in(span).is_some_and(|sand| numbers.contains(&survey.text(&sand)))
                && self.percent_of(span).is_some_and(is_overlooked)
        });
        let shares: Vec<String> = names.map(|name| name.to_string()).collect();
        if shares.is_empty() {
            formulas.map(|span| survey.text(&span).into()).collect()
        } else {
            shares
        }
    }

    /// A share whose amount is wrong, worked out anew from each name that may hold the sand.
    pub(super) fn other_shares(&mut self, expressions: &[Expression], names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(percent) = self.wrong_percent() else { return };
        for Expression { span, usage } in expressions {
            let is_value = *usage == Usage::Value && code.before(span.start).ends_with('=');
            if is_value && survey.operands(span, &PRODUCTS).len() > 1 {
                for sand in names.iter().filter(|name| name.is_number()) {
                    let is_lifted = self.copies_of_board().any(|it| it.name == sand.text);
                    let odds = if is_lifted { Usual } else { Plausible };
                    self.replace(odds, span, &survey.spaced(&self.share(sand.text, percent)));
                }
            }
        }
    }

    /// Shares that dwindle are taken of y itself, or of a copy that nothing is subtracted from.
    pub(super) fn whole_heap(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        let dwindles = |it: &LocatedFinding| matches!(&it.finding.cause, Cause::Writes(wrong) if wrong.reason == Some(Reason::Dwindles));
        if !self.trace.findings.iter().any(dwindles) {
            return;
        }
        for rest in
            Vec::from_iter(self.copies_of_board().filter(|it| survey.is_running_sum(it.name)))
        {
            let Some(lift) = survey.piece_at(rest.value.start) else { continue };
            let end = survey.siblings(lift).last().map_or(0, |it| it.span.end);
            let is_factor = |&at: &usize| {
                code.text(at) == rest.name
                    && (code.before(at) == "*" || PRODUCTS.contains(&code.text(at + 1)))
            };
            let taken_of = |heap: &str| -> Vec<Edit> {
                let factors = (lift.span.end..end).filter(is_factor);
                factors.map(|at| survey.replace(&(at..at + 1), heap)).collect()
            };
            self.offer(CalledFor, taken_of(survey.text(&rest.value)));
            if let Some(name) = survey.new_name(&["sand", "heap", "lifted"]) {
                let copy = survey.insertion_after(lift, &survey.declaration(name, rest.name));
                self.restructure(CalledFor, &[copy, taken_of(name)]);
            }
        }
    }

    /// The first name or cell of an expression that is no function or type.
    pub(super) fn sand_in(&self, span: &Span) -> Option<Span> {
        let code = self.survey.code();
        let is_value =
            |&at: &usize| code.is_name(at) && ![".", "::", "(", ")"].contains(&code.text(at + 1));
        let start = span.clone().find(is_value)?;
        let mut after = std::iter::successors(Some(start + 1), |&at| Some(code.next(at)));
        Some(start..after.find(|&at| code.text(at) != "[")?)
    }

    fn rests(&mut self, odds: Odds, span: &Span, sand: Span, numbers: &[&str]) {
        let sand = self.survey.text(&sand);
        for name in numbers.iter().filter(|&&name| name != sand) {
            self.replace(odds, span, name);
            self.replace(odds, span, &self.survey.spaced(&format!("{sand} - {name}")));
        }
        self.replace(odds, span, &self.rest_by_names(sand, numbers));
    }

    /// A share goes by the program's own name for it, if there is one.
    pub(super) fn rest_by_names(&self, sand: &str, numbers: &[&str]) -> String {
        self.rest(sand, |index| {
            let name = numbers.iter().find(|name| self.percent_in(name) == Some(PERCENTS[index]));
            name.map_or_else(|| self.share(sand, PERCENTS[index]), |it| it.to_string())
        })
    }

    /// A table that has α as a tenth share of 55% gets the rest for that entry.
    fn rest_for_table(&mut self, span: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        let in_table =
            code.program.clone().map(|at| code.text(at)).find(|it| ["55", "0.55"].contains(it));
        let inner = if code.is_group(&(span.start + 1..span.end)) {
            code.inside(span.start + 1)
        } else {
            span.clone()
        };
        let (Some(entry), [first, second, ..]) =
            (in_table, &survey.operands(&inner, &PRODUCTS)[..])
        else {
            return;
        };
        if survey.operands(span, &SUMS).len() > 1
            || code.text(first.end) != "*"
            || survey.is_number(second)
        {
            return;
        }
        for [sand, percent] in
            [[first, second], [second, first]].map(|it| it.map(|it| survey.text(it)))
        {
            let (rest, share) =
                (self.rest(sand, |index| self.share(sand, PERCENTS[index])), survey.text(span));
            let text = match code.is_python() {
                true => format!("{share} if {percent} != {entry} else {rest}"),
                false => format!("{percent} != {entry} ? {share} : {rest}"),
            };
            self.replace(Usual, span, &text);
        }
    }

    /// `share` writes the share of each of [`PERCENTS`].
    fn rest(&self, sand: &str, share: impl Fn(usize) -> String) -> String {
        let [one, two, five, seven, ten] = std::array::from_fn(share);
        self.survey.spaced(&format!("{sand} - {five} - 2 * ({one} + {two} + {seven} + {ten})"))
    }

    pub(super) fn share(&self, sand: &str, percent: u32) -> String {
        let times = if percent == 1 { String::new() } else { format!(" * {percent}") };
        format!("{sand}{times}{}100", self.survey.division())
    }

    /// The percentage that a variable is given, as in `p7 = sand * 7 / 100`.
    pub(super) fn percent_in(&self, name: &str) -> Option<u32> {
        let code = self.survey.code();
        let mut definitions = self.survey.traced.planted.definitions.iter();
        let definition = definitions.find(|it| it.name == name && !it.value.is_empty())?;
        let value = match definition.kind {
            DefinitionKind::Unpacks { part } => code.items(&definition.value).get(part)?.clone(),
            _ => definition.value.clone(),
        };
        self.percent_of(&value)
    }

    pub(super) fn percent_of(&self, formula: &Span) -> Option<u32> {
        let code = self.survey.code();
        // In `sand * rates[k] / 100` the percentage is not written.
        let after_sand = self.sand_in(formula).map_or(formula.end, |sand| sand.end)..formula.end;
        if self.sand_in(&after_sand).is_some() {
            return None;
        }
        let mut share = 100.0;
        for at in formula.clone().filter(|&at| code.is(at, TokenKind::Number)) {
            let number: f64 = code.text(at).parse().ok()?;
            share *= if code.before(at).starts_with('/') { 1.0 / number } else { number };
        }
        Some(f64::round(share) as u32)
    }
}
