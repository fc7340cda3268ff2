//! All that was found about one program, as data. `words` puts it into sentences.

use super::limits::{Place, time_limit};
use super::setup::{Built, Feeding};
use super::trial::Trial;
use crate::debugger::evidence::trace::{Halt, Visibility};
use crate::debugger::explain::stage_of;
use crate::debugger::locate::{LocatedFinding, TraceDiagnosis};
use crate::debugger::model::{Grade, Mistake, Objection, Stage, Standing};
use crate::debugger::repair::{Candidate, Helper, Outcome, Repair};
use crate::debugger::source::{ProgrammingLanguage, Untraceable};

#[derive(Clone, Default)]
pub struct Judgement {
    pub place: Place,
    pub language: Option<ProgrammingLanguage>,
    pub complaint: Option<Complaint>,
    pub obstacle: Option<Obstacle>,
    /// The run that shows best how it fails.
    pub failure: Option<Trial>,
    pub halt: Option<Halt>,
    pub objections: Vec<Objection>,
    pub stray_index: Option<StrayIndex>,
    /// The line of a function that ended without returning a value.
    pub missing_return: Option<usize>,
    pub all_cases: usize,
    pub cases_run: usize,
    pub cases_right: usize,
    /// The size of the last case that was run.
    pub largest: usize,
    /// The slowest run of the largest size that it got right.
    pub time: Option<CaseTime>,
    /// Whether it printed the very same for every input.
    pub ignores_input: bool,
    pub trace: Option<TraceDiagnosis>,
    pub untraced: Option<Untraced>,
    /// Findings from a declaration or an edit, or on the telling grid from printed boards or a known mistake.
    pub untraced_findings: Vec<LocatedFinding>,
    pub mistakes: Vec<Mistake>,
    /// There is none for a command, or for a source that could not be run.
    pub(super) subject: Option<Subject>,
    /// There is none unless fixes were searched for.
    pub repair: Option<Repair>,
}

/// What a search for fixes goes on from.
#[derive(Clone)]
pub(super) struct Subject {
    pub built: Built,
    pub feeding: Feeding,
    pub seed: u64,
    pub screened: Screened,
}

/// The first edits of a source's list, once they have been run.
#[derive(Clone, Default)]
pub(super) struct Screened {
    pub count: usize,
    /// Those that helped, likeliest first.
    pub helpers: Vec<Helper>,
    /// Those that only bring the total nearer, each with what it still misses by.
    pub nearer: Vec<(Candidate, f64)>,
    /// What the source does without any edit.
    pub baseline: Option<Outcome>,
}

/// What a compiler said of a source that it did not build.
#[derive(Clone)]
pub struct Complaint {
    pub text: String,
    pub line: Option<usize>,
}

/// What kept us from judging. None of these is the student's fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Our compiler or our Python lacks a header or a module that the judge may have.
    Lacks {
        name: String,
    },
    /// The compiler failed for a reason of its own.
    Compiler,
    BusyMachine {
        size: usize,
    },
    /// It took long, or was stopped, where time says little about the judge's.
    SlowHere {
        size: usize,
        seconds: f64,
        has_ended: bool,
    },
    /// It asked for more than the judge's memory, and we cannot see how much of that it touched.
    MemoryUnseen {
        megabytes: f64,
    },
    BrowserStack {
        size: usize,
    },
    /// This line makes room for pointers of 32 bits, as wasm has. The judge's have 64.
    NarrowPointers {
        line: usize,
    },
    /// Its own debug output grew too long to wait for, or to find the answer in.
    Drowned {
        size: usize,
    },
    /// The copy in an IDE ran on one grid, or ended before the last case.
    CasesNotRun,
}

#[derive(Clone, Copy, Debug)]
pub struct CaseTime {
    pub size: usize,
    pub seconds: f64,
}

/// An index outside its array, in C or C++.
#[derive(Clone, Copy, Debug)]
pub struct StrayIndex {
    pub line: usize,
    /// A `vector` does not say which index it was.
    pub index: Option<i64>,
    pub size: usize,
}

/// Why a program that fails has no trace.
#[derive(Clone, Copy, Debug)]
pub enum Untraced {
    Source(Untraceable),
    CopyFailed,
}

impl Judgement {
    /// The judge's limit for this language, in seconds.
    pub fn time_limit(&self) -> f64 {
        time_limit(self.language)
    }

    pub fn grade(&self) -> Grade {
        let is_drowned = matches!(self.obstacle, Some(Obstacle::Drowned { .. }));
        match (&self.failure, &self.obstacle) {
            (Some(failure), _) => failure.grade(),
            (None, Some(_)) if !is_drowned || self.cases_right == 0 => Grade::Incomplete,
            _ if self.complaint.is_some() => Grade::Crash,
            _ if !self.objections.is_empty() => Grade::Rejected,
            _ if self.cases_right == self.all_cases => Grade::Pass,
            _ => Grade::Incomplete,
        }
    }

    pub fn has_right_answers(&self) -> bool {
        self.failure.is_none() && self.cases_right == self.all_cases && self.cases_right > 0
    }

    /// Whether this source was taken through the cases. What is given as C++ may have been built as C.
    pub fn is_of(&self, text: &str, language: ProgrammingLanguage) -> bool {
        self.subject.as_ref().is_some_and(|Subject { built, .. }| {
            built.text == text && built.language.is_c_or_cpp() == language.is_c_or_cpp()
        })
    }

    /// Whether it is a source that runs here, that a judge would refuse, and that is more than a start.
    pub fn may_be_fixed(&self) -> bool {
        self.subject.is_some()
            && self.place != Place::Ide
            && self.trace.as_ref().is_none_or(|it| {
                !matches!(it.visibility, Visibility::NothingYet | Visibility::WalkOnly)
                    || it.shows_fault()
            })
            && ![Grade::Pass, Grade::Incomplete].contains(&self.grade())
    }

    /// Whether its answers never change, and it was not seen to read the grid.
    pub fn may_not_read(&self) -> bool {
        let reading = self.stages().map(|stages| stages[Stage::Reading as usize]);
        self.ignores_input && reading != Some(Standing::Right)
    }

    /// The trace, if the findings come from it.
    pub fn trace_of_findings(&self) -> Option<&TraceDiagnosis> {
        self.trace.as_ref().filter(|trace| !trace.findings.is_empty())
    }

    pub fn findings(&self) -> &[LocatedFinding] {
        self.trace_of_findings().map_or(&self.untraced_findings, |trace| &trace.findings)
    }

    /// In the order of [`Stage::ALL`]. Right answers on every case vouch for all that leads to them.
    pub fn stages(&self) -> Option<[Standing; 7]> {
        let mut stages = match &self.trace {
            _ if self.has_right_answers() => [Standing::Right; 7],
            Some(trace) => trace.stages,
            None => return None,
        };
        let undated = self.findings().iter().filter(|it| it.finding.step.is_none());
        for stage in undated.filter_map(|it| stage_of(&it.finding)) {
            stages[stage as usize] = Standing::Wrong;
        }
        // A wrong answer lies in some stage, so a trace that shows none wrong vouches for none.
        let is_wrong = self.failure.as_ref().is_some_and(|it| it.grade() != Grade::Timeout);
        if is_wrong && stages == [Standing::Right; 7] {
            stages.fill(Standing::Unseen);
        }
        let is_of_output = |it: &Objection| {
            matches!(it, Objection::OtherOutput { .. } | Objection::WritesFile { .. })
        };
        let output = &mut stages[Stage::Output as usize];
        if *output == Standing::Right && self.objections.iter().any(is_of_output) {
            *output = Standing::Wrong;
        }
        Some(stages)
    }

    /// The first stage that is not written yet, in a program that has nothing wrong so far.
    pub fn next_stage(&self) -> Option<Stage> {
        let (trace, stages) = (self.trace.as_ref()?, self.stages()?);
        let is_seen = matches!(
            trace.visibility,
            Visibility::Whole | Visibility::WalkOnly | Visibility::NothingYet
        );
        let is_sound = is_seen
            && self.halt.is_none()
            && self.findings().is_empty()
            && !stages.contains(&Standing::Wrong)
            && !trace.has_right_answer();
        let first = stages.iter().position(|&standing| standing == Standing::Unseen);
        first.filter(|_| is_sound).map(|index| Stage::ALL[index])
    }

    /// The one line that the verdict is about. Findings have lines of their own.
    pub fn line(&self) -> Option<usize> {
        let stop =
            self.complaint.as_ref().map(|it| it.line).or(self.halt.as_ref().map(|it| it.line));
        let objection = self.objections.iter().find_map(Objection::line);
        let stray =
            self.stray_index.filter(|_| self.trace_of_findings().is_none()).map(|it| it.line);
        let objection = objection.filter(|_| self.grade() == Grade::Rejected);
        objection.or(self.missing_return).or(stop.flatten()).or(stray)
    }
}
