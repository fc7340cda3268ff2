//! Installs what a task needs, if it is missing.

use crate::shell::{output, run};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

pub fn rust_target(target: &str) -> Result<()> {
    let library = output(&format!("rustc --print target-libdir --target {target}"));
    if library.is_some_and(|library| Path::new(&library).exists()) {
        return Ok(());
    }
    run(&format!("rustup target add {target}"))
        .with_context(|| format!("without rustup, install Rust's standard library for {target}"))
}

pub fn linters() -> Result<()> {
    match output("cargo fmt --version").and(output("cargo clippy --version")) {
        Some(_) => Ok(()),
        None => run("rustup component add rustfmt clippy"),
    }
}

pub fn npm_packages() -> Result<()> {
    let (lock, stamp) = (fs::read("package-lock.json")?, "node_modules/.installed-lock");
    if fs::read(stamp).ok().as_ref() != Some(&lock) {
        run("npm ci").context("this task needs Node.js 20 or later")?;
        fs::write(stamp, lock)?;
    }
    Ok(())
}

/// Returns the folder that holds Ruff and mypy.
pub fn python_tools() -> Result<String> {
    const HOME: &str = "target/python-tools";
    let tools = format!("{HOME}/{}", if cfg!(windows) { "Scripts" } else { "bin" });
    if output(&format!("{tools}/mypy --version")).is_none() {
        run(&format!("python3 -m venv {HOME}")).context("on Debian, install python3-venv")?;
        run(&format!("{tools}/pip install --quiet ruff==0.17.8 mypy==2.5.0"))?;
    }
    Ok(tools)
}

/// The workflow's linter: from PATH, or else from conda-forge if there is a way to reach that.
pub fn actionlint() -> Result<Option<&'static str>> {
    const INSTALLED: &str = "target/actionlint/bin/actionlint";
    let runs = |program: &&str| output(&format!("{program} --version")).is_some();
    let find = || ["actionlint", INSTALLED].into_iter().find(runs);
    if find().is_none()
        && let Some(conda) = ["micromamba", "conda"].into_iter().find(runs)
    {
        run(&format!(
            "{conda} create --quiet --yes --prefix ./target/actionlint \
             --override-channels --channel conda-forge actionlint"
        ))?;
    }
    Ok(find())
}

pub fn browser() -> Result<()> {
    npm_packages()?;
    if !debian_package(&["chromium", "chromium-browser", "google-chrome"], "chromium")? {
        run("npx playwright install chromium")?;
    }
    Ok(())
}

/// Firefox, WebKit, and the languages that students write in.
pub fn test_programs() -> Result<()> {
    for (program, package) in
        [("python3", "python3"), ("g++", "g++"), ("javac", "default-jdk-headless")]
    {
        ensure!(debian_package(&[program], package)?, "the tests need {program} on PATH");
    }
    if !debian_package(&["firefox-esr", "firefox"], "firefox-esr")? {
        eprintln!("warning: Firefox is not on PATH; the tests that need it are skipped");
    }
    if !debian_package(&["WebKitWebDriver"], "webkit2gtk-driver")?
        || !debian_package(&["xvfb-run"], "xvfb xauth")?
    {
        eprintln!(
            "warning: WebKitWebDriver or xvfb-run is not on PATH; the WebKit test is skipped"
        );
    }
    Ok(())
}

/// Whether one of `programs` is on PATH, after installing `package` if we are root on Debian.
fn debian_package(programs: &[&str], package: &str) -> Result<bool> {
    if programs.iter().any(|program| which::which(program).is_ok()) {
        return Ok(true);
    }
    let is_debian = fs::read_to_string("/etc/os-release")
        .is_ok_and(|release| release.lines().any(|line| line == "ID=debian"));
    let can_install = is_debian && output("id -u").as_deref() == Some("0");
    if can_install {
        run("apt-get update -qq")?;
        run(&format!("apt-get install -y -qq --no-install-recommends {package}"))?;
    }
    Ok(can_install)
}
