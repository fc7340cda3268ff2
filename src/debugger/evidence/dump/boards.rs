//! Picks out the boards that hold one run's sand from all that look like boards.

use super::text::{Dump, DumpLayout, PrintedBoard};
use crate::debugger::model::{Board, Frame, Refusal};
use crate::sim::Grid;

/// A dump, seen through one layout.
pub struct DumpView<'a> {
    pub dump: &'a Dump,
    pub layout: &'a DumpLayout,
    pub input: &'a Grid,
}

/// The boards of a single run, out of an output that may hold copies of it.
pub struct OneRun<'a> {
    pub boards: &'a [PrintedBoard],
    /// The first board of the next copy.
    end: Option<PrintedBoard>,
    pub copies: usize,
}

impl DumpView<'_> {
    pub fn cells(&self, board: PrintedBoard) -> impl Iterator<Item = f64> + Clone {
        self.dump.cells(self.layout, board)
    }

    fn input_cells(&self) -> impl Iterator<Item = f64> {
        self.input.rows().flatten().map(|&cell| f64::from(cell))
    }

    pub fn frames(&self, boards: &[PrintedBoard]) -> Vec<Frame> {
        let mut held = Board::new(self.input);
        let frame = |&board: &PrintedBoard| Frame {
            line: self.dump.line(board),
            changes: held.replace(self.cells(board)),
            ..Frame::default()
        };
        boards.iter().map(frame).collect()
    }

    /// How many of the input's heaps a board holds untouched.
    pub fn untouched(&self, board: PrintedBoard) -> usize {
        self.cells(board)
            .zip(self.input_cells())
            .filter(|&(cell, heap)| heap > 0.0 && cell == heap)
            .count()
    }

    /// Parts the boards of sand from the others, such as visited flags or a scratch grid.
    pub fn sort(&self, boards: &[PrintedBoard]) -> (Vec<PrintedBoard>, Vec<PrintedBoard>) {
        // When every other board holds flags, the first of those may be all 0, or the input may be
        // printed in its place. So the first is not tested.
        let are_flags = |first: usize| {
            boards
                .iter()
                .skip(first + 2)
                .step_by(2)
                .all(|&board| self.is_not_sand(board) && self.untouched(board) == 0)
        };
        if let Some(flags) = [1, 0]
            .into_iter()
            .find(|&flags| boards.len() > 4 && are_flags(flags) && !are_flags(1 - flags))
        {
            let is_flags = |index: usize| index % 2 == flags && self.untouched(boards[index]) == 0;
            let those = |wanted| {
                (0..boards.len())
                    .filter(|&index| is_flags(index) == wanted)
                    .map(|index| boards[index])
                    .collect()
            };
            return (those(false), those(true));
        }
        let (mut sand, mut foreign) = (Vec::<PrintedBoard>::new(), Vec::<PrintedBoard>::new());
        for (index, &board) in boards.iter().enumerate() {
            let is_foreign = match boards.get(index + 1) {
                Some(&next) => self.interrupts(sand.last().copied(), board, next),
                None => {
                    let alternates =
                        index > 3 && foreign.ends_with(&[boards[index - 4], boards[index - 2]]);
                    // By the end most flags are set, while little sand may be left.
                    let is_full = 2 * self.cells(board).filter(|&cell| cell != 0.0).count()
                        > self.input.size().pow(2);
                    alternates
                        || is_full
                            && !sand.is_empty()
                            && self.is_not_sand(board)
                            && !self.is_not_sand(sand[0])
                }
            };
            if is_foreign { foreign.push(board) } else { sand.push(board) }
        }
        (sand, foreign)
    }

    /// Whether a board is some other array, printed between two boards of sand. A fault would stay
    /// in all the boards after it, so a board that is far from both its neighbours, while they are
    /// near each other, is no faulty board.
    fn interrupts(
        &self,
        previous: Option<PrintedBoard>,
        board: PrintedBoard,
        next: PrintedBoard,
    ) -> bool {
        let from_previous = |board| match previous {
            Some(previous) => differences(self.cells(previous), self.cells(board)),
            None => differences(self.input_cells(), self.cells(board)),
        };
        let detour = from_previous(board).min(differences(self.cells(board), self.cells(next)));
        let is_far = 2 * detour > self.input.size().pow(2) && 2 * detour >= 3 * from_previous(next);
        is_far
            || self.is_not_sand(board)
                && !self.is_not_sand(next)
                && self.untouched(board) < self.untouched(next)
    }

    /// Whether a board holds flags, headings or a visit order.
    pub fn is_not_sand(&self, board: PrintedBoard) -> bool {
        /// A heading may be numbered up to this.
        const MAX_FLAG: f64 = 4.0;
        let is_flags = || self.cells(board).all(|cell| (-1.0..=MAX_FLAG).contains(&cell));
        let is_order = || {
            let mut numbers: Vec<f64> = self.cells(board).filter(|&cell| cell > 0.0).collect();
            numbers.sort_by(f64::total_cmp);
            numbers.iter().zip(1..).all(|(&number, place)| number == f64::from(place))
        };
        let is_small = |cell: f64| cell <= self.input.size().pow(2) as f64;
        self.cells(board).all(is_small)
            && self.cells(board).any(|cell| cell != 0.0)
            && (is_flags() || is_order())
            && !self.input_cells().all(is_small)
    }

    /// An output that was pasted twice is read once. Runs that differ are refused.
    pub fn one_run<'b>(&self, boards: &'b [PrintedBoard]) -> Result<OneRun<'b>, Refusal> {
        let Some(length) = (1..boards.len()).find(|&index| self.starts_again(boards, index)) else {
            return Ok(OneRun { boards, end: None, copies: 1 });
        };
        let is_same = |index: usize| {
            differences(self.cells(boards[index]), self.cells(boards[index % length])) == 0
        };
        let ending = |after: usize| {
            let notes =
                self.dump.notes(self.layout, Some(boards[after]), boards.get(after + 1).copied());
            notes.iter().map(|note| note.value).collect::<Vec<_>>()
        };
        let are_copies = boards.len().is_multiple_of(length)
            && (length..boards.len()).all(is_same)
            && ending(length - 1).starts_with(&ending(boards.len() - 1));
        match are_copies {
            true => Ok(OneRun {
                boards: &boards[..length],
                end: Some(boards[length]),
                copies: boards.len() / length,
            }),
            false => Err(Refusal::SeveralRuns { line: self.dump.line(boards[length]) }),
        }
    }

    /// Whether a new run begins with this board. No step brings back the first board, nor several
    /// of the input's heaps at once.
    fn starts_again(&self, boards: &[PrintedBoard], index: usize) -> bool {
        let (first, previous, board) = (boards[0], boards[index - 1], boards[index]);
        let differ = |a, b| differences(self.cells(a), self.cells(b)) > 0;
        let regained = self.untouched(board).saturating_sub(self.untouched(previous));
        !differ(first, board) && differ(previous, board)
            || regained >= 3.max(self.untouched(first) / 2)
    }

    /// Calls `look` on each gap: before the first board, between each two, and after the last.
    pub fn gaps<T>(
        &self,
        run: &OneRun,
        look: impl Fn(Option<PrintedBoard>, Option<PrintedBoard>) -> Vec<T>,
    ) -> Vec<Vec<T>> {
        let mut gaps = vec![Vec::new()];
        let (mut after, mut sand) = (None, run.boards.iter().peekable());
        for &board in self.layout.boards.iter().take_while(|&&board| Some(board) != run.end) {
            gaps.last_mut().into_iter().for_each(|gap| gap.extend(look(after, Some(board))));
            if sand.next_if_eq(&&board).is_some() {
                gaps.push(Vec::new());
            }
            after = Some(board);
        }
        gaps.last_mut().into_iter().for_each(|gap| gap.extend(look(after, run.end)));
        gaps
    }
}

fn differences(a: impl Iterator<Item = f64>, b: impl Iterator<Item = f64>) -> usize {
    a.zip(b).filter(|(a, b)| a.to_bits() != b.to_bits()).count()
}
