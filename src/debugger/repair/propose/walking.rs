//! What is missing from a path: its start, its last leg or its end.

use super::proposals::Proposals;
use crate::debugger::model::{Cause, FindingKind};
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Usual};
use crate::debugger::repair::survey::Usage;
use crate::debugger::source::{DefinitionKind, Edit, Piece, ProgrammingLanguage, Span};

/// A longer loop would be copied by nobody.
const MAX_COPIED_LINES: usize = 8;

impl Proposals<'_, '_> {
    pub(super) fn missing_moves(&mut self) {
        let survey = self.survey;
        if !self.may_have_kind(FindingKind::Path) && self.trace.halt.is_none() {
            return;
        }
        self.solved_start();
        let stops_early = self.may_have(|finding| matches!(finding.cause, Cause::Stops { .. }));
        for piece in survey.pieces().iter().filter(|piece| survey.is_movable(piece)) {
            if survey.code().reads_input(&piece.span) {
                continue;
            }
            if survey.is_loop(piece) && stops_early {
                self.last_leg(piece);
            } else if survey.is_loop(piece) {
                self.shorter_last_leg(piece);
            }
            self.other_turns_of_path(piece);
            self.mark_of_centre(piece);
        }
    }

    /// The first step says how far the start is out, and the start is where something is halved.
    fn solved_start(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        let first =
            self.trace.findings.first().map(|it| &it.finding).filter(|it| it.step == Some(1));
        let Some(&Cause::Strays { lifted, due: Some(due), .. }) = first.map(|it| &it.cause) else {
            return;
        };
        let halves = |at: usize| matches!((code.text(at), code.text(at + 1)), ("/" | "//", "2"));
        let expressions = survey.sites.iter().flat_map(|site| survey.expressions(&site.span));
        let starts: Vec<Span> = expressions
            .filter(|it| it.usage == Usage::Value && code.top_level(&it.span).any(halves))
            .map(|it| it.span)
            .collect();
        for shift in [due.row - lifted.row, due.col - lifted.col].into_iter().filter(|&it| it != 0)
        {
            let term =
                survey.spaced(&format!(" {} {}", if shift < 0 { "-" } else { "+" }, shift.abs()));
            let edits: Vec<Edit> =
                starts.iter().map(|it| survey.after(it.end - 1, &*term)).collect();
            for together in edits.windows(1).chain(edits.windows(2)) {
                self.offer(CalledFor, together.to_vec());
            }
        }
    }

    /// A walk that marks each cell as it arrives never marks the one that it starts on.
    fn mark_of_centre(&mut self, piece: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let marks = survey.sides(piece).is_some_and(|(cell, value)| {
            code.before(cell.end) == "]" && ["True", "true", "1"].contains(&survey.text(&value))
        });
        if let Some(walk) = survey.outermost_loop(piece).filter(|_| marks) {
            self.restructure(
                CalledFor,
                &[survey.insertion_before(walk, &survey.lifted_text(piece))],
            );
        }
    }

    /// After the loop of laps, one of its own legs is walked once more, for N - 1 steps.
    fn last_leg(&mut self, laps: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let sizes = self.sizes_at(&survey.site_of(laps));
        let is_short =
            |it: &&Piece| code.line(it.span.end - 1) - code.line(it.span.start) < MAX_COPIED_LINES;
        let inner = survey
            .pieces()
            .iter()
            .filter(|it| it.span.start > laps.span.start && it.span.end <= laps.span.end);
        for leg in inner.filter(is_short).filter(|it| survey.is_movable(it)) {
            let adds_to_route = code.is_python()
                && (code.text(leg.span.start + 1) == "+="
                    || ["append", "extend"].contains(&code.text(leg.span.start + 2)));
            for length in sizes.iter().map(|size| survey.spaced(&format!("{size} - 1"))) {
                if survey.is_loop(leg) {
                    for copy in self.copies_of_leg(laps, leg, &length) {
                        self.restructure(CalledFor, &[survey.insertion_after(laps, &copy)]);
                    }
                } else if adds_to_route {
                    let route = survey.keyword(leg);
                    let first = leg.span.start + 2;
                    let own_step = survey.text(&(first..code.next(first)));
                    for addition in [
                        format!(" += {own_step} * ({length})"),
                        format!(".append({length})"),
                        format!(" += [0] * ({length})"),
                        format!(" += 'L' * ({length})"),
                    ] {
                        self.restructure(
                            CalledFor,
                            &[survey.insertion_after(laps, &format!("{route}{addition}"))],
                        );
                    }
                }
            }
        }
    }

    /// Each name in its header may be the leg's length. What else belongs to the lap is its heading, 0.
    fn copies_of_leg(&self, laps: &Piece, leg: &Piece, length: &str) -> Vec<String> {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(body) = survey.body(leg).first().map(|it| it.span.start) else {
            return Vec::new();
        };
        let is_of_lap = |at: usize| {
            survey.traced.planted.definitions.iter().any(|it| {
                let made_at =
                    it.statement.map(|it| survey.traced.outline.statements[it].span.start);
                it.name == code.text(at)
                    && !matches!(it.kind, DefinitionKind::Updates { .. } | DefinitionKind::Receives)
                    && made_at.is_some_and(|it| laps.span.contains(&it) && !leg.span.contains(&it))
            })
        };
        let copy = |edits| survey.edited_copy(leg, edits);
        let headings: Vec<Edit> = (body..leg.span.end)
            .filter(|&at| is_of_lap(at))
            .map(|at| survey.replace(&(at..at + 1), "0"))
            .collect();
        let mut copies = Vec::new();
        for bound in self.bounds_of(leg) {
            let lengthened = vec![survey.replace(&bound, length)];
            copies
                .extend([copy(lengthened.clone()), copy([lengthened, headings.clone()].concat())]);
        }
        copies
    }

    /// The last leg is one step shorter than its turn, so the walk must be cut off at the corner.
    fn shorter_last_leg(&mut self, leg: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(last) = survey.body(leg).pop() else { return };
        let site = survey.site_of(last);
        let min = match code.language {
            ProgrammingLanguage::Python => "min",
            ProgrammingLanguage::Java => "Math.min",
            _ => "std::min",
        };
        for bound in self.bounds_of(leg) {
            for size in self.sizes_at(&site) {
                let longest = survey.spaced(&format!("{size} - 1"));
                let text = format!("{min}({}, {longest})", survey.text(&bound));
                self.offer(Usual, vec![survey.replace(&bound, text)]);
            }
        }
        let names = survey.names_at(&site);
        let moves = |name: &str| code.holds(&leg.span, &[name]);
        for pair in
            names.windows(2).filter(|it| it.iter().all(|it| it.is_number() && moves(it.text)))
        {
            let (row, column, corner) =
                (pair[0].text, pair[1].text, self.trace.indexing.map_or(0, |it| it.first));
            for exit in ["break", "return"] {
                let [and, _] = survey.connectives();
                let test = format!("{row} == {corner} {and} {column} == {corner}");
                let text = survey.guarded(&test, &survey.statement(exit));
                self.restructure(Plausible, &[survey.insertion_after(last, &text)]);
            }
        }
    }
}
