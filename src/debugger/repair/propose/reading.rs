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

    /// A term that is a name can only be taken away whole.
    fn shifted(&self, index: &Span, shift: i32) -> Edit {
        let (survey, code, last) = (self.survey, self.survey.code(), index.end - 1);
        let has_term = index.len() > 2 && code.before(last) == "+";
        let term = code.text(last).parse::<i32>().ok().filter(|_| has_term);
        match term.unwrap_or(0).saturating_add(shift) {
            sum @ 1.. if term.is_some() => survey.replace(&(last..index.end), sum.to_string()),
            ..=0 if has_term => survey.cut_after(last - 2, last),
            ..=0 => survey.after(last, survey.spaced(&format!(" - {}", -shift))),
            _ => survey.after(last, survey.spaced(&format!(" + {shift}"))),
        }
    }
}
