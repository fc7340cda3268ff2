//! A finding is called mended only when what it says is no longer so.

use super::fixes::{searched, texts};
use super::ide::judged_in_ide;
use super::solutions::{COUNTS_FIRST, KEYED, RETURNS, SQUARE};
use super::support::with_faults;
use super::truth::{RIGHT, findings_of};
use super::tutor::assert_restored;
use sand_tornado::internal::model::{Stage, Standing};
use sand_tornado::internal::source::ProgrammingLanguage::Python;

const DWINDLING: (&str, &str) = ("share = a[r][c]", "share = rest");

/// Whether an edit mends the first finding of a source that has some words in it.
fn mends(source: &str, words: &str, edit: &[(&str, &str)]) -> bool {
    let index = findings_of(source, Python).iter().position(|it| it.what.contains(words)).unwrap();
    let passed = judged_in_ide(&with_faults(source, edit), Python).trace.unwrap().passed;
    judged_in_ide(source, Python).findings()[index].finding.is_mended_by(&passed)
}

#[test]
fn a_cell_that_lacks_alpha_is_not_mended_by_some_other_amount() {
    let source = RIGHT.replace("drop(r + fr, c + fc, rest)", "# α");
    for (amount, is_mend) in [("sand // 100", false), ("sand // 3", false), ("rest", true)] {
        let giving = format!("drop(r + fr, c + fc, {amount})");
        assert_eq!(mends(&source, "does not get", &[("# α", &giving)]), is_mend, "{amount}");
    }
}

#[test]
fn a_cell_whose_sand_is_replaced_is_not_mended_by_a_subtraction() {
    let source = RIGHT.replace("[c] += amount", "[c] = amount");
    assert!(!mends(&source, "is replaced", &[("[c] = amount", "[c] -= amount")]));
    assert!(mends(&source, "is replaced", &[("[c] = amount", "[c] += amount")]));
}

#[test]
fn sand_on_a_wrong_cell_is_not_mended_by_getting_the_amount_of_a_share() {
    let source = with_faults(SQUARE, &[DWINDLING, ("square = turned", "turned")]);
    let words = "the rule does not give";
    assert!(!mends(&source, words, &[(DWINDLING.1, DWINDLING.0)]));
    assert!(mends(&source, words, &[("    turned(", "    square = turned(")]));
}

#[test]
fn shares_that_dwindle_are_taken_of_the_cell() {
    assert_restored(SQUARE, &[DWINDLING, ("square = turned", "turned")]);
}

#[test]
fn exchanged_rows_and_columns_are_not_mended_for_y_alone() {
    let faults = [("a[i][j] = int", "a[j][i] = int"), ("a[r][c] += amount", "a[r][c] = amount")];
    let source = with_faults(RETURNS, &faults);
    assert!(!mends(&source, "are exchanged", &[("sand = a[r][c]", "sand = a[c][r]")]));
    assert!(!mends(&source, "are exchanged", &[("blow(y, x, leg", "blow(x, y, leg")]));
    assert!(mends(&source, "are exchanged", &[("a[j][i]", "a[i][j]")]));
}

/// Every share comes to nothing, which hides that the last leg has the pattern for up.
fn with_hidden_turn() -> String {
    let shares = "sand // 100, sand * 2 // 100, sand * 5 // 100, sand * 7 // 100, sand // 10";
    with_faults(RETURNS, &[(shares, "0, 0, 0, 0, 0"), ("blow(y, x, 0)", "blow(y, x, 3)")])
}

#[test]
fn what_only_the_last_leg_lacks_is_not_put_down_to_the_edges() {
    let stages = judged_in_ide(&with_hidden_turn(), Python).stages().unwrap();
    assert_eq!(stages[Stage::Edges as usize], Standing::Unseen);
}

#[test]
fn a_cell_that_lacks_its_share_is_not_mended_by_rubbish_where_amounts_are_wrong_too() {
    let rubbish = [("0, 0, 0, 0, 0", "1, 1, 1, 1, 1"), ("x, 3)", "x, 0)")];
    assert!(!mends(&with_hidden_turn(), "does not get", &rubbish));
}

#[test]
fn a_last_leg_gets_its_own_heading() {
    assert_restored(RETURNS, &[("blow(y, x, 0)", "blow(y, x, 3)")]);
}

#[test]
fn alpha_is_lessened_by_the_share_that_is_written() {
    assert_restored(SQUARE, &[("rest -= share", "rest -= square[i][j]")]);
}

#[test]
fn a_walk_whose_last_two_legs_leave_the_grid_gets_one_test_for_both() {
    let (moves, test) = ("c += MOVES[d][1]\n", "        if c < 0:\n            break\n");
    let legs = "for k in range(1, n, 2):
    walk(0, k)
    walk(1, k)
    walk(2, k + 1)
    walk(3, k + 1)
walk(0, n - 1)";
    let pairs = "for k in range(1, n + 1):\n    walk(2 - k % 2 * 2, k)\n    walk(3 - k % 2 * 2, k)";
    let right = with_faults(KEYED, &[(legs, pairs), (moves, &format!("{moves}{test}"))]);
    assert_restored(&right, &[(test, "")]);
}

#[test]
fn a_share_is_mended_while_the_tornado_still_wipes_out_what_lies_behind_its_array() {
    let faults = [
        ("i < 9", "i < 8"),
        ("k <= leg / 2 && r + c > 0", "k <= leg / 2 || leg == 1"),
        ("rest = sand;", "rest = sand;\n            a[r][c] = 0;"),
    ];
    let report = searched("main.cpp", &with_faults(COUNTS_FIRST, &faults));
    let after = report["fixes"][0]["edits"][0]["after"].as_str().map(str::trim);
    assert_eq!(after, Some("for (int i = 0; i < 9; i++) {"), "{report}");
}

#[test]
fn an_overwrite_is_mended_though_that_tips_how_two_exchanged_shares_are_matched() {
    let changes = [
        ("drop(r + fr, c + fc, rest)", "if 0 <= r + fr < n and 0 <= c + fc < n:"),
        ("pass", "    board[r + fr][c + fc] = sand * 55 // 100"),
        ("(1, 1, 10), (1, -1, 10)", "(1, 1, 1), (1, -1, 1)"),
        ("(-1, 1, 1), (-1, -1, 1)", "(-1, 1, 10), (-1, -1, 10)"),
    ];
    let source = with_faults(RIGHT, &changes);
    let report = searched("main.py", &source);
    assert!(report["findings"][0]["text"].as_str().unwrap().contains("is replaced"), "{report}");
    assert!(texts(&report)[0].contains("`=` → `+=`. This mends the first finding"), "{report}");
}

#[test]
fn a_list_of_lengths_gets_its_last_leg() {
    let list = "std::vector<int> legs;\n    for (int k = 1; k < n; k++) {\n        \
                legs.push_back(k);\n        legs.push_back(k);\n    }\n    for (int length : legs)";
    let changes = [
        ("<iostream>", "<iostream>\n#include <vector>"),
        ("for (int leg = 0; leg < 2 * n - 1; leg++)", list),
        ("k <= leg / 2 && r + c > 0", "k < length"),
    ];
    let report = searched("main.cpp", &with_faults(COUNTS_FIRST, &changes));
    assert!(
        report["fixed"].as_str().unwrap().contains("}\n    legs.push_back(n - 1);"),
        "{report}"
    );
}

#[test]
fn each_table_of_a_list_is_turned_from_the_one_before() {
    let list = "squares = [square]\nfor _ in range(3):\n    squares.append(turned(squares[-1]))\n\
                dr, dc = 0";
    let changes = [
        ("dr, dc = 0", list),
        ("square[i][j]", "squares[leg % 4][i][j]"),
        ("    square = turned(square)\n", ""),
    ];
    assert_restored(&with_faults(SQUARE, &changes), &[("turned(squares[-1])", "turned(square)")]);
}

#[test]
fn two_tables_that_stand_in_each_others_place_are_exchanged_and_not_rewritten() {
    let tables = "\
int sr[4][9] = {
    {-1, 1, -2, 2, -1, 1, -1, 1, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0},
    {1, 1, 0, 0, 0, 0, -1, -1, -2}};
int sc[4][9] = {
    {1, 1, 0, 0, 0, 0, -1, -1, -2},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0},
    {-1, -1, 0, 0, 0, 0, 1, 1, 2},
    {-1, 1, -2, 2, -1, 1, -1, 1, 0}};
int percent[]";
    let giving = "give(r + ahead[i] * dr + side[i] * dc, c + ahead[i] * dc + side[i] * dr, share);";
    let source = |row: &str, column: &str| {
        let cell = format!(
            "int nr = r + {row}[leg % 4][i];\nint nc = c + {column}[leg % 4][i];\ngive(nr, nc, share);"
        );
        with_faults(COUNTS_FIRST, &[("int percent[]", tables), (giving, &cell)])
    };
    assert_eq!(searched("main.cpp", &source("sc", "sr"))["fixed"], source("sr", "sc"));
}

#[test]
fn a_remainder_that_begins_at_nothing_is_given_the_heap() {
    let report = searched("main.cpp", &COUNTS_FIRST.replace("rest = sand", "rest = 0"));
    assert_eq!(report["fixed"], COUNTS_FIRST);
}
