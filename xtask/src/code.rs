//! What the page's Code view takes from npm: its editor, and Pyodide with its licence.

use crate::shell::run;
use anyhow::Result;
use std::fs;
use std::path::Path;

const PYTHON_SCRIPTS: [&str; 2] = ["pyodide.mjs", "pyodide.asm.mjs"];
/// The page counts these as they arrive, to show its progress.
const PYTHON_DATA: [&str; 3] = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

pub fn bundle_editor() -> Result<()> {
    run("node xtask/js/editor.js")
}

pub fn copy_python() -> Result<()> {
    let (from, to) = (Path::new("node_modules/pyodide"), Path::new("www/pkg/pyodide"));
    fs::create_dir_all(to)?;
    let copy = |name: &&str| fs::copy(from.join(name), to.join(name));
    PYTHON_SCRIPTS.iter().map(copy).sum::<Result<u64, _>>()?;
    let bytes = PYTHON_DATA.iter().map(copy).sum::<Result<u64, _>>()?;
    fs::copy("licenses/pyodide.txt", to.join("LICENSE.txt"))?;
    Ok(fs::write(to.join("manifest.json"), format!("{{ \"bytes\": {bytes} }}\n"))?)
}
