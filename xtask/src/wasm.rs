//! Builds `www/pkg`. The binding generator is a library here, so one lockfile holds its version
//! and that of the `wasm-bindgen` it must match.

use crate::{setup, shell::run};
use anyhow::Result;
use std::path::PathBuf;
use wasm_bindgen_cli_support::Bindgen;

pub fn build() -> Result<()> {
    setup::wasm_target()?;
    run(
        "cargo rustc --locked --lib --crate-type cdylib --profile wasm --target wasm32-unknown-unknown",
    )?;
    let target = PathBuf::from(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    Bindgen::new()
        .input_path(target.join("wasm32-unknown-unknown/wasm/sand_tornado.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate("www/pkg")?;
    // Lets Node import the package from wherever it is copied.
    Ok(std::fs::write("www/pkg/package.json", "{ \"type\": \"module\" }\n")?)
}
