//! C and C++ have no stack trace, and go on after a stray index. Builds with checks find the line.

use super::Hearing;
use crate::debugger::evidence::trace::{Halt, Timeline};
use crate::debugger::judge::judgement::{Obstacle, StrayIndex};
use crate::debugger::judge::orders::{Purpose, Variant};
use crate::debugger::judge::trial::Trial;
use crate::debugger::model::{Grade, telling_grid};
use crate::debugger::source::{line_of_void_main, line_that_sizes_pointers_as_ints};
use crate::sim::Grid;

impl Hearing {
    pub(super) async fn check_bounds(&mut self) {
        (self.judgement.stray_index, self.judgement.missing_return) = match self.judged_variant() {
            Variant::BoundsChecked => reports_of(self.judgement.failure.iter().chain(&self.trials)),
            _ => reports_of(self.run_with_checks().await.iter()),
        };
    }

    pub(super) fn look_for_pitfalls(&mut self) {
        let Some(built) = self.built.as_ref().filter(|it| it.language.is_c_or_cpp()) else {
            return;
        };
        let judgement = &mut self.judgement;
        judgement.missing_return = judgement.missing_return.or(line_of_void_main(&built.source));
        if !judgement.place.is_terminal()
            && let Some(line) = line_that_sizes_pointers_as_ints(&built.source, built.language)
        {
            self.give_up(Obstacle::NarrowPointers { line });
        }
    }

    /// Runs the failing case again, or else a small case and the largest.
    async fn run_with_checks(&self) -> Vec<Trial> {
        let grids: Vec<Grid> = match (&self.judgement.failure, self.trials.last()) {
            (Some(failure), _) => vec![failure.grid.clone()],
            (None, Some(last)) => vec![telling_grid(), last.grid.clone()],
            (None, None) => Vec::new(),
        };
        let mut trials = Vec::new();
        if let Some(built) = self.built.as_ref().filter(|it| it.language.is_c_or_cpp())
            && self.build(built, Variant::BoundsChecked, built.source.clone()).await.is_ok()
        {
            for grid in grids {
                trials.extend(self.run(Variant::BoundsChecked, grid, Purpose::Probe).await);
            }
        }
        trials
    }

    /// Runs a copy on the failing grid, however large, to see which probe it reaches last.
    pub(super) async fn locate_unexplained_failure(&mut self) {
        let Some(built) = self.built.clone().filter(|it| it.language.is_c_or_cpp()) else { return };
        let Some(failure) = self.judgement.failure.clone() else { return };
        let has_findings = failure.grade() == Grade::Wrong && !self.judgement.findings().is_empty();
        if self.judgement.line().is_some() || has_findings || failure.grade() == Grade::Timeout {
            return;
        }
        let Some(traced) = self.build_traced(&built, Variant::Strict).await else { return };
        let Some(log) = self.log_of(&traced, Variant::Strict, &failure.grid).await else { return };
        let halt = Halt::of(&log, &Timeline::new(&traced, &log.events), None);
        let Some(Halt { error: Some(_), line: Some(line), is_line_inferred, .. }) = halt else {
            return;
        };
        match &mut self.judgement.halt {
            Some(halt) => (halt.line, halt.is_line_inferred) = (Some(line), is_line_inferred),
            None if is_line_inferred => {}
            None => {
                self.judgement.stray_index =
                    Some(StrayIndex { line, index: None, size: failure.grid.size() })
            }
        }
    }
}

/// The first stray index, and the line of the first function that ended without a `return`.
fn reports_of<'a>(
    mut trials: impl Iterator<Item = &'a Trial> + Clone,
) -> (Option<StrayIndex>, Option<usize>) {
    let stray = trials.clone().find_map(stray_index);
    (stray, trials.find_map(|it| it.execution.report("return")?.parse().ok()))
}

/// `bounds.c` reports the line and the index.
fn stray_index(trial: &Trial) -> Option<StrayIndex> {
    let report = trial.execution.report("index")?;
    let (line, index) = report.split_once(' ')?;
    Some(StrayIndex {
        line: line.parse().ok()?,
        index: index.parse().ok(),
        size: trial.grid.size(),
    })
}
