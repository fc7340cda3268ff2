//! `tornado check`: carries out what the judge's procedure orders, and prints its judgement.

mod capture;
mod files;
mod fixes;
mod interrupt;
mod json;
mod machine;
mod process;
mod report;
mod source;
mod toolchain;

use crate::{Failure, tell};
use machine::Machine;
use sand_tornado::internal::Language;
use sand_tornado::internal::judge::{Judgement, Submission};
use sand_tornado::internal::model::Grade;
use sand_tornado::internal::source::ProgrammingLanguage;
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object, or one a line for several files
    #[arg(long)]
    json: bool,
    /// Also search for fixes, and print them as a diff. FILE is never changed
    #[arg(long, conflicts_with = "command")]
    fix: bool,
    /// The language of the report
    #[arg(long, value_enum, default_value_t)]
    lang: Language,
    /// After how long a run is stopped
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: f64,
    /// Chooses the random cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Sources to compile and judge, each on its own: .py, .java, .cpp, .cc or .c
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    files: Vec<PathBuf>,
    /// Or a program and its arguments, run without a shell
    #[arg(last = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.ok_or("expected seconds from 0.001 to 86400, such as 2.5")
}

impl Options {
    fn voice(&self) -> Voice {
        Voice::new(self.lang, 1)
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    interrupt::listen();
    process::raise_stack_limit();
    if options.command.is_empty() {
        return files::run(options, out);
    }
    let is_source = |word: &&OsString| ProgrammingLanguage::of_path(Path::new(word)).is_some();
    if options.command.iter().filter(is_source).count() > 1 {
        let warning = say!(
            options.voice(),
            "this runs one command, and the other files are only its arguments. To judge each \
             file, leave out -- and the interpreter: tornado check FILE…",
            "명령 하나만 실행하며 나머지 파일은 그 인자일 뿐입니다. 파일마다 채점하려면 --와 \
             인터프리터를 빼세요: tornado check FILE…"
        );
        tell(format_args!("warning: {warning}"));
    }
    let judgement = judge_command(options).and_then(|it| report::decided(it, options.voice()));
    let judgement = judgement.map_err(Failure::Input)?;
    report::warn(&judgement, &[], options.voice());
    match options.json {
        true => json::write(&json::of_judgement(&judgement, options), out)?,
        false => report::write(&judgement, "", options, out)?,
    }
    out.flush()?;
    interrupt::end_report(options.voice());
    Ok(ExitCode::from(u8::from(judgement.grade() != Grade::Pass)))
}

fn judge_command(options: &Options) -> Result<Judgement, String> {
    let (mut command, here) = (options.command.clone(), in_current_folder(&options.command[0]));
    // Windows users expect the current folder to be searched, as cmd.exe does. Rust does not.
    if let Some(program) = here.clone().filter(|_| cfg!(windows)) {
        command[0] = program.into();
    }
    let submission = Submission::Command { language: language_of(&command) };
    let (voice, program) = (options.voice(), &options.command[0]);
    let explain = |error: io::Error| {
        let hint = match here {
            Some(path) if error.kind() == io::ErrorKind::NotFound => say!(
                voice,
                "for the file in this folder, write {path:?}",
                "이 폴더의 파일이라면 이렇게 쓰세요: {path:?}"
            ),
            _ => say!(
                voice,
                "give the program and each argument as separate words, as in: -- python3 my.py",
                "프로그램과 인자를 따로 띄어 쓰세요. 예: -- python3 my.py"
            ),
        };
        say!(
            voice,
            "cannot run {program:?}: {error}; {hint}",
            "실행할 수 없습니다: {program:?} ({error}). {hint}"
        )
    };
    Machine::Command(command).judge(submission, options).map_err(|trouble| match trouble {
        process::Trouble::Start(error) => explain(error),
        other => other.sentence(voice),
    })
}

/// It only sets the time limit. A program of the user's own that is no script counts as C++.
fn language_of(command: &[OsString]) -> Option<ProgrammingLanguage> {
    let program = Path::new(&command[0]);
    let name = program.file_stem()?.to_str()?;
    let mut start = [0; 2];
    let is_binary = File::open(program).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && &start != b"#!";
    match name {
        "java" => Some(ProgrammingLanguage::Java),
        _ if name.starts_with("py") => Some(ProgrammingLanguage::Python),
        _ => (is_binary && command.len() == 1).then_some(ProgrammingLanguage::Cpp),
    }
}

/// The file that a bare name such as `main` or `main.exe` stands for in the current folder.
fn in_current_folder(name: &OsStr) -> Option<PathBuf> {
    let is_bare = Path::new(name).file_name() == Some(name);
    let mut with_suffix = name.to_owned();
    with_suffix.push(std::env::consts::EXE_SUFFIX);
    let paths = [&with_suffix, name].map(|name| Path::new(".").join(name));
    paths.into_iter().find(|path| is_bare && path.is_file())
}
