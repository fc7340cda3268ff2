//! Of the lines that could be named and the edits that would do, those of a tutor come first.

use super::files::{check, judged_as_json};
use super::fixes::searched;
use super::ide::judged_in_ide;
use super::interplay::line_of;
use super::solutions::{CALLS, COUNTS_FIRST, KEYED, LISTS, RETURNS, SQUARE};
use super::support::with_faults;
use super::truth::findings_of;
use sand_tornado::internal::source::ProgrammingLanguage::{Cpp, Python};

pub fn assert_restored(right: &str, faults: &[(&str, &str)]) {
    let report = searched("main.py", &with_faults(right, faults));
    assert_eq!(report["fixed"], right, "{report}");
}

/// No edit is run, so this is the trail's own first line.
fn assert_first_line(right: &str, faults: &[(&str, &str)], text: &str) {
    let source = with_faults(right, faults);
    let finding = findings_of(&source, Python).remove(0);
    assert_eq!(finding.lines[0].line, line_of(&source, text), "{:?}", finding.lines);
}

#[test]
fn the_sources_here_are_right() {
    for source in [CALLS, KEYED, LISTS, RETURNS, SQUARE] {
        assert_eq!(judged_as_json("main.py", source, &[])["verdict"], "pass");
    }
}

#[test]
fn a_share_without_a_statement_is_not_blamed_on_a_bounds_test_that_let_all_through() {
    assert_first_line(CALLS, &[("    give(1, 0, rest)\n", "")], "sand * 5");
    assert_first_line(CALLS, &[("    rest -= give(2, 0, sand * 5 // 100)\n", "")], "sand * 10");
    assert_first_line(CALLS, &[("0 <= j", "0 < j")], "0 < j");
}

#[test]
fn alpha_and_the_five_are_each_made_from_the_other() {
    assert_restored(CALLS, &[("    give(1, 0, rest)\n", "")]);
    assert_restored(CALLS, &[("    rest -= give(2, 0, sand * 5 // 100)\n", "")]);
}

#[test]
fn a_finding_with_a_write_comes_before_one_of_its_step_without() {
    let faults = [("    give(1, 0, rest)\n", ""), ("sand * 7", "sand * 9")];
    assert_first_line(CALLS, &faults, "sand * 9");
}

#[test]
fn a_leg_of_the_wrong_length_is_blamed_on_what_no_right_leg_has_used() {
    assert_first_line(KEYED, &[("k + 1", "k")], "walk(2");
    assert_first_line(KEYED, &[("walk(0, n - 1)", "walk(0, n)")], "walk(0, n)");
    assert_first_line(CALLS, &[("turns == 2", "turns == 4")], "turns == 4");
}

#[test]
fn a_wrong_first_step_is_blamed_on_the_start_only_if_that_is_off_the_centre() {
    assert_first_line(LISTS, &[("r = c = n // 2", "r = c = n // 2 + 1")], "r = c =");
    assert_first_line(KEYED, &[("[(0, -1), (1, 0),", "[(-1, 0), (1, 0),")], "MOVES =");
    let hint = |fault| findings_of(&with_faults(LISTS, &[fault]), Python).remove(0).hint;
    assert!(hint(("n // 2", "n // 2 + 1")).starts_with("The start"));
    assert!(hint(("0, -1, 0\n", "0, 1, 0\n")).starts_with("From the centre"));
}

#[test]
fn a_wrong_start_is_mended_alone_though_the_first_lap_has_a_fault_too() {
    let source = with_faults(KEYED, &[("= n // 2", "= n // 2 + 1"), ("k + 1", "k")]);
    let trail =
        format!("I ran a change at line {}, and it mends this.", line_of(&source, "n // 2"));
    assert_eq!(judged_as_json("main.py", &source, &[])["findings"][0]["trail"], trail);
}

#[test]
fn a_way_out_that_is_for_the_corner_is_not_blamed_for_a_long_leg() {
    let exit = (
        "    walked += 1\n",
        "    if r + c < -9:\n        done = True\n        break\n    walked += 1\n",
    );
    let walk = ("for _ in range(n * n - 1):", "done = False\nwhile not done:");
    let source = with_faults(CALLS, &[exit, walk, ("turns == 2", "turns == 1")]);
    let first = findings_of(&source, Python).remove(0).lines[0].line;
    assert!(first > line_of(&source, "walked += 1"), "{first}");
}

#[test]
fn a_table_that_is_turned_at_every_step_is_blamed_on_that_line() {
    let turn = "    shares = [(-q, p, percent) for p, q, percent in shares]\n";
    let faults = [
        (turn, ""),
        ("    dr, dc = -dc, dr\n", "        shares = turned(shares)\n    dr, dc = -dc, dr\n"),
        (
            "legs = []\n",
            "def turned(old):\n    return [(-q, p, k) for p, q, k in old]\nlegs = []\n",
        ),
    ];
    assert_first_line(LISTS, &faults, "= turned(");
}

#[test]
fn a_step_is_faulted_only_for_the_shares_that_it_lacks_itself() {
    let source =
        with_faults(LISTS, &[("lost += share\n", "lost += share\n                break\n")]);
    // Step 10 heads down beside the left edge. Its first 2% leaves, so it gives no 7%, 10% or 5%, and no other 2%.
    // Both 1% come before that, and are lacking only where the tornado has the edge behind it.
    let finding = findings_of(&source, Python).remove(0);
    assert_eq!(finding.step, Some(10));
    assert!(finding.text.ends_with("the 2%, 5%, 7% and 10% share."), "{}", finding.text);
    assert!(finding.evidence.contains("Later steps show it for the 1% share too."));
}

#[test]
fn a_sum_that_is_never_set_back_is_mended_though_shares_are_skipped_at_the_edge() {
    let source = with_faults(
        LISTS,
        &[
            ("sand = rest = a[r][c]", "sand = a[r][c]"),
            ("rest -= share", "used += share"),
            ("+= rest", "+= sand - used"),
            ("legs = []\n", "used = 0\nlegs = []\n"),
            ("lost += share\n", "lost += share\n                break\n"),
        ],
    );
    let report = searched("main.py", &source);
    let first = &report["fixes"][0]["edits"][0]["after"];
    assert_eq!(first, "        sand = a[r][c]\n        used = 0", "{report}");
    assert!(report["fixed"].is_string(), "{report}");
}

#[test]
fn a_write_outside_the_array_is_a_finding_and_gets_the_return_that_it_lacks() {
    let source = with_faults(COUNTS_FIRST, &[("        return;\n", "")]);
    let report = searched("main.cpp", &source);
    let text = "Step 9, heading left: sand that leaves the grid is written outside the array.";
    assert_eq!(report["findings"][0]["text"], text, "{report}");
    assert_eq!(report["fixed"], COUNTS_FIRST);
}

#[test]
fn a_total_that_a_stray_write_spoils_is_not_faulted() {
    // The total lies where the first cell of row -1 would.
    let faults = [
        ("        return;\n", ""),
        (
            "int n, lost, a[510][510];",
            "int n;\nstruct { int near[1020], a[510][510]; } all;\nauto &a = all.a;\nint &lost = all.near[510];",
        ),
    ];
    let report = judged_as_json("main.cpp", &with_faults(COUNTS_FIRST, &faults), &[]);
    let kinds = Vec::from_iter(report["findings"].as_array().unwrap().iter().map(|it| &it["kind"]));
    assert_eq!(report["verdict"], "wrong", "{report}");
    assert_eq!(kinds, ["edge"], "{report}");
}

#[test]
fn the_rows_that_a_list_of_shares_lacks_are_added() {
    let report = searched("main.py", &with_faults(LISTS, &[("(-1,1,1), (1,1,1), ", "")]));
    let shares = |source: &str| {
        let list = source.lines().nth(2).unwrap().trim_start_matches("shares = [(");
        std::collections::BTreeSet::from_iter(list.split("), (").map(String::from))
    };
    assert_eq!(shares(report["fixed"].as_str().unwrap()), shares(LISTS));
}

#[test]
fn a_share_is_not_called_given_if_only_two_headings_give_it() {
    let giving = "give(0, 2 * side, sand * 2 // 100)";
    let trace = |test: String| {
        let source = with_faults(CALLS, &[(giving, &format!("{giving} if {test} else 0"))]);
        judged_in_ide(&source, Python).trace.unwrap()
    };
    // On the outer side of the spiral, heading down and up, the 2% lands only on outermost cells.
    for side in ["side * (dr + dc) > 0", "side * (dr + dc) < 0", "side > 0", "side < 0"] {
        let finding = trace(side.into()).findings.remove(0).finding;
        assert!(!finding.is_mended_by(&trace(format!("{side} or dr == 0")).passed), "{side}");
    }
}

#[test]
fn a_wrong_percentage_is_not_mended_by_giving_that_one_to_every_share() {
    assert_restored(
        LISTS,
        &[("(2,0,2)", "(2,0,7)"), ("sand * percent // 100", "sand // 100 * percent")],
    );
}

#[test]
fn a_transposed_reading_is_mended_alone_though_the_walk_has_a_fault_too() {
    let early =
        ("    r += dr\n    c += dc\n    scatter()\n", "    scatter()\n    r += dr\n    c += dc\n");
    let reading = "a = [[0] * n for _ in range(n)]\nfor i in range(n):\n    for j, word in enumerate(input().split()):\n        a[i][j] = int(word)\n";
    let right = with_faults(
        CALLS,
        &[("a = [list(map(int, input().split())) for _ in range(n)]\n", reading)],
    );
    let source = with_faults(&right, &[("a[i][j] = int", "a[j][i] = int"), early]);
    let trail =
        format!("I ran a change at line {}, and it mends this.", line_of(&source, "a[j][i]"));
    assert_eq!(judged_as_json("main.py", &source, &[])["findings"][0]["trail"], trail);
}

#[test]
fn a_cell_that_was_added_up_before_the_walk_is_still_seen_to_be_replaced() {
    let sums =
        ("legs = []", "before = sum(a[i][j] for i in range(n) for j in range(n))\nlegs = []");
    let source = with_faults(LISTS, &[sums, ("c + q] += share", "c + q] = share")]);
    let texts = Vec::from_iter(findings_of(&source, Python).into_iter().map(|it| it.text));
    assert_eq!(texts, ["Step 1, heading left: the sand on a cell is replaced, and not added to."]);
}

#[test]
fn an_answer_that_is_printed_at_the_end_of_each_leg_leaves_the_loop() {
    assert_restored(LISTS, &[("print(lost)", "    print(lost)")]);
}

#[test]
fn a_variable_is_mended_and_not_worked_around() {
    assert_restored(CALLS, &[("            turns = 0\n", "")]);
    let source = with_faults(KEYED, &[("                used += share\n", "")]);
    assert!(searched("main.py", &source)["fixed"].as_str().unwrap().contains("sand - used"));
}

#[test]
fn a_try_becomes_a_bounds_test() {
    let test = "if 0 <= i < n and 0 <= j < n:";
    assert_restored(CALLS, &[(test, "try:"), ("else:", "except IndexError:")]);
}

#[test]
fn a_square_that_is_turned_in_place_gets_a_copy() {
    let faults = [("    old = [row[:] for row in square]\n", ""), ("old[i]", "square[i]")];
    assert_first_line(KEYED, &faults, "square[4 - j]");
    assert_restored(KEYED, &faults);
}

#[test]
fn a_negative_key_does_not_wrap_and_a_row_and_its_column_are_mended_together() {
    let faults = [("+= MOVES[d]", "-= MOVES[d]"), ("// 100", "// 99")];
    assert_restored(KEYED, &faults);
    let report = judged_as_json("main.py", &with_faults(KEYED, &faults[1..]), &[]);
    assert_eq!(report["stages"][1]["standing"], "right", "{report}");
}

#[test]
fn a_misplaced_share_is_moved_and_not_given_a_second_time() {
    let alpha = "        a[r + MOVES[d][0], c + MOVES[d][1]] += sand - used\n";
    assert_restored(KEYED, &[("[5, 0, 0, 0, 0]", "[0, 5, 0, 0, 0]"), (alpha, "")]);
}

#[test]
fn a_table_that_is_never_turned_gets_its_turn_and_a_length_is_listed_twice() {
    assert_restored(
        LISTS,
        &[("    shares = [(-q, p, percent) for p, q, percent in shares]\n", "")],
    );
    assert_restored(LISTS, &[("    legs.append(k)\n    legs.append(k)\n", "    legs.append(k)\n")]);
}

#[test]
fn a_total_with_two_faults_is_mended() {
    let uncounted = "            else:\n                lost += share\n";
    assert_restored(LISTS, &[(uncounted, ""), ("lost += rest", "lost += sand")]);
}

#[test]
fn a_fix_that_changes_one_line_and_adds_another_is_credited_to_both() {
    let faults = [("    old = [row[:] for row in square]\n", ""), ("old[i]", "square[i]")];
    let source = with_faults(KEYED, &faults);
    let (added, changed) = (line_of(&source, "a[r, c] = 0") + 1, line_of(&source, "square[4 - j]"));
    let trail = format!("I ran a change around lines {added} and {changed}, and it mends this.");
    assert_eq!(judged_as_json("main.py", &source, &[])["findings"][0]["trail"], trail);
}

#[test]
fn a_total_that_is_replaced_in_two_places_is_mended_in_both() {
    assert_restored(LISTS, &[("lost += share", "lost = share"), ("lost += rest", "lost = rest")]);
}

#[test]
fn brackets_go_with_the_term_that_needed_them() {
    assert_restored(LISTS, &[("sand * percent // 100", "(sand * percent + 50) // 100")]);
}

#[test]
fn an_overwrite_is_told_before_a_wrong_cell_of_its_step() {
    let faults = [("a[i][j] += amount", "a[i][j] = amount"), ("give(2, 0,", "give(-2, 0,")];
    assert_first_line(CALLS, &faults, "a[i][j] = amount");
}

#[test]
fn a_step_that_crashes_on_a_wrong_cell_is_a_fault_of_the_path() {
    let faults = [
        ("lost += amount", "lost += [amount]"),
        ("dr, dc = -dc, dr", "dr, dc = -dc, dr; length += 1"),
    ];
    let findings = findings_of(&with_faults(CALLS, &faults), Python);
    let said = "Step 3: the program lifts (5,2), where the tornado should be on (4,3).";
    assert_eq!(Vec::from_iter(findings.iter().map(|it| &it.text)), [said]);
}

#[test]
fn the_rows_that_a_table_of_c_leaves_out_are_blamed_on_that_table() {
    let table = "int rows[4][9] = {{-1, 1, -2, 2, -1, 1, -1, 1, 0}};\nint percent[]";
    let faults = [("int percent[]", table), ("ahead[i] * dr + side[i] * dc", "rows[leg % 4][i]")];
    let source = with_faults(COUNTS_FIRST, &faults);
    assert_eq!(findings_of(&source, Cpp)[0].lines[0].line, line_of(&source, "int rows"));
}

#[test]
fn a_vector_is_followed_through_at() {
    let faults = [
        ("#include <iostream>", "#include <iostream>\n#include <vector>"),
        (", a[510][510];", ";\nstd::vector<std::vector<int>> a(510, std::vector<int>(510));"),
        ("a[r][c] += amount", "a.at(r).at(c) += amount"),
        ("sand = a[r][c]", "sand = a.at(r).at(c)"),
        ("10, 10, 5", "10, 10, 6"),
    ];
    let findings = findings_of(&with_faults(COUNTS_FIRST, &faults), Cpp);
    let said = "Step 1, heading left: a cell that is due the 5% share gets 6%.";
    assert_eq!(Vec::from_iter(findings.iter().map(|it| &it.text)), [said]);
}

#[test]
fn the_line_of_a_crash_in_cpp_is_certain_only_at_a_cell() {
    for (fault, said) in [
        (("lost += amount;", "__builtin_abort();"), "an error, perhaps at line 4"),
        (("a[r][c] += amount", "a[r * 4000000][c] += amount"), "an error at line 8"),
    ] {
        let ran = check(&[], &[("main.cpp", with_faults(COUNTS_FIRST, &[fault]).into())]);
        assert!(ran.out.contains(said), "{}", ran.out);
    }
}

#[test]
fn a_bound_that_is_too_wide_is_narrowed_and_not_shifted() {
    let faults = [("0 <= i < n", "0 <= i <= n"), ("lost += amount", "lost = amount")];
    let report = searched("main.py", &with_faults(CALLS, &faults));
    assert_eq!(report["fixes"][0]["edits"][0]["after"], "    if 0 <= i < n and 0 <= j < n:");
}

#[test]
fn the_one_index_of_a_flat_board_is_not_said_to_give_the_row() {
    let faults = [
        (
            "[list(map(int, input().split())) for _ in range(n)]",
            "[int(it) for _ in range(n) for it in input().split()]",
        ),
        ("a[i][j] +=", "a[i * n + j] +="),
        ("sand = a[r][c]\n    a[r][c] = 0", "sand = a[r * n + c]"),
        ("give(2, 0,", "give(-2, 0,"),
    ];
    let finding = findings_of(&with_faults(CALLS, &faults), Python).remove(0);
    assert_eq!(finding.lines[0].role, "gives the cell");
}
