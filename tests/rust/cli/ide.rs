//! The copies that a student runs in an IDE, on the real python3, g++ and javac.

use super::files::program;
use super::support::{PYTHON, run};
use crate::naive;
use crate::support::seeded;
use ProgrammingLanguage::{C, Cpp, Java, Python};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::internal::Language;
use sand_tornado::internal::evidence::trace::Visibility;
use sand_tornado::internal::judge::{
    IdeCopy, Judgement, Obstacle, TranscriptRefusal, copy_for_ide, judge_transcript,
};
use sand_tornado::internal::model::{Grade, Objection, traced_grid};
use sand_tornado::internal::source::{ProgrammingLanguage, TracedSource};
use sand_tornado::internal::words::Voice;
use std::fs;
use std::path::PathBuf;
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

fn copy_of(source: &str, language: ProgrammingLanguage) -> IdeCopy {
    let verdicts = Voice::new(Language::En, 1).copy_verdicts();
    copy_for_ide(&TracedSource::new(source, language).unwrap(), verdicts)
}

/// As a student would: the oldest standards, no other flags, no input and no files.
fn run_in_ide(source: &str, language: ProgrammingLanguage) -> String {
    let (folder, IdeCopy { file_name, text }) =
        (tempfile::tempdir().unwrap(), copy_of(source, language));
    let package = source.lines().find_map(|line| line.strip_prefix("package ")?.split(';').next());
    let command = match language {
        Python => format!("{} {file_name}", *PYTHON),
        Cpp => format!("g++ -w -std=c++14 {file_name} && ./a.out"),
        C => format!("gcc -w {file_name} -lm && ./a.out"),
        Java => format!(
            "javac -encoding UTF-8 -nowarn --release 8 -d . *.java && java -Xmx1g {}SandCheck",
            package.map_or(String::new(), |name| format!("{name}."))
        ),
    };
    fs::write(folder.path().join(file_name), text).unwrap();
    let ran = run("sh", &["-c", &format!("cd '{}' && {command}", folder.path().display())], "");
    assert!(
        ran.out.len() + ran.out.lines().count() <= 70_000 && !ran.out.is_empty(),
        "{}",
        ran.err
    );
    ran.out
}

fn judged(
    source: &str,
    language: ProgrammingLanguage,
    printed: &str,
) -> Result<Judgement, TranscriptRefusal> {
    judge_transcript(&TracedSource::new(source, language).unwrap(), printed)
}

pub fn judged_in_ide(source: &str, language: ProgrammingLanguage) -> Judgement {
    judged(source, language, &run_in_ide(source, language)).unwrap()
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
        let report = Voice::new(Language::En, 1).judgement(&judged_in_ide(&source, Python));
        assert_eq!(report.trace.unwrap().indexing.map(|it| it.first), Some(first), "{index}");
        let evidence = &report.findings[0].evidence;
        assert!(evidence.contains(&format!("lifts 100 from {cell}")), "{index}: {evidence}");
    }
}

#[test]
fn the_copy_of_a_right_program_finds_no_fault() {
    let expected = naive::answer(7, &traced_grid().cells());
    let mut unfollowed = Vec::new();
    for path in right_programs() {
        let (source, language) =
            (fs::read_to_string(&path).unwrap(), ProgrammingLanguage::of_path(&path).unwrap());
        let foreign = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
        assert!(foreign(&copy_of(&source, language).text) <= foreign(&source), "{path:?}");
        let printed = run_in_ide(&source, language);
        let judgement = judged(&source, language, &printed).unwrap();
        if language == Java {
            let word = if judgement.objections.is_empty() { "PASS" } else { "REJECTED" };
            assert!(judgement.cases_right == 33 && printed.starts_with(word), "{path:?}");
            continue;
        }
        let trace = judgement.trace.as_ref().unwrap();
        assert_eq!(judgement.grade(), Grade::Incomplete, "{path:?}");
        assert_eq!(trace.printed_answer.map(|it| it.value), Some(expected as f64), "{path:?}");
        assert!(!trace.shows_fault(), "{path:?}");
        if trace.visibility != Visibility::Whole || trace.steps.len() != 48 {
            unfollowed.push(path);
        }
    }
    assert_eq!(unfollowed, Vec::<PathBuf>::new());
}

#[test]
fn javas_copy_finds_what_only_a_large_case_shows_and_says_so_at_both_ends() {
    let source = fs::read_to_string("tests/cases/verdicts/SmallArray.java").unwrap();
    let printed = run_in_ide(&source, Java);
    let said: Vec<&str> =
        printed.lines().filter(|row| row.starts_with("CRASH: with N=101")).collect();
    assert!(said.len() == 2 && said[0].ends_with("(line 29)"), "{printed}");
    let judgement = judged(&source, Java, &printed).unwrap();
    assert_eq!((judgement.grade(), judgement.line()), (Grade::Crash, Some(29)));
    assert_eq!(judgement.findings()[0].blame.suspects[0].line, 26);
}

#[test]
fn javas_copy_survives_what_would_end_a_program_and_traces_what_fails() {
    let right = fs::read_to_string("tests/cases/verdicts/SmallArray.java")
        .unwrap()
        .replace("[100][100]", "[n][n]");
    let print = "System.out.println(ans);";
    for (text, becomes, grade, line) in [
        (print, "System.out.println(ans); System.out.close(); System.exit(0);", Grade::Pass, None),
        (print, "new Thread(() -> System.out.println(ans)).start();", Grade::Pass, None),
        ("System.in", "new FileInputStream(FileDescriptor.in)", Grade::Pass, None),
        (
            "System.in",
            "System.getenv(\"NO_SUCH\") == null ? System.in : new FileInputStream(\"in\")",
            Grade::Pass,
            None,
        ),
        ("System.in", "new FileInputStream(\"C:/in.txt\")", Grade::Rejected, Some(24)),
        (
            "a[r][c] = 0;",
            "a[r][c] = 0; System.out.println(r + \" \" + c);",
            Grade::Rejected,
            Some(15),
        ),
        ("a[r][c] = 0;", "a[r][c] = 0; while (r == 0) rest = s;", Grade::Timeout, Some(15)),
        (
            "static int n,",
            "static int[] spare = new int[50_000_000]; static int n,",
            Grade::Pass,
            None,
        ),
        (
            "System.in",
            "System.getProperty(\"BOJ\") != null ? System.in : new FileInputStream(\"in\")",
            Grade::Pass,
            None,
        ),
        (
            print,
            "try { System.out.println(ans); System.exit(0); } catch (Throwable e) { System.out.println(e); }",
            Grade::Pass,
            None,
        ),
        ("10, 10, 5}", "10, 10, 6}", Grade::Wrong, Some(8)),
    ] {
        let judgement = judged_in_ide(&right.replace(text, becomes), Java);
        let suspect = judgement.findings().first().map(|it| it.blame.suspects[0].line);
        assert_eq!((judgement.grade(), judgement.line().or(suspect)), (grade, line), "{becomes}");
    }
}

#[test]
fn a_copy_compiles_where_a_probe_or_a_header_could_clash() {
    let cpp = "#include <cstdio>\nint dup, pipe, read;\nstruct { int x : 9; } q;\nint main() { \
               q.x += 7; if (dup) puts(\"\"); else printf(\"%d\", q.x + dup); }";
    let java = "class Main { public static void main(String[] a) { short s = 2; final boolean D = \
                true; int e; if (D) e = 5; System.out.print(e + s); } }";
    for (source, language) in [(cpp, Cpp), (java, Java)] {
        assert_eq!(judged_in_ide(source, language).failure.unwrap().got(), Some(7));
    }
}

#[test]
fn a_copy_on_one_grid_gives_its_input_to_visual_studios_calls_and_gives_no_pass() {
    let opening = "FILE *file; freopen_s(&file, \"in.txt\", \"r\", stdin);";
    let source = fs::read_to_string("tests/cases/verdicts/one_step_more.cpp")
        .unwrap()
        .replace(
            "#include <cstdio>",
            "#include <stdio.h>\n#define freopen_s(to, ...) (*(to) = freopen(__VA_ARGS__))",
        )
        .replace("int main() {", &format!("int main() {{ {opening}"));
    for language in [C, Cpp] {
        let judgement = judged_in_ide(&source, language);
        assert_eq!(
            (judgement.grade(), judgement.obstacle),
            (Grade::Incomplete, Some(Obstacle::CasesNotRun))
        );
        assert_eq!(judgement.objections, [Objection::ReadsFile { line: Some(21) }]);
    }
}

static TRACE: LazyLock<(String, String)> = LazyLock::new(|| {
    let source = program("returned_loss.py").replace("gone += amount", "gone = amount");
    (run_in_ide(&source, Python), source)
});

#[test]
fn a_cut_a_changed_and_a_stale_trace_are_refused_with_the_cause() {
    let (printed, source) = &*TRACE;
    let read = |source: &str, text: &str| judged(source, Python, text).err();
    let without_a_row: Vec<&str> =
        printed.lines().enumerate().filter(|row| row.0 != 9).map(|row| row.1).collect();
    let in_a_console =
        format!("C:\\> run\r\n{}\r\nProcess finished", printed.replace('\n', "  \r\n"));
    assert_eq!(read(source, &in_a_console), None);
    assert_eq!(read(source, "19121"), Some(TranscriptRefusal::NoTrace));
    assert_eq!(read(source, &printed[500..]), Some(TranscriptRefusal::StartMissing));
    assert_eq!(read(source, &printed[..printed.len() - 9]), Some(TranscriptRefusal::EndMissing));
    assert_eq!(read(source, &without_a_row.join("\n")), Some(TranscriptRefusal::Damaged));
    assert_eq!(read(&program("returned_loss.py"), printed), Some(TranscriptRefusal::Stale));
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
        let language = ProgrammingLanguage::of_path(&path).unwrap();
        if TracedSource::new(&source, language).is_ok() {
            let copy = copy_of(&source, language).text;
            let own_lines = copy.split_once("#line 1\n").map_or(&*copy, |(_, own)| own);
            let blanks = |text: &str| text.lines().take(source.lines().count()).skip(1).map(str::is_empty).collect::<Vec<_>>();
            prop_assert_eq!(blanks(own_lines), blanks(&source));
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
        let findings = judged(source, Python, &forged).map_or(Vec::new(), |judgement| judgement.findings().to_vec());
        let lines: Vec<usize> = findings.iter().flat_map(|finding| &finding.blame.suspects).map(|suspect| suspect.line).collect();
        prop_assert!(lines.iter().all(|line| (1..=source.lines().count()).contains(line)));
    }
}
