//! Finds the boards in debug output.
//!
//! Rows are the runs of numbers as wide as the grid, or as the grid and a border. On a small grid
//! a line such as `row col lost` is that wide too, so several cuts may be possible; all are
//! offered, and the diagnosis picks the one that makes sense.

use super::runs::{self, Lead, Run};
use crate::read::{ErrorKind, InputError, check_length};
use crate::sim::Point;
use std::ops::Range;

const MAX_PADDING: usize = 5;

pub struct Dump {
    numbers: Vec<f64>,
    runs: Vec<Run>,
    size: usize,
    width: usize,
}

/// The index of a board's first row among the runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board(usize);

/// A number printed on its own between boards.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub value: f64,
    pub line: usize,
    /// Whether a word such as `lost` stands before it.
    pub named: bool,
}

impl Dump {
    /// Reads the boards of a `size` grid. Without `padding`, the commonest row width decides it.
    pub fn read(text: &str, size: usize, padding: Option<usize>) -> Result<Self, InputError> {
        check_length(text.len())?;
        let (numbers, runs) = runs::scan(text)?;
        let cells = |width: &usize| {
            let lengths = runs.iter().map(|run| run.length as usize);
            lengths.filter(|length| [*width, width * width].contains(length)).sum::<usize>()
        };
        // `size + 1` is an array that counts from 1.
        let widths = (0..=MAX_PADDING).map(|padding| size + 2 * padding).chain([size + 1]);
        let commonest =
            || widths.filter(|width| cells(width) >= width * width).rev().max_by_key(cells);
        let width = padding.map(|padding| size + 2 * padding.min(MAX_PADDING)).or_else(commonest);
        let width = width.ok_or_else(|| InputError::whole_text(ErrorKind::NoBoards { size }))?;
        let runs = runs.into_iter().flat_map(|run| unflatten(run, width as u32)).collect();
        Ok(Self { numbers, runs, size, width })
    }

    /// The ways to cut the rows into boards, plainest first.
    pub fn cuts(&self) -> Vec<Vec<Board>> {
        let is_row = |run: &Run| run.length as usize == self.width;
        let rows: Vec<usize> =
            (0..self.runs.len()).filter(|&index| is_row(&self.runs[index])).collect();
        let adjoins = |&a: &usize, &b: &usize| {
            let (above, below) = (self.runs[a], self.runs[b]);
            b == a + 1 && below.line <= above.line + 1 && above.lead == below.lead
        };
        // Rows that a console wrapped or spaced out are not on neighbouring lines.
        let follows = |&a: &usize, &b: &usize| b == a + 1;
        let blocks_by = |joins: &dyn Fn(&usize, &usize) -> bool| -> Vec<&[usize]> {
            rows.chunk_by(joins).filter(|block| block.len() >= self.width).collect()
        };
        let mut cuts = Vec::new();
        for blocks in [blocks_by(&adjoins), blocks_by(&follows)] {
            let cut_off = blocks.first().map_or(0, |block| block.len() % self.width);
            let lookalikes =
                if self.width <= 7 { &[(1, 1), (0, 1), (1, 2), (2, 2)][..] } else { &[] };
            for &(skip, extra) in [(0, 0), (cut_off, 0)].iter().chain(lookalikes) {
                // A short block must come out even, or the cut could drop a wrong board unseen.
                let period = self.width + extra;
                let comes_out_even = |block: &&[usize]| {
                    block.len() > 4 * period
                        || (block.len() - self.width).saturating_sub(skip) % period <= extra
                };
                if extra > 0 && !blocks.iter().all(comes_out_even) {
                    continue;
                }
                let cut = |block: &&[usize]| {
                    let last = block.len() - self.width;
                    (block[skip.min(last)]..=block[last]).step_by(period).map(Board)
                };
                let boards: Vec<Board> = blocks.iter().flat_map(cut).collect();
                if !boards.is_empty() && !cuts.contains(&boards) {
                    cuts.push(boards);
                }
            }
        }
        cuts
    }

    /// The width of the border printed around each board.
    pub fn padding(&self) -> usize {
        (self.width - self.size).div_ceil(2)
    }

    /// The board's cells, row by row and without the border.
    pub fn cells(&self, board: Board) -> impl Iterator<Item = f64> + Clone {
        (0..self.size).flat_map(move |row| self.row(board, row)).copied()
    }

    pub fn get(&self, board: Board, at: Point) -> Option<f64> {
        at.index_in(self.size).map(|_| self.row(board, at.row as usize)[at.col as usize])
    }

    pub fn line(&self, board: Board) -> usize {
        self.runs[board.0].line as usize
    }

    /// The lone numbers between two boards, or between a board and an end of the text.
    pub fn notes(&self, after: Option<Board>, before: Option<Board>) -> Vec<Note> {
        let between: Range<usize> = after.map_or(0, |board| board.0 + self.width)
            ..before.map_or(self.runs.len(), |board| board.0);
        let is_note =
            |run: &&Run| run.length == 1 && matches!(run.lead, Lead::Nothing | Lead::Total);
        let note = |run: &Run| Note {
            value: self.numbers[run.start as usize],
            line: run.line as usize,
            named: run.lead == Lead::Total,
        };
        self.runs[between].iter().filter(is_note).map(note).collect()
    }

    fn row(&self, board: Board, row: usize) -> &[f64] {
        let start = self.runs[board.0 + self.padding() + row].start as usize + self.padding();
        &self.numbers[start..start + self.size]
    }
}

/// A board printed as one flat list becomes rows.
fn unflatten(run: Run, width: u32) -> impl Iterator<Item = Run> {
    let (rows, length) = if run.length == width * width { (width, width) } else { (1, run.length) };
    (0..rows).map(move |row| Run { start: run.start + row * length, length, ..run })
}
