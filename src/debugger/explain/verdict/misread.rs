//! Refuses the outputs of programs that may well be right, but whose boards would look wrong.

use crate::debugger::evidence::steps::BoardMatches;
use crate::debugger::explain::causes::Scattering;
use crate::debugger::model::{
    Board, Cause, Finding, ModelRun, Observation, OwnRun, Program, Refusal, Rule, is_right_step,
};
use crate::sim::{Grid, Heading, Point, spiral};

/// Refuses an output if its first wrong frame has an innocent cause.
pub fn refuse_misread_boards(
    observation: &Observation,
    matches: &BoardMatches,
) -> Result<(), Refusal> {
    let frame = matches.ranges.len();
    let (line, program) = (observation.frames[frame].line, Program::right());
    let mut run = program.start(&observation.input, matches.leftover);
    while run.steps < matches.reached() && run.step() {}

    if frame == 0 && is_another_input(observation) {
        Err(Refusal::OtherInput { line })
    } else if is_mid_step(observation, frame, run.clone()) {
        Err(Refusal::MidStep { line })
    } else if is_turned(&observation.board_after(frame + 1), run) {
        Err(Refusal::Turned { line })
    } else {
        Ok(())
    }
}

/// Whether the first board is some other grid, from which the next few follow by the rule.
fn is_another_input(observation: &Observation) -> bool {
    let first = observation.board_after(1);
    let cells: Vec<u32> = first.cells.iter().map(|&cell| cell as u32).collect();
    let later = &observation.frames[1..];
    let is_exact = first.cells.iter().zip(&cells).all(|(&cell, &whole)| cell == f64::from(whole));
    // No step has been made if the first cell of the path still holds its sand.
    let is_start = first.get(spiral::position(first.size, 1)) != Some(0.0)
        && observation.frames[0].changes.iter().all(|change| !change.empties());
    let Some(input) =
        Grid::new(first.size, &cells).ok().filter(|_| is_exact && is_start && later.len() > 1)
    else {
        return false;
    };
    BoardMatches::best(&Program::right(), &input, later).ranges.len() == later.len()
}

/// Whether a frame shows only some of a step's shares, and the next frame brings the others.
fn is_mid_step(observation: &Observation, frame: usize, mut run: ModelRun) -> bool {
    /// A share must be this large to count as late, since a wrong pattern moves a few grains in
    /// ways that look the same.
    const MIN_LATE: f64 = 5.0;
    let mut states = vec![run.board.clone()];
    while states.len() < 3 && run.step() {
        if run.board.cells != states[states.len() - 1].cells {
            states.push(run.board.clone());
        }
    }
    let size = run.board.size;
    let is_ahead =
        |index: &usize| spiral::step_onto(size, Point::from_index(*index, size)) > run.steps;
    let ahead = || (0..size * size).filter(is_ahead);
    let lies_between = |seen: &Board, pair: &[Board]| {
        let is_between =
            |index: usize| pair.iter().any(|state| state.cells[index] == seen.cells[index]);
        // The two cells being lifted may hold anything.
        (0..size * size).filter(|&index| !is_between(index)).count() <= 2 && ahead().all(is_between)
    };
    let Some(next) = (frame + 1..observation.frames.len())
        .find(|&next| !observation.frames[next].changes.is_empty())
    else {
        return false;
    };
    let (seen, later) = (observation.board_after(frame + 1), observation.board_after(next + 1));
    let Some(done) = states.get(1) else { return false };
    let is_late = |index: &usize| {
        seen.cells[*index] == states[0].cells[*index]
            && seen.cells[*index] + MIN_LATE <= done.cells[*index]
    };
    let is_off = |board: &Board, index: usize| {
        states.iter().all(|state| state.cells[index] != board.cells[index])
    };
    let strays = |board: &Board| (0..size * size).filter(|&index| is_off(board, index)).count();
    let arrives = |index: usize| later.cells[index] != seen.cells[index] && !is_off(&later, index);
    // A share that never comes leaves the next step with less to scatter, which shows elsewhere.
    let goes_on = later.cells.iter().zip(&seen.cells).any(|(later, seen)| later > seen);
    lies_between(&seen, &states[..2])
        && (0..size * size).filter(is_late).any(arrives)
        && goes_on
        && strays(&seen).max(strays(&later)) <= 1
        && states.windows(2).any(|pair| lies_between(&later, pair))
}

/// Whether a board is a right one, turned or reflected.
fn is_turned(seen: &Board, mut run: ModelRun) -> bool {
    /// With fewer heaps, a wrong step can mirror a right one.
    const MIN_HEAPS: usize = 6;
    let has_heaps = run.board.cells.iter().filter(|&&cell| cell > 0.0).count() >= MIN_HEAPS;
    // The board may be printed up to a leg later, and a leg is shorter than the grid is wide.
    (0..seen.size).take_while(|_| has_heaps).any(|_| {
        let is_image = Heading::ALL.into_iter().any(|heading| {
            [1, -1].into_iter().any(|hand| is_image_of(seen, &run.board, heading, hand))
        });
        let is_symmetric = Heading::ALL[1..]
            .iter()
            .any(|&heading| is_image_of(&run.board, &run.board, heading, 1));
        run.step();
        is_image && !is_symmetric
    })
}

/// Whether `board` looks like `image` when turned to `heading`, and mirrored if `hand` is -1.
fn is_image_of(image: &Board, board: &Board, heading: Heading, hand: i32) -> bool {
    let centre = spiral::position(image.size, 0);
    image.cells.iter().enumerate().all(|(index, &cell)| {
        let Point { row, col } = Point::from_index(index, image.size) - centre;
        board.get(centre + heading.turn(-col, hand * row)) == Some(cell)
    })
}

/// Refuses an output whose first board differs from the input where no early step could have
/// changed it.
pub fn refuse_other_start(
    observation: &Observation,
    own: &OwnRun,
    scattering: &Scattering,
) -> Result<(), Refusal> {
    let (size, first) = (observation.input.size(), &observation.frames[0]);
    let steps = own.leap.filter(|leap| leap.frame == 0).map_or(Some(1), |leap| leap.until);
    let Some(steps) = steps.filter(|_| observation.frames.len() > 1) else { return Ok(()) };
    let mut is_touched = vec![false; size * size];
    for step in 1..=steps.max(1) {
        let leg = spiral::Leg::of(size, step);
        let cells = Rule::right(leg.heading).offsets.into_iter().chain([Point::new(0, 0)]);
        cells
            .filter_map(|offset| (leg.position(step) + offset).index_in(size))
            .for_each(|index| is_touched[index] = true);
    }
    let is_spared = |at: Point| at.index_in(size).is_some_and(|index| !is_touched[index]);
    let spared = is_touched.iter().filter(|&&is_touched| !is_touched).count();
    let changed = first.changes.iter().filter(|change| is_spared(change.at)).count();
    // One cell may be the same by design, since the centre is 0 in every legal input.
    let is_unrelated = spared > 3
        && changed + 1 >= spared
        && first.changes.iter().any(|change| is_spared(change.at) && change.gain() < 0.0);
    // A wrong pattern would show again. A program that is right from its second step on must have
    // had other sand.
    let only_at_first =
        matches!(scattering.findings[..], [Finding { cause: Cause::Unexplained(_), .. }])
            && own.stray.is_none()
            && own.steps.iter().skip(1).all(is_right_step)
            && own
                .steps
                .iter()
                .skip(1)
                .any(|step| step.heading == Heading::Left && step.lifted >= 100.0);
    match is_unrelated || changed > 0 && only_at_first {
        true => Err(Refusal::OtherInput { line: first.line }),
        false => Ok(()),
    }
}
