//! Writes grids as people do, for the properties that must hold in every form.

use crate::support::any_grid;
use proptest::prelude::*;

/// A grid's cells as text, so that a test can spoil one.
pub type Rows = Vec<Vec<String>>;
type Form = fn(&Rows) -> String;

fn lines(rows: &Rows, open: &str, gap: &str, close: &str, between: &str) -> String {
    let lines: Vec<_> = rows.iter().map(|row| format!("{open}{}{close}", row.join(gap))).collect();
    lines.join(between)
}

fn plain(rows: &Rows) -> String {
    lines(rows, "", " ", "", "\n")
}

const FORMS: &[Form] = &[
    |rows| format!("{}\n{}", rows.len(), plain(rows)),
    plain,
    |rows| format!("N = {}\n{}", rows.len(), lines(rows, "", "\t", "", "\r\n")),
    |rows| format!("{} {}", rows.len(), lines(rows, "", " ", "", " ")),
    |rows| lines(rows, "\"", "\",\"", "\"", "\n"),
    |rows| lines(rows, "| ", " | ", " |", "\n"),
    |rows| format!("board = [{}]", lines(rows, "[", ", ", "]", ", ")),
    |rows| format!("int a[][] = {{\n{}\n}};", lines(rows, "  {", ",", "}", ", // row\n")),
    |rows| format!("예제 입력 1\n```\n{}\n{}\n```", rows.len(), plain(rows)),
];

/// One to three grids, each in a form of its own.
#[derive(Clone, Debug)]
pub struct Document {
    pub grids: Vec<Rows>,
    forms: Vec<usize>,
}

impl Document {
    pub fn text(&self) -> String {
        let written = self.grids.iter().zip(&self.forms).map(|(rows, &form)| FORMS[form](rows));
        written.collect::<Vec<_>>().join("\n\n") + "\n"
    }
}

pub fn any_document() -> impl Strategy<Value = Document> {
    let rows = any_grid().prop_map(|(size, cells)| -> Rows {
        cells.chunks(size).map(|row| row.iter().map(u32::to_string).collect()).collect()
    });
    prop::collection::vec((rows, 0..FORMS.len()), 1..=3).prop_map(|cases| {
        let (grids, forms) = cases.into_iter().unzip();
        Document { grids, forms }
    })
}
