//! Takes the log of a traced copy all the way to findings with their lines.

use super::search::{Blame, LineSearch};
use crate::debugger::evidence::trace::{Halt, Indexing, Log, TracedRun, Visibility};
use crate::debugger::explain::findings_in_trace;
use crate::debugger::model::{Finding, Grade, PrintedAnswer, Snapshot, Verdict};
use crate::debugger::source::TracedSource;
use crate::sim::Grid;

/// What a traced copy did on one input.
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
    /// How the program did on this one input.
    pub fn grade(&self) -> Grade {
        match &self.halt {
            Some(Halt { error: Some(_), .. }) => Grade::Crash,
            Some(_) => Grade::Timeout,
            None if self.has_right_answer() => Grade::Pass,
            None => Grade::Wrong,
        }
    }

    /// A right answer that comes from wrong steps is no match.
    pub fn verdict(&self) -> Verdict {
        match self.grade() {
            Grade::Pass if self.findings.is_empty() => Verdict::Match,
            Grade::Pass => Verdict::Incomplete,
            _ => Verdict::Differs,
        }
    }

    /// Whether the board was followed to the end of the run, so that no finding is left out.
    pub fn is_whole(&self) -> bool {
        self.halt.is_none() && self.visibility == Visibility::Whole
    }

    /// Whether this input shows no fault, so that an input which the program fails is worth tracing.
    pub fn shows_nothing(&self) -> bool {
        let is_clear = self.visibility == Visibility::Whole || self.has_right_answer();
        is_clear && self.findings.is_empty() && self.halt.is_none()
    }

    fn has_right_answer(&self) -> bool {
        let right = self.input.clone().into_answer() as i64;
        self.printed_answer.and_then(PrintedAnswer::integer) == Some(right)
    }
}
