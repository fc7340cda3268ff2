use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");
pub const SMALL: &str = "3\n40 0 130\n250 0 70\n0 990 15\n";

/// The interpreter itself: a version manager's wrapper script can take ten times as long to start.
pub static PYTHON: LazyLock<String> = LazyLock::new(|| {
    run("python3", &["-c", "import sys; print(sys.executable)"], "").out.trim().into()
});

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|_| panic!("no JSON: {}{}", self.out, self.err))
    }
}

pub fn run(program: &str, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut child = Command::new(program)
        .args(arguments)
        .env("PYTHONUTF8", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap_or(-1),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn tornado(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    run(TORNADO, arguments, input)
}

/// The rows of a table in tests/cases.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("tests/cases/{name}.tsv")).unwrap();
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn mistake_ids(report: &serde_json::Value) -> Vec<&str> {
    report["mistakes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|mistake| mistake["id"].as_str().unwrap())
        .collect()
}

/// The mistakes that tests/programs/student.py can make, under the product's names for them.
pub const KNOWN_BUGS: [&str; 20] = [
    "alpha-55",
    "last-leg-missing",
    "first-leg-too-long",
    "legs-grow-early",
    "stops-at-one-one",
    "scatters-x",
    "one-scatter-per-leg",
    "turns-clockwise",
    "never-turned",
    "mirrored",
    "copied-table",
    "wrong-sign",
    "wrong-percent",
    "off-grid-alpha-not-counted",
    "off-grid-shares-in-alpha",
    "seven-uses-two-bounds",
    "rounds-to-nearest",
    "divides-first",
    "dwindling-remainder",
    "assigns-instead-of-adding",
];

/// Seeded, so a failure repeats. FUZZ_SEED and FUZZ_SCALE make a longer, different run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let setting =
        |name| std::env::var(name).map_or(1, |value: String| value.parse::<u32>().unwrap());
    let rng_seed = RngSeed::Fixed(setting("FUZZ_SEED").into());
    ProptestConfig {
        cases: cases * setting("FUZZ_SCALE"),
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn any_grid() -> impl Strategy<Value = (usize, Vec<u32>)> {
    (1..7usize, prop::sample::select(vec![3u32, 1_000, 1_000_000])).prop_flat_map(|(half, max)| {
        let size = 2 * half + 1;
        (Just(size), prop::collection::vec(0..=max, size * size))
    })
}
