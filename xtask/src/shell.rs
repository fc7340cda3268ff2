//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::process::Command;

/// A command from one of our own fixed lines, split at spaces. No shell is involved.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    let is_script = cfg!(windows) && ["npm", "npx"].contains(&program);
    let mut command =
        Command::new(if is_script { format!("{program}.cmd") } else { program.into() });
    command.args(words).env("DEBIAN_FRONTEND", "noninteractive");
    command
}

pub fn run(line: &str) -> Result<()> {
    finish(&mut command(line))
}

/// Shows a command, runs it, and fails if it does.
pub fn finish(command: &mut Command) -> Result<()> {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status =
        command.status().with_context(|| format!("cannot start `{line}`; is it installed?"))?;
    ensure!(status.success(), "`{line}` failed with {status}");
    Ok(())
}

/// What a command prints, if it runs and succeeds.
pub fn output(line: &str) -> Option<String> {
    let output = command(line).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}
