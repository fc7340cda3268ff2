//! Adds the shares that a list of offsets and percentages lacks.

use super::proposals::Proposals;
use crate::debugger::repair::candidate::Odds::CalledFor;
use crate::debugger::source::{Span, edited_part};
use crate::sim::Heading;
use crate::sim::rule::TABLE;

/// Two offsets from y, and a percentage.
type Row = [i32; 3];

impl Proposals<'_, '_> {
    pub(super) fn missing_rows(&mut self) {
        let code = self.survey.code();
        if self.missing_percent().is_some() {
            for bracket in code.program.clone().filter(|&at| code.next(at) > at + 1) {
                self.complete_list(&code.items(&code.inside(bracket)));
            }
        }
    }

    /// The new rows are copies of the first, and go before it, since α may have to stay last.
    fn complete_list(&mut self, list: &[Span]) {
        let (survey, code) = (self.survey, self.survey.code());
        let numbers_of = |row: &Span| {
            let items = code.is_group(row).then(|| code.items(&code.inside(row.start)))?;
            <[Span; 3]>::try_from(items).ok().filter(|it| it.iter().all(|it| survey.is_number(it)))
        };
        let Some(rows) = list.iter().map(numbers_of).collect::<Option<Vec<_>>>() else { return };
        let Some(model) = rows.first() else { return };
        let is_fraction = survey.text(&model[2]).contains('.');
        let scale = if is_fraction { 100.0 } else { 1.0 };
        let value = |span: &Span| survey.text(span).parse().unwrap_or(0.0_f64);
        let own = rows.iter().map(|[a, b, share]| [value(a), value(b), value(share) * scale]);
        let own = Vec::from_iter(own.map(|row| row.map(|it| it.round() as i32)));
        let copy = |[a, b, percent]: Row| {
            let texts = [a.to_string(), b.to_string(), (f64::from(percent) / scale).to_string()];
            let edits = model.iter().zip(texts).map(|(span, text)| survey.replace(span, text));
            let row = edited_part(survey.traced.source, survey.range(&list[0]), edits.collect());
            row + if survey.has_spaces { ", " } else { "," }
        };
        for lacking in Heading::ALL.into_iter().filter_map(|it| lacking_rows(&own, it)) {
            let text: String = lacking.into_iter().map(copy).collect();
            self.offer(CalledFor, vec![survey.before(list[0].start, text)]);
        }
    }
}

/// What a list lacks of a heading's pattern, if it has most of that. A list of steps ahead and to the side
/// is the pattern of heading down.
fn lacking_rows(own: &[Row], heading: Heading) -> Option<Vec<Row>> {
    let rows = TABLE.iter().filter_map(|entry| {
        let offset = entry.offset(heading);
        Some([offset.row, offset.col, entry.percent? as i32])
    });
    let (present, lacking): (Vec<Row>, Vec<Row>) = rows.partition(|row| own.contains(row));
    (present.len() > lacking.len() && !lacking.is_empty()).then_some(lacking)
}
