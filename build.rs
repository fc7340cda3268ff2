//! Names three conditions that the source would otherwise have to spell out each time.
//!
//! | Condition | Holds when the crate is built |
//! |---|---|
//! | `js` | As wasm, with exports for JavaScript |
//! | `cli` | For the `tornado` binary |
//! | `debugger` | For the binary, or with the feature `hunt` |

use std::env::var;

fn main() {
    let is_wasm = var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let has = |feature: &str| var(format!("CARGO_FEATURE_{feature}")).is_ok();
    let (js, cli) = (is_wasm && has("BINDINGS"), !is_wasm && has("CLI"));
    for (name, holds) in [("js", js), ("cli", cli), ("debugger", cli || has("HUNT"))] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if holds {
            println!("cargo::rustc-cfg={name}");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
