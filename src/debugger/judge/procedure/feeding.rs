//! Learns by trial what a program needs that the judge would not give it. It gets that here, so that
//! its answers can still be judged, and each such need is an objection.

use super::Hearing;
use crate::debugger::evidence::messages::line_in;
use crate::debugger::judge::judgement::Obstacle;
use crate::debugger::judge::orders::Purpose;
use crate::debugger::judge::trial::Trial;
use crate::debugger::model::{Ending, Objection, telling_grid};
use crate::debugger::source::{TracedSource, compiled_tokens, file_names, may_read_file};

impl Hearing {
    pub(super) async fn learn_feeding(&mut self) {
        let Some(built) = &self.built else { return };
        self.feeding.has_input_file = may_read_file(&built.source, built.language);
        let Some(plain) = self.probe().await else { return };
        let plain = self.allow_packages(plain).await;
        if let Some(name) = plain.execution.report("lacks") {
            return self.give_up(Obstacle::Lacks { name });
        }
        let fed = self.try_count(plain).await;
        if self.feeding.has_input_file {
            self.try_without_file(&fed).await;
        }
    }

    async fn probe(&self) -> Option<Trial> {
        self.run(self.judged_variant(), telling_grid(), Purpose::Probe).await
    }

    /// This and the next return the run as the program is fed from now on.
    async fn allow_packages(&mut self, bare: Trial) -> Trial {
        let Some(name) = bare.execution.report("imports") else { return bare };
        self.judgement.objections.push(Objection::Import { name, line: self.line_of_crash(&bare) });
        self.feeding.has_packages = true;
        self.probe().await.unwrap_or(bare)
    }

    /// A program that wants no count takes it for N=1, and so loses no sand.
    async fn try_count(&mut self, plain: Trial) -> Trial {
        if has_read_grid(&plain) {
            return plain;
        }
        self.feeding.has_count = true;
        let counted = self.probe().await;
        let built = self.built.as_ref();
        let traced = built.and_then(|it| TracedSource::new(&it.source, it.language).ok());
        let line = traced.and_then(|traced| traced.line_that_reads_count());
        let counted = counted.filter(|counted| has_read_grid(counted) || line.is_some());
        self.feeding.has_count = counted.is_some();
        self.judgement
            .objections
            .extend(counted.is_some().then_some(Objection::ReadsCount { line }));
        counted.unwrap_or(plain)
    }

    /// A file that is opened only at home, however it is guarded, changes nothing by being gone.
    async fn try_without_file(&mut self, with_file: &Trial) {
        self.feeding.has_input_file = false;
        let Some(bare) = self.probe().await else { return };
        let seen =
            |it: &Trial| (it.execution.ending.clone(), it.printed_answer, self.line_of_crash(it));
        if seen(&bare) != seen(with_file) && bare.execution.ending != Ending::Starved {
            self.feeding.has_input_file = true;
            let line = self.line_that_opens_file(false).or(self.line_of_crash(&bare));
            self.judgement.objections.push(Objection::ReadsFile { line });
        }
        // A program that always prints 0 shows no need for its file, and its trace may need it still.
        self.feeding.has_input_file |= !has_read_grid(with_file);
    }

    pub(super) fn line_that_opens_file(&self, is_written: bool) -> Option<usize> {
        let built = self.built.as_ref()?;
        let names = file_names(&compiled_tokens(&built.source, built.language));
        Some(names.iter().find(|name| name.is_written == is_written)?.token.line)
    }

    pub(super) fn line_of_crash(&self, trial: &Trial) -> Option<usize> {
        let built = self.built.as_ref()?;
        line_in(&trial.execution.errors(), &built.source, built.language)
    }
}

/// Even with most faults, a program that has read the grid comes within a factor of two.
fn has_read_grid(trial: &Trial) -> bool {
    let right = trial.expected as f64;
    trial.printed_answer.is_some_and(|answer| (right / 2.0..2.0 * right).contains(&answer.value))
}
