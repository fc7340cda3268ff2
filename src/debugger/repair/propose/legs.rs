//! Edits of how long the legs are. They are 1, 1, 2, 2 and so on, and the last is N - 1.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Usual};
use crate::debugger::repair::survey::Usage;
use crate::debugger::source::{DefinitionKind, Edit, Piece, Span};

/// A longer loop would be copied by nobody.
const MAX_COPIED_LINES: usize = 8;
/// The counts that a spiral has: of laps, of lengths, of legs and of steps.
const COUNTS: [&str; 9] =
    ["N / 2", "N / 2 + 1", "N - 1", "N", "N + 1", "2 * N - 1", "2 * N", "N * N - 1", "N * N"];
/// The four legs of a lap, by a count of laps from 0 or from 1, and by the length of the first.
const LAPS: [[&str; 4]; 3] = [
    ["2 * K + 1", "2 * K + 1", "2 * K + 2", "2 * K + 2"],
    ["2 * K - 1", "2 * K - 1", "2 * K", "2 * K"],
    ["K", "K", "K + 1", "K + 1"],
];

impl<'a> Proposals<'_, 'a> {
    pub(super) fn other_legs(&mut self, piece: &Piece) {
        for length in self.lengths_in(piece) {
            self.other_counts(piece, &length);
            self.other_lengths(piece, &length);
        }
        if self.survey.is_loop(piece) {
            self.other_laps(piece);
        }
        self.listed_twice(piece);
    }

    /// A list of the legs has each length twice.
    fn listed_twice(&mut self, piece: &Piece) {
        let survey = self.survey;
        if self.adds_to_list(piece) && survey.outermost_loop(piece).is_some() {
            self.restructure(Usual, &[survey.insertion_after(piece, &survey.lifted_text(piece))]);
        }
    }

    fn adds_to_list(&self, piece: &Piece) -> bool {
        let (survey, code) = (self.survey, self.survey.code());
        let mut own = survey
            .traced
            .planted
            .definitions
            .iter()
            .filter(|it| piece.span.contains(&it.value.start));
        survey.body(piece).is_empty()
            && own.any(|it| match it.kind {
                DefinitionKind::Updates { .. } => code.text(it.value.start) == "[",
                kind => kind == DefinitionKind::Collects,
            })
    }

    /// What may be a number of steps: a bound, the times that a list is repeated, or an argument.
    fn lengths_in(&self, piece: &Piece) -> Vec<Span> {
        let (survey, code) = (self.survey, self.survey.code());
        let mut lengths = match survey.body(piece).first() {
            Some(first) => {
                let header = survey.expressions(&(piece.span.start + 1..first.span.start));
                header.into_iter().filter(|it| it.usage == Usage::Bound).map(|it| it.span).collect()
            }
            None if survey.is_own_function(survey.keyword(piece)) => {
                code.items(&code.inside(piece.span.start + 1))
            }
            None => {
                let signs = piece.span.clone().filter(|&at| code.repeats_list(at));
                signs.map(|at| at + 1..code.next(at + 1)).collect::<Vec<_>>()
            }
        };
        // A cap is for the last leg, and stays.
        let capped =
            |length: &Span| code.find(length, &["min"]).map(|at| code.items(&code.inside(at + 1)));
        lengths = lengths.iter().flat_map(|it| capped(it).unwrap_or(vec![it.clone()])).collect();
        lengths.retain(|it| it.clone().any(|at| code.is_name(at)) && code.before(it.start) != ";");
        lengths
    }

    fn with_length(&self, length: &Span, text: &str) -> Edit {
        let needs_brackets = self.survey.code().before(length.start) == "*" && text.contains(' ');
        let text = self.survey.spaced(text);
        self.survey.replace(length, if needs_brackets { format!("({text})") } else { text })
    }

    /// What depends on N is one of a few counts.
    fn other_counts(&mut self, piece: &Piece, length: &Span) {
        let survey = self.survey;
        for size in self.sizes_at(&survey.site_of(piece)) {
            if survey.keyword(piece) != "if" && survey.code().holds(length, &[size]) {
                for count in COUNTS {
                    let count = count.replace(" / ", survey.division()).replace('N', size);
                    self.offer(Plausible, vec![self.with_length(length, &count)]);
                }
            }
        }
    }

    /// A length is half the legs so far, or a lap's first length and half the heading. Each heading's
    /// own leg grows by 2 a lap.
    fn other_lengths(&mut self, piece: &Piece, length: &Span) {
        let (survey, code) = (self.survey, self.survey.code());
        let own = if code.is_group(length) { code.inside(length.start) } else { length.clone() };
        for name in self.counters_around(piece) {
            let half = format!("{name}{}2", survey.division());
            for text in [format!("{half} + 1"), format!("{} + {half}", survey.text(&own))] {
                self.offer(Usual, vec![self.with_length(length, &text)]);
            }
        }
        let is_place = code.is_name(length.start)
            && code.top_level(length).skip(1).all(|at| code.text(at) == "[");
        if is_place && survey.is_loop(piece) {
            let growth = survey.statement(&format!("{} += 2", survey.text(length)));
            self.restructure(Plausible, &[survey.insertion_after(piece, &growth)]);
        }
        if is_place && length.len() == 1 {
            self.length_from_turns(piece, survey.text(length));
        }
    }

    /// The numbers that a loop around the piece sets or changes.
    pub(super) fn counters_around(&self, piece: &Piece) -> Vec<&'a str> {
        let mut names = self.numbers_at(piece);
        let walk = self.survey.outermost_loop(piece);
        names.retain(|name| walk.is_some_and(|walk| self.is_changed_in(name, &walk.span)));
        names
    }

    fn is_changed_in(&self, name: &str, tokens: &Span) -> bool {
        let traced = &self.survey.traced;
        let own = traced.planted.definitions.iter();
        let own = own.filter(|it| it.name == name && it.kind != DefinitionKind::Receives);
        own.filter_map(|it| it.statement)
            .any(|it| tokens.contains(&traced.outline.statements[it].span.start))
    }

    /// However a length is kept, it can be worked out from a count of the turns. `leg` walks a leg, or is
    /// the test that ends one.
    fn length_from_turns(&mut self, leg: &Piece, length: &str) {
        let survey = self.survey;
        let is_test = survey.keyword(leg) == "if";
        let block = if is_test { survey.body(leg) } else { survey.siblings(leg) };
        let growth = block.into_iter().find(|it| {
            it.span.start > leg.span.start
                && !survey.is_bare(it)
                && self.is_changed_in(length, &it.span)
        });
        let turns = survey.new_name(&["turns", "legs", "turnCount"]);
        let (Some(growth), Some(walk), Some(turns)) = (growth, survey.outermost_loop(leg), turns)
        else {
            return;
        };
        let formula = survey.spaced(&format!("{turns}{}2 + 1", survey.division()));
        let text = [format!("{turns} += 1"), format!("{length} = {formula}")];
        let text = text.map(|it| survey.statement(&it)).join("\n");
        let start = survey.insertion_before(walk, &survey.declaration(turns, "0"));
        self.restructure(Plausible, &[start, vec![survey.replacement(growth, &text)]]);
    }

    /// A loop that writes out its four legs gets all their lengths at once, or counts in twos.
    fn other_laps(&mut self, laps: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let body = survey.body(laps);
        let Some(first) = body.first() else { return };
        for name in self.counters_around(first) {
            let length_of =
                |leg: &&Piece| self.lengths_in(leg).into_iter().find(|it| code.holds(it, &[name]));
            let lengths: Vec<Span> = body.iter().filter_map(length_of).collect();
            for lap in LAPS.into_iter().filter(|lap| lap.len() == lengths.len()) {
                let edit =
                    |(own, text): (&Span, &str)| self.with_length(own, &text.replace('K', name));
                self.offer(Usual, lengths.iter().zip(lap).map(edit).collect());
            }
        }
        let range = code.find(&(laps.span.start..first.span.start), &["range"]);
        if let Some([_, end]) = range.map(|at| code.items(&code.inside(at + 1))).as_deref() {
            self.offer(Usual, vec![survey.after(end.end - 1, ", 2")]);
        }
    }

    /// After the loop of laps, one of its own legs is walked once more, to the corner.
    pub(super) fn last_leg(&mut self, laps: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let sizes = self.sizes_at(&survey.site_of(laps));
        let is_leg = |it: &&Piece| {
            it.span.start > laps.span.start
                && it.span.end <= laps.span.end
                && code.line(it.span.end - 1) - code.line(it.span.start) < MAX_COPIED_LINES
                && survey.is_movable(it)
                && survey.keyword(it) != "if"
        };
        for leg in survey.pieces().iter().filter(is_leg) {
            let mut ends: Vec<String> = sizes.iter().map(|size| format!("{size} - 1")).collect();
            let mut copies: Vec<String> =
                ends.iter().flat_map(|length| self.additions_to_route(leg, length)).collect();
            // A loop may run up to a column, and not for a number of steps.
            let corner = self.first_index();
            ends.extend(survey.is_loop(leg).then(|| corner.to_string()));
            copies.extend(ends.iter().flat_map(|end| self.copies_of_leg(laps, leg, end)));
            for copy in copies {
                self.restructure(CalledFor, &[survey.insertion_after(laps, &copy)]);
            }
        }
    }

    fn additions_to_route(&self, leg: &Piece, length: &str) -> Vec<String> {
        let (survey, code, first) = (self.survey, self.survey.code(), leg.span.start + 2);
        // A route may be a string.
        let adds = self.adds_to_list(leg) || code.text(first - 1) == "+=";
        if !adds {
            return Vec::new();
        }
        let (route, length) = (survey.keyword(leg), survey.spaced(length));
        if !code.is_python() {
            let item = code.find(&leg.span, &["("]).map(|at| code.inside(at));
            let copy = |item| survey.edited_copy(leg, vec![survey.replace(&item, length)]);
            return Vec::from_iter(item.filter(|it| !it.is_empty()).map(copy));
        }
        let steps = [survey.text(&(first..code.next(first))), "[0]", "'L'"];
        let repeated = steps.map(|step| format!("{route} += {step} * ({length})"));
        repeated.into_iter().chain([format!("{route}.append({length})")]).collect()
    }

    /// What else in the leg belongs to the lap is its heading, 0.
    fn copies_of_leg(&self, laps: &Piece, leg: &Piece, end: &str) -> Vec<String> {
        let (survey, code) = (self.survey, self.survey.code());
        let is_of_lap = |at: usize| {
            survey.traced.planted.definitions.iter().any(|it| {
                let made_at =
                    it.statement.map(|it| survey.traced.outline.statements[it].span.start);
                it.name == code.text(at)
                    && !matches!(it.kind, DefinitionKind::Updates { .. } | DefinitionKind::Receives)
                    && made_at.is_some_and(|it| laps.span.contains(&it) && !leg.span.contains(&it))
            })
        };
        let mut copies = Vec::new();
        for length in self.lengths_in(leg) {
            let lengthened = vec![self.with_length(&length, end)];
            let others = leg.span.clone().filter(|at| !length.contains(at) && is_of_lap(*at));
            let headings = others.map(|at| survey.replace(&(at..at + 1), "0")).collect();
            let both = [lengthened.clone(), headings].concat();
            copies.extend([lengthened, both].map(|edits| survey.edited_copy(leg, edits)));
        }
        copies
    }

    /// The last leg is one step shorter than its turn.
    pub(super) fn shorter_last_leg(&mut self, leg: &Piece) {
        let survey = self.survey;
        for length in self.lengths_in(leg) {
            for size in self.sizes_at(&survey.site_of(leg)) {
                let longest = survey.spaced(&format!("{size} - 1"));
                let text = survey.minimum(survey.text(&length), &longest);
                self.offer(Usual, vec![survey.replace(&length, text)]);
            }
        }
    }
}
