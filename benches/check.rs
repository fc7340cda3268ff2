//! `tornado check FILE`: what compiling once saves, and how the time to make a traced copy grows
//! with the source.

use sand_tornado::internal::source::{ProgrammingLanguage, TracedSource};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");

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
}
