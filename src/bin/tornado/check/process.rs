//! Runs someone's program under a time and an output limit, measures it, and ends it with its
//! children.

use super::capture::Capture;
use super::interrupt;
use sand_tornado::internal::judge::MAX_OUTPUT_BYTES;
use sand_tornado::internal::model::{Ending, Execution};
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::io::{self, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

const POLL: Duration = Duration::from_millis(10);
/// On a busy machine, a run may last this many times its limit by the clock.
const MAX_STRETCH: f64 = 6.0;

/// What kept us from running a program. It says nothing of the program.
pub enum Trouble {
    TemporaryFile(io::Error),
    Start(io::Error),
    /// A whole sentence.
    Toolchain(String),
}

impl Trouble {
    pub fn sentence(self, voice: Voice) -> String {
        match self {
            Self::TemporaryFile(error) => say!(
                voice,
                "cannot write to the temporary folder: {error}",
                "임시 폴더에 쓰지 못했습니다: {error}"
            ),
            Self::Start(error) => say!(
                voice,
                "cannot run the toolchain: {error}",
                "컴파일러나 인터프리터를 실행하지 못했습니다: {error}"
            ),
            Self::Toolchain(sentence) => sentence,
        }
    }
}

/// `seconds` are those of the program's own work or waiting, and not those that others take from it.
pub fn run(command: &mut Command, input: &str, seconds: f64) -> Result<Execution, Trouble> {
    run_within(command, input, seconds, None)
}

/// It is also stopped once it holds more than `megabytes` of memory.
pub fn run_within(
    command: &mut Command,
    input: &str,
    seconds: f64,
    megabytes: Option<f64>,
) -> Result<Execution, Trouble> {
    // A judge gives a file, whose length some programs ask for.
    let file = tempfile::tempfile().and_then(|mut file| {
        file.write_all(input.as_bytes())?;
        file.rewind().map(|()| file)
    });
    command
        .stdin(file.map_err(Trouble::TemporaryFile)?)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    interrupt::held_off(|| run_to_end(command, seconds, megabytes)).map_err(Trouble::Start)
}

fn run_to_end(
    command: &mut Command,
    seconds: f64,
    megabytes: Option<f64>,
) -> io::Result<Execution> {
    let (mut child, family) = Family::start(command)?;
    let (stdout, stderr) =
        (Capture::start(child.stdout.take()), Capture::start(child.stderr.take()));
    let mut clock = Clock::new(child.id(), seconds);
    let (sender, ended) = mpsc::channel();
    thread::spawn(move || sender.send(child.wait4()));

    let (mut usage, mut stop) = (None, None);
    while usage.is_none() && stop.is_none() {
        usage = ended.recv_timeout(POLL).ok();
        stop = match () {
            _ if stdout.length() > MAX_OUTPUT_BYTES => Some(Ending::Flooded),
            _ if usage.is_some() => None,
            _ if interrupt::is_pressed() => Some(Ending::TimedOut),
            _ if megabytes.is_some_and(|most| megabytes_of(clock.process) > most) => {
                Some(Ending::Crashed("out of memory".into()))
            }
            _ => clock.verdict(),
        };
    }
    // This is done after a normal exit too, to end any children that were left behind.
    family.end();
    let usage = usage.or_else(|| ended.recv().ok()).ok_or(io::ErrorKind::BrokenPipe)??;
    let own_ending = match usage.status.success() {
        true => Ending::Ended,
        false => Ending::Crashed(usage.status.to_string()),
    };
    Ok(Execution {
        ending: stop.unwrap_or(own_ending),
        stdout: stdout.finish(),
        stderr: stderr.finish(),
        written: None,
        seconds: (usage.rusage.utime + usage.rusage.stime).as_secs_f64(),
        megabytes: usage.rusage.maxrss as f64 / f64::from(1 << 20),
    })
}

/// Tells a program that has had its time from one that a busy machine has kept waiting.
struct Clock {
    process: Pid,
    limit: f64,
    started: Instant,
    /// The seconds by the clock and of CPU time, at the last look.
    last: Option<(f64, f64)>,
}

impl Clock {
    fn new(process: u32, limit: f64) -> Self {
        Self { process: Pid::from_u32(process), limit, started: Instant::now(), last: None }
    }

    fn verdict(&mut self) -> Option<Ending> {
        /// The seconds between two looks.
        const WINDOW: f64 = 1.0;
        /// A program that sleeps uses less than this share of a processor, even on the JVM.
        const IDLE: f64 = 0.015;
        let now = self.started.elapsed().as_secs_f64();
        if now < self.last.map_or(self.limit, |(then, _)| then + WINDOW) {
            return None;
        }
        let used = cpu_seconds_of(self.process);
        let is_waiting = self.last.is_some_and(|(_, before)| used - before < IDLE * WINDOW);
        self.last = Some((now, used));
        match () {
            _ if is_waiting || used >= self.limit * (1.0 - IDLE) => Some(Ending::TimedOut),
            _ => (now > self.limit * MAX_STRETCH + WINDOW).then_some(Ending::Starved),
        }
    }
}

fn cpu_seconds_of(process: Pid) -> f64 {
    measure(process, ProcessRefreshKind::nothing().with_cpu(), Process::accumulated_cpu_time)
        / 1000.0
}

fn megabytes_of(process: Pid) -> f64 {
    measure(process, ProcessRefreshKind::nothing().with_memory(), Process::memory)
        / f64::from(1 << 20)
}

/// It is 0 for a process that has ended.
fn measure(process: Pid, kind: ProcessRefreshKind, read: fn(&Process) -> u64) -> f64 {
    let mut system = System::new();
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(&[process]),
        false,
        kind.without_tasks(),
    );
    system.process(process).map_or(0, read) as f64
}

/// A program with all that it starts.
#[cfg(unix)]
struct Family(nix::unistd::Pid);

#[cfg(unix)]
impl Family {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        let child = std::os::unix::process::CommandExt::process_group(command, 0).spawn()?;
        let leader = nix::unistd::Pid::from_raw(child.id() as i32);
        Ok((child, Self(leader)))
    }

    fn end(self) {
        // It fails if none of them is left.
        let _ = nix::sys::signal::killpg(self.0, nix::sys::signal::SIGKILL);
    }
}

#[cfg(windows)]
struct Family(win32job::Job);

#[cfg(windows)]
impl Family {
    fn start(command: &mut Command) -> io::Result<(Child, Self)> {
        use std::os::windows::io::AsRawHandle;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let child = command.spawn()?;
        // It fails if the program has ended already.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self(job)))
    }

    fn end(self) {
        drop(self.0);
    }
}

/// Programs inherit the limit. On Windows and macOS the linker sets their stack.
pub fn raise_stack_limit() {
    #[cfg(target_os = "linux")]
    {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        let wanted = sand_tornado::internal::judge::STACK_MEGABYTES << 20;
        let _ = getrlimit(Resource::RLIMIT_STACK)
            .and_then(|(_, most)| setrlimit(Resource::RLIMIT_STACK, wanted.min(most), most));
    }
}
