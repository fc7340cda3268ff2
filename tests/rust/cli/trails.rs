//! What is said beside a line is true of the step that the finding quotes.

use super::fixes::{searched, texts};
use super::ide::judged_in_ide;
use super::interplay::{LEGS, line_of};
use super::support::with_faults;
use super::truth::{RIGHT, findings_of, said};
use sand_tornado::internal::Language;
use sand_tornado::internal::source::ProgrammingLanguage::Python;
use sand_tornado::internal::words::Voice;

/// Each heading has a `return` of its own, and the moves are listed before the first step.
const LISTED: &str = "\
n = int(input())
a = [list(map(int, input().split())) for _ in range(n)]
LEFT = [(-1,1,1),(1,1,1),(-2,0,2),(2,0,2),(-1,0,7),(1,0,7),(-1,-1,10),(1,-1,10),(0,-2,5)]

def turned(p, q, way):
    if way == 0:
        return p, q
    if way == 1:
        return -q, p
    if way == 2:
        return -p, -q
    return q, -p

def add(y, x, amount):
    global lost
    if 0 <= y < n and 0 <= x < n:
        a[y][x] += amount
    else:
        lost += amount

ways, lost = [], 0
for leg in range(2 * n - 2):
    ways += [leg % 4] * (leg // 2 + 1)
ways += [0] * (n - 1)
r = c = n // 2
for d in ways:
    fr, fc = turned(0, -1, d)
    r, c = r + fr, c + fc
    sand = rest = a[r][c]
    for p, q, percent in LEFT:
        u, v = turned(p, q, d)
        share = sand * percent // 100
        add(r + u, c + v, share)
        rest -= share
    add(r + fr, c + fc, rest)
    a[r][c] = 0
print(lost)
";

/// The role and the values of the line with some text, if the first finding names it.
fn note_on(source: &str, text: &str) -> Option<(String, Vec<String>)> {
    let mut lines = findings_of(source, Python).remove(0).lines.into_iter();
    lines.find(|it| it.line == line_of(source, text)).map(|it| (it.role, it.values))
}

/// Whether the line with some text is anywhere on the first finding's trail.
fn is_suspect(source: &str, text: &str) -> bool {
    let judgement = judged_in_ide(source, Python);
    judgement.findings()[0].blame.suspects.iter().any(|it| it.line == line_of(source, text))
}

#[test]
fn only_the_return_that_ran_gives_a_column() {
    let source = LISTED.replace("return -p, -q", "return -p, -q + p * p");
    assert_eq!(note_on(&source, "return -p").unwrap().0, "gives the column");
    for other in ["return p, q", "return -q, p", "return q, -p"] {
        assert_eq!(note_on(&source, other), None, "{other}");
    }
}

#[test]
fn a_line_that_lists_the_moves_shows_no_values_of_its_last_run() {
    let source = LISTED.replace("(leg // 2 + 1)", "(leg + 1)");
    assert_eq!(note_on(&source, "[leg % 4]").unwrap().1, [""; 0]);
}

#[test]
fn a_turn_that_has_not_run_yet_has_no_say_in_the_first_step() {
    let source = RIGHT.replace("0 <= c < n", "0 < c < n");
    assert_eq!(findings_of(&source, Python)[0].step, Some(1));
    assert_eq!(note_on(&source, "0 < c").unwrap().0, "has a say in which shares are given");
    assert_eq!(note_on(&source, "= -dc, dr"), None);
}

#[test]
fn a_square_of_percentages_that_is_never_turned_is_blamed_where_it_is_read() {
    let square = "SQUARE = [[0,0,2,0,0], [0,10,7,1,0], [5,0,0,0,0], [0,10,7,1,0], [0,0,2,0,0]]";
    let source = LISTED
        .replace("ways, lost", &format!("{square}\nways, lost"))
        .replace("p, q, percent in LEFT", "cell in range(25)")
        .replace("turned(p, q, d)", "cell // 5 - 2, cell % 5 - 2")
        .replace("* percent", "* SQUARE[u + 2][v + 2]");
    let finding = findings_of(&source, Python).remove(0);
    assert_eq!(finding.what, "The pattern for left is used for down");
    assert_eq!(finding.lines[0].line, line_of(&source, "* SQUARE"));
}

#[test]
fn y_that_is_emptied_before_it_is_read_is_named_and_emptied_later() {
    let emptying = "        a[x][y] = 0\n";
    let early = LEGS
        .replace(emptying, "")
        .replace("        for px,", &format!("{emptying}        for px,"));
    let due = "A cell is emptied before its sand is read, so there is nothing to scatter";
    assert_eq!(said(&early, Python), [due]);
    let report = searched("main.py", &early.replace("// 100", "// 99"));
    assert!(texts(&report)[0].contains("This mends the first finding; one remains."), "{report}");
    assert_eq!(report["fixed"], LEGS);
}

#[test]
fn a_start_that_is_off_has_its_own_number_changed() {
    let padded = |start: &str| {
        let rows = "[[0] * (n + 4) for _ in range(2)]";
        let board = format!("a = {rows} + [[0, 0] + row + [0, 0] for row in a] + {rows}\nLEFT =");
        LISTED
            .replace("LEFT =", &board)
            .replace("0 <= y < n and 0 <= x < n", "2 <= y < n + 2 and 2 <= x < n + 2")
            .replace("c = n // 2", start)
    };
    let source = padded("c = n // 2 + 1").replace("// 100", "// 99");
    assert_eq!(searched("main.py", &source)["fixed"], padded("c = n // 2 + 2"));
}

#[test]
fn the_line_that_a_later_fix_changes_comes_before_one_that_another_edit_confirmed() {
    let tables = "DR = [0, -1, 0, 1]\nDC = [-1, 0, 1, 0]\nd = 0\nr = c = n // 2";
    let source = RIGHT
        .replace("r = c = n // 2", tables)
        .replace("        r, c = r + dr", "        dr, dc = DR[d], DC[d]\n        r, c = r + dr")
        .replace("dr, dc = -dc, dr", "d = (d + 1) % 4")
        .replace("(0, 2, 2)", "(0, 2, 20)");
    let report = searched("main.py", &source);
    let fixed = report["fixed"].as_str().unwrap();
    let first = report["findings"][1]["lines"][0].as_u64().unwrap() as usize - 1;
    assert_ne!(source.lines().nth(first), fixed.lines().nth(first), "{report}");
}

#[test]
fn an_empty_table_is_named_and_no_line_of_the_loop_that_it_keeps_from_running() {
    let tables = "TABLES = [LEFT, DOWN, LEFT, LEFT]";
    let source = LISTED
        .replace("ways, lost", &format!("DOWN = []\n{tables}\nways, lost"))
        .replace("percent in LEFT", "percent in TABLES[d]");
    let finding = findings_of(&source, Python).remove(0);
    assert_eq!(finding.lines[0].line, line_of(&source, "DOWN = []"));
    assert_eq!(note_on(&source, "if 0 <= y"), None);
}

#[test]
fn a_misplaced_alpha_is_not_taken_for_a_share_that_comes_to_nothing() {
    let source = LISTED.replace("sand * percent // 100", "sand * (percent // 100)").replace(
        "add(r + fr, c + fc, rest)",
        "if 0 <= r + fc < n and 0 <= c + fr < n: a[r + fc][c + fr] += rest",
    );
    let due = ["Sand lands on the wrong cell, for α", "0 is added for every share"];
    assert_eq!(said(&source, Python), due);
}

#[test]
fn a_crash_is_put_inside_a_step_only_if_it_is_known_to_be() {
    let halt = |source: &str| {
        Voice::new(Language::En, 0).halt(&judged_in_ide(source, Python).halt.unwrap())
    };
    // The line that reads y for each share fails on its other table, in the first step.
    let said = halt(&LEGS.replace("a[x][y] * z", "a[x][y] * [z][z - 1]"));
    assert!(said.contains(", after lifting the sand of step 1: IndexError"), "{said}");
    // Step 3 is the first that heads right, and it fails before it has moved.
    let said = halt(&LEGS.replace("x += dx", "x += dx + 0 // (dy - 1)"));
    assert!(said.contains(", after lifting the sand of step 2: ZeroDivisionError"), "{said}");
    let said = halt(&LEGS.replace("x += dx", "x += 9 * dx"));
    assert!(said.contains(", in step 2: IndexError"), "{said}");
}

#[test]
fn y_is_emptied_though_a_square_of_percentages_adds_nothing_to_it() {
    let right = LISTED
        .replace("(0,-2,5)]", "(0,-2,5),(0,0,0)]")
        .replace("    else:\n        lost += amount\n", "")
        .replace("ways, lost = [], 0", "ways, before = [], sum(map(sum, a))")
        .replace("print(lost)", "print(before - sum(map(sum, a)))");
    let report = searched("main.py", &right.replace("    a[r][c] = 0\n", ""));
    assert!(texts(&report)[0].starts_with("Add 1 line"), "{report}");
    assert!(report["fixed"].as_str().unwrap().contains("    a[r][c] = 0\n"), "{report}");
}

#[test]
fn a_line_that_exchanges_two_variables_shows_no_old_value_beside_a_new_one() {
    let source = RIGHT.replace("dr, dc = -dc, dr", "dr, dc = dc, -dr");
    // It turns from left to up.
    let values = note_on(&source, "= dc, -dr").unwrap().1;
    let are_new = values.iter().all(|it| ["dr = -1", "dc = 0"].contains(&&**it));
    assert!(are_new && !values.is_empty(), "{values:?}");
}

#[test]
fn the_loop_over_the_shares_has_no_say_in_the_path_though_it_reads_y() {
    let source = LEGS.replace("range(1, n + 1)", "range(1, n)");
    assert!(is_suspect(&source, "for _ in range(cnt)"));
    assert!(!is_suspect(&source, "left = [") && !is_suspect(&source, "in pat:"));
}

#[test]
fn a_leg_that_comes_later_has_no_say_in_a_miscount() {
    let last_leg = "for _ in range(n - 1):\n    move(1, 0, -1, left)\nprint(ans)";
    let changes = [("(1, n + 1)", "(1, n)"), ("print(ans)", last_leg), ("ans +=", "ans =")];
    let source = with_faults(LEGS, &changes);
    assert!(is_suspect(&source, "ans = sand") && !is_suspect(&source, "range(n - 1)"));
}

#[test]
fn a_figure_does_not_pretend_to_show_what_a_program_does_with_a_share_that_leaves() {
    let source = LISTED.replace("rest -= share", "rest -= share if 0 <= c + v else 0");
    let figure = findings_of(&source, Python).remove(0).figure.unwrap();
    let leaving = figure.should.iter().position(|it| it.is_off_grid && it.label == "5%").unwrap();
    assert_eq!(figure.did[leaving].number, "?");
    assert_eq!(figure.did.iter().filter(|it| it.number == "?").count(), 1);
}

#[test]
fn a_table_that_faces_the_wrong_way_is_said_to_give_the_cell() {
    let source = LEGS.replace("down = [(-y,x,z)", "down = [(y,x,z)");
    assert_eq!(note_on(&source, "down = [").unwrap().0, "gives the row");
}
