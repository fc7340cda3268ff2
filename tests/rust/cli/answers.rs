//! Naming a mistake from answers alone, and the cases that `check` judges on.

use super::student::{Fault, LEFT, Student};
use super::support::{KNOWN_BUGS, PYTHON, run};
use sand_tornado::Grid;
use sand_tornado::internal::explain::{Answer, diagnose_answers};
use sand_tornado::internal::judge::cases;
use sand_tornado::internal::model::{Mistake, telling_grid};

/// Answers each input that is handed out, as a student would. Returns the names and the inputs used.
fn answer_until_named(first: Grid, program: impl Fn(&Grid) -> i64) -> (Vec<Mistake>, usize) {
    let (mut answers, mut input) = (Vec::new(), first);
    loop {
        answers.push(Answer { got: program(&input), input });
        let diagnosis = diagnose_answers(&answers);
        match diagnosis.next {
            Some(next) => input = next,
            None => return (diagnosis.confirmed().to_vec(), answers.len()),
        }
    }
}

fn id(mistake: &Mistake) -> String {
    serde_json::json!(mistake)["id"].as_str().unwrap().into()
}

#[test]
fn a_known_mistake_is_named_but_never_from_one_answer() {
    for bug in KNOWN_BUGS {
        let program = |input: &Grid| {
            run(&PYTHON, &["-S", "tests/programs/student.py", bug], input.to_string())
                .out
                .trim()
                .parse()
                .unwrap()
        };
        let (names, inputs) = answer_until_named(telling_grid(), program);
        assert_eq!(names.iter().map(id).collect::<Vec<_>>(), [bug]);
        assert!((2..=4).contains(&inputs), "{bug} took {inputs} inputs");
    }
}

/// Slips that are no wrong sign and no listed percentage, alone and in pairs.
fn unlisted_faults() -> Vec<Vec<Fault>> {
    let mut slips = Vec::new();
    for (heading, entry) in [None, Some(0), Some(1), Some(2), Some(3)]
        .into_iter()
        .flat_map(|heading| (0..9).map(move |entry| (heading, entry)))
    {
        // A move by one cell never only flips a sign. One onto α's cell is a listed mistake.
        let moves = (-1..=1).flat_map(|row| (-1..=1).map(move |col| (row, col)));
        let is_unlisted = |&(row, col): &(i32, i32)| {
            (row, col) != (0, 0) && (LEFT[entry].0 + row, LEFT[entry].1 + col) != (0, -1)
        };
        slips.extend(moves.filter(is_unlisted).map(|by| Fault::Nudged { heading, entry, by }));
        slips.extend([3, 4, 6, 8, 9, 11, 12, 15].map(|percent| Fault::Percent {
            heading,
            entry,
            percent,
        }));
    }
    let pairs = (0..slips.len()).flat_map(|index| {
        [101, 313].map(|apart| vec![slips[index], slips[(index + apart) % slips.len()]])
    });
    slips.iter().map(|&slip| vec![slip]).chain(pairs).collect()
}

#[test]
fn under_one_unlisted_fault_in_a_thousand_gets_a_name() {
    let faults = unlisted_faults();
    let gets_a_name = |faults: &&Vec<Fault>| {
        let student = Student { faults: faults.to_vec(), clears_y: true };
        !answer_until_named(telling_grid(), |input| {
            student.answer(input.size(), &input.cells()) as i64
        })
        .0
        .is_empty()
    };
    let named: Vec<_> = faults.iter().filter(gets_a_name).collect();
    println!("{} of {} unlisted faults get a name", named.len(), faults.len());
    assert!(1_000 * named.len() < faults.len(), "{named:?}");
}

#[test]
fn the_cases_catch_a_slip_at_each_rounding_threshold() {
    let small: Vec<Grid> = cases(1).into_iter().filter(|grid| grid.size() <= 9).collect();
    let mut missed = Vec::new();
    for (percent, amount) in [(10, 10), (7, 15), (5, 20), (2, 50), (1, 100)] {
        for heading in 0..4 {
            let entries = (0..9).filter(|&entry| LEFT[entry].2 == percent);
            let student = Student {
                faults: entries.map(|entry| Fault::ShortAt { heading, entry, amount }).collect(),
                clears_y: true,
            };
            let catches = |grid: &Grid| {
                student.answer(grid.size(), &grid.cells()) != grid.clone().into_answer() as f64
            };
            missed.extend((!small.iter().any(catches)).then_some((percent, heading)));
        }
    }
    assert_eq!(missed, []);
}
