//! Finds the tornado of a program that scatters nothing yet. It is the pair of variables that starts
//! on the centre and then moves by one cell at a time for longest.

use super::timeline::{Time, Timeline};
use crate::debugger::source::{DefinitionKind, NUMBER_TYPES, Role, Variable};
use crate::sim::{Point, spiral};

/// A program counts from 0, from 1, or from inside a border of two cells.
const SHIFTS: std::ops::RangeInclusive<i32> = 0..=2;
/// Only this many variables are tried, since each is tried with every other.
const MAX_VARIABLES: usize = 24;

pub struct Walk<'t> {
    /// The row and the column.
    pub variables: [Variable<'t>; 2],
    /// The index of the grid's first row and column.
    pub shift: i32,
    /// Each cell that it moves to, and when. It ends with the first jump.
    pub moves: Vec<(Point, Time)>,
}

/// The values that a variable takes, from the time that it is set to the centre.
struct Course<'t> {
    variable: Variable<'t>,
    values: Vec<(Time, i32)>,
}

impl<'t> Walk<'t> {
    pub fn find(timeline: &Timeline<'t>, size: usize) -> Option<Self> {
        let mut walks = Vec::new();
        for shift in SHIFTS {
            let courses = courses(timeline, spiral::position(size, 0).row + shift);
            for row in &courses {
                let columns =
                    courses.iter().filter(|it| !is_indexed_by(timeline, it.variable, row.variable));
                walks.extend(
                    columns.filter_map(|column| Self::of(timeline, [row, column], shift, size)),
                );
            }
        }
        // Unless it indexes an array by them, a program may call either variable the row.
        let is_right =
            |(&(at, _), step): (&(Point, Time), usize)| at == spiral::position(size, step);
        let right_moves =
            |walk: &Self| walk.moves.iter().zip(1..).take_while(|&it| is_right(it)).count();
        walks.into_iter().rev().max_by_key(|walk| (walk.moves.len(), right_moves(walk)))
    }

    fn of(
        timeline: &Timeline,
        [row, column]: [&Course<'t>; 2],
        shift: i32,
        size: usize,
    ) -> Option<Self> {
        let on_axis = |course: &Course, axis: usize| {
            course
                .values
                .iter()
                .map(|&(time, value)| (time, axis, value - shift))
                .collect::<Vec<_>>()
        };
        let mut changes = [on_axis(row, 0), on_axis(column, 1)].concat();
        changes.sort_unstable();
        let (mut at, mut moves) = (spiral::position(size, 0), Vec::new());
        let (mut has_moved, mut last_axis) = ([false; 2], 0);
        for (time, axis, value) in changes {
            let next =
                if axis == 0 { Point::new(value, at.col) } else { Point::new(at.row, value) };
            let distance = (next.row - at.row).abs() + (next.col - at.col).abs();
            if distance == 0 {
                continue;
            }
            // A row and a column that change in one turn of a loop make one move, and it is diagonal.
            let is_same_move = |&mut (_, last): &mut (Point, Time)| {
                (last..time).all(|it| !matches!(timeline.role(it), Role::Decides | Role::Turn))
            };
            let is_diagonal =
                moves.pop_if(|last| is_same_move(last) && last_axis != axis).is_some();
            (at, last_axis) = (next, axis);
            moves.push((at, time));
            has_moved[axis] |= distance == 1;
            // A step past the corner is harmless as long as nothing is scattered.
            if distance > 1 || is_diagonal || moves.len() == spiral::total_steps(size) {
                break;
            }
        }
        let variables = [row.variable, column.variable];
        (variables[0] != variables[1] && has_moved == [true; 2]).then_some(Self {
            variables,
            shift,
            moves,
        })
    }
}

/// Whether the run may have added to a place with indices, or through a pointer or a reference.
pub fn adds_to_a_cell(timeline: &Timeline) -> bool {
    let code = &timeline.traced.code;
    let follows_cell = |at: usize| ["]", ")"].contains(&code.before(at));
    code.program.clone().any(|at| code.text(at) == "+=" && follows_cell(at))
        && !has_yet_to_add(timeline)
        || !code.is_python()
            && code.program.clone().any(|at| {
                ["&", "*"].contains(&code.text(at)) && NUMBER_TYPES.contains(&code.before(at))
            })
}

/// Whether it has statements that add to a cell, and none of them has run.
pub fn has_yet_to_add(timeline: &Timeline) -> bool {
    let definitions = timeline.traced.planted.definitions.iter();
    let amounts: Vec<usize> = definitions.filter_map(|it| it.amount).collect();
    !amounts.is_empty() && amounts.iter().all(|&it| timeline.until(it, timeline.end()).is_empty())
}

/// A loop's counter passes the centre too, so only a variable that is set to it counts.
fn courses<'t>(timeline: &Timeline<'t>, centre: i32) -> Vec<Course<'t>> {
    let mut courses: Vec<Course> = Vec::new();
    for time in 0..timeline.events.len() {
        let Role::Defines(index) = timeline.role(time) else { continue };
        let (definition, value) =
            (timeline.definition(index), timeline.value_assigned(index, time));
        if definition.access.is_some() || value.fract() != 0.0 {
            continue;
        }
        let (variable, value) = (timeline.variable_assigned(index), value.clamp(-1e4, 1e4) as i32);
        let counts = matches!(
            definition.kind,
            DefinitionKind::Updates { .. } | DefinitionKind::Takes { .. }
        );
        match courses.iter().position(|course| course.variable == variable) {
            Some(known) => courses[known].values.push((time, value)),
            None if value == centre && !counts && courses.len() < MAX_VARIABLES => {
                courses.push(Course { variable, values: vec![(time, value)] });
            }
            None => {}
        }
    }
    courses
}

/// Whether the source has a place such as `board[first][second]`.
fn is_indexed_by(timeline: &Timeline, first: Variable, second: Variable) -> bool {
    timeline.traced.planted.accesses.iter().any(|access| {
        let names = access.indices.iter().map(|index| timeline.traced.excerpt(&index.span));
        names.eq([first.name, second.name])
    })
}
