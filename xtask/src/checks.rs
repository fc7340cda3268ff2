//! Every check, quickest first.

use crate::{dist, notices, setup, shell::run};
use anyhow::Result;

pub fn all() -> Result<()> {
    setup::linters()?;
    setup::browser()?;
    setup::test_programs()?;
    let python_tools = setup::python_tools()?;
    setup::rust_target("x86_64-pc-windows-gnu")?;
    match setup::actionlint()? {
        Some(actionlint) => run(&format!("{actionlint} .github/workflows/ci.yml"))?,
        None => eprintln!("warning: actionlint is not on PATH; the workflow is not checked"),
    }
    // Otherwise only a release would find a crate without a licence.
    notices::for_binaries()?;
    dist()?;
    [
        "cargo fmt --all --check",
        "npx biome ci --error-on-warnings",
        &format!("{python_tools}/ruff format --check"),
        &format!("{python_tools}/ruff check"),
        &format!(
            "{python_tools}/mypy --strict --cache-dir target/mypy src/debugger/source/preludes"
        ),
        "npx tsc -p www",
        "npx tsc -p .",
        "cargo clippy --locked --package sand-tornado --package xtask --all-targets -- -D warnings",
        "cargo clippy --locked --package watch-module --target wasm32-unknown-unknown -- -D \
         warnings",
        "cargo clippy --locked --package debugger-module --target wasm32-unknown-unknown -- -D \
         warnings",
        "cargo clippy --locked --lib --no-default-features -- -D warnings",
        "cargo clippy --locked --tests --no-default-features --features render -- -D warnings",
        "cargo clippy --locked --all-targets --target x86_64-pc-windows-gnu -- -D warnings",
        "cargo test --locked",
        "npm test",
        "npx playwright test",
    ]
    .into_iter()
    .try_for_each(run)
}
