//! Mangled text never panics a reader, and never changes a number without an error.

use crate::support::{any_grid, seeded};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::internal::{Cadence, Overrides, Verdict, decode, diagnose};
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
        let text = decode(&bytes).unwrap();
        match read_cases(&text) {
            Ok(cases) => prop_assert_eq!(&read_cases(&cases[0].grid.to_string()).unwrap()[0].grid, &cases[0].grid),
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
        let Ok(diagnosis) = diagnose(&grid, &decode(&bytes).unwrap(), Overrides { cadence, initial, padding }) else { return Ok(()) };
        let mistakes = &diagnosis.mistakes;
        prop_assert!(diagnosis.step.is_none_or(|step| (diagnosis.last_match..=24).contains(&step)));
        prop_assert!(diagnosis.board.is_none_or(|board| board.count > 0));
        prop_assert!(diagnosis.verdict != Verdict::Match || mistakes.is_empty());
    }
}
