//! Gives a bounds test to a write that has none.

use super::proposals::Proposals;
use crate::debugger::model::FindingKind;
use crate::debugger::repair::candidate::Odds::CalledFor;
use crate::debugger::source::{Edit, Piece, Span};

impl Proposals<'_, '_> {
    pub(super) fn missing_bounds_tests(&mut self) {
        let survey = self.survey;
        let is_padded = self.trace.indexing.is_some_and(|it| it.first > 1);
        if is_padded || !self.may_have_kind(FindingKind::Edge) && self.trace.halt.is_none() {
            return;
        }
        let writes: Vec<&Piece> =
            survey.pieces().iter().filter(|it| self.is_unguarded(it)).collect();
        let Some(first) = writes.first() else { return };
        for total in [None].into_iter().chain(self.sums_at(first).into_iter().map(Some)) {
            let all: Vec<Vec<Edit>> =
                writes.iter().map(|it| self.guarded_write(it, total)).collect();
            for edits in all.chunks(1).chain((all.len() > 1).then_some(&all[..])) {
                self.restructure(CalledFor, edits);
            }
        }
    }

    fn is_unguarded(&self, piece: &Piece) -> bool {
        let survey = self.survey;
        survey.body(piece).is_empty()
            && self.board_write(&survey.words_of(piece)).is_some()
            && survey.holder(piece).is_none_or(|it| survey.keyword(it) != "if")
    }

    /// What kept its indices on the grid by force goes, since a share would then never leave.
    fn guarded_write(&self, write: &Piece, total: Option<&str>) -> Vec<Edit> {
        let (survey, code) = (self.survey, self.survey.code());
        let sizes = self.sizes_at(&survey.site_of(write));
        let Some(((cell, amount), size)) =
            self.board_write(&survey.words_of(write)).zip(sizes.first())
        else {
            return Vec::new();
        };
        let brackets = code.top_level(&cell).filter(|&at| code.text(at) == "[");
        let indices: Vec<Span> = brackets.map(|at| code.inside(at)).collect();
        let first = self.trace.indexing.map_or(0, |it| it.first);
        let below = if first == 1 { "<=" } else { "<" };
        let test = |index: &Span| match (survey.text(index), code.is_python()) {
            (index, true) => format!("{first} <= {index} {below} {size}"),
            (index, false) => format!("{index} >= {first} && {index} {below} {size}"),
        };
        let [and, _] = survey.connectives();
        let tests: Vec<String> = indices.iter().map(test).collect();
        let mut text = survey.guarded(&tests.join(&format!(" {and} ")), &survey.lifted_text(write));
        if let Some(total) = total {
            let count = survey.statement(&format!("{total} += {}", survey.text(&amount)));
            text += &format!("\n{}", survey.otherwise(&count));
        }
        let clamps = survey.siblings(write).into_iter().filter(|it| {
            let is_index = |index: &Span| survey.text(index) == survey.keyword(it);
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
