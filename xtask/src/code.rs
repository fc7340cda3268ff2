//! Builds what only the page's Code view needs: the debugger, the editor, and Pyodide.

use crate::wasm::{DEBUGGER, Mode};
use crate::{setup, shell::run};
use anyhow::Result;
use std::fs;
use std::path::Path;

const PYTHON_SCRIPTS: [&str; 2] = ["pyodide.mjs", "pyodide.asm.mjs"];
/// The page counts these as they arrive, to show its progress.
const PYTHON_DATA: [&str; 3] = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

pub fn build(mode: Mode) -> Result<()> {
    if let Err(error) = setup::npm_packages() {
        eprintln!("warning: only Watch is built, because Code needs npm: {error:#}");
        return Ok(());
    }
    DEBUGGER.build(mode)?;
    run("node xtask/js/editor.js")?;
    copy_python()
}

fn copy_python() -> Result<()> {
    let (from, to) = (Path::new("node_modules/pyodide"), Path::new("www/pkg/pyodide"));
    fs::create_dir_all(to)?;
    let copy = |name: &&str| fs::copy(from.join(name), to.join(name));
    PYTHON_SCRIPTS.iter().map(copy).sum::<Result<u64, _>>()?;
    let bytes = PYTHON_DATA.iter().map(copy).sum::<Result<u64, _>>()?;
    fs::copy("licenses/pyodide.txt", to.join("LICENSE.txt"))?;
    Ok(fs::write(to.join("manifest.json"), format!("{{ \"bytes\": {bytes} }}\n"))?)
}
