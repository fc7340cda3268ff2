//! Reads debug output as an [`Observation`]. It decides which numbers are the program's board and
//! which are its total. Only the input and the right run guide that choice, and no known mistake
//! does.

mod boards;
mod layout;
mod notes;
mod text;
mod totals;

pub use text::{answer_beside, answer_in};

use crate::debugger::evidence::steps::BoardMatches;
use crate::debugger::model::{Doubt, Observation, Program, Refusal};
use crate::input::check_is_text;
use crate::sim::Grid;
use boards::DumpView;
use layout::{choose_layout, is_symmetric};
use text::Dump;
use totals::attach_totals;

/// An observation, and how it was read.
pub struct DumpReading {
    pub observation: Observation,
    /// The steps of the right run that the frames show, up to the first wrong frame.
    pub matches: BoardMatches,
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

pub fn read_dump(input: &Grid, text: &str, padding: Option<usize>) -> Result<DumpReading, Refusal> {
    let dump = Dump::read(text, input.size())?;
    let layout = choose_layout(&dump, input, padding)
        .map_err(|refusal| check_is_text(text).map_or_else(Refusal::Text, |()| refusal))?;
    let view = DumpView { dump: &dump, layout: &layout, input };
    let (sand, foreign) = view.sort(&layout.boards);
    let run = view.one_run(&sand)?;
    let frames = view.frames(run.boards);
    let matches = BoardMatches::best(&Program::right(), input, &frames);
    let mut observation = Observation { input: input.clone(), frames, answer: None };

    let gaps = view.gaps(&run, |after, before| dump.notes(&layout, after, before));
    let mut doubts = attach_totals(&mut observation, &matches, gaps);
    if layout.is_transposed && is_symmetric(input) {
        doubts.push(Doubt::SymmetricInput);
    }
    Ok(DumpReading {
        observation,
        matches,
        padding: layout.corner.col as usize,
        is_transposed: layout.is_transposed,
        copies: run.copies,
        unread: view.gaps(&run, |after, before| dump.unread(&layout, after, before)).concat(),
        passed_over: foreign.iter().map(|&board| dump.line(board)).collect(),
        doubts,
    })
}

/// A trace gives its frames directly, so none of the questions of reading arise.
impl From<Observation> for DumpReading {
    fn from(observation: Observation) -> Self {
        Self {
            matches: BoardMatches::best(&Program::right(), &observation.input, &observation.frames),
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
