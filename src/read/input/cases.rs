//! Finds the cases in a text. The hard part is a number that stands alone:
//!
//! ```text
//! 2            a count: first in the text, and a size follows
//! 3            a size: rows follow
//! 40 0 130
//! 250 0 70
//! 0 990 15
//! 1373         an answer: after a grid, and no rows of that length follow
//! 5
//! ...
//! ```

use super::grid_reader::GridReader;
use super::items::{Item, Items, Role};
use super::records::Record;
use super::{Warning, WarningKind};
use crate::read::check_length;
use crate::read::error::{ErrorKind, Fault, InputError, quote};
use crate::read::text::number;
use crate::read::text::position::Locator;
use crate::sim::{Grid, MAX_SIZE};
use std::ops::Range;

const MAX_CASES: usize = 10_000;

/// One grid of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The sand.
    pub grid: Grid,
    /// What the judge would not give, or an answer in the text that is not this grid's.
    pub warnings: Vec<Warning>,
}

/// Reads every case in `text`: at least one, or an error that names the place and the cause.
///
/// Besides the judge's format it takes rows without a size, spreadsheet cells, nested lists,
/// labels, a count first and answers below.
pub fn read_cases(text: &str) -> Result<Vec<Case>, InputError> {
    Ok(read(text, true, None)?.0)
}

/// One cell of one case, counted from 0.
#[derive(Clone, Copy)]
pub struct Cell {
    pub case: usize,
    pub row: usize,
    pub col: usize,
}

/// The cases of `text`, and the bytes that `cell` is written in.
pub fn read_and_find(text: &str, cell: Cell) -> Option<(Vec<Case>, Range<usize>)> {
    let (cases, token) = read(text, true, Some(cell)).ok()?;
    Some((cases, token?))
}

fn read(
    text: &str,
    fast: bool,
    sought: Option<Cell>,
) -> Result<(Vec<Case>, Option<Range<usize>>), InputError> {
    check_length(text.len())?;
    let mut reader = Reader {
        items: Items::new(text),
        grids: Vec::new(),
        answers: Vec::new(),
        count: None,
        sized: false,
        fast,
        sought,
    };
    reader.read_all().map_err(|fault| InputError::locate(text, fault))?;

    let mut locator = Locator::new(text);
    let case = |GridReader { grid, warnings, .. }| {
        let locate = |(offset, cause)| {
            let (line, column) = locator.locate(offset);
            Warning { cause, line, column }
        };
        Case { grid, warnings: Vec::into_iter(warnings).map(locate).collect() }
    };
    let token = reader.grids.iter().find_map(|grid| grid.found.clone());
    Ok((reader.grids.into_iter().map(case).collect(), token))
}

struct Reader<'a> {
    items: Items<'a>,
    grids: Vec<GridReader>,
    /// The answers met since the last grid.
    answers: Vec<&'a str>,
    count: Option<&'a str>,
    /// Whether the last grid had a size.
    sized: bool,
    fast: bool,
    sought: Option<Cell>,
}

impl<'a> Reader<'a> {
    fn read_all(&mut self) -> Result<(), Fault> {
        while let Some(item) = self.items.next(self.grids.last().map(|last| last.grid.size()))? {
            match item {
                Item::Number(token, role) => self.lone_number(token, role)?,
                Item::Row(row) => self.unsized_grid(row)?,
            }
        }
        self.check_answers()?;
        match (self.count, self.grids.len()) {
            (_, 0) => Err(Fault(0, ErrorKind::NoGrid)),
            (Some(count), found) if self.value(count)? != found as u64 => {
                Err(self.fault(count, ErrorKind::CaseCount { found, expected: quote(count) }))
            }
            _ => Ok(()),
        }
    }

    fn lone_number(&mut self, token: &'a str, role: Role) -> Result<(), Fault> {
        let value = self.value(token)?;
        let mut ahead = self.items.clone();
        let next = ahead.next(None)?;
        let (is_first, cells) = (self.grids.is_empty(), value.saturating_mul(value));
        let width = match &next {
            Some(Item::Row(row)) if row.cells.len() as u64 == cells && value > 1 => Some(cells),
            Some(Item::Row(row)) if row.cells.len() as u64 == value => Some(value),
            Some(Item::Row(row)) if is_whole_case(row) && role != Role::Size => None,
            Some(Item::Row(_))
                if is_first || self.sized && role == Role::Unknown && value <= MAX_SIZE as u64 =>
            {
                Some(value)
            }
            Some(Item::Number(..)) if is_first && self.items.has_lone_numbers(9) => Some(1),
            Some(Item::Number(..)) if is_first && matches!(ahead.next(None), Ok(None)) => {
                Some(value)
            }
            None if is_first && role != Role::Answer => Some(value),
            _ => (role == Role::Size).then_some(value),
        };
        match width {
            Some(width) => {
                let mut grid = self.start_grid(value, token, true)?;
                grid.read_rest(&mut self.items.records, width as usize, None, self.fast)?;
                self.grids.push(grid);
            }
            None if is_first && role == Role::Answer => {}
            None if is_first && self.count.is_none() => self.count = Some(token),
            None if self.answers.len() < self.grids.len() => self.answers.push(token),
            None => return Err(self.fault(token, ErrorKind::StrayNumber { found: quote(token) })),
        }
        Ok(())
    }

    /// A grid that starts with a row: either its first row, or the whole case on one line.
    fn unsized_grid(&mut self, mut row: Record<'a>) -> Result<(), Fault> {
        let (first, width) = (row.cells[0], row.cells.len());
        if is_whole_case(&row) {
            let mut grid = self.start_grid(self.value(first)?, first, true)?;
            row.cells.remove(0);
            grid.add_row(&self.items.records, &row, width - 1, row.indent)?;
            self.grids.push(grid);
            return Ok(());
        }
        let last = self.grids.last().filter(|_| self.answers.is_empty());
        let extra_row =
            last.map(|last| self.fault(first, ErrorKind::ExtraRow { expected: last.grid.size() }));
        let is_parted = row.bracketed || row.after_gap && last.is_some_and(|last| !last.is_spaced);
        if let Some(fault) = extra_row.clone().filter(|_| !is_parted) {
            return Err(fault);
        }
        // A bad cell or a ragged first row says more than the odd size that follows from it.
        row.cells.iter().try_for_each(|cell| self.value(cell).map(drop))?;
        if let Ok(Some(Item::Row(next))) = self.items.clone().next(None)
            && width % 2 == 0
            && next.cells.len() % 2 == 1
        {
            let expected = next.cells.len();
            return GridReader::new(expected as u64, self.items.records.offset(first))?.add_row(
                &self.items.records,
                &row,
                expected,
                next.indent,
            );
        }
        let mut grid = self.start_grid(width as u64, first, false)?;
        grid.add_row(&self.items.records, &row, width, row.indent)?;
        match (
            grid.read_rest(&mut self.items.records, width, Some(row.indent), self.fast),
            extra_row,
        ) {
            (Err(Fault(_, ErrorKind::MissingRows { found: 1, .. })), Some(fault))
            | (Err(fault), _) => return Err(fault),
            (Ok(()), _) => self.grids.push(grid),
        }
        Ok(())
    }

    fn start_grid(&mut self, size: u64, at: &str, sized: bool) -> Result<GridReader, Fault> {
        if self.grids.len() == MAX_CASES {
            return Err(self.fault(at, ErrorKind::TooManyCases { max: MAX_CASES }));
        }
        self.check_answers()?;
        self.sized = sized;
        if size == u64::MAX {
            return Err(
                self.fault(at, ErrorKind::SizeOutOfRange { found: quote(at), max: MAX_SIZE })
            );
        }
        let mut grid = GridReader::new(size, self.items.records.offset(at))?;
        grid.sought = self.sought.filter(|cell| cell.case == self.grids.len());
        Ok(grid)
    }

    /// The last k answers belong to the last k grids.
    fn check_answers(&mut self) -> Result<(), Fault> {
        let first = self.grids.len() - self.answers.len();
        for (index, token) in std::mem::take(&mut self.answers).into_iter().enumerate() {
            let answer = self.grids[first + index].grid.clone().into_answer();
            if answer != self.value(token)? {
                let warning = WarningKind::AnswerDiffers { found: quote(token), answer };
                self.grids[first + index]
                    .warnings
                    .push((self.items.records.offset(token), warning));
            }
        }
        Ok(())
    }

    fn value(&self, token: &str) -> Result<u64, Fault> {
        number::parse(token).map_err(|kind| self.fault(token, kind))
    }

    fn fault(&self, token: &str, kind: ErrorKind) -> Fault {
        self.items.records.fault(token, kind)
    }
}

/// N and then N² cells. That count is even, so it is never a row of a legal grid.
fn is_whole_case(row: &Record) -> bool {
    let fits = |size: u64| size > 2 && size.saturating_mul(size) == row.cells.len() as u64 - 1;
    number::parse(row.cells[0]).is_ok_and(fits)
}

#[cfg(test)]
mod tests {
    use super::read;
    use crate::sim::Grid;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3_000, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_fast_path_agrees_with_the_general_path(
            half in 1..14usize,
            seed: u64,
            ending in prop::sample::select(vec!["\n", "\r\n", " \n"]),
            edits in prop::collection::vec((any::<prop::sample::Index>(), "[0-9]{0,8}|[ \n\r\t,.:/x°-]"), 0..3),
        ) {
            let mut text = Grid::random(2 * half + 1, seed).unwrap().to_string().replace('\n', ending).into_bytes();
            for (place, insert) in edits {
                let at = place.index(text.len());
                text.splice(at..=at, insert.bytes());
            }
            let text = String::from_utf8_lossy(&text);
            prop_assert_eq!(read(&text, true, None), read(&text, false, None));
        }
    }
}
