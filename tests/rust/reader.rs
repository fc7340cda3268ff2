use crate::files::check;
use crate::support::{SMALL, table, tornado};
use sand_tornado::internal::decode;
use sand_tornado::read_cases;

const CELLS: [u32; 9] = [40, 0, 130, 250, 0, 70, 0, 990, 15];

#[test]
fn the_saved_inputs_give_their_listed_results() {
    for row in table("inputs") {
        let [file, outcome, answers, line] = &row[..] else { panic!() };
        let ran = tornado(&[&format!("tests/cases/inputs/{file}")], "");
        if outcome == "error" {
            assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{file}");
            assert!(
                line == "-" || ran.err.contains(&format!("line {line},")),
                "{file}: {}",
                ran.err
            );
        } else {
            assert_eq!((ran.code, ran.out), (0, answers.replace(' ', "\n") + "\n"), "{file}");
            assert_eq!(
                ran.err.starts_with("warning: line "),
                outcome == "warning",
                "{file}: {}",
                ran.err
            );
        }
    }
}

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
fn a_byte_order_mark_gives_the_encoding_and_its_lack_is_named() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        assert_eq!(tornado(&[], saved(&format!("\u{feff}예제\r\n{SMALL}"))).out, "1373\n");
        let unmarked = saved(SMALL);
        let source = [("my.py", unmarked.clone())];
        let dump = ["diff", "docs/example/input.txt", "-"];
        for ran in [tornado(&[], &unmarked), tornado(&dump, &unmarked), check(&[], &source)] {
            assert!(
                ran.code == 2 && ran.err.contains("UTF-16 without a byte order mark"),
                "{}",
                ran.err
            );
        }
    }
    assert!(tornado(&[], "\u{feff}3x").err.contains("line 1, column 1"));
}

#[test]
fn a_few_letters_of_hangul_are_enough_to_tell_cp949_from_utf8() {
    for comment in [
        "좌",
        "답",
        "좌 하 우 상",
        "모래",
        "알파",
        "입력",
        "예제 1",
        "회전",
        "끝",
        "α 칸",
        "→",
        "①",
        "ㅋㅋ",
    ] {
        let text = format!("n = 3  # {comment}\n");
        let (cp949, ..) = encoding_rs::EUC_KR.encode(&text);
        assert_eq!(decode(text.as_bytes()).text, text);
        // The two bytes of a lone syllable may be valid UTF-8 as well, and then they are read so.
        assert_eq!(decode(&cp949).text, str::from_utf8(&cp949).unwrap_or(&text));
    }
}

/// The page leaves a grid's file to the browser, which reads it as UTF-8.
#[test]
fn cp949_that_is_read_as_utf8_gives_the_same_grids() {
    for text in [
        format!("예제 입력 1\n{SMALL}예제 출력 1\n1373\n"),
        format!("20057 마법사 상어와 토네이도\n{SMALL}정답: 1373\n출처"),
        format!("[예제 1]\n입력: {}", SMALL.replace('\n', " ")),
        format!("// 3번 반례\n{SMALL}내 답: 1337"),
        "가,나,다\n40,0,130\n250,0,70\n0,990,15".into(),
        ",1열,2열,3열\n1행,40,0,130\n2행,250,0,70\n3행,0,990,15".into(),
        "격자 = [[40, 0, 130],  # 첫 행\n[250, 0, 70],\n[0, 990, 15]]".into(),
    ] {
        let garbled = String::from_utf8_lossy(&encoding_rs::EUC_KR.encode(&text).0).into_owned();
        let cases = read_cases(&garbled).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!((cases.len(), cases[0].grid.to_string()), (1, SMALL.into()), "{text:?}");
        assert_eq!(cases[0].warnings, [], "{text:?}");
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

#[test]
fn korean_labels_in_cp949_are_understood() {
    // 정답 is "answer". The second byte of 똠, which only CP949 has, is the letter c.
    let answered = [SMALL.as_bytes(), b"\xc1\xa4\xb4\xe4: 1300\r\n"].concat();
    assert!(tornado(&[], answered).err.contains("gives the answer as 1300"));
    let ran = tornado(&[], b"3\n1 2 3\n4 0 \x8c\x63\n7 8 9\n");
    assert!(ran.err.contains("line 3, column 5: \"똠\" is not a number"), "{}", ran.err);
    // UTF-8 that is cut off inside a character stays UTF-8.
    let cut = "3\n1 2 3\n4 0 모래폭풍\n7 8 9\n끝".as_bytes();
    assert!(tornado(&[], &cut[..cut.len() - 1]).err.contains("모래폭풍"));
}
