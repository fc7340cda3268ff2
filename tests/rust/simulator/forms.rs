//! Writes grids as people do, for the properties that must hold in every form.

use crate::support::any_grid;
use proptest::prelude::*;

/// A grid's cells as text, so that a test can spoil one.
pub type Rows = Vec<Vec<String>>;
type Form = fn(&Rows) -> String;

/// Each row with its cells parted by `gap`, put into `pattern` at `@`. A `%` in the pattern
/// becomes the row's number from 0, and a `$` its number from 1.
fn each(rows: &Rows, pattern: &str, gap: &str, between: &str) -> String {
    let write = |(index, row): (usize, &Vec<String>)| {
        let pattern = pattern.replace('%', &index.to_string());
        pattern.replace('$', &(index + 1).to_string()).replace('@', &row.join(gap))
    };
    rows.iter().enumerate().map(write).collect::<Vec<_>>().join(between)
}

fn plain(rows: &Rows) -> String {
    each(rows, "@", " ", "\n")
}

fn judge(rows: &Rows) -> String {
    format!("{}\n{}", rows.len(), plain(rows))
}

fn escaped(rows: &Rows) -> String {
    judge(rows).replace('\n', "\\n")
}

fn nested(rows: &Rows) -> String {
    format!("[{}]", each(rows, "[@]", ", ", ", "))
}

fn columns(rows: &Rows, first: usize, gap: &str) -> String {
    (first..first + rows.len()).map(|col| col.to_string()).collect::<Vec<_>>().join(gap)
}

fn letters(rows: &Rows, gap: &str) -> String {
    ('A'..).take(rows.len()).map(String::from).collect::<Vec<_>>().join(gap)
}

fn prefixed(text: &str, prefix: impl Fn(usize) -> String) -> String {
    let lines = text.lines().enumerate().map(|(index, line)| prefix(index) + line);
    lines.collect::<Vec<_>>().join("\n")
}

const FORMS: &[Form] = &[
    judge,
    |rows| format!("my test\n{}", plain(rows)),
    |rows| format!("N = {}\n{}", rows.len(), each(rows, "@", "\t", "\r\n")),
    |rows| judge(rows).replace('\n', " "),
    |rows| each(rows, "\"@\"", "\",\"", "\n"),
    |rows| each(rows, "| @ |", " | ", "\n"),
    |rows| format!("예제 입력 1\n```\n{}\n```", judge(rows)),
    |rows| format!("input: {}", judge(rows).replace('\n', " ")),
    |rows| format!("board: {}", plain(rows)),
    // Lists
    |rows| format!("board = {}", nested(rows)),
    |rows| format!("int a[][{}] = {{\n{}\n}};", rows.len(), each(rows, "  {@}", ",", ", // row\n")),
    |rows| format!("let a = vec![{}];", each(rows, "vec![@]", ", ", ", ")),
    |rows| format!("array([{}], dtype=int32)", each(rows, "[@]", ", ", ",\n       ")),
    |rows| format!("[{}]", each(rows, "[@]", " ", "\n ")),
    |rows| format!("print(solve({}, {}))", rows.len(), nested(rows)),
    |rows| each(rows, "board.append([@])", ", ", "\n"),
    |rows| format!("flat = [{}]", each(rows, "@", ", ", ", ")),
    |rows| format!("A = [{}];", each(rows, "@", " ", "; ")),
    // JSON
    |rows| {
        format!(r#"{{"id": 7, "grid": {}, "name": "a, b [2]", "n": {}}}"#, nested(rows), rows.len())
    },
    |rows| {
        format!(
            "{{\n \"ids\": [1, 2, 3],\n \"grid\": [\n{}\n ]\n}}",
            each(rows, "[\n@\n]", ",\n", ",\n")
        )
    },
    |rows| format!(r#"{{"url": "http://a/b # c", "input": "{}\n"}}"#, escaped(rows)),
    // String literals
    |rows| format!("sys.stdin = StringIO(\"{}\")", escaped(rows)),
    |rows| format!("s = '{}\\r\\n{}'", rows.len(), each(rows, "@", "\\t", "\\r\\n")),
    |rows| format!("String s = \"{}\\n\"\n{};", rows.len(), each(rows, "  + \"@\\n\"", " ", "\n")),
    |rows| format!("s = (\n  \"{}\\n\"\n{}\n)", rows.len(), each(rows, "  \"@\\n\"", " ", "\n")),
    |rows| format!("data = '''{}'''", judge(rows)),
    |rows| format!("String s = \"\"\"\n{}\n    \"\"\";", prefixed(&judge(rows), |_| "    ".into())),
    |rows| format!("istringstream in(R\"x({})x\");", judge(rows)),
    |rows| format!("lines = [\"{}\", {}]", rows.len(), each(rows, "\"@\"", " ", ", ")),
    |rows| each(rows, "sb.append(\"@\\n\");", " ", "\n"),
    // Comments
    |rows| prefixed(&judge(rows), |_| "# ".into()),
    |rows| prefixed(&judge(rows), |_| "//".into()),
    |rows| prefixed(&judge(rows), |_| "-- ".into()),
    |rows| format!("/**\n{}\n */", prefixed(&judge(rows), |_| " * ".into())),
    |rows| format!("/* {} */", judge(rows)),
    |rows| format!("x = y  # old = {}", nested(rows)),
    |rows| format!("// s = \"{}\";", escaped(rows)),
    // Row and column numbers
    |rows| format!(",{}\n{}", columns(rows, 0, ","), each(rows, "%,@", ",", "\n")),
    |rows| format!("   {}\n{}", columns(rows, 0, "  "), each(rows, "%  @", "  ", "\n")),
    |rows| format!("\t{}\n{}", letters(rows, "\t"), each(rows, "$\t@", "\t", "\n")),
    |rows| {
        format!(
            "| | {} |\n|--:|\n{}",
            columns(rows, 1, " | "),
            each(rows, "| $ | @ |", " | ", "\n")
        )
    },
    |rows| format!("board\n{}", each(rows, "%: @", " ", "\n")),
    |rows| each(rows, "row $: @", " ", "\n"),
    |rows| each(rows, "a[%] = {@};", ", ", "\n"),
    |rows| prefixed(&judge(rows), |index| format!("{:>3}  ", index + 98)),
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

    pub fn cells(&self) -> Vec<Vec<u32>> {
        let amounts =
            |rows: &Rows| rows.iter().flatten().map(|cell| cell.parse().unwrap()).collect();
        self.grids.iter().map(amounts).collect()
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
