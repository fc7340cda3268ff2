//! Two small squares of cells side by side: what the program did, and what it should do.

use super::number::amount;
use super::observation::agree;
use super::rule::{Fate, Rule};
use super::step::OwnStep;
use crate::sim::rule::{ALPHA, TABLE};
use crate::sim::{Point, spiral};
use serde::Serialize;

/// The cells around a wrong turn that are shown.
const PATH_SIDE: usize = 7;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Figure {
    pub side: usize,
    /// The tiles of each square, row by row.
    pub did: Vec<Tile>,
    pub should: Vec<Tile>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tile {
    /// A percentage in a figure of the pattern, or an arrow in a figure of the path.
    pub label: String,
    /// A gain in a figure of the pattern, or a step's number in a figure of the path.
    pub number: String,
    pub is_off_grid: bool,
    pub is_wrong: bool,
}

impl Figure {
    /// What each cell gained in one step. `own` is the rule that the program follows, as far as
    /// that is known.
    pub fn of_pattern(step: &OwnStep, own: &Rule) -> Self {
        Self::of_gains(step, |at, gain| match aimed_at(step, own, at) {
            (shares, amount) if agree(gain, amount) => shares,
            _ if gain > 0.0 && step.lifted > 0.0 => format!("≈{:.0}%", 100.0 * gain / step.lifted),
            _ => String::new(),
        })
    }

    /// `label_of` names what a cell gained.
    pub fn of_gains(step: &OwnStep, label_of: impl Fn(Point, f64) -> String) -> Self {
        let reach = step
            .changes
            .iter()
            .map(|change| change.at - step.y)
            .map(|offset| offset.row.abs().max(offset.col.abs()));
        let radius = reach.fold(2, i32::max).min(3);
        let side = 2 * radius as usize + 1;
        let cells = (0..side * side)
            .map(|index| step.y + Point::from_index(index, side) - Point::new(radius, radius));
        let right = Rule::right(step.heading);
        let tiles = |at: Point| {
            let (share, due) = aimed_at(step, &right, at);
            let (got, is_off_grid) = (step.gain_at(at), !step.is_on_grid(at));
            let is_blank = got == 0.0 && !agree(due, 0.0) || is_off_grid;
            let label = if is_blank { String::new() } else { label_of(at, got) };
            let is_wrong = !is_off_grid && !agree(got, due);
            let tile = |label, gain: f64| match at == step.y {
                true => Tile { label: "y".into(), number: amount(step.lifted), ..Tile::default() },
                false => Tile { label, number: signed(gain, is_wrong), is_off_grid, is_wrong },
            };
            let (mut did, should) = (tile(label, got), tile(share, due));
            // A board does not show what leaves it, and a blank would look like a share that is lost.
            if did.is_off_grid && did.number.is_empty() && !should.number.is_empty() {
                did.number = "?".into();
            }
            (did, should)
        };
        let (did, should) = cells.map(tiles).unzip();
        Self { side, did, should }
    }

    /// The order in which the cells around `centre` are lifted, with the step `from_step` marked.
    pub fn of_path(steps: &[OwnStep], size: usize, centre: Point, from_step: usize) -> Self {
        let side = PATH_SIDE.min(size);
        let start = |index: i32| (index - side as i32 / 2).clamp(0, (size - side) as i32);
        let corner = Point::new(start(centre.row), start(centre.col));
        let tile = |number: usize, heading| Tile {
            label: ["←", "↓", "→", "↑"][heading as usize].into(),
            number: number.to_string(),
            ..Tile::default()
        };
        let came_from = |step: &OwnStep| {
            let before = steps.iter().find(|other| other.number + 1 == step.number);
            before.map_or(spiral::position(size, 0), |before| before.y)
        };
        let tiles = |index| {
            let at = corner + Point::from_index(index, side);
            let due = spiral::step_onto(size, at);
            let mut should = if due > 0 {
                tile(due, spiral::Leg::of(size, due).heading)
            } else {
                Tile::default()
            };
            let visits = || steps.iter().filter(|step| step.y == at);
            let visit = visits().find(|step| step.number == from_step).or_else(|| visits().next());
            let mut did = visit.map_or(Tile::default(), |step| tile(step.number, step.heading));
            // A jump has no heading.
            if visit.is_some_and(|step| came_from(step) + step.heading.forward() != at) {
                did.label.clear();
            }
            did.is_wrong = visit.is_some_and(|step| step.number == from_step);
            should.is_wrong = due == from_step;
            (did, should)
        };
        let (did, should) = (0..side * side).map(tiles).unzip();
        Self { side, did, should }
    }
}

/// Such as `7%` or `α`.
pub fn entry_name(entry: usize) -> String {
    TABLE[entry].percent.map_or("α".into(), |percent| format!("{percent}%"))
}

/// Such as `7%+α`. Twins are `2×10%`, which fits on a tile.
pub fn label_of_entries(names: &[String]) -> String {
    match names {
        [first, second] if first == second => format!("2×{first}"),
        _ => names.join("+"),
    }
}

/// The names and the sum of the shares that a rule aims at a cell.
fn aimed_at(step: &OwnStep, rule: &Rule, cell: Point) -> (String, f64) {
    let portions = rule.scatter(step.lifted, step.y, step.size);
    let there =
        portions.iter().filter(|portion| portion.to == cell && portion.fate != Fate::Diverted);
    let name = |entry: usize| {
        if entry == ALPHA { "α".into() } else { format!("{}%", rule.percents[entry]) }
    };
    let names: Vec<String> = there.clone().map(|portion| name(portion.entry)).collect();
    (label_of_entries(&names), there.map(|portion| portion.amount).sum())
}

fn signed(gain: f64, shows_zero: bool) -> String {
    match gain {
        0.0 if !shows_zero => String::new(),
        0.0.. => format!("+{}", amount(gain)),
        _ => amount(gain),
    }
}
