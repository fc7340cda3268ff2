//! Probes that are statements of their own: one before a statement that prints, and one after a
//! statement that reads input.

use super::{Planter, Role};
use crate::debugger::source::code::Span;

impl Planter<'_, '_> {
    pub(super) fn announce_printing(&mut self, span: &Span) {
        if self.stands_by_itself(span) {
            let call = format!("{}({}, 0); ", self.code.language.probe(), self.probe(Role::Prints));
            self.enclose(span, &call, "");
        }
    }

    /// Java's input is assigned, and so has a probe already.
    pub(super) fn announce_storing(&mut self, span: &Span) {
        let code = self.code;
        if !self.stands_by_itself(span) {
            return;
        }
        if code.is_python() {
            let stores = ["=", "+=", "["].contains(&code.text(span.start + 1))
                || ["append", "extend"].contains(&code.text(span.start + 2));
            if stores && code.is_name(span.start) {
                let call = format!(
                    "; _sand_store({}, {})",
                    self.probe(Role::Stores),
                    code.text(span.start)
                );
                self.planted.additions[span.end - 1].after += &call;
            }
        } else if let Some(cell) = self.last_cell_filled(span) {
            let cell: Vec<&str> = cell.map(|at| code.text(at)).collect();
            let call = format!(" sand_at({}, {});", self.probe(Role::Stores), cell.join(" "));
            self.enclose(span, "", &call);
        }
    }

    /// The place after `>>` or `&`, if naming it again has no effect.
    fn last_cell_filled(&self, span: &Span) -> Option<Span> {
        let code = self.code;
        let mark = span.clone().rfind(|&at| [">>", "&"].contains(&code.text(at)))?;
        let place = self.place_at(mark + 1, span.end).filter(|place| !self.is_bit_field(place))?;
        let is_plain = code.language.is_c_or_cpp() && !code.holds(&place.span, &["++", "--", "("]);
        is_plain.then_some(place.span)
    }

    /// Whether the statement is no header, and declares nothing.
    fn stands_by_itself(&self, span: &Span) -> bool {
        const HEADERS: [&str; 7] = ["with", "class", "except", "async", "match", "case", "@"];
        let code = self.code;
        match code.is_python() {
            true => !HEADERS.contains(&code.text(span.start)),
            false => {
                code.before(span.start) != "("
                    && code.text(span.end) == ";"
                    && self.can_probe()
                    && self.declared_name(span).is_none()
            }
        }
    }

    /// Braces keep the statement and its probe under the same `if` or loop.
    fn enclose(&mut self, span: &Span, before: &str, after: &str) {
        let is_python = self.code.is_python();
        self.planted.additions[span.start].before +=
            &format!("{}{before}", if is_python { "" } else { "{ " });
        if !is_python {
            self.planted.additions[span.end].after += &format!("{after} }}");
        }
    }
}
