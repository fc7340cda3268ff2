//! The three things that a diagnosis never does, over faults that are mostly not on its list.

use super::printing::{Extra, Printing, Shape, When, any_printing};
use super::student::{Fault, State, Student, any_fault};
use crate::support::seeded;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sand_tornado::Grid;
use sand_tornado::internal::evidence::steps::Overrides;
use sand_tornado::internal::explain::{Diagnosis, diagnose_dump};
use sand_tornado::internal::model::{Refusal, Verdict};

/// Dense, sparse or thin.
fn any_input() -> impl Strategy<Value = Grid> {
    (select(vec![3, 5, 5, 7, 9]), any::<u64>(), 0..4).prop_map(|(size, seed, density)| {
        let shape = |cell: u32| match density {
            0 => cell * u32::from(cell.is_multiple_of(5)),
            1 => cell % 30,
            _ => cell,
        };
        let cells: Vec<u32> =
            Grid::random(size, seed).unwrap().cells().into_iter().map(shape).collect();
        Grid::new(size, &cells).unwrap()
    })
}

struct Case {
    states: Vec<State>,
    text: String,
    diagnosis: Result<Diagnosis, Refusal>,
}

fn case(input: &Grid, student: &Student, printing: Printing) -> Case {
    let states = student.run(input.size(), &input.cells());
    let text = printing.print(input.size(), &states);
    Case { diagnosis: diagnose_dump(input, &text, Overrides::default()), states, text }
}

/// The first steps at which the board differs, and at which the board or the total does.
fn first_wrong(wrong: &[State], right: &[State], from: usize) -> [usize; 2] {
    let first = |differs: fn(&State, &State) -> bool| {
        let last = |states: &[State], step: usize| states[step.min(states.len() - 1)].clone();
        (from..wrong.len().max(right.len()))
            .find(|&step| differs(&last(wrong, step), &last(right, step)))
            .unwrap_or(usize::MAX)
    };
    [first(|a, b| a.board != b.board), first(|a, b| a.board != b.board || a.lost != b.lost)]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_right_program_is_never_told_that_it_differs(input in any_input(), clears_y: bool, printing in any_printing()) {
        let right = case(&input, &Student { faults: Vec::new(), clears_y }, printing);
        let verdict = right.diagnosis.as_ref().map(|diagnosis| diagnosis.verdict);
        prop_assert!(!matches!(verdict, Ok(Verdict::Differs)), "{input}\n{}", right.text);
    }

    #[test]
    fn a_wrong_program_is_never_told_that_all_is_right_nor_given_a_false_step(
        input in any_input(), faults in prop::collection::vec(any_fault(), 1..4),
        clears_y in prop::bool::weighted(0.75), printing in any_printing(),
    ) {
        let right = Student { faults: Vec::new(), clears_y }.run(input.size(), &input.cells());
        let Case { states, text, diagnosis } = case(&input, &Student { faults, clears_y }, printing);
        let shown = printing.steps(&states);
        let is_never_right = |differs: &dyn Fn(&State, &State) -> bool| shown.iter().any(|&step| right.iter().all(|state| differs(state, &states[step])));
        let shows_fault = printing.has_answer && states.last().unwrap().lost != right.last().unwrap().lost
            || is_never_right(&|a, b| a.board != b.board)
            || [Extra::Total, Extra::TotalAbove].contains(&printing.extra) && is_never_right(&|a, b| a.lost != b.lost);

        // Declining an output says nothing false. The test below holds how often that may happen.
        if let Ok(diagnosis) = diagnosis {
            prop_assert!(diagnosis.verdict != Verdict::Match || !shows_fault, "{input}\n{text}");
            // A wrong heap can leave the grid between two boards, and then the output does not show it.
            let is_as_right = |step: &&usize| right.get(**step).is_some_and(|state| state.board == states[**step].board);
            let healed = shown.iter().take_while(is_as_right).last().map_or(0, |&step| step);
            let firsts = [0, healed].map(|from| first_wrong(&states, &right, from)).concat();
            let is_true = |step| firsts.iter().any(|first| (diagnosis.last_match + 1..=step).contains(first));
            prop_assert!(diagnosis.step.is_none_or(is_true), "{:?} after {}:\n{input}\n{text}", diagnosis.step, diagnosis.last_match);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// As `printf("%3d")` prints them: an amount that is too long pushes the rest of its row along.
    /// `%-2d` is not among them, since nothing tells its rows from those of `%d` and a space.
    #[test]
    fn columns_that_are_too_narrow_are_refused_or_give_no_false_step(
        input in any_input(), faults in prop::collection::vec(any_fault(), 0..2), printing in any_printing(),
        (width, is_left_aligned) in select(vec![(2, false), (3, false), (3, true), (4, false), (4, true)]),
        is_numbered: bool, is_trimmed: bool,
    ) {
        let states = Student { faults, clears_y: true }.run(input.size(), &input.cells());
        prop_assume!(states.iter().flat_map(|state| &state.board).all(|cell| cell.fract() == 0.0));
        let spaced = Printing { shape: Shape::Rows, ..printing }.print(input.size(), &states);
        let padded = |cell: &&str| if is_left_aligned { format!("{cell:<width$}") } else { format!("{cell:>width$}") };
        let mut numbers = (0..input.size()).cycle();
        let in_columns = |line: &str| {
            let cells: Vec<&str> = line.split(' ').collect();
            if cells.len() != input.size() || cells.iter().any(|cell| cell.parse::<i64>().is_err()) {
                return format!("{line}\n");
            }
            let label = numbers.next().filter(|_| is_numbered).map(|row| format!("{row}:"));
            let row: String = label.into_iter().chain(cells.iter().map(padded)).collect();
            format!("{}\n", if is_trimmed { row.trim_end() } else { &row })
        };
        let text: String = spaced.lines().map(in_columns).collect();
        let said = |text: &str| {
            let diagnosis = diagnose_dump(&input, text, Overrides::default()).ok()?;
            Some((diagnosis.verdict, diagnosis.step.map(|step| (diagnosis.last_match, step))))
        };
        let (narrow, plain) = (said(&text), said(&spaced));
        let claims_nothing = narrow.is_none_or(|(verdict, ..)| verdict == Verdict::Incomplete);
        prop_assert!(claims_nothing || narrow == plain, "{narrow:?} for {plain:?}, width {width}\n{input}\n{text}");
    }
}

fn sample<T: std::fmt::Debug>(strategy: impl Strategy<Value = T>, count: usize) -> Vec<T> {
    let mut runner = TestRunner::new(seeded(1));
    (0..count).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

#[test]
fn caution_does_not_keep_right_programs_from_a_match() {
    let cases = sample((any_input(), any::<bool>(), any_printing()), 300);
    let whole: Vec<_> = cases
        .iter()
        .filter(|(_, _, printing)| printing.has_answer && printing.when != When::EveryThird)
        .collect();
    let matches = |(input, clears_y, printing): &(Grid, bool, Printing)| {
        let right = case(input, &Student { faults: Vec::new(), clears_y: *clears_y }, *printing);
        right.diagnosis.is_ok_and(|diagnosis| diagnosis.verdict == Verdict::Match)
    };
    let matched = whole.iter().filter(|case| matches(case)).count();
    println!("{matched} of {} right outputs match", whole.len());
    assert!(100 * matched >= 97 * whole.len());
}

/// Two faults of one kind may merge, or cancel, so each program has at most one of a kind.
#[test]
fn each_fault_gives_one_finding_of_its_kind() {
    for (count, percent_needed) in [(1, 95), (2, 85), (3, 65)] {
        let differ = |faults: &Vec<Fault>| {
            (1..faults.len()).all(|index| {
                faults[..index].iter().all(|other| other.kind() != faults[index].kind())
            })
        };
        let faults = prop::collection::vec(any_fault(), count).prop_filter("kinds differ", differ);
        let is_described = |(size, seed, faults, clears_y): &(usize, u64, Vec<Fault>, bool)| {
            let student = Student { faults: faults.clone(), clears_y: *clears_y };
            let diagnosis =
                case(&Grid::random(*size, *seed).unwrap(), &student, Printing::PLAIN).diagnosis;
            let findings = diagnosis.map_or(Vec::new(), |diagnosis| diagnosis.findings);
            let is_found = |fault: &Fault| {
                findings.iter().any(|finding| serde_json::json!(finding.kind) == fault.kind())
            };
            findings.len() == count && faults.iter().all(is_found)
        };
        let programs =
            sample((select(vec![5, 7, 9]), any::<u64>(), faults, prop::bool::weighted(0.75)), 100);
        let described = programs.iter().filter(|program| is_described(program)).count();
        println!("{count} faults: {described} of 100 programs get just their kinds");
        assert!(described >= percent_needed);
    }
}
