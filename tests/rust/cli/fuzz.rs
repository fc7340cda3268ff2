//! A mangled dump never panics the debugger, and one changed cell is always found.

use crate::naive;
use crate::support::{mangled, seeded, written};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sand_tornado::internal::evidence::steps::{Cadence, Overrides};
use sand_tornado::internal::explain::diagnose_dump;
use sand_tornado::internal::model::Verdict;
use sand_tornado::internal::words::Voice;
use sand_tornado::internal::{Language, decode};
use sand_tornado::{Grid, read_cases};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_dump_reader_gives_a_consistent_verdict(
        bytes in mangled("tests/cases/dumps"), tiny in prop::bool::weighted(0.1),
        cadence in prop::option::weighted(0.3, select(Cadence::ALL.to_vec())), initial in prop::option::weighted(0.3, any::<bool>()),
        padding in prop::option::weighted(0.1, 0..3usize),
    ) {
        let five = read_cases(include_str!("../../cases/dumps/input.txt")).unwrap().remove(0).grid;
        let grid = if tiny { Grid::random(3, 1).unwrap() } else { five };
        let voice = Voice::new(Language::En, 1);
        match diagnose_dump(&grid, &decode(&bytes).text, Overrides { cadence, initial, padding }) {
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
