//! Takes the log of a traced copy all the way to findings with their lines.

use super::search::{Blame, LineSearch};
use crate::debugger::evidence::trace::{Halt, Indexing, Log, TracedRun, Visibility};
use crate::debugger::explain::findings_in_trace;
use crate::debugger::model::{Finding, PrintedAnswer, Snapshot};
use crate::debugger::source::TracedSource;
use crate::sim::Grid;

/// What a traced copy did on one input.
#[derive(Clone)]
pub struct TraceDiagnosis {
    pub input: Grid,
    pub printed_answer: Option<PrintedAnswer>,
    pub findings: Vec<LocatedFinding>,
    pub halt: Option<Halt>,
    pub visibility: Visibility,
    /// How the program's array holds the grid, if the board was followed.
    pub indexing: Option<Indexing>,
    /// The board after each of the program's own steps.
    pub steps: Vec<Snapshot>,
}

/// A finding says what a program did, and the blame beside it says where in the source to look.
#[derive(Clone)]
pub struct LocatedFinding {
    pub finding: Finding,
    pub blame: Blame,
}

/// A finding that does not come from a trace has no lines.
impl From<Finding> for LocatedFinding {
    fn from(finding: Finding) -> Self {
        Self { finding, blame: Blame::default() }
    }
}

pub fn diagnose_trace(traced: &TracedSource, log: &Log, input: &Grid) -> TraceDiagnosis {
    let run = TracedRun::follow(traced, log, input);
    let findings = run.sand.as_ref().map_or(Vec::new(), |sand| {
        let search =
            LineSearch { timeline: &run.timeline, sand, lifts: &run.lifts, size: input.size() };
        let locate = |finding| LocatedFinding { blame: search.blame(&finding), finding };
        findings_in_trace(&run).into_iter().map(locate).collect()
    });
    TraceDiagnosis {
        input: input.clone(),
        printed_answer: run.printed_answer,
        findings,
        halt: run.halt,
        visibility: run.visibility,
        indexing: run.sand.map(|sand| sand.indexing),
        steps: run.steps,
    }
}

impl TraceDiagnosis {
    /// Whether the board was followed to the end of the run, so that no finding is left out.
    pub fn is_whole(&self) -> bool {
        self.halt.is_none() && self.visibility == Visibility::Whole
    }

    pub fn shows_fault(&self) -> bool {
        !self.findings.is_empty() || self.halt.is_some()
    }

    pub fn has_right_answer(&self) -> bool {
        let right = self.input.clone().into_answer() as i64;
        self.printed_answer.and_then(PrintedAnswer::integer) == Some(right)
    }
}
