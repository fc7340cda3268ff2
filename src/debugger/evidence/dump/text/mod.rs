//! Finds the boards in debug output, and the numbers between them. This knows what boards look like
//! and nothing of the rule, so where the text allows several [`DumpLayout`]s it offers them all.
//!
//! ```text
//! text ─ columns ─ sequences ─ layouts ─┬─ boards   rows of numbers, as wide as the grid or wider
//!                                       └─ notes    the few numbers between them, with their labels
//! ```

mod answer;
mod columns;
mod labels;
mod layouts;
mod sequences;

pub use answer::{answer_beside, answer_in};
pub use labels::LabelMeaning;
pub use layouts::{DumpLayout, PrintedBoard};

use crate::debugger::model::Refusal;
use crate::input::check_length;
use crate::sim::Point;
use columns::part_columns;
use layouts::find_layouts;
use sequences::{ScannedDump, Sequence, scan_numbers};
use std::ops::Range;

/// This is room for a position, a heading and a few counters. A longer sequence is a row or a
/// table.
const MAX_NOTES_IN_A_SEQUENCE: u32 = 6;

pub struct Dump {
    scan: ScannedDump,
    size: usize,
    /// The last line, if the text ends in the middle of it.
    open_line: Option<usize>,
}

/// A number printed between boards.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub value: f64,
    pub line: usize,
    pub meaning: LabelMeaning,
    /// Tells which print statement wrote it. The slot is the same on each call of that statement.
    pub slot: Slot,
    /// Whether it stands with no other number, as an answer does.
    pub is_alone: bool,
    /// Whether it is written with a decimal point or an exponent.
    pub is_float: bool,
    /// Whether the text ends on its line, so that it may be the start of a row.
    pub may_be_cut_off: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    label: u32,
    length: u32,
    pub place: u32,
}

impl Dump {
    /// Reads what a program printed for a grid of `size`.
    pub fn read(text: &str, size: usize) -> Result<Self, Refusal> {
        check_length(text.len()).map_err(Refusal::Text)?;
        let scan = scan_numbers(&part_columns(text, size)?).map_err(Refusal::Text)?;
        let open_line = (!text.ends_with(['\n', '\r'])).then_some(scan.lines as usize);
        Ok(Self { scan, size, open_line })
    }

    /// The ways to find boards in the text, plainest first.
    pub fn layouts(&self, padding: Option<usize>) -> Vec<DumpLayout> {
        find_layouts(&self.scan.sequences, self.size, padding)
    }

    /// A board's cells, row by row and without its border.
    pub fn cells(
        &self,
        layout: &DumpLayout,
        board: PrintedBoard,
    ) -> impl Iterator<Item = f64> + Clone {
        (0..self.size * self.size).map(move |index| {
            let (sequence, place) = layout.locate(board, Point::from_index(index, self.size));
            self.scan.numbers[self.scan.sequences[sequence].start as usize + place]
        })
    }

    pub fn line(&self, board: PrintedBoard) -> usize {
        self.scan.sequences[board.0].line as usize
    }

    /// The notes between two boards, or between a board and an end of the text.
    pub fn notes(
        &self,
        layout: &DumpLayout,
        after: Option<PrintedBoard>,
        before: Option<PrintedBoard>,
    ) -> Vec<Note> {
        let sequences = &self.scan.sequences[self.between(layout, after, before)];
        let notes_of = |sequence: &Sequence| {
            let sequence = *sequence;
            (0..sequence.length).map(move |place| Note {
                value: self.scan.numbers[(sequence.start + place) as usize],
                line: sequence.line as usize,
                meaning: sequence.meaning,
                slot: Slot { label: sequence.label, length: sequence.length, place },
                is_alone: sequence.length == 1,
                is_float: sequence.has_float,
                may_be_cut_off: self.open_line == Some(sequence.line as usize),
            })
        };
        let is_notes = |sequence: &&Sequence| {
            sequence.length <= MAX_NOTES_IN_A_SEQUENCE && !self.is_like_a_row(sequence)
        };
        sequences.iter().filter(is_notes).flat_map(notes_of).collect()
    }

    /// The lines between two boards that look like rows, and yet are in no board.
    pub fn unread(
        &self,
        layout: &DumpLayout,
        after: Option<PrintedBoard>,
        before: Option<PrintedBoard>,
    ) -> Vec<usize> {
        let sequences = &self.scan.sequences[self.between(layout, after, before)];
        let rows: Vec<_> =
            sequences.iter().filter(|sequence| self.is_like_a_row(sequence)).collect();
        let rows = match self.size {
            // Three numbers may as well be a position and a total, so they count as a row only
            // beside another three.
            3 => sequences
                .chunk_by(|a, b| a.length == 3 && b.length == 3)
                .filter(|group| group.len() > 1)
                .flatten()
                .collect(),
            _ => rows,
        };
        let mut lines: Vec<usize> = rows.iter().map(|sequence| sequence.line as usize).collect();
        lines.dedup();
        lines
    }

    /// A row that has lost a cell still looks like one.
    fn is_like_a_row(&self, sequence: &Sequence) -> bool {
        sequence.length as usize >= (self.size - 1).max(4)
    }

    fn between(
        &self,
        layout: &DumpLayout,
        after: Option<PrintedBoard>,
        before: Option<PrintedBoard>,
    ) -> Range<usize> {
        after.map_or(0, |board| board.0 + layout.sequences_a_board())
            ..before.map_or(self.scan.sequences.len(), |board| board.0)
    }
}
