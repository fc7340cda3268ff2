//! Reads the rows of one grid. From its first row to its last, every word must be an amount.

use super::cases::Cell;
use super::records::{Record, Records};
use super::{WarningKind, judge_row};
use crate::read::error::{ErrorKind, Fault, quote};
use crate::read::text::number;
use crate::sim::{Grid, JUDGE_MAX_CELL, JUDGE_MAX_SIZE, MAX_CELL, MAX_SIZE};
use std::ops::Range;

pub struct GridReader {
    pub grid: Grid,
    /// Each with its byte offset.
    pub warnings: Vec<(usize, WarningKind)>,
    /// Whether blank lines stand between the rows, and so cannot also part two grids.
    pub is_spaced: bool,
    /// The cell whose bytes are wanted, and those bytes once it has been read.
    pub sought: Option<Cell>,
    pub found: Option<Range<usize>>,
    filled: usize,
    /// The largest amount that passes without a word.
    quiet_max: u32,
}

impl GridReader {
    /// Starts a grid whose size was found at byte `start`.
    pub fn new(size: u64, start: usize) -> Result<Self, Fault> {
        let found = || size.to_string();
        let grid = Grid::empty(size.min(MAX_SIZE as u64 + 1) as usize).map_err(|_| {
            match (2..MAX_SIZE as u64).contains(&size) {
                true => Fault(start, ErrorKind::EvenSize { found: found() }),
                false => Fault(start, ErrorKind::SizeOutOfRange { found: found(), max: MAX_SIZE }),
            }
        })?;
        let oversize = WarningKind::SizeAboveJudge { found: grid.size(), max: JUDGE_MAX_SIZE };
        let warnings = Vec::from_iter((grid.size() > JUDGE_MAX_SIZE).then_some((start, oversize)));
        Ok(Self {
            grid,
            warnings,
            is_spaced: false,
            sought: None,
            found: None,
            filled: 0,
            quiet_max: JUDGE_MAX_CELL,
        })
    }

    /// Reads the remaining cells from records of `width` cells each.
    pub fn read_rest(
        &mut self,
        records: &mut Records,
        width: usize,
        mut indent: Option<usize>,
        fast: bool,
    ) -> Result<(), Fault> {
        let size = self.grid.size();
        while self.filled < size * size {
            let row = self.filled / size;
            if fast
                && self.sought.is_none_or(|cell| cell.row != row)
                && width == size
                && indent.unwrap_or(0) == 0
                && self.read_plain_row(records, row)
            {
                indent = Some(0);
                continue;
            }
            let missing = ErrorKind::MissingRows {
                found: self.filled / width,
                expected: size * size / width,
            };
            let Some(record) = records.next()? else {
                return Err(Fault(records.last_line(), missing));
            };
            let is_title =
                record.wordy.is_some() && self.filled == 0 && !record.is_like_a_row(width);
            if record.cells.is_empty() || is_title {
                continue;
            }
            if record.wordy.is_some()
                && !record.cells.iter().any(|cell| number::looks_numeric(cell))
                && record.cells.len() != width
            {
                return Err(records.fault(record.cells[0], missing));
            }
            self.is_spaced |= record.after_gap && self.filled > 0;
            self.add_row(records, &record, width, *indent.get_or_insert(record.indent))?;
        }
        Ok(())
    }

    fn read_plain_row(&mut self, records: &mut Records, row: usize) -> bool {
        let (size, max) = (self.grid.size(), self.quiet_max);
        let cells = self.grid.row_mut(row);
        let taken = records.take_line(|text| {
            judge_row::read(text, cells, max).filter(|_| row != size / 2 || cells[size / 2] == 0)
        });
        self.filled += if taken { size } else { 0 };
        taken
    }

    pub fn add_row(
        &mut self,
        records: &Records,
        row: &Record,
        width: usize,
        indent: usize,
    ) -> Result<(), Fault> {
        let found = row.cells.len();
        for cell in row.cells.iter().take(width) {
            self.add_cell(cell, records.offset(cell)).map_err(|kind| records.fault(cell, kind))?;
        }
        let length = ErrorKind::RowLength { found, expected: width };
        let padding = row.leading.filter(|_| row.indent != indent || indent == 0 && found < width);
        let (place, kind) = match (
            row.cells.get(width),
            padding.or(row.trailing.filter(|_| found < width && !row.bracketed)),
        ) {
            (Some(extra), _) => {
                (*extra, number::parse(extra).err().filter(|_| !extra.is_empty()).unwrap_or(length))
            }
            (None, Some(padding)) => (padding, ErrorKind::EmptyCell),
            (None, None) if found < width => {
                (&row.cells[found - 1][row.cells[found - 1].len()..], length)
            }
            (None, None) => return Ok(()),
        };
        Err(records.fault(place, kind))
    }

    fn add_cell(&mut self, cell: &str, offset: usize) -> Result<(), ErrorKind> {
        let found = u32::try_from(number::parse(cell)?).unwrap_or(u32::MAX);
        if found > MAX_CELL {
            return Err(ErrorKind::AmountTooLarge { found: quote(cell), max: MAX_CELL });
        }
        if found > self.quiet_max {
            self.quiet_max = MAX_CELL;
            self.warnings
                .push((offset, WarningKind::AmountAboveJudge { found, max: JUDGE_MAX_CELL }));
        }
        let size = self.grid.size();
        if self.filled == size * size / 2 && found > 0 {
            self.warnings.push((offset, WarningKind::SandInCentre { found }));
        }
        self.grid.row_mut(self.filled / size)[self.filled % size] = found;
        if self
            .sought
            .is_some_and(|at| (at.row, at.col) == (self.filled / size, self.filled % size))
        {
            self.found = Some(offset..offset + cell.len());
        }
        self.filled += 1;
        Ok(())
    }
}
