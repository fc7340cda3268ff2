//! Builds `www/pkg`. The binding generator is a library here, so one lockfile holds its version
//! and that of the `wasm-bindgen` it must match.

use crate::{python, setup, shell::run, target_folder};
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

/// One wasm module: the crate, with one feature's exports.
struct Module {
    name: &'static str,
    feature: &'static str,
    profile: &'static str,
}

const MODULES: [Module; 2] = [
    Module { name: "sand_tornado", feature: "page", profile: "wasm" },
    Module { name: "hunt", feature: "hunt", profile: "wasm-hunt" },
];

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Release,
    /// Unoptimised, with overflow checks, function names and source lines.
    Debug,
}

pub fn build(mode: Mode) -> Result<()> {
    let is_debug = mode == Mode::Debug;
    setup::rust_target("wasm32-unknown-unknown")?;
    let built = target_folder().join("wasm32-unknown-unknown");
    for Module { name, feature, profile } in MODULES {
        let profile = if is_debug { "wasm-debug" } else { profile };
        run(&format!(
            "cargo rustc --locked --lib --crate-type cdylib --target wasm32-unknown-unknown \
             --profile {profile} --no-default-features --features {feature},panic-hook"
        ))?;
        Bindgen::new()
            .input_path(built.join(profile).join("sand_tornado.wasm"))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .debug(is_debug)
            .keep_debug(is_debug)
            .remove_name_section(!is_debug)
            .remove_producers_section(true)
            .generate("www/pkg")?;
    }
    python::copy_if_possible()?;
    // Lets Node import the package from wherever it is copied.
    Ok(std::fs::write("www/pkg/package.json", "{ \"type\": \"module\" }\n")?)
}
