//! Mangled text never panics the input reader, and never changes a number without an error.

use crate::support::{any_grid, mangled, seeded, written};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::read_cases;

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

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_input_reader_gives_a_grid_or_a_real_place(bytes in mangled("tests/cases/inputs")) {
        let text = String::from_utf8_lossy(&bytes);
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
