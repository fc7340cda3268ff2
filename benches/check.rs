//! `tornado check FILE`: how often it names the line, what compiling once saves, and how the time
//! to make a traced copy grows with the source.

use sand_tornado::internal::source::{ProgrammingLanguage, TracedSource};
use serde_json::Value;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");

/// Where the first faulty line stands among the lines of the first finding.
fn rank(program: &Path, faulty_lines: &str) -> Option<usize> {
    let output = Command::new(TORNADO).args(["check", "--json"]).arg(program).output();
    let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
    let is_faulty =
        |line: &Value| faulty_lines.split(',').any(|it| it.parse().ok() == line.as_u64());
    report["findings"][0]["lines"].as_array()?.iter().position(is_faulty)
}

/// A row of programs.tsv or varied.tsv puts one fault on one line of a right program.
fn rank_of_planted_fault(cases: &str, row: &[&str]) -> Option<usize> {
    let [program, _, _, line, text, becomes] = *row else { panic!("a row of six fields: {row:?}") };
    let source = fs::read_to_string(format!("tests/cases/{cases}/{program}")).unwrap();
    let mut lines: Vec<String> = source.lines().map(String::from).collect();
    let faulty = &mut lines[line.parse::<usize>().unwrap() - 1];
    *faulty = faulty.replacen(text, becomes, 1);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(program), lines.join("\n")).unwrap();
    rank(&folder.path().join(program), line)
}

/// A row of students.tsv names a wrong program and its faulty lines.
fn rank_of_own_fault(cases: &str, row: &[&str]) -> Option<usize> {
    rank(Path::new(&format!("tests/cases/{cases}/{}", row[0])), row[1])
}

fn hit_rate(cases: &str, rank_of: fn(&str, &[&str]) -> Option<usize>) {
    let table = fs::read_to_string(format!("tests/cases/{cases}.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
    let ranks: Vec<Option<usize>> = rows.map(|row| rank_of(cases, &row)).collect();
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

/// The median time to make the copy of a program whose `main` repeats one piece of code.
fn copying_seconds(piece: &str, count: usize) -> f64 {
    let source =
        format!("struct {{ int f; }} z; int x; int main() {{ {}1; }}", piece.repeat(count));
    let time = |_| {
        let start = Instant::now();
        black_box(TracedSource::new(&source, ProgrammingLanguage::Cpp).unwrap().copy_for_runner());
        start.elapsed().as_secs_f64()
    };
    let mut times: Vec<f64> = (0..21).map(time).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn main() {
    for piece in ["z.f=1;", "x=", "x=x+1;", "if(x)x--;", "{x++;}"] {
        let ratio = copying_seconds(piece, 9_000) / copying_seconds(piece, 900);
        let (measure, verdict) =
            (format!("tracing ten times {piece}"), if ratio <= 15.0 { "met" } else { "NOT MET" });
        println!("{measure:<34} {:<44} {:<8} {verdict}", format!("{ratio:.1}×"), "≤ 15×");
    }

    let java = "tests/cases/programs/Difference.java";
    let (file, command) = (seconds(&["check", java]), seconds(&["check", "--", "java", java]));
    let figures = format!("{file:.1} s, {command:.1} s: {:.1}×", command / file);
    let verdict = if command / file >= 3.0 { "met" } else { "NOT MET" };
    println!("{:<34} {figures:<44} {:<8} {verdict}", "check FILE against check -- java", "≥ 3×");

    hit_rate("programs", rank_of_planted_fault);
    hit_rate("varied", rank_of_planted_fault);
    hit_rate("students", rank_of_own_fault);
}
