//! The project's chores: `cargo xtask <task>`.

mod checks;
mod python;
mod serve;
mod setup;
mod shell;
mod wasm;

use anyhow::{Result, bail};
use shell::run;
use wasm::Mode;

const USAGE: &str = "usage: cargo xtask <task>

  serve [--port N]   build the page and serve it on 127.0.0.1
  build              build the page into www/pkg
  test               run every check, installing what they need
  dist               write the site, the single file and the npm tarball to dist/
  bench              measure speed, memory and size against the baselines
  picture            remake the README's pictures";

fn main() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["build"] => wasm::build(Mode::Release),
        ["build", "--debug"] => wasm::build(Mode::Debug),
        ["serve"] => wasm::build(Mode::Release).and_then(|()| serve::serve(None)),
        ["serve", "--port", port] => {
            wasm::build(Mode::Release).and_then(|()| serve::serve(Some(port)))
        }
        ["test"] => checks::all(),
        ["dist"] => dist(),
        ["bench"] => {
            wasm::build(Mode::Release)?;
            setup::browser()?;
            run("cargo bench --locked --quiet --bench native")?;
            run("node benches/web.js")?;
            run("cargo bench --locked --quiet --bench check")
        }
        ["picture"] => {
            wasm::build(Mode::Release)?;
            setup::browser()?;
            run("node xtask/js/picture.js")
        }
        _ => bail!(USAGE),
    }
}

fn dist() -> Result<()> {
    wasm::build(Mode::Release)?;
    setup::npm_packages()?;
    run("node xtask/js/dist.js")
}
