//! The `tornado` binary, as a whole process, beside `baselines/plain.cpp`.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");

fn generate(folder: &Path, size: usize) -> PathBuf {
    let path = folder.join(format!("{size}.txt"));
    let status = Command::new(TORNADO)
        .args(["gen", &size.to_string()])
        .stdout(File::create(&path).unwrap())
        .status();
    assert!(status.unwrap().success());
    path
}

/// The judge's longest input: 1,000 on every cell but the centre.
fn full(folder: &Path, size: usize) -> PathBuf {
    let mut cells = vec![1_000; size * size];
    cells[size * size / 2] = 0;
    let path = folder.join("full.txt");
    std::fs::write(&path, sand_tornado::Grid::new(size, &cells).unwrap().to_string()).unwrap();
    path
}

fn answer(program: &Path, input: &Path) -> Vec<u8> {
    let output = Command::new(program)
        .stdin(File::open(input).unwrap())
        .stderr(Stdio::null())
        .output()
        .unwrap();
    assert!(output.status.success());
    output.stdout
}

/// For a grid that is too large for `plain.cpp`. Single steps do not use the tuned loop.
fn answer_by_rule(input: &Path) -> Vec<u8> {
    let mut sim = sand_tornado::Simulator::new(&std::fs::read_to_string(input).unwrap()).unwrap();
    while sim.step().is_some() {}
    format!("{}\n", sim.lost()).into()
}

/// Median milliseconds of each job, from start to exit. They take turns, so that noise falls on
/// all alike.
fn medians<const N: usize>(rounds: usize, jobs: [(&Path, &Path); N]) -> [f64; N] {
    let mut times = jobs.map(|_| Vec::new());
    for _ in 0..rounds {
        for ((program, input), times) in jobs.iter().zip(&mut times) {
            let mut command = Command::new(program);
            // Cargo adds its own folders, which a user's loader would not search for each library.
            command.env_remove("LD_LIBRARY_PATH");
            command.stdin(File::open(input).unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
            let start = Instant::now();
            assert!(command.status().unwrap().success());
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
    }
    times.map(|mut times| *times.select_nth_unstable_by(rounds / 2, f64::total_cmp).1)
}

fn report(measure: &str, figures: String, target: &str, is_met: bool) {
    println!("{measure:<34} {figures:<44} {target:<8} {}", if is_met { "met" } else { "NOT MET" });
}

/// The system reports the peak of all children so far, so this runs before the compiler does.
#[cfg(unix)]
fn peak_memory(input: &Path, size: usize) {
    use nix::sys::resource::{UsageWho, getrusage};
    answer(Path::new(TORNADO), input);
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap().max_rss() as f64 * unit;
    let per_cell = (peak - input.metadata().unwrap().len() as f64) / (size * size) as f64;
    report(
        "native memory, N=1579",
        format!("{:.1} MB, {per_cell:.1} B a cell beyond the text", peak / 1e6),
        "≤ 16",
        per_cell <= 16.0,
    );
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (small, large) = (generate(folder.path(), 499), generate(folder.path(), 1_579));
    #[cfg(unix)]
    peak_memory(&large, 1_579);

    let (tornado, plain) = (Path::new(TORNADO), folder.path().join("plain"));
    let compiled = Command::new("g++")
        .args(["-O2", "-std=c++17", "benches/baselines/plain.cpp", "-o"])
        .arg(&plain)
        .status();
    assert!(compiled.expect("the baseline needs g++").success());
    for (name, input) in [("random", &small), ("full", &full(folder.path(), 499))] {
        assert_eq!(answer(tornado, input), answer(&plain, input));
        let [ours, theirs] = medians(301, [(tornado, input), (&plain, input)]);
        report(
            &format!("native against plain.cpp, {name}"),
            format!("{ours:.2} ms, {theirs:.2} ms: {:.2}×", theirs / ours),
            "≥ 1.8×",
            theirs / ours >= 1.8,
        );
    }
    assert_eq!(answer(tornado, &large), answer_by_rule(&large));
    let [large, small] = medians(31, [(tornado, &large), (tornado, &small)]);
    report(
        "native, N=1579 against N=499",
        format!("{large:.2} ms, {small:.2} ms: {:.1}×", large / small),
        "≤ 15×",
        large / small <= 15.0,
    );
}
