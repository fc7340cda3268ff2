//! Finds a program that empties y and only then reads it. No sand ever moves in it, so its board cannot be
//! told from any other array.

use super::slice::{Aspect, Reach, Slice};
use super::timeline::{Time, Timeline};
use crate::debugger::source::{Definition, DefinitionKind};
use std::collections::HashSet;

/// The accesses that empty a cell and that read it afterwards.
#[derive(Clone, Copy)]
pub struct Wiping {
    pub write: usize,
    pub read: usize,
}

impl Wiping {
    pub fn find(timeline: &Timeline) -> Option<Self> {
        let (code, planted) = (&timeline.traced.code, &timeline.traced.planted);
        let empties = |it: &&Definition| {
            it.kind == DefinitionKind::Sets && timeline.traced.excerpt(&it.value) == "0"
        };
        planted.definitions.iter().filter(empties).find_map(|emptying| {
            let (write, probe) = emptying.access.zip(emptying.probe)?;
            let is_own = |&read: &usize| code.text(timeline.access(read).name) == emptying.name;
            let reads = (0..planted.accesses.len()).filter(is_own);
            let mut pairs = reads.map(|read| Self { write, read });
            pairs.find(|it| it.always_happens(timeline, probe) && it.is_given_away(timeline))
        })
    }

    /// Whether each read finds nothing, on the cell that the write with this probe emptied last.
    fn always_happens(self, timeline: &Timeline, probe: usize) -> bool {
        let follows_write = |&time: &Time| {
            let cell = timeline.indices(self.read, time);
            let emptied = timeline.until(probe, time).last();
            timeline.events[time].value == 0.0
                && emptied.is_some_and(|&it| timeline.indices(self.write, it) == cell)
        };
        let reads = timeline.access(self.read).probe.map(|it| timeline.until(it, timeline.end()));
        reads.is_some_and(|reads| !reads.is_empty() && reads.iter().all(follows_write))
    }

    /// Whether what is read goes into a write to the same array.
    fn is_given_away(self, timeline: &Timeline) -> bool {
        let (code, planted) = (&timeline.traced.code, &timeline.traced.planted);
        let (name, reads) =
            (code.text(timeline.access(self.read).name), HashSet::from([self.read]));
        let writes = planted.definitions.iter().enumerate().filter(|(_, it)| it.name == name);
        let mut slice = Slice::new(timeline, &reads, Reach::Values);
        for (index, write) in writes {
            if let Some(&time) =
                write.probe.and_then(|it| timeline.until(it, timeline.end()).last())
            {
                slice.add_value(index, time, Aspect::Amount);
            }
        }
        !slice.follow().sand_reads.is_empty()
    }
}
