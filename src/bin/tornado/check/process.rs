//! Runs someone's program under a time and an output limit, and ends it with its children.

use process_wrap::std::CommandWrap;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A program that prints more than this on one stream is stopped.
pub const FLOOD_BYTES: usize = 256 << 20;
/// How much of the end of each stream is kept.
const TAIL_BYTES: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(1);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone)]
pub struct Output {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// The length of both streams, uncut.
    pub bytes: usize,
}

pub fn run(command: &[OsString], input: String, timeout: Duration) -> io::Result<Output> {
    // The child has its own process group, so Ctrl-C reaches only us, and we pass it on.
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed))));

    let mut wrapped = CommandWrap::with_new(&command[0], |child| {
        child
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut child = wrapped.spawn()?;

    // On its own thread, since a program that never reads would block the write.
    let stdin = child.stdin().take();
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let (stdout, stderr) =
        (Capture::start(child.stdout().take()), Capture::start(child.stderr().take()));

    let started = Instant::now();
    let ending = loop {
        match child.try_wait()? {
            Some(status) => break Ending::Exited(status),
            None if stdout.length().max(stderr.length()) > FLOOD_BYTES => break Ending::Flooded,
            None if started.elapsed() > timeout || INTERRUPTED.load(Relaxed) => {
                break Ending::TimedOut;
            }
            None => thread::sleep(POLL),
        }
    };
    // Also after a normal exit, for children left behind. It fails if there are none.
    let _ = child.start_kill();
    let _ = child.wait();
    if INTERRUPTED.load(Relaxed) {
        std::process::exit(130);
    }
    let bytes = stdout.length() + stderr.length();
    Ok(Output { ending, stdout: stdout.finish(), stderr: stderr.finish(), bytes })
}

/// The end of a stream and its whole length, gathered on a thread.
struct Capture {
    seen: Arc<Mutex<(VecDeque<u8>, usize)>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut stream: Option<impl Read + Send + 'static>) -> Self {
        let seen = Arc::new(Mutex::new((VecDeque::new(), 0)));
        let shared = seen.clone();
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; TAIL_BYTES];
            while let Some(Ok(count @ 1..)) = stream.as_mut().map(|stream| stream.read(&mut buffer))
            {
                let (tail, length) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
                tail.extend(&buffer[..count]);
                tail.drain(..tail.len().saturating_sub(TAIL_BYTES));
                *length += count;
                if *length > 2 * FLOOD_BYTES {
                    return;
                }
            }
        });
        Self { seen, reader }
    }

    fn length(&self) -> usize {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).1
    }

    /// Waits only briefly: a child that left the process group may hold the pipe for ever.
    fn finish(self) -> String {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < Duration::from_millis(500) {
            thread::sleep(POLL);
        }
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(seen.0.make_contiguous()).into_owned()
    }
}
