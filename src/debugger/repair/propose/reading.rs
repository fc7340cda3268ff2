//! Edits of where the grid is put in its array.

use super::proposals::Proposals;
use crate::debugger::evidence::trace::Aspect;
use crate::debugger::repair::candidate::Odds::CalledFor;
use crate::debugger::source::{Edit, Span};

impl Proposals<'_, '_> {
    /// If the first step is off by as many rows as columns, the grid may be read to the wrong place.
    pub(super) fn shifted_reading(&mut self) {
        let Some(first) = self.trace.findings.first() else { return };
        let Some(shift) = first.finding.shift_of_start() else { return };
        let code = self.survey.code();
        let filling = first.blame.suspects.iter().filter(|it| it.aspect == Some(Aspect::Amount));
        let lines = Vec::from_iter(filling.map(|it| it.line));
        let names = code
            .program
            .clone()
            .filter(|&at| lines.contains(&code.line(at)) && code.text(at + 1) == "[");
        for name in names.filter(|&at| code.text(code.next(at + 1)) == "[") {
            let (row, column) = (name + 1, code.next(name + 1));
            if self.is_board(&(name..code.next(column))) {
                let edits = [row, column].map(|it| self.shifted(&code.inside(it), shift));
                self.offer(CalledFor, edits.into());
            }
        }
    }

    /// A number at the end of a sum takes up the shift. A term that is a name can only be taken away whole.
    pub(super) fn shifted(&self, sum: &Span, shift: i32) -> Edit {
        let (survey, code, last) = (self.survey, self.survey.code(), sum.end - 1);
        let number = code.text(last).parse::<i32>().ok();
        let (kept, term) = match (code.before(last), number) {
            _ if sum.len() <= 2 => (last, 0),
            ("+", Some(number)) => (last - 2, number),
            ("-", Some(number)) => (last - 2, -number),
            ("+", None) if shift < 0 => return survey.cut_after(last - 2, last),
            _ => (last, 0),
        };
        let text = match term.saturating_add(shift) {
            0 => String::new(),
            term @ 1.. => survey.spaced(&format!(" + {term}")),
            term => survey.spaced(&format!(" - {}", term.unsigned_abs())),
        };
        Edit { text, ..survey.cut_after(kept, last) }
    }
}
