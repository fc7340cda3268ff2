use crate::support::SMALL;
use sand_tornado::read_cases;

const CELLS: [u32; 9] = [40, 0, 130, 250, 0, 70, 0, 990, 15];

#[test]
fn other_forms_of_the_same_grid() {
    for text in [
        "3\r40 0 130\r250 0 70\r0 990 15",
        "3\n40 0 130 250 0 70 0 990 15",
        "3\n40\n0\n130\n250\n0\n70\n0\n990\n15\n",
        "N = 3\nboard = [\n  [40, 0, 130],  # top\n  [250, 0, 70],\n  [0, 990, 15],\n]",
        "int a[3][3] = {{40, 0, 130}, {250, 0, 70}, {0, 990, 15}};",
        "int[][] a = new int[][]{\n{40,0,130},\n{250,0,70},\n{0,990,15}\n};",
        "np.array([[ 40,   0, 130],\n       [250,   0,  70],\n       [  0, 990,  15]], dtype=int32)",
        "[[ 40.   0. 130.]\n [250.   0.  70.]\n [  0. 990.  15.]]",
        "[40, 0, 130]\n[250, 0, 70]\n[0, 990, 15]\n1373",
        "{\"n\": 3, \"grid\": [[40, 0, 130], [250, 0, 70], [0, 990, 15]]}",
        "{\n \"grid\": [\n  [\n40,\n0,\n130\n],\n[\n250,\n0,\n70\n],\n[\n0,\n990,\n15\n]\n]\n}",
        "{\n \"n\": 3,\n \"grid\": [[40, 0, 130], [250, 0, 70], [0, 990, 15]],\n \"answer\": 1373\n}",
        "4.000e+01 0.000e+00 1.300e+02\n2.500e+02 0 7.0E+1\n0 9.9e+02 1.5e+01",
        "| a | b | c |\n|---|---|---|\n| 40 | 0 | 130 |\n| 250 | 0 | 70 |\n| 0 | 990 | 15 |",
        "\"40\",\"0\",\"130\"\n\"250\",\"0\",\"70\"\n\"0\",\"990\",\"15\"",
        ",,,\n,40,0,130\n,250,0,70\n,0,990,15\n,,,",
        "3\t\t\n40\t0\t130\n250\t0\t70\n0\t990\t15\n\t\t\n1373\t\t",
        "> 3\n> 40 0 130\n> 250 0 70\n> 0 990 15",
        "data = \"\"\"3\n40 0 130\n250 0 70\n0 990 15\"\"\"",
        "[예제 1]\n입력: 3 40 0 130 250 0 70 0 990 15\n정답: 1,373",
        "20057 마법사 상어와 토네이도\n예제 입력 1\n3\n40 0 130\n250 0 70\n0 990 15\n예제 출력 1\n1373\n출처",
        "```text\n3\n4０\u{3000}0\u{200b} 130\n250 0 70\n0 990 15\n```\n1,373",
        "1. my test\n3\n40 0 130\n// the middle\n250 0 70\n0 990 15\nanswer 1373",
        "Case #1\n3\n40 0 130\n250 0 70\n0 990 15\n#1 1373",
    ] {
        let cases = read_cases(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            (cases.len(), cases[0].grid.cells(), cases[0].warnings.len()),
            (1, CELLS.to_vec(), 0),
            "{text:?}"
        );
    }
    for text in
        ["1,000 0 0\n0 0 0\n0 0 0", "\"1,000\",0,0\n0,0,0\n0,0,0", "1,000\t0\t0\n0\t0\t0\n0\t0\t0"]
    {
        assert_eq!(read_cases(text).unwrap()[0].grid.cells()[..2], [1_000, 0], "{text:?}");
    }
}

#[test]
fn several_cases_keep_their_own_answers() {
    let rows = &SMALL[2..];
    for (text, warnings) in [
        (format!("{SMALL}{SMALL}"), [0, 0]),
        (format!("{rows}\n{rows}"), [0, 0]),
        (format!("{rows}1373\n{rows}9\n"), [0, 1]),
        (format!("{SMALL}3\n{SMALL}1373\n"), [1, 0]),
        (format!("2\n{SMALL}{SMALL}1373\n7\n"), [0, 1]),
        (format!("2\n{0}\n{0}\n", SMALL.replace('\n', " ")), [0, 0]),
    ] {
        let cases = read_cases(&text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            cases.iter().map(|case| case.warnings.len()).collect::<Vec<_>>(),
            warnings,
            "{text:?}"
        );
        assert!(cases.iter().all(|case| case.grid.cells() == CELLS));
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, line, column, kind) in [
        ("4O 0 130\n250 0 70\n0 990 15", 1, 1, "NotANumber"),
        ("[40,12,130]\n[250,0,70]\n[8,990,1]5]", 3, 8, "NotANumber"),
        ("3\n4O O 130\n250 0 70\n0 990 15", 2, 1, "NotANumber"),
        ("3\n40 0 130\n250 0 70\n0 990 15x", 4, 7, "NotANumber"),
        ("3\n40 0 1e3\n250 0 70\n0 990 15", 2, 6, "NotANumber"),
        ("3\n40 0 130\nx 250 0 70\n0 990 15", 3, 1, "NotANumber"),
        ("\u{feff}3\r\n40\u{a0}0 −1\r\n", 2, 6, "Negative"),
        ("3\n40 0 1.000\n250 0 70\n0 990 15", 2, 6, "Fraction"),
        ("40;0;1,5\n250;0;70\n0;990;15", 1, 6, "Fraction"),
        ("3\n1,000 70\n250 0 70\n0 990 15", 2, 9, "RowLength"),
        ("40 0 130 5\n250 0 70\n0 990 15", 1, 10, "RowLength"),
        ("40 0\n250 0 70\n0 990 15", 1, 5, "RowLength"),
        ("[[40, 0, 130], [250, 0], [0, 990, 15]]", 1, 23, "RowLength"),
        ("N = 5\n40 0 130\n250 0 70\n0 990 15", 2, 9, "RowLength"),
        ("3 40 0 130 250 0 70 0 990", 1, 1, "MissingRows"),
        ("40\t0\t130\n250\t\t70\n0\t990\t15", 2, 5, "EmptyCell"),
        ("40,0,130\n250,0,\n0,990,15", 2, 6, "EmptyCell"),
        ("40,0,130\n,250,0,70\n0,990,15", 2, 1, "EmptyCell"),
        ("[[40, 0, 130], [250, 0, 70], [0, 990, 1", 1, 1, "UnclosedBracket"),
        ("1 2 3\n4 0 6\n7 8 9\n1 2 3\n4 0 6\n7 8 9", 4, 1, "ExtraRow"),
        ("3\n40 0 130\n250 0 70\n0 990 15\n\n1 2 3", 6, 1, "ExtraRow"),
        ("3\n40 0 130\n250 0 70\n0 990 15\n1\n2\n3", 6, 1, "StrayNumber"),
        ("2\n3\n40 0 130\n250 0 70\n0 990 15", 1, 1, "CaseCount"),
        ("3\n0 0 1000001\n0 0 0\n0 0 0", 2, 5, "AmountTooLarge"),
        ("2003\n1 2 3", 1, 1, "SizeOutOfRange"),
        ("1\n0", 1, 1, "SizeOutOfRange"),
        ("hello", 1, 1, "NoGrid"),
    ] {
        let error = read_cases(text).expect_err(text);
        let found = format!("{:?}", error.cause);
        assert_eq!(
            (error.line, error.column, found.split(' ').next().unwrap()),
            (line, column, kind),
            "{text:?}"
        );
    }
}

#[test]
fn an_excerpt_shows_where_it_was_cut() {
    let excerpt = |cells: usize| {
        let side = "100 ".repeat(cells);
        let error = read_cases(&format!("{}\n{side}x {side}\n", 2 * cells + 1)).unwrap_err();
        error.before + "|" + &error.after
    };
    assert_eq!(excerpt(2), "100 100 |x 100 100 ");
    let nine = "100 ".repeat(9);
    assert_eq!(excerpt(20), format!("…00 {nine}|x {nine}1…"));
}
