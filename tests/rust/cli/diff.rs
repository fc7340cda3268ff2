use super::support::{KNOWN_BUGS, PYTHON, Ran, mistake_ids, run, table, tornado};
use crate::support::SMALL;
use sand_tornado::internal::evidence::steps::Overrides;
use sand_tornado::internal::explain::diagnose_dump;
use sand_tornado::internal::model::Verdict;
use sand_tornado::read_cases;
use serde_json::{Value, json};

const INPUT: &str = "tests/cases/dumps/input.txt";

fn five() -> String {
    std::fs::read_to_string(INPUT).unwrap()
}

fn student(input: &str, settings: &str) -> String {
    let arguments: Vec<&str> =
        ["tests/programs/student.py"].into_iter().chain(settings.split(' ')).collect();
    let ran = run(&PYTHON, &arguments, input);
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.out
}

fn diff_with(input: &str, dump: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    tornado(&[&["diff", file.path().to_str().unwrap(), "-"], flags].concat(), dump)
}

fn diff(input: &str, dump: impl AsRef<[u8]>) -> Value {
    diff_with(input, dump, &["--json"]).json()
}

#[test]
fn the_saved_dumps_give_their_listed_results() {
    for row in table("dumps") {
        let ran = tornado(&["diff", INPUT, &format!("tests/cases/dumps/{}", row[0]), "--json"], "");
        let report = ran.json();
        assert_eq!(
            (report["verdict"].as_str().unwrap(), ran.code),
            (row[1].as_str(), i32::from(row[1] != "match"))
        );
        if row[1] == "differs" {
            assert_eq!(
                [report["step"].to_string(), report["lastMatch"].to_string()],
                row[2..4],
                "{row:?}"
            );
        }
        let ids = [
            ("1%", "wrong-sign"),
            ("55%", "alpha-55"),
            ("never", "never-turned"),
            ("copied", "copied-table"),
            ("bounds", "seven-uses-two-bounds"),
        ];
        let expected: Vec<_> =
            ids.into_iter().filter(|(word, _)| row[4].contains(word)).map(|(_, id)| id).collect();
        assert_eq!(mistake_ids(&report), expected, "{row:?}");
    }
}

#[test]
fn every_way_of_printing_is_understood() {
    let styles = ["rows", "spaced", "tabs", "lists", "nested", "numbered", "flat", "coloured"];
    let extras = [
        "",
        " initial",
        " padded",
        " position",
        " counter",
        " total",
        " uncleared",
        " alpha-left",
        " one-based",
        " visited",
        " initial position total",
        " initial counter uncleared",
    ];
    let inputs = [SMALL.into(), five(), tornado(&["gen", "7"], "").out];
    for (turn, extra) in extras.iter().enumerate() {
        for (index, when) in ["step", "leg", "before-step", "final", "irregular"].iter().enumerate()
        {
            let style = styles[(turn + 3 * index) % 8];
            let input = &inputs[(turn + index) % 3];
            let settings = format!("{style} {when}{extra}");
            let report = diff(input, student(input, &format!("- {settings}")));
            assert_eq!(
                [&report["verdict"], &report["understood"]["cadence"]],
                ["match", when],
                "{settings}: {report}"
            );
            let report = diff(input, student(input, &format!("divides-first {settings}")));
            assert_eq!(mistake_ids(&report), ["divides-first"], "{settings}: {report}");
        }
    }
}

#[test]
fn each_known_mistake_is_named_alone() {
    for (size, when) in [("7", "step"), ("7", "final"), ("35", "leg"), ("35", "final")] {
        let input = tornado(&["gen", size, "--seed", "5"], "").out;
        for bug in KNOWN_BUGS {
            let report = diff(&input, student(&input, &format!("{bug} rows {when}")));
            assert_ne!(report["verdict"], "match", "{bug} {when}");
            assert_eq!(mistake_ids(&report), [bug], "{bug} {when}: {}", report["understood"]);
        }
    }
}

#[test]
fn an_unknown_fault_is_located_and_not_named() {
    for bug in ["unknown-ceiling", "unknown-floats"] {
        let report = diff(&five(), student(&five(), &format!("{bug} lists step")));
        assert_eq!((&report["step"], mistake_ids(&report)), (&json!(1), vec![]), "{bug}");
    }
    // Step 1 lifts 916: 2% of it is 18, and 7% is 64.
    let board = &diff(&five(), student(&five(), "swapped-percents rows step"))["board"];
    assert_eq!(
        [&board["did"][2], &board["should"][2], &board["did"][0]],
        [&json!(64.0), &json!(18.0), &Value::Null]
    );
}

#[test]
fn a_mistake_that_explains_only_the_start_is_not_named() {
    let dump = student(&five(), "alpha-55 rows step").replacen("0 0 0 0 0\n", "0 0 0 0 1\n", 1);
    assert_eq!(mistake_ids(&diff(&five(), dump)), [""; 0]);
}

#[test]
fn a_dump_that_stops_early_is_incomplete() {
    let dump = student(&five(), "- rows step");
    for (lines, last) in [(5, 1), (47, 9), (115, 23), (119, 23)] {
        let report = diff(&five(), dump.lines().take(lines).collect::<Vec<_>>().join("\n"));
        assert_eq!(
            (&report["verdict"], &report["lastMatch"]),
            (&json!("incomplete"), &json!(last))
        );
        assert_eq!(mistake_ids(&report), [""; 0]);
    }
}

#[test]
fn a_dump_cut_at_any_character_is_never_wrong() {
    let dump = include_str!("../../cases/dumps/correct-rows.txt");
    let input = read_cases(&five()).unwrap().remove(0).grid;
    let line_end = |line: usize| dump.match_indices('\n').nth(line - 1).unwrap().0;
    for length in 0..=dump.len() {
        let cut = &dump[..length];
        let verdict = diagnose_dump(&input, cut, Overrides::default()).ok().map(|it| it.verdict);
        assert_ne!(verdict, Some(Verdict::Differs), "{cut}");
        // From the first whole board until the last one is whole.
        if (line_end(5)..line_end(24 * 5)).contains(&length) {
            assert_eq!(verdict, Some(Verdict::Incomplete), "{cut}");
        }
    }
}

#[test]
fn a_run_time_after_the_answer_is_not_a_total() {
    for (bug, verdict) in [("-", "match"), ("unknown-double-count", "differs")] {
        for time in ["0.0123\n", "15\n", "exit code 0\n"] {
            let dump = student(&five(), &format!("{bug} rows step")) + time;
            assert_eq!(diff(&five(), dump)["verdict"], verdict, "{bug} {time}");
        }
    }
}

#[test]
fn right_boards_with_a_wrong_total() {
    let report = diff(&five(), student(&five(), "unknown-double-count rows step total"));
    assert_eq!(report["verdict"], "differs");
    assert_eq!(report["total"], json!({"line": 6, "step": 1, "expected": 45, "got": 90.0}));
    let ran =
        diff_with(&five(), student(&five(), "off-grid-alpha-not-counted rows step counter"), &[]);
    assert!(ran.out.contains("The boards agree") && ran.out.contains("not 11913"), "{}", ran.out);
}

#[test]
fn text_without_sand_is_refused() {
    let order = "8 7 6\n1 0 5\n2 3 4\n";
    let flags = "[False, False, False]\n[True, True, False]\n[False, False, False]\n";
    for (dump, cause) in [
        ("", "no boards"),
        ("1 0\n2 0\n1373", "no boards"),
        (order, "visit order"),
        (flags, "flags"),
    ] {
        let ran = diff_with(SMALL, dump, &[]);
        assert!(ran.code == 2 && ran.err.contains(cause), "{dump}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn the_user_can_override_the_reading() {
    let dump = student(&five(), "- rows leg");
    let report = diff_with(&five(), &dump, &["--json", "--boards", "step"]).json();
    assert_eq!((&report["verdict"], &report["step"]), (&json!("differs"), &json!(3)));
    assert_eq!(diff_with(&five(), &dump, &["--json", "--initial", "true"]).json()["step"], 0);
    assert_eq!(diff_with(&five(), &dump, &["--padding", "2"]).code, 2);
}

#[test]
fn an_amount_that_is_too_long_for_its_column_is_refused_at_its_line() {
    let input = "3\n990 0 0\n900 0 0\n0 0 0\n";
    // Each `%3d` is full or padded, but for the 1053.
    let ran = diff_with(
        input,
        "990  0  0\n900  0  0\n  0  0  0\n\n1053  9  0\n  0  0  0\n 63  9  0\n\n 631053  0\n",
        &[],
    );
    assert!(ran.code == 2 && ran.err.contains("line 9 run together"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_wrong_final_board_inside_a_whole_border_is_not_called_cut_off() {
    let input = "5\n157 184 194 255 274\n112 105 171 52 395\n3 122 0 153 147\n\
                 61 284 324 210 353\n8 1 289 213 73\n";
    let dump = "0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 88 94 104 158 4 0\n0 10 67 94 135 0 0\n\
                0 1 44 77 138 0 0\n0 0 0 0 6 0 0\n0 0 0 0 0 0 0\n3014\n";
    let report = diff(input, dump);
    assert!(report["verdict"] == "differs" && report["understood"]["padding"] == 1, "{report}");
}

#[test]
fn a_windows_console() {
    let dump =
        format!("\u{feff}PS C:\\boj> python a.py\n{}", student(&five(), "wrong-percent lists leg"))
            .replace('\n', "\r\n");
    let ran =
        diff_with(&five(), dump.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &[]);
    assert!(
        ran.out.contains("between steps 4 and 6")
            && ran.out.contains("Heading up, a 5% entry is 7%"),
        "{}",
        ran.out
    );
}

#[test]
fn hard_dumps_are_read_or_declined_with_the_cause() {
    for row in table("hard-dumps") {
        let [dump, input] = [0, 1].map(|column| format!("tests/cases/hard-dumps/{}", row[column]));
        let ran = tornado(&["diff", &input, &dump, "--json"], "");
        match (row[0].as_str(), row[2].as_str()) {
            ("one-based-cut-off.txt", _) => {
                assert!(ran.code == 2 && ran.err.contains("starts at index 1"), "{}", ran.err)
            }
            ("wrong-total-first.txt", _) => assert!(
                ran.json()["verdict"] == "incomplete" && ran.out.contains("whether 0 at line 1"),
                "{}",
                ran.out
            ),
            (_, program) => {
                let verdict = if program == "right" { "match" } else { "differs" };
                assert_eq!(
                    (&ran.json()["verdict"], ran.json()["step"].as_u64()),
                    (&json!(verdict), row[3].parse().ok()),
                    "{row:?}"
                );
            }
        }
    }
}

fn texts(report: &Value) -> Vec<&str> {
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["text"].as_str().unwrap())
        .collect()
}

#[test]
fn each_cause_is_told_once() {
    let seven = tornado(&["gen", "7", "--seed", "5"], "").out;
    for (bug, words) in [
        ("swapped-percents", "Step 1, heading left: 7% and 2% are swapped."),
        (
            "never-turned",
            "the pattern for left is used for down; the pattern for left is used for right",
        ),
        ("mirrored", "the pattern for up is used for down; the pattern for down is used for up"),
        ("scatters-x", "at each corner"),
        (
            "turns-clockwise",
            "Step 2: the program lifts (3,3), where the tornado should be on (5,3).",
        ),
        ("legs-grow-early", "Step 3: the program lifts (6,3)"),
        ("one-scatter-per-leg", "Step 3: the program lifts (5,5)"),
        ("last-leg-missing", "after (1,7), the last leg is missing"),
        ("dwindling-remainder", "taken of what the earlier shares left"),
        ("divides-first", "divided by 100 before"),
        ("assigns-instead-of-adding", "replaced, not added to"),
        ("off-grid-shares-in-alpha", "not subtracted from α"),
        ("seven-uses-two-bounds", "the 7% share is placed only when"),
        ("off-grid-alpha-not-counted", "the total leaves out α"),
        ("unknown-double-count", "counts sand that leaves at the left twice"),
    ] {
        let report = diff(&seven, student(&seven, &format!("{bug} rows step total")));
        assert!(
            matches!(texts(&report)[..], [text] if text.contains(words)),
            "{bug}: {:?}",
            texts(&report)
        );
    }
}

#[test]
fn a_total_that_goes_wrong_before_the_boards_gives_the_step() {
    let report = diff(SMALL, student(SMALL, "alpha-55 rows step total"));
    assert_eq!(
        [&report["step"], &report["board"]["step"], &report["findings"][0]["step"]],
        [1, 3, 1]
    );
    assert_eq!(texts(&report).len(), 1);
}

#[test]
fn an_uncleared_y_is_called_harmless_only_beside_the_right_answer() {
    let dump = student(&five(), "- rows step uncleared");
    let without_answer = dump.strip_suffix("11913\n").unwrap();
    let report_on = |dump: &str| diff_with(&five(), dump, &[]).out;
    assert!(report_on(&dump).contains("harmless"));
    assert!(
        !report_on(without_answer).contains("harmless")
            && !report_on(&format!("{without_answer}-7000\n")).contains("harmless")
    );
    assert!(!report_on(&student(&five(), "mirrored rows leg")).contains("y keeps"));
}

#[test]
fn another_input_is_suspected_only_when_it_is_one() {
    let other = tornado(&["gen", "5", "--seed", "3"], "").out;
    for (input, extras) in [(&other, ""), (&other, " initial"), (&five().replace("569", "570"), "")]
    {
        let ran = diff_with(&five(), student(input, &format!("- rows step{extras}")), &[]);
        assert!(ran.code == 2 && ran.err.contains("another input"), "{extras}: {}", ran.out);
    }
    for bug in KNOWN_BUGS {
        assert_eq!(
            diff_with(&five(), student(&five(), &format!("{bug} rows step")), &[]).code,
            1,
            "{bug}"
        );
    }
}

#[test]
fn a_report_says_what_it_did_not_check() {
    let input = "3\n0 0 0\n0 0 0\n0 0 50\n";
    let checked = &diff(input, student(input, "- rows step"))["checked"];
    assert_eq!(
        [&checked["untestedHeadings"], &checked["untestedEdges"]],
        [&json!(["left", "down"]), &json!(["left"])]
    );
    let spoilt = student(&five(), "- spaced step").replacen("   121", "   1z1", 1);
    assert_eq!(diff(&five(), spoilt)["checked"]["unreadLines"], json!([1, 3, 5, 7, 9]));
}

#[test]
fn odd_dumps_give_their_verdict_step_and_one_finding() {
    for row in table("odd-dumps") {
        let [input, dump] =
            ["in", "txt"].map(|ending| format!("tests/cases/odd-dumps/{}.{ending}", row[0]));
        let report = tornado(&["diff", &input, &dump, "--json"], "").json();
        let kinds: Vec<_> = report["findings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|finding| finding["kind"].as_str().unwrap())
            .collect();
        let kind = row[3].trim_matches('-');
        let expected = (Some(row[1].as_str()), row[2].parse().ok(), kind);
        assert_eq!(
            (report["verdict"].as_str(), report["step"].as_u64(), kinds.join(" ").as_str()),
            expected,
            "{row:?}"
        );
    }
}

#[test]
fn a_kind_that_the_input_cannot_settle_is_given_with_its_rival() {
    let [input, dump] =
        ["in", "txt"].map(|it| format!("tests/cases/odd-dumps/input-and-flags.{it}"));
    let report = tornado(&["diff", &input, &dump, "--json"], "").json();
    assert!(
        report["findings"][0]
            .to_string()
            .contains("a fault in the pattern's table would look the same"),
        "{report}"
    );
}

#[test]
fn an_input_error_is_given_in_the_language_asked_for() {
    let ran = diff_with("3\n1 2 3\n4 -5 6\n7 8 9\n", "", &["--lang", "ko"]);
    assert!(ran.err.contains("3번째 줄 3번째 글자: 음수(-5)"), "{}", ran.err);
}
