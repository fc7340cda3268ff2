//! Edits of one operator, number or word.

use super::proposals::Proposals;
use crate::debugger::model::{Cause, PERCENTS};
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Remote, Usual};
use crate::debugger::repair::survey::{COMPARISONS, Expression, Site, Usage};
use crate::debugger::repair::variables::Name;
use crate::debugger::source::{Span, TokenKind};

/// What is often written in the place of what, and what is seldom.
const MIX_UPS: [(&str, &[&str], &[&str]); 30] = [
    ("<", &["<="], &[">", ">=", "!="]),
    ("<=", &["<"], &[">=", ">", "=="]),
    (">", &[">="], &["<", "<=", "=="]),
    (">=", &[">"], &["<=", "<", "=="]),
    ("==", &["!="], &[">=", "<=", ">", "<"]),
    ("!=", &["=="], &["<", ">"]),
    ("and", &["or"], &[]),
    ("or", &["and"], &[]),
    ("&&", &["||"], &[]),
    ("||", &["&&"], &[]),
    ("+", &["-"], &["*"]),
    ("-", &["+"], &[]),
    ("*", &[], &["+", "/"]),
    ("/", &["//"], &["%", "*"]),
    ("//", &[], &["%", "*"]),
    ("%", &[], &["/", "//"]),
    ("=", &["+="], &["-="]),
    ("+=", &["-=", "="], &[]),
    ("-=", &["+=", "="], &[]),
    ("++", &["--"], &[]),
    ("--", &["++"], &[]),
    ("break", &["continue"], &["return"]),
    ("continue", &["break"], &["return"]),
    ("min", &["max"], &[]),
    ("max", &["min"], &[]),
    ("ceil", &["floor"], &[]),
    ("true", &["false"], &[]),
    ("false", &["true"], &[]),
    ("True", &["False"], &[]),
    ("False", &["True"], &[]),
];

impl Proposals<'_, '_> {
    /// The trace says how far each wrong offset is out. The program may add it or subtract it.
    pub(super) fn solved_offsets(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        for (located, sign) in self.trace.findings.iter().flat_map(|it| [(it, 1), (it, -1)]) {
            let edits = located.blame.offsets.iter().filter_map(|offset| {
                let mut tokens = code.program.clone();
                let start = tokens.find(|&at| {
                    (code.line(at), code.tokens[at].column) == (offset.line, offset.column)
                })?;
                let span = start..start + 1 + usize::from(code.text(start) == "-");
                let value: i32 = survey.text(&span).parse().ok()?;
                Some(
                    survey.replace(&span, value.saturating_add(sign * offset.short_by).to_string()),
                )
            });
            let mut edits: Vec<_> = edits.collect();
            edits.sort_by_key(|edit| edit.range.start);
            self.offer(CalledFor, edits);
        }
    }

    pub(super) fn other_tokens(&mut self, site: &Site, expressions: &[Expression]) {
        let code = self.survey.code();
        for at in site.span.clone() {
            let usage = expressions.iter().rfind(|it| it.span.contains(&at)).map(|it| it.usage);
            match code.tokens[at].kind {
                TokenKind::Number => self.other_numbers(at, usage.unwrap_or(Usage::Value)),
                TokenKind::Text => self.other_letters(at),
                _ => self.other_operators(at, site, usage == Some(Usage::Bound)),
            }
        }
    }

    fn other_operators(&mut self, at: usize, site: &Site, is_in_bound: bool) {
        let (survey, code) = (self.survey, self.survey.code());
        let (text, span) = (code.text(at), at..at + 1);
        let is_sign =
            ["+", "-", "*"].contains(&text) && (at == site.span.start || !survey.is_binary(at));
        let is_of_type = ["<", ">"].contains(&text)
            && (site.span.start..=at)
                .any(|it| code.after_type_arguments(it).is_some_and(|end| end > at));
        // `x=+1` is a slip for `x+=1`.
        if text == "=" && ["+", "-"].contains(&code.text(at + 1)) {
            self.replace(Usual, &(at..at + 2), &format!("{}=", code.text(at + 1)));
        }
        // Outside Python, the remainder of a negative number is negative.
        if text == "%" && code.before(at) == ")" && !code.is_python() {
            let term = survey.spaced(&format!(" + {}", code.text(at + 1)));
            self.offer_as("remainder", Usual, vec![survey.after(at - 2, term)]);
        }
        if text == "++" && at + 1 == site.span.end {
            self.replace(Usual, &span, &survey.spaced(" += 2"));
        }
        match text {
            "!" | "not" => self.offer(Usual, vec![survey.cut_before(at, at + 1)]),
            "++" | "--" if at > site.span.start + 1 && code.is_name(at - 1) => {
                let is_early =
                    self.may_have(|it| matches!(it.cause, Cause::LiftsBeforeMoving { .. }));
                let edit = survey.replace(&(at - 1..at + 1), format!("{text}{}", code.before(at)));
                self.offer_as(
                    "steps after",
                    if is_early { CalledFor } else { Plausible },
                    vec![edit],
                );
            }
            "++" | "--" if site.span.len() > 2 && code.is_name(at + 1) => {
                self.replace(Plausible, &(at..at + 2), &format!("{}{text}", code.text(at + 1)));
            }
            _ => {}
        }
        let is_of_numbers =
            !is_sign && !is_of_type && code.text(at + 1) != "{" && !code.is_new(at + 1);
        // Nobody writes `+= 0`. Another edit removes such a statement.
        let empties = text == "=" && code.text(at + 1) == "0" && at + 2 == site.span.end;
        let own =
            MIX_UPS.iter().find(|(own, ..)| *own == text).filter(|_| is_of_numbers && !empties);
        let Some(&(_, usual, seldom)) = own else { return };
        let odds = match text {
            // If another jump mends it, so does a test that never holds, and that one must not win.
            "break" | "continue" => CalledFor,
            "<" | "<=" | ">" | ">=" if self.decides_edge(code.line(at)) => CalledFor,
            // A bound is more often out by one than by two.
            "+" | "-" if is_in_bound && code.text(at + 1) == "1" => Plausible,
            _ => Usual,
        };
        for (others, odds) in [(usual, odds), (seldom, Plausible)] {
            for other in others.iter().filter(|&&it| it != "//" || code.is_python()) {
                // Comparisons with 0 and with N go wrong in different ways.
                let beside = [code.before(at), code.text(at + 1)];
                let slip =
                    format!("{text} {other} {}", beside.contains(&"0") || beside.contains(&"1"));
                self.offer_as(slip, odds, vec![survey.replace(&span, *other)]);
            }
        }
    }

    fn other_numbers(&mut self, at: usize, usage: Usage) {
        let (survey, code) = (self.survey, self.survey.code());
        let is_negative = code.before(at) == "-" && !survey.is_binary(at - 1);
        let span = at - usize::from(is_negative)..at + 1;
        let digits = code.text(at).trim_end_matches(['f', 'F', 'l', 'L']);
        let Ok(size) = digits.parse::<f64>() else { return };
        if usage != Usage::Bound && !is_negative {
            self.other_percentages(&span, size, digits.contains('.'));
        }
        if digits.contains('.') || size > 1_000.0 {
            return;
        }
        let value = if is_negative { -size } else { size } as i64;
        let odds = if value.abs() <= 4 || usage == Usage::Bound { Usual } else { Plausible };
        let mut others = vec![(value - 1, odds), (value + 1, odds), (-value, odds)];
        others.extend([(value - 2, odds.lower()), (value + 2, odds.lower()), (0, odds.lower())]);
        if usage == Usage::TableEntry && value.abs() <= 2 {
            others.extend((-2..=2).map(|other| (other, Remote)));
        }
        // An argument may be a heading, and any other may be meant.
        let is_argument = usage == Usage::Value && [",", ")"].contains(&code.text(span.end));
        if is_argument && (0..4).contains(&value) && self.may_turn_wrongly() {
            others.extend((0..4).map(|other| (other, Usual)));
        }
        // A negative number after an operator is another edit's job.
        let may_be_negative = !["+", "-", "/", "//", "%"].contains(&code.before(span.start));
        let is_compared = COMPARISONS.contains(&code.before(span.start))
            || COMPARISONS.contains(&code.text(span.end));
        // Nobody writes `n - 0` or `1 * x`. Another edit takes such a term or factor away.
        let beside = [code.before(span.start), code.text(span.end)];
        others.retain(|&(other, _)| match other {
            0 => !["+", "-"].contains(&beside[0]),
            1 => !beside.contains(&"*") && !beside[0].starts_with('/'),
            _ => other > 0 || may_be_negative,
        });
        for (other, odds) in others {
            let slip = if usage == Usage::TableEntry {
                String::new()
            } else {
                format!("{value} {other} {is_compared}")
            };
            self.offer_as(slip, odds, vec![survey.replace(&span, other.to_string())]);
        }
    }

    /// In a table that is written with a sign, as in `(0, 2 * ahead)`, a number may lack it.
    pub(super) fn signed_entries(&mut self, expressions: &[Expression], names: &[Name]) {
        let survey = self.survey;
        let entries = || expressions.iter().filter(|it| it.usage == Usage::TableEntry);
        let start = entries().map(|it| it.span.start).min();
        let Some((start, end)) = start.zip(entries().map(|it| it.span.end).max()) else { return };
        let is_beside =
            |name: &&Name| name.is_number() && survey.code().holds(&(start..end), &[name.text]);
        for Name { text, .. } in names.iter().filter(is_beside) {
            for Expression { span, .. } in entries() {
                let signed = match survey.text(span) {
                    "1" | "-1" => survey.text(span).replace('1', text),
                    "2" | "-2" => survey.spaced(&format!("{} * {text}", survey.text(span))),
                    _ => continue,
                };
                self.replace(Usual, span, &signed);
            }
        }
    }

    fn other_percentages(&mut self, span: &Span, value: f64, is_fraction: bool) {
        let before = self.survey.code().before(span.start);
        let odds = if self.may_have_wrong_amount(false) { Usual } else { Plausible };
        let wanted = self.wrong_percent().map(|it| it.to_string());
        let others: Vec<String> = match before {
            "+" | "-" | "%" => Vec::new(),
            "/" | "//" if value >= 5.0 || value == 0.0 => {
                ["10", "20", "50", "100"].map(String::from).into()
            }
            _ if is_fraction => PERCENTS.map(|it| (f64::from(it) / 100.0).to_string()).into(),
            "*" | "," | "[" | "{" | "(" | ":" => PERCENTS.map(|it| it.to_string()).into(),
            _ => Vec::new(),
        };
        // The write's amount says which percentage the program has for it.
        let is_of_write = self.gives_percent(if is_fraction { 100.0 * value } else { value });
        if let Some(due) = self.wrong_percent().filter(|_| is_of_write && !others.is_empty()) {
            let due = f64::from(due) / if is_fraction { 100.0 } else { 1.0 };
            // A 1 or a 2 is more often an offset.
            let odds = if value > 2.0 || is_fraction { CalledFor } else { odds };
            self.replace(odds, span, &due.to_string());
        }
        for other in others {
            let is_likely = value > 2.0
                || is_fraction
                || before.starts_with('/')
                || wanted.as_ref() == Some(&other);
            self.replace(if is_likely { odds } else { odds.lower() }, span, &other);
        }
    }

    /// Headings are often letters or short words.
    fn other_letters(&mut self, at: usize) {
        let code = self.survey.code();
        let is_word = |at: usize| {
            let inner = code.text(at).trim_matches(['"', '\'']);
            code.is(at, TokenKind::Text)
                && (1..=5).contains(&inner.len())
                && inner.chars().all(char::is_alphabetic)
        };
        for other in code.program.clone().filter(|&other| is_word(at) && is_word(other)) {
            self.replace(Usual, &(at..at + 1), code.text(other));
        }
    }
}
