//! Edits that remove a statement, or move it: past its neighbours, out of a block or into one. One
//! more keeps a value that a statement replaces too soon, and one ends a `case` that falls through.

use super::proposals::Proposals;
use crate::debugger::locate::LocatedFinding;
use crate::debugger::model::{Cause, Reason, Symptom};
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Remote, Usual};
use crate::debugger::source::{Edit, Piece, Span};

/// A statement is moved past at most this many others, or to an end of its block.
const MAX_PASSED: usize = 3;
/// A longer piece is not moved, though others are moved past it.
const MAX_MOVED_LINES: usize = 6;

impl Proposals<'_, '_> {
    pub(super) fn other_statements(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        for piece in survey.pieces().iter().filter(|piece| survey.is_movable(piece)) {
            self.without_condition(piece);
            self.kept_old_value(piece);
            self.only_to_a_side(piece);
            if !survey.is_jump(piece) && survey.ends_case(piece) {
                self.restructure(CalledFor, &[survey.insertion_after(piece, "break;")]);
            }
            let is_short =
                code.line(piece.span.end - 1) - code.line(piece.span.start) < MAX_MOVED_LINES;
            let Some(removal) =
                survey.removal(piece).filter(|_| is_short && !code.reads_input(&piece.span))
            else {
                continue;
            };
            // Java does not compile a function that loses its `return`.
            if survey.keyword(piece) != "return"
                || survey.holder(piece).is_some_and(|it| survey.keyword(it) == "if")
            {
                let is_called_for = self.may_skip_steps(piece) || self.may_restart_sum(piece);
                let odds = if is_called_for { CalledFor } else { Plausible };
                self.restructure(odds, &[vec![removal.clone()]]);
                self.moves_in_block(piece, &removal);
            }
            // A function may return too soon, from inside a loop.
            if survey.keyword(piece) != "return"
                || survey.holder(piece).is_some_and(|it| survey.is_movable(it))
            {
                self.moves_between_blocks(piece, &removal);
            }
        }
    }

    fn moves_in_block(&mut self, piece: &Piece, removal: &Edit) {
        let survey = self.survey;
        let (siblings, text) = (survey.siblings(piece), survey.lifted_text(piece));
        let own = siblings.iter().position(|it| it.span == piece.span).unwrap_or(0);
        let may_be_early = survey.calls_own_function(&piece.span)
            && self.may_have(|finding| matches!(finding.cause, Cause::LiftsBeforeMoving { .. }));
        // A share may be subtracted only after the test that skips it if it leaves the grid.
        let may_be_skipped =
            self.may_keep_lost_shares() && survey.is_running_sum(survey.keyword(piece));
        // A test for the corner may stand before the corner is scattered.
        let may_stop_early = self.is_guard(piece)
            && self
                .trace
                .findings
                .iter()
                .any(|it| matches!(it.finding.cause, Cause::Stops { steps_missing: 1, .. }));
        for (index, other) in
            siblings.iter().enumerate().filter(|&(it, other)| it != own && survey.is_movable(other))
        {
            let odds = match index.abs_diff(own) {
                1..=MAX_PASSED if may_be_early => CalledFor,
                _ if may_stop_early && index > own => CalledFor,
                _ if may_be_skipped && index < own && survey.keyword(other) == "if" => CalledFor,
                1 => Usual,
                2..=MAX_PASSED => Plausible,
                _ if index == 0 || index + 1 == siblings.len() => Plausible,
                _ => continue,
            };
            let insertion = if index < own {
                survey.insertion_before(other, &text)
            } else {
                survey.insertion_after(other, &text)
            };
            self.restructure(odds, &[vec![removal.clone()], insertion]);
        }
    }

    /// Wrong indentation, or a brace in the wrong place.
    fn moves_between_blocks(&mut self, piece: &Piece, removal: &Edit) {
        let survey = self.survey;
        let (siblings, text) = (survey.siblings(piece), survey.lifted_text(piece));
        let own = siblings.iter().position(|it| it.span == piece.span).unwrap_or(0);
        let holder = survey.holder(piece).filter(|it| survey.is_movable(it));
        self.restructure(
            Usual,
            &[Vec::from_iter(holder.and_then(|it| survey.outdenting(piece, it)))],
        );
        let is_guarded = holder.is_some_and(|it| survey.keyword(it) == "if");
        let is_called_for =
            if is_guarded { self.may_keep_lost_shares() } else { self.may_restart_sum(piece) };
        let mut offer =
            |odds, insertion| self.restructure(odds, &[vec![removal.clone()], insertion]);
        if let Some(holder) = holder {
            offer(
                if own + 1 == siblings.len() { Usual } else { Plausible },
                survey.insertion_after(holder, &text),
            );
            let odds = if own == 0 { Usual } else { Plausible };
            offer(
                if is_called_for { CalledFor } else { odds },
                survey.insertion_before(holder, &text),
            );
        }
        for (index, other) in siblings.iter().enumerate().filter(|(_, it)| survey.is_movable(it)) {
            let (body, is_next) = (survey.body(other), index.abs_diff(own) == 1);
            match (body.first(), body.last()) {
                (Some(first), _) if index > own && (is_next || survey.is_loop(other)) => {
                    offer(Plausible, survey.insertion_before(first, &text));
                    let inner = body
                        .iter()
                        .filter(|it| survey.is_loop(it))
                        .filter_map(|it| survey.body(it).first().copied());
                    inner.for_each(|first| offer(Remote, survey.insertion_before(first, &text)));
                }
                (_, Some(last)) if index < own && is_next => {
                    offer(Usual, survey.insertion_after(last, &text))
                }
                _ => {}
            }
        }
    }

    /// In `a = -b; b = a;` the second statement needs the value that the first has just replaced.
    fn kept_old_value(&mut self, first: &Piece) {
        let survey = self.survey;
        let use_of = |place: &Span, value: &Span| survey.uses_of(place, value).into_iter().next();
        let second = survey.siblings(first).into_iter().find(|it| it.span.start > first.span.start);
        let Some(((place, value), (other_place, other_value))) =
            survey.sides(first).zip(second.and_then(|it| survey.sides(it)))
        else {
            return;
        };
        let Some((_, stale)) = use_of(&other_place, &value).zip(use_of(&place, &other_value))
        else {
            return;
        };
        self.read_from_copy(&stale, first, |name| survey.declaration(name, survey.text(&place)));
    }

    /// Makes a copy before `piece` changes its original, and reads that in the place of `stale`. `copying` writes
    /// the copy's statement, given its name.
    pub(super) fn read_from_copy(
        &mut self,
        stale: &Span,
        piece: &Piece,
        copying: impl Fn(&str) -> String,
    ) {
        let survey = self.survey;
        let Some(name) = survey.new_name(&["old", "previous", "replaced"]) else { return };
        let parts =
            [survey.insertion_before(piece, &copying(name)), vec![survey.replace(stale, name)]];
        self.restructure(CalledFor, &parts);
    }

    /// A loop that gives each share to both sides gives the one straight ahead twice.
    fn only_to_a_side(&mut self, piece: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        if !self.quoted_slips().any(|slip| slip.symptom == Symptom::Extra)
            || !survey.body(piece).is_empty()
            || survey.is_jump(piece)
        {
            return;
        }
        for name in self.numbers_at(piece).into_iter().filter(|&it| code.holds(&piece.span, &[it]))
        {
            let guarded = survey.guarded(&format!("{name} != 0"), &survey.lifted_text(piece));
            self.restructure(Usual, &[vec![survey.replacement(piece, &guarded)]]);
        }
    }

    /// Puts the body of an `if` without an `else` in its place.
    fn without_condition(&mut self, piece: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        if survey.keyword(piece) != "if" || code.holds(&piece.span, &["else", "elif"]) {
            return;
        }
        let body = survey.body(piece);
        let texts: Vec<String> = body.iter().map(|it| survey.lifted_text(it)).collect();
        let edit = survey.replacement(piece, &texts.join("\n"));
        if body.first().is_some_and(|it| !survey.is_jump(it)) {
            let odds = match body.len() {
                1 if self.may_keep_lost_shares() => CalledFor,
                1 => Usual,
                _ => Plausible,
            };
            self.restructure(odds, &[vec![edit]]);
        }
    }

    /// A test that never holds would mend such a guard too, and must not win over removing it.
    fn may_skip_steps(&self, guard: &Piece) -> bool {
        let skips = |it: &LocatedFinding| {
            matches!(it.finding.cause, Cause::Skips { .. } | Cause::PassesOver { .. })
        };
        self.is_guard(guard) && self.trace.findings.iter().any(skips)
    }

    fn is_guard(&self, piece: &Piece) -> bool {
        matches!(self.survey.body(piece)[..], [only] if self.survey.is_jump(only))
    }

    /// The sum that α is made of may start anew in the middle of a step.
    fn may_restart_sum(&self, piece: &Piece) -> bool {
        let survey = self.survey;
        self.may_have_wrong_amount(true)
            && self.gives_wrong_amount(survey.code().line(piece.span.start))
            && survey.is_running_sum(survey.keyword(piece))
            && survey.sides(piece).is_some_and(|(_, value)| value.len() == 1)
    }

    /// Such a program often subtracts a share only under the test that lets it land.
    pub(super) fn may_keep_lost_shares(&self) -> bool {
        self.may_have(|finding| {
            let Cause::Writes(wrong) = &finding.cause else { return false };
            wrong.reason == Some(Reason::AlphaKeepsLost)
        })
    }
}
