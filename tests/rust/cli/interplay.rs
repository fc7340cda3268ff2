//! Faults that hide or imitate others, and names that are easily confused.

use super::files::judged_as_json;
use super::fixes::{searched, texts};
use super::ide::judged_in_ide;
use super::truth::{RIGHT, findings_of, said};
use sand_tornado::internal::model::{Stage, Standing};
use sand_tornado::internal::source::ProgrammingLanguage::{Cpp, Python};

/// The tornado's cell is in globals that have the names of a struct's fields.
const STRUCTS: &str = r#"#include <iostream>
#include <vector>
using namespace std;
struct S { int r, c; double p; };
int n, a[500][500];
long long ans; int r, c;
vector<S> v = {{-1,1,0.01},{1,1,0.01},{-2,0,0.02},{2,0,0.02},{-1,0,0.07},{1,0,0.07},{-1,-1,0.1},{1,-1,0.1},{0,-2,0.05}};
int dr = 0, dc = -1;
void turn() {
    for (auto &s : v) {
        int t = s.r;
        s.r = -s.c;
        s.c = t;
    }
    int t = dr;
    dr = -dc;
    dc = t;
}
void put(int r, int c, int k) {
    if (r < 0 || c < 0 || r >= n || c >= n) ans += k;
    else a[r][c] += k;
}
void blow() {
    int sand = a[r][c];
    int sum = 0;
    for (auto &s : v) {
        int k = (int)(sand * s.p + 1e-9);
        sum += k;
        put(r + s.r, c + s.c, k);
    }
    put(r + dr, c + dc, sand - sum);
    a[r][c] = 0;
}
int main() {
    cin >> n;
    for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) cin >> a[i][j];
    r = n / 2; c = n / 2; int len = 1, done = 0, legs = 0;
    while (r != 0 || c != 0) {
        r += dr;
        c += dc;
        blow();
        if (++done == len) {
            done = 0;
            turn();
            if (++legs % 2 == 0) len++;
        }
    }
    cout << ans << "\n";
}
"#;

/// α is what a running sum leaves, and each leg is one call.
pub const LEGS: &str = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
left = [(-1,1,1),(1,1,1),(-2,0,2),(2,0,2),(-1,0,7),(1,0,7),(-1,-1,10),(1,-1,10),(0,-2,5),(0,-1,0)]
right = [(x,-y,z) for x,y,z in left]
down = [(-y,x,z) for x,y,z in left]
up = [(y,x,z) for x,y,z in left]
x = y = n // 2
ans = 0

def move(cnt, dx, dy, pat):
    global x, y, ans
    for _ in range(cnt):
        total = 0
        x += dx
        y += dy
        if y < 0:
            break
        for px, py, z in pat:
            nx, ny = x + px, y + py
            if z == 0:
                sand = a[x][y] - total
            else:
                sand = a[x][y] * z // 100
                total += sand
            if 0 <= nx < n and 0 <= ny < n:
                a[nx][ny] += sand
            else:
                ans += sand
        a[x][y] = 0

for i in range(1, n + 1):
    if i % 2:
        move(i, 0, -1, left)
        if i < n:
            move(i, 1, 0, down)
    else:
        move(i, 0, 1, right)
        move(i, -1, 0, up)
print(ans)
";

fn with_stale_sum(source: &str) -> String {
    let in_loop = "for _ in range(cnt):\n        total = 0";
    source.replace(in_loop, "total = 0\n    for _ in range(cnt):")
}

pub fn line_of(source: &str, text: &str) -> usize {
    1 + source.lines().position(|line| line.contains(text)).unwrap()
}

#[test]
fn a_stale_sum_beside_a_strict_bound_is_no_fault_of_the_turning_and_spoils_no_right_line() {
    let source = with_stale_sum(LEGS).replace("0 <= n", "0 < n");
    let report = searched("main.py", &source);
    assert_eq!(report["findings"][0]["lines"][0], line_of(&source, "0 < nx"), "{report}");
    assert_ne!(report["stages"][Stage::Turning as usize]["standing"], "wrong", "{report}");
    assert_eq!(report["fixed"], LEGS);
}

#[test]
fn a_table_that_is_turned_in_place_is_mended_while_a_percentage_runs_wild() {
    let source = STRUCTS.replace("{-1,0,0.07}", "{-1,0,0.7}").replace("s.c = t", "s.c = s.r");
    let report = searched("main.cpp", &source);
    assert!(!report["findings"].to_string().contains("for α"), "{report}");
    assert_eq!(report["fixed"], STRUCTS);
}

#[test]
fn a_sum_without_a_first_value_is_named_and_nothing_is_said_of_its_steps() {
    let unset = STRUCTS.replace("int sum = 0", "int sum");
    let source = unset.replace("ans += k", "ans = k");
    let report = searched("main.cpp", &source);
    let findings = report["findings"].as_array().unwrap();
    assert!(findings[0]["text"].as_str().unwrap().starts_with("The variable sum "), "{report}");
    assert_eq!(
        (findings.len(), &findings[0]["lines"][0]),
        (1, &line_of(&source, "int sum").into())
    );
    assert_eq!(report["stages"], serde_json::json!([]));
    assert!(texts(&report)[0].contains("This mends the first finding; one remains."), "{report}");
    assert_eq!(report["fixed"], STRUCTS);
    assert_eq!(said(&source, Cpp).len(), 1);
}

#[test]
fn the_trail_says_that_a_line_changes_if_the_fix_changes_it() {
    let source = STRUCTS.replacen("auto &s", "auto s", 1);
    let trail =
        format!("I ran a change at line {}, and it mends this.", line_of(&source, "auto s"));
    assert_eq!(judged_as_json("main.cpp", &source, &["--fix"])["findings"][0]["trail"], trail);
}

#[test]
fn neither_a_field_nor_another_blocks_variable_is_taken_for_the_tornados() {
    let source = STRUCTS.replace("r != 0 || c", "r != 0 && c");
    let finding = findings_of(&source, Cpp).remove(0);
    // The first cell of the spiral in column 0 is that of step 25, in row 1.
    assert_eq!(finding.lines[0].values, ["r = 1", "c = 0"]);
    let of_table = line_of(&source, "int t = s.r")..=line_of(&source, "s.c = t");
    assert!(finding.lines.iter().all(|it| !of_table.contains(&it.line)), "{:?}", finding.lines);
}

#[test]
fn amounts_that_only_happen_to_fit_are_given_no_cause_and_no_other_cell() {
    // It first shows in step 2, whose heap of 312 gives one grain more for the 7% alone.
    let over = RIGHT.replace("// 100", "// 99");
    assert_eq!(said(&over, Python), ["The amount is wrong for the 7% share"]);
    // Only step 1 is judged, where each share of 100 comes out one grain short.
    let short = RIGHT.replace("// 100", "// 101").replace("-dc, dr", "dc, -dr");
    assert_eq!(said(&short, Python)[..1], ["The amount is wrong for every share"]);
}

#[test]
fn a_large_write_on_no_cell_of_the_pattern_is_not_taken_for_alpha() {
    let source =
        RIGHT.replace("fc, rest)", "fc, rest)\n        drop(r - 2 * fr, c - 2 * fc, sand // 3)");
    assert_eq!(said(&source, Python), ["A cell gets sand that the rule does not give it"]);
    let stages = judged_in_ide(&source, Python).stages().unwrap();
    let wrong = Stage::ALL.into_iter().filter(|&it| stages[it as usize] == Standing::Wrong);
    assert_eq!(Vec::from_iter(wrong), [Stage::Scatter]);
}

#[test]
fn emptying_the_wrong_cell_is_not_taken_for_a_share_of_nothing() {
    let source =
        RIGHT.replace("board[r][c] = 0", "board[r][r] = 0").replace("in SHARES:", "in SHARES[1:]:");
    let said = said(&source, Python);
    assert!(said.len() == 2 && said.iter().all(|it| !it.starts_with("0 is added")), "{said:?}");
}

#[test]
fn a_misplaced_alpha_is_known_as_what_wrong_shares_leave() {
    let source = RIGHT
        .replace("(2, 0, 5)", "(2, 0, 25)")
        .replace("drop(r + fr, c + fc", "drop(r - fr, c - fc");
    let due = ["Sand lands on the wrong cell, for α", "A cell that is due the 5% share gets 25%"];
    assert_eq!(said(&source, Python), due);
}

const METHODS: &str = "\
class Desert:
    def put(self, r, c, amount):
        if 0 <= r < n and 0 <= c < n:
            board[r][c] += amount
        else:
            self.lost += amount

    def walk(self, r, c, dr, dc, leg):
        for _ in range(min(leg // 2 + 1, n - 1)):
            r, c = r + dr, c + dc
            sand = rest = board[r][c]
            for ahead, side, percent in SHARES:
                share = sand * percent // 100
                self.put(r + ahead * dr + side * dc, c + ahead * dc + side * dr, share)
                rest -= share
            self.put(r + dr, c + dc, rest)
        if leg < 2 * n - 2:
            self.walk(r, c, -dc, dr, leg + 1)

SHARES = [(2, 0, 5)] + [(a, k * s, p) for k in (1, -1)
                        for a, s, p in [(1, 1, 10), (0, 1, 7), (0, 2, 2), (-1, 1, 1)]]
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]
desert = Desert()
desert.lost = 0
desert.walk(n // 2, n // 2, 0, -1, 0)
print(desert.lost)
";

#[test]
fn a_method_called_put_does_not_collect_what_it_is_given() {
    let source = METHODS.replace("sand * percent // 100", "round(sand * percent / 100)");
    let finding = findings_of(&source, Python).remove(0);
    let of_alpha = line_of(&source, "dc, rest)");
    assert!(finding.lines.iter().all(|it| it.line != of_alpha), "{:?}", finding.lines);
}

#[test]
fn a_recursive_call_shows_the_callers_values() {
    let source = METHODS.replace("leg // 2 + 1", "leg + 1");
    let finding = findings_of(&source, Python).remove(0);
    let call = line_of(&source, "self.walk(");
    let values = &finding.lines.iter().find(|it| it.line == call).unwrap().values;
    // Step 3 is the second of leg 1, which is too long.
    assert!(
        values.contains(&"leg = 0".into()) && values.contains(&"leg + 1 = 1".into()),
        "{values:?}"
    );
}

#[test]
fn a_board_that_is_added_up_gets_its_y_emptied() {
    let uncounted = LEGS.replace("            else:\n                ans += sand\n", "");
    let summed = uncounted.replace("ans = 0", "before = sum(map(sum, a))").replace(", ans", "");
    let right = summed.replace("print(ans)", "print(before - sum(map(sum, a)))");
    let report = searched("main.py", &right.replace("        a[x][y] = 0\n", ""));
    assert_ne!(report["stages"][Stage::Scatter as usize]["standing"], "right", "{report}");
    assert_eq!(report["fixed"], right);
}

#[test]
fn a_crash_is_not_mended_by_a_negative_index_and_a_later_fix_confirms_its_line() {
    let source = LEGS.replace("ny < n", "ny <= n").replace("1, right)", "1, left)");
    let report = searched("main.py", &source);
    assert_eq!(report["fixed"], LEGS);
    let line = line_of(LEGS, "1, right)");
    let trail = format!("The fix at line {line} mends this, once the fixes before it are made.");
    assert_eq!(report["findings"][0]["trail"], trail);
}

#[test]
fn a_grid_that_is_read_to_the_wrong_place_is_not_mended_by_reading_y_elsewhere() {
    let source = STRUCTS.replace("cin >> a[i][j]", "cin >> a[i + 1][j + 1]");
    assert_eq!(searched("main.cpp", &source.replace("ans += k", "ans = k"))["fixed"], STRUCTS);
}

#[test]
fn a_test_for_the_corner_is_moved_behind_the_scatter() {
    let stop = "        if x == 0 and y == 0:\n            return\n";
    let before = |line: &str| LEGS.replace(line, &format!("{stop}{line}"));
    assert_eq!(
        searched("main.py", &before("        for px,"))["fixed"],
        before("        a[x][y] = 0")
    );
}

#[test]
fn a_step_that_comes_from_a_cell_that_was_passed_over_has_no_arrow_from_the_last_lift() {
    let finding = findings_of(&LEGS.replace("y < 0", "y <= 0"), Python).remove(0);
    let tiles = finding.figure.unwrap().did;
    // It moves down to row 2 of column 0 unseen, and then right.
    let wrong = tiles.iter().find(|tile| tile.is_wrong).unwrap();
    assert_eq!((&*wrong.number, &*wrong.label), ("25", ""));
}

#[test]
fn cells_that_were_emptied_by_mistake_and_never_looked_at_are_no_steps() {
    let wiping = "        board[r][c] = 0\n        board[r][c + 1] = board[r][c + 2] = 0";
    let source = RIGHT
        .replace("        board[r][c] = 0", wiping)
        .replace("leg // 2 + 1", "(leg + 1) // 2 + 1");
    // Its second leg is two steps long, so step 3 goes on down.
    let texts = Vec::from_iter(findings_of(&source, Python).into_iter().map(|it| it.text));
    let due = "Step 3: the program lifts (5,2), where the tornado should be on (4,3).";
    assert_eq!(texts.last().unwrap(), due);
}

#[test]
fn an_early_turn_is_told_as_such_and_mended_alone_though_a_share_is_left_out() {
    let early = STRUCTS
        .replace("        blow();\n", "")
        .replace("len++;\n        }", "len++;\n        }\n        blow();");
    let source = early.replace(",{0,-2,0.05}", "");
    let report = searched("main.cpp", &source);
    let first = report["findings"][0]["text"].as_str().unwrap();
    assert!(first.ends_with("is scattered with the next leg's pattern."), "{report}");
    assert!(texts(&report)[0].starts_with("Move line "), "{report}");
}

#[test]
fn alpha_that_comes_in_pieces_is_no_fault_of_the_scatter_where_a_bound_holds_one_back() {
    let pieces = RIGHT.replace("in SHARES:", "in SHARES + [(1, 0, 55)]:");
    let source = pieces.replace("drop(r + fr, c + fc, rest)", "if 0 <= r + fr < n and 0 <= c + fc < n:\n            board[r + fr][c + fc] += rest\n        else:\n            lost += rest");
    let stages =
        judged_in_ide(&source.replace("0 <= r < n", "0 < r < n"), Python).stages().unwrap();
    assert_eq!(stages[Stage::Edges as usize], Standing::Wrong);
    assert_ne!(stages[Stage::Scatter as usize], Standing::Wrong);
}

#[test]
fn shares_of_nothing_lie_in_no_other_headings_pattern() {
    let coarse = RIGHT.replace("sand * percent // 100", "sand // 1000 * percent");
    let said = said(&coarse, Python);
    assert!(!said.is_empty() && said.iter().all(|it| !it.contains("pattern")), "{said:?}");
}

#[test]
fn shares_that_dwindle_keep_their_cells_and_get_no_percentage_of_their_own() {
    let dwindling = RIGHT.replace("sand * percent", "rest * percent");
    let overwriting = dwindling.replace("in SHARES", "in SHARES[::-1]").replace("] += ", "] = ");
    let replaced = "The sand on a cell is replaced, and not added to";
    assert_eq!(said(&overwriting, Python), [replaced, "The amount is wrong for every share"]);
    let doubled = said(&dwindling.replace("(-1, -1, 1)", "(-1, 1, 1)"), Python);
    let is_false = |it: &String| {
        it.starts_with("A cell that is due") || it.contains("cell") && it.contains("2%")
    };
    assert!(!doubled.is_empty() && !doubled.iter().any(is_false), "{doubled:?}");
}
