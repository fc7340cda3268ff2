//! A run as the page shows it: the present step, and the history of the whole run.

use super::convert::{self, Fallible, typed};
use super::input::Cases;
use crate::sim::history::{Change, History};
use crate::sim::spiral::{self, Leg};
use crate::sim::{Grid, Point, Simulator, Step};
use std::fmt::Write;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// @internal
#[wasm_bindgen]
pub struct Run {
    now: Simulator,
    history: History,
    #[wasm_bindgen(readonly)]
    pub size: usize,
    #[wasm_bindgen(readonly, js_name = totalSteps)]
    pub total_steps: usize,
    #[wasm_bindgen(readonly)]
    pub answer: f64,
    /// The input's largest cell, which fixes the scale of depth and colour.
    #[wasm_bindgen(readonly)]
    pub largest: u32,
}

#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(constructor)]
    pub fn new(cases: &Cases, index: usize) -> Fallible<Run> {
        let grid = cases.grid(index)?;
        let largest = grid.rows().map(|row| row.iter().fold(0, |a, &b| b.max(a))).fold(0, u32::max);
        let history = History::of(grid.clone());
        let now = Simulator::from_grid(grid.clone());
        let (size, total_steps) = (now.size(), now.total_steps());
        let answer = history.lost_by(total_steps) as f64;
        Ok(Self { now, history, size, total_steps, answer, largest })
    }

    /// Moves to a step and tells what it did.
    pub fn seek(&mut self, step: usize) -> Fallible<Option<Ts<Step>>> {
        let now = self.now.step_index();
        if step == now + 1 {
            self.now.step();
        } else if step != now {
            self.now.seek(step).map_err(convert::range_error)?;
        }
        Ok(self.now.last_step().as_ref().map(typed))
    }

    #[wasm_bindgen(js_name = sandAt)]
    pub fn sand_at(&self, row: i32, col: i32) -> u32 {
        self.now.sand_at(Point::new(row, col)).unwrap_or(0)
    }

    /// The board as it stands, in the judge's format.
    pub fn text(&self) -> String {
        self.now.grid.to_string()
    }

    /// Runs on to `step`, and returns a line of trace for each step on the way.
    #[wasm_bindgen(js_name = traceTo)]
    pub fn trace_to(&mut self, step: usize) -> String {
        let mut trace = String::new();
        for _ in self.now.step_index()..step {
            let _ = self.now.step().map(|step| writeln!(trace, "{step}"));
        }
        trace
    }

    /// The step on which each leg ends.
    #[wasm_bindgen(js_name = legEnds)]
    pub fn leg_ends(&self) -> Vec<usize> {
        spiral::legs(self.size).map(|leg| leg.end).collect()
    }

    /// Where the tornado stands after `step`.
    pub fn position(&self, step: usize) -> Ts<Point> {
        let step = step.min(self.total_steps);
        typed(&Leg::of(self.size, step).position(step))
    }

    /// The step that lands on a cell of the grid.
    #[wasm_bindgen(js_name = stepOnto)]
    pub fn step_onto(&self, row: i32, col: i32) -> usize {
        spiral::step_onto(self.size, Point::new(row, col))
    }

    /// The sand that is off the grid after `step`.
    #[wasm_bindgen(js_name = lostBy)]
    pub fn lost_by(&self, step: usize) -> f64 {
        self.history.lost_by(step) as f64
    }

    /// What the `count` steps up to `step` lifted, on average.
    #[wasm_bindgen(js_name = meanLifted)]
    pub fn mean_lifted(&self, step: usize, count: usize) -> f64 {
        self.history.mean_lifted(step, count)
    }

    /// The next step that loses sand.
    #[wasm_bindgen(js_name = lossAfter)]
    pub fn loss_after(&self, step: usize) -> Option<usize> {
        self.history.loss_after(step)
    }

    /// Every step of the run that changes a cell which starts with `initial`.
    pub fn changes(&self, row: i32, col: i32, initial: u32) -> Vec<Ts<Change>> {
        self.history.changes(Point::new(row, col), initial).iter().map(typed).collect()
    }
}

impl Run {
    pub(super) fn grid(&self) -> &Grid {
        &self.now.grid
    }

    pub(super) fn step_index(&self) -> usize {
        self.now.step_index()
    }

    pub(super) fn last_step(&self) -> Option<Step> {
        self.now.last_step()
    }
}
