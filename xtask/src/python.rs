//! Copies Pyodide, with its licence, from npm to where the page fetches it.

use crate::setup;
use anyhow::Result;
use std::fs;
use std::path::Path;

const SCRIPTS: [&str; 2] = ["pyodide.mjs", "pyodide.asm.mjs"];
/// The page counts these as they arrive, to show its progress.
const DATA: [&str; 3] = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/// Without npm the page still works, and gives Python a traced copy.
pub fn copy_if_possible() -> Result<()> {
    if let Err(error) = setup::npm_packages() {
        eprintln!("warning: Python will not run in the page, since npm failed: {error:#}");
        return Ok(());
    }
    let (from, to) = (Path::new("node_modules/pyodide"), Path::new("www/pkg/pyodide"));
    fs::create_dir_all(to)?;
    let copy = |name: &&str| fs::copy(from.join(name), to.join(name));
    SCRIPTS.iter().map(copy).sum::<Result<u64, _>>()?;
    let bytes = DATA.iter().map(copy).sum::<Result<u64, _>>()?;
    fs::copy("licenses/pyodide.txt", to.join("LICENSE.txt"))?;
    Ok(fs::write(to.join("manifest.json"), format!("{{ \"bytes\": {bytes} }}\n"))?)
}
