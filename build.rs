//! Names two conditions that the source would otherwise spell out on every type.

use std::env::var;

fn main() {
    let is_wasm = var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let has = |feature: &str| var(format!("CARGO_FEATURE_{feature}")).is_ok();
    for (name, holds) in [("js", is_wasm && has("BINDINGS")), ("cli", !is_wasm && has("CLI"))] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
