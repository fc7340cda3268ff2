//! Edits for a program that has a statement for each share. One may have the wrong step from y, or be
//! left out, and is then made from the statement of another.

use super::arithmetic::SUMS;
use super::proposals::Proposals;
use crate::debugger::model::{FindingKind, PERCENTS, Slip};
use crate::debugger::repair::candidate::Odds::{CalledFor, Plausible, Usual};
use crate::debugger::source::{Edit, Piece, Span, edited_part};
use crate::sim::rule::TABLE;
use std::collections::{BTreeSet, HashSet};

/// A statement that gives sand to one cell: `board[r][c] += share`, or a call such as `put(r, c, share)`.
pub(super) struct Giver {
    /// The indices of the cell, or the other arguments of the call.
    pub cell: Vec<Span>,
    pub amount: Span,
}

impl<'s> Proposals<'s, '_> {
    pub(super) fn other_givers(&mut self) {
        let (survey, missing) = (self.survey, self.missing_percent());
        let pieces = survey.pieces().iter().filter(|it| survey.is_movable(it));
        let givers: Vec<_> = pieces.filter_map(|piece| Some((piece, self.giver(piece)?))).collect();
        let mut steps: Vec<[Span; 2]> =
            givers.iter().flat_map(|(_, giver)| self.steps_in(&giver.cell)).collect();
        let mut seen = HashSet::new();
        steps.retain(|step| seen.insert(step.each_ref().map(|it| survey.text(it))));
        self.exchanged_amounts(&Vec::from_iter(givers.iter().map(|(_, it)| it.amount.clone())));
        for (piece, Giver { cell, amount }) in &givers {
            let cells = self.other_cells(cell);
            if self.may_have_kind(FindingKind::Pattern) {
                cells.iter().for_each(|edits| self.offer(Usual, edits.clone()));
                self.other_steps(piece, cell, &steps);
            }
            let share = missing.and_then(|percent| self.share_at(piece, amount, percent));
            let Some(share) = share else { continue };
            let place = self.end_of_shares(piece);
            for mut edits in [Vec::new()].into_iter().chain(cells) {
                edits.push(survey.replace(amount, &share));
                let copy = survey.edited_copy(piece, edits);
                self.restructure(CalledFor, &[survey.insertion_after(place, &copy)]);
            }
        }
        if missing == Some(5) {
            self.five_beyond_alpha(&givers);
        }
    }

    /// The piece that a copy of a giver goes after. That is the giver, unless it gives α, which stays last.
    fn end_of_shares(&self, giver: &'s Piece) -> &'s Piece {
        let gives_share = |place: &&Piece| self.share_giver_in(place).is_some();
        let mut siblings = self.survey.siblings(giver).into_iter();
        siblings.rfind(|it| it.span.start <= giver.span.start && gives_share(it)).unwrap_or(giver)
    }

    /// The last statement in a piece that gives one of the nine shares.
    fn share_giver_in(&self, place: &Piece) -> Option<(&'s Piece, Giver)> {
        self.givers_in(place)
            .into_iter()
            .rfind(|(_, giver)| self.percent_given(&giver.amount).is_some())
    }

    pub(super) fn givers_in(&self, place: &Piece) -> Vec<(&'s Piece, Giver)> {
        let inside = self.survey.pieces().iter().filter(|it| place.span.contains(&it.span.start));
        inside.filter_map(|piece| Some((piece, self.giver(piece)?))).collect()
    }

    /// The 5% lies twice as far ahead as α. It is given as the other shares are, which may be subtracted on the way.
    fn five_beyond_alpha(&mut self, givers: &[(&'s Piece, Giver)]) {
        let survey = self.survey;
        let is_alpha = |(_, giver): &&(_, Giver)| self.percent_given(&giver.amount).is_none();
        for (alpha, ahead) in Vec::from_iter(givers.iter().filter(is_alpha)) {
            let place = self.end_of_shares(alpha);
            let Some((model, Giver { cell, amount })) = self.share_giver_in(place) else {
                continue;
            };
            let Some(share) = self.share_at(model, &amount, 5) else { continue };
            let twice = |(own, index): (&Span, &Span)| {
                let step = survey.operands(index, &SUMS).pop()?;
                let is_still =
                    survey.text(&step) == "0" || step == *index && !survey.is_number(index);
                let edits = Vec::from_iter((!is_still).then(|| self.doubled(&step)));
                let text = edited_part(survey.traced.source, survey.range(index), edits);
                Some(survey.replace(own, text))
            };
            let mut edits: Vec<Edit> = cell.iter().zip(&ahead.cell).filter_map(twice).collect();
            edits.push(survey.replace(&amount, &share));
            let insertion = survey.insertion_after(place, &survey.edited_copy(model, edits));
            self.restructure(CalledFor, &[insertion]);
        }
    }

    fn doubled(&self, step: &Span) -> Edit {
        let survey = self.survey;
        match survey.text(step) {
            "1" | "-1" => survey.replace(step, survey.text(step).replace('1', "2")),
            _ => survey.before(step.start, survey.spaced("2 * ")),
        }
    }

    /// Two shares may each be given where the other belongs, in one function or in all.
    fn exchanged_amounts(&mut self, amounts: &[Span]) {
        let survey = self.survey;
        if !self.may_have_kind(FindingKind::Pattern) {
            return;
        }
        let everywhere = 0..survey.traced.source.len();
        for scope in survey.function_bodies().into_iter().chain([everywhere]) {
            let own = amounts.iter().filter(|it| scope.contains(&survey.range(it).start));
            let own: Vec<Span> = own.cloned().collect();
            let texts: BTreeSet<String> = own.iter().map(|it| survey.text(it).into()).collect();
            self.exchanged_texts(&own, &Vec::from_iter(texts), Usual);
        }
    }

    /// The terms that a cell adds to both the row and the column, such as `dr[d]` and `dc[d]`.
    fn steps_in(&self, cell: &[Span]) -> Vec<[Span; 2]> {
        let survey = self.survey;
        let [row, col] = cell else { return Vec::new() };
        let terms = |index| survey.operands(index, &SUMS).into_iter().skip(1);
        let pairs = terms(row).zip(terms(col)).filter(|(it, _)| !survey.is_number(it));
        pairs.map(|(row, col)| [row, col]).collect()
    }

    /// A cell may lack a step that other cells have, or go by a number where it should go by the heading.
    fn other_steps(&mut self, giver: &Piece, cell: &[Span], steps: &[[Span; 2]]) {
        let (survey, code) = (self.survey, self.survey.code());
        let [row, col] = cell else { return };
        let names = survey.names_at(&survey.site_of(giver));
        let is_known = |term: &Span| survey.are_known(term, &names);
        for (step, sign) in steps
            .iter()
            .filter(|it| it.iter().all(is_known))
            .flat_map(|it| SUMS.map(|sign| (it, sign)))
        {
            let term = |index: &Span, text| {
                survey.after(index.end - 1, survey.spaced(&format!(" {sign} {text}")))
            };
            self.offer(
                Plausible,
                vec![term(row, survey.text(&step[0])), term(col, survey.text(&step[1]))],
            );
        }
        let function = survey.function_of(&survey.site_of(giver));
        let parameters =
            function.map(|it| survey.parameters_of(&survey.traced.outline.functions[it]));
        for name in parameters.iter().flatten().filter(|it| it.is_number()).map(|it| it.text) {
            for index in cell.iter().filter(|_| !code.holds(&(row.start..col.end), &[name])) {
                let last = index.end - 1..index.end;
                match survey.text(&last) {
                    "1" => self.replace(Plausible, &last, name),
                    "2" => self.replace(Plausible, &last, &survey.spaced(&format!("2 * {name}"))),
                    _ => {}
                }
            }
        }
    }

    /// A share that is left out has no write. If α is the rest, α's write holds that share too.
    pub(super) fn missing_percent(&self) -> Option<u32> {
        let has_no_own_write = |slip: &&Slip| slip.host.is_some() || slip.write.is_none();
        self.quoted_slips().filter(has_no_own_write).find_map(|slip| TABLE[slip.entry()?].percent)
    }

    pub(super) fn giver(&self, piece: &Piece) -> Option<Giver> {
        let (survey, code) = (self.survey, self.survey.code());
        if !survey.body(piece).is_empty() {
            return None;
        }
        let span = survey.words_of(piece);
        if let Some((place, amount)) = self.board_write(&span) {
            return Some(Giver { cell: survey.indices_of(&place), amount });
        }
        let is_call =
            |&at: &usize| survey.is_own_function(code.text(at)) && code.text(at + 1) == "(";
        let mut cell = code.items(&code.inside(span.clone().find(is_call)? + 1));
        let amount = cell.pop().filter(|_| cell.len() >= 2)?;
        Some(Giver { cell, amount })
    }

    /// The share that an amount is, by its formula or by that of its name.
    pub(super) fn percent_given(&self, amount: &Span) -> Option<u32> {
        let named = self.percent_in(self.survey.text(amount));
        named.or_else(|| self.percent_of(amount)).filter(|it| PERCENTS.contains(it))
    }

    /// The program's own name for the share, or else its formula if the other share is written as one.
    fn share_at(&self, piece: &Piece, other: &Span, percent: u32) -> Option<String> {
        let survey = self.survey;
        let names = survey.names_at(&survey.site_of(piece));
        if let Some(name) = names.iter().find(|it| self.percent_in(it.text) == Some(percent)) {
            return Some(name.text.into());
        }
        let is_formula = self.percent_of(other).is_some_and(|it| PERCENTS.contains(&it));
        let sand = self.sand_in(other).filter(|_| is_formula)?;
        Some(survey.spaced(&self.share(survey.text(&sand), percent)))
    }

    /// The cells whose step from y is mirrored or doubled: in one index, or in all.
    fn other_cells(&self, cell: &[Span]) -> Vec<Vec<Edit>> {
        let (survey, code) = (self.survey, self.survey.code());
        let last_term =
            |index: &Span| survey.operands(index, &SUMS).into_iter().skip(1).next_back();
        let steps: Vec<Span> = cell.iter().filter_map(last_term).collect();
        let mirrored = |step: &Span| {
            let sign = if code.before(step.start) == "+" { "-" } else { "+" };
            survey.replace(&(step.start - 1..step.start), sign)
        };
        let doubled = |step: &Span| self.doubled(step);
        let mut cells = Vec::new();
        for all in [Vec::from_iter(steps.iter().map(mirrored)), steps.iter().map(doubled).collect()]
        {
            cells.extend(all.iter().map(|edit| vec![edit.clone()]));
            cells.extend((all.len() > 1).then_some(all));
        }
        // The 5% lies straight ahead, and the 2% straight to the side.
        if let [first, second] = &steps[..] {
            let dropped = |step: &Span| survey.cut_after(step.start - 2, step.end - 1);
            cells.push(vec![doubled(first), dropped(second)]);
            cells.push(vec![dropped(first), doubled(second)]);
        }
        cells
    }
}
