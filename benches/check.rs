//! `tornado check FILE`: how often it names the line, and what compiling once saves.

use serde_json::Value;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");

/// Each row of the table puts one fault on one line of a right program.
fn hit_rate(cases: &str, folder: &Path) {
    let table = fs::read_to_string(format!("tests/cases/{cases}.tsv")).unwrap();
    let rank = |row: &str| {
        let [program, _, _, line, text, becomes] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row of six fields: {row}");
        };
        let line: usize = line.parse().unwrap();
        let source = fs::read_to_string(format!("tests/cases/{cases}/{program}")).unwrap();
        let mut lines: Vec<String> = source.lines().map(String::from).collect();
        lines[line - 1] = lines[line - 1].replacen(text, becomes, 1);
        fs::write(folder.join(program), lines.join("\n")).unwrap();
        let output =
            Command::new(TORNADO).args(["check", "--json"]).arg(folder.join(program)).output();
        let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        report["findings"][0]["lines"].as_array()?.iter().position(|suspect| suspect == line)
    };
    let ranks: Vec<Option<usize>> = table.lines().skip(1).map(rank).collect();
    let (named, first) =
        (ranks.iter().flatten().count(), ranks.iter().filter(|&&it| it == Some(0)).count());
    println!(
        "{:<34} {named} of {}, and {first} as the likeliest",
        format!("lines named, {cases}.tsv"),
        ranks.len()
    );
}

fn seconds(arguments: &[&str]) -> f64 {
    let start = Instant::now();
    assert!(Command::new(TORNADO).args(arguments).output().unwrap().status.success());
    start.elapsed().as_secs_f64()
}

fn main() {
    let java = "tests/cases/programs/Difference.java";
    let (file, command) = (seconds(&["check", java]), seconds(&["check", "--", "java", java]));
    let figures = format!("{file:.1} s, {command:.1} s: {:.1}×", command / file);
    let verdict = if command / file >= 3.0 { "met" } else { "NOT MET" };
    println!("{:<34} {figures:<44} {:<8} {verdict}", "check FILE against check -- java", "≥ 3×");

    let folder = tempfile::tempdir().unwrap();
    hit_rate("programs", folder.path());
    hit_rate("varied", folder.path());
}
