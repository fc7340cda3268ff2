//! Statements that are missing from a sum: the lost total, or what is left for α.

use super::proposals::Proposals;
use crate::debugger::model::{Alpha, Cause, Entries, FindingKind, Miscount, Reason};
use crate::debugger::repair::candidate::Odds::{self, CalledFor, Plausible, Remote, Usual};
use crate::debugger::source::{DefinitionKind, Edit, Piece, ProgrammingLanguage};

impl<'a> Proposals<'_, 'a> {
    pub(super) fn missing_sums(&mut self) {
        let survey = self.survey;
        let is_of_total = self.may_have_kind(FindingKind::Total);
        let is_of_alpha = self.may_have_wrong_amount(true);
        self.emptied_y();
        self.hidden_variables(if is_of_total { CalledFor } else { Plausible });
        for piece in survey
            .pieces()
            .iter()
            .filter(|it| survey.is_movable(it) && (is_of_total || is_of_alpha))
        {
            let sums = self.sums_at(piece);
            if let Some((_, amount)) = self.board_write(&survey.words_of(piece)) {
                let amount = survey.text(&amount);
                self.counted_instead(piece, amount);
                if is_of_alpha {
                    self.subtracted_instead(piece, amount);
                }
                for sum in sums.iter().filter(|&&sum| sum != amount) {
                    self.added_near(
                        piece,
                        &survey.statement(&format!("{sum} += {amount}")),
                        is_of_total,
                    );
                    if is_of_alpha {
                        self.added_near(
                            piece,
                            &survey.statement(&format!("{sum} -= {amount}")),
                            false,
                        );
                    }
                }
            }
            if is_of_alpha {
                self.noted_share(piece, &sums);
            }
            self.kept_result(piece, &sums);
            self.fresh_start(piece, &sums);
        }
    }

    /// A board that is added up must not keep the sand on y. That goes once the step has no more use for it.
    fn emptied_y(&mut self) {
        let survey = self.survey;
        let mut findings = self.trace.findings.iter();
        let uncleared = findings.find(|it| it.finding.sums_uncleared_board());
        let Some(read) = uncleared.and_then(|it| it.blame.suspects.first()) else { return };
        let accesses = survey.traced.planted.accesses.iter();
        let cells = accesses
            .filter(|it| survey.code().line(it.name) == read.line && self.is_board(&it.span));
        for cell in cells.collect::<Vec<_>>() {
            let emptying = survey.statement(&format!("{} = 0", survey.text(&cell.span)));
            let around = std::iter::successors(survey.piece_at(cell.name), |it| survey.holder(it));
            for piece in around.filter(|it| survey.is_movable(it)) {
                let last = survey.siblings(piece).into_iter().rfind(|it| !survey.is_jump(it));
                for before in [Some(piece), last].into_iter().flatten() {
                    self.restructure(CalledFor, &[survey.insertion_after(before, &emptying)]);
                }
            }
        }
    }

    /// A total that is never printed, that something else is printed for, or that stays in a writer's buffer.
    pub(super) fn missing_output(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        if !self.may_have(|finding| matches!(finding.cause, Cause::PrintsOther(_))) {
            return;
        }
        let is_last = |piece: &&Piece| {
            survey
                .siblings(piece)
                .iter()
                .all(|it| it.span.start <= piece.span.start || survey.keyword(it) == "return")
        };
        for piece in survey
            .pieces()
            .iter()
            .filter(|it| survey.is_movable(it) && survey.keyword(it) != "return")
        {
            if code.prints(&piece.span) && code.text(piece.span.start + 1) == "." {
                let flush = survey.statement(&format!("{}.flush()", survey.keyword(piece)));
                self.restructure(CalledFor, &[survey.insertion_after(piece, &flush)]);
            }
            self.other_printed_values(piece);
            let is_outermost = survey.holder(piece).is_none_or(|it| !survey.is_movable(it));
            for sum in self.sums_at(piece).into_iter().filter(|_| is_outermost && is_last(&piece)) {
                let print = match code.language {
                    ProgrammingLanguage::Python => format!("print({sum})"),
                    ProgrammingLanguage::Java => format!("System.out.println({sum});"),
                    _ if code.holds(&code.program, &["cin"]) => format!("std::cout << {sum};"),
                    _ => format!("printf(\"%lld\", (long long){sum});"),
                };
                self.restructure(CalledFor, &[survey.insertion_after(piece, &print)]);
            }
        }
    }

    fn other_printed_values(&mut self, piece: &Piece) {
        let survey = self.survey;
        if !survey.code().prints(&piece.span) || !survey.body(piece).is_empty() {
            return;
        }
        let words = survey.words_of(piece);
        for value in survey.expressions(&words).iter().filter(|it| it.span.start > words.start) {
            self.sums_at(piece)
                .into_iter()
                .for_each(|sum| self.replace(CalledFor, &value.span, sum));
        }
    }

    /// The numbers that are added to, or that start at 0 or as a copy of another.
    pub(super) fn sums_at(&self, piece: &Piece) -> Vec<&'a str> {
        let (survey, code) = (self.survey, self.survey.code());
        let starts_as_sum = |name: &str| {
            let mut own = survey.traced.planted.definitions.iter().filter(|it| it.name == name);
            own.any(|it| match it.kind {
                DefinitionKind::Sets => {
                    it.value.len() <= 1 && !code.reads_input(&it.value) || self.is_board(&it.value)
                }
                DefinitionKind::Unpacks { .. } => code.holds(&it.value, &["0"]),
                _ => false,
            })
        };
        let is_sum = |name: &str| survey.is_running_sum(name) || starts_as_sum(name);
        let names = survey.names_at(&survey.site_of(piece)).into_iter();
        names.filter(|name| name.is_number() && is_sum(name.text)).map(|name| name.text).collect()
    }

    /// A share is counted where it does not land, and subtracted whether it lands or not.
    fn added_near(&mut self, write: &Piece, statement: &str, is_lost: bool) {
        let (survey, code) = (self.survey, self.survey.code());
        let test = survey.holder(write).filter(|it| survey.keyword(it) == "if");
        let outermost = test.unwrap_or(write);
        self.restructure(CalledFor, &[survey.insertion_before(outermost, statement)]);
        let guards = survey.siblings(outermost).into_iter().filter(|it| survey.keyword(it) == "if");
        for guard in guards.filter(|guard| guard.span.start <= outermost.span.start) {
            let body = survey.body(guard);
            let others = [body.first(), body.last()]
                .into_iter()
                .flatten()
                .filter(|it| it.span != write.span);
            others.for_each(|other| {
                self.restructure(CalledFor, &[survey.insertion_before(other, statement)])
            });
        }
        let Some(test) = test.filter(|_| is_lost) else { return };
        let inner = format!("{}{}{}", survey.newline(), survey.indent(test), survey.step_in());
        if !code.is_python() && code.before(test.span.end - 1) == "{" {
            self.restructure(
                CalledFor,
                &[vec![survey.after(test.span.end - 2, format!("{inner}{statement}"))]],
            );
        }
        if !code.holds(&test.span, &["else"]) {
            let gap = format!("{}{}", survey.newline(), survey.indent(test));
            let text = format!("\n{}", survey.otherwise(statement)).replace('\n', &gap);
            self.restructure(CalledFor, &[vec![Edit::insert(survey.extent(test).end, text)]]);
        }
    }

    /// A share that a function writes to the board is subtracted where it is worked out.
    fn noted_share(&mut self, piece: &Piece, sums: &[&str]) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some((target, value)) = survey.sides(piece) else { return };
        let share = code.text(target.end - 1);
        let overlooks_all = self.may_have(|finding| {
            let reason = Some(Reason::Alpha(Alpha::Overlooks(Entries::SHARES)));
            matches!(&finding.cause, Cause::Writes(wrong) if wrong.reason == reason)
        });
        let odds = if overlooks_all { CalledFor } else { Usual };
        if code.is_name(target.end - 1) && code.holds(&value, &["*", "/", "//"]) {
            for sum in sums.iter().filter(|&&sum| sum != share) {
                for update in ["-=", "+="] {
                    let statement = survey.statement(&format!("{sum} {update} {share}"));
                    self.restructure(odds, &[survey.insertion_after(piece, &statement)]);
                }
            }
        }
    }

    /// What is counted in the other branch should be what is written in this one.
    fn counted_instead(&mut self, write: &Piece, amount: &str) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(test) = survey.holder(write).filter(|it| survey.keyword(it) == "if") else {
            return;
        };
        for at in test.span.clone().filter(|&at| code.text(at) == "+=" && !write.span.contains(&at))
        {
            let end = survey.piece_at(at).map(|it| survey.words_of(it).end);
            if let Some(end) = end.filter(|&end| end > at + 1) {
                self.replace(Usual, &(at + 1..end), amount);
            }
        }
    }

    /// What α is lessened by beside a write should be what is written.
    fn subtracted_instead(&mut self, write: &Piece, amount: &str) {
        let (survey, code) = (self.survey, self.survey.code());
        let outermost =
            survey.holder(write).filter(|it| survey.keyword(it) == "if").unwrap_or(write);
        for words in survey.siblings(outermost).into_iter().map(|it| survey.words_of(it)) {
            if ["+=", "-="].contains(&code.text(words.start + 1))
                && self.gives_wrong_amount(code.line(words.start))
            {
                self.replace(Usual, &(words.start + 2..words.end), amount);
            }
        }
    }

    /// A call that returns what was lost or given, and whose result is dropped.
    fn kept_result(&mut self, piece: &Piece, sums: &[&str]) {
        let survey = self.survey;
        if survey.returns_value(survey.keyword(piece)) {
            for text in sums.iter().flat_map(|sum| [format!("{sum} += "), format!("{sum} -= ")]) {
                self.offer(CalledFor, vec![survey.before(piece.span.start, text)]);
            }
        }
    }

    /// After y is read, y is to be emptied and a step's own sums are to start anew.
    fn fresh_start(&mut self, piece: &Piece, sums: &[&str]) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some((_, cell)) = survey.sides(piece).filter(|(_, it)| self.is_board(it)) else {
            return;
        };
        let is_uncleared = self.may_have(|finding| {
            matches!(
                finding.cause,
                Cause::Miscounts { like: Some(Miscount::SumsUnclearedBoard), .. }
            )
        });
        for place in sums.iter().copied().chain([survey.text(&cell)]) {
            let addition =
                survey.insertion_after(piece, &survey.statement(&format!("{place} = 0")));
            // If the program does start it anew, only too seldom, a tutor would move that line.
            let is_restart = |it: &&Piece| {
                let words = it.span.clone().map(|at| code.text(at)).filter(|&word| word != ";");
                words.eq([place, "=", "0"])
                    && survey.holder(it).is_some_and(|it| survey.is_loop(it))
            };
            let removal = survey.pieces().iter().find(is_restart).and_then(|it| survey.removal(it));
            let is_called_for = match place == survey.text(&cell) {
                true => is_uncleared,
                false => self.may_have_wrong_amount(true) && survey.is_running_sum(place),
            };
            let odds = if is_called_for { CalledFor } else { Usual };
            let alone = if removal.is_some() { Remote } else { odds };
            self.restructure(odds, &[Vec::from_iter(removal), addition.clone()]);
            self.restructure(alone, &[addition]);
        }
    }

    /// A local that hides a global or outlives its call, and a copy that should be a reference.
    fn hidden_variables(&mut self, odds: Odds) {
        let (survey, code) = (self.survey, self.survey.code());
        let (planted, outline) = (&survey.traced.planted, &survey.traced.outline);
        let is_global = |name: &str| {
            let mut own = planted.definitions.iter().filter(|it| it.name == name);
            own.any(|it| {
                it.kind != DefinitionKind::Returns
                    && planted.variable(outline, it.scope, it.name).owner.is_none()
            })
        };
        for declared in planted
            .declarations
            .iter()
            .filter(|it| outline.statements[it.statement].context.function.is_some())
        {
            let (name, last) = (declared.name, declared.value.end.max(declared.name + 1) - 1);
            if is_global(code.text(name)) {
                let edits = match (code.before(name), code.text(last + 1)) {
                    (",", _) => vec![survey.cut_after(name - 2, last)],
                    (_, ",") => vec![survey.cut_before(name, last + 2)],
                    _ => Vec::from_iter(survey.piece_at(name).and_then(|it| survey.removal(it))),
                };
                self.restructure(odds, &[edits]);
                self.restructure(odds, &[vec![survey.cut_before(declared.type_words.start, name)]]);
            }
            let first = outline.statements[declared.statement].span.start;
            if code.text(first) == "static" {
                self.restructure(odds, &[vec![survey.cut_before(first, first + 1)]]);
            }
            if code.language == ProgrammingLanguage::Cpp
                && code.text(name + 1) == ":"
                && code.before(name) != "&"
            {
                self.restructure(Usual, &[vec![survey.after(name - 1, "&")]]);
            }
        }
        for definition in planted
            .definitions
            .iter()
            .filter(|it| it.access.is_none() && it.kind != DefinitionKind::Receives)
        {
            let Some(function) = planted.variable(outline, definition.scope, definition.name).owner
            else {
                continue;
            };
            let function = &outline.functions[function];
            if code.is_python() && is_global(definition.name) {
                let first = survey.piece_at(function.opens_at + 1);
                let declaration = format!("global {}", definition.name);
                self.restructure(
                    odds,
                    &[first.map_or(Vec::new(), |it| survey.insertion_before(it, &declaration))],
                );
            }
            let parameter =
                function.parameters.iter().find(|it| code.before(it.end) == definition.name);
            if let Some(span) = parameter.filter(|it| {
                code.language == ProgrammingLanguage::Cpp && it.len() > 1 && !code.holds(it, &["&"])
            }) {
                self.restructure(odds, &[vec![survey.after(span.end - 2, "&")]]);
            }
        }
    }
}
