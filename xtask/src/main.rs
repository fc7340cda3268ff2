//! The project's chores: `cargo xtask <task>`.

mod checks;
mod code;
mod notices;
mod release;
mod serve;
mod setup;
mod shell;
mod wasm;

use anyhow::Result;
use clap::{Args, Parser};
use shell::run;
use std::path::PathBuf;
use wasm::{Mode, WATCH};

/// Builds, checks and packages Sand Tornado.
#[derive(Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask")]
enum Task {
    /// Build the page and serve it on 127.0.0.1
    Serve {
        /// Without this, 8000 or else any free port
        #[arg(long)]
        port: Option<u16>,
        #[command(flatten)]
        build: Build,
    },
    /// Build the page into www/pkg
    Build(Build),
    /// Run every check, installing what they need; as root on Debian, system packages too
    Test,
    /// Write the site, the single file and the npm tarball to dist/
    Dist,
    /// Add this system's `tornado` to dist/, ready to hand out
    Binary,
    /// Publish a GitHub release of the files that `dist` and `binary` made
    Release {
        /// "v" and the crate's version
        tag: String,
        /// Where the files are
        #[arg(long, default_value = "dist")]
        from: PathBuf,
    },
    /// Measure speed, memory and size against the baselines
    Bench,
    /// Remake the manual's pictures
    Picture,
}

#[derive(Args)]
struct Build {
    /// Leave the wasm unoptimised, with overflow checks, function names and source lines
    #[arg(long)]
    debug: bool,
}

impl Build {
    fn mode(&self) -> Mode {
        if self.debug { Mode::Debug } else { Mode::Release }
    }
}

fn main() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    match Task::parse() {
        Task::Serve { port, build } => serve::serve(port, build.mode()),
        Task::Build(build) => build_page(build.mode()),
        Task::Test => checks::all(),
        Task::Dist => dist(),
        Task::Binary => release::binary(),
        Task::Release { tag, from } => release::publish(&tag, &from),
        Task::Bench => {
            dist()?;
            setup::browser()?;
            run("cargo bench --locked --quiet --bench native")?;
            run("node benches/web.js")?;
            run("cargo bench --locked --quiet --bench check --bench fixes")
        }
        Task::Picture => {
            build_page(Mode::Release)?;
            setup::browser()?;
            run("node xtask/js/picture.js")
        }
    }
}

fn build_page(mode: Mode) -> Result<()> {
    WATCH.build(mode)?;
    code::build(mode)
}

fn dist() -> Result<()> {
    setup::npm_packages()?;
    build_page(Mode::Release)?;
    notices::write_for_page()?;
    run("node xtask/js/dist.js")
}

/// Where Cargo puts what it builds.
fn target_folder() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}
