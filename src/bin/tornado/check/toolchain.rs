//! Finds the programs that compile and run a language, and says how to call them.

use sand_tornado::internal::source::ProgrammingLanguage;
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::ffi::OsString;
use std::path::Path;

/// `py_compile` would word an indentation error in another way than a syntax error.
const PYTHON_SYNTAX_CHECK: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1]).read(), sys.argv[1], 'exec')";

pub struct Toolchain {
    /// Run once, in the folder that holds the source.
    pub compile: Vec<OsString>,
    pub run: Vec<OsString>,
}

impl Toolchain {
    /// For a source that lies in `folder`. The error says what is missing, and how to get it.
    pub fn find(
        language: ProgrammingLanguage,
        folder: &Path,
        voice: Voice,
    ) -> Result<Self, String> {
        let source = language.file_name();
        let call = |names: &[&str], arguments: &[&str]| {
            let program = names
                .iter()
                .find_map(|name| which::which(name).ok())
                .ok_or_else(|| missing(language, names[0], voice))?;
            Ok::<_, String>(
                [program.into()]
                    .into_iter()
                    .chain(arguments.iter().map(OsString::from))
                    .collect::<Vec<OsString>>(),
            )
        };
        let native = |compilers: &[&str], standard: &str| {
            let program = format!("main{}", std::env::consts::EXE_SUFFIX);
            let compile = call(
                compilers,
                &[standard, "-O2", "-w", "-DONLINE_JUDGE", source, "-o", &program, "-lm"],
            )?;
            Ok(Self { compile, run: vec![folder.join(program).into()] })
        };
        match language {
            ProgrammingLanguage::Python => {
                // On Windows, `python3` is often only a link to the store.
                let names = if cfg!(windows) { ["py", "python"] } else { ["python3", "python"] };
                Ok(Self {
                    compile: call(&names, &["-X", "utf8", "-c", PYTHON_SYNTAX_CHECK, source])?,
                    run: call(&names, &["-X", "utf8", source])?,
                })
            }
            ProgrammingLanguage::Java => Ok(Self {
                compile: call(
                    &["javac"],
                    &["-encoding", "UTF-8", "-nowarn", "-J-XX:TieredStopAtLevel=1", source],
                )?,
                run: call(
                    &["java"],
                    &[
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Xss64m",
                        "-DONLINE_JUDGE=1",
                        "-Dfile.encoding=UTF-8",
                        "-cp",
                        ".",
                        "Main",
                    ],
                )?,
            }),
            ProgrammingLanguage::Cpp => native(&["g++", "clang++"], "-std=gnu++17"),
            ProgrammingLanguage::C => native(&["gcc", "clang"], "-std=gnu11"),
        }
    }
}

fn missing(language: ProgrammingLanguage, program: &str, voice: Voice) -> String {
    let (windows, debian) = match language {
        ProgrammingLanguage::Python => ("Python (python.org)", "python3"),
        ProgrammingLanguage::Java => ("JDK (adoptium.net)", "default-jdk"),
        ProgrammingLanguage::Cpp | ProgrammingLanguage::C => ("MinGW-w64 (msys2.org)", "g++"),
    };
    say!(
        voice,
        "{program} is not on PATH. Install {windows} on Windows, or the package {debian} on \
         Debian and Ubuntu, and open a new terminal.",
        "PATH에서 {program} 프로그램을 찾지 못했습니다. Windows에서는 {windows}, Debian과 \
         Ubuntu에서는 {debian} 패키지를 설치한 뒤 터미널을 새로 여세요."
    )
}
