//! Builds `www/pkg`. The binding generator is a library here, so one lockfile holds its version
//! and that of the `wasm-bindgen` it must match.

use crate::{code, setup, shell::run, target_folder};
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

/// One wasm module: the crate, with one feature's exports.
struct Module {
    name: &'static str,
    feature: &'static str,
    profile: &'static str,
}

const WATCH: Module = Module { name: "sand_tornado", feature: "page", profile: "wasm" };
const CODE: Module = Module { name: "debugger", feature: "hunt", profile: "wasm-hunt" };

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Release,
    /// Unoptimised, with overflow checks, function names and source lines.
    Debug,
}

pub fn build(mode: Mode) -> Result<()> {
    setup::rust_target("wasm32-unknown-unknown")?;
    WATCH.build(mode)?;
    // Lets Node import the package from wherever it is copied.
    std::fs::write("www/pkg/package.json", "{ \"type\": \"module\" }\n")?;
    if let Err(error) = setup::npm_packages() {
        eprintln!("warning: only Watch is built, because Code needs npm: {error:#}");
        return Ok(());
    }
    CODE.build(mode)?;
    code::bundle_editor()?;
    code::copy_python()
}

impl Module {
    fn build(&self, mode: Mode) -> Result<()> {
        let (is_debug, feature) = (mode == Mode::Debug, self.feature);
        let profile = if is_debug { "wasm-debug" } else { self.profile };
        run(&format!(
            "cargo rustc --locked --lib --crate-type cdylib --target wasm32-unknown-unknown \
             --profile {profile} --no-default-features --features {feature},panic-hook"
        ))?;
        let built = target_folder().join("wasm32-unknown-unknown").join(profile);
        Bindgen::new()
            .input_path(built.join("sand_tornado.wasm"))
            .out_name(self.name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .debug(is_debug)
            .keep_debug(is_debug)
            .remove_name_section(!is_debug)
            .remove_producers_section(true)
            .generate("www/pkg")
    }
}
