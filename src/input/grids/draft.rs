//! The grids of a text while they are being filled, with the limits on sizes and amounts.

use crate::input::ErrorKind;
use crate::input::WarningKind;
use crate::input::error::quote;
use crate::input::fault::Fault;
use crate::input::judge_row;
use crate::input::text::number;
use crate::input::text::position::offset_in;
use crate::sim::{Grid, JUDGE_MAX_CELL, JUDGE_MAX_SIZE, MAX_CELL, MAX_SIZE};
use std::ops::Range;

const MAX_CASES: usize = 10_000;

/// The grids and the warnings that were read from a text.
#[derive(Debug, Default, PartialEq)]
pub struct ParsedText {
    pub grids: Vec<Grid>,
    pub warnings: Vec<Oddity>,
    /// Where the sought cell is written in the text, if a cell was sought and found.
    pub sought_bytes: Option<Range<usize>>,
}

/// A warning before its offset has been turned into a line and a column.
#[derive(Debug, PartialEq)]
pub struct Oddity {
    pub case: usize,
    pub offset: usize,
    pub cause: WarningKind,
}

/// Names one cell of one case. All three numbers count from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct CellAddress {
    pub case: usize,
    pub row: usize,
    pub col: usize,
}

/// The grids that have been read so far. New cells go to the grid that was started last.
pub struct Draft<'a> {
    pub text: &'a str,
    pub parsed: ParsedText,
    /// The cell whose place in the text is wanted, so that `with_cell` can change it.
    sought: Option<CellAddress>,
    /// The size of the last grid.
    pub size: usize,
    /// How many cells of the last grid are filled.
    pub filled: usize,
    /// The largest amount that needs no warning. It rises after the first such warning, so that a
    /// case is warned only once.
    quiet_max: u32,
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a str, sought: Option<CellAddress>) -> Self {
        Self { text, parsed: ParsedText::default(), sought, size: 0, filled: 0, quiet_max: 0 }
    }

    pub fn cases(&self) -> usize {
        self.parsed.grids.len()
    }

    pub fn is_full(&self) -> bool {
        self.filled == self.size * self.size
    }

    /// Starts a grid whose size was learnt from the token `at`.
    pub fn start(&mut self, size: u64, at: &'a str) -> Result<(), Fault<'a>> {
        if self.cases() == MAX_CASES {
            return Err(Fault::new(at, ErrorKind::TooManyCases { max: MAX_CASES }));
        }
        let grid = Grid::empty(size.min(MAX_SIZE as u64 + 1) as usize).map_err(|_| {
            let found = if size == u64::MAX { quote(at) } else { size.to_string() };
            match (2..MAX_SIZE as u64).contains(&size) {
                true => Fault::new(at, ErrorKind::EvenSize { found }),
                false => Fault::new(at, ErrorKind::SizeOutOfRange { found, max: MAX_SIZE }),
            }
        })?;
        (self.size, self.filled, self.quiet_max) = (grid.size(), 0, JUDGE_MAX_CELL);
        self.parsed.grids.push(grid);
        if self.size > JUDGE_MAX_SIZE {
            let cause = WarningKind::SizeAboveJudge { found: self.size, max: JUDGE_MAX_SIZE };
            self.warn(self.cases() - 1, at, cause);
        }
        Ok(())
    }

    pub fn add_cell(&mut self, token: &'a str) -> Result<(), Fault<'a>> {
        let found = u32::try_from(value(token)?).unwrap_or(u32::MAX);
        if found > MAX_CELL {
            let cause = ErrorKind::AmountTooLarge { found: quote(token), max: MAX_CELL };
            return Err(Fault::new(token, cause));
        }
        let cell = self.next_cell();
        if found > self.quiet_max {
            self.quiet_max = MAX_CELL;
            self.warn(
                cell.case,
                token,
                WarningKind::AmountAboveJudge { found, max: JUDGE_MAX_CELL },
            );
        }
        if self.filled == self.size * self.size / 2 && found > 0 {
            self.warn(cell.case, token, WarningKind::SandInCentre { found });
        }
        if self.sought == Some(cell) {
            let start = offset_in(self.text, token);
            self.parsed.sought_bytes = Some(start..start + token.len());
        }
        self.parsed.grids[cell.case].row_mut(cell.row)[cell.col] = found;
        self.filled += 1;
        Ok(())
    }

    /// The fast path: adds the line at byte `start` as a whole row, and returns the line's length.
    /// Gives `None` if the line is not as the judge writes it, needs a warning or holds the sought
    /// cell.
    pub fn add_judge_row(&mut self, start: usize) -> Option<usize> {
        let CellAddress { case, row, .. } = self.next_cell();
        if self.sought.is_some_and(|sought| (sought.case, sought.row) == (case, row)) {
            return None;
        }
        let cells = self.parsed.grids[case].row_mut(row);
        let length = judge_row::read(&self.text.as_bytes()[start..], cells, self.quiet_max)?;
        if row == self.size / 2 && cells[row] > 0 {
            return None;
        }
        self.filled += self.size;
        Some(length)
    }

    pub fn warn(&mut self, case: usize, at: &str, cause: WarningKind) {
        self.parsed.warnings.push(Oddity { case, offset: offset_in(self.text, at), cause });
    }

    fn next_cell(&self) -> CellAddress {
        CellAddress {
            case: self.cases() - 1,
            row: self.filled / self.size,
            col: self.filled % self.size,
        }
    }
}

/// The whole number in `token`.
pub fn value(token: &str) -> Result<u64, Fault<'_>> {
    number::parse(token).map_err(|cause| Fault::new(token, cause))
}
