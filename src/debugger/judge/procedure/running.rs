//! Takes a program through the cases, and weighs its answers, its output, its time and its memory.

use super::Hearing;
use crate::debugger::judge::cases::{MAX_TRACED_SIZE, THOROUGH_SIZE};
use crate::debugger::judge::judgement::{CaseTime, Obstacle};
use crate::debugger::judge::limits::MEMORY_MEGABYTES;
use crate::debugger::judge::orders::Purpose;
use crate::debugger::judge::trial::Trial;
use crate::debugger::model::{Ending, Grade, Objection};
use crate::sim::Grid;

impl Hearing {
    pub(super) async fn run_cases(&mut self, cases: Vec<Grid>) {
        let of = cases.len();
        for (grid, number) in cases.into_iter().zip(1..) {
            let size = grid.size();
            // The small cases all run, since each wrong answer helps to name the mistake.
            let ends_it = |trial: &Trial| match trial.grade() {
                Grade::Pass => false,
                grade => grade != Grade::Wrong || size > THOROUGH_SIZE,
            };
            if self.judgement.obstacle.is_some() || self.trials.iter().any(ends_it) {
                break;
            }
            match self.run(self.judged_variant(), grid, Purpose::Case { number, of, size }).await {
                None => self.give_up(Obstacle::CasesNotRun),
                Some(trial) => match self.obstacle_in(&trial) {
                    Some(obstacle) => self.give_up(obstacle),
                    None => self.trials.push(trial),
                },
            }
        }
        self.weigh_answers();
        self.weigh_output();
        self.weigh_time_and_memory();
    }

    /// What keeps a run from telling anything about the program's answers.
    fn obstacle_in(&self, trial: &Trial) -> Option<Obstacle> {
        let (size, seconds) = (trial.grid.size(), trial.execution.seconds);
        let is_large = size > MAX_TRACED_SIZE;
        let prints_boards = self.trials.last().is_some_and(|last| {
            let output = last.execution.output();
            output.tail.is_some() || output.head.len() > last.grid.size().pow(2)
        });
        if let Some(name) = trial.execution.report("lacks") {
            return Some(Obstacle::Lacks { name });
        }
        Some(match trial.execution.ending {
            Ending::Starved => Obstacle::BusyMachine { size },
            Ending::Ended if trial.grade() == Grade::Incomplete => Obstacle::Drowned { size },
            Ending::Flooded | Ending::TimedOut if is_large && prints_boards => {
                Obstacle::Drowned { size }
            }
            Ending::TimedOut if is_large && !self.judgement.place.is_terminal() => {
                Obstacle::SlowHere { size, seconds, has_ended: false }
            }
            Ending::OutOfStack if is_large => Obstacle::BrowserStack { size },
            _ => return None,
        })
    }

    fn weigh_answers(&mut self) {
        let Self { trials, judgement, .. } = self;
        let failed = || trials.iter().filter(|trial| trial.grade() != Grade::Pass);
        // A wrong value says more than a right one that is written wrongly.
        let wrong =
            failed().find(|trial| trial.grade() == Grade::Wrong && !trial.has_right_value());
        judgement.failure = wrong.or(failed().next()).cloned();
        judgement.cases_run = trials.len();
        judgement.cases_right = trials.len() - failed().count();
        judgement.largest = trials.last().map_or(0, |trial| trial.grid.size());
        let is_like_first = |trial: &Trial| {
            trial.printed_answer.is_some() && trial.printed_answer == trials[0].printed_answer
        };
        judgement.ignores_input = trials.len() > 1 && trials.iter().all(is_like_first);
    }

    fn weigh_output(&mut self) {
        if self.trials.iter().any(|trial| trial.execution.written.is_some()) {
            let line = self.line_that_opens_file(true);
            self.judgement.objections.push(Objection::WritesFile { line });
        }
        if let Some(sample) = self.trials.iter().find_map(Trial::other_output) {
            self.judgement.objections.push(Objection::OtherOutput { sample, line: None });
        }
    }

    fn weigh_time_and_memory(&mut self) {
        let right = || self.trials.iter().filter(|trial| trial.grade() == Grade::Pass);
        let times =
            right().map(|it| CaseTime { size: it.grid.size(), seconds: it.execution.seconds });
        let by_time = |a: &CaseTime, b: &CaseTime| a.seconds.total_cmp(&b.seconds);
        let slowest = times.clone().max_by(by_time);
        self.judgement.time = times.max_by(|a, b| a.size.cmp(&b.size).then(by_time(a, b)));
        let memory = right().map(|trial| (trial.grid.size(), trial.execution.megabytes));
        let hungriest = memory.max_by(|a, b| a.1.total_cmp(&b.1));

        let allowed = self.judgement.place.allowed_seconds(self.judgement.language);
        if let Some(CaseTime { size, seconds }) = slowest.filter(|time| time.seconds > allowed) {
            match self.judgement.place.is_terminal() {
                true => self.judgement.objections.push(Objection::Time { size, seconds }),
                false => self.give_up(Obstacle::SlowHere { size, seconds, has_ended: true }),
            }
        }
        if let Some((size, megabytes)) = hungriest.filter(|it| it.1 > MEMORY_MEGABYTES) {
            match self.judgement.place.is_terminal() {
                true => self.judgement.objections.push(Objection::Memory { size, megabytes }),
                false => self.give_up(Obstacle::MemoryUnseen { megabytes }),
            }
        }
    }
}
