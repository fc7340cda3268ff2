//! Ctrl-C. A program under test has a process group of its own, so the signal reaches only us. We
//! end that program, remove our temporary files, and exit. Once there is a verdict, we first report
//! what has been found.

use crate::tell;
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

/// What shells report for a program that Ctrl-C ended.
const EXIT_CODE: i32 = 130;

static IS_PRESSED: AtomicBool = AtomicBool::new(false);
static HAS_REPORT: AtomicBool = AtomicBool::new(false);
/// Held for as long as a program runs.
static RUNNING: Mutex<()> = Mutex::new(());
/// Exiting runs no destructors, so the folders are listed here too.
static FOLDERS: Mutex<Vec<std::path::PathBuf>> = Mutex::new(Vec::new());

pub fn listen() {
    // It fails only if the signal is taken already, and then Ctrl-C works as it did before.
    let _ = ctrlc::set_handler(|| {
        let was_pressed = IS_PRESSED.swap(true, Relaxed);
        if was_pressed || !HAS_REPORT.load(Relaxed) {
            let _ended = lock(&RUNNING);
            exit();
        }
    });
}

pub fn is_pressed() -> bool {
    IS_PRESSED.load(Relaxed)
}

/// Ctrl-C waits for `run`, which must end its program as soon as [`is_pressed`].
pub fn held_off<T>(run: impl FnOnce() -> T) -> T {
    let _running = lock(&RUNNING);
    let result = run();
    if is_pressed() && !HAS_REPORT.load(Relaxed) {
        exit();
    }
    result
}

/// From now until [`end_report`], Ctrl-C does not exit. The caller must finish as soon as [`is_pressed`].
pub fn wait_for_report() {
    HAS_REPORT.store(true, Relaxed);
}

/// The report is out, so this exits if Ctrl-C was waiting for it.
pub fn end_report(voice: Voice) {
    HAS_REPORT.store(false, Relaxed);
    if is_pressed() {
        let stopped = say!(
            voice,
            "Stopped early. The report has only what was found so far.",
            "도중에 멈췄습니다. 그때까지 찾은 내용만 보여 드립니다."
        );
        tell(format_args!("\n{stopped}"));
        exit();
    }
}

/// A folder that is removed when it is dropped, and on Ctrl-C.
pub fn temporary_folder() -> io::Result<TempDir> {
    let mut folders = lock(&FOLDERS);
    tempfile::tempdir().inspect(|folder| folders.push(folder.path().into()))
}

fn exit() -> ! {
    let folders = lock(&FOLDERS);
    for folder in folders.iter() {
        let _ = std::fs::remove_dir_all(folder);
    }
    std::process::exit(EXIT_CODE)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
