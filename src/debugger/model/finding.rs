//! One cause of a program's wrong answer, as data. `words` puts it into sentences.

use super::figure::Figure;
use super::habit::Habit;
use super::kind::FindingKind;
use super::miscount::Miscount;
use super::observation::PrintedNumber;
use super::rule::Entries;
use crate::sim::{Heading, Point};

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    pub cause: Cause,
    /// The first step that shows it, and that step's heading.
    pub step: Option<usize>,
    pub heading: Option<Heading>,
    /// The headings that have it, if some do not.
    pub only: Vec<Heading>,
    /// A cell of that step which shows it.
    pub example: Option<Example>,
    /// Another kind of cause that would look the same on this input.
    pub rival: Option<FindingKind>,
    pub figure: Option<Figure>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// `due` is none if the run should have been over.
    Strays {
        lifted: Point,
        due: Option<Point>,
        legs: Vec<OwnLeg>,
    },
    Stops {
        at: Point,
        steps_missing: usize,
        is_last_leg: bool,
    },
    /// The last step of each leg scatters with the next leg's pattern.
    TurnsEarly,
    /// Habits that reproduce the steps, each with its heading.
    Habits(Vec<(Heading, Habit)>),
    /// Cells that no habit explains, with the entries that belong there.
    Unexplained(Entries),
    /// `like` is a way of counting that gives every total printed.
    Miscounts {
        total: PrintedNumber,
        expected: f64,
        like: Option<Miscount>,
        is_confirmed: bool,
    },
    PrintsFloat(f64),
    /// A variable holds this, the right total, and it is not what is printed.
    PrintsOther(f64),
}

/// A straight stretch of the program's own path.
#[derive(Clone, Copy, Debug)]
pub struct OwnLeg {
    pub heading: Heading,
    pub length: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub step: usize,
    pub frame: usize,
    pub y: Point,
    pub lifted: f64,
    pub at: Point,
    pub got: f64,
    pub expected: f64,
}

impl Finding {
    /// The right total, printed with a decimal point.
    pub fn prints_float(value: f64) -> Self {
        Self::new(FindingKind::Output, Cause::PrintsFloat(value))
    }

    pub fn new(kind: FindingKind, cause: Cause) -> Self {
        Self {
            kind,
            cause,
            step: None,
            heading: None,
            only: Vec::new(),
            example: None,
            rival: None,
            figure: None,
        }
    }
}
