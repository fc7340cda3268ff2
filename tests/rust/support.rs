use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

pub const SMALL: &str = "3\n40 0 130\n250 0 70\n0 990 15\n";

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

const PIECES: &str = "[0-9]{1,22}|[ \t\r\n,;|:=>\"'`.#/+eN−０가😀\u{feff}\u{a0}\u{2028}\u{1b}\\-\\[\\]{}()]{0,3}|\n[0-9]\n|answer: |N=|1,000|\u{1b}\\[0m|True";

fn files(folder: &str) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

/// One of the files in a folder, with a few pieces cut out and a few others put in.
pub fn mangled(folder: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let edit = (any::<Index>(), prop_oneof![4 => 0..3usize, 1 => 0..3_000usize], PIECES);
    (select(files(folder)), prop::collection::vec(edit, 0..6)).prop_map(|(mut bytes, edits)| {
        for (place, removed, inserted) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        bytes
    })
}

/// A grid as text: with or without its size, in one of the usual layouts.
pub fn written(size: usize, cells: &[String], layout: usize, sized: bool) -> String {
    let (open, gap, close, end) = [
        ("", " ", "", "\n"),
        ("", ",", "", "\r\n"),
        ("", "\t", "", "\n"),
        ("[", ", ", "]", ",\n"),
        ("", ";", "", "\n\n"),
    ][layout];
    let rows: String =
        cells.chunks(size).map(|row| format!("{open}{}{close}{end}", row.join(gap))).collect();
    if sized { format!("{size}\n{rows}") } else { rows }
}
