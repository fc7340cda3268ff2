use crate::naive;
use crate::support::{SMALL, any_grid, seeded};
use proptest::prelude::*;
use sand_tornado::{Grid, GridError, Point, Simulator};

#[test]
fn the_worked_example() {
    let mut sim = Simulator::new(SMALL).unwrap();
    assert_eq!(sim.step().unwrap().lifted, 250);
    assert_eq!(sim.cells(), [57, 2, 130, 0, 0, 70, 17, 992, 15]);
    let totals: Vec<u64> = std::iter::from_fn(|| sim.step()).map(|step| step.total_lost).collect();
    assert_eq!(totals, [228, 473, 985, 1035, 1269, 1281, 1373]);
    assert!(sim.seek(9).is_err() && sim.done());
}

#[test]
fn the_judges_fullest_grid() {
    let mut cells = vec![1_000; 499 * 499];
    cells[499 * 499 / 2] = 0;
    assert_eq!(Grid::new(499, &cells).unwrap().into_answer(), 2_203_346);
    assert_eq!(naive::answer(499, &cells), 2_203_346);
}

#[test]
fn illegal_grids_and_far_cells_are_refused() {
    assert_eq!(Grid::new(usize::MAX, &[]), Err(GridError::Size));
    assert_eq!(Grid::new(1, &[0]), Err(GridError::Size));
    assert_eq!(Grid::new(3, &[0; 8]), Err(GridError::CellCount));
    assert_eq!(Grid::new(3, &[1_000_001; 9]), Err(GridError::Amount));
    let sim = Simulator::new(SMALL).unwrap();
    for row in [i32::MIN, -3, 5, i32::MAX] {
        assert_eq!(sim.sand_at(Point::new(row, 0)), None);
    }
}

/// Links depend on this. The values are SplitMix64's reference outputs for seed 1234567.
#[test]
fn the_generator_is_frozen() {
    let outputs: [u64; 4] =
        [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431];
    let cells = Grid::random(3, 1_234_567).unwrap().cells();
    assert_eq!(cells[..4], outputs.map(|output| (output % 1_001) as u32));
    assert_eq!(cells[4], 0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_step_matches_the_naive_model_and_conserves_sand((size, cells) in any_grid()) {
        let sum = |cells: &[u32]| cells.iter().map(|&cell| u64::from(cell)).sum::<u64>();
        let states = naive::states(size, &cells);
        let mut sim = Simulator::from_grid(Grid::new(size, &cells).unwrap());
        for pair in states.windows(2) {
            let step = sim.step().unwrap();
            prop_assert_eq!((&sim.cells(), sim.lost()), (&pair[1].cells, pair[1].lost));
            prop_assert_eq!(((step.from.row, step.from.col), (step.to.row, step.to.col)), (pair[0].at, pair[1].at));
            prop_assert_eq!(sum(&sim.cells()) + sim.lost(), sum(&cells));
            prop_assert_eq!(u64::from(step.lost), pair[1].lost - pair[0].lost);
            for share in step.shares {
                let held = |state: &naive::State| match share.lost {
                    true => state.outside.get(&(share.to.row, share.to.col)).copied().unwrap_or(0),
                    false => state.cells[share.to.row as usize * size + share.to.col as usize],
                };
                prop_assert_eq!((share.before, share.after), (held(&pair[0]), held(&pair[1])));
                prop_assert_eq!(sim.sand_at(share.to), Some(share.after));
            }
        }
        prop_assert!(sim.step().is_none());
        prop_assert_eq!(Grid::new(size, &cells).unwrap().into_answer(), sim.lost());
    }

    #[test]
    fn any_walk_through_time_equals_a_fresh_run((size, cells) in any_grid(), moves in prop::collection::vec((0..4, any::<usize>()), 1..40)) {
        let states = naive::states(size, &cells);
        let mut sim = Simulator::from_grid(Grid::new(size, &cells).unwrap());
        let mut index = 0;
        for (kind, target) in moves {
            index = match kind {
                0 => index + usize::from(sim.step().is_some()),
                1 => index - usize::from(sim.back().is_some()),
                2 => sim.seek(target % states.len()).map(|()| target % states.len()).unwrap(),
                _ => { sim.run(); states.len() - 1 }
            };
            prop_assert_eq!((sim.step_index(), &sim.cells(), sim.lost()), (index, &states[index].cells, states[index].lost));
        }
    }
}
