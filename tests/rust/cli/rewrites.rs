//! Fixes that take more than a token: legs, turns, a bounds test, a border's sum and α.

use super::files::{check, judged_as_json};
use super::support::{PYTHON, run, with_faults};
use crate::naive;
use sand_tornado::Grid;
use serde_json::Value;

const SCATTER: &str = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
MOVES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
SHARES = [(2, 0, 5), (1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]
lost = 0
def put(i, j, amount):
    global lost
    if 0 <= i < n and 0 <= j < n:
        a[i][j] += amount
    else:
        lost += amount
    return amount
def scatter(r, c, d):
    dr, dc = MOVES[d]
    sand = rest = a[r][c]
    a[r][c] = 0
    for ahead, side, percent in SHARES:
        share = sand * percent // 100
        rest -= put(r + ahead * dr + side * dc, c + ahead * dc + side * dr, share)
        if side != 0:
            rest -= put(r + ahead * dr - side * dc, c + ahead * dc - side * dr, share)
    put(r + dr, c + dc, rest)
";

/// It counts its steps, and yields them.
const COUNTED: &str = "\
def steps():
    r = c = n // 2
    d, walked, length = 0, 0, 1
    while r or c:
        r += MOVES[d][0]
        c += MOVES[d][1]
        yield r, c, d
        walked += 1
        if walked == length:
            walked = 0
            d = (d + 1) % 4
            if d % 2 == 0:
                length += 1
for y, x, heading in steps():
    scatter(y, x, heading)
print(lost)
";

const LAPS: &str = "\
y = x = n // 2
def go(d, count):
    global y, x
    for _ in range(count):
        y += MOVES[d][0]
        x += MOVES[d][1]
        scatter(y, x, d)
for k in range(1, n, 2):
    go(0, k)
    go(1, k)
    go(2, k + 1)
    go(3, k + 1)
go(0, n - 1)
print(lost)
";

/// It lays its route from the corner inwards, and turns by where it stands.
const INWARDS: &str = "\
route = []
y = x = d = 0
while len(route) < n * n - 1:
    route.append((y, x, d))
    y -= MOVES[d][0]
    x -= MOVES[d][1]
    if y + x == n - 1 or (y == x and y > n // 2) or (y == x + 1 and y <= n // 2):
        d = (d + 3) % 4
route.reverse()
for y, x, d in route:
    scatter(y, x, d)
print(lost)
";

/// The fixed source, once the oracle has agreed with it on sizes that the search never runs.
fn fixed(source: &str) -> (String, Value) {
    // Some of these walk for ever, and only the timeout ends that.
    let report =
        check(&["--json", "--fix", "--timeout", "20"], &[("main.py", source.into())]).json();
    let fixed = report["fixed"].as_str().filter(|&it| it != source);
    let fixed = fixed.unwrap_or_else(|| panic!("{source}\n{report}")).to_string();
    for (size, seed) in [(13, 911), (27, 912)] {
        let grid = Grid::random(size, seed).unwrap();
        let cells: Vec<u32> = grid.cells();
        let printed = run(&PYTHON, &["-c", &fixed], grid.to_string()).out;
        assert_eq!(printed.trim(), naive::answer(size, &cells).to_string(), "{fixed}");
    }
    (fixed, report)
}

fn with_fault(walk: &str, text: &str, becomes: &str) -> String {
    with_faults(&[SCATTER, walk].concat(), &[(text, becomes)])
}

#[test]
fn a_missing_test_last_leg_or_reversal_is_restored() {
    let guarded = "    if 0 <= i < n and 0 <= j < n:\n        a[i][j] += amount\n    else:\n        lost += amount\n";
    let clamped =
        "    i = max(0, min(i, n - 1))\n    j = max(0, min(j, n - 1))\n    a[i][j] += amount\n";
    for (walk, text, becomes) in [
        (LAPS, "go(0, n - 1)\n", ""),
        (LAPS, "        if side != 0:\n            rest", "        rest"),
        (LAPS, guarded, clamped),
        (INWARDS, "route.reverse()\n", ""),
    ] {
        assert_eq!(fixed(&with_fault(walk, text, becomes)).0, [SCATTER, walk].concat());
    }
}

#[test]
fn legs_that_grow_wrongly_are_blamed_inside_a_generator_and_mended_there() {
    let growth = "            if d % 2 == 0:\n                length += 1\n";
    for becomes in
        ["", "            length += 1\n", "            if d == 0:\n                length += 2\n"]
    {
        let (fixed, report) = fixed(&with_fault(COUNTED, growth, becomes));
        let line = report["findings"][0]["lines"][0].as_u64().unwrap();
        assert!(fixed.starts_with(SCATTER) && (31..=35).contains(&line), "{report}");
    }
}

#[test]
fn a_lap_of_four_equal_legs_gets_its_lengths() {
    let source = with_fault(LAPS, "k + 1", "k").replace("range(1, n, 2)", "range(1, n // 2 + 1)");
    assert!(fixed(&source).0.starts_with(SCATTER));
}

#[test]
fn a_turn_on_the_diagonals_alone_gets_the_corners() {
    let corners = "(y == x and y > n // 2) or (y == x + 1 and y <= n // 2)";
    assert_eq!(fixed(&with_fault(INWARDS, corners, "y == x")).0, [SCATTER, INWARDS].concat());
}

#[test]
fn a_path_that_never_ends_is_followed_before_any_sand_moves() {
    let listed = COUNTED.replace("in steps()", "in list(steps())");
    let (_, report) = fixed(&with_fault(&listed, "(d + 1) % 4", "min(d + 1, 3)"));
    let text = "Step 7: the tornado moves to (2,5), where it should be on (3,4).";
    assert!(report["findings"][0]["text"] == text && report["step"].is_null(), "{report}");
}

#[test]
fn a_border_whose_corners_count_twice_is_added_up_anew() {
    let right = std::fs::read_to_string("tests/cases/students/s08.right.java").unwrap();
    let (start, end) = (
        right.find("        for (int i = 2; i < n + 2; i++) {\n            sum").unwrap(),
        right.find("        System.out").unwrap(),
    );
    let strips = "        for (int k = 0; k < n + 4; k++) for (int w = 0; w < 2; w++)\n            \
                  sum += b[k][w] + b[w][k] + b[k][n + 2 + w] + b[n + 2 + w][k];\n";
    let source = [&right[..start], strips, &right[end..]].concat();
    // A label must stay with its loop, or no edit of that block would compile.
    let source = source.replace("        for (int edge", "        walk:\n        for (int edge");
    let source =
        source.replace("face);\n", "face);\n                if (y + x == 4) break walk;\n");
    let report = judged_as_json("Main.java", &source, &["--fix"]);
    let test = "if (i < 2 || i >= n + 2 || j < 2 || j >= n + 2) sum += b[i][j];";
    assert!(report["fixed"].as_str().is_some_and(|it| it.contains(test)), "{report}");
}

#[test]
fn alpha_is_written_as_the_rest_and_no_table_entry_is_taken_for_a_share() {
    let source =
        with_fault(LAPS, "c + dc, rest)", "c + dc, sand - sand // 2)").replace("rest -= ", "");
    let (fixed, _) = fixed(&source.replace("sand = rest =", "sand ="));
    assert!(fixed.contains("sand - sand * 5 // 100 - 2 * (sand // 100 + "), "{fixed}");
}

#[test]
fn alpha_that_is_never_given_is_given_in_the_programs_own_words() {
    let (fixed, report) = fixed(&with_fault(LAPS, "    put(r + dr, c + dc, rest)\n", ""));
    assert!(fixed.contains("put(r + dr, c + dc, rest)\ny ="), "{fixed}");
    assert_eq!(report["findings"][0]["lines"][0], 21, "{report}");

    let right = std::fs::read_to_string("tests/cases/students/s03.right.java").unwrap();
    let alpha = right.find("        int ar =").unwrap()..right.find("    }\n\n    public").unwrap();
    let report = judged_as_json("Main.java", &right.replace(&right[alpha], ""), &["--fix"]);
    let given =
        "yard[r + goR[h]][c + goC[h]] += heap - used;\n        else spilled += heap - used;";
    assert!(report["fixed"].as_str().is_some_and(|it| it.contains(given)), "{report}");
}

#[test]
fn two_shares_that_are_given_in_each_others_place_are_exchanged() {
    let table = SCATTER.find("    for ahead").unwrap()..SCATTER.find("    put(r + dr").unwrap();
    let written_out = "    far, near, back = sand // 50, sand * 7 // 100, sand // 100
    front = sand // 10
    for p, q in (dc, dr), (-dc, -dr):
        rest -= put(r - dr + p, c - dc + q, back)
        rest -= put(r + p, c + q, near)
        rest -= put(r + 2 * p, c + 2 * q, far)
        rest -= put(r + dr + p, c + dc + q, front)
    rest -= put(r + 2 * dr, c + 2 * dc, sand // 20)
";
    let right = with_fault(LAPS, &SCATTER[table], written_out);
    let wrong = right
        .replace("- dc + q, back", "- dc + q, front")
        .replace("+ dc + q, front", "+ dc + q, back");
    assert_eq!(fixed(&wrong).0, right);
}

#[test]
fn a_line_that_becomes_several_is_drawn_as_gone_too() {
    let guarded = "if 0 <= i < n and 0 <= j < n:\n        a[i][j] += amount\n    else:\n        lost += amount";
    let source = with_fault(LAPS, guarded, "a[i][j] += amount");
    let drawn = check(&["--fix"], &[("main.py", source.into())]).out;
    for row in ["8 -     a[i][j] += amount", "8 +     if 0 <= i < n", "11 +         lost += amount"]
    {
        assert!(drawn.contains(row), "{drawn}");
    }
}
