//! Edits of when the tornado turns: its heading, its counters and its test.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::{Plausible, Usual};
use crate::debugger::source::{DefinitionKind, Piece, TokenKind};

impl<'a> Proposals<'_, 'a> {
    pub(super) fn other_turning(&mut self, piece: &Piece) {
        let survey = self.survey;
        self.other_updates(piece);
        if survey.is_loop(piece) || survey.keyword(piece) == "if" {
            self.missing_updates(piece);
            self.turn_at_corners(piece);
        }
    }

    /// The variable that a simple statement works out from its own value.
    fn updated_by(&self, piece: &Piece) -> Option<&'a str> {
        let (survey, code) = (self.survey, self.survey.code());
        let words: Vec<&str> = survey.words_of(piece).map(|at| code.text(at)).collect();
        match words[..] {
            [name, "++" | "--"] | ["++" | "--", name] | [name, "+=" | "-=", _] => Some(name),
            [name, "=", ref value @ ..] if value.contains(&name) && !value.contains(&"[") => {
                Some(name)
            }
            _ => None,
        }
    }

    /// A heading goes round, one way or the other, and a length grows after every second leg only.
    fn other_updates(&mut self, piece: &Piece) {
        let survey = self.survey;
        let Some(name) = self.updated_by(piece) else { return };
        for (odds, turn, headings) in
            [(Usual, 1, 4), (Plausible, 3, 4), (Plausible, 2, 8), (Plausible, 6, 8)]
        {
            self.replace(odds, &survey.words_of(piece), &self.turned(name, turn, headings));
        }
        for other in self.numbers_at(piece).into_iter().filter(|&other| other != name) {
            for test in self.tests_of_parity(other) {
                let guarded = survey.guarded(&test, &survey.lifted_text(piece));
                self.restructure(Plausible, &[vec![survey.replacement(piece, &guarded)]]);
            }
        }
    }

    fn turned(&self, name: &str, turn: u32, headings: u32) -> String {
        format!("{name} = {}", self.survey.spaced(&format!("({name} + {turn}) % {headings}")))
    }

    fn tests_of_parity(&self, name: &str) -> [String; 2] {
        [0, 1].map(|rest| self.survey.spaced(&format!("{name} % 2 == {rest}")))
    }

    /// A counter that never starts anew, or a heading, a length or a sign that never changes.
    fn missing_updates(&mut self, piece: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let body = survey.body(piece);
        let (Some(&first), Some(&last)) = (body.first(), body.last()) else { return };
        let walk = &survey.outermost_loop(last).unwrap_or(piece).span;
        let counters = self.counters_around(last);
        for name in self.numbers_at(last).into_iter().filter(|&it| code.holds(walk, &[it])) {
            let own = survey.traced.planted.definitions.iter().filter(|it| it.name == name);
            let own: Vec<_> = own.filter(|it| it.kind != DefinitionKind::Receives).collect();
            let start =
                own.iter().find(|it| it.value.clone().any(|at| code.is(at, TokenKind::Number)));
            if !start.is_some_and(|it| {
                matches!(it.kind, DefinitionKind::Sets | DefinitionKind::Unpacks { .. })
            }) {
                continue;
            }
            // A counter that an `if` waits for is usually set back there.
            if survey.keyword(piece) == "if"
                && code.holds(&(piece.span.start..first.span.start), &[name])
            {
                let restart = survey.statement(&format!("{name} = 0"));
                self.restructure(Usual, &[survey.insertion_before(first, &restart)]);
            }
            let growth = survey.statement(&format!("{name} += 1"));
            let mut updates = vec![growth.clone(), survey.statement(&self.turned(name, 1, 4))];
            let never_changes =
                own.iter().filter(|it| !it.value.is_empty() || it.probe.is_some()).count() == 1;
            if never_changes {
                updates.push(survey.statement(&format!("{name} = -{name}")));
                let tests = counters.iter().flat_map(|other| self.tests_of_parity(other));
                updates.extend(tests.map(|test| survey.guarded(&test, &growth)));
            } else {
                updates.push(survey.statement(&format!("{name} = 0")));
            }
            for update in updates {
                let odds = if never_changes { Usual } else { Plausible };
                self.restructure(odds, &[survey.insertion_after(last, &update)]);
            }
        }
    }

    /// A tornado that turns by where it stands must do so on the spiral's corners. Those lie on the two
    /// diagonals, but for the upper left ones, which lie one cell further left.
    fn turn_at_corners(&mut self, test: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let site = survey.site_of(test);
        let Some(condition) = site.statement.map(|it| &survey.traced.outline.statements[it].span)
        else {
            return;
        };
        // The test may be kept in a variable.
        let mut definitions = survey.traced.planted.definitions.iter();
        let kept =
            definitions.rfind(|it| it.name == code.text(condition.start) && !it.value.is_empty());
        let condition = kept.filter(|_| condition.len() == 1).map_or(condition, |it| &it.value);
        let leaves = survey.body(test).iter().any(|it| survey.is_jump(it));
        if survey.is_loop(test) || leaves || !code.holds(condition, &["=="]) {
            return;
        }
        let first = self.first_index();
        let plus = |term: i32| match term {
            0 => String::new(),
            _ => format!(" {} {}", if term < 0 { '-' } else { '+' }, term.abs()),
        };
        let [and, or] = survey.connectives();
        for pair in self.numbers_at(test).windows(2) {
            for size in self
                .sizes_at(&site)
                .iter()
                .filter(|_| pair.iter().all(|&it| code.holds(condition, &[it])))
            {
                let middle = format!("{size}{}2{}", survey.division(), plus(first));
                for [row, col] in [[pair[0], pair[1]], [pair[1], pair[0]]] {
                    let text = format!(
                        "{row} + {col} == {size}{} {or} ({row} == {col} {and} {row} > {middle}) \
                         {or} ({row} == {col} + 1 {and} {row} <= {middle})",
                        plus(2 * first - 1)
                    );
                    self.replace(Plausible, condition, &text);
                }
            }
        }
    }
}
