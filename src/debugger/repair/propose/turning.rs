//! Edits of when the tornado turns: its counters, the lengths of its legs, and the bounds of its loops.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::{Plausible, Usual};
use crate::debugger::repair::survey::Usage;
use crate::debugger::source::{DefinitionKind, Piece, Span, TokenKind};

/// The counts that a spiral has: of laps, of lengths, of legs and of steps.
const COUNTS: [&str; 9] =
    ["N / 2", "N / 2 + 1", "N - 1", "N", "N + 1", "2 * N - 1", "2 * N", "N * N - 1", "N * N"];

impl<'a> Proposals<'_, 'a> {
    pub(super) fn other_turns_of_path(&mut self, piece: &Piece) {
        let survey = self.survey;
        self.other_updates(piece);
        if survey.is_loop(piece) || survey.keyword(piece) == "if" {
            self.missing_updates(piece);
            self.turn_at_corners(piece);
            for bound in self.bounds_of(piece) {
                self.other_counts(piece, &bound);
                self.other_lengths(piece, &bound);
            }
        }
    }

    /// What a loop runs up to, or what a test compares with.
    pub(super) fn bounds_of(&self, piece: &Piece) -> Vec<Span> {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(first) = survey.body(piece).first().copied() else { return Vec::new() };
        let expressions = survey.expressions(&(piece.span.start + 1..first.span.start)).into_iter();
        let bounds = expressions.filter(|it| it.usage == Usage::Bound).map(|it| it.span);
        bounds.filter(|it| !survey.is_number(it) && code.before(it.start) != ";").collect()
    }

    fn numbers_at(&self, piece: &Piece) -> Vec<&'a str> {
        let site = self.survey.site_of(piece);
        let (names, sizes) = (self.survey.names_at(&site), self.sizes_at(&site));
        let numbers = names.into_iter().filter(|it| it.is_number() && !sizes.contains(&it.text));
        numbers.map(|it| it.text).collect()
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
        let numbers = self.numbers_at(last);
        for &name in &numbers {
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
                let tests = numbers.iter().flat_map(|other| self.tests_of_parity(other));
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

    /// A loop that depends on N runs up to one of a few counts.
    fn other_counts(&mut self, piece: &Piece, bound: &Span) {
        let survey = self.survey;
        for size in self.sizes_at(&survey.site_of(piece)) {
            if survey.is_loop(piece) && survey.code().holds(bound, &[size]) {
                for count in COUNTS {
                    let count = count.replace(" / ", survey.division()).replace('N', size);
                    self.replace(Plausible, bound, &survey.spaced(&count));
                }
            }
        }
    }

    /// The legs are 1, 1, 2, 2 and so on. So a length is half the legs so far, a lap's last two legs are
    /// longer than its first two, and each heading's leg grows by 2 a lap.
    fn other_lengths(&mut self, piece: &Piece, bound: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        let mut counters = self.numbers_at(piece);
        counters.retain(|name| self.may_count_legs(name, piece));
        for name in counters {
            let half = format!("{name}{}2", survey.division());
            self.replace(Plausible, bound, &survey.spaced(&format!("{half} + 1")));
            let longer = survey.after(bound.end - 1, survey.spaced(&format!(" + {half}")));
            self.offer(Plausible, vec![longer]);
        }
        let is_place = code.is_name(bound.start)
            && code.top_level(bound).skip(1).all(|at| code.text(at) == "[");
        if is_place && survey.is_loop(piece) {
            let growth = survey.statement(&format!("{} += 2", survey.text(bound)));
            self.restructure(Plausible, &[survey.insertion_after(piece, &growth)]);
        }
        if is_place && bound.len() == 1 {
            self.length_from_turns(piece, survey.text(bound));
        }
    }

    /// Whether a loop around the piece sets it or changes it.
    fn may_count_legs(&self, name: &str, piece: &Piece) -> bool {
        let Some(walk) = self.survey.outermost_loop(piece) else { return false };
        let statements = &self.survey.traced.outline.statements;
        let own = self.survey.traced.planted.definitions.iter().filter(|it| it.name == name);
        own.filter_map(|it| it.statement).any(|it| walk.span.contains(&statements[it].span.start))
    }

    /// However a length is kept, it can be worked out from a count of the turns. `leg` is the loop that
    /// walks a leg, or the test that ends one.
    fn length_from_turns(&mut self, leg: &Piece, length: &str) {
        let (survey, code) = (self.survey, self.survey.code());
        let block = if survey.is_loop(leg) { survey.siblings(leg) } else { survey.body(leg) };
        let sets_length = |piece: &&&Piece| {
            piece.span.start > leg.span.start
                && piece.span.clone().any(|at| {
                    code.text(at) == length
                        && (survey.must_be_place(&(at..at + 1)) || code.text(at + 1) == "=")
                })
        };
        let (Some(growth), Some(walk), Some(turns)) = (
            block.iter().find(sets_length),
            survey.outermost_loop(leg),
            survey.new_name(&["turns", "legs", "turnCount"]),
        ) else {
            return;
        };
        let formula = survey.spaced(&format!("{turns}{}2 + 1", survey.division()));
        let text = [format!("{turns} += 1"), format!("{length} = {formula}")];
        let text = text.map(|it| survey.statement(&it)).join("\n");
        if !survey.is_bare(growth) {
            let start = survey.insertion_before(walk, &survey.declaration(turns, "0"));
            self.restructure(Plausible, &[start, vec![survey.replacement(growth, &text)]]);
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
        let leaves = survey.body(test).iter().any(|it| survey.is_jump(it));
        if survey.is_loop(test) || leaves || !code.holds(condition, &["=="]) {
            return;
        }
        let first = self.trace.indexing.map_or(0, |it| it.first);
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
