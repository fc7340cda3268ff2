//! A source file, copied into a temporary folder and compiled there once.

use super::interrupt::temporary_folder;
use super::judge::Launch;
use super::process::{self, ProcessEnding};
use super::toolchain::Toolchain;
use crate::layout::printable;
use sand_tornado::internal::source::{
    MAX_SOURCE_BYTES, PortableSource, ProgrammingLanguage, Quirk, TracedSource,
};
use sand_tornado::internal::words::Voice;
use sand_tornado::internal::{check_is_text, decode};
use sand_tornado::say;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);
/// A traced copy stops itself long before, unless it sleeps or waits.
const TRACE_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Source {
    pub language: ProgrammingLanguage,
    /// As the student wrote it.
    pub original: String,
    /// As it is run.
    pub text: String,
    pub quirks: Vec<Quirk>,
    toolchain: Toolchain,
    folder: TempDir,
}

impl Source {
    /// The error is a sentence about the file or the toolchain, and says nothing of the program.
    pub fn open(path: &Path, voice: Voice) -> Result<Self, String> {
        let language = ProgrammingLanguage::of_path(path);
        let language = language.ok_or_else(|| {
            say!(
                voice,
                "expected a .py, .java, .cpp, .cc or .c file. To judge a command, put -- before \
                 it.",
                ".py, .java, .cpp, .cc, .c 파일이어야 합니다. 명령을 채점하려면 앞에 --를 \
                 붙이세요."
            )
        })?;
        let unreadable = |error: io::Error| {
            say!(voice, "cannot read it: {error}", "파일을 읽지 못했습니다: {error}")
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            return Err(say!(
                voice,
                "a source may be at most {limit} MiB long.",
                "소스는 {limit} MiB까지 읽을 수 있습니다."
            ));
        }
        let decoded = decode(&bytes);
        let text = &*decoded.text;
        check_is_text(text).map_err(|error| error.cause.say(voice.language))?;
        let PortableSource { source, mut quirks } =
            PortableSource::new(&without_coding_line(text, language), language);
        quirks.extend(decoded.was_cp949.then_some(Quirk::Cp949));

        let unwritable = |error: io::Error| {
            say!(
                voice,
                "cannot write a temporary copy: {error}",
                "임시 파일을 만들지 못했습니다: {error}"
            )
        };
        let folder = temporary_folder().map_err(unwritable)?;
        fs::write(folder.path().join(language.file_name()), &source).map_err(unwritable)?;
        Ok(Self {
            language,
            original: text.into(),
            text: source,
            quirks,
            toolchain: Toolchain::find(language, folder.path(), voice)?,
            folder,
        })
    }

    /// The compiler's complaint, if it has one.
    pub fn compile(&self) -> io::Result<Option<String>> {
        compile(&self.toolchain, self.folder.path())
    }

    /// What another source in the same language prints without input, if it compiles.
    pub fn run_other(&self, text: &str, voice: Voice) -> io::Result<Option<String>> {
        let folder = temporary_folder()?;
        fs::write(folder.path().join(self.language.file_name()), text)?;
        let toolchain =
            Toolchain::find(self.language, folder.path(), voice).map_err(io::Error::other)?;
        if compile(&toolchain, folder.path())?.is_some() {
            return Ok(None);
        }
        let output =
            process::run(&toolchain.run, Some(folder.path()), String::new(), TRACE_TIMEOUT)?;
        Ok(Some(output.stdout))
    }

    pub fn seems_to_read_count(&self) -> bool {
        TracedSource::new(&self.text, self.language)
            .is_ok_and(|traced| traced.seems_to_read_count())
    }

    pub fn launch(&self) -> Launch<'_> {
        Launch {
            command: &self.toolchain.run,
            folder: Some(self.folder.path()),
            reads_count: false,
        }
    }
}

fn compile(toolchain: &Toolchain, folder: &Path) -> io::Result<Option<String>> {
    let output = process::run(&toolchain.compile, Some(folder), String::new(), COMPILE_TIMEOUT)?;
    let has_compiled = matches!(output.ending, ProcessEnding::Exited(status) if status.success());
    Ok((!has_compiled).then(|| printable(&output.stderr)))
}

/// The copy is UTF-8, whatever a Python source declares.
fn without_coding_line(text: &str, language: ProgrammingLanguage) -> String {
    let declares = |(index, line): (usize, &str)| {
        language == ProgrammingLanguage::Python
            && index < 2
            && line.starts_with('#')
            && line.contains("coding")
    };
    text.split_inclusive('\n')
        .enumerate()
        .map(|line| if declares(line) { "\n" } else { line.1 })
        .collect()
}
