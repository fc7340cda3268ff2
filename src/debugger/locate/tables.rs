//! Works out by how much the offsets in a program's tables are wrong.

use super::scattering::aspects_of;
use super::search::{LineSearch, WrongOffset};
use crate::debugger::evidence::trace::{Aspect, Lead, Reach};
use crate::debugger::model::{Symptom, WrongWrites};
use crate::debugger::source::{Span, TokenKind};
use std::collections::HashSet;

impl LineSearch<'_, '_> {
    /// `right` are the expressions that go into right writes.
    pub(super) fn wrong_offsets(
        &self,
        wrong: &WrongWrites,
        right: &HashSet<Span>,
    ) -> Vec<WrongOffset> {
        let code = &self.timeline.traced.code;
        let is_number = |lead: &&Lead| {
            let digits = lead.span.start + usize::from(code.text(lead.span.start) == "-");
            lead.is_table && digits + 1 == lead.span.end && code.is(digits, TokenKind::Number)
        };
        let (mut offsets, mut seen) = (Vec::new(), HashSet::new());
        for slip in wrong.slips.iter().filter(|slip| slip.symptom == Symptom::Misplaced) {
            let Some(((index, cell), due)) = slip.write.zip(slip.due) else { continue };
            let write = &self.run.lifts[slip.step - 1].writes[index];
            for axis in aspects_of(slip) {
                let leads = self.leads(write, &[axis], Reach::Values);
                let lead = leads.iter().filter(is_number).find(|it| !right.contains(&it.span));
                if let Some(lead) = lead.filter(|lead| seen.insert(lead.span.start)) {
                    let (token, short) = (code.tokens[lead.span.start], due.at - cell.at);
                    let short_by = if axis == Aspect::Row { short.row } else { short.col };
                    offsets.push(WrongOffset { line: token.line, column: token.column, short_by });
                }
            }
        }
        offsets
    }
}
