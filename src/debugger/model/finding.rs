//! One cause of a program's wrong answer, as data. `words` puts it into sentences.

use super::check::Check;
use super::figure::Figure;
use super::habit::Habit;
use super::kind::FindingKind;
use super::miscount::Miscount;
use super::observation::PrintedNumber;
use super::rule::Entries;
use super::slip::{Slip, WrongWrites};
use crate::sim::{Heading, Point};
use std::collections::BTreeSet;

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    pub cause: Cause,
    /// The first step that shows it, and that step's heading.
    pub step: Option<usize>,
    pub heading: Option<Heading>,
    /// The headings in which it shows. This is empty if it shows in all four.
    pub only: Vec<Heading>,
    /// A cell that shows it, with the amount that the cell gained.
    pub example: Option<Example>,
    /// Another kind of cause that would look the same on this input.
    pub rival: Option<FindingKind>,
    pub figure: Option<Figure>,
    /// Whether it is what a known mistake does that gives the same answers. Other faults may give them too.
    pub is_inferred: bool,
    /// What a traced run must get right for it to be gone.
    pub checks: Vec<Check>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// The program lifts another cell than the one that is `due`. No cell is due once the run
    /// should be over.
    Strays {
        lifted: Point,
        due: Option<Point>,
        legs: Vec<OwnLeg>,
    },
    /// The array has the column as its first index, and the tornado sets off as if it had the row. Either
    /// may be the fault.
    Transposed,
    /// The program stops as it reads y off the grid. No cell is due once the run should be over.
    LeavesGrid {
        due: Option<Point>,
    },
    /// A program that scatters nothing yet moves to another cell than the one that is `due`.
    WalksAstray {
        to: Point,
        due: Point,
        legs: Vec<OwnLeg>,
    },
    /// Some steps lift the cell that the tornado is about to leave, from `lifted` on. They never come
    /// to lift `missed`.
    LiftsBeforeMoving {
        lifted: Point,
        missed: Point,
    },
    /// A trace shows these writes to be wrong.
    Writes(WrongWrites),
    /// A line gives a share that leaves the grid to its cell all the same, and the array has no such cell.
    WritesOutside {
        line: usize,
        y: Point,
        at: Point,
    },
    /// The program ends while there is still sand to lift.
    Stops {
        at: Point,
        steps_missing: usize,
        is_last_leg: bool,
    },
    /// The last step of each leg scatters with the next leg's pattern.
    TurnsEarly,
    /// These habits, each with its heading, reproduce the boards that the program printed.
    Habits(Vec<(Heading, Habit)>),
    /// Some cells are wrong, and no habit explains them. These entries belong on those cells.
    Unexplained(Entries),
    /// The lost total is wrong. `like` is a way of counting that gives every total that was
    /// printed, and it is confirmed if more than one wrong total agrees with it.
    Miscounts {
        total: PrintedNumber,
        expected: f64,
        /// The total before, if earlier steps could not be judged, so that `expected` builds on it.
        before: Option<f64>,
        like: Option<Miscount>,
        is_confirmed: bool,
    },
    /// The answer is the right one, cut to 16 bits.
    Wraps {
        got: i64,
        expected: i64,
    },
    /// An array has a fixed length, which is too short for a grid of this size.
    ShortArray {
        name: String,
        length: usize,
        size: usize,
    },
    /// A variable is added to and read, and never gets a first value.
    Unset {
        name: String,
    },
    /// The rows of a table are all one list, and its cells are written to.
    SharedRows {
        name: String,
    },
    /// A function assigns to a variable of an outer scope without this declaration, and so reads a local that has
    /// no value.
    Unbound {
        name: String,
        function: String,
        declaration: String,
    },
    /// One line empties a cell, and only then does another read the sand that it gives away.
    EmptiesFirst {
        emptying: usize,
        reading: usize,
    },
    /// A step reads this much sand on y, and writes to no other cell.
    Skips {
        y: Point,
        lifted: f64,
    },
    /// The program's own variables move onto y, which holds this much sand, and it is not lifted.
    PassesOver {
        y: Point,
        held: f64,
    },
    /// A cell of the board begins with this much sand, where the input has another amount.
    Misreads {
        at: Point,
        held: f64,
        due: f64,
    },
    /// The trace shows no cause, and an edit gave right answers on some small grids.
    EditHelps,
    PrintsFloat(f64),
    /// A variable holds the right total, which is given here, but something else is printed.
    PrintsOther(f64),
}

/// A straight stretch of the program's own path.
#[derive(Clone, Copy, Debug)]
pub struct OwnLeg {
    pub heading: Heading,
    pub length: usize,
}

/// One wrong cell of one step.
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
    /// Whether a later run on the same grid, which passed these checks, is rid of it.
    pub fn is_mended_by(&self, passed: &BTreeSet<Check>) -> bool {
        !self.checks.is_empty() && self.checks.iter().all(|check| passed.contains(check))
    }

    /// Whether no step can be judged until it is mended. It then names its own lines and its own remedy.
    pub fn hides_others(&self) -> bool {
        use Cause::{EmptiesFirst, SharedRows, Unbound, Unset};
        matches!(
            self.cause,
            Unset { .. } | SharedRows { .. } | Unbound { .. } | EmptiesFirst { .. }
        )
    }

    /// There are none unless it is about some writes.
    pub fn slips(&self) -> &[Slip] {
        match &self.cause {
            Cause::Writes(wrong) => &wrong.slips,
            _ => &[],
        }
    }

    /// The slip that its sentence and its picture are about.
    pub fn quoted_slip(&self) -> Option<&Slip> {
        self.slips().first()
    }

    pub fn shows_in(&self, heading: Heading) -> bool {
        self.only.is_empty() || self.only.contains(&heading)
    }

    /// By how many rows and columns alike the first step misses its cell. The start or the reading is off.
    pub fn shift_of_start(&self) -> Option<i32> {
        let Cause::Strays { lifted, due: Some(due), .. } = self.cause else { return None };
        let off = lifted - due;
        (self.step == Some(1) && off.row == off.col).then_some(off.row)
    }

    /// Whether the first step may begin on a wrong cell. One that ends beside the centre only goes the wrong way.
    pub fn may_start_off_centre(&self) -> bool {
        let Cause::Strays { lifted, due: Some(due), .. } = self.cause else { return false };
        let centre = due - Heading::Left.forward();
        let is_beside = Heading::ALL.iter().any(|heading| centre + heading.forward() == lifted);
        self.step == Some(1) && !is_beside || self.shift_of_start().is_some()
    }

    /// Whether the total is what a board would give whose y is never emptied.
    pub fn sums_uncleared_board(&self) -> bool {
        matches!(self.cause, Cause::Miscounts { like: Some(Miscount::SumsUnclearedBoard), .. })
    }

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
            is_inferred: false,
            checks: Vec::new(),
        }
    }
}
