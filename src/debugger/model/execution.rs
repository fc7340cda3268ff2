//! What a runner saw of one run of a program.

use serde::Deserialize;

/// The preludes begin their lines on standard error with this.
const REPORT_MARK: &str = "sand-tornado: ";

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
pub struct Execution {
    pub ending: Ending,
    pub stdout: Stream,
    pub stderr: Stream,
    /// The file that it wrote, if it made one.
    pub written: Option<Stream>,
    /// CPU time in a terminal. Elsewhere there is only the clock.
    pub seconds: f64,
    /// The memory that it touched in a terminal, or that it asked for in a browser.
    pub megabytes: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    #[default]
    Ended,
    /// With the runner's own words for it, such as the name of a signal.
    Crashed(String),
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
    /// It was stopped before it had had its time, because other work kept the processors busy.
    Starved,
    /// Its calls went deeper than a browser allows, which is far less deep than a judge does.
    OutOfStack,
}

/// A long stream is kept only at its two ends.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(default)]
pub struct Stream {
    pub head: String,
    /// There is none if the head is all of it.
    pub tail: Option<String>,
}

impl Stream {
    pub fn whole(head: impl Into<String>) -> Self {
        Self { head: head.into(), tail: None }
    }

    /// Lines that were cut through are left out, since a piece of one could pass for an answer.
    pub fn text(&self) -> String {
        let Some(tail) = &self.tail else { return self.head.clone() };
        let head = self.head.rsplit_once('\n').map_or("", |(whole, _)| whole);
        let tail = tail.split_once('\n').map_or(&**tail, |(_, whole)| whole);
        format!("{head}\n{tail}")
    }

    pub fn is_blank(&self) -> bool {
        self.tail.is_none() && self.head.trim().is_empty()
    }
}

impl Execution {
    /// Where its answer is looked for. Beside a printed answer, a written file is only a log.
    pub fn output(&self) -> &Stream {
        self.written.as_ref().filter(|_| self.stdout.is_blank()).unwrap_or(&self.stdout)
    }

    /// What a prelude first reported on this subject. A stray write may damage a later report.
    pub fn report(&self, subject: &str) -> Option<String> {
        let stderr = self.stderr.text();
        let (_, report) = stderr.split_once(&format!("{REPORT_MARK}{subject} "))?;
        Some(report.split_once('\n')?.0.trim_end().into())
    }

    pub fn add_report(&mut self, subject: &str, report: &str) {
        let end = self.stderr.tail.as_mut().unwrap_or(&mut self.stderr.head);
        end.push_str(&format!("\n{REPORT_MARK}{subject} {report}\n"));
    }

    /// Standard error, without the preludes' reports.
    pub fn errors(&self) -> String {
        let stderr = self.stderr.text();
        let lines: Vec<&str> = stderr.lines().filter(|it| !it.starts_with(REPORT_MARK)).collect();
        lines.join("\n").trim_end().into()
    }
}
