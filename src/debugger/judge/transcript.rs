//! Reads what a copy prints in an IDE: a record of each run that it made.
//!
//! ```text
//! === sand trace STAMP ===
//! KEY,ENDING,MILLISECONDS,STDOUT,STDERR,WRITTEN,TRACE;…      in rows of 100 characters
//! === end of trace CHECKSUM ===
//! ```
//!
//! The key is `J` or `T` for a judged or a traced run, `F` if the input was also a file, and the
//! input's checksum. A copy that runs once has the key `only`. The three streams are in
//! hexadecimal, with `-` in the place of a middle that was left out.

use super::orders::{Order, Response, Run, Variant};
use crate::debugger::model::{Ending, Execution, Stream};
use crate::debugger::source::checksum;
use std::collections::HashMap;

const HEADER: &str = "=== sand trace ";
const FOOTER: &str = "=== end of trace ";

pub struct Transcript {
    runs: HashMap<String, Execution>,
}

/// Why a text is not the output of a given copy.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TranscriptRefusal {
    NoTrace,
    StartMissing,
    EndMissing,
    /// It comes from the copy of another source, or of this one before an edit.
    Stale,
    Damaged,
}

impl Transcript {
    /// Reads the last transcript in `text`, which must bear this stamp.
    pub fn read(text: &str, stamp: u64) -> Result<Self, TranscriptRefusal> {
        use TranscriptRefusal::{Damaged, EndMissing, NoTrace, Stale, StartMissing};
        let no_header = if text.contains(FOOTER) { StartMissing } else { NoTrace };
        let (_, rest) = text.rsplit_once(HEADER).ok_or(no_header)?;
        let (own_stamp, rest) = number_and_rest(rest).ok_or(EndMissing)?;
        if own_stamp != stamp {
            return Err(Stale);
        }
        let (body, footer) = rest.split_once(FOOTER).ok_or(EndMissing)?;
        let (sum, _) = number_and_rest(footer).ok_or(EndMissing)?;
        let body: String = body.split_whitespace().collect();
        let runs: Option<_> = body.split_terminator(';').map(record).collect();
        runs.filter(|_| checksum(body.bytes()) == sum).map(|runs| Self { runs }).ok_or(Damaged)
    }

    pub fn only_run(&self) -> Option<&Execution> {
        self.runs.get("only")
    }

    pub fn respond(&self, order: Order) -> Response {
        let Order::Run(Run { variant, has_input_file, input, .. }) = order else {
            return Response::Built;
        };
        let kind = if variant == Variant::Traced { "T" } else { "J" };
        let key =
            format!("{kind}{}{}", if has_input_file { "F" } else { "" }, checksum(input.bytes()));
        self.runs.get(&key).cloned().map_or(Response::Unavailable, Response::Ran)
    }
}

fn number_and_rest(text: &str) -> Option<(u64, &str)> {
    let (number, rest) = text.split_once(" ===")?;
    Some((number.parse().ok()?, rest))
}

fn record(text: &str) -> Option<(String, Execution)> {
    let fields: Vec<&str> = text.split(',').collect();
    let [key, ending, milliseconds, stdout, stderr, written, trace] = fields[..] else {
        return None;
    };
    let stderr = stream(stderr)?;
    let mut execution = Execution {
        ending: match ending {
            "ended" => Ending::Ended,
            "crashed" => Ending::Crashed(stderr.head.clone()),
            "stopped" => Ending::TimedOut,
            "flooded" => Ending::Flooded,
            _ => return None,
        },
        stdout: stream(stdout)?,
        stderr,
        written: Some(stream(written)?).filter(|_| !written.is_empty()),
        seconds: f64::from(milliseconds.parse::<u32>().ok()?) / 1000.0,
        megabytes: 0.0,
    };
    execution.add_report("trace", trace);
    Some((key.into(), execution))
}

fn stream(digits: &str) -> Option<Stream> {
    Some(match digits.split_once('-') {
        Some((head, tail)) => Stream { head: from_hex(head)?, tail: Some(from_hex(tail)?) },
        None => Stream::whole(from_hex(digits)?),
    })
}

fn from_hex(digits: &str) -> Option<String> {
    let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
    let bytes = (0..digits.len()).step_by(2).map(byte).collect::<Option<Vec<u8>>>()?;
    Some(String::from_utf8_lossy(&bytes).into())
}
