//! The extremes, each under a cap of 1 GiB of address space.

#![cfg(target_os = "linux")]

use super::support::{Ran, TORNADO, run};
use crate::naive;
use crate::support::SMALL;

const LONGEST: usize = 64 << 20;

fn capped(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run("prlimit", &[&["--as=1073741824", TORNADO], arguments].concat(), input)
}

fn assert_refused(ran: Ran, cause: &str) {
    assert!(
        ran.code == 2 && ran.err.contains(cause) && ran.err.len() < 500,
        "{}: {:.500}",
        ran.code,
        ran.err
    );
}

#[test]
fn extreme_inputs_are_refused_with_a_cause() {
    assert_refused(capped(&["/dev/zero"], ""), "64 MiB");
    assert_refused(capped(&[], "1 ".repeat(LONGEST)), "64 MiB");
    assert_refused(capped(&[], "1 ".repeat(LONGEST / 2)), "too many numbers");
    assert_refused(capped(&[], "9".repeat(LONGEST)), "the size is 9999");
    assert_refused(capped(&[], "[".repeat(1_000_000)), "never closed");
    assert_refused(capped(&[], "\n".repeat(LONGEST)), "too many lines");
    assert_refused(capped(&[], SMALL.repeat(1_000_000)), "too many cases");
}

/// Each repeats a mark that makes the reader search ahead. If a search started over at each one, a
/// text of this length would run past the timeout.
#[test]
fn repeated_marks_take_linear_time() {
    let marks =
        ["\"1\"+", "\\\"\"\"", "'a", "/*", "<!--", "# 1\n", "a[1]", "{a:", "np.a(1", "1 a\n2 a\n"];
    for mark in marks {
        let ran = run("timeout", &["60", TORNADO], mark.repeat((1 << 20) / mark.len()));
        assert_refused(ran, "line ");
    }
}

#[test]
fn huge_dumps_get_a_result_or_a_refusal() {
    let diff = |dump: String| capped(&["diff", "tests/cases/dumps/input.txt", "-"], dump);
    assert_refused(diff("1\n".repeat(LONGEST / 2)), "too many numbers");
    let dump = include_str!("../../cases/dumps/correct-rows.txt");
    assert!(diff(dump.repeat(LONGEST * 3 / 4 / dump.len())).out.contains("equal copies"));
}

#[test]
fn the_largest_grid_is_exact() {
    let text = format!("2001\n{}", format!("{}\n", "1000000 ".repeat(2_001)).repeat(2_001));
    let expected = naive::answer(2_001, &vec![1_000_000; 2_001 * 2_001]);
    assert!(expected > u32::MAX.into());
    assert_eq!(capped(&[], text).out, format!("{expected}\n"));
}
