//! Changing one cell of a text.

use super::forms::any_document;
use crate::support::{SMALL, seeded};
use proptest::prelude::*;
use proptest::sample::Index;
use sand_tornado::Point;
use sand_tornado::internal::with_cell;

#[test]
fn the_whole_token_is_replaced() {
    let text = "\u{feff}1,000 ４０ 1.3e+02\r\n250 0 70\r\n0 990 15";
    let edit = |col| with_cell(text, 0, Point::new(0, col), 7).unwrap();
    assert_eq!(edit(0), text.replace("1,000", "7"));
    assert_eq!(edit(1), text.replace("４０", "7"));
    assert_eq!(edit(2), text.replace("1.3e+02", "7"));
}

#[test]
fn a_text_that_would_read_differently_is_rewritten() {
    // With a 3 in front, these nine numbers would be a case that lacks a cell.
    let text = format!("40 0 130 250 0 70 0 990 15\n{SMALL}");
    let expected = SMALL.replace("40", "3") + SMALL;
    assert_eq!(with_cell(&text, 0, Point::new(0, 0), 3), Some(expected));
}

#[test]
fn an_impossible_edit_has_no_result() {
    assert_eq!(with_cell("3\n1 2", 0, Point::new(0, 0), 1), None);
    assert_eq!(with_cell(SMALL, 1, Point::new(0, 0), 1), None);
    assert_eq!(with_cell(SMALL, 0, Point::new(0, 0), 1_000_001), None);
    for (row, col) in [(-1, 0), (0, -1), (3, 0), (0, 3), (i32::MAX, i32::MAX)] {
        assert_eq!(with_cell(SMALL, 0, Point::new(row, col), 1), None);
    }
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn only_the_cell_changes(
        mut document in any_document(), case: Index, row: Index, col: Index, amount in 0..=1_000_000u32,
    ) {
        let before = document.text();
        let case = case.index(document.grids.len());
        let size = document.grids[case].len();
        let (row, col) = (row.index(size), col.index(size));
        document.grids[case][row][col] = amount.to_string();
        let after = with_cell(&before, case, Point::new(row as i32, col as i32), amount);
        prop_assert_eq!(after, Some(document.text()));
    }
}
