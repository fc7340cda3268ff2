//! Carries out the procedure's orders on this computer.

use super::Options;
use super::capture::Capture;
use super::interrupt::{self, temporary_folder};
use super::process::{self, Trouble};
use super::toolchain::Toolchain;
use indicatif::{ProgressBar, ProgressStyle};
use sand_tornado::internal::judge::{
    Build, Judgement, MEMORY_MEGABYTES, Order, Place, Procedure, Purpose, Response, Run,
    Submission, Turn, Variant, judge, mend,
};
use sand_tornado::internal::model::Execution;
use sand_tornado::internal::source::{CHOICES_VARIABLE, INPUT_FILE, OUTPUT_FILE};
use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::process::Command;
use tempfile::TempDir;

/// A program with more faults than this needs a person.
const MAX_FIXES: usize = 10;

pub enum Machine<'a> {
    /// It runs in the current folder, as the user would run it.
    Command(Vec<OsString>),
    Source {
        toolchain: &'a Toolchain,
        builds: HashMap<Variant, TempDir>,
    },
}

impl<'a> Machine<'a> {
    pub fn for_source(toolchain: &'a Toolchain) -> Self {
        Self::Source { toolchain, builds: HashMap::new() }
    }

    pub fn judge(
        mut self,
        submission: Submission,
        options: &Options,
    ) -> Result<Judgement, Trouble> {
        let progress = ProgressBar::no_length();
        if let Ok(style) = ProgressStyle::with_template("{bar:24} {pos}/{len} {msg}") {
            progress.set_style(style);
        }
        let place = Place::Terminal { timeout: options.timeout };
        let mut carry_out = |order| match order {
            Order::Build(build) => self.build(&build),
            Order::Run(run) => {
                show(run.purpose, &progress);
                self.run(&run).map(Response::Ran)
            }
        };
        let judging = judge(submission, place, options.seed);
        let mut judgement = until_stopped(judging, None, &mut carry_out);
        if options.fix && !interrupt::is_pressed() {
            judgement = judgement
                .and_then(|it| until_stopped(mend(it.clone(), MAX_FIXES), Some(it), carry_out));
        }
        progress.finish_and_clear();
        judgement
    }

    fn build(&mut self, build: &Build) -> Result<Response, Trouble> {
        let Self::Source { toolchain, builds } = self else { return Ok(Response::Unavailable) };
        let folder = temporary_folder().map_err(Trouble::TemporaryFile)?;
        let response = toolchain.build(build, folder.path())?;
        builds.insert(build.variant, folder);
        Ok(response)
    }

    fn run(&self, run: &Run) -> Result<Execution, Trouble> {
        let (toolchain, folder) = match self {
            Self::Command(words) => {
                return process::run(
                    Command::new(&words[0]).args(&words[1..]),
                    &run.input,
                    run.seconds,
                );
            }
            Self::Source { toolchain, builds } => (toolchain, builds[&run.variant].path()),
        };
        let (input, output) = (folder.join(INPUT_FILE), folder.join(OUTPUT_FILE));
        // Either may not be there.
        let _ = (fs::remove_file(&input), fs::remove_file(&output));
        if run.has_input_file {
            fs::write(&input, &run.input).map_err(Trouble::TemporaryFile)?;
        }
        let mut command = toolchain.command_to_run(folder, run.has_packages);
        command.env(CHOICES_VARIABLE, &run.choices);
        // An edit may make a list double without end, and that must not take the machine down.
        let is_of_edits = matches!(run.purpose, Purpose::Edits { .. });
        let megabytes = is_of_edits.then_some(MEMORY_MEGABYTES);
        let execution = process::run_within(&mut command, &run.input, run.seconds, megabytes)?;
        let written = File::open(&output).ok().map(|file| Capture::start(Some(file)).finish());
        Ok(Execution { written, ..execution })
    }
}

/// After Ctrl-C, it returns the procedure's last draft.
fn until_stopped(
    mut procedure: Procedure<Judgement>,
    mut draft: Option<Judgement>,
    mut carry_out: impl FnMut(Order) -> Result<Response, Trouble>,
) -> Result<Judgement, Trouble> {
    let mut response = None;
    loop {
        let order = match procedure.advance(response) {
            Turn::Order(order) => order,
            Turn::Done(judgement) => return Ok(judgement),
        };
        draft = procedure.take_draft().or(draft);
        if draft.is_some() {
            interrupt::wait_for_report();
        }
        let carried_out = carry_out(order);
        if let Some(draft) = draft.take_if(|_| interrupt::is_pressed()) {
            return Ok(draft);
        }
        response = Some(carried_out?);
    }
}

fn show(purpose: Purpose, progress: &ProgressBar) {
    match purpose {
        Purpose::Case { number, of, size } => {
            progress.set_length(of as u64);
            progress.set_position(number as u64 - 1);
            progress.set_message(format!("N={size}"));
        }
        Purpose::Trace => progress.set_message("tracing"),
        Purpose::Shrink => progress.set_message("shrinking"),
        Purpose::Edits { tried } => progress.set_message(format!("trying edit {tried}")),
        Purpose::Probe | Purpose::OwnGrid => {}
    }
}
