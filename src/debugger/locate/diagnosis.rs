//! Takes the log of a traced copy all the way to findings with their lines.

use super::search::{Blame, LineSearch};
use super::suspects::Suspect;
use crate::debugger::evidence::trace::{Halt, Indexing, Landmarks, Log, TracedRun, Visibility};
use crate::debugger::explain::{assess, stages};
use crate::debugger::model::{
    Check, Finding, FindingKind, PrintedAnswer, Snapshot, Stage, Standing,
};
use crate::debugger::source::TracedSource;
use crate::sim::{Grid, spiral};
use std::collections::BTreeSet;

/// What a traced copy did on one input.
#[derive(Clone)]
pub struct TraceDiagnosis {
    pub input: Grid,
    pub printed_answer: Option<PrintedAnswer>,
    pub findings: Vec<LocatedFinding>,
    pub passed: BTreeSet<Check>,
    /// In the order of `Stage::ALL`.
    pub stages: [Standing; 7],
    /// Whether it goes on past the corner, and moves no sand there.
    pub has_idle_end: bool,
    pub halt: Option<Halt>,
    /// The lines that lead to the one on which it halted, nearest first.
    pub halt_suspects: Vec<Suspect>,
    pub visibility: Visibility,
    /// Whether the copy had to stop at its first stray index, since that spoils the log.
    pub is_strict: bool,
    /// How the program's array holds the grid, if the board was followed.
    pub indexing: Option<Indexing>,
    /// The lines that give sand to a cell with a negative index, while the tornado is on its spiral.
    pub negative_writes: BTreeSet<usize>,
    /// It becomes a finding if a build with checks shows that the board takes no such index.
    pub outside: Option<LocatedFinding>,
    /// The board after each of the program's own steps.
    pub steps: Vec<Snapshot>,
    pub landmarks: Landmarks,
    /// The variables that only ever hold N.
    pub size_names: Vec<String>,
    /// How many events it logged.
    pub events: usize,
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
    let assessment = assess(&run);
    let sand = run.sand.as_ref().map(|sand| sand.accesses.clone()).unwrap_or_default();
    let search = LineSearch {
        run: &run,
        timeline: &run.timeline,
        sand: &sand,
        steps: &assessment.steps,
        idle_tests: &[],
    };
    let locate = |finding: &Finding| LocatedFinding {
        blame: search.blame(finding),
        finding: finding.clone(),
    };
    // The boards are built on the input, so they are the program's own only if it began with that.
    let has_true_boards = run.sand.is_some() && run.first_board.wrong.is_empty();
    TraceDiagnosis {
        negative_writes: assessment.negative_writes(&run).map(|write| write.line).collect(),
        input: input.clone(),
        printed_answer: run.printed_answer,
        findings: assessment.findings.iter().map(locate).collect(),
        outside: assessment.outside.as_ref().map(locate),
        halt_suspects: search.halting(),
        size_names: run.size_names(),
        events: log.events.len(),
        stages: stages(&run, &assessment),
        passed: assessment.passed,
        has_idle_end: run.has_idle_end,
        visibility: run.visibility,
        is_strict: false,
        indexing: run.indexing(),
        landmarks: run.landmarks(),
        halt: run.halt,
        steps: if has_true_boards { run.steps } else { Vec::new() },
    }
}

impl TraceDiagnosis {
    pub fn shows_fault(&self) -> bool {
        !self.findings.is_empty() || self.halt.is_some()
    }

    /// Whether the first step's y still has sand after the second, which gives it none.
    pub fn keeps_sand_on_y(&self) -> bool {
        let [first, second, ..] = &self.steps[..] else { return false };
        first.y.index_in(self.input.size()).is_some_and(|index| {
            first.cells[index] > 0.0 && second.cells[index] == first.cells[index]
        })
    }

    /// Such a write may land in any variable, so a total that goes wrong after it is no fault of the counting.
    pub fn add_stray_write(&mut self, stray: LocatedFinding) {
        let is_later =
            |it: &LocatedFinding| it.finding.step.is_none_or(|it| Some(it) > stray.finding.step);
        let count = self.findings.len();
        self.findings.retain(|it| it.finding.kind != FindingKind::Total || !is_later(it));
        if self.findings.len() < count {
            self.stages[Stage::Total as usize] = Standing::Unseen;
        }
        self.stages[Stage::Edges as usize] = Standing::Wrong;
        let place = self.findings.iter().position(is_later).unwrap_or(self.findings.len());
        self.findings.insert(place, stray);
    }

    /// What an edit may aim at: each finding, and then getting further than a run that halts. There is
    /// always one aim, though it may have no checks.
    pub fn aims(&self) -> Vec<Vec<Check>> {
        if !self.shows_fault() && self.has_right_answer() {
            return vec![Vec::new()];
        }
        let arrivals = Check::arrivals(1..=spiral::total_steps(self.input.size()));
        let to_the_end = self.open(&[arrivals, vec![Check::Ends]].concat());
        let of_findings = self.findings.iter().map(|it| it.finding.checks.clone());
        of_findings
            .chain((self.halt.is_some() || self.findings.is_empty()).then_some(to_the_end))
            .collect()
    }

    /// Those of some checks that it does not pass yet.
    pub fn open(&self, checks: &[Check]) -> Vec<Check> {
        checks.iter().copied().filter(|check| !self.passed.contains(check)).collect()
    }

    pub fn has_right_answer(&self) -> bool {
        let right = self.input.clone().into_answer() as i64;
        self.printed_answer.and_then(PrintedAnswer::integer) == Some(right)
    }
}
