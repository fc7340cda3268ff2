//! `tornado check --fix`, on the real python3, g++ and javac.

use super::files::{check, judged_as_json, program};
use super::support::{PYTHON, run, table, tornado};
use crate::naive;
use sand_tornado::Grid;
use serde_json::Value;
use std::fs;

fn student(name: &str) -> String {
    fs::read_to_string(format!("tests/cases/students/{name}")).unwrap()
}

pub fn searched(name: &str, source: &str) -> Value {
    judged_as_json(name, source, &["--fix"])
}

pub fn texts(report: &Value) -> Vec<&str> {
    report["fixes"].as_array().unwrap().iter().map(|fix| fix["text"].as_str().unwrap()).collect()
}

/// Makes the edits as the manual says, one after the other.
fn with_fixes(source: &str, report: &Value) -> String {
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    for edit in
        report["fixes"].as_array().unwrap().iter().flat_map(|it| it["edits"].as_array().unwrap())
    {
        let index = edit["line"].as_u64().unwrap() as usize - 1;
        assert_eq!(edit["before"], lines[index]);
        lines.splice(index..=index, edit["after"].as_str().unwrap().lines().map(String::from));
    }
    lines.join("\n") + "\n"
}

#[test]
fn real_programs_are_fixed_from_their_faulty_line_on() {
    let rows = table("students");
    for (name, faults) in
        [("s02.cpp", 1), ("s03.java", 1), ("s04.py", 2), ("s05.py", 2), ("s10.cpp", 5)]
    {
        let (source, row) = (student(name), rows.iter().find(|row| row[0] == name).unwrap());
        let report = searched(name, &source);
        let first_line = report["findings"][0]["lines"][0].to_string();
        assert!(row[1].split(',').any(|line| line == first_line), "{report}");
        assert_eq!(
            (&report["verdict"], texts(&report).len()),
            (&"wrong".into(), faults),
            "{report}"
        );
        assert!(texts(&report)[faults - 1].ends_with("This passes every case."), "{report}");
        assert_eq!(report["fixed"], with_fixes(&source, &report));
    }
}

#[test]
fn a_fixed_source_agrees_with_the_oracle_and_keeps_its_line_ends() {
    let source = student("s07.py").replace('\n', "\r\n");
    let report = searched("s07.py", &source);
    assert!(texts(&report)[0].contains("This mends the first finding;"), "{report}");
    let fixed = report["fixed"].as_str().unwrap();
    assert_eq!(fixed, with_fixes(&source, &report).replace('\n', "\r\n"));
    for (size, seed) in [(3, 901), (13, 902), (41, 903)] {
        let grid = Grid::random(size, seed).unwrap();
        let cells: Vec<u32> = grid.cells();
        let printed = run(&PYTHON, &["-c", fixed], grid.to_string()).out;
        assert_eq!(printed.trim(), naive::answer(size, &cells).to_string());
    }
}

#[test]
fn an_entry_of_a_table_is_named_and_drawn_and_the_file_stays_as_it_is() {
    let right = student("s06.right.cpp");
    let source = right.replacen("{2, 1, 1, 0, 0, 0, 0, -1, -1}", "{2, 1, 1, 0, 0, 0, 0, 1, -1}", 1);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("main.cpp");
    fs::write(&path, &source).unwrap();
    let ran = tornado(&["check", "--fix", path.to_str().unwrap()], "");
    for wanted in [
        "On line 14, `offY[1][7]`: `1` → `-1`. This passes every case.",
        "14 |     {2, 1, 1, 0, 0, 0, 0, -1, -1},\n   |                           +\n",
    ] {
        assert!(ran.out.contains(wanted), "{}", ran.out);
    }
    assert_eq!((ran.code, fs::read_to_string(path).unwrap()), (1, source));
}

#[test]
fn a_fix_undoes_the_slip_and_does_not_work_around_it() {
    let (returned, helped) = (program("returned_loss.py"), student("s04.right.py"));
    let legs = student("s10.right.cpp").replace("while (c > 0)", "for (int i = 0; i < n - 1; i++)");
    for (name, right, text, becomes) in [
        ("turned.py", &returned, "[(b, a, p)", "[(-b, a, p)"),
        ("half.py", &returned, "0.05", "0.5"),
        ("total.py", &returned, "answer += spread", "answer = spread"),
        ("indented.py", &helped, "    sign = -sign", "        sign = -sign"),
        ("short.cpp", &legs, "i < n - 1; i++", "i < n - 2; i++"),
    ] {
        assert!(right.contains(text), "{name}");
        let report = searched(name, &right.replacen(text, becomes, 1));
        assert_eq!(report["fixed"], **right, "{report}");
    }
}

/// Its table is turned by a function of its own.
const TURNED: &str = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
shares = [(0, -2, 5), (-1, -1, 10), (1, -1, 10), (-1, 0, 7), (1, 0, 7),
          (-2, 0, 2), (2, 0, 2), (-1, 1, 1), (1, 1, 1)]
lost = 0
def turned(table):
    return [(-q, p, percent) for p, q, percent in table]
def put(i, j, amount):
    global lost
    if 0 <= i < n and 0 <= j < n: a[i][j] += amount
    else: lost += amount
r = c = n // 2
dr, dc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        sand = a[r][c]
        if sand == 0:
            continue
        for down, right, percent in shares:
            row = r + down
            column = c + right
            put(row, column, sand * percent // 100)
        small = sand // 100 + sand // 50
        large = sand * 7 // 100 + sand // 10
        put(r + dr, c + dc, sand - 2 * (small + large) - sand // 20)
        a[r][c] = 0
    dr, dc = -dc, dr
    shares = turned(shares)
print(lost)
";

#[test]
fn a_jump_a_bracket_a_call_and_twin_lines_are_restored() {
    for (text, becomes) in [
        ("continue", "break"),
        ("large) - sand // 20", "large + sand // 20)"),
        ("    shares = turned(shares)\n", ""),
        ("down\n            column = c + right", "dr\n            column = c + dc"),
    ] {
        assert!(TURNED.contains(text));
        let report = searched("main.py", &TURNED.replace(text, becomes));
        assert_eq!(report["fixed"], TURNED, "{report}");
    }
}

#[test]
fn two_faults_that_cancel_in_some_headings_are_mended_one_after_the_other() {
    // With 1% and 10% exchanged, a table that is flipped in place of turned has those right heading down.
    let exchanged = TURNED.replace("-1, 10)", "-1, 1)").replace(" 1, 1)", " 1, 10)");
    let report = searched("main.py", &exchanged.replace("(-q, p,", "(q, p,"));
    assert!(texts(&report)[0].contains("This mends the first finding;"), "{report}");
    assert_eq!((texts(&report).len(), report["fixed"].is_string()), (2, true), "{report}");
}

#[test]
fn a_fault_that_only_small_heaps_show_is_of_the_scatter_and_not_of_the_edges() {
    let put = "            put(row, column";
    let hasty = TURNED.replace(put, &format!("            if sand * percent < 100: break\n{put}"));
    let standings = |source: String| {
        let report = judged_as_json("main.py", &source, &[]);
        [2, 4].map(|stage| report["stages"][stage]["standing"].clone())
    };
    assert_eq!(standings(hasty.clone()), ["wrong", "unseen"]);
    // With a second fault the usual grid is the one that is shown, and the scatter is right on that.
    assert_eq!(standings(hasty.replace("lost += amount", "lost = amount"))[0], "unseen");
}

#[test]
fn a_fix_for_a_share_is_not_said_to_mend_a_table_that_still_faces_the_wrong_way() {
    // The 5% is 0, and the table is flipped in place of turned.
    let source = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
mask = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [0, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
lost = 0
def put(i, j, amount):
    global lost
    if 0 <= i < n and 0 <= j < n: a[i][j] += amount
    else: lost += amount
    return amount
r = c = n // 2
dr, dc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        sand = rest = a[r][c]
        a[r][c] = 0
        for i in range(5):
            for j in range(5):
                rest -= put(r + i - 2, c + j - 2, sand * mask[i][j] // 100)
        put(r + dr, c + dc, rest)
    dr, dc = -dc, dr
    mask = [[mask[j][i] for j in range(5)] for i in range(5)]
print(lost)
";
    let report = searched("main.py", source);
    let turning = &report["findings"][1];
    assert!(
        turning["text"].to_string().contains("the pattern for up is used for down"),
        "{report}"
    );
    assert!(turning["trail"].to_string().contains("22"), "{report}");
    let right =
        source.replace("[0, 0, 0, 0, 0]", "[5, 0, 0, 0, 0]").replace("[j][i]", "[j][4 - i]");
    assert_eq!(report["fixed"], right, "{report}");
}

#[test]
fn a_wrong_program_whose_traces_show_nothing_has_no_stage_vouched_for() {
    let source = TURNED.replace("print(lost)", "print(lost + n // 499)");
    let report = judged_as_json("main.py", &source, &[]);
    let standings = report["stages"].to_string();
    assert_eq!((&report["verdict"], standings.matches("right").count()), (&"wrong".into(), 0));
}

#[test]
fn a_share_that_is_left_out_and_a_turn_that_loses_its_old_value_are_fixed() {
    let (listed, turned) = (student("s10.right.cpp"), program("border_sum.cpp"));
    for (right, text, becomes, added) in [
        (
            &listed,
            "    t += pour(r + 2 * s, c, v / 20);\n",
            "",
            "t += pour(r + 2 * s, c, v * 5 / 100);",
        ),
        (
            &turned,
            "int t = fy;\n        fy = -fx;\n        fx = t;",
            "fy = -fx;\n        fx = fy;",
            "int old = fy;",
        ),
    ] {
        assert!(right.contains(text));
        let report = searched("main.cpp", &right.replace(text, becomes));
        assert!(report["fixed"].as_str().is_some_and(|it| it.contains(added)), "{report}");
    }
}

#[test]
fn a_fix_that_is_said_to_mend_a_finding_leaves_none_of_it() {
    // On the traced grid, some of these shares are only ever due on the outermost cells.
    let listed = student("s10.right.cpp");
    let near = listed.replace("- 2, c,", "- 1, c,").replace("r, c - 2,", "r, c - 1,");
    // This scatters before it moves, and replaces its total. In Python, a start at `-n // 2` is the
    // centre too, and would only hide the first fault.
    let early = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
lost = 0
def put(r, c, amount):
    global lost
    if 0 <= r < n and 0 <= c < n: a[r][c] += amount
    else: lost = amount
    return amount
def scatter(r, c, dr, dc):
    sand = rest = a[r][c]
    a[r][c] = 0
    for ahead, side, percent in [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]:
        for s in (side, -side):
            rest -= put(r + ahead * dr + s * dc, c + ahead * dc + s * dr, sand * percent // 100)
    rest -= put(r + 2 * dr, c + 2 * dc, sand * 5 // 100)
    put(r + dr, c + dc, rest)
r = c = n // 2
dr, dc, leg = 0, -1, 0
while r or c:
    for _ in range(min(leg // 2 + 1, n - 1)):
        scatter(r, c, dr, dc)
        r += dr
        c += dc
    dr, dc, leg = -dc, dr, leg + 1
print(lost)
";
    for (name, source) in [("near.cpp", &*near), ("early.py", early)] {
        let mut report = searched(name, source);
        report["fixes"].as_array_mut().unwrap().truncate(1);
        let mended = with_fixes(source, &report).replace("lost = amount", "lost += amount");
        let verdict = &judged_as_json(name, &mended, &[])["verdict"];
        assert_eq!(verdict, "pass", "{report}");
    }
}

#[test]
fn a_label_a_narrow_total_a_crash_and_a_missing_else_are_fixed_too() {
    let right = student("s06.right.cpp");
    for (text, becomes) in [
        ("cout << flown", "cout << \"answer: \" << flown"),
        ("long long flown", "short flown"),
        ("/ 100", "/ 0"),
        ("        else flown += q;\n", ""),
    ] {
        assert!(right.contains(text));
        let report = searched("main.cpp", &right.replace(text, becomes));
        assert!(report["fixed"].is_string() && texts(&report).len() == 1, "{report}");
    }
}

#[test]
fn a_line_that_no_trace_led_to_is_confirmed_by_its_fix() {
    let source = student("s06.right.cpp").replace("long long flown", "short flown");
    let report = searched("main.cpp", &source);
    let trail = report["findings"][0]["trail"].as_str().unwrap();
    assert!(trail.starts_with("I ran a change at line"), "{report}");
}

#[test]
fn a_right_program_needs_no_fix_and_a_hopeless_one_gets_none() {
    let right = program("border_sum.cpp");
    let report = searched("main.cpp", &right);
    assert_eq!((texts(&report).len(), &report["fixed"]), (0, &right.into()));

    let hopeless = "n = int(input())\nprint(n * n)\n";
    let report = searched("square.py", hopeless);
    assert_eq!((texts(&report).len(), &report["fixed"]), (0, &Value::Null));
    let said = check(&["--fix"], &[("square.py", hopeless.into())]).out;
    assert!(said.contains("I found no fix."), "{said}");
}
