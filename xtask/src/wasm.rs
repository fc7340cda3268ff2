//! Builds the page's two wasm modules into `www/pkg`. The binding generator is a library here, so
//! one lockfile holds its version and that of the `wasm-bindgen` it must match.

use crate::{setup, shell::run, target_folder};
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

pub struct Module {
    /// One of the packages in `xtask/modules`.
    pub package: &'static str,
    /// What its files in `www/pkg` are called.
    pub name: &'static str,
}

pub const WATCH: Module = Module { package: "watch-module", name: "sand_tornado" };
pub const DEBUGGER: Module = Module { package: "debugger-module", name: "debugger" };

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Release,
    /// Unoptimised, with overflow checks, function names and source lines.
    Debug,
}

impl Module {
    pub fn build(&self, mode: Mode) -> Result<()> {
        let (is_debug, package) = (mode == Mode::Debug, self.package);
        let profile = if is_debug { "wasm-debug" } else { "wasm" };
        setup::rust_target("wasm32-unknown-unknown")?;
        run(&format!(
            "cargo build --locked --package {package} --target wasm32-unknown-unknown \
             --profile {profile}"
        ))?;
        let built = target_folder().join("wasm32-unknown-unknown").join(profile);
        Bindgen::new()
            .input_path(built.join(package.replace('-', "_") + ".wasm"))
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .debug(is_debug)
            .keep_debug(is_debug)
            .remove_name_section(!is_debug)
            .remove_producers_section(true)
            .generate("www/pkg")?;
        // Lets Node import the package from wherever it is copied.
        Ok(std::fs::write("www/pkg/package.json", "{ \"type\": \"module\" }\n")?)
    }
}
