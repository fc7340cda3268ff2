use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub const TORNADO: &str = env!("CARGO_BIN_EXE_tornado");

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

/// Each fault is some text of a right source, and what it becomes.
pub fn with_faults(right: &str, faults: &[(&str, &str)]) -> String {
    faults.iter().fold(right.into(), |source: String, (text, becomes)| {
        assert!(source.contains(text), "{text}");
        source.replace(text, becomes)
    })
}
