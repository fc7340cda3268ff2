//! Gives a bounds test to a write that has none.

use super::proposals::Proposals;
use crate::debugger::model::FindingKind;
use crate::debugger::repair::candidate::Odds::CalledFor;
use crate::debugger::source::{Edit, Piece, Span};

impl Proposals<'_, '_> {
    pub(super) fn missing_bounds_tests(&mut self) {
        let survey = self.survey;
        let may_lack_test = self.may_have_kind(FindingKind::Edge)
            || self.trace.halt.is_some()
            || !self.trace.negative_writes.is_empty();
        if self.is_padded() || !may_lack_test {
            return;
        }
        let writes: Vec<&Piece> =
            survey.pieces().iter().filter(|it| self.is_unguarded(it)).collect();
        let tests: Vec<Vec<Edit>> = writes.iter().filter_map(|it| self.test_for_try(it)).collect();
        if !tests.is_empty() {
            return self.offer(CalledFor, tests.concat());
        }
        writes.iter().for_each(|write| self.missing_jump(write));
        let Some(first) = writes.first() else { return };
        for total in [None].into_iter().chain(self.sums_at(first).into_iter().map(Some)) {
            let all: Vec<Vec<Edit>> =
                writes.iter().map(|it| self.guarded_write(it, total)).collect();
            for edits in all.chunks(1).chain((all.len() > 1).then_some(&all[..])) {
                self.restructure(CalledFor, edits);
            }
        }
    }

    /// A test may count what leaves, and then go on to the write.
    fn missing_jump(&mut self, write: &Piece) {
        let survey = self.survey;
        let before = survey.siblings(write).into_iter().find(|it| it.span.end == write.span.start);
        let Some(test) = before.filter(|it| survey.keyword(it) == "if") else { return };
        let is_in_loop = survey.holder(write).is_some_and(|it| survey.is_loop(it));
        if is_in_loop || survey.function_of(&survey.site_of(write)).is_some() {
            let jump = survey.statement(if is_in_loop { "continue" } else { "return" });
            if let Some(last) = survey.body(test).last().filter(|it| !survey.is_jump(it)) {
                self.restructure(CalledFor, &[survey.insertion_after(last, &jump)]);
            }
        }
    }

    /// Python raises no error for a negative index, so `try` is no bounds test there.
    fn test_for_try(&self, write: &Piece) -> Option<Vec<Edit>> {
        let (survey, code) = (self.survey, self.survey.code());
        let attempt =
            survey.holder(write).filter(|it| survey.keyword(it) == "try" && code.is_python())?;
        // A `try` around more than the write is there for something else.
        let except = code.find(&attempt.span, &["except"]).filter(|&at| at == write.span.end)?;
        let colon = code.find(&(except..attempt.span.end), &[":"])?;
        let (cell, _) = self.board_write(&survey.words_of(write))?;
        let test = self.bounds_test(write, &self.index_texts(&cell))?;
        let start = attempt.span.start;
        Some(vec![
            survey.replace(&(start..start + 1), format!("if {test}")),
            survey.replace(&(except..colon), "else"),
        ])
    }

    fn index_texts(&self, cell: &Span) -> Vec<String> {
        self.survey.indices_of(cell).iter().map(|it| self.survey.text(it).into()).collect()
    }

    fn is_unguarded(&self, piece: &Piece) -> bool {
        let survey = self.survey;
        survey.body(piece).is_empty()
            && self.board_write(&survey.words_of(piece)).is_some()
            && survey.holder(piece).is_none_or(|it| survey.keyword(it) != "if")
    }

    pub(super) fn is_padded(&self) -> bool {
        self.first_index() > 1
    }

    /// Whether a cell lies on the grid, as it would be asked at a piece.
    pub(super) fn bounds_test(&self, place: &Piece, indices: &[String]) -> Option<String> {
        let survey = self.survey;
        let size = *self.sizes_at(&survey.site_of(place)).first()?;
        let first = self.first_index();
        let below = if first == 1 { "<=" } else { "<" };
        let test = |index: &String| match survey.code().is_python() {
            true => format!("{first} <= {index} {below} {size}"),
            false => format!("{index} >= {first} && {index} {below} {size}"),
        };
        let [and, _] = survey.connectives();
        Some(Vec::from_iter(indices.iter().map(test)).join(&format!(" {and} ")))
    }

    /// A write under its bounds test. If there is a total, it gets the amount that does not land.
    pub(super) fn write_under(
        &self,
        test: &str,
        write: &str,
        amount: &str,
        total: Option<&str>,
    ) -> String {
        let survey = self.survey;
        let guarded = survey.guarded(test, write);
        let Some(total) = total else { return guarded };
        let count = survey.statement(&format!("{total} += {amount}"));
        format!("{guarded}\n{}", survey.otherwise(&count))
    }

    /// What kept its indices on the grid by force goes, since a share would then never leave.
    fn guarded_write(&self, write: &Piece, total: Option<&str>) -> Vec<Edit> {
        let (survey, code) = (self.survey, self.survey.code());
        let Some((cell, amount)) = self.board_write(&survey.words_of(write)) else {
            return Vec::new();
        };
        let indices = self.index_texts(&cell);
        let Some(test) = self.bounds_test(write, &indices) else { return Vec::new() };
        let text = self.write_under(&test, &survey.lifted_text(write), survey.text(&amount), total);
        let clamps = survey.siblings(write).into_iter().filter(|it| {
            let is_index = |index: &String| index == survey.keyword(it);
            indices.iter().any(is_index) && code.holds(&it.span, &["min", "max", "abs", "%="])
        });
        let removals = clamps.filter_map(|it| survey.removal(it));
        let mut edits: Vec<Edit> = removals.chain([survey.replacement(write, &text)]).collect();
        // Two statements on one line are cut away with the same space between them.
        edits.dedup_by(|next, last| {
            let overlaps = next.range.start < last.range.end;
            if overlaps {
                last.range.end = next.range.end;
            }
            overlaps
        });
        edits
    }
}
