//! Mangled text never panics a reader, and never changes a number without an error.

use crate::naive;
use crate::support::{any_grid, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::internal::evidence::steps::{Cadence, Overrides};
use sand_tornado::internal::explain::diagnose_dump;
use sand_tornado::internal::model::Verdict;
use sand_tornado::internal::words::Voice;
use sand_tornado::internal::{Language, decode};
use sand_tornado::{Grid, read_cases};

const PIECES: &str = "[0-9]{1,22}|[ \t\r\n,;|:=>\"'`.#/+eN−０가😀\u{feff}\u{a0}\u{2028}\u{1b}\\-\\[\\]{}()]{0,3}|\n[0-9]\n|answer: |N=|1,000|\u{1b}\\[0m|True";

fn files(folder: &str) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

fn mangled(folder: &str) -> impl Strategy<Value = Vec<u8>> + use<> {
    let edit = (any::<Index>(), prop_oneof![4 => 0..3usize, 1 => 0..3_000usize], PIECES);
    (select(files(folder)), prop::collection::vec(edit, 0..6)).prop_map(|(mut bytes, edits)| {
        for (place, removed, inserted) in edits {
            let at = place.index(bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + removed), inserted.bytes());
        }
        bytes
    })
}

fn decoded(bytes: &[u8]) -> String {
    decode(bytes).text.into()
}

/// For each run of digits, the values that it may stand for: alone, or with groups of thousands.
fn numbers_in(text: &str) -> Vec<Vec<f64>> {
    let text = text.replace('０', "0");
    let is_digit_at = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let starts = (0..text.len()).filter(|&at| is_digit_at(at) && !is_digit_at(at.wrapping_sub(1)));
    let readings = |start: usize| {
        let length = text[start..].bytes().take_while(|it| b"0123456789,.e+".contains(it)).count();
        let ends = (start + 1..=start + length.min(40)).filter(|&end| !is_digit_at(end));
        ends.filter_map(|end| text[start..end].replace(',', "").parse().ok()).collect()
    };
    starts.map(readings).collect()
}

/// A grid as text: with or without its size, in one of the usual layouts.
fn written(size: usize, cells: &[String], layout: usize, sized: bool) -> String {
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

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_input_reader_gives_a_grid_or_a_real_place(bytes in mangled("tests/cases/inputs")) {
        let text = decoded(&bytes);
        match read_cases(&text) {
            Ok(cases) => {
                let mut written = numbers_in(&text).into_iter();
                for cell in cases.iter().flat_map(|case| case.grid.cells()) {
                    prop_assert!(written.any(|readings| readings.contains(&cell.into())), "{cell} in {text}");
                }
            }
            Err(error) => {
                let text = text.replace("\r\n", "\n");
                let line = text.split(['\n', '\r', '\u{2028}', '\u{2029}', '\u{85}']).nth(error.line - 1);
                prop_assert!(line.is_some_and(|line| error.column <= line.chars().count() + 1), "{error}");
            }
        }
    }

    #[test]
    fn one_spoilt_cell_is_always_an_error(
        (size, cells) in any_grid(), layout in 0..5usize, sized: bool, place: Index,
        spoilt in select(vec!["", "-1", "2.5", "1O", "x", "?", "-", "7 7", "NaN", "#N/A", "1000001", "5%", "1:2"]),
    ) {
        let mut words: Vec<String> = cells.iter().map(u32::to_string).collect();
        prop_assert_eq!(read_cases(&written(size, &words, layout, sized)).unwrap()[0].grid.cells(), cells);
        *place.get_mut(&mut words) = spoilt.into();
        let text = written(size, &words, layout, sized);
        prop_assert!(read_cases(&text).is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_dump_reader_gives_a_consistent_verdict(
        bytes in mangled("tests/cases/dumps"), tiny in prop::bool::weighted(0.1),
        cadence in prop::option::weighted(0.3, select(Cadence::ALL.to_vec())), initial in prop::option::weighted(0.3, any::<bool>()),
        padding in prop::option::weighted(0.1, 0..3usize),
    ) {
        let five = read_cases(include_str!("../cases/dumps/input.txt")).unwrap().remove(0).grid;
        let grid = if tiny { Grid::random(3, 1).unwrap() } else { five };
        let voice = Voice::new(Language::En, 1);
        match diagnose_dump(&grid, &decoded(&bytes), Overrides { cadence, initial, padding }) {
            Err(refusal) => prop_assert!(voice.refusal(&refusal).ends_with('.')),
            Ok(diagnosis) => {
                let (report, last) = (voice.report(&diagnosis), grid.size().pow(2) - 1);
                prop_assert!(diagnosis.step.is_none_or(|step| (diagnosis.last_match..=last).contains(&step)));
                let has_fault = diagnosis.step.is_some() || diagnosis.total.is_some() || !report.findings.is_empty();
                prop_assert_eq!(diagnosis.verdict == Verdict::Differs, has_fault, "{}", report.headline);
                prop_assert!(diagnosis.verdict != Verdict::Match || diagnosis.mistakes.is_empty());
            }
        }
    }

    /// The cell is not y, where a program may leave what it likes.
    #[test]
    fn one_changed_cell_of_a_right_dump_is_found_at_its_step(
        half in 1..4usize, seed: u64, step: Index, cell: Index, change in 1..50u32, layout in 0..4usize,
    ) {
        let grid = Grid::random(2 * half + 1, seed).unwrap();
        let (size, mut states) = (grid.size(), naive::states(grid.size(), &grid.cells()));
        let step = 2 + step.index(states.len() - 2);
        let y = states[step].at.0 as usize * size + states[step].at.1 as usize;
        states[step].cells[(y + 1 + cell.index(size * size - 1)) % (size * size)] += change;
        let board = |state: &naive::State| {
            written(size, &state.cells.iter().map(u32::to_string).collect::<Vec<_>>(), layout, false) + "\n"
        };
        let dump: String = states[1..].iter().map(board).collect();
        let diagnosis = diagnose_dump(&grid, &dump, Overrides::default()).unwrap();
        prop_assert_eq!((diagnosis.verdict, diagnosis.step), (Verdict::Differs, Some(step)));
    }
}
