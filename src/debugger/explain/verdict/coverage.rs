//! Which parts of a program an input never puts to the test.

use crate::debugger::model::{Fate, Leftover, Program, Sides};
use crate::sim::{Grid, Heading};
use serde::Serialize;

/// From this much sand, every share is at least one grain.
const FULL_LIFT: f64 = 100.0;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Coverage {
    /// The headings in which no sand is lifted.
    pub untested_headings: Vec<Heading>,
    /// The headings in which so little is lifted that some shares are always 0.
    pub thin_headings: Vec<Heading>,
    /// The edges over which no sand leaves, each named by the heading that leads to it.
    pub untested_edges: Vec<Heading>,
}

impl Coverage {
    /// What the first `steps` of the right run put to the test.
    pub fn of(input: &Grid, steps: usize) -> Self {
        let program = Program::right();
        let mut run = program.start(input, Leftover::Nothing);
        let (mut most_lifted, mut is_crossed) = ([0.0; 4], [false; 4]);
        while run.steps < steps && run.step() {
            let Some(step) = run.scattered else { continue };
            most_lifted[step.heading as usize] =
                step.lifted.max(most_lifted[step.heading as usize]);
            for portion in step
                .portions
                .iter()
                .filter(|portion| portion.fate == Fate::Leaves && portion.amount > 0.0)
            {
                Sides::crossed(portion.to, input.size())
                    .iter()
                    .for_each(|side| is_crossed[side as usize] = true);
            }
        }
        let those = |test: &dyn Fn(usize) -> bool| {
            Heading::ALL.into_iter().filter(|&heading| test(heading as usize)).collect()
        };
        Self {
            untested_headings: those(&|heading| most_lifted[heading] == 0.0),
            thin_headings: those(&|heading| (1.0..FULL_LIFT).contains(&most_lifted[heading])),
            untested_edges: those(&|side| !is_crossed[side]),
        }
    }
}
