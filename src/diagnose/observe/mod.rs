//! Debug output to an [`Observation`]: which numbers are the program's board, and which its total.
//! Only the input and the right run guide the reading. No mistake does.

mod boards;
mod layout;
mod notes;
mod totals;

use super::doubt::{Doubt, Refusal};
use super::follow::Following;
use super::observation::{Observation, Origin};
use super::program::Program;
use crate::read::dump::Dump;
use crate::sim::Grid;

/// An observation, and how it was read.
pub struct Reading {
    pub observation: Observation,
    /// How far the right run explains the frames.
    pub following: Following,
    pub padding: usize,
    pub is_transposed: bool,
    /// How many times the same run was printed.
    pub copies: usize,
    /// Lines that look like rows and are in no board.
    pub unread: Vec<usize>,
    /// The first lines of boards that hold something other than the sand.
    pub passed_over: Vec<usize>,
    pub doubts: Vec<Doubt>,
}

pub fn read(input: &Grid, text: &str, padding: Option<usize>) -> Result<Reading, Refusal> {
    let dump = Dump::read(text, input.size()).map_err(Refusal::Text)?;
    let layout = layout::choose(&dump, input, padding)?;
    let view = boards::View { dump: &dump, layout: &layout, input };
    let (sand, foreign) = view.sort(&layout.boards);
    let run = view.one_run(&sand)?;
    let frames = view.frames(run.boards);
    let following = Following::best(&Program::right(), input, &frames);
    let mut observation =
        Observation { input: input.clone(), frames, answer: None, origin: Origin::Printed };

    let gaps = view.gaps(&run, |after, before| dump.notes(&layout, after, before));
    let mut doubts = totals::attach(&mut observation, &following, gaps);
    if layout.is_transposed && layout::is_symmetric(input) {
        doubts.push(Doubt::SymmetricInput);
    }
    Ok(Reading {
        observation,
        following,
        padding: layout.corner.col as usize,
        is_transposed: layout.is_transposed,
        copies: run.copies,
        unread: view.gaps(&run, |after, before| dump.unread(&layout, after, before)).concat(),
        passed_over: foreign.iter().map(|&board| dump.line(board)).collect(),
        doubts,
    })
}

/// Those who already hold the frames, as a trace does, need no reading.
impl From<Observation> for Reading {
    fn from(observation: Observation) -> Self {
        Self {
            following: Following::best(&Program::right(), &observation.input, &observation.frames),
            observation,
            padding: 0,
            is_transposed: false,
            copies: 1,
            unread: Vec::new(),
            passed_over: Vec::new(),
            doubts: Vec::new(),
        }
    }
}
