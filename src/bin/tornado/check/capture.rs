//! Gathers what a program writes, and keeps both ends of it.

use sand_tornado::internal::decode;
use sand_tornado::internal::model::Stream;
use sand_tornado::internal::source::MAX_TRACE_BYTES;
use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The answer may be at either end, and a trace is at the last.
const KEPT_BYTES: usize = MAX_TRACE_BYTES;

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    length: usize,
}

#[derive(Clone, Default)]
struct SharedEnds(Arc<Mutex<Ends>>);

impl SharedEnds {
    fn lock(&self) -> MutexGuard<'_, Ends> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Write for SharedEnds {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut ends = self.lock();
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT_BYTES - ends.head.len()));
        ends.head.extend(head);
        ends.tail.extend(tail);
        let excess = ends.tail.len().saturating_sub(KEPT_BYTES);
        ends.tail.drain(..excess);
        ends.length += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A stream that is read on a thread.
pub struct Capture {
    ends: SharedEnds,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(stream: Option<impl Read + Send + 'static>) -> Self {
        let ends = SharedEnds::default();
        let mut shared = ends.clone();
        let reader =
            thread::spawn(move || drop(stream.map(|mut it| io::copy(&mut it, &mut shared))));
        Self { ends, reader }
    }

    pub fn length(&self) -> usize {
        self.ends.lock().length
    }

    /// Waits only so long: a child that left the process group may hold a pipe for ever.
    pub fn finish(self) -> Stream {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < Duration::from_secs(5) {
            thread::sleep(Duration::from_micros(200));
        }
        let Ends { head, mut tail, length } = std::mem::take(&mut *self.ends.lock());
        let (tail, text) = (&*tail.make_contiguous(), |bytes: &[u8]| decode(bytes).text.into());
        match length > head.len() + tail.len() {
            true => Stream { head: text(&head), tail: Some(text(tail)) },
            false => Stream { head: text(&[&head, tail].concat()), tail: None },
        }
    }
}
