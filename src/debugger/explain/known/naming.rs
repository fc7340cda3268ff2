//! Finds the known mistakes that reproduce an output.

use super::catalogue::{CATALOGUE, KnownProgram};
use crate::debugger::evidence::steps::{BoardMatches, CENTRE_SETTLES, Cadence, Overrides};
use crate::debugger::explain::verdict::{Diagnosis, diagnose_boards};
use crate::debugger::model::{Board, Finding, Leftover, Observation, Program, Verdict, WalkEnd};
use crate::sim::{Grid, spiral};

/// Up to this size, a known program is run step by step to describe it.
const MAX_REPLAYED_SIZE: usize = 51;
/// On a crop of this size, the centre changes just as it does on the whole grid.
const CROP: usize = 31;

/// The known programs that would print just what was observed, commonest first.
pub fn programs_that_reproduce(
    observation: &Observation,
    diagnosis: &Diagnosis,
) -> Vec<&'static KnownProgram> {
    let is_faultless = diagnosis.step.is_none() && diagnosis.total.is_none();
    if diagnosis.verdict == Verdict::Match
        || is_faultless
            && (diagnosis.has_right_answer()
                || diagnosis.last_match == spiral::total_steps(observation.input.size()))
    {
        return Vec::new();
    }
    let is_stepwise = matches!(diagnosis.understood.cadence, Cadence::Step | Cadence::BeforeStep);
    // A right output that stops early is explained only by a mistake that stops just there.
    let must_end = is_faultless
        || observation.answer.is_some()
            && diagnosis.understood.cadence == Cadence::Step
            && !diagnosis.understood.initial;
    // If there is a board for each step, one that does not come with the next step never will.
    let is_whole =
        is_stepwise && observation.frames.len() >= spiral::total_steps(observation.input.size());
    let search =
        Reproducer { observation, must_end, max_stride: if is_whole { 1 } else { usize::MAX } };
    let centres = CentreTest::of(observation);
    let fits = |KnownProgram { program, .. }: &KnownProgram| {
        let leftovers = Leftover::USUAL.into_iter().filter(|&leftover| {
            !is_stepwise || [leftover, Leftover::Other].contains(&diagnosis.understood.leftover)
        });
        leftovers.into_iter().any(|leftover| {
            centres.allow(program, leftover) && search.reproduces(program, leftover)
        })
    };
    // If only the ending is wrong, any mistake that does not show on this input would fit. So only
    // those that end early are tried.
    let could_show =
        |known: &&KnownProgram| !is_faultless || known.program.walk.stop != WalkEnd::AtCorner;
    CATALOGUE.iter().filter(could_show).filter(|known| fits(known)).collect()
}

/// What would be found if a program printed its board after each step.
pub fn findings_of(program: &Program, input: &Grid) -> Vec<Finding> {
    if input.size() > MAX_REPLAYED_SIZE {
        return Vec::new();
    }
    let observation = program.observe(input);
    if observation.frames.is_empty() {
        return Vec::new();
    }
    diagnose_boards(&mut observation.into(), Overrides::EACH_STEP)
        .map_or(Vec::new(), |diagnosis| diagnosis.findings)
}

struct Reproducer<'a> {
    observation: &'a Observation,
    must_end: bool,
    max_stride: usize,
}

impl Reproducer<'_> {
    fn reproduces(&self, program: &Program, leftover: Leftover) -> bool {
        let Observation { input, frames, answer, .. } = self.observation;
        let matches = BoardMatches::with(program, input, frames, leftover, self.max_stride);
        if matches.ranges.len() < frames.len() || self.must_end && !matches.is_at_end {
            return false;
        }
        let mut run = program.start(input, leftover);
        let mut lost = vec![0.0];
        while run.step() {
            lost.push(run.lost);
        }
        let mut totals = frames
            .iter()
            .zip(&matches.ranges)
            .filter_map(|(frame, range)| Some((frame.total?, range)));
        totals.all(|(total, range)| lost[range.first..=range.last].contains(&total.value))
            && answer.is_none_or(|answer| answer.value == run.lost)
    }
}

/// A quick test that spares most mistakes a run of a large grid: the centre of the last board must
/// be one that the mistake passes through on a small crop.
struct CentreTest {
    crop: Option<Grid>,
    seen: Vec<Option<f64>>,
}

impl CentreTest {
    fn of(observation: &Observation) -> Self {
        let spare = observation.input.size().saturating_sub(CROP) / 2;
        Self {
            crop: observation.input.crop(CROP, (spare, spare)),
            seen: centre(&observation.board_after(observation.frames.len())),
        }
    }

    fn allow(&self, program: &Program, leftover: Leftover) -> bool {
        let Some(crop) = &self.crop else { return true };
        let mut run = program.start(crop, leftover);
        while centre(&run.board) != self.seen {
            if run.steps == CENTRE_SETTLES || !run.step() {
                return false;
            }
        }
        true
    }
}

fn centre(board: &Board) -> Vec<Option<f64>> {
    spiral::position(board.size, 0).reach().map(|at| board.get(at)).collect()
}
