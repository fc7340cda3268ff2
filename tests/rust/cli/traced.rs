//! The lines that `tornado check` points at, on the real python3, g++ and javac.

use super::files::{check, program, reports};
use super::support::table;
use serde_json::Value;

/// A row of programs.tsv is: program, fault, kind, line, text, becomes.
fn with_faults(rows: &[&Vec<String>]) -> Vec<u8> {
    let mut lines: Vec<String> = program(&rows[0][0]).lines().map(String::from).collect();
    for row in rows {
        let line = &mut lines[row[3].parse::<usize>().unwrap() - 1];
        assert!(line.contains(&row[4]));
        *line = line.replacen(&row[4], &row[5], 1);
    }
    lines.join("\n").into()
}

fn first_lines(report: &Value) -> Vec<String> {
    let lines = report["findings"][0]["lines"].as_array();
    lines.map_or(Vec::new(), |lines| lines.iter().map(Value::to_string).collect())
}

#[test]
fn the_line_to_change_is_among_the_first_findings_lines() {
    let rows = table("programs");
    let names: Vec<String> = rows.iter().map(|row| format!("{}_{}", row[1], row[0])).collect();
    let files: Vec<_> =
        rows.iter().zip(&names).map(|(row, name)| (&**name, with_faults(&[row]))).collect();
    for (row, report) in rows.iter().zip(reports(&files)) {
        let lines = first_lines(&report);
        assert!(
            report["verdict"] == "wrong" && lines.len() <= 5 && lines.contains(&row[3]),
            "{report}"
        );
    }
}

#[test]
fn mending_the_first_finding_again_and_again_leads_to_a_pass() {
    let rows = table("programs");
    for faults in [
        &["off-centre", "no-last-leg", "prints-a-float"][..],
        &["up-is-down", "dwindles", "total-assigned"],
        &["one-sign", "zero-based-bounds", "alpha-two-ahead"],
        &["row-offset-for-column", "alpha-55", "border-miscounted"],
        &["seventy-percent", "one-cell-short"],
    ] {
        let mut left: Vec<_> = rows.iter().filter(|row| faults.contains(&&*row[1])).collect();
        assert_eq!(left.len(), faults.len());
        while !left.is_empty() {
            let report = reports(&[(&left[0][0], with_faults(&left))]).remove(0);
            let mended = left.iter().position(|row| first_lines(&report).contains(&row[3]));
            left.remove(mended.unwrap_or_else(|| panic!("{left:?}: {report}")));
        }
    }
}

#[test]
fn a_crash_and_an_endless_loop_have_a_line_a_step_and_the_findings_so_far() {
    let broken = |name, edits: &[(&str, &str)]| {
        let edit = |source: String, &(text, becomes): &(&str, &str)| source.replace(text, becomes);
        (name, edits.iter().fold(program(name), edit).into_bytes())
    };
    let ran = check(
        &["--json", "--timeout", "2"],
        &[
            // α first leaves at the bottom in step 30, on arriving in the last row.
            broken("turned_matrix.py", &[("0 <= ar < n and", "0 <= ar and"), ("[5, 0,", "[6, 0,")]),
            broken("one_based.cpp", &[("rest -= s;", "rest -= s; while (r == 2) cin.get();")]),
            broken(
                "border_sum.cpp",
                &[("int p7 = s * 7 / 100;", "int p7 = s * 7 / (leg < 3 ? 100 : leg - 3);")],
            ),
        ],
    );
    let reports: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    let seen: Vec<String> = reports
        .iter()
        .map(|it| format!("{} {} {}", it["verdict"], it["line"], it["step"]))
        .collect();
    assert_eq!(seen, ["\"crash\" 33 30", "\"timeout\" 37 20", "\"crash\" 18 5"]);
    assert!(first_lines(&reports[0]).contains(&"9".into()), "{}", reports[0]);
}

#[test]
fn without_a_board_there_is_still_a_verdict_and_a_counterexample() {
    let source =
        "n = int(input())\nprint(sum(int(word) for _ in range(n) for word in input().split()))\n";
    let report = reports(&[("sum.py", source.into())]).remove(0);
    assert!(report["verdict"] == "wrong" && report["input"].is_string(), "{report}");
    assert!(report["unseen"].as_str().unwrap().contains("could not follow the board"));
}
