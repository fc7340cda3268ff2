use crate::support::{KNOWN_BUGS, Ran, SMALL, mistake_ids, run, table, tornado};
use serde_json::{Value, json};

const INPUT: &str = "tests/cases/dumps/input.txt";

fn five() -> String {
    std::fs::read_to_string(INPUT).unwrap()
}

fn student(input: &str, settings: &str) -> String {
    let arguments: Vec<&str> =
        ["tests/programs/student.py"].into_iter().chain(settings.split(' ')).collect();
    let ran = run("python3", &arguments, input);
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
            let style =
                if extra.contains("position") { "rows" } else { styles[(turn + 3 * index) % 8] };
            let input = &inputs[if extra.contains("position") { 0 } else { (turn + index) % 3 }];
            let settings = format!("{style} {when}{extra}");
            let report = diff(input, student(input, &format!("- {settings}")));
            assert_eq!(
                [&report["verdict"], &report["understood"]["cadence"]],
                ["match", when],
                "{settings}: {report}"
            );
            if *when != "irregular" {
                let report = diff(input, student(input, &format!("divides-first {settings}")));
                assert_eq!(mistake_ids(&report), ["divides-first"], "{settings}: {report}");
            }
        }
    }
}

#[test]
fn each_known_mistake_is_named_alone() {
    for (size, when) in [("7", "step"), ("7", "final"), ("35", "leg"), ("35", "final")] {
        let input = tornado(&["gen", size, "--seed", "5"], "").out;
        // That mistake stops in the middle of a leg, which a board per leg does not show.
        for bug in KNOWN_BUGS.into_iter().filter(|&bug| (bug, when) != ("stops-at-one-one", "leg"))
        {
            let report = diff(&input, student(&input, &format!("{bug} rows {when}")));
            assert_ne!(report["verdict"], "match", "{bug} {when}");
            assert_eq!(mistake_ids(&report), [bug], "{bug} {when}: {}", report["understood"]);
        }
    }
}

#[test]
fn an_unknown_fault_is_located_and_not_named() {
    for bug in ["unknown-swap", "unknown-ceiling", "unknown-floats"] {
        let report = diff(&five(), student(&five(), &format!("{bug} lists step")));
        assert_eq!((&report["step"], mistake_ids(&report)), (&json!(1), vec![]), "{bug}");
    }
    // Step 1 lifts 916: 2% of it is 18, and 7% is 64.
    let board = &diff(&five(), student(&five(), "unknown-swap rows step"))["board"];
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
    let dump = include_str!("../cases/dumps/correct-rows.txt");
    for length in 270..=310 {
        assert_eq!(diff(&five(), &dump[..length])["verdict"], "incomplete", "{}", &dump[..length]);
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
    assert!(ran.out.contains("the boards agree") && ran.out.contains("not 11913"), "{}", ran.out);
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
