//! The files that a release hands out to people without Rust. The workflow in `.github` only
//! calls these tasks, so they can be tried on any machine.

use crate::shell::{command, finish, output, run};
use crate::{notices, setup, target_folder};
use anyhow::{Context, Result, bail, ensure};
use std::env::consts::{EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

/// Bare, so that a student can run it straight from the download.
const WINDOWS: &str = "tornado.exe";
const WINDOWS_NOTICES: &str = "tornado-third-party.txt";
// A download loses its permission to run, and an archive keeps it.
const MACOS: &str = "tornado-macos.tar.gz";
const LINUX: &str = "tornado-linux.tar.gz";

/// Builds this system's `tornado`, tries it, and puts it into `dist`.
pub fn binary() -> Result<()> {
    let (program, file) = match OS {
        "windows" => (build("x86_64-pc-windows-msvc")?, WINDOWS),
        "macos" => (build_for_both_macs()?, MACOS),
        // With musl it needs no library from the system, however old that is.
        "linux" => (build("x86_64-unknown-linux-musl")?, LINUX),
        _ => bail!("no binary is released for {OS}; use `cargo install --locked --path .`"),
    };
    try_example(&program)?;
    fs::create_dir_all("dist")?;
    let file = Path::new("dist").join(file);
    if OS == "windows" {
        fs::copy(program, file)?;
        return Ok(fs::write(Path::new("dist").join(WINDOWS_NOTICES), notices::for_binaries()?)?);
    }
    let folder = program.parent().context("the binary has no folder")?;
    fs::write(folder.join(notices::FILE), notices::for_binaries()?)?;
    let beside_binary = ["tornado", notices::FILE];
    finish(command("tar czf").arg(file).args(["LICENSE", "-C"]).arg(folder).args(beside_binary))
}

fn build(target: &str) -> Result<PathBuf> {
    setup::rust_target(target)?;
    run(&format!("cargo build --locked --release --bin tornado --target {target}"))?;
    Ok(target_folder().join(format!("{target}/release/tornado{EXE_SUFFIX}")))
}

/// One file that runs on Apple's processors and on Intel's.
fn build_for_both_macs() -> Result<PathBuf> {
    let halves = [build("aarch64-apple-darwin")?, build("x86_64-apple-darwin")?];
    let whole = target_folder().join("tornado");
    finish(command("lipo -create -output").arg(&whole).args(halves))?;
    Ok(whole)
}

fn try_example(program: &Path) -> Result<()> {
    let ran = std::process::Command::new(program).arg("docs/example/input.txt").output()?;
    ensure!(ran.stdout == b"1373\n", "the binary does not give the manual's answer: {ran:?}");
    Ok(())
}

/// Makes the release with GitHub's `gh`, unless the tag is not this version's or a file is missing.
pub fn publish(tag: &str, folder: &Path) -> Result<()> {
    let version = version()?;
    ensure!(tag == format!("v{version}"), "the tag is {tag:?}, but Cargo.toml says {version}");
    let npm_package = format!("sand-tornado-{version}.tgz");
    let files = ["tornado.html", &npm_package, WINDOWS, WINDOWS_NOTICES, MACOS, LINUX]
        .map(|name| folder.join(name));
    for file in &files {
        ensure!(file.is_file(), "{} is missing, so nothing was released", file.display());
    }
    finish(command("gh release create --verify-tag --generate-notes").arg(tag).args(files))
}

fn version() -> Result<String> {
    // It ends in "#sand-tornado@1.2.3", or in "#1.2.3" if the folder has the crate's name.
    let id = output("cargo pkgid sand-tornado").context("`cargo pkgid` failed")?;
    Ok(id.rsplit(['#', '@']).next().unwrap_or_default().into())
}
