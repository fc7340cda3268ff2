//! Edits for a table of shares that is turned after each leg. It may be turned in place, or not at all.

use super::proposals::Proposals;
use crate::debugger::model::FindingKind;
use crate::debugger::repair::candidate::Odds::CalledFor;
use crate::debugger::source::{DefinitionKind, Form, Piece, Span};

impl Proposals<'_, '_> {
    pub(super) fn turned_tables(&mut self) {
        let survey = self.survey;
        let mut later = self.trace.findings.iter().map(|it| &it.finding);
        let is_of_later_leg = later.any(|it| it.kind == FindingKind::Pattern && it.step > Some(1));
        let turns = if is_of_later_leg && survey.code().is_python() {
            self.table_turns()
        } else {
            Vec::new()
        };
        for piece in survey.pieces().iter().filter(|it| survey.is_movable(it)) {
            self.kept_old_table(piece);
            self.turned_from_last(piece);
            if !turns.is_empty() && self.may_turn_tornado(piece) {
                for turn in &turns {
                    self.restructure(CalledFor, &[survey.insertion_after(piece, turn)]);
                }
            }
        }
    }

    /// A loop may turn the first table for every heading, where it should turn the one that it made last.
    fn turned_from_last(&mut self, piece: &Piece) {
        let (survey, code, start) = (self.survey, self.survey.code(), piece.span.start);
        let (tables, is_in_loop) = (code.text(start), survey.outermost_loop(piece).is_some());
        let last = match [1, 2, 3].map(|it| code.text(start + it)) {
            _ if !is_in_loop || !self.may_turn_wrongly() => return,
            [".", "append", _] => format!("{tables}[-1]"),
            [".", "push_back", _] => format!("{tables}.back()"),
            ["[", heading, "]"] => survey.spaced(&format!("{tables}[{heading} - 1]")),
            _ => return,
        };
        let is_table = |&at: &usize| {
            let mut definitions = survey.traced.planted.definitions.iter();
            definitions.any(|it| {
                (it.name, it.kind) == (code.text(at), DefinitionKind::Sets)
                    && ["[", "{"].contains(&code.text(it.value.start))
            })
        };
        let mut others = (start + 1..piece.span.end).filter(is_table);
        if let Some(first) = others.find(|&at| code.text(at) != tables) {
            let uses = survey.uses_of(&(first..first + 1), &piece.span);
            self.offer(CalledFor, uses.iter().map(|it| survey.replace(it, &last)).collect());
        }
    }

    /// Whether it works out a heading from the last one, as `d = (d + 1) % 4` and `dr, dc = -dc, dr` do.
    fn may_turn_tornado(&self, piece: &Piece) -> bool {
        let (survey, code) = (self.survey, self.survey.code());
        survey.sides(piece).is_some_and(|(target, value)| {
            code.holds(&value, &[code.before(target.end)])
                && (code.holds(&value, &["%"])
                    || code.items(&value).len() == 2 && !code.holds(&value, &["+"]))
        })
    }

    /// Statements of Python that turn a table to the left: a list of offsets that a loop takes, or a square.
    fn table_turns(&self) -> Vec<String> {
        let (survey, code) = (self.survey, self.survey.code());
        let mut turns = Vec::new();
        for statement in &survey.traced.outline.statements {
            let Form::Each { targets } = &statement.form else { continue };
            let is_zipped = code.text(statement.span.start) == "zip";
            let (names, tables) = match is_zipped {
                true => (code.inside(targets.start), code.inside(statement.span.start + 1)),
                false => (targets.clone(), statement.span.clone()),
            };
            let names = Vec::from_iter(code.items(&names).iter().map(|it| survey.text(it)));
            let table = code.items(&tables).into_iter().next().filter(|it| self.is_list(it));
            if let (Some(table), [row, col, rest @ ..]) = (table, &names[..]) {
                let (table, turned) =
                    (survey.text(&table), [&[*col, *row], rest].concat().join(", "));
                turns.push(format!("{table} = [(-{turned}) for {} in {table}]", names.join(", ")));
            }
        }
        let definitions = survey.traced.planted.definitions.iter();
        for square in
            definitions.filter(|it| it.kind == DefinitionKind::Sets && self.is_square(&it.value))
        {
            let Some(piece) = survey.piece_at(square.value.start) else { continue };
            let Some(table) = survey.sides(piece).map(|(target, _)| survey.text(&target)) else {
                continue;
            };
            turns.push(format!("{table} = [list(row) for row in zip(*{table})][::-1]"));
        }
        turns
    }

    /// Whether it is a variable or a field that is given a list.
    fn is_list(&self, span: &Span) -> bool {
        let code = self.survey.code();
        let mut definitions = self.survey.traced.planted.definitions.iter();
        definitions.any(|it| it.name == code.before(span.end) && code.text(it.value.start) == "[")
    }

    fn is_square(&self, value: &Span) -> bool {
        let code = self.survey.code();
        let has_five =
            |list: &Span| code.is_group(list) && code.items(&code.inside(list.start)).len() == 5;
        has_five(value) && code.items(&code.inside(value.start)).iter().all(has_five)
    }

    /// A 5×5 table that is turned in place reads entries that it has already replaced.
    fn kept_old_table(&mut self, piece: &Piece) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some((place, value)) = survey.sides(piece) else { return };
        let (target, table) = (code.text(place.start), code.text(value.start));
        let mut definitions = survey.traced.planted.definitions.iter();
        let is_same = target == table
            || definitions.any(|it| it.name == target && survey.text(&it.value) == table);
        let is_entry = |it: &Span| survey.indices_of(it).len() == 2 && !self.is_board(it);
        let rows = survey.holder(piece).and_then(|it| survey.holder(it));
        let Some(rows) = rows.filter(|_| is_same && is_entry(&place) && is_entry(&value)) else {
            return;
        };
        let copying = |name: &str| survey.copy_of_square(&survey.site_of(piece), table, name);
        self.read_from_copy(&(value.start..value.start + 1), rows, copying);
    }
}
