//! Every amount, cell, heading and step in a finding is checked against the program's own run, as
//! tests/programs/watched.py notes it down.

use super::ide::judged_in_ide;
use super::support::{PYTHON, run};
use crate::naive;
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::subsequence;
use sand_tornado::internal::Language;
use sand_tornado::internal::model::{FindingKind, Stage, Standing, traced_grid};
use sand_tornado::internal::source::ProgrammingLanguage::{self, Cpp, Java, Python};
use sand_tornado::internal::words::{Voice, WordedFinding};
use serde_json::{Value, json};
use std::fs;

pub const RIGHT: &str = "\
n = int(input())
board = [list(map(int, input().split())) for _ in range(n)]  # is read
SHARES = [(2, 0, 5), (1, 1, 10), (1, -1, 10), (0, 1, 7), (0, -1, 7),
          (0, 2, 2), (0, -2, 2), (-1, 1, 1), (-1, -1, 1)]
lost = 0

def drop(r, c, amount):
    global lost
    if 0 <= r < n and 0 <= c < n:
        board[r][c] += amount
    else:
        lost += amount

r = c = n // 2
dr, dc = fr, fc = 0, -1
for leg in range(2 * n - 1):
    for _ in range(min(leg // 2 + 1, n - 1)):
        r, c = r + dr, c + dc
        fr, fc = dr, dc
        sand = rest = board[r][c]  # lifts
        board[r][c] = 0
        for ahead, side, percent in SHARES:
            share = sand * percent // 100
            rest -= share
            drop(r + ahead * fr + side * fc, c + ahead * fc - side * fr, share)
        drop(r + fr, c + fc, rest)
        pass
    dr, dc = -dc, dr
print(lost)
";

/// Each fault is some replacements.
const FAULTS: [&[(&str, &str)]; 23] = [
    &[("(2, 0, 5)", "(1, 0, 5)")],
    &[("(2, 0, 5)", "(2, 0, 50)")],
    &[("(1, 1, 10)", "(1, -1, 10)")],
    &[("(0, 2, 2)", "(0, 2, 7)")],
    &[("(-1, 1, 1), (-1, -1, 1)", "(1, 1, 1), (1, -1, 1)")],
    &[(", (0, -1, 7)", "")],
    &[("in SHARES:", "in SHARES[1:]:")],
    &[("side * fc,", "side * fr,")],
    &[("sand * percent // 100", "sand // 100 * percent")],
    &[("sand * percent // 100", "round(sand * percent / 100)")],
    &[("share = sand", "share = rest")],
    &[("rest -= share", "rest -= percent")],
    &[("fc, rest)", "fc, sand * 55 // 100)")],
    &[("drop(r + fr, c + fc", "drop(r + 2 * fr, c + 2 * fc")],
    &[("board[r][c] += amount", "board[r][c] = amount")],
    &[("0 <= r < n", "0 < r < n")],
    &[("0 <= c < n", "0 <= c < n - 1")],
    &[("0 <= c < n", "-n <= c < n")],
    &[
        ("        fr, fc = dr, dc", "        pass"),
        ("rest)\n        pass", "rest)\n        fr, fc = dr, dc"),
    ],
    &[("        board[r][c] = 0", "        pass")],
    &[("2 * n - 1", "2 * n - 2")],
    &[("-dc, dr", "dc, -dr")],
    &[("lost += amount", "lost += 1")],
];

/// The stages in which a fault lies. One of the first scatter is in the turned ones too.
fn stages_of(fault: &[(&str, &str)]) -> &'static [Stage] {
    match FAULTS.iter().position(|&it| it == fault).unwrap() {
        0..=14 => &[Stage::Scatter, Stage::Turning],
        15..=17 => &[Stage::Edges],
        18 => &[Stage::Turning],
        19 => &[],
        20 | 21 => &[Stage::Spiral],
        _ => &[Stage::Total],
    }
}

fn with_faults(faults: &[&[(&str, &str)]]) -> String {
    faults.concat().iter().fold(RIGHT.to_string(), |it, (old, new)| it.replacen(old, new, 1))
}

pub fn findings_of(source: &str, language: ProgrammingLanguage) -> Vec<WordedFinding> {
    Voice::new(Language::En, 0).findings_of(&judged_in_ide(source, language))
}

/// A sentence with `#` for each of its numbers, and those numbers.
fn shape_of(sentence: &str) -> (String, Vec<i64>) {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '-';
    let (mut shape, mut numbers) = (String::new(), Vec::new());
    let letters: Vec<char> = sentence.chars().collect();
    for part in letters.chunk_by(|&a, &b| is_numeric(a) == is_numeric(b)).map(String::from_iter) {
        match part.parse() {
            Ok(number) => {
                numbers.push(number);
                shape.push('#');
            }
            Err(_) => shape += &part,
        }
    }
    (shape, numbers)
}

/// What the rule says of one step. The oracle gives the path, and a share lies `ahead` and to a `side`.
struct Rule {
    y: (i64, i64),
    way: (i64, i64),
    lifted: i64,
}

impl Rule {
    fn heading(&self) -> &str {
        match self.way {
            (0, -1) => "left",
            (1, 0) => "down",
            (0, 1) => "right",
            _ => "up",
        }
    }

    /// α has no percentage.
    fn amount(&self, percent: Option<i64>) -> i64 {
        let shares: i64 =
            [1, 1, 2, 2, 7, 7, 10, 10, 5].map(|it| self.lifted * it / 100).iter().sum();
        percent.map_or(self.lifted - shares, |percent| self.lifted * percent / 100)
    }

    fn cells(&self, percent: Option<i64>) -> [(i64, i64); 2] {
        let (ahead, side) = match percent {
            Some(1) => (-1, 1),
            Some(2) => (0, 2),
            Some(7) => (0, 1),
            Some(10) => (1, 1),
            Some(_) => (2, 0),
            None => (1, 0),
        };
        let ((row, col), (down, right)) = (self.y, self.way);
        [side, -side]
            .map(|side| (row + ahead * down + side * right, col + ahead * right + side * down))
    }
}

fn is_true(sentence: &str, finding: &WordedFinding, steps: &[Value]) -> bool {
    let grid = traced_grid();
    let (size, cells): (usize, Vec<u32>) = (grid.size(), grid.cells());
    let right = naive::states(size, &cells);
    let at = |step: usize| (i64::from(right[step].at.0), i64::from(right[step].at.1));
    let is_on_grid =
        |(row, col): (i64, i64)| [row, col].iter().all(|it| (0..size as i64).contains(it));

    let step = finding.step.unwrap_or(size * size - 1);
    let own = steps.get(step - 1).unwrap_or(&Value::Null);
    let writes = own["writes"].as_array().cloned().unwrap_or_default();
    let gain = |write: &Value| write["after"].as_i64().unwrap() - write["before"].as_i64().unwrap();
    let (x, y) = (at(step - 1), at(step));
    let rule = Rule { y, way: (y.0 - x.0, y.1 - x.1), lifted: own["lifted"].as_i64().unwrap_or(0) };

    if let Some((when, what)) = sentence.split_once(": ") {
        let heading = rule.heading();
        let is_when =
            when == format!("Step {step}, heading {heading}") || when == format!("Step {step}");
        return is_when && is_true(what, finding, steps);
    }
    let (shape, mut numbers) = shape_of(sentence);
    let is_of_share = shape.starts_with("By the rule, the #% share");
    let percent = is_of_share.then(|| numbers.remove(0));
    match (&*shape.replace("the #% share is", "α is"), &numbers[..]) {
        (_, []) => true,
        ("Step # lifts # from (#,#)", &[number, lifted, row, col]) => {
            number == step as i64 && own["lifted"] == lifted && own["y"] == json!([row, col])
        }
        ("Line # adds # to (#,#)", &[line, added, row, col]) => writes
            .iter()
            .any(|it| it["line"] == line && it["at"] == json!([row, col]) && gain(it) == added),
        ("Line # sets (#,#) to #, and it held #", &[line, row, col, after, before]) => writes
            .contains(&json!({ "line": line, "at": [row, col], "before": before, "after": after })),
        ("By the rule, α is # and leaves the grid", &[amount]) => {
            amount == rule.amount(percent) && !rule.cells(percent).into_iter().all(is_on_grid)
        }
        (shape, &[amount, row, col]) if shape.starts_with("By the rule, α is # and belongs on") => {
            let is_there = |it: &Value| it["at"] == json!([row, col]) && gain(it) == amount;
            amount == rule.amount(percent)
                && rule.cells(percent).contains(&(row, col))
                && !(shape.contains("no write") && writes.iter().any(is_there))
        }
        ("the program lifts (#,#), where the tornado should be on (#,#)", &[a, b, row, col]) => {
            own["y"] == json!([a, b]) && y == (row, col)
        }
        ("after (#,#), the last leg is missing", &[row, col]) => {
            steps.len() == size * size - size && steps[steps.len() - 1]["y"] == json!([row, col])
        }
        (
            "It comes to #, where the program's own steps make it #"
            | "So far it comes to #, where the program's own steps make it #",
            &[counted, lost],
        ) => {
            let kept = steps[..step].iter().flat_map(|it| it["writes"].as_array().unwrap());
            let gains: i64 = kept.map(gain).filter(|&it| it > 0).sum();
            let lifted: i64 = steps[..step].iter().map(|it| it["lifted"].as_i64().unwrap()).sum();
            counted != lost && lost == lifted - gains
        }
        ("It goes from # to #, while # leaves the grid", &[before, after, lost]) => {
            let kept: i64 = writes.iter().map(gain).filter(|&it| it > 0).sum();
            after - before != lost && lost == rule.lifted - kept
        }
        (shape, _) if shape.ends_with("divided by # before it is multiplied") => {
            let hundreds = rule.lifted / 100;
            let is_coarse = |it: &Value| {
                let amounts = [gain(it), it["after"].as_i64().unwrap()];
                [2, 5, 7, 10].iter().any(|percent| amounts.contains(&(hundreds * percent)))
            };
            writes.iter().any(is_coarse)
        }
        // What is left names shares by their percentages, which the sentences above bear out.
        (shape, _) => !shape.replace("#%", "").contains('#'),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_number_in_a_finding_is_the_programs_own(faults in subsequence(FAULTS.to_vec(), 1..4)) {
        let source = with_faults(&faults);
        let noted = run(&PYTHON, &["tests/programs/watched.py", &source], traced_grid().to_string());
        let steps = noted.json().as_array().unwrap().clone();
        let findings = findings_of(&source, Python);
        let is_harmless = faults == [FAULTS[19]];
        prop_assert_eq!(findings.is_empty(), is_harmless, "{}", source);
        for finding in findings {
            let said = format!("{} {} ", finding.text, finding.evidence);
            for sentence in said.split(". ").filter(|it| !it.starts_with("Its first legs")) {
                prop_assert!(is_true(sentence, &finding, &steps), "{}\n{}", sentence, source);
            }
        }
    }

    #[test]
    fn a_stage_is_wrong_only_if_it_has_a_fault(faults in subsequence(FAULTS.to_vec(), 1..5)) {
        let source = with_faults(&faults);
        let standings = judged_in_ide(&source, Python).stages().unwrap();
        for (stage, standing) in Stage::ALL.into_iter().zip(standings) {
            let has_fault = faults.iter().any(|fault| stages_of(fault).contains(&stage));
            prop_assert!(has_fault || standing != Standing::Wrong, "{:?}\n{}", stage, source);
        }
    }
}

/// What the findings say, without their steps.
pub fn said(source: &str, language: ProgrammingLanguage) -> Vec<String> {
    findings_of(source, language).into_iter().map(|finding| finding.what).collect()
}

fn said_of(path: &str, language: ProgrammingLanguage) -> Vec<String> {
    said(&fs::read_to_string(format!("tests/cases/{path}")).unwrap(), language)
}

#[test]
fn real_faults_are_called_what_they_are_and_nothing_else_is_said() {
    let replaced = "The sand on a cell is replaced, and not added to";
    let early = "It scatters before it moves";
    assert_eq!(said_of("students/s04.py", Python), [replaced]);
    assert_eq!(said_of("students/s05.py", Python), [early]);
    assert_eq!(
        said_of("students/s08.java", Java),
        [
            replaced,
            "The first step of a leg is scattered with the pattern of the leg before",
            "A cell that is due the 7% share gets 2%"
        ]
    );
    assert_eq!(
        said_of("students/s10.cpp", Cpp),
        ["Sand lands on the wrong cell, for the 10% share", "The amount is wrong for α", early]
    );
}

#[test]
fn a_share_that_stays_in_alpha_and_an_early_scatter_with_a_wrong_share_are_told_as_such() {
    let left_out = RIGHT.replace("in SHARES:", "in SHARES[1:]:");
    assert_eq!(said(&left_out, Python), ["α's cell gets the sand of the 5% share too"]);

    let step = "        r, c = r + dr, c + dc\n";
    let early = RIGHT.replace(step, "").replace("        pass\n", step);
    assert_eq!(
        said(&early.replace("(2, 0, 5)", "(2, 0, 6)"), Python),
        ["It scatters before it moves"]
    );
}

#[test]
fn steps_whose_heaps_are_too_large_for_the_log_are_not_called_missing() {
    let source = RIGHT.replace("fc, rest)", "fc, 9 * rest)");
    assert_eq!(said(&source, Python), ["The amount is wrong for α"]);
}

#[test]
fn a_program_that_never_clears_y_is_first_wrong_where_its_stale_sum_shows() {
    let source = fs::read_to_string("tests/cases/verdicts/stale_sum.py").unwrap();
    let texts: Vec<String> = findings_of(&source, Python).into_iter().map(|it| it.text).collect();
    assert_eq!(texts, ["Step 4, heading right: the amount is wrong for α."]);
}

#[test]
fn the_values_beside_a_call_are_the_callers() {
    let right = fs::read_to_string("tests/cases/students/s04.right.py").unwrap();
    let source = right.replace("drop(r - s, c + e", "drop(r + s, c + e");
    let finding = findings_of(&source, Python).remove(0);
    let call = 1 + source.lines().position(|it| it.contains("drop(r + s, c + e")).unwrap();
    // Step 2 is the first to head down, and it arrives in row 4.
    let values = &finding.lines.iter().find(|it| it.line == call).unwrap().values;
    assert_eq!(values[..3], ["r + s = 5", "r = 4", "s = 1"]);
}

#[test]
fn a_name_that_a_comprehension_binds_has_no_value_beside_its_line() {
    let alpha = "rest = sand - sum(sand * percent // 100 for _, _, percent in SHARES[1:])";
    let source = RIGHT.replace("drop(r + fr", &format!("{alpha}\n        drop(r + fr"));
    let finding = findings_of(&source, Python).remove(0);
    let line = 1 + source.lines().position(|it| it.contains(alpha)).unwrap();
    let values = &finding.lines.iter().find(|it| it.line == line).unwrap().values;
    assert_eq!(values, &["rest = 60", "sand = 100"]);
}

#[test]
fn an_int_that_is_given_a_fraction_is_shown_without_it() {
    let source = "#include <cstdio>
        int n, a[9][9];
        void put(int r, int c, int amount) {
            a[r][c] += amount;
        }
        int main() {
            scanf(\"%d\", &n);
            for (int i = 0; i < n * n; i++) scanf(\"%d\", &a[i / n][i % n]);
            int sand = a[3][2];
            int share = sand * 0.075;
            put(2, 2, share + 1.25);
        }";
    let lines = findings_of(source, Cpp).into_iter().flat_map(|finding| finding.lines);
    let values: Vec<String> = lines.flat_map(|line| line.values).collect();
    for value in ["share = 7", "share + 1.25 = 8.25", "amount = 8"] {
        assert!(values.contains(&value.into()), "{values:?}");
    }
}

#[test]
fn a_share_that_is_given_twice_is_no_fault_of_the_edges() {
    let source = RIGHT.replace("in SHARES:", "in SHARES + SHARES[3:5]:");
    assert_eq!(said(&source, Python), ["A cell gets its sand twice"]);
}

#[test]
fn alpha_that_is_wrong_only_where_sand_leaves_is_a_fault_of_the_edges() {
    let source =
        RIGHT.replace("rest -= share", "rest -= share * (r + ahead * fr + side * fc >= 0)");
    let kinds = Vec::from_iter(findings_of(&source, Python).iter().map(|finding| finding.kind));
    assert_eq!(kinds, [FindingKind::Edge]);
}

#[test]
fn a_total_after_steps_that_cannot_be_judged_is_told_by_one_steps_rise() {
    let source = RIGHT
        .replace("fc, rest)", "fc, rest + (leg == 4))")
        .replace("lost += amount", "lost += 2 * amount");
    let total = findings_of(&source, Python).pop().unwrap();
    assert!(total.evidence.starts_with("It goes from "), "{}", total.evidence);
}

#[test]
fn steps_whose_amounts_have_run_wild_give_no_findings() {
    let right = fs::read_to_string("tests/cases/students/s06.right.cpp").unwrap();
    let mut said = said(&right.replace("/ 100", "/ 10"), Cpp);
    said.sort_unstable();
    let tenfold = |it: u32| format!("A cell that is due the {it}% share gets {}%", 10 * it);
    assert_eq!(said, [1, 10, 2, 5, 7].map(tenfold));
}

#[test]
fn python_is_advised_to_divide_with_two_slashes() {
    let findings = findings_of(&RIGHT.replace("percent // 100", "percent / 100"), Python);
    assert!(findings[0].hint.contains("// 100"), "{}", findings[0].hint);
}

#[test]
fn a_crash_on_reading_y_is_in_the_step_that_reads_it() {
    // Without the shorter last leg, step 49 is the first to leave the board.
    let source = RIGHT
        .replace("min(leg // 2 + 1, n - 1)", "leg // 2 + 1")
        .replace("rest = board[r][c]", "rest = board[r][c if c >= 0 else n]");
    assert_eq!(judged_in_ide(&source, Python).halt.unwrap().step, Some(49));
}

#[test]
fn what_a_wrong_pattern_does_near_an_edge_is_part_of_its_finding() {
    let backwards = RIGHT.replace("in SHARES:", "in SHARES[1:] + [(2 - 4 * (fr < 0), 0, 5)]:");
    let coarse = backwards.replace("sand * percent // 100", "sand // 100 * percent");
    let kinds = Vec::from_iter(findings_of(&coarse, Python).iter().map(|finding| finding.kind));
    assert_eq!(kinds, [FindingKind::Amount, FindingKind::Pattern]);

    let left_only = RIGHT.replace("in SHARES:", "in SHARES * (fc < 0):");
    assert_eq!(findings_of(&left_only, Python).len(), 1);
}

#[test]
fn a_round_heap_or_a_share_that_is_seen_only_at_an_edge_settles_no_stage() {
    let stages = |faults: &[usize]| {
        let source = with_faults(&Vec::from_iter(faults.iter().map(|&it| FAULTS[it])));
        judged_in_ide(&source, Python).stages().unwrap()
    };
    // The spiral turns the wrong way, so only the first step is judged.
    assert_eq!(stages(&[9, 21])[Stage::Scatter as usize], Standing::Unseen);
    assert_eq!(stages(&[6, 12, 21])[Stage::Edges as usize], Standing::Unseen);
}

#[test]
fn headings_whose_sand_is_only_read_are_a_fault_of_the_turning() {
    let source = RIGHT.replace(
        "        for ahead",
        "        if dc > 0:\n            continue\n        for ahead",
    );
    let stages = judged_in_ide(&source, Python).stages().unwrap();
    assert_eq!(stages[Stage::Scatter as usize..][..2], [Standing::Right, Standing::Wrong]);
}

#[test]
fn the_values_beside_a_line_are_those_of_the_findings_step() {
    let shares = "two = sand // 100 * 2\n        seven = sand // 100 * 7\n        for ahead";
    let share = "two if percent == 2 else seven if percent == 7 else sand * percent // 100";
    let source = RIGHT.replace("for ahead", shares).replace("sand * percent // 100", share);
    let finding = findings_of(&source, Python).remove(0);
    let lifted = finding.evidence.split(' ').nth(3).unwrap();
    let values = finding.lines.iter().flat_map(|line| &line.values);
    let heaps: Vec<&str> = values.filter_map(|it| it.strip_prefix("sand = ")).collect();
    assert!(heaps.len() > 1 && heaps.iter().all(|&it| it == lifted), "{heaps:?}");
}

#[test]
fn alpha_is_not_faulted_for_a_heap_that_has_a_fraction() {
    let faults =
        [("sand * 7 // 100", "sand * 7 / 100"), ("give(-1, side", "give(-dc * dc + dr * dr, side")];
    let said = said(&super::support::with_faults(super::solutions::CALLS, &faults), Python);
    assert!(said.len() == 2 && said.iter().all(|it| !it.contains('α')), "{said:?}");
}

#[test]
fn a_wrong_alpha_that_comes_to_nothing_on_a_small_heap_is_no_fault_of_the_edges() {
    let source = RIGHT.replace("sand = rest = board[r][c]", "sand, rest = board[r][c], 0");
    assert_eq!(said(&source, Python), ["The amount is wrong for α"]);
}

#[test]
fn a_share_that_is_never_given_is_told_apart_from_a_wrong_bounds_test() {
    let faults = [("(2, 0, 5), ", ""), ("r < n and 0 <= c < n", "r < n - 1 and 0 <= c < n - 1")];
    let source = with_faults(&[&faults, &[("[c] += amount", "[c] = amount")]]);
    let said = said(&source, Python);
    assert!(said.iter().any(|it| it == "A cell does not get the 5% share"), "{said:?}");
    assert!(said.iter().any(|it| it.contains("at the bottom and right")), "{said:?}");
}
