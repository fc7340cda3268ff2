//! Runs a traced copy of a program, to find the lines behind what the cases showed.

use super::Hearing;
use crate::debugger::evidence::messages::error_of;
use crate::debugger::evidence::trace::{Halt, Log, TraceEnding, TracedRun, Visibility};
use crate::debugger::explain::{assess, stages};
use crate::debugger::judge::cases::MAX_TRACED_SIZE;
use crate::debugger::judge::judgement::{Obstacle, Untraced};
use crate::debugger::judge::orders::{Purpose, Variant};
use crate::debugger::judge::setup::Built;
use crate::debugger::judge::trial::Trial;
use crate::debugger::locate::{TraceDiagnosis, diagnose_trace, hiding_fault, line_of_other_output};
use crate::debugger::model::{Grade, Objection, Stage, Standing, gapped_grid, traced_grid};
use crate::debugger::source::TracedSource;
use crate::sim::Grid;

impl Hearing {
    /// A stack trace gives the line without any tracing.
    pub(super) fn note_crash(&mut self) {
        let Some(crash) = self.failure(Grade::Crash) else { return };
        let error = Some(error_of(&crash.execution, self.judgement.language));
        let line = self.line_of_crash(crash);
        self.judgement.halt =
            Some(Halt { error, line, is_line_inferred: false, step: None, is_within_step: false });
    }

    /// Traces our usual grid. If that shows too little, it traces one with empty cells, and then one that
    /// the program fails on.
    pub(super) async fn trace_failure(&mut self) {
        let (Some(built), Some(failure)) = (self.built.clone(), &self.judgement.failure) else {
            return;
        };
        if failure.grade() == Grade::Timeout && failure.grid.size() > MAX_TRACED_SIZE {
            return;
        }
        let Some(traced) = self.build_traced(&built, Variant::Traced).await else { return };
        if hiding_fault(&traced, self.judgement.halt.as_ref()).is_some() {
            return;
        }
        let is_small_failure =
            |it: &&Trial| it.grade() != Grade::Pass && it.grid.size() <= MAX_TRACED_SIZE;
        // Sand tells more than an empty grid does.
        let failing = self.trials.iter().filter(is_small_failure).max_by_key(|it| it.expected);
        let failing = failing.map(|it| it.grid.clone());
        self.trace_on(&traced, traced_grid()).await;
        let is_right_so_far =
            self.judgement.trace.as_ref().is_some_and(TraceDiagnosis::has_right_answer);
        match is_right_so_far {
            true => self.trace_on(&traced, gapped_grid()).await,
            false => self.doubt_stages(&traced).await,
        }
        if let Some(grid) = failing {
            self.trace_on(&traced, grid).await;
        }
        if self.judgement.trace.is_none() && self.judgement.place.is_terminal() {
            self.judgement.trace = self.strict_trace(&built, &traced, &traced_grid()).await;
            self.judgement.untraced =
                self.judgement.trace.is_none().then_some(Untraced::CopyFailed);
        }
    }

    /// In C, a tornado that runs off its array writes all over the log. This copy stops before that.
    pub(super) async fn strict_trace(
        &self,
        built: &Built,
        traced: &TracedSource<'_>,
        grid: &Grid,
    ) -> Option<TraceDiagnosis> {
        self.judgement.stray_index.filter(|_| self.judgement.place.is_terminal())?;
        self.build(built, Variant::Strict, traced.copy_for_runner()).await.ok()?;
        let log = self.log_of(traced, Variant::Strict, grid).await?;
        let log = Log { ending: TraceEnding::Diverged, ..log };
        Some(TraceDiagnosis { is_strict: true, ..diagnose_trace(traced, &log, grid) })
    }

    /// A stage is not called right if it goes wrong on small heaps and empty cells.
    async fn doubt_stages(&mut self, traced: &TracedSource<'_>) {
        let has_right_steps = |it: &TraceDiagnosis| {
            !it.steps.is_empty() && it.stages[Stage::Spiral as usize..].contains(&Standing::Right)
        };
        if !self.judgement.trace.as_ref().is_some_and(has_right_steps) {
            return;
        }
        let grid = gapped_grid();
        let Some(log) = self.log_of(traced, Variant::Traced, &grid).await else { return };
        let run = TracedRun::follow(traced, &log, &grid);
        let own = self.judgement.trace.iter_mut().flat_map(|trace| &mut trace.stages);
        for (standing, other) in own.zip(stages(&run, &assess(&run))) {
            if (*standing, other) == (Standing::Right, Standing::Wrong) {
                *standing = Standing::Unseen;
            }
        }
    }

    pub(super) async fn trace_smallest_failure(&mut self) {
        let (Some(built), Some(failure)) = (self.built.clone(), &self.judgement.failure) else {
            return;
        };
        let is_new = self.trials.iter().all(|trial| trial.grid != failure.grid);
        if is_new
            && failure.grid.size() <= MAX_TRACED_SIZE
            && self.judgement.trace.is_some()
            && let Ok(traced) = TracedSource::new(&built.source, built.language)
        {
            self.trace_on(&traced, failure.grid.clone()).await;
        }
    }

    /// Does nothing if the trace in hand shows a fault on a grid that the program fails. A grain that goes
    /// astray on the gapped grid seldom changes its answer, so there the fault is enough.
    async fn trace_on(&mut self, traced: &TracedSource<'_>, grid: Grid) {
        let is_telling = |it: &TraceDiagnosis| {
            it.shows_fault() && (!it.has_right_answer() || it.input == gapped_grid())
        };
        // A grid with few heaps can hide what lost us the board, such as rows that are one list.
        let is_lost = |it: &TraceDiagnosis| it.visibility == Visibility::NoBoard;
        if self.judgement.trace.as_ref().is_some_and(|it| is_telling(it) || is_lost(it)) {
            return;
        }
        let Some(mut log) = self.log_of(traced, Variant::Traced, &grid).await else { return };
        // The program itself has the last word, should its copy end otherwise.
        let did = |grade| self.trials.iter().any(|trial| trial.grade() == grade);
        match log.ending {
            TraceEnding::Crashed { .. } if !did(Grade::Crash) => log.ending = TraceEnding::Diverged,
            TraceEnding::Endless if !did(Grade::Timeout) => log.ending = TraceEnding::Diverged,
            _ => {}
        }
        let mut diagnosis = diagnose_trace(traced, &log, &grid);
        self.fault_edges(&mut diagnosis);
        self.doubt_timeout(&diagnosis);
        if self.judgement.trace.is_none() || diagnosis.shows_fault() {
            self.take_halt_from(&diagnosis);
            self.judgement.trace = Some(diagnosis);
        }
    }

    /// Only a build with checks shows that the board takes no negative index. That holds for its edits too.
    pub(super) fn fault_edges(&self, diagnosis: &mut TraceDiagnosis) {
        let first = self.judgement.trace.as_ref().unwrap_or(diagnosis);
        if self.judgement.stray_index.is_some_and(|it| first.negative_writes.contains(&it.line))
            && let Some(outside) = diagnosis.outside.take()
        {
            diagnosis.add_stray_write(outside);
        }
    }

    /// By the clock alone, a busy machine looks like an endless loop. The copy does more work than
    /// the program, so if it ends on that very grid, the fault was the machine's.
    fn doubt_timeout(&mut self, diagnosis: &TraceDiagnosis) {
        let is_refuted =
            |stopped: &Trial| stopped.grid == diagnosis.input && diagnosis.has_right_answer();
        if !self.judgement.place.is_terminal()
            && self.failure(Grade::Timeout).is_some_and(is_refuted)
        {
            self.judgement.failure = None;
            self.give_up(Obstacle::BusyMachine { size: diagnosis.input.size() });
        }
    }

    fn take_halt_from(&mut self, diagnosis: &TraceDiagnosis) {
        let Some(halt) = diagnosis.halt.clone() else { return };
        let known = self.judgement.halt.as_ref().filter(|it| it.line.is_some());
        self.judgement.halt = Some(match known {
            Some(&Halt { line, is_line_inferred, .. }) if halt.line.is_none() => {
                Halt { line, is_line_inferred, ..halt }
            }
            _ => halt,
        });
    }

    pub(super) async fn locate_other_output(&mut self) {
        let is_other = |it: &Objection| matches!(it, Objection::OtherOutput { .. });
        let (Some(built), Some(index)) =
            (self.built.clone(), self.judgement.objections.iter().position(is_other))
        else {
            return;
        };
        let traced = match self.judgement.trace {
            Some(_) => TracedSource::new(&built.source, built.language).ok(),
            None => self.build_traced(&built, Variant::Traced).await,
        };
        let Some(traced) = traced else { return };
        let chatty = self.trials.iter().find(|trial| trial.other_output().is_some());
        let small = chatty.map(|it| it.grid.clone()).filter(|it| it.size() <= MAX_TRACED_SIZE);
        for grid in small.into_iter().chain([traced_grid()]) {
            if let Some(log) = self.log_of(&traced, Variant::Traced, &grid).await
                && let Objection::OtherOutput { line, .. } = &mut self.judgement.objections[index]
            {
                return *line = line_of_other_output(&traced, &log);
            }
        }
    }

    pub(super) async fn build_traced<'a>(
        &mut self,
        built: &'a Built,
        variant: Variant,
    ) -> Option<TracedSource<'a>> {
        let untraced = match TracedSource::new(&built.source, built.language) {
            Err(reason) => Untraced::Source(reason),
            Ok(traced) => match self.build(built, variant, traced.copy_for_runner()).await {
                Ok(()) => return Some(traced),
                Err(_) => Untraced::CopyFailed,
            },
        };
        self.judgement.untraced = self.judgement.failure.as_ref().map(|_| untraced);
        None
    }

    pub(super) async fn log_of(
        &self,
        traced: &TracedSource<'_>,
        variant: Variant,
        grid: &Grid,
    ) -> Option<Log> {
        Log::of(&self.run(variant, grid.clone(), Purpose::Trace).await?.execution, traced)
    }

    fn failure(&self, grade: Grade) -> Option<&Trial> {
        self.judgement.failure.as_ref().filter(|failure| failure.grade() == grade)
    }
}
