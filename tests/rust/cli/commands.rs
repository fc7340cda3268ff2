use super::support::{TORNADO, table, tornado};
use crate::support::SMALL;
use std::io::Read;
use std::process::{Command, Stdio};

#[test]
fn prints_exactly_the_answer() {
    for arguments in [&[][..], &["-"]] {
        let ran = tornado(arguments, SMALL);
        assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "1373\n", ""));
    }
}

#[test]
fn the_saved_inputs_give_their_listed_results() {
    for row in table("inputs") {
        let [file, outcome, answers, line] = &row[..] else { panic!() };
        let ran = tornado(&[&format!("tests/cases/inputs/{file}")], "");
        if outcome == "error" {
            assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{file}");
            assert!(
                line == "-" || ran.err.contains(&format!("line {line},")),
                "{file}: {}",
                ran.err
            );
        } else {
            assert_eq!((ran.code, ran.out), (0, answers.replace(' ', "\n") + "\n"), "{file}");
            assert_eq!(
                ran.err.starts_with("warning: line "),
                outcome == "warning",
                "{file}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn trace_tells_every_step() {
    let text = tornado(&["trace"], SMALL).out;
    assert_eq!(text.lines().count(), 8);
    assert!(
        text.starts_with("step 1: left (2,2) -> (2,1), lifts 250;")
            && text.ends_with("total 1373\n")
    );
    let json = tornado(&["trace", "--json"], SMALL).out;
    let totals: Vec<_> = json
        .lines()
        .map(|line| line.parse::<serde_json::Value>().unwrap()["totalLost"].as_u64().unwrap())
        .collect();
    assert_eq!(totals, [212, 228, 473, 985, 1035, 1269, 1281, 1373]);
}

#[test]
fn gen_is_legal_and_seeded() {
    let generate = |seed| tornado(&["gen", "9", "--seed", seed], "").out;
    assert_eq!(generate("4"), generate("4"));
    assert_ne!(generate("4"), generate("5"));
    let ran = tornado(&[], generate("4"));
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

#[test]
fn bad_usage_exits_2_with_the_cause() {
    for (arguments, cause) in [
        (&["gen", "4"][..], "odd"),
        (&["no-such-file"], "cannot read no-such-file"),
        (&["--nonsense"], "--nonsense"),
        (&["chek", "my.py"], "a similar subcommand exists: 'check'"),
        (&["a.txt", "b.txt"], "unexpected argument 'b.txt'"),
        (&["gen", "3", "--seed", "1", "--seed", "2"], "multiple times"),
        (&["docs/example/my.py"], "tornado check FILE"),
        (&["--lang", "ko", "docs/example/typo.txt"], "3번째 줄"),
        (&["check", "--", "no-such-program"], "cannot run"),
        (&["check", "--lang", "ko", "--", "no-such-program"], "실행할 수 없습니다"),
        (&["check", "--timeout", "nan", "--", "python3"], "expected seconds"),
    ] {
        let ran = tornado(arguments, "");
        assert!(
            ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause),
            "{arguments:?}: {}",
            ran.err
        );
    }
}

#[test]
fn a_closed_pipe_is_not_a_crash() {
    let mut child = Command::new(TORNADO)
        .args(["gen", "999"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
