//! `tornado check FILE…`, with the real python3, g++ and javac.

use super::support::{PYTHON, Ran, TORNADO, run};
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::internal::source::{PortableSource, ProgrammingLanguage};
use serde_json::Value;
use std::fs;
use std::path::Path;

const PROGRAMS: [&str; 6] = [
    "Difference.java",
    "Packaged.java",
    "border_sum.cpp",
    "one_based.cpp",
    "returned_loss.py",
    "turned_matrix.py",
];

pub fn program(name: &str) -> String {
    fs::read_to_string(format!("tests/cases/programs/{name}")).unwrap()
}

/// The interpreter's own folder goes first, ahead of a version manager's slow wrapper.
pub fn check(flags: &[&str], files: &[(&str, Vec<u8>)]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path_of = |(index, (name, _)): (usize, &(&str, Vec<u8>))| {
        let own = folder.path().join(index.to_string());
        fs::create_dir(&own).unwrap();
        own.join(name).to_str().unwrap().into()
    };
    let paths: Vec<String> = files.iter().enumerate().map(path_of).collect();
    paths.iter().zip(files).for_each(|(path, (_, bytes))| fs::write(path, bytes).unwrap());
    let path = format!(
        "PATH={}:{}",
        Path::new(&*PYTHON).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
    let temporary = format!("TMPDIR={}", folder.path().display());
    run("env", &[&[&path, &temporary, TORNADO, "check"], flags, &paths].concat(), "")
}

pub fn reports(files: &[(&str, Vec<u8>)]) -> Vec<Value> {
    let ran = check(&["--json", "--timeout", "60"], files);
    let reports: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(reports.len(), files.len(), "{}", ran.err);
    reports
}

pub fn judged_as_json(name: &str, source: &str, flags: &[&str]) -> Value {
    check(&[&["--json", "--timeout", "60"], flags].concat(), &[(name, source.into())]).json()
}

fn notes(report: &Value) -> String {
    report["notes"].to_string()
}

#[test]
fn right_programs_pass_unless_they_are_not_fit_to_submit() {
    let reports = reports(&PROGRAMS.map(|name| (name, program(name).into())));
    let noted = ["", "package", "", "line 26 reads a file", "", "line 2 reads a file"];
    for ((report, name), noted) in reports.iter().zip(PROGRAMS).zip(noted) {
        assert!(
            report["verdict"] == if noted.is_empty() { "pass" } else { "rejected" }
                && report["largest"] == 499
                && report["file"].as_str().unwrap().ends_with(name),
            "{report}"
        );
        assert!(
            if noted.is_empty() { notes(report) == "[]" } else { notes(report).contains(noted) },
            "{report}"
        );
    }
}

#[test]
fn a_count_a_hangul_class_cp949_and_an_output_file_are_allowed_for() {
    let counted = program("returned_loss.py").replace(
        "print(main())",
        "for case in range(int(input())):\n    print(f'#{case + 1}', main())",
    );
    let hangul = program("Difference.java").replace("class Main", "public class 토네이도");
    let redirected = program("one_based.cpp").replace(
        "\"input.txt\", \"r\", stdin);",
        r#""C:\\boj\\in.txt", "r", stdin); freopen("out.txt", "w", stdout);"#,
    );
    let (cp949, ..) = encoding_rs::EUC_KR.encode(&hangul);
    let reports = reports(&[
        ("a.py", counted.into()),
        ("토네이도.java", cp949.into()),
        ("c.cc", redirected.into()),
    ]);
    for (report, noted) in reports.iter().zip([
        &["number of test cases"][..],
        &["토네이도", "CP949"],
        &["reads a file", "writes a file"],
    ]) {
        assert!(
            report["verdict"] == "rejected"
                && noted.iter().all(|words| notes(report).contains(words)),
            "{report}"
        );
    }
}

#[test]
fn a_log_is_no_answer_and_every_input_file_is_noted() {
    let with =
        |first: &str| format!("import sys; {first}\n{}", program("returned_loss.py")).into_bytes();
    let braces = program("border_sum.cpp").replace(
        "#include <stdio.h>",
        "#include <fstream>\nstd::ifstream file{\"sand.inp\"};\n#define scanf(format, place) file \
         >> *place",
    );
    let reports = reports(&[
        ("log.py", with("print(7, file=open('debug.txt', 'w'))")),
        ("named.py", with("path = 'input.txt'; sys.stdin = open(path)")),
        ("braces.cpp", braces.into()),
        (
            "fast.py",
            with("import io, os; input = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline"),
        ),
        ("built.py", with("sys.stdin = open('input%d.txt' % 1)")),
    ]);
    let expected = [
        ("rejected", "line 1 writes a file"),
        ("rejected", "line 1 reads a file"),
        ("rejected", "reads a file"),
        ("pass", "[]"),
        ("rejected", "line 1 reads a file"),
    ];
    for (report, (verdict, noted)) in reports.iter().zip(expected) {
        assert!(
            report["verdict"] == verdict
                && notes(report).contains(noted)
                && report["strayOutput"] == false,
            "{report}"
        );
    }
}

#[test]
fn errors_are_told_with_their_lines() {
    let broken = |name, text, becomes| (name, program(name).replace(text, becomes).into_bytes());
    let reports = reports(&[
        broken("returned_loss.py", "gone = 0", "gone = = 0"),
        broken("turned_matrix.py", "if 0 <= ar < n and 0 <= ac < n:", "if 0 <= ar and 0 <= ac:"),
        broken("border_sum.cpp", "int t = fy;", "int t = fz;"),
        broken("Packaged.java", "map[r][c] = 0;", "map[r][c - 9] = 0;"),
    ]);
    for (report, line) in reports.iter().zip([13, 33, 30, 24]) {
        assert!(report["verdict"] == "crash" && report["line"] == line, "{report}");
    }
}

#[test]
fn a_bounds_test_shows_the_values_with_which_it_went_wrong() {
    for index in ["nr", "nc", "ar", "ac"] {
        let source =
            program("turned_matrix.py").replace(&format!("0 <= {index}"), &format!("0 < {index}"));
        let out = check(&[], &[("my.py", source.into())]).out;
        let values = out.lines().skip_while(|line| !line.contains(&format!("0 < {index}"))).nth(1);
        assert!(values.is_some_and(|it| it.contains(&format!("{index} = 0"))), "{out}");
    }
}

#[test]
fn a_class_gets_a_row_each() {
    let wrong = program("border_sum.cpp")
        .replace("+= s - 2 * (p1 + p2 + p7 + p10) - p5", "+= s * 55 / 100");
    let ran = check(
        &[],
        &[
            ("kim.cpp", program("border_sum.cpp").into()),
            ("lee.cpp", wrong.into()),
            ("park.txt", Vec::new()),
        ],
    );
    let rows: Vec<&str> = ran.out.lines().collect();
    assert!(
        matches!(rows[..], [kim, lee] if kim.contains("pass      N=499") && lee.contains("wrong") && lee.contains("α gets 55%")),
        "{rows:?}"
    );
    assert!(ran.code == 2 && ran.err.contains("park.txt: expected a .py"), "{}", ran.err);
}

#[test]
fn the_rows_line_up_after_a_name_in_hangul() {
    let ran = check(&[], &[("김철수.py", "def".into()), ("abcdef.py", "def".into())]);
    let rows: Vec<&str> = ran.out.lines().collect();
    assert!(rows.len() == 2 && rows.iter().all(|row| row.contains(".py  crash")), "{rows:?}");
}

#[test]
fn a_slow_program_is_not_shrunk() {
    let slow = program("returned_loss.py").replace(
        "    y = x = size // 2",
        "    y = x = size // 2; __import__('time').sleep(60 * (size > 50))",
    );
    let ran = check(&["--timeout", "5"], &[("slow.py", slow.into())]);
    assert!(
        ran.out.starts_with("timeout: still running after 5s on an input with N=51, which is in")
            && ran.out.contains("The largest case that it got right: N=25")
            && !ran.out.contains("N^"),
        "{}",
        ran.out
    );
}

#[test]
fn a_missing_toolchain_and_a_misplaced_file_list_are_explained() {
    let ran = run("env", &["PATH=", TORNADO, "check", "tests/cases/programs/Packaged.java"], "");
    assert!(ran.code == 2 && ran.err.contains("javac is not on PATH. Install JDK"), "{}", ran.err);
    let ran = run(TORNADO, &["check", "--", &PYTHON, "tests/programs/unruly.py", "other.py"], "");
    assert!(ran.err.contains("tornado check FILE"), "{}", ran.err);
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn a_mangled_source_keeps_its_line_count(
        name in select(PROGRAMS.to_vec()),
        edits in prop::collection::vec((any::<Index>(), 0..9usize, r#"["'\\#/*(){};가\n]{0,3}|open\(|package |class |void main"#), 0..6),
    ) {
        let mut source = program(name).into_bytes();
        for (place, removed, inserted) in edits {
            let at = place.index(source.len());
            source.splice(at..source.len().min(at + removed), inserted.bytes());
        }
        let source = String::from_utf8_lossy(&source);
        let language = ProgrammingLanguage::of_path(Path::new(name)).unwrap();
        prop_assert_eq!(PortableSource::new(&source, language).source.matches('\n').count(), source.matches('\n').count());
    }
}
