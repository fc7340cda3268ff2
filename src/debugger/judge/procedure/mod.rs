//! The one procedure by which a program is judged, on the page and in a terminal.

mod batches;
mod building;
mod checks;
mod confirming;
mod explaining;
mod feeding;
mod mending;
mod remedies;
mod running;
mod screening;
mod tracing;
mod versions;

use super::cases::cases;
use super::judgement::{Judgement, Obstacle, Subject};
use super::limits::Place;
use super::orders::{Order, Procedure, Purpose, Response, Run, Runner, Variant};
use super::setup::{Built, Feeding};
use super::trial::Trial;
use crate::debugger::model::{Execution, Grade};
use crate::debugger::source::ProgrammingLanguage;
use crate::sim::Grid;

pub enum Submission {
    Source {
        text: String,
        /// It is built as the first of these that takes it. A paste may be C as well as C++.
        languages: Vec<ProgrammingLanguage>,
    },
    /// A program that the runner can start already. Its language only sets the time limit.
    Command { language: Option<ProgrammingLanguage> },
}

/// A judging that is under way.
struct Hearing {
    runner: Runner<Judgement>,
    /// A command has no source, and so is never traced.
    built: Option<Built>,
    feeding: Feeding,
    /// The runs on the cases, in order.
    trials: Vec<Trial>,
    judgement: Judgement,
}

/// `seed` chooses the random cases.
pub fn judge(submission: Submission, place: Place, seed: u64) -> Procedure<Judgement> {
    Procedure::new(async move |runner| {
        let mut hearing = Hearing::new(runner, place);
        if hearing.take_through_cases(submission, seed).await {
            hearing.look_into_runs().await;
        }
        hearing.judgement
    })
}

/// Searches for fixes to a source that has been judged, until it passes or `most` are found.
pub fn mend(judgement: Judgement, most: usize) -> Procedure<Judgement> {
    Procedure::new(async move |runner| {
        let (built, feeding) =
            judgement.subject.as_ref().map(|it| (it.built.clone(), it.feeding)).unzip();
        let feeding = feeding.unwrap_or_default();
        let mut hearing = Hearing { runner, built, feeding, trials: Vec::new(), judgement };
        hearing.search_for_fixes(most).await;
        hearing.judgement
    })
}

/// Runs a program once on the student's own grid. The judgement says only why it did not build, or
/// how the run failed.
pub fn try_on(submission: Submission, grid: Grid) -> Procedure<Judgement> {
    Procedure::new(async move |runner| {
        let mut hearing = Hearing::new(runner, Place::Browser);
        if hearing.prepare(submission).await {
            let trial = hearing.run(hearing.judged_variant(), grid, Purpose::OwnGrid).await;
            hearing.judgement.failure = trial.filter(|trial| trial.grade() != Grade::Pass);
            hearing.note_crash();
        }
        hearing.judgement
    })
}

impl Hearing {
    fn new(runner: Runner<Judgement>, place: Place) -> Self {
        Self {
            runner,
            built: None,
            feeding: Feeding::default(),
            trials: Vec::new(),
            judgement: Judgement { place, ..Judgement::default() },
        }
    }

    /// Returns whether the program could be run.
    async fn take_through_cases(&mut self, submission: Submission, seed: u64) -> bool {
        let cases = cases(seed);
        self.judgement.all_cases = cases.len();
        let can_run = self.prepare(submission).await;
        if can_run {
            self.run_cases(cases).await;
            let subject = |built| Subject {
                built,
                feeding: self.feeding,
                seed,
                screened: Default::default(),
            };
            self.judgement.subject = self.built.clone().map(subject);
        }
        can_run
    }

    /// Returns whether the program can be run.
    async fn prepare(&mut self, submission: Submission) -> bool {
        match submission {
            Submission::Command { language } => self.judgement.language = language,
            Submission::Source { text, languages } => {
                self.build_as_judge(&text, &languages).await;
                self.learn_feeding().await;
            }
        }
        self.judgement.complaint.is_none() && self.judgement.obstacle.is_none()
    }

    async fn locate_failure(&mut self) {
        self.note_crash();
        self.check_bounds().await;
        self.look_for_pitfalls();
        self.trace_failure().await;
        self.locate_other_output().await;
        self.locate_unexplained_failure().await;
        self.look_at_declarations();
    }

    async fn look_into_runs(&mut self) {
        self.locate_failure().await;
        if self.judgement.failure.is_some() {
            self.runner.offer(self.judgement.clone());
            let more = self.shrink_failure().await;
            self.look_at_declarations();
            self.name_mistakes(&more);
            self.trace_smallest_failure().await;
            self.confirm_lines().await;
        }
    }

    /// A browser's compiler is slow, so there one build both judges and checks the indices.
    fn judged_variant(&self) -> Variant {
        let is_native = self.judgement.language.is_some_and(ProgrammingLanguage::is_c_or_cpp);
        if is_native && self.judgement.place == Place::Browser {
            Variant::BoundsChecked
        } else {
            Variant::Judged
        }
    }

    async fn run(&self, variant: Variant, grid: Grid, purpose: Purpose) -> Option<Trial> {
        let execution = self.execute(variant, &grid, purpose, String::new()).await?;
        Some(Trial::new(grid, execution))
    }

    async fn execute(
        &self,
        variant: Variant,
        grid: &Grid,
        purpose: Purpose,
        choices: String,
    ) -> Option<Execution> {
        /// A 7×7 takes no time, so this is for a slow start alone.
        const PROBE_SECONDS: f64 = 3.0;
        /// A traced copy stops itself long before, unless it sleeps or waits.
        const TRACE_SECONDS: f64 = 30.0;
        let patience = self.judgement.place.patience(grid.size(), self.judgement.language);
        let seconds = match purpose {
            Purpose::Probe => patience.min(PROBE_SECONDS),
            Purpose::Edits { .. }
                if self.judgement.language.is_some_and(ProgrammingLanguage::is_c_or_cpp) =>
            {
                PROBE_SECONDS
            }
            Purpose::Trace | Purpose::Edits { .. } => TRACE_SECONDS,
            _ => patience,
        };
        let Feeding { has_input_file, has_packages, .. } = self.feeding;
        let input = self.feeding.input(grid);
        let run = Run { variant, input, has_input_file, has_packages, seconds, purpose, choices };
        match self.runner.ask(Order::Run(run)).await {
            Response::Ran(execution) => Some(execution),
            _ => None,
        }
    }

    fn give_up(&mut self, obstacle: Obstacle) {
        self.judgement.obstacle.get_or_insert(obstacle);
    }
}
