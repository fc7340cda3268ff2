//! Edits of an expression: a term or a factor more or less, another sign or bracket, and rounding down.

use super::proposals::Proposals;
use crate::debugger::model::FindingKind;
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Remote, Usual};
use crate::debugger::repair::survey::{COMPARISONS, Expression, Site, Usage};
use crate::debugger::repair::variables::Name;
use crate::debugger::source::{ProgrammingLanguage, Span, TokenKind, edited_part};

pub const SUMS: [&str; 2] = ["+", "-"];
pub const PRODUCTS: [&str; 4] = ["*", "/", "//", "%"];
const NO_NUMBERS: [&str; 9] =
    ["!", "&", "make_pair", "range", "cout", "cin", "endl", "void", "new"];

impl Proposals<'_, '_> {
    pub(super) fn other_arithmetic(
        &mut self,
        site: &Site,
        expressions: &[Expression],
        names: &[Name],
    ) {
        let (survey, code) = (self.survey, self.survey.code());
        let is_printed = code.prints(&site.span);
        for Expression { span, usage } in
            expressions.iter().filter(|it| it.usage != Usage::TableEntry)
        {
            self.other_calls(span);
            if !self.may_be_number(site, span, names) || survey.is_number(span) {
                continue;
            }
            let terms = survey.operands(span, &SUMS);
            self.fewer_terms(&terms);
            for term in &terms {
                self.other_factors(term, terms.len() > 1);
            }
            self.other_brackets(&terms);
            self.more_terms(span, *usage, names);
            self.rounded_down(span, is_printed);
            // The sand that is left may be printed in the place of the sand that is gone.
            if is_printed && terms.len() == 1 {
                for name in names.iter().filter(|name| name.is_number()) {
                    let text = survey.spaced(&format!("{} - ", name.text));
                    self.offer(Plausible, vec![survey.before(span.start, text)]);
                }
            }
        }
    }

    /// It is no statement by itself, no text, no whole array and no test.
    fn may_be_number(&self, site: &Site, span: &Span, names: &[Name]) -> bool {
        let (survey, code) = (self.survey, self.survey.code());
        // Its own variables are not among the names.
        let is_comprehension = code.is_python() && code.holds(&site.span, &["for"]);
        let is_other = |at: usize| {
            let known = names.iter().find(|name| name.text == code.text(at));
            let indices = std::iter::successors(Some(at + 1), |&it| Some(code.next(it)));
            let rank = indices.take_while(|&it| code.text(it) == "[").count();
            let is_number = |name: &Name| {
                name.rank == rank && (rank > 0 || ["", "double", "float"].contains(&name.sort))
            };
            code.is(at, TokenKind::Text)
                || NO_NUMBERS.contains(&code.text(at))
                || known.is_some_and(|it| it.rank > rank) && code.text(at + 1) != "."
                || span.len() == 1 && code.is_name(at) && !known.map_or(is_comprehension, is_number)
        };
        let is_test = |at: usize| code.is_group(span) && COMPARISONS.contains(&code.text(at));
        let is_condition = ["&&", "||", "and", "or", "not"]
            .iter()
            .any(|it| [code.before(span.start), code.text(span.end)].contains(it))
            && survey.is_own_function(code.text(span.start));
        !survey.is_statement(site, span)
            && !is_condition
            && !survey.must_be_place(span)
            && !code.top_level(span).any(is_other)
            && !span.clone().any(is_test)
            && !code.reads_input(span)
    }

    fn fewer_terms(&mut self, terms: &[Span]) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(first) = terms.first() else { return };
        match code.text(first.start) {
            "-" => {
                self.offer_as("sign", Usual, vec![survey.cut_before(first.start, first.start + 1)])
            }
            _ => self.offer_as(
                "sign",
                if code.text(first.end) == "," { Usual } else { Plausible },
                vec![survey.before(first.start, "-")],
            ),
        }
        for term in terms.iter().skip(1) {
            let odds = if survey.is_number(term) { Usual } else { Plausible };
            let slip = format!("without {}", survey.text(&(term.start - 1..term.end)));
            let edit = match self.needless_brackets(terms) {
                Some(group) => survey.replace(&group, survey.text(first)),
                None => survey.cut_after(term.start - 2, term.end - 1),
            };
            self.offer_as(slip, odds, vec![edit]);
        }
        // An index may count from the wrong end, as `n - 1 - i` does.
        if let [_, _, last] = terms {
            self.offer(Plausible, vec![survey.cut_before(first.start, last.start)]);
        }
        if let Some(second) = terms.get(1) {
            // A loop that passes `x - 1` on and never moves x has no end.
            if self.trace.halt.is_some()
                && !code.is_python()
                && first.len() == 1
                && survey.text(second) == "1"
            {
                let stepped =
                    format!("{}{}", code.before(second.start).repeat(2), survey.text(first));
                self.replace(Usual, &(first.start..second.end), &stepped);
            }
            let kept = second.start - usize::from(code.before(second.start) == "-");
            self.offer(Remote, vec![survey.cut_before(first.start, kept)]);
            if code.before(second.start) == "-" {
                self.offer_as("turned", Plausible, survey.exchange(first, second));
            }
        }
    }

    /// The brackets of `(n + 1) // 2` go with their second term.
    fn needless_brackets(&self, terms: &[Span]) -> Option<Span> {
        let code = self.survey.code();
        let [first, second] = terms else { return None };
        let group = first.start.checked_sub(1)?..second.end + 1;
        let begins_product = ["=", "+=", "-=", ",", "(", "[", "return"]
            .contains(&code.before(group.start))
            && PRODUCTS.contains(&code.text(group.end));
        (code.text(group.start) == "(" && code.is_group(&group) && begins_product).then_some(group)
    }

    /// A bracket may close one term too late, or one too soon.
    fn other_brackets(&mut self, terms: &[Span]) {
        let (survey, code) = (self.survey, self.survey.code());
        for (index, term) in terms.iter().enumerate() {
            let factors = survey.operands(term, &PRODUCTS);
            let is_bracketed = |it: &&Span| code.text(it.start) == "(" && code.is_group(it);
            let Some(group) = factors.last().filter(is_bracketed) else { continue };
            let (inner, closing) =
                (survey.operands(&code.inside(group.start), &SUMS), group.end - 1);
            for sign in SUMS {
                let signed = |it: &Span| survey.spaced(&format!(" {sign} ")) + survey.text(it);
                if let [.., kept, last] = &inner[..] {
                    let cut = survey.cut_after(kept.end - 1, closing - 1);
                    self.offer(Usual, vec![cut, survey.after(closing, signed(last))]);
                }
                if let Some(next) = terms.get(index + 1) {
                    let cut = survey.cut_after(closing, next.end - 1);
                    self.offer(Usual, vec![survey.after(closing - 1, signed(next)), cut]);
                }
            }
        }
    }

    fn other_factors(&mut self, term: &Span, is_in_sum: bool) {
        let (survey, code) = (self.survey, self.survey.code());
        let factors = survey.operands(term, &PRODUCTS);
        for (index, factor) in factors.iter().enumerate().filter(|_| factors.len() > 1) {
            let odds = if survey.text(factor) == "2" { Usual } else { Plausible };
            let edit = match index {
                0 if code.text(factor.end) != "*" => continue,
                0 => survey.cut_before(factor.start, factor.end + 1),
                _ => survey.cut_after(factor.start - 2, factor.end - 1),
            };
            self.offer_as(format!("without {}", survey.text(factor)), odds, vec![edit]);
        }
        if !survey.is_number(term) && code.text(term.start) != "-" {
            let odds = if is_in_sum && code.before(term.start) != "=" { Plausible } else { Remote };
            self.offer_as(
                "twice",
                odds,
                vec![survey.before(term.start, survey.spaced("2 * ").trim_start())],
            );
        }
        // Dividing first loses the digits that the multiplication needs.
        match &factors[..] {
            [.., divisor, last]
                if code.before(divisor.start).starts_with('/')
                    && code.before(last.start) == "*" =>
            {
                let (division, product) =
                    (divisor.start - 1..divisor.end, last.start - 1..last.end);
                self.offer_as("divides first", Usual, survey.exchange(&division, &product));
            }
            [first, last] if code.text(first.end) == "*" => {
                for (group, other) in
                    [(first, last), (last, first)].into_iter().filter(|it| code.is_group(it.0))
                {
                    if let [top, bottom] =
                        &survey.operands(&code.inside(group.start), &["/", "//"])[..]
                    {
                        let [a, b] = if group == first { [top, other] } else { [other, top] }
                            .map(|it| survey.text(it));
                        let text = format!(
                            "{a}{}{b}{}{}",
                            survey.spaced(" * "),
                            survey.spaced(survey.division()),
                            survey.text(bottom)
                        );
                        self.offer_as("divides first", Usual, vec![survey.replace(term, text)]);
                    }
                }
            }
            _ => {}
        }
    }

    fn more_terms(&mut self, span: &Span, usage: Usage, names: &[Name]) {
        let (survey, code, last) = (self.survey, self.survey.code(), span.end - 1);
        let ends_in_number =
            survey.operands(span, &SUMS).last().is_some_and(|it| survey.is_number(it));
        let odds = if usage == Usage::Bound { Usual } else { Plausible };
        for (text, odds) in [(" + 1", odds), (" - 1", odds), (" + 2", Remote), (" - 2", Remote)] {
            if !ends_in_number {
                self.offer_as(text, odds, vec![survey.after(last, survey.spaced(text))]);
            }
        }
        let is_product = survey.operands(span, &SUMS).len() == 1;
        let of_whole = |text: &str| match is_product {
            true => vec![survey.after(last, survey.spaced(text))],
            false => vec![
                survey.before(span.start, "("),
                survey.after(last, format!("){}", survey.spaced(text))),
            ],
        };
        let (wrapped, halved) = (of_whole(" % 4"), of_whole(&format!("{}2", survey.division())));
        self.offer(if is_product { Remote } else { Plausible }, wrapped);
        self.offer(Remote, halved);
        if span.len() == 1 && usage != Usage::Bound {
            // The next heading, the opposite one and the one before.
            for turn in 1..4 {
                let text = survey.spaced(&format!(" + {turn}) % 4"));
                self.offer(Remote, vec![survey.before(span.start, "("), survey.after(last, text)]);
            }
        }
        let is_whole_value = code.before(span.start).ends_with('=') || usage != Usage::Value;
        for name in names.iter().filter(|name| name.is_number() && is_whole_value) {
            for sign in SUMS {
                self.offer(
                    Remote,
                    vec![survey.after(last, survey.spaced(&format!(" {sign} {}", name.text)))],
                );
            }
        }
    }

    fn rounded_down(&mut self, span: &Span, is_printed: bool) {
        let (survey, code) = (self.survey, self.survey.code());
        let is_wanted =
            self.may_have_wrong_amount(false) || self.may_have_kind(FindingKind::Output);
        let is_share =
            survey.operands(span, &PRODUCTS).len() > 1 && survey.operands(span, &SUMS).len() == 1;
        if !is_wanted || !is_share && !is_printed {
            return;
        }
        let opening = if code.is_python() { "int(" } else { "(int)(" };
        let edits = vec![survey.before(span.start, opening), survey.after(span.end - 1, ")")];
        self.offer_as("whole", if code.holds(span, &["/"]) { Plausible } else { Usual }, edits);
        // A cast binds to the next factor alone.
        let is_cast = |&at: &usize| (at..at + 3).map(|it| code.text(it)).eq(["(", "int", ")"]);
        if let Some(cast) = span.clone().find(is_cast).filter(|&at| at + 3 < span.end) {
            let product = edited_part(
                survey.traced.source,
                survey.range(span),
                vec![survey.cut_before(cast, cast + 3)],
            );
            self.replace(Usual, span, &format!("(int) ({product})"));
        }
    }

    /// Rounding down in the place of other rounding, and an argument in the place of its call.
    fn other_calls(&mut self, span: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        for name in code.top_level(span).filter(|&at| code.text(at + 1) == "(" && code.is_name(at))
        {
            let start = if [".", "::"].contains(&code.before(name)) { name - 2 } else { name };
            let (callee, arguments) = (start..name + 1, code.items(&code.inside(name + 1)));
            match (code.text(name), code.language) {
                ("round" | "ceil", ProgrammingLanguage::Python) => {
                    let call = start..code.next(name + 1);
                    match &arguments[..] {
                        [value, _] => {
                            self.replace(Usual, &call, &format!("int({})", survey.text(value)))
                        }
                        _ => self.replace(CalledFor, &callee, "int"),
                    }
                }
                ("round" | "lround" | "llround" | "rint", _) => {
                    self.replace(CalledFor, &(name..name + 1), "floor");
                    self.replace(Plausible, &callee, "(int)");
                }
                ("pop", _) if arguments.is_empty() => {
                    self.replace(Plausible, &(name..name + 1), "popleft");
                    self.offer(Plausible, vec![survey.after(name + 1, "0")]);
                }
                ("popleft", _) => self.replace(Plausible, &(name..name + 1), "pop"),
                ("abs" | "min" | "max" | "reversed" | "sorted", _) => {
                    for argument in &arguments {
                        self.replace(
                            Plausible,
                            &(start..code.next(name + 1)),
                            survey.text(argument),
                        );
                    }
                }
                _ => {}
            }
        }
    }
}
