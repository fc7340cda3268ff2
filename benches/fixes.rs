//! `tornado check --fix` on the programs in tests/cases/unseen: how often it names the line, how often
//! it finds the fix, and how long that takes.

use serde_json::Value;
use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::process::Command;
use std::time::Instant;

const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");

/// A right program with one or more faults put in.
struct Case {
    program: String,
    lines: Vec<String>,
    faulty_lines: Vec<usize>,
}

struct Score {
    has_first_line: bool,
    mends_first_finding: bool,
    passes: bool,
    /// The time of the whole search, over that of judging the right program.
    slowdown: f64,
}

fn right_source(program: &str) -> String {
    fs::read_to_string(format!("tests/cases/unseen/{program}")).unwrap()
}

/// Each row changes one line, and the rows of one name make one case.
fn cases(table: &str) -> Vec<Case> {
    let rows = fs::read_to_string(format!("tests/cases/{table}.tsv")).unwrap();
    let mut cases = BTreeMap::new();
    for row in rows.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let [program, name, line, text, becomes] = fields[..] else { panic!("five fields: {row}") };
        let case = cases.entry((program, name)).or_insert_with(|| Case {
            program: program.into(),
            lines: right_source(program).lines().map(String::from).collect(),
            faulty_lines: Vec::new(),
        });
        let line: usize = line.parse().unwrap();
        assert!(case.lines[line - 1].contains(text), "{row}");
        case.lines[line - 1] = case.lines[line - 1].replacen(text, becomes, 1);
        case.faulty_lines.push(line);
    }
    cases.into_values().collect()
}

/// A statement that was taken away has no line to name, so the line of code before it counts.
fn is_faulty(line: usize, lines: &[String], faulty_lines: &[usize]) -> bool {
    let has_no_code = |&it: &usize| {
        let text = lines[it - 1].trim();
        ["", "pass"].contains(&text) || text.starts_with("# ") || text.starts_with("//")
    };
    let gap = (line + 1..=lines.len()).take_while(has_no_code);
    [line].into_iter().chain(gap).any(|it| faulty_lines.contains(&it))
}

fn check(program: &str, source: &str, flags: &[&str]) -> (Value, f64) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(program);
    fs::write(&path, source).unwrap();
    let start = Instant::now();
    let output = Command::new(TORNADO).args(["check", "--json"]).args(flags).arg(path).output();
    (serde_json::from_slice(&output.unwrap().stdout).unwrap(), start.elapsed().as_secs_f64())
}

fn scores(table: &str, right_seconds: &mut HashMap<String, f64>) -> Vec<Score> {
    let score = |Case { program, lines, faulty_lines }| {
        let baseline = *right_seconds.entry(program.clone()).or_insert_with(|| {
            let (report, seconds) = check(&program, &right_source(&program), &[]);
            assert_eq!(report["verdict"], "pass", "{program}");
            seconds
        });
        let source = lines.join("\n") + "\n";
        // A fix puts its own lines first, so the first line is taken from a run without one.
        let (hint, _) = check(&program, &source, &[]);
        assert_ne!(hint["verdict"], "pass", "{program} {faulty_lines:?}");
        // A program that halts before any finding has only the verdict's line.
        let first = hint["findings"][0]["lines"][0].as_u64().or(hint["line"].as_u64());
        let (report, seconds) = check(&program, &source, &["--fix"]);
        let (passes, said) = (report["fixed"].is_string(), report["fixes"][0]["text"].to_string());
        if let Some(fixed) = report["fixed"].as_str() {
            assert_eq!(check(&program, fixed, &[]).0["verdict"], "pass", "{fixed}");
        }
        eprintln!(
            "{program}, lines {faulty_lines:?}: first {first:?}, {seconds:.0} s, passes: {passes}"
        );
        Score {
            has_first_line: first
                .is_some_and(|line| is_faulty(line as usize, &lines, &faulty_lines)),
            mends_first_finding: passes
                || said.contains("the first finding")
                || said.contains("findings 1"),
            passes,
            slowdown: if passes { seconds / baseline } else { f64::INFINITY },
        }
    };
    cases(table).into_iter().map(score).collect()
}

fn print(measure: &str, figure: &str, target: &str, is_met: bool) {
    println!("{measure:<34} {figure:<44} {target:<8} {}", if is_met { "met" } else { "NOT MET" });
}

fn print_share(measure: &str, scores: &[Score], counts: fn(&Score) -> bool, percent: usize) {
    let (count, all) = (scores.iter().filter(|it| counts(it)).count(), scores.len());
    print(
        measure,
        &format!("{count} of {all}"),
        &format!("≥ {percent}%"),
        100 * count >= percent * all,
    );
}

fn main() {
    let mut right_seconds = HashMap::new();
    let single = scores("unseen-one", &mut right_seconds);
    print_share("one fault: its line is first", &single, |it| it.has_first_line, 80);
    print_share("one fault: fixed to a pass", &single, |it| it.passes, 85);
    let mut slowdowns: Vec<f64> = single.iter().map(|it| it.slowdown).collect();
    slowdowns.sort_by(f64::total_cmp);
    let median = slowdowns[slowdowns.len() / 2];
    print("a fix against a right judging", &format!("{median:.1}×"), "≤ 3×", median <= 3.0);

    let mixed = scores("unseen-mix", &mut right_seconds);
    print_share("a mix: a faulty line is first", &mixed, |it| it.has_first_line, 80);
    print_share("a mix: first finding mended", &mixed, |it| it.mends_first_finding, 80);
    print_share("a mix: fixed to a pass", &mixed, |it| it.passes, 50);
}
