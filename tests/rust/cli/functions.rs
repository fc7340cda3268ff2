//! Slips in how Python shares its variables, and in what its functions hand back.

use super::fixes::searched;
use super::interplay::line_of;
use super::solutions::{CALLS, RETURNS, SQUARE};
use super::support::with_faults;
use super::truth::findings_of;
use super::tutor::assert_restored;
use sand_tornado::internal::source::ProgrammingLanguage::Python;

/// The source's only finding, with the first line that it names.
fn only_finding(source: &str) -> (String, usize) {
    let [finding] = &findings_of(source, Python)[..] else { panic!("one finding: {source}") };
    (finding.what.clone(), finding.lines[0].line)
}

#[test]
fn a_missing_global_is_told_and_mended_apart_from_a_wrong_spiral() {
    let faults = [("    global lost\n", ""), ("turns == 2", "turns == 1")];
    let source = with_faults(CALLS, &faults);
    let said = "The function give reads its own lost before that has a value";
    assert_eq!(only_finding(&source), (said.into(), line_of(&source, "def give")));

    let report = searched("main.py", &source);
    let first = "def give(ahead, side, amount):\n    global lost";
    assert_eq!(report["fixes"][0]["edits"][0]["after"], first);
    assert_eq!(report["fixed"], CALLS);
}

#[test]
fn rows_that_are_all_one_list_are_told_and_mended_before_what_they_hide() {
    let faults = [("n for _ in range(n)]", "n] * n"), ("sand * 7", "sand * 8")];
    let said = "All the rows of a are one and the same list";
    assert_eq!(only_finding(&with_faults(RETURNS, &faults)), (said.into(), 2));
    assert_restored(RETURNS, &faults);
}

#[test]
fn a_function_gets_the_return_that_it_lacks_though_it_then_crashes_at_an_edge() {
    assert_restored(RETURNS, &[("    return out\n", "")]);
    assert_restored(RETURNS, &[("    return 0\n", ""), ("c >= n", "c > n")]);
}

#[test]
fn a_turned_table_is_kept() {
    assert_restored(SQUARE, &[("square = turned", "turned")]);
}

#[test]
fn an_added_alpha_is_counted_as_the_shares_are() {
    let alpha = "    out += put(r + dr, c + dc, sand - five - 2 * (one + two + seven + ten))\n";
    let report = searched("main.py", &with_faults(RETURNS, &[(alpha, ""), ("print(lost)", "")]));
    let added = report["fixes"][0]["edits"][0]["after"].as_str().unwrap();
    assert!(added.ends_with(alpha.trim_end()), "{added}");
}
