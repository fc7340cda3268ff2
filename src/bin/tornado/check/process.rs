//! Runs someone's program under a time and an output limit, and ends it with its children.

use super::interrupt;
use process_wrap::std::CommandWrap;
use sand_tornado::internal::decode;
use sand_tornado::internal::source::MAX_TRACE_BYTES;
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// A program that prints more than this on one stream is stopped.
pub const FLOOD_BYTES: usize = 256 << 20;
/// How much of the start and of the end of each stream is kept. The answer may be at either.
const HEAD_BYTES: usize = 1 << 10;
const TAIL_BYTES: usize = MAX_TRACE_BYTES;
const PIPE_BYTES: usize = 64 << 10;
const POLL: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, PartialEq)]
pub enum ProcessEnding {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

#[derive(Clone)]
pub struct Output {
    pub ending: ProcessEnding,
    pub stdout: String,
    pub stderr: String,
    /// The length of both streams, uncut.
    pub bytes: usize,
    pub elapsed: Duration,
}

/// Runs in `folder`, or else in the current one.
pub fn run(
    command: &[OsString],
    folder: Option<&Path>,
    input: String,
    timeout: Duration,
) -> io::Result<Output> {
    interrupt::held_off(|| run_to_end(command, folder, &input, timeout))
}

fn run_to_end(
    command: &[OsString],
    folder: Option<&Path>,
    input: &str,
    timeout: Duration,
) -> io::Result<Output> {
    // A judge gives a file, whose length some programs ask for.
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let mut wrapped = CommandWrap::with_new(&command[0], |child| {
        child.args(&command[1..]).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = folder {
            child.current_dir(folder);
        }
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut child = wrapped.spawn()?;

    let (stdout, stderr) =
        (Capture::start(child.stdout().take()), Capture::start(child.stderr().take()));

    let started = Instant::now();
    let ending = loop {
        // On Windows the wrapper itself would also wait for any child that the program leaves behind.
        match child.inner_mut().try_wait()? {
            Some(status) => break ProcessEnding::Exited(status),
            None if stdout.length().max(stderr.length()) > FLOOD_BYTES => {
                break ProcessEnding::Flooded;
            }
            None if started.elapsed() > timeout || interrupt::is_pressed() => {
                break ProcessEnding::TimedOut;
            }
            None => thread::sleep(POLL),
        }
    };
    let elapsed = started.elapsed();
    // This is done after a normal exit too, to end any children that were left behind. It fails if
    // there are none.
    let _ = child.start_kill();
    let _ = child.wait();
    let bytes = stdout.length() + stderr.length();
    Ok(Output { ending, stdout: stdout.finish(), stderr: stderr.finish(), bytes, elapsed })
}

#[derive(Default)]
struct Seen {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    length: usize,
}

impl Seen {
    fn add(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(HEAD_BYTES - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        self.tail.drain(..self.tail.len().saturating_sub(TAIL_BYTES));
        self.length += bytes.len();
    }

    /// The text that was kept. Lines that were cut through are left out, since a piece of one could
    /// pass for an answer.
    fn text(&mut self) -> String {
        let (mut head, mut tail) = (&self.head[..], &*self.tail.make_contiguous());
        if self.length > head.len() + tail.len() {
            let is_line_end = |&byte: &u8| byte == b'\n';
            head = &head[..head.iter().rposition(is_line_end).unwrap_or(0)];
            tail = &tail[tail.iter().position(is_line_end).unwrap_or(0)..];
        }
        decode(&[head, tail].concat()).text.into()
    }
}

/// A stream, gathered on a thread.
struct Capture {
    seen: Arc<Mutex<Seen>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut stream: Option<impl Read + Send + 'static>) -> Self {
        let seen = Arc::new(Mutex::new(Seen::default()));
        let shared = seen.clone();
        let reader = thread::spawn(move || {
            let mut buffer = vec![0; PIPE_BYTES];
            while let Some(Ok(count @ 1..)) = stream.as_mut().map(|stream| stream.read(&mut buffer))
            {
                let mut seen = shared.lock().unwrap_or_else(PoisonError::into_inner);
                seen.add(&buffer[..count]);
                if seen.length > 2 * FLOOD_BYTES {
                    return;
                }
            }
        });
        Self { seen, reader }
    }

    fn length(&self) -> usize {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).length
    }

    /// Waits only briefly: a child that left the process group may hold the pipe for ever.
    fn finish(self) -> String {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < Duration::from_millis(500) {
            thread::sleep(POLL);
        }
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).text()
    }
}
