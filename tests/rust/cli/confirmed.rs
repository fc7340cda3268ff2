//! Without `--fix`, the line of an edit that was run comes first, and says so.

use super::files::judged_as_json;
use sand_tornado::internal::model::traced_grid;
use serde_json::Value;

const PYTHON: &str = "\
n = int(input())
a = [[0] * n for _ in range(n)]
for i in range(n):
    row = list(map(int, input().split()))
    for j in range(n):
        a[i][j] = row[j]
def turned(old):
    new = [[0] * 5 for _ in range(5)]
    for i in range(5):
        for j in range(5):
            new[4 - j][i] = old[i][j]
    return new
mask = [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]]
def put(i, j, amount):
    if 0 <= i < n and 0 <= j < n:
        a[i][j] += amount
        return 0
    return amount
r = c = n // 2
dr, dc, lost, walked, turns = 0, -1, 0, 0, 0
for step in range(n * n - 1):
    r += dr
    c += dc
    sand = rest = a[r][c]
    a[r][c] = 0
    for i in range(5):
        for j in range(5):
            share = sand * mask[i][j] // 100
            rest -= share
            lost += put(r + i - 2, c + j - 2, share)
    lost += put(r + dr, c + dc, rest)
    walked += 1
    if walked == turns // 2 + 1:
        walked = 0
        dr, dc = -dc, dr
        mask = turned(mask)
        turns += 1
print(lost)
";

const CPP: &str = "\
#include <cstdio>
#define OFF(r, c) ((r) < 0 || (c) < 0 || (r) >= n || (c) >= n)
int n, lost, a[500][500];
int dr[4] = {0, 1, 0, -1}, dc[4] = {-1, 0, 1, 0};
int ahead[9] = {2, 1, 1, 0, 0, 0, 0, -1, -1}, side[9] = {0, 1, -1, 1, -1, 2, -2, 1, -1};
int percent[9] = {5, 10, 10, 7, 7, 2, 2, 1, 1};
void put(int r, int c, int amount) {
    if (OFF(r, c)) lost += amount;
    else a[r][c] += amount;
}
void blow(int r, int c, int d) {
    int sand = a[r][c], rest = sand;
    a[r][c] = 0;
    for (int k = 0; k < 9; k++) {
        int share = sand * percent[k] / 100;
        if (percent[k] * side[k] * ahead[k] > 99) continue;
        put(r + ahead[k] * dr[d] + side[k] * dc[d], c + ahead[k] * dc[d] + side[k] * dr[d], share);
        rest -= share;
    }
    put(r + dr[d], c + dc[d], rest);
}
int main() {
    scanf(\"%d\", &n);
    for (int i = 0; i < n * n; i++) scanf(\"%d\", &a[i / n][i % n]);
    int r = n / 2, c = n / 2, d = 0;
    for (int length = 1; length < n; length++) {
        int legs = length == n - 1 ? 3 : 2;
        while (legs--) {
            for (int k = 0; k < length; k++) blow(r += dr[d], c += dc[d], d);
            d = (d + 1) % 4;
        }
    }
    printf(\"%d\\n\", lost);
}
";

const JAVA: &str = "\
public class Main {
    enum Way { LEFT, DOWN, RIGHT, UP }
    static int n;
    static int[][] a;
    static int put(int r, int c, int amount) {
        if (r < 0 || c < 0 || r >= n || c >= n) return amount;
        a[r][c] += amount;
        return 0;
    }
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        n = in.nextInt();
        a = new int[n][n];
        for (int i = 0; i < n * n; i++) a[i / n][i % n] = in.nextInt();
        double[] rates = {0.1, 0.07, 0.02, 0.01};
        int[] ahead = {1, 0, 0, -1}, side = {1, 1, 2, 1};
        long lost = 0;
        int r = n / 2, c = n / 2;
        Way way = Way.LEFT;
        for (int leg = 0; r + c > 0; leg++) {
            int dr = 0, dc = 0;
            switch (way) {
                case LEFT: dc = -1; break;
                case DOWN: dr = 1; break;
                case RIGHT: dc = 1; break;
                default: dr = -1;
            }
            for (int k = 0; k <= leg / 2 && r + c > 0; k++) {
                r += dr;
                c += dc;
                int sand = a[r][c];
                int rest = sand - sand / 20;
                a[r][c] = 0;
                lost += put(r + 2 * dr, c + 2 * dc, sand / 20);
                for (int i = 0; i < 8; i++) {
                    int share = (int) (sand * rates[i / 2]), f = ahead[i / 2], s = side[i / 2] * (i % 2 * 2 - 1);
                    lost += put(r + f * dr + s * dc, c + f * dc + s * dr, share);
                    rest -= share;
                }
                lost += put(r + dr, c + dc, rest);
            }
            way = Way.values()[(way.ordinal() + 1) % 4];
        }
        System.out.println(lost);
    }
}
";

/// The report on a source with one replacement, and the line on which that begins.
fn report_with(name: &str, right: &str, text: &str, becomes: &str) -> (Value, usize) {
    let line = 1 + right[..right.find(text).unwrap()].matches('\n').count();
    (judged_as_json(name, &right.replacen(text, becomes, 1), &[]), line)
}

fn confirmed_finding(name: &str, right: &str, text: &str, becomes: &str) -> Value {
    let (report, line) = report_with(name, right, text, becomes);
    first_finding(&report, line, &format!("I ran a change at line {line}, and it mends this."))
}

fn confirmed_insertion(name: &str, right: &str, text: &str, becomes: &str) -> Value {
    let (report, line) = report_with(name, right, text, becomes);
    first_finding(
        &report,
        line,
        &format!("I ran it with more code after line {line}, and that mends this."),
    )
}

fn first_finding(report: &Value, line: usize, trail: &str) -> Value {
    let finding = &report["findings"][0];
    assert!(finding["trail"] == trail && finding["lines"][0] == line, "{trail}: {report}");
    finding.clone()
}

fn standings(report: &Value) -> [Value; 2] {
    [0, 1].map(|stage| report["stages"][stage]["standing"].clone())
}

#[test]
fn the_sources_here_are_right() {
    for (name, source) in
        [("main.py", PYTHON), ("main.py", AXES), ("main.cpp", CPP), ("Main.java", JAVA)]
    {
        assert_eq!(judged_as_json(name, source, &[])["verdict"], "pass", "{name}");
    }
}

#[test]
fn a_table_called_new_a_start_and_a_counter_that_is_never_set_back() {
    for (text, becomes) in [("new[4 - j][i]", "new[j][4 - i]"), ("c = n // 2", "c = n // 2 - 2")] {
        confirmed_finding("main.py", PYTHON, text, becomes);
    }
    confirmed_insertion("main.py", PYTHON, "+ 1:\n        walked = 0", "+ 1:");
}

#[test]
fn a_print_that_adds_up_the_board_itself_is_the_first_line() {
    let right = PYTHON
        .replace("r = c = n", "before = sum(map(sum, a))\nr = c = n")
        .replace("print(lost)", "print(before - sum(map(sum, a)))");
    confirmed_finding("main.py", &right, "print(before - ", "print(");
}

#[test]
fn alpha_is_blamed_on_its_sum_and_not_written_anew_when_the_path_is_wrong_too() {
    let right = PYTHON
        .replace("n * n - 1", "n * n - n")
        .replace("rest -= share", "sent += share")
        .replace("dc, rest)", "dc, sand - sent)")
        .replace("r = c = n", "sent = 0\nr = c = n")
        .replace("sand = rest = a[r][c]", "sand = a[r][c]\n    sent = 0");
    confirmed_insertion("main.py", &right, "a[r][c]\n    sent = 0", "a[r][c]");
}

#[test]
fn a_loop_that_only_counts_the_steps_is_not_blamed_for_a_turn() {
    let finding = confirmed_finding("main.py", PYTHON, "turns // 2 + 1", "turns // 4 * 2 + 1");
    let head = 1 + PYTHON.lines().position(|it| it.starts_with("for step in")).unwrap();
    assert_ne!(finding["lines"][1], head, "{finding}");
}

#[test]
fn a_macro_and_a_heading_that_is_only_counted_up() {
    confirmed_finding("main.cpp", CPP, "(c) >= n", "(c) > n");
    confirmed_finding("main.cpp", CPP, "d = (d + 1) % 4", "d++");
}

#[test]
fn a_missing_last_leg_is_not_mended_by_walking_off_the_grid_or_blamed_on_the_shares() {
    let finding = confirmed_finding("main.cpp", CPP, "length == n - 1", "length == n");
    let in_main = |line: &Value| line == 4 || line.as_u64().unwrap() > 22;
    assert!(finding["lines"].as_array().unwrap().iter().all(in_main), "{finding}");
}

#[test]
fn java_with_a_long_total_has_its_edits_built() {
    for (text, becomes) in [
        ("lost += put(r + 2 * dr", "put(r + 2 * dr"),
        ("rest = sand - sand / 20", "rest = sand"),
        ("(int) (sand * rates[i / 2])", "sand * (int) rates[i / 2]"),
        ("way = Way.LEFT", "way = Way.RIGHT"),
    ] {
        confirmed_finding("Main.java", JAVA, text, becomes);
    }
    confirmed_insertion("Main.java", JAVA, "dr = 1; break;", "dr = 1;");
}

#[test]
fn a_grid_that_is_read_transposed_makes_neither_reading_nor_the_spiral_right_or_wrong() {
    let (report, line) = report_with("main.py", PYTHON, "a[i][j] = row", "a[j][i] = row");
    let text = "Step 1: rows and columns are exchanged between the reading and the moves.";
    let finding = &report["findings"][0];
    assert!(finding["text"] == text && finding["lines"][0] == line, "{report}");
    assert_eq!(standings(&report), ["unseen", "unseen"]);
}

#[test]
fn a_grid_that_is_misread_is_shown_by_a_cell_and_not_judged_by_its_writes() {
    let cells: Vec<u32> = traced_grid().cells();
    let given = |row: usize, col: usize| cells[7 * row + col];
    // The first such cell under a share, or under Python's 5×5 mask, and what the array has there.
    for (name, right, text, becomes, (row, col), held) in [
        ("main.py", PYTHON, "j in range(n)", "j in range(n - 1)", (2, 6), 0),
        ("main.py", PYTHON, "a[i][j] = row", "a[n - 1 - i][j] = row", (1, 0), given(5, 0)),
        ("main.cpp", CPP, "i < n * n", "i < n * n - n", (6, 2), 0),
        ("Main.java", JAVA, "i < n * n", "i < n * n - n", (6, 2), 0),
    ] {
        let (report, line) = report_with(name, right, text, becomes);
        let [finding] = &report["findings"].as_array().unwrap()[..] else { panic!("{report}") };
        let evidence = format!(
            "Before any sand reaches ({},{}), the array holds {held} there. The input has {}.",
            row + 1,
            col + 1,
            given(row, col)
        );
        assert!(finding["evidence"] == evidence && finding["lines"][0] == line, "{report}");
        assert_eq!(standings(&report), ["wrong", "unseen"]);
    }
}

#[test]
fn a_share_that_is_written_through_a_pointer_is_no_misreading() {
    let source = CPP.replace(
        "    put(r + dr[d], c + dc[d], rest);",
        "    if (!OFF(r + dr[d], c + dc[d])) *(a[r + dr[d]] + c + dc[d]) += rest;",
    );
    let report = judged_as_json("main.cpp", &source, &[]);
    assert_eq!(report["findings"][0]["kind"], "total", "{report}");
    assert_eq!(standings(&report), ["unseen", "unseen"], "{report}");
}

#[test]
fn a_share_that_is_written_outside_a_c_array_is_a_fault_of_the_edges() {
    let unguarded = "a[r + dr[d]][c + dc[d]] += rest;";
    let (report, line) =
        report_with("main.cpp", CPP, "put(r + dr[d], c + dc[d], rest);", unguarded);
    assert_eq!(report["findings"][0]["lines"][0], line, "{report}");
    assert_eq!(report["stages"][4]["standing"], "wrong", "{report}");
}

#[test]
fn a_bounds_test_that_lets_one_column_through_is_not_called_right() {
    let (report, _) = report_with("main.cpp", CPP, "(c) >= n", "(c) > n");
    assert_eq!(report["stages"][4]["standing"], "unseen", "{report}");
}

#[test]
fn a_known_mistake_on_a_board_that_is_not_followed_is_said_to_be_unseen() {
    let source =
        CPP.replace("else a[r][c] += amount;", "else { int &cell = a[r][c]; cell += amount; }");
    let (report, _) = report_with("main.cpp", &source, "dc[d], rest)", "dc[d], sand * 55 / 100)");
    let evidence = report["findings"][0]["evidence"].as_str().unwrap_or_default();
    assert!(evidence.contains("I did not see this happen."), "{report}");
}

#[test]
fn a_grid_that_is_added_up_row_by_row_as_it_is_read_is_read_right() {
    let summed =
        PYTHON.replace("def turned", "    print(a[i][0] + a[i][1], file=sys.stderr)\ndef turned");
    let (report, _) = report_with(
        "main.py",
        &format!("import sys\n{summed}"),
        "lost += put(r + dr",
        "put(r + dr",
    );
    assert_eq!(standings(&report), ["right", "right"], "{report}");
}

#[test]
fn a_crash_without_a_wrong_write_gets_the_line_of_an_edit_and_no_cause() {
    let finding = confirmed_finding("main.py", PYTHON, "0 <= i < n", "0 <= i <= n");
    assert_eq!((&finding["kind"], &finding["step"]), (&"other".into(), &Value::Null));
}

#[test]
fn a_diagonal_move_is_one_step() {
    let (report, _) = report_with("main.py", PYTHON, "dr, dc = -dc, dr", "dr = -dc; dc = dr");
    let text = "Step 2: the program lifts (5,4), where the tornado should be on (5,3).";
    assert_eq!(report["findings"][0]["text"], text);
}

#[test]
fn a_tornado_that_crashes_off_the_grid_has_a_wrong_path() {
    let (report, _) = report_with("Main.java", JAVA, "leg / 2 && r + c > 0", "leg / 2");
    let text = "Step 49: the run should be over, and the tornado leaves the grid.";
    assert_eq!(report["findings"][0]["text"], text, "{report}");
}

#[test]
fn a_tornado_that_runs_over_all_of_memory_is_traced_up_to_its_wrong_turn() {
    // The fourth leg goes up for good.
    let (report, _) = report_with("main.cpp", CPP, "k < length;", "k < length || d == 3;");
    let text = "Step 7: the program lifts (2,5), where the tornado should be on (3,4).";
    assert_eq!(report["findings"][0]["text"], text, "{report}");
}

#[test]
fn a_right_spiral_from_a_wrong_start_is_not_given_other_legs() {
    let (report, _) =
        report_with("main.cpp", CPP, "r = n / 2, c = n / 2", "r = n / 2 + 1, c = n / 2 + 1");
    let finding = &report["findings"][0];
    assert!(finding["step"] == 1 && finding["evidence"] == "", "{report}");
    // It would look the same if the grid had been read into the wrong cells.
    assert_eq!(standings(&report), ["unseen", "wrong"]);
}

#[test]
fn steps_past_the_corner_are_counted_though_they_lift_nothing() {
    // The last leg goes one further, to the top right cell in Python, and the next leg goes down from there.
    let (report, _) = report_with("main.py", PYTHON, "range(n * n - 1)", "range(n * n + 1)");
    let text = "Step 49: the run should be over, and the program goes on to lift (1,7).";
    assert_eq!(report["findings"][0]["text"], text, "{report}");
}

/// One function for each axis, with the sign of the heading in its table.
const AXES: &str = "\
def across(r, c, s):
    out, sand = 0, a[r][c]
    rest, a[r][c] = sand, 0
    for i, j, p in [(-1, -s, 1), (1, -s, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2),
                    (-1, s, 10), (1, s, 10), (0, 2 * s, 5), (0, s, 0)]:
        share = sand * p // 100 if p else rest
        rest -= share
        if 0 <= r + i < n and 0 <= c + j < n:
            a[r + i][c + j] += share
        else:
            out += share
    return out
def along(r, c, s):
    out, sand = 0, a[r][c]
    rest, a[r][c] = sand, 0
    for j, i, p in [(-1, -s, 1), (1, -s, 1), (-1, 0, 7), (1, 0, 7), (-2, 0, 2), (2, 0, 2),
                    (-1, s, 10), (1, s, 10), (0, s + s, 5), (0, s, 0)]:
        share = sand * p // 100 if p else rest
        rest -= share
        if 0 <= r + i < n and 0 <= c + j < n:
            a[r + i][c + j] += share
        else:
            out += share
    return out
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
y = x = n // 2
sign, lost = -1, 0
for length in range(1, n + 1):
    for _ in range(min(length, n - 1)):
        x += sign
        lost += across(y, x, sign)
    for _ in range(length % n):
        y -= sign
        lost += along(y, x, -sign)
    sign = -sign
print(lost)
";

#[test]
fn a_function_that_is_not_written_yet_is_named_and_nothing_is_said_to_mend_it() {
    let body = AXES.find("def along").unwrap()..AXES.find("n = int").unwrap();
    let source = AXES.replace(&AXES[body], "def along(r, c, s):\n    return 0\n");
    let finding = &judged_as_json("main.py", &source, &[])["findings"][0];
    assert_eq!(finding["trail"], "Line 13 is my first suspect, but I have not confirmed it.");
}

#[test]
fn an_entry_without_its_sign_and_a_slip_in_two_equal_lines_are_mended() {
    let unsigned = AXES.replace("(0, 2 * s, 5)", "(0, 2, 5)");
    for source in [unsigned, AXES.replace("out += share", "out = share")] {
        assert_eq!(judged_as_json("main.py", &source, &["--fix"])["fixed"], AXES);
    }
}

#[test]
fn sand_on_a_wrong_cell_is_not_mended_by_its_right_amount() {
    let source = AXES.replace("(0, s + s, 5)", "(0, 2, 5)").replace("= sand * p", "= rest * p");
    let report = judged_as_json("main.py", &source, &["--fix"]);
    let mut findings = report["findings"].as_array().unwrap().iter();
    let stray = findings.find(|it| it["text"].to_string().contains("does not give it")).unwrap();
    assert!(!stray["trail"].to_string().contains("18"), "{stray}");
    assert_eq!(report["fixed"].as_str().map(|it| it.matches("= sand * p").count()), Some(2));
}

#[test]
fn a_function_that_adds_to_a_cell_and_is_never_called_leaves_the_spiral_to_be_seen() {
    let scatter = PYTHON.find("    a[r][c] = 0").unwrap()..PYTHON.find("    walked += 1").unwrap();
    let (report, _) = report_with("main.py", PYTHON, &PYTHON[scatter], "");
    assert_eq!(standings(&report), ["right", "right"], "{report}");
}

#[test]
fn a_dropped_result_is_the_first_line_even_where_no_edit_can_confirm_it() {
    let unfinished = AXES.replace("(1, n + 1)", "(1, n)");
    let (report, line) = report_with("main.py", &unfinished, "lost += along", "along");
    assert_eq!(report["findings"][0]["lines"][0], line, "{report}");
}

#[test]
fn rows_that_are_one_list_are_not_called_read_right() {
    let (report, line) = report_with("main.py", PYTHON, "n for _ in range(n)]", "n] * n");
    assert_ne!(standings(&report)[0], "right");
    assert_eq!(report["findings"][0]["lines"][0], line, "{report}");
}

#[test]
fn a_missing_statement_is_said_to_belong_after_its_line() {
    let (report, _) = report_with("main.py", PYTHON, "            rest -= share\n", "");
    let trail = report["findings"][0]["trail"].as_str().unwrap();
    assert!(trail.starts_with("I ran it with more code after line"), "{trail}");
}

#[test]
fn a_percentage_and_a_turn_are_confirmed_beside_another_fault() {
    let astray = PYTHON.replace("turns // 2 + 1", "turns + 2");
    confirmed_finding("main.py", &astray, "[5, 0", "[50, 0");
    let rounding = PYTHON.replace("sand * mask[i][j] // 100", "round(sand * mask[i][j] / 100)");
    confirmed_finding("main.py", &rounding, "new[4 - j][i]", "new[j][4 - i]");
}
