//! The one procedure by which a program is judged, on the page and in a terminal.

mod building;
mod checks;
mod explaining;
mod feeding;
mod running;
mod tracing;

use super::cases::cases;
use super::judgement::{Judgement, Obstacle};
use super::limits::Place;
use super::orders::{Order, Procedure, Purpose, Response, Run, Runner, Variant};
use super::trial::Trial;
use crate::debugger::model::Grade;
use crate::debugger::source::ProgrammingLanguage;
use crate::sim::Grid;
use building::Built;
pub(super) use feeding::Feeding;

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
        let (mut hearing, cases) = (Hearing::new(runner, place), cases(seed));
        hearing.judgement.all_cases = cases.len();
        if hearing.prepare(submission).await {
            hearing.run_cases(cases).await;
            hearing.look_into_runs().await;
        }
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

    async fn look_into_runs(&mut self) {
        self.note_crash();
        self.check_bounds().await;
        self.look_for_pitfalls();
        self.trace_failure().await;
        self.locate_other_output().await;
        self.locate_unexplained_failure().await;
        if self.judgement.failure.is_some() {
            self.look_for_small_declaration();
            self.runner.offer(self.judgement.clone());
            let more = self.shrink_failure().await;
            self.look_for_small_declaration();
            self.name_mistakes(&more);
            self.trace_smallest_failure().await;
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
        /// A 7×7 takes no time, so this is for a slow start alone.
        const PROBE_SECONDS: f64 = 3.0;
        /// A traced copy stops itself long before, unless it sleeps or waits.
        const TRACE_SECONDS: f64 = 30.0;
        let patience = self.judgement.place.patience(grid.size(), self.judgement.language);
        let seconds = match purpose {
            Purpose::Probe => patience.min(PROBE_SECONDS),
            Purpose::Trace => TRACE_SECONDS,
            _ => patience,
        };
        let Feeding { has_input_file, has_packages, .. } = self.feeding;
        let input = self.feeding.input(&grid);
        let run = Run { variant, input, has_input_file, has_packages, seconds, purpose };
        match self.runner.ask(Order::Run(run)).await {
            Response::Ran(execution) => Some(Trial::new(grid, execution)),
            _ => None,
        }
    }

    fn give_up(&mut self, obstacle: Obstacle) {
        self.judgement.obstacle.get_or_insert(obstacle);
    }
}
