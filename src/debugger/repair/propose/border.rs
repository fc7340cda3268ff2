//! Adds up the border of a padded board anew, or the grid inside it, so that each cell counts once.

use super::proposals::Proposals;
use crate::debugger::model::FindingKind;
use crate::debugger::repair::candidate::Odds::Usual;
use crate::debugger::source::{Definition, Edit, Piece};

/// A share flies two cells at most, so a narrower border cannot hold all that leaves.
const REACH: i32 = 2;

impl<'s> Proposals<'s, '_> {
    pub(super) fn other_border_sums(&mut self) {
        let (survey, code) = (self.survey, self.survey.code());
        let width = self.first_index();
        if width < REACH || !self.may_have_kind(FindingKind::Total) {
            return;
        }
        for board in &self.trace.landmarks.names {
            let definitions = survey.traced.planted.definitions.iter();
            for sum in
                definitions.filter(|it| it.access.is_none() && survey.is_running_sum(it.name))
            {
                let pieces = self.pieces_that_add_up(sum, board);
                let (Some(&first), Some(&last)) = (pieces.first(), pieces.last()) else { continue };
                // The first of them may be the one that makes the variable.
                let start = survey.sides(first).map_or(String::new(), |(_, value)| {
                    survey.edited_copy(first, vec![survey.replace(&value, "0")]) + "\n"
                });
                let is_printed = code.prints(&(first.span.start..last.span.end));
                let sums = self.board_sums(first, sum.name, board, width).filter(|_| !is_printed);
                for text in sums.into_iter().flatten() {
                    let whole = survey.replacement(first, &format!("{start}{text}"));
                    let range = whole.range.start..survey.extent(last).end;
                    self.restructure(Usual, &[vec![Edit::replace(range, whole.text)]]);
                }
            }
        }
    }

    /// The statements beside a definition, or beside its loops, that name both its variable and the board.
    fn pieces_that_add_up(&self, sum: &Definition, board: &str) -> Vec<&'s Piece> {
        let (survey, code) = (self.survey, self.survey.code());
        let Some(own) = survey.piece_at(sum.value.start) else { return Vec::new() };
        let mut pieces = survey.siblings(survey.outermost_loop(own).unwrap_or(own));
        pieces.retain(|it| {
            survey.is_movable(it)
                && code.holds(&it.span, &[sum.name])
                && code.holds(&it.span, &[board])
                && !code.reads_input(&it.span)
        });
        pieces
    }

    /// The loops for the border, and those for the grid.
    fn board_sums(&self, place: &Piece, sum: &str, board: &str, width: i32) -> Option<[String; 2]> {
        let survey = self.survey;
        let site = survey.site_of(place);
        let (size, taken) = (*self.sizes_at(&site).first()?, survey.names_at(&site));
        let is_free =
            |name: &&str| survey.code().is_python() || taken.iter().all(|it| it.text != *name);
        let mut free = ["i", "j", "p", "q", "u", "v"].into_iter().filter(is_free);
        let (row, col, [_, or]) = (free.next()?, free.next()?, survey.connectives());
        let [end, length] = [width, 2 * width].map(|it| survey.spaced(&format!("{size} + {it}")));
        let is_outside = [row, col].map(|it| format!("{it} < {width} {or} {it} >= {end}"));
        let addition = survey.statement(&format!("{sum} += {board}[{row}][{col}]"));
        let cell = survey.guarded(&is_outside.join(&format!(" {or} ")), &addition);
        let inner = survey.spaced(&format!("[{row} + {width}][{col} + {width}]"));
        let inner = survey.statement(&format!("{sum} += {board}{inner}"));
        Some([(&*length, cell), (size, inner)].map(|(count, body)| {
            survey.counting_loop(row, count, &survey.counting_loop(col, count, &body))
        }))
    }
}
