//! The languages that students write in.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ProgrammingLanguage {
    Python,
    Java,
    Cpp,
    C,
}

impl ProgrammingLanguage {
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "c" => Some(Self::C),
            _ => None,
        }
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// What a traced copy calls to log a value.
    pub(super) fn probe(self) -> &'static str {
        match self {
            Self::Python => "_sand",
            Self::Java => "SandTrace.at",
            Self::Cpp | Self::C => "sand_at",
        }
    }

    /// What a copy of the source is called, and so what error messages call it.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Python => "main.py",
            Self::Java => "Main.java",
            Self::Cpp => "main.cpp",
            Self::C => "main.c",
        }
    }
}
