use super::support::{KNOWN_BUGS, PYTHON, Ran, mistake_ids, run, tornado};
use crate::naive;

fn check(flags: &[&str], program: &str, arguments: &[&str]) -> Ran {
    let path = format!("tests/programs/{program}.py");
    tornado(&[&["check"], flags, &["--", &PYTHON, "-S", &path], arguments].concat(), "")
}

#[test]
fn right_answers_beside_debug_output_are_rejected() {
    let ran =
        check(&["--json", "--timeout", "60"], "student", &["-", "rows", "final", "uncleared"]);
    assert_eq!(
        (ran.code, ran.json()["verdict"].as_str(), ran.json()["strayOutput"].as_bool()),
        (1, Some("rejected"), Some(true))
    );
    assert!(ran.json()["notes"].to_string().contains("debug output"));
}

#[test]
fn a_right_program_that_prints_every_board_is_not_drowned_in_them() {
    let ran = check(&[], "student", &["-", "rows", "step"]);
    assert!(
        ran.out.starts_with("rejected: its answers are right on the first")
            && ran.out.contains("those cases were not judged"),
        "{}",
        ran.out
    );
}

#[test]
fn a_wrong_program_gets_a_tiny_input_and_its_mistake() {
    for bug in KNOWN_BUGS.into_iter().chain([
        "swapped-percents",
        "unknown-ceiling",
        "unknown-double-count",
    ]) {
        let ran = check(&["--json"], "student", &[bug]);
        let report = ran.json();
        assert_eq!(
            (ran.code, report["verdict"].as_str(), ran.err.as_str()),
            (1, Some("wrong"), ""),
            "{bug}"
        );
        assert_eq!(
            mistake_ids(&report),
            Vec::from_iter((!bug.starts_with("unknown")).then_some(bug))
        );

        let input = report["input"].as_str().unwrap();
        let numbers: Vec<u32> =
            input.split_whitespace().map(|word| word.parse().unwrap()).collect();
        // On a 3×3, that 10% leaves the grid whichever side it takes.
        let size = if bug == "wrong-sign" { 5 } else { 3 };
        assert!(
            numbers[0] as usize == size
                && numbers[1..].iter().filter(|&&cell| cell > 0).count() <= 2,
            "{bug}: {input}"
        );
        assert_eq!(report["expected"], naive::answer(size, &numbers[1..]));
        assert_eq!(
            run(&PYTHON, &["tests/programs/student.py", bug], input).out.trim(),
            report["got"].to_string()
        );
        assert_ne!(report["got"], report["expected"]);
    }
}

#[test]
fn the_same_seed_gives_the_same_report() {
    let report = || check(&["--seed", "8"], "student", &["rounds-to-nearest"]).out;
    assert!(report().starts_with("wrong answer on this input:\n\n3\n"));
    assert_eq!(report(), report());
}

#[test]
fn a_crash_comes_with_its_stderr() {
    let report = check(&["--json"], "unruly", &["crash"]).json();
    assert_eq!(report["verdict"], "crash");
    assert!(report["stderr"].as_str().unwrap().ends_with("IndexError: the tornado left the list"));
    assert_eq!(
        report["input"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .filter(|&word| word != "0")
            .collect::<Vec<_>>(),
        ["3", "1"]
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_is_ended_with_its_children_and_not_waited_for_by_them() {
    let pids = tempfile::NamedTempFile::new().unwrap();
    for (how, verdict) in [("hang", "timeout"), ("leave", "wrong")] {
        let ran =
            check(&["--json", "--timeout", "2"], "unruly", &[how, pids.path().to_str().unwrap()]);
        assert_eq!(ran.json()["verdict"], verdict);
    }
    let pids = std::fs::read_to_string(pids).unwrap();
    assert!(!pids.is_empty());
    for pid in pids.lines() {
        // A signal takes a moment to arrive. Unsignalled, the child would sleep for a minute.
        let is_dead = |_| {
            std::thread::sleep(std::time::Duration::from_millis(100));
            std::fs::read_to_string(format!("/proc/{pid}/stat"))
                .map_or(true, |status| status.contains(") Z "))
        };
        assert!((0..100).any(is_dead), "{pid} lives on");
    }
}

#[test]
fn floods_silence_and_deafness() {
    assert!(
        check(&["--timeout", "60"], "unruly", &["flood"])
            .out
            .starts_with("timeout: stopped for flooding")
    );
    assert!(check(&[], "unruly", &["silent"]).out.contains("got      no integer"));
    assert_eq!(check(&["--json"], "unruly", &["deaf"]).json()["got"], 0);
}

#[test]
fn arguments_reach_the_program_without_a_shell() {
    let report = tornado(
        &[
            "check",
            "--json",
            "--",
            &PYTHON,
            "-S",
            "-c",
            "import sys; sys.exit(sys.argv[1])",
            "$HOME; *",
        ],
        "",
    )
    .json();
    assert_eq!(report["stderr"], "$HOME; *");
}

#[test]
fn a_chatty_wrong_program_is_still_taken_to_its_fault() {
    let program = "import runpy, sys; print('.' * 2_000_000); sys.argv[1:] = ['wrong-sign']; \
                   runpy.run_path('tests/programs/student.py')";
    let report = tornado(&["check", "--json", "--", &PYTHON, "-S", "-c", program], "").json();
    assert_eq!((report["verdict"].as_str(), report["largest"].as_u64()), (Some("wrong"), Some(9)));
}

#[test]
fn findings_come_from_printed_boards_or_a_confirmed_mistake() {
    for (arguments, kind, words) in [
        (&["unknown-ceiling", "rows", "step"][..], "amount", "rounded up"),
        (&["copied-table"], "pattern", "the pattern for left is used for right"),
    ] {
        let findings = &check(&["--json"], "student", arguments).json()["findings"];
        assert!(
            findings[0]["kind"] == kind
                && findings[0]["text"].as_str().unwrap().contains(words)
                && findings[1].is_null(),
            "{findings}"
        );
    }
    assert!(check(&["--lang", "ko"], "student", &["alpha-55"]).out.contains("α를 55%로 계산함"));
}

#[test]
fn the_answer_is_what_a_judge_would_take_for_it() {
    let printing = |format: &str| {
        let program = format!(
            "import runpy; print = lambda lost, out=print: out({format}); \
             runpy.run_path('tests/programs/student.py', {{'print': print}})"
        );
        tornado(&["check", "--json", "--timeout", "60", "--", &PYTHON, "-S", "-c", &program], "")
    };
    let labelled = printing("f'answer:{lost}'");
    assert!(
        labelled.json()["verdict"] == "rejected" && labelled.out.contains("answer:"),
        "{}",
        labelled.out
    );
    // Far more follows the answer than is kept of an output.
    assert_eq!(printing("lost, '\\n0 0 0' * 500_000").json()["cases"], 33);
    let position = printing("lost, 0").json();
    assert!(position["verdict"] == "wrong" && position["got"].is_null(), "{position}");
    let float = printing("lost / 1").json();
    assert!(float["verdict"] == "wrong" && float["findings"][0]["kind"] == "output", "{float}");
}

#[test]
fn a_program_that_ignores_its_input_is_told_so() {
    assert!(check(&[], "unruly", &["deaf"]).err.contains("does not read standard input"));
}

#[test]
fn escape_codes_do_not_reach_the_terminal() {
    let ran = tornado(
        &["check", "--", &PYTHON, "-S", "-c", r"import sys; sys.exit('\x1b[2Jboom\x9b1m')"],
        "",
    );
    assert!(ran.out.contains("boom") && !ran.out.contains(['\u{1b}', '\u{9b}']), "{:?}", ran.out);
}

/// What `attempt` gives within half a minute.
#[cfg(unix)]
fn soon<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    (0..600).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        attempt()
    })
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_it_during_a_run_and_between_runs_and_leaves_no_files() {
    use std::os::unix::fs::OpenOptionsExt;
    use std::process::{Command, Stdio};
    let (folder, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let hangs = format!("import os\nos.system('cat {}')\n", path("pipe.py"));
    std::fs::write(path("hangs.py"), hangs).unwrap();
    std::fs::write(path("broken.py"), "def").unwrap();
    run("mkfifo", &[&path("pipe.py")], "");
    for files in [&["hangs.py"][..], &["broken.py", "pipe.py"]] {
        let mut command = Command::new(super::support::TORNADO);
        command.arg("check").args(files).current_dir(&folder).env("TMPDIR", temporary.path());
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        // The pipe opens once the program, or `check` itself, is waiting to read it.
        let mut writing = std::fs::File::options();
        writing.write(true).custom_flags(nix::libc::O_NONBLOCK);
        let _pipe = soon(|| writing.open(path("pipe.py")).ok()).unwrap();
        run("sh", &["-c", &format!("kill -INT {}", child.id())], "");
        let ended = soon(|| child.try_wait().unwrap());
        let _ = child.kill().and_then(|()| child.wait());
        assert_eq!(ended.and_then(|status| status.code()), Some(130), "{files:?}");
        assert_eq!(std::fs::read_dir(&temporary).unwrap().count(), 0);
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_during_the_search_for_fixes_still_gives_the_verdict() {
    // A sum without a first value gets no edits before the search. The source that the search gives one
    // finds it in its own text, and presses Ctrl-C. It waits to be ended, so that no next case presses again.
    let source = r#"#include <csignal>
        #include <cstdio>
        #include <cstdlib>
        #include <unistd.h>
        int main() {
            int sum;
            sum += 1;
            printf("%d", 0 * sum - 1);
            if (system("grep -qs 'sum [=] 0' *.cpp") == 0) kill(getppid(), SIGINT), sleep(60);
        }"#;
    let ran = super::files::check(&["--fix"], &[("main.cpp", source.into())]);
    assert!(ran.code == 130 && ran.out.contains("The variable sum"), "{}{}", ran.out, ran.err);
    assert!(ran.err.contains("Stopped early"), "{}", ran.err);
}

#[test]
#[cfg(unix)]
fn ctrl_c_while_a_failure_is_looked_into_still_gives_the_verdict() {
    use sand_tornado::internal::source::CHOICES_VARIABLE;
    // Only a batch of edits is given this variable with a value. The first edit waits to be ended, since
    // a second press would exit at once.
    let presses = format!(
        "import os, time\nif os.environ.get('{CHOICES_VARIABLE}'):
    os.kill(os.getppid(), 2)\n    time.sleep(60)\n"
    );
    let source = presses + &super::solutions::CALLS.replace("sand * 7", "sand * 8");
    let ran = super::files::check(&[], &[("main.py", source.into())]);
    assert!(ran.code == 130 && ran.out.contains("gets 8%"), "{}{}", ran.out, ran.err);
    assert!(ran.err.contains("Stopped early") && !ran.out.contains("I ran a change"));
}

#[test]
#[cfg(unix)]
fn a_program_in_the_current_folder_is_pointed_out() {
    let ran = tornado(&["check", "--", "build.rs"], "");
    assert!(ran.code == 2 && ran.err.contains("write \"./build.rs\""), "{}", ran.err);
}
