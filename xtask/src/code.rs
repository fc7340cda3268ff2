//! Builds what only the page's Code view needs: the debugger, the editor, Python and clang.

use crate::wasm::{DEBUGGER, Mode};
use crate::{setup, shell::run};
use anyhow::Result;

pub fn build(mode: Mode) -> Result<()> {
    if let Err(error) = setup::npm_packages() {
        eprintln!("warning: only Watch is built, because Code needs npm: {error:#}");
        return Ok(());
    }
    DEBUGGER.build(mode)?;
    run("node xtask/js/editor.js")?;
    run("node xtask/js/runners.js")
}
