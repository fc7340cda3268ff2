//! `pass` means that a judge would accept it, and our own failure is never the student's.

use super::files::{check, program, reports};
use super::support::{PYTHON, Ran, TORNADO, run, table};
use crate::naive;
use sand_tornado::internal::source::{NEEDED_HEADERS, PLAIN_HEADERS};
use serde_json::Value;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

fn case(name: &str) -> String {
    fs::read_to_string(format!("tests/cases/verdicts/{name}")).unwrap()
}

/// A right C++ program with one change.
fn cpp_with(text: &str, becomes: &str) -> (&'static str, Vec<u8>) {
    let right = case("label.cpp").replace("#1 ", "");
    assert!(right.contains(text));
    ("a.cpp", right.replacen(text, becomes, 1).into())
}

fn lines(report: &Value) -> Vec<String> {
    let suspects = report["findings"][0]["lines"].as_array().into_iter().flatten();
    suspects.chain([&report["line"]]).map(Value::to_string).collect()
}

#[test]
fn each_case_has_its_true_verdict_and_its_line() {
    let rows = table("verdicts");
    let files: Vec<_> = rows.iter().map(|row| (&*row[0], case(&row[0]).into_bytes())).collect();
    for (row, report) in rows.iter().zip(reports(&files)) {
        assert!(row[1].split(" or ").any(|verdict| report["verdict"] == verdict), "{report}");
        assert!(row[2] == "-" || lines(&report).contains(&row[2]), "{report}");
        let is_right = report["verdict"] == "pass" || report["verdict"] == "rejected";
        assert!(!is_right || report["cases"] == 33 && report["largest"] == 499, "{report}");
        let findings = report["findings"].to_string();
        let holds = match &*row[0] {
            "skips_one_grain.cpp" => !report.to_string().contains("55%"),
            "true_division.py" => findings.contains("percent // 100"),
            "stale_sum.py" => {
                report["findings"][0]["text"] == "Step 4, heading right: the amount is wrong for α."
            }
            _ => true,
        };
        assert!(holds, "{report}");
    }
}

#[test]
fn every_verdict_has_every_field_of_the_manual() {
    let manual = fs::read_to_string("docs/command-line.md").unwrap();
    let tables = manual.split_once("## check").unwrap().1.split("| JSON field").skip(1);
    let rows =
        tables.flat_map(|table| table.lines().skip(2).take_while(|row| row.starts_with('|')));
    let mut fields: Vec<&str> =
        rows.flat_map(|row| row.split('|').nth(1).unwrap().split('`').skip(1).step_by(2)).collect();
    fields.sort_unstable();
    for report in reports(&[("a.py", "def".into()), ("b.py", "print(1)".into()), cpp_with("", "")])
    {
        let mut own: Vec<&String> = report.as_object().unwrap().keys().collect();
        own.sort_unstable();
        assert_eq!(own, fields);
    }
}

#[test]
fn what_the_judge_allows_passes() {
    let recursive = "int deep(int d) { volatile char room[200]; room[0] = 1; return d ? deep(d - \
                     1) + room[0] : 0; }\nint main() { deep(500000);";
    let python =
        |first: &str| ("a.py", format!("{first}\n{}", program("returned_loss.py")).into_bytes());
    for report in reports(&[
        cpp_with("int main() {", recursive),
        cpp_with("int main() {", "int main() {\n#ifndef BOJ\nputs(\"home\");\n#endif"),
        cpp_with(
            "<cstdio>",
            "<cstdio>\n#include <numbers>\n#include <iterator>\nusing namespace std;\nint \
             numbers; int *used = &numbers;",
        ),
        python("import os, sys\nif os.path.exists('mine.txt'): sys.stdin = open('mine.txt')"),
        python("try: import no_such_package\nexcept ImportError: pass"),
    ]) {
        assert_eq!(report["verdict"], "pass", "{report}");
    }
}

#[test]
fn other_output_is_laid_to_the_statement_that_ran() {
    let unused = "void show() { printf(\"%d\\n\", n); }\nvoid blow(int r, int c, int d) {\nif (n \
                  < 9) printf(\"%d %d\\n\", r, c);";
    let report = reports(&[cpp_with("void blow(int r, int c, int d) {", unused)]).remove(0);
    assert!(report["verdict"] == "rejected" && report["line"] == 12, "{report}");
}

#[test]
fn a_crash_that_has_no_stack_trace_gets_its_line() {
    let vectors = "#include <vector>\nint n, ans; std::vector<std::vector<int>> a(200, \
                   std::vector<int>(200));";
    let reports = reports(&[
        cpp_with("int n, a[499][499], ans;", vectors),
        cpp_with("a[r][c] = 0;", "a[r][c] = 0; volatile int none = 0; if (n == 499) rest /= none;"),
        cpp_with("void drop(", "int drop("),
    ]);
    let seen: Vec<String> = reports.iter().map(|report| report["line"].to_string()).collect();
    assert_eq!(seen, ["24", "12", "6"], "{reports:?}");
}

#[test]
fn a_large_counterexample_goes_to_a_file_and_a_row_says_as_much_as_a_report() {
    let temporary = tempfile::tempdir().unwrap();
    let ran = tornado_with(&[("TMPDIR", temporary.path())], "short_total.cpp");
    let path = ran.out.lines().next().unwrap().split_once("which is in ").unwrap().1;
    let numbers: Vec<u32> = fs::read_to_string(path)
        .unwrap()
        .split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect();
    assert!(
        ran.out
            .contains(&format!("expected {}", naive::answer(numbers[0] as usize, &numbers[1..])))
    );
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 1);

    let (_, unfit) = cpp_with(
        "    scanf(\"%d\", &n);",
        "freopen(\"in\", \"r\", stdin); scanf(\"%d\", &n);\nputs(\"go\");",
    );
    let rows = check(&[], &[("\u{1b}[2J\u{9b}\n.cpp", unfit), ("b.py", "def".into())]).out;
    let row = rows.lines().next().unwrap();
    for words in ["rejected", "N=499", "limit 1 s", "Line 21 reads a file", "Line 22 prints more"] {
        assert!(row.contains(words) && !row.contains(char::is_control), "{rows}");
    }
}

fn tornado_with(variables: &[(&str, &Path)], case: &str) -> Ran {
    let mut arguments: Vec<String> =
        variables.iter().map(|(name, value)| format!("{name}={}", value.display())).collect();
    arguments.extend([TORNADO.into(), "check".into(), format!("tests/cases/verdicts/{case}")]);
    run("env", &arguments.iter().map(String::as_str).collect::<Vec<_>>(), "")
}

#[test]
fn a_stub_a_missing_header_and_no_temporary_folder_give_no_verdict() {
    let stubs = tempfile::tempdir().unwrap();
    for (name, script) in [
        ("python3", "echo 'Python was not found' >&2; exit 9"),
        ("g++", "exit 0"),
        ("javac", "exit 1"),
    ] {
        fs::write(stubs.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(stubs.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let gives_none = |ran: Ran, cause: &str| {
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{}{}",
            ran.out,
            ran.err
        )
    };
    for case in ["walrus.py", "label.cpp", "SmallArray.java"] {
        gives_none(tornado_with(&[("PATH", stubs.path())], case), "may be a stub");
    }
    gives_none(
        tornado_with(&[("TMPDIR", &stubs.path().join("none"))], "label.cpp"),
        "temporary folder",
    );
    gives_none(
        check(&[], &[cpp_with("<cstdio>", "<no_such_header>")]),
        "<no_such_header> is not available here",
    );
    assert_eq!(reports(&[cpp_with("<cstdio>", "<windows.h>")])[0]["verdict"], "crash");

    // A stub is passed over if a real Python stands behind it.
    std::os::unix::fs::symlink(&*PYTHON, stubs.path().join("python")).unwrap();
    assert_eq!(tornado_with(&[("PATH", stubs.path())], "walrus.py").code, 1);
}

#[test]
fn a_program_that_gets_little_of_the_processor_is_not_called_slow() {
    // It works for a twentieth of the time, as it would beside many other programs.
    let starved = "import time\nwhile True:\n    until = time.process_time() + 0.01\n    while \
                   time.process_time() < until: pass\n    time.sleep(0.19)";
    let ran = run(TORNADO, &["check", "--timeout", "1", "--", &PYTHON, "-S", "-c", starved], "");
    assert!(ran.code == 2 && ran.err.contains("too busy"), "{}{}", ran.out, ran.err);
}

#[test]
fn ctrl_c_during_a_compile_leaves_no_files() {
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    // This compiler makes a temporary file, and then presses Ctrl-C.
    let compiler = folder.path().join("g++");
    fs::write(
        &compiler,
        "#!/bin/sh\n[ $1 = --version ] && exit\n: > $TMPDIR/cc.s; kill -INT $PPID; /bin/sleep 60\n",
    )
    .unwrap();
    fs::set_permissions(compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let ran = tornado_with(&[("PATH", folder.path()), ("TMPDIR", temporary.path())], "label.cpp");
    assert_eq!((ran.code, fs::read_dir(&temporary).unwrap().count()), (130, 0));
}

#[test]
fn what_the_page_takes_for_a_forgotten_header_is_one_to_the_real_compiler() {
    for (own, names) in NEEDED_HEADERS {
        let others = NEEDED_HEADERS.iter().filter(|it| it.0 != own).flat_map(|it| it.0);
        let includes: String =
            others.chain(&PLAIN_HEADERS).map(|it| format!("#include <{it}>\n")).collect();
        let uses: String = names.iter().map(|name| format!("(void){name};\n")).collect();
        let source = format!("{includes}using namespace std;\nint main() {{\n{uses}}}");
        let said =
            run("env", &["LC_ALL=C", "g++", "-std=gnu++17", "-fsyntax-only", "-xc++", "-"], source)
                .err;
        for name in names {
            assert!(said.contains(&format!("'{name}' was not declared")), "{name}: {said}");
        }
    }
}
