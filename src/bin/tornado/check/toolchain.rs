//! Finds the programs that compile and run a language, and calls them as the judge would.

use super::interrupt::temporary_folder;
use super::process::{self, Trouble};
use crate::layout::printable;
use sand_tornado::internal::judge::{Build, Response, STACK_MEGABYTES, Variant, judges_flags};
use sand_tornado::internal::model::{Ending, Execution};
use sand_tornado::internal::source::{JUDGE_MACROS, ProgrammingLanguage, preludes};
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ProgrammingLanguage::{C, Cpp, Java, Python};

const TOOL_SECONDS: f64 = 120.0;
/// Each of the small programs that prove a toolchain prints this.
const PROOF: &str = "20057";

pub struct Toolchain {
    language: ProgrammingLanguage,
    /// Python is its own compiler.
    compiler: PathBuf,
    /// Apple's `g++` is clang, and takes other flags for the same checks.
    is_clang: bool,
    /// Java 8 does not know `--release`, and some systems have no static libraries.
    is_plain: bool,
}

impl Toolchain {
    /// The first one on PATH that builds and runs a small program. Windows has a `python.exe` that
    /// only opens its store, and macOS a `g++` and a `javac` like it.
    pub fn find(language: ProgrammingLanguage, voice: Voice) -> Result<Self, Trouble> {
        let names: &[&str] = match language {
            Python => &["python3", "python", "py"],
            Java => &["javac"],
            Cpp => &["g++", "clang++"],
            C => &["gcc", "clang"],
        };
        let mut first_failure = None;
        for found in names.iter().filter_map(|name| which::which(name).ok()) {
            for is_plain in [false, true] {
                let toolchain = Self::at(language, &found, is_plain)?;
                match toolchain.failure_of_proof()? {
                    None => return Ok(toolchain),
                    Some(words) => first_failure.get_or_insert((found.clone(), words)),
                };
            }
        }
        Err(Trouble::Toolchain(unusable(language, names[0], first_failure, voice)))
    }

    /// A wrapper's time and memory would be measured in the place of the program's, so Python and
    /// Java are asked where they really are.
    fn at(language: ProgrammingLanguage, found: &Path, is_plain: bool) -> Result<Self, Trouble> {
        let question: &[&str] = match language {
            Python => &["-X", "utf8", "-c", "import sys; print(sys.executable)"],
            Java => &["-J-XshowSettings:properties", "-J-XX:-UsePerfData", "-version"],
            C | Cpp => &["--version"],
        };
        let reply = process::run(Command::new(found).args(question), "", TOOL_SECONDS)?;
        let real = match language {
            Python => Some(PathBuf::from(reply.stdout.head.trim())),
            Java => reply.stderr.head.lines().find_map(|row| {
                which::which(Path::new(row.trim().strip_prefix("java.home = ")?).join("bin/javac"))
                    .ok()
            }),
            C | Cpp => None,
        };
        let compiler = real.filter(|path| path.is_file()).unwrap_or_else(|| found.into());
        Ok(Self { language, compiler, is_clang: reply.stdout.head.contains("clang"), is_plain })
    }

    /// What went wrong with a program that is known to be right.
    fn failure_of_proof(&self) -> Result<Option<String>, Trouble> {
        let (source, flags) = match self.language {
            Python => (format!("print({PROOF})"), vec![]),
            Java => (
                format!(
                    "class Main {{ public static void main(String[] a) {{ \
                     System.out.print({PROOF}); }} }}"
                ),
                judges_flags(Java).remove(0),
            ),
            C | Cpp => (format!("#include <stdio.h>\nint main() {{ puts(\"{PROOF}\"); }}"), vec![]),
        };
        let folder = temporary_folder().map_err(Trouble::TemporaryFile)?;
        let build = Build { variant: Variant::Judged, language: self.language, source, flags };
        if let Response::Refused(complaint) = self.build(&build, folder.path())? {
            return Ok(Some(complaint));
        }
        Ok(match process::run(&mut self.command_to_run(folder.path(), false), "", TOOL_SECONDS) {
            Ok(ran) => (ran.stdout.head.trim() != PROOF).then(|| ran.errors()),
            Err(Trouble::Start(error)) => Some(error.to_string()),
            Err(other) => return Err(other),
        })
    }

    pub fn build(&self, build: &Build, folder: &Path) -> Result<Response, Trouble> {
        let launcher = format!("{}\nsys.exit(launch(*sys.argv[1:]))\n", preludes::PYTHON_LAUNCHER);
        let helpers = match self.language {
            Python => vec![("launcher.py", &*launcher)],
            Java => vec![],
            C | Cpp => {
                vec![("bounds.c", preludes::C_BOUNDS), ("bits/stdc++.h", preludes::CPP_ALL_HEADERS)]
            }
        };
        fs::create_dir(folder.join("bits")).map_err(Trouble::TemporaryFile)?;
        for (name, text) in helpers.into_iter().chain([(self.language.file_name(), &*build.source)])
        {
            fs::write(folder.join(name), text).map_err(Trouble::TemporaryFile)?;
        }
        for arguments in self.steps_to_build(build) {
            let mut command = in_folder(&self.compiler, folder);
            // Its messages are read, so they must be in English.
            let ran = process::run(command.args(arguments).env("LC_ALL", "C"), "", TOOL_SECONDS)?;
            if ran.ending != Ending::Ended {
                return Ok(Response::Refused(complaint(&ran)));
            }
        }
        Ok(Response::Built)
    }

    /// The compiler's arguments, for each time that it is called.
    fn steps_to_build(&self, Build { variant, flags, .. }: &Build) -> Vec<Vec<String>> {
        let (source, flags) = (self.language.file_name(), flags.join(" "));
        let stack = STACK_MEGABYTES << 20;
        let linking = match std::env::consts::OS {
            "macos" => format!("-Wl,-stack_size,{stack:#x}"),
            "windows" => format!("-static -Wl,--stack,{stack}"),
            _ if self.is_plain => String::new(),
            _ => "-static".into(),
        };
        let strict = "-O0 -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST \
                      -fsanitize=bounds -fsanitize-undefined-trap-on-error";
        let batch = match self.is_clang {
            true => "-O0 -ferror-limit=0 -fno-caret-diagnostics",
            // An error in a macro is then placed where the macro is used, which is in the edit.
            false => "-O0 -fno-diagnostics-show-caret -ftrack-macro-expansion=0",
        };
        let strict_batch = format!("{strict} {batch}");
        let (checks, helper) = match variant {
            Variant::BoundsChecked if self.is_clang => {
                ("-fsanitize=array-bounds,return", "-x c bounds.c")
            }
            Variant::BoundsChecked => ("-fsanitize=bounds,return", "-x c bounds.c"),
            Variant::Strict => (strict, ""),
            Variant::Batch => (batch, ""),
            Variant::StrictBatch => (&*strict_batch, ""),
            Variant::Traced => ("-O0", ""),
            Variant::Judged => ("", ""),
        };
        let steps = match self.language {
            Python => vec![format!("-X utf8 -I -S launcher.py check {source}")],
            Java => vec![format!(
                "-encoding UTF-8 -nowarn -Xmaxerrs 2000 -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
                 -J-Duser.language=en {} {source}",
                if self.is_plain { "" } else { &flags }
            )],
            // With the checks' flags, the linker would ask for a library that MinGW lacks.
            C | Cpp => vec![
                format!("{flags} {checks} -w -pipe -idirafter . -c {source} -o main.o"),
                format!("main.o {helper} -w -o main{} {linking} -lm", std::env::consts::EXE_SUFFIX),
            ],
        };
        steps.iter().map(|step| step.split_whitespace().map(String::from).collect()).collect()
    }

    pub fn command_to_run(&self, folder: &Path, has_packages: bool) -> Command {
        let beside = |name: &str| format!("{name}{}", std::env::consts::EXE_SUFFIX);
        let (program, arguments) = match self.language {
            Python => {
                let isolated = if has_packages { "" } else { "-I -S" };
                (self.compiler.clone(), format!("-X utf8 {isolated} launcher.py run main.py"))
            }
            Java => {
                let properties = JUDGE_MACROS.map(|name| format!("-D{name}=1")).join(" ");
                // With a small heap to start from, the memory used does not depend on the machine's.
                let arguments = format!(
                    "-Xss{STACK_MEGABYTES}m -Xms64m -Xmx1920m -XX:+UseSerialGC -XX:-UsePerfData \
                     -Dfile.encoding=UTF-8 {properties} -cp . Main"
                );
                let java = self.compiler.with_file_name(beside("java"));
                (if java.is_file() { java } else { "java".into() }, arguments)
            }
            C | Cpp => (folder.join(beside("main")), String::new()),
        };
        let mut command = in_folder(&program, folder);
        command.args(arguments.split_whitespace());
        command
    }
}

/// Its own temporary files go into the folder too, and so are removed even if it is killed.
fn in_folder(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    command
}

fn complaint(ran: &Execution) -> String {
    let said = format!("{}\n{}", ran.errors(), ran.stdout.text());
    match &ran.ending {
        _ if !said.trim().is_empty() => said.trim_end().into(),
        Ending::Crashed(status) => status.clone(),
        _ => format!("still compiling after {TOOL_SECONDS} s"),
    }
}

fn unusable(
    language: ProgrammingLanguage,
    program: &str,
    failure: Option<(PathBuf, String)>,
    voice: Voice,
) -> String {
    let (windows, debian) = match language {
        Python => ("Python (python.org)", "python3"),
        Java => ("JDK (adoptium.net)", "default-jdk"),
        Cpp | C => ("MinGW-w64 (msys2.org)", "g++"),
    };
    let install = say!(
        voice,
        "Install {windows} on Windows, or the package {debian} on Debian and Ubuntu, and open a \
         new terminal.",
        "Windows에서는 {windows}, Debian과 Ubuntu에서는 {debian} 패키지를 설치한 뒤 터미널을 새로 \
         여세요."
    );
    let Some((path, words)) = failure else {
        return say!(
            voice,
            "{program} is not on PATH. {install}",
            "PATH에서 {program} 프로그램을 찾지 못했습니다. {install}"
        );
    };
    let (path, words) = (path.display(), printable(words.trim()));
    say!(
        voice,
        "{path} cannot build and run even a small program that is right, so your source was not \
         judged. The temporary folder may be full, or that program may be a stub. \
         {install}\n{words}",
        "{path} 프로그램이 올바른 작은 프로그램조차 실행하지 못해서 채점하지 않았습니다. 임시 \
         폴더가 가득 찼거나 실제 컴파일러가 아닐 수 있습니다. {install}\n{words}"
    )
}
