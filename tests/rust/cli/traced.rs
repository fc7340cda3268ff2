//! Traced copies, run on the real python3, g++ and javac, and the lines that they lead to.

use super::files::{check, program, reports};
use super::support::{PYTHON, run, table};
use crate::naive;
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::internal::evidence::trace::{Log, TraceRefusal, Visibility};
use sand_tornado::internal::locate::diagnose_trace;
use sand_tornado::internal::model::traced_grid;
use sand_tornado::internal::source::{ProgrammingLanguage, TraceSetup, TracedSource};
use sand_tornado::internal::words::Voice;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

fn right_programs() -> Vec<PathBuf> {
    let files = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mended =
        files("tests/cases/students").filter(|path| path.to_str().unwrap().contains(".right."));
    let mut paths: Vec<_> =
        files("tests/cases/programs").chain(files("tests/cases/varied")).chain(mended).collect();
    paths.sort();
    paths
}

/// As a student would: the oldest standards, no other flags, no input and no files.
fn run_in_ide(copy: &str, language: ProgrammingLanguage) -> String {
    let folder = tempfile::tempdir().unwrap();
    let word_after = |word: &str| {
        let line = copy.lines().find(|line| line.starts_with(word))?;
        line[word.len()..].split([' ', ';', '{']).next()
    };
    let class = word_after("public class ").or(word_after("class ")).unwrap_or_default();
    let package = word_after("package ").map_or(String::new(), |name| format!("{name}."));
    let (file, command) = match language {
        ProgrammingLanguage::Python => ("a.py".into(), format!("{} a.py", *PYTHON)),
        ProgrammingLanguage::Cpp => ("a.cpp".into(), "g++ -w -std=c++14 a.cpp && ./a.out".into()),
        ProgrammingLanguage::C => ("a.c".into(), "gcc -w a.c -lm && ./a.out".into()),
        ProgrammingLanguage::Java => (
            format!("{class}.java"),
            format!(
                "javac -encoding UTF-8 -nowarn --release 8 -d . *.java && java {package}{class}"
            ),
        ),
    };
    fs::write(folder.path().join(file), copy).unwrap();
    let ran = run("sh", &["-c", &format!("cd '{}' && {command}", folder.path().display())], "");
    assert_eq!(ran.code, 0, "{}", ran.err);
    ran.out
}

fn with_copy<T>(
    source: &str,
    language: ProgrammingLanguage,
    task: impl FnOnce(&TracedSource, TraceSetup) -> T,
) -> T {
    let (traced, input) = (TracedSource::new(source, language).unwrap(), traced_grid());
    let reads_count = traced.seems_to_read_count();
    task(&traced, TraceSetup { input: &input, reads_count, is_for_console: true })
}

#[test]
fn findings_name_cells_as_the_program_indexes_them() {
    // The first step lifts the cell to the left of the centre, and this program gives only one share.
    for (index, first, cell) in
        [("[r][c]", 0, "(3,2)"), ("[r + 2][c + 2]", 2, "(5,4)"), ("[c + 1][r + 1]", 1, "(3,4)")]
    {
        let source = format!(
            "n = int(input())
a = [[0] * (n + 4) for _ in range(n + 4)]
for r in range(n):
    for c, amount in enumerate(input().split()):
        a{index} = int(amount)
for y, x in (3, 2), (4, 2), (4, 3):
    r, c = y, x
    sand = a{index}
    a{index} = 0
    r, c = y - 1, x
    a{index} += sand * 7 // 100
print(0)
"
        );
        let report = with_copy(&source, ProgrammingLanguage::Python, |traced, setup| {
            let printed = run_in_ide(&traced.copy(setup), ProgrammingLanguage::Python);
            let log = Log::read(&printed, traced, setup).unwrap();
            Voice::new(sand_tornado::internal::Language::En, 1).trace_report(&diagnose_trace(
                traced,
                &log,
                setup.input,
            ))
        });
        assert_eq!(report.indexing.map(|indexing| indexing.first), Some(first), "{index}");
        let evidence = &report.findings[0].evidence;
        assert!(evidence.contains(&format!("lifts 100 from {cell}")), "{index}: {evidence}");
    }
}

#[test]
fn a_traced_copy_gives_its_originals_answer_and_fits_a_console() {
    let mut unfollowed = Vec::new();
    for path in right_programs() {
        let (source, language) =
            (fs::read_to_string(&path).unwrap(), ProgrammingLanguage::of_path(&path).unwrap());
        with_copy(&source, language, |traced, setup| {
            let copy = traced.copy(setup);
            let foreign = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
            assert!(foreign(&copy) <= foreign(&source), "{path:?}");
            // C's copy has its line numbers set by a directive.
            for (line, copied) in
                source.lines().zip(copy.lines()).filter(|_| language != ProgrammingLanguage::C)
            {
                assert!(line.trim().is_empty() == copied.trim().is_empty(), "{path:?}: {line}");
            }
            let printed = run_in_ide(&copy, language);
            assert!(printed.len() + printed.lines().count() <= 60_000, "{path:?}");
            let diagnosis =
                diagnose_trace(traced, &Log::read(&printed, traced, setup).unwrap(), setup.input);
            let expected = naive::answer(setup.input.size(), &setup.input.cells());
            assert_eq!(
                diagnosis.printed_answer.map(|answer| answer.value),
                Some(expected as f64),
                "{path:?}"
            );
            assert!(diagnosis.findings.is_empty() && diagnosis.halt.is_none(), "{path:?}");
            if diagnosis.visibility != Visibility::Whole || diagnosis.steps.len() != 48 {
                unfollowed.push(path.file_name().unwrap().to_str().unwrap().to_string());
            }
        });
    }
    // Its sand is the sum of two arrays.
    assert_eq!(unfollowed, ["b_Boj20057.java"]);
}

#[test]
fn a_copy_compiles_where_a_probe_or_a_header_could_clash() {
    let cpp = "#include <cstdio>\nint dup, pipe, read;\nstruct { int x : 9; } q;\nint main() { q.x += 7; printf(\"%d\", q.x + dup); }";
    let java = "class Main { public static void main(String[] a) { short s = 2; final boolean D = true; int e; if (D) e = 5; System.out.print(e + s); } }";
    for (source, language) in [(cpp, ProgrammingLanguage::Cpp), (java, ProgrammingLanguage::Java)] {
        let printed = with_copy(source, language, |traced, setup| {
            Log::read(&run_in_ide(&traced.copy(setup), language), traced, setup).unwrap().printed
        });
        assert_eq!(printed, "7");
    }
}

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
fn a_program_with_several_real_faults_fails_and_gets_a_finding() {
    let read = |name: &str| fs::read(format!("tests/cases/students/{name}")).unwrap();
    let rows = table("students");
    let files: Vec<_> = rows.iter().map(|row| (&*row[0], read(&row[0]))).collect();
    for report in reports(&files) {
        assert!(report["verdict"] != "pass" && !first_lines(&report).is_empty(), "{report}");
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

static TRACE: LazyLock<(String, String)> = LazyLock::new(|| {
    let source = program("returned_loss.py").replace("gone += amount", "gone = amount");
    let copy = with_copy(&source, ProgrammingLanguage::Python, |traced, setup| traced.copy(setup));
    (run_in_ide(&copy, ProgrammingLanguage::Python), source)
});

#[test]
fn a_cut_a_changed_and_a_stale_trace_are_refused_with_the_cause() {
    let (printed, source) = &*TRACE;
    let read = |source: &str, text: &str| {
        with_copy(source, ProgrammingLanguage::Python, |traced, setup| {
            Log::read(text, traced, setup).err()
        })
    };
    let without_a_row: Vec<&str> =
        printed.lines().enumerate().filter(|row| row.0 != 9).map(|row| row.1).collect();
    let in_a_console =
        format!("C:\\> run\r\n{}\r\nProcess finished", printed.replace('\n', "  \r\n"));
    assert_eq!(read(source, &in_a_console), None);
    assert_eq!(read(source, "19121"), Some(TraceRefusal::NoTrace));
    assert_eq!(read(source, &printed[500..]), Some(TraceRefusal::StartMissing));
    assert_eq!(read(source, &printed[..printed.len() - 9]), Some(TraceRefusal::EndMissing));
    assert_eq!(read(source, &without_a_row.join("\n")), Some(TraceRefusal::Damaged));
    assert_eq!(read(&program("returned_loss.py"), printed), Some(TraceRefusal::Stale));
}

fn edits(inserted: &'static str) -> impl Strategy<Value = Vec<(Index, usize, String)>> {
    prop::collection::vec((any::<Index>(), 0..9usize, inserted), 1..6)
}

fn mangled(text: &str, edits: Vec<(Index, usize, String)>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for (place, removed, inserted) in edits {
        let at = place.index(bytes.len());
        bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
    }
    String::from_utf8_lossy(&bytes).into()
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn fuzz_a_mangled_source_is_refused_or_keeps_its_lines(
        path in select(right_programs()),
        edits in edits(r#"["'\\#/*;:,=<>&.?가\n ]{0,3}|\(\)|\[\]|\{\}|for |in |do |def |else |\+\+|tie\(\)=|return |#define "#),
    ) {
        let source = mangled(&fs::read_to_string(&path).unwrap(), edits);
        let (language, input) = (ProgrammingLanguage::of_path(Path::new(&path)).unwrap(), traced_grid());
        if let Ok(traced) = TracedSource::new(&source, language) {
            let copy = traced.copy(TraceSetup { input: &input, reads_count: traced.seems_to_read_count(), is_for_console: true });
            let blanks = |text: &str| text.lines().take(source.lines().count()).skip(1).map(str::is_empty).collect::<Vec<_>>();
            prop_assert!(language == ProgrammingLanguage::C || blanks(&copy) == blanks(&source));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The checksum is made good, so that the damage reaches the reader and the diagnosis.
    #[test]
    fn fuzz_a_forged_trace_is_refused_or_gives_lines_of_the_source(edits in edits(r"[a-eA-D]?-?[0-9]{0,4}|\?|\.|\||z{1,9}")) {
        let (printed, source) = &*TRACE;
        let rows: Vec<&str> = printed.lines().collect();
        let body = mangled(&rows[1..rows.len() - 1].concat(), edits);
        let sum = body.bytes().fold(0, |sum, byte| (sum * 31 + u64::from(byte)) % 1_000_000_007);
        let forged = format!("{}\n{body}\n=== end of trace {sum} ===", rows[0]);
        let lines = with_copy(source, ProgrammingLanguage::Python, |traced, setup| {
            let findings = Log::read(&forged, traced, setup).map_or(Vec::new(), |log| diagnose_trace(traced, &log, setup.input).findings);
            findings.into_iter().flat_map(|finding| finding.blame.suspects).map(|suspect| suspect.line).collect::<Vec<_>>()
        });
        prop_assert!(lines.iter().all(|line| (1..=source.lines().count()).contains(line)));
    }
}
