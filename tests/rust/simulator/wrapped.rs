//! Grids in code, comments, JSON and numbered tables are read or refused, and never passed over.

use super::forms::any_document;
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::{InputError, WarningKind, read_cases};

fn cells(text: &str) -> Result<Vec<Vec<u32>>, InputError> {
    Ok(read_cases(text)?.iter().map(|case| case.grid.cells()).collect())
}

/// What a slip makes of a cell, which stands at `@`.
const SLIPS: [&str; 17] = [
    "@O", "O@", "l", "x", "?", "NaN", "", "-1@", "@.5", "@%", "1:@", "`@", "@`", "3'@", "@\"",
    "9999999@", "@_",
];

/// What may stand around or between grids, including much that no reader could make sense of.
const SURROUNDINGS: [&str; 24] = [
    "",
    " ",
    "\n",
    "\n\n",
    "; ",
    ", ",
    " b = ",
    "\nb: ",
    " # ",
    "\n# ",
    " // ",
    "\n/* ",
    " */ ",
    "\"",
    "'",
    " and ",
    "\nanswer: ",
    " => ",
    "(",
    ")",
    "{\"k\": ",
    "}",
    "\ncase 2 ",
    " <td>",
];

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn every_form_reads(document in any_document()) {
        let text = document.text();
        prop_assert_eq!(cells(&text), Ok(document.cells()), "{}", text);
    }

    #[test]
    fn a_slip_in_any_cell_of_any_case_is_refused(
        mut document in any_document(), case: Index, row: Index, col: Index, early: bool, slip in select(&SLIPS[..]),
    ) {
        let (sound, expected) = (document.text(), document.cells());
        let rows = case.get_mut(&mut document.grids);
        let size = rows.len();
        // The first cells are those by which a reader tells a list from a label.
        let cell = if early { &mut rows[0][col.index(3)] } else { &mut rows[row.index(size)][col.index(size)] };
        *cell = slip.replace('@', cell);
        let text = document.text();
        // A quote may instead close the string that the grid stands in, and then spoils nothing.
        let closes_string = ['"', '\'', '`'].iter().any(|&quote| slip.contains(quote) && sound.contains(quote));
        match cells(&text) {
            Ok(read) if closes_string => prop_assert_eq!(read, expected, "{}", text),
            read => prop_assert!(read.is_err(), "{}", text),
        }
    }

    #[test]
    fn no_surroundings_hide_a_grid(
        grids in prop::collection::vec((prop::collection::vec(10..1_000u32, 9), 0..4usize), 2..4),
        around in prop::collection::vec(select(&SURROUNDINGS[..]), 8),
    ) {
        let mut text = String::new();
        for ((grid, form), around) in grids.iter().zip(around.chunks(2)) {
            let rows: Vec<_> = grid.chunks(3).collect();
            let words = |cells: &[u32]| cells.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
            let written = match form {
                0 => format!("{rows:?}"),
                1 => format!("{grid:?}"),
                2 => format!("3 {}", words(grid)),
                _ => rows.iter().fold(String::from("\n"), |lines, row| lines + &words(row) + "\n"),
            };
            text += &format!("{} {written} {}", around[0], around[1]);
        }
        if let Ok(read) = cells(&text) {
            prop_assert_eq!(read, grids.into_iter().map(|(grid, _)| grid).collect::<Vec<_>>(), "{}", text);
        }
    }
}

const FIRST: [u32; 9] = [40, 0, 130, 250, 0, 70, 0, 990, 15];
const SECOND: [u32; 9] = [120, 35, 410, 260, 0, 90, 75, 640, 18];

/// Spells out `FIRST` and `SECOND` as nested lists, and `ROWS` as the rows of the first.
fn expand(text: &str) -> String {
    text.replace("FIRST", "[[40,0,130],[250,0,70],[0,990,15]]")
        .replace("SECOND", "[[120,35,410],[260,0,90],[75,640,18]]")
        .replace("ROWS", "40 0 130\n250 0 70\n0 990 15")
}

#[test]
fn rarer_wrappings() {
    for text in [
        r#"3\n40 0 130\n250 0 70\n0 990 15"#,
        r#""3\n40 0 " + "130\n250 0 70" + "\n" + "0 990 15""#,
        "s = \"3\\n\\\n40 0 130\\n\\\n250 0 70\\n\\\n0 990 15\"",
        "const s = `3\nROWS`;",
        "let s = r#\"3\nROWS\"#;",
        "\" 40   0 130\"\n\"250   0  70\"\n\"  0 990  15\"",
        "'40' '0' '130'\n'250' '0' '70'\n'0' '990' '15'",
        "Tom's \"hard\" test (1, 2, 3) from (1, 1)\nROWS",
        r#""{\"grid\": FIRST}""#,
        r#"{"columns":[0,1,2],"index":[0,1,2],"data":FIRST,"path":[[1,1],[1,0]],"shape":[3,3]}"#,
        "<!-- ROWS -->",
        "% 40 0 130 # top\n% 250 0 70\n% 0 990 15",
        "# dx = [0, 1, 0, -1]\n# dy = [-1, 0, 1, 0]\nROWS",
        "40,0,130,250,0,70,0,990,15",
        "np.array([40, 0, 130, 250,\n          0, 70, 0, 990, 15]).reshape(3, 3)",
        "[[np.int64(40), np.int64(0), np.int64(130)], [250, 0, 70], [0, 990, np.float64(15.0)]]",
        "0,1,2\n40,0,130\n250,0,70\n0,990,15",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 40 | 0 | 130 |\n| 250 | 0 | 70 |\n| 0 | 990 | 15 |",
        ",0.0,1.0,2.0\n0.0,40.0,0.0,130.0\n1.0,250.0,0.0,70.0\n2.0,0.0,990.0,15.0",
        "0 1 2 3\n1 40 0 130\n2 250 0 70\n3 0 990 15",
        "  1 2 3\nA 40 0 130\nB 250 0 70\n\nC 0 990 15",
        "     [,1] [,2] [,3]\n[1,] 40 0 130\n[2,] 250 0 70\n[3,] 0 990 15",
        "│ 1행 │ 40 │ 0 │ 130 │\n├─┤\n│ 2행 │ 250 │ 0 │ 70 │\n├─┤\n│ 3행 │ 0 │ 990 │ 15 │",
        "1 a = [\n2  [40,0,130],\n3  [250,0,70],\n4  [0,990,15],\n5 ]",
    ] {
        assert_eq!(cells(&expand(text)), Ok(vec![FIRST.to_vec()]), "{text}");
    }
    for text in [
        "```\nROWS\n```\n120 35 410\n260 0 90\n75 640 18",
        "FIRST SECOND",
        "a=FIRST;b=SECOND",
        "[FIRST,SECOND]",
        "ROWS\n# SECOND",
        "FIRST /* SECOND */",
    ] {
        assert_eq!(cells(&expand(text)), Ok(vec![FIRST.to_vec(), SECOND.to_vec()]), "{text}");
    }
}

#[test]
fn a_grid_that_counts_is_still_a_grid() {
    for grid in
        [[0, 1, 2, 1, 0, 5, 2, 7, 8], [1, 2, 3, 2, 0, 5, 3, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8, 9]]
    {
        let rows: Vec<_> =
            grid.chunks(3).map(|row| format!("{},{},{}\n", row[0], row[1], row[2])).collect();
        let rows = rows.concat();
        for text in
            [rows.clone(), format!("3\n{rows}"), format!("A,B,C\n{rows}"), format!("{grid:?}")]
        {
            assert_eq!(cells(&text), Ok(vec![grid.to_vec()]), "{text}");
        }
        let beside_a_table = format!("{rows}\n,0,1,2\n0,40,0,130\n1,250,0,70\n2,0,990,15");
        assert_eq!(cells(&beside_a_table), Ok(vec![grid.to_vec(), FIRST.to_vec()]));
    }
    let above_a_listing = "# 7 8 9\n# 4 0 6\n# 1 2 3\n0: 40 0 130\n1: 250 0 70\n2: 0 990 15";
    assert_eq!(cells(above_a_listing), Ok(vec![vec![7, 8, 9, 4, 0, 6, 1, 2, 3], FIRST.to_vec()]));
}

#[test]
fn the_line_ending_changes_nothing() {
    for text in [
        "40 0 130 // 120 35 410\n250 0 70 // 260 0 90\n0 990 15 // 75 640 18",
        "[40, 0, 130] 120/35/410\n[250, 0, 70] 260/0/90\n[0, 990, 15] 75/640/18",
        "1 40 0 130\n2 250 0 70\n3 0 990 15\n\n4 1373",
        "1: 40 0 130\n\n2: 250 0 70\n\n3: 0 990 15",
        "4０.０ 0 130\n250 0 70\n0 990 15",
    ] {
        let read = |ending| cells(&text.replace('\n', ending)).map_err(|error| error.to_string());
        assert!(read("\r\n") == read("\n") && read("\r") == read("\n"), "{text}");
    }
    assert_eq!(cells("4０.０ 0 130\n250 0 70\n0 990 15"), Ok(vec![FIRST.to_vec()]));
}

#[test]
fn a_row_of_nine_is_not_a_flat_grid() {
    let row = "5 5 5 5 0 5 5 5 5";
    let rows = |count| format!("{row}\n").repeat(count);
    let whole = Ok(vec![[5, 5, 5, 5, 0, 5, 5, 5, 5].repeat(9)]);
    assert_eq!(cells(&format!("{}# {row}\n{}", rows(4), rows(5))), whole);
    assert_eq!(cells(&format!("0 1 2 3 4 5 6 7 8\n---\n{}", rows(9))), whole);
    let named = |count| format!("row: {row}\n").repeat(count);
    let ragged = format!("{0}row: {row} 5\n{0}", named(4));
    for text in [rows(2), rows(8), format!("{}\n{row}", rows(9)), named(8), ragged] {
        assert!(cells(&text).is_err(), "{text}");
    }
}

/// The answers of `FIRST` and `SECOND` are 1373 and 1533, as tests/cases/inputs.tsv lists.
#[test]
fn the_right_answer_is_the_one_checked() {
    for text in [
        "ROWS\nExpected @ / got 1337",
        "ROWS\nexpected:<@> but was:<1337>",
        "ROWS\ngot 1337 (expected @)",
        "ROWS\nOutput\n1337\nExpected\n@",
        "ROWS\nExpected:\n@\nActual:\n1337",
        "ROWS\n내 답: 1337\n정답: @",
        "ROWS\n@\n출력: 1337",
        r#"{"answer": @, "id": 4, "name": "answer 2", "grid": FIRST}"#,
        r#"[{"expected": @, "grid": FIRST}, {"expected": 1533, "grid": SECOND, "n": 3}]"#,
        r#"{"expected": "@\n", "input": "3\n40 0 130\n250 0 70\n0 990 15\n", "n": 3}"#,
        "assert solve(3, FIRST) == @",
    ] {
        let warnings = |answer| -> Vec<_> {
            let cases = read_cases(&expand(text).replace('@', answer)).expect(text);
            cases.into_iter().flat_map(|case| case.warnings).map(|warning| warning.cause).collect()
        };
        assert_eq!(warnings("1373"), [], "{text}");
        assert_eq!(
            warnings("7"),
            [WarningKind::AnswerDiffers { found: "7".into(), answer: 1373 }],
            "{text}"
        );
    }
}

/// The `^` marks the place that the error must name.
#[test]
fn errors_point_into_the_text_as_written() {
    for (marked, kind) in [
        ("3\n40 0 ^`30\n250 0 70\n0 990 15", "NotANumber"),
        ("3\n40 0 ^3'0\n250 0 70\n0 990 15", "NotANumber"),
        ("3\n40 0 ^30\"\n250 0 70\n0 990 15", "NotANumber"),
        (r#"가 = "3\n40 0 130\n^25O 0 70\n0 990 15""#, "NotANumber"),
        (r#""3\n40 0 130\n250 0 70\n0 990 ^1" + "5""#, "NotANumber"),
        ("ROWS\n/* 옛 격자\n * 120 35 410\n * 260 ^-1 90\n * 75 640 18 */", "Negative"),
        (",0,1,2\n0,40,0,130\n1,250,^,70\n2,0,990,15", "EmptyCell"),
        (r#"{"grid": [[40,0,130^],[250,0,70],[0,990,15]], "n": 5}"#, "RowLength"),
        ("[^40 0 130 250; 0 70; 0 990 15]", "RowLength"),
        ("\tA\tB\n^1\t40\t0\n2\t250\t0\n3\t0\t990", "RowLength"),
        ("[[1 2 3 ^... 4 5 6]\n ...\n [1 2 3 ... 4 5 6]]", "Elided"),
        ("^0 1 2\nROWS", "AmbiguousHeader"),
        ("1 2 3\n4 0 6\n7 8 9\n^1 1 1", "ExtraRow"),
        ("a[0] = 40 0 130\na[^2] = 0 990 15\na[1] = 250 0 70", "RowNumber"),
        ("ROWS\n\n^120/35/410\n260/0/90\n75/640/18", "UnreadGrid"),
        ("a: ^3 40 0 130 250 0 70 0 990 15 b: 3 120 35 410 260 0 90 75 640 18", "UnreadGrid"),
    ] {
        let marked = expand(marked);
        let above: Vec<_> = marked[..marked.find('^').unwrap()].split('\n').collect();
        let place = (above.len(), above[above.len() - 1].chars().count() + 1);
        let error = read_cases(&marked.replace('^', "")).expect_err(&marked);
        let found = format!("{:?}", error.cause);
        assert_eq!(
            ((error.line, error.column), found.split(' ').next().unwrap()),
            (place, kind),
            "{marked}"
        );
    }
}
