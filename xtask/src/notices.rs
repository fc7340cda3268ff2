//! The licences of other people's code that our wasm and our binary are linked with.

use crate::shell::output;
use crate::wasm::{DEBUGGER, WATCH};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// What the file is called wherever it is handed out.
pub const FILE: &str = "THIRD-PARTY.txt";

pub fn write_for_page() -> Result<()> {
    let (watch, debugger) = (WATCH.package, DEBUGGER.package);
    let selection =
        format!("--package {watch} --package {debugger} --target wasm32-unknown-unknown");
    let text = notices("Sand Tornado's wasm", &selection, &["licenses/rust.txt"])?;
    Ok(fs::write(Path::new("www/pkg").join(FILE), text)?)
}

/// One text serves the binaries of all three systems.
pub fn for_binaries() -> Result<String> {
    let selection = "--package sand-tornado --target x86_64-pc-windows-msvc --target \
                     aarch64-apple-darwin --target x86_64-unknown-linux-musl";
    notices("The tornado binary", selection, &["licenses/rust.txt", "licenses/musl.txt"])
}

/// `selection` holds the flags with which Cargo picks the packages and the targets.
fn notices(product: &str, selection: &str, other_files: &[&str]) -> Result<String> {
    // Many crates have the very same text, which is then given once for them all.
    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    for (name, folder) in linked_crates(selection)? {
        let mut texts = licence_texts(&folder)?;
        if texts.is_empty() && name.contains("MIT") && !name.contains(" AND ") {
            texts.push(fs::read_to_string("licenses/mit.txt")?);
        }
        ensure!(!texts.is_empty(), "{name} has no licence file in {}", folder.display());
        for text in texts {
            crates_by_text.entry(text).or_default().push(name.clone());
        }
    }
    let mut sections =
        vec![format!("{product} is linked with the code below, under these licences.")];
    for (text, crates) in crates_by_text {
        sections.push(format!("{}\n\n{text}", crates.join("\n")));
    }
    for file in other_files {
        sections.push(fs::read_to_string(file)?);
    }
    Ok(sections.join(&format!("\n\n{}\n\n", "=".repeat(80))))
}

/// Each crate's name with its version and licence, and the folder of its source.
fn linked_crates(selection: &str) -> Result<BTreeMap<String, PathBuf>> {
    let ask = |question: &str| {
        output(&format!("cargo {question} --locked"))
            .with_context(|| format!("`cargo {question}` failed"))
    };
    let tree = ask(&format!("tree --edges normal,no-proc-macro --prefix none {selection}"))?;
    let metadata: Value = serde_json::from_str(&ask("metadata --format-version 1")?)?;
    let packages = metadata["packages"].as_array().context("Cargo lists no packages")?;
    let linked = |package: &Value| {
        let field = |name: &str| package[name].as_str();
        // Our own packages have no source to fetch them from.
        field("source")?;
        let name = format!("{} v{}", field("name")?, field("version")?);
        tree.lines().find(|line| line.trim_end_matches(" (*)") == name)?;
        let folder = Path::new(field("manifest_path")?).parent()?;
        Some((format!("{name} ({})", field("license").unwrap_or("see below")), folder.into()))
    };
    Ok(packages.iter().filter_map(linked).collect())
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_licence =
            ["LICENSE", "LICENCE", "COPYRIGHT", "NOTICE"].iter().any(|it| name.starts_with(it));
        if is_licence && entry.path().is_file() {
            texts.push(fs::read_to_string(entry.path())?.replace("\r\n", "\n").trim_end().into());
        }
    }
    Ok(texts)
}
