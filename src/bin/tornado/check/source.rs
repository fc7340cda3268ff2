//! Reads a source file.

use sand_tornado::internal::source::{MAX_SOURCE_BYTES, ProgrammingLanguage};
use sand_tornado::internal::words::Voice;
use sand_tornado::internal::{check_is_text, decode};
use sand_tornado::say;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub struct Source {
    pub language: ProgrammingLanguage,
    pub text: String,
    /// On its encoding. A judge's editor takes pasted text, so this is no reason to reject it.
    pub note: Option<String>,
}

impl Source {
    /// The error is a sentence about the file, and says nothing of the program.
    pub fn read(path: &Path, voice: Voice) -> Result<Self, String> {
        let language = ProgrammingLanguage::of_path(path).ok_or_else(|| {
            say!(
                voice,
                "expected a .py, .java, .cpp, .cc or .c file. To judge a command, put -- before \
                 it.",
                ".py, .java, .cpp, .cc, .c 파일이어야 합니다. 명령을 채점하려면 앞에 --를 \
                 붙이세요."
            )
        })?;
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                say!(voice, "cannot read it: {error}", "파일을 읽지 못했습니다: {error}")
            })?;
        if bytes.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            return Err(say!(
                voice,
                "a source may be at most {limit} MiB long.",
                "소스는 {limit} MiB까지 읽을 수 있습니다."
            ));
        }
        let decoded = decode(&bytes);
        check_is_text(&decoded.text).map_err(|error| error.cause.say(voice.language))?;
        let note = decoded.was_cp949.then(|| {
            say!(
                voice,
                "the file is in CP949. A judge expects UTF-8, so paste its text and do not upload \
                 it.",
                "파일이 CP949로 저장되어 있습니다. 채점기는 UTF-8로 읽으니 파일을 올리지 말고 \
                 내용을 붙여넣으세요."
            )
        });
        Ok(Self { language, text: decoded.text.into(), note })
    }
}
