//! The program's own steps: which cell it lifted, in which heading, and what that did to its own
//! board. Nothing here assumes that the program is right.

use super::observation::CellChange;
use crate::sim::{Heading, Point};

#[derive(Clone, Debug)]
pub struct OwnStep {
    /// The step's number on the spiral. After a wrong turn, the steps are simply counted on.
    pub number: usize,
    pub frame: usize,
    /// The size of the grid.
    pub size: usize,
    pub y: Point,
    pub heading: Heading,
    pub lifted: f64,
    /// What y holds afterwards.
    pub leftover: f64,
    /// The other cells that changed.
    pub changes: Vec<CellChange>,
    /// What the 5×5 cells around y held before.
    pub around: [f64; 25],
}

/// The first step that lifts the wrong cell.
#[derive(Clone, Copy, Debug)]
pub struct Stray {
    /// The step's index in [`OwnRun::steps`].
    pub index: usize,
    /// The step that should have come, unless the run should have been over.
    pub due: Option<usize>,
}

/// A wrong frame that spans several steps, and so cannot be split.
#[derive(Clone, Copy, Debug)]
pub struct Leap {
    pub frame: usize,
    /// The last step that the frame can include, if the next frame shows that.
    pub until: Option<usize>,
}

/// All the steps that could be told apart in an observation.
#[derive(Default)]
pub struct OwnRun {
    pub steps: Vec<OwnStep>,
    pub stray: Option<Stray>,
    pub leap: Option<Leap>,
    /// Whether some steps that moved sand are not among `steps`.
    pub has_gaps: bool,
    /// Whether y is cleared only after its board is printed.
    pub clears_late: bool,
    /// The next step that would have lifted sand after the last frame.
    pub next_due: Option<usize>,
}

impl OwnStep {
    /// A step of which only the place is known.
    pub fn bare(number: usize, size: usize, y: Point, heading: Heading, lifted: f64) -> Self {
        let (frame, changes) = (number - 1, Vec::new());
        Self { number, frame, size, y, heading, lifted, leftover: 0.0, changes, around: [0.0; 25] }
    }

    pub fn is_on_grid(&self, cell: Point) -> bool {
        cell.index_in(self.size).is_some()
    }

    pub fn gain_at(&self, cell: Point) -> f64 {
        self.changes.iter().find(|change| change.at == cell).map_or(0.0, CellChange::gain)
    }

    pub fn held_before(&self, cell: Point) -> f64 {
        let changed =
            self.changes.iter().find(|change| change.at == cell).map(|change| change.before);
        changed
            .or_else(|| Some(self.around[(cell - self.y + Point::new(2, 2)).index_in(5)?]))
            .unwrap_or(0.0)
    }
}
