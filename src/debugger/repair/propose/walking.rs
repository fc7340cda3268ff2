//! What is missing from a path: its start, its order or its end.

use super::proposals::Proposals;
use crate::debugger::model::{Cause, Finding, FindingKind};
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Usual};
use crate::debugger::repair::survey::Usage;
use crate::debugger::source::{DefinitionKind, Edit, Piece, ProgrammingLanguage, Span};
use crate::sim::Point;

impl Proposals<'_, '_> {
    pub(super) fn missing_moves(&mut self) {
        let survey = self.survey;
        if !self.may_have_kind(FindingKind::Path) && self.trace.halt.is_none() {
            return;
        }
        self.solved_start();
        self.reversed_route();
        let stops_early = self.may_have(|finding| matches!(finding.cause, Cause::Stops { .. }));
        for piece in survey.pieces().iter().filter(|piece| survey.is_movable(piece)) {
            if survey.code().reads_input(&piece.span) {
                continue;
            }
            if survey.is_loop(piece) && stops_early {
                self.last_leg(piece);
            } else if survey.is_loop(piece) {
                self.shorter_last_leg(piece);
                self.stop_at_corner(piece);
                self.stop_beyond_edge(piece);
            }
            self.other_turning(piece);
            self.other_legs(piece);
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
            let edits: Vec<Edit> = starts.iter().map(|it| self.shifted(it, shift)).collect();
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

    /// A route that is laid from the corner inwards is walked the other way.
    fn reversed_route(&mut self) {
        let survey = self.survey;
        let starts_in_corner = |finding: &Finding| matches!(finding.cause, Cause::Strays { lifted, .. } if lifted == Point::new(0, 0));
        if !self.may_have(starts_in_corner) {
            return;
        }
        let definitions = survey.traced.planted.definitions.iter();
        for route in definitions.filter(|it| it.kind == DefinitionKind::Collects) {
            let name = route.name;
            let reversal = match survey.code().language {
                ProgrammingLanguage::Python => format!("{name}.reverse()"),
                ProgrammingLanguage::Java => format!("java.util.Collections.reverse({name});"),
                _ => format!("std::reverse({name}.begin(), {name}.end());"),
            };
            let laying =
                survey.piece_at(route.value.start).and_then(|it| survey.outermost_loop(it));
            if let Some(laying) = laying {
                self.restructure(CalledFor, &[survey.insertion_after(laying, &reversal)]);
            }
        }
    }

    /// The test follows the moves, so it ends any later leg too.
    fn stop_beyond_edge(&mut self, leg: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let is_move = |it: &&Piece| code.text(it.span.start + 1) == "+=";
        let moves = Vec::from_iter(survey.body(leg).into_iter().take_while(is_move));
        let [_, last] = moves[..] else { return };
        let overruns = self.may_have(|it| {
            matches!(it.cause, Cause::Strays { due: None, .. } | Cause::LeavesGrid { due: None })
        });
        let odds = if overruns { Usual } else { Plausible };
        for name in moves.iter().map(|it| survey.keyword(it)) {
            let test = format!("{name} < {}", self.first_index());
            let text = survey.guarded(&test, &survey.statement("break"));
            self.restructure(odds, &[survey.insertion_after(last, &text)]);
        }
    }

    fn stop_at_corner(&mut self, leg: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(last) = survey.body(leg).pop() else { return };
        let names = survey.names_at(&survey.site_of(last));
        let moves = |name: &str| code.holds(&leg.span, &[name]);
        for pair in
            names.windows(2).filter(|it| it.iter().all(|it| it.is_number() && moves(it.text)))
        {
            let (row, column, corner) = (pair[0].text, pair[1].text, self.first_index());
            for exit in ["break", "return"] {
                let [and, _] = survey.connectives();
                let test = format!("{row} == {corner} {and} {column} == {corner}");
                let text = survey.guarded(&test, &survey.statement(exit));
                self.restructure(Plausible, &[survey.insertion_after(last, &text)]);
            }
        }
    }
}
