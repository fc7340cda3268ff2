//! Walks the records and finds the cases in them.

use super::answers::Answers;
use super::draft::{CellAddress, Draft, ParsedText, value};
use super::layout;
use super::lone_number::{self, Meaning, Stage};
use super::rows::{self, Rows};
use crate::input::ErrorKind;
use crate::input::error::quote;
use crate::input::fault::Fault;
use crate::input::scan::{Record, RecordKind, Scan};
use crate::input::text::marks::{is_separator, is_space};
use crate::input::text::position::is_line_end;

type Outcome<'a> = Result<(), Fault<'a>>;

/// Reads the grids from the records of `text`, and notes where the `sought` cell is written.
pub fn read<'a>(
    text: &'a str,
    scan: Scan<'a>,
    sought: Option<CellAddress>,
) -> Result<ParsedText, Fault<'a>> {
    let mut reader = Reader {
        rest: &scan.records,
        scan_fault: scan.fault,
        draft: Draft::new(text, sought),
        answers: Answers::default(),
        count: None,
        stage: Stage::BeforeGrids,
        last_rows: Rows::new(0),
    };
    reader.read_all()?;
    Ok(reader.draft.parsed)
}

/// A cursor over the records, with all that has been read so far.
struct Reader<'a, 'r> {
    rest: &'r [Record<'a>],
    /// The fault that ended the scan. It is reported when the records run out.
    scan_fault: Option<Fault<'a>>,
    draft: Draft<'a>,
    answers: Answers<'a>,
    /// The number of cases, as the text gives it before the first grid.
    count: Option<&'a str>,
    stage: Stage,
    /// How the last grid was laid out.
    last_rows: Rows<'a>,
}

impl<'a, 'r> Reader<'a, 'r> {
    fn read_all(&mut self) -> Outcome<'a> {
        while let Some(record) = self.peek()? {
            match record.kind {
                RecordKind::Words => self.label(record)?,
                RecordKind::Row => self.grid_without_size(record)?,
                RecordKind::Number(_) | RecordKind::Size | RecordKind::Answer(_) => {
                    self.lone_number(record)?
                }
            }
        }
        std::mem::take(&mut self.answers).check(&mut self.draft)?;
        match (self.count, self.draft.cases()) {
            (_, 0) => Err(Fault::new(self.draft.text, ErrorKind::NoGrid)),
            (Some(count), found) if value(count)? != found as u64 => {
                Err(Fault::new(count, ErrorKind::CaseCount { found, expected: quote(count) }))
            }
            _ => Ok(()),
        }
    }

    /// Skips a line of words, but checks the rows below in case it is a table's header.
    fn label(&mut self, label: &Record<'a>) -> Outcome<'a> {
        self.skip();
        match self.rest.first() {
            Some(next) if next.is_row() => layout::check_corner(label, self.rest),
            _ => Ok(()),
        }
    }

    fn lone_number(&mut self, number: &Record<'a>) -> Outcome<'a> {
        self.skip();
        let token = token(number);
        let value = value(token)?;
        if number.kind == RecordKind::Size && self.repeats_size(value) {
            return Ok(());
        }
        match lone_number::meaning(number, value, self.rest, self.stage) {
            Meaning::Size { width } => self.grid_with_size(value, token, width),
            Meaning::WrongSize if !self.is_last_answer(value) => {
                self.grid_with_size(value, token, value)
            }
            Meaning::Count if self.count.is_none() => {
                self.count = Some(token);
                Ok(())
            }
            Meaning::Count => {
                Err(Fault::new(token, ErrorKind::StrayNumber { found: quote(token) }))
            }
            // No grid has been read that this could answer, so it is part of a title.
            Meaning::Answer if self.stage == Stage::BeforeGrids => Ok(()),
            Meaning::Answer | Meaning::WrongSize => {
                let trust = match number.kind {
                    RecordKind::Answer(trust) => Some(trust),
                    RecordKind::Number(heading) => heading,
                    _ => None,
                };
                self.answers.add(token, trust, self.draft.cases())
            }
        }
    }

    /// Whether the next case gives the same `size` again, as in `{"n": 3, "input": "3\n…"}`.
    fn repeats_size(&self, size: u64) -> bool {
        let gives_size = |record: &Record| value(record.first_cell()).ok() == Some(size);
        match self.rest {
            [number, row, ..] if number.kind == RecordKind::Number(None) => {
                gives_size(number) && row.is_row()
            }
            [row, ..] => row.is_row() && layout::is_whole_case(row) && gives_size(row),
            [] => false,
        }
    }

    /// Whether `value` is the right answer to the last grid, and no answer has been given yet.
    fn is_last_answer(&self, value: u64) -> bool {
        let last = self.draft.parsed.grids.last().filter(|_| self.answers.is_empty());
        last.is_some_and(|grid| grid.clone().into_answer() == value)
    }

    /// Reads a grid whose size is written as `token`, from records of `width` cells each.
    fn grid_with_size(&mut self, size: u64, token: &'a str, width: u64) -> Outcome<'a> {
        self.start_grid(size, token, Stage::AfterSizedGrid)?;
        if let Some(first) = self.rest.first().filter(|first| first.is_row()) {
            if width == size * size && first.width as u64 == width {
                layout::check_marked_rows(first, size as usize)?;
            } else if layout::is_column_numbers(self.rest, true)? {
                self.skip();
            }
        }
        self.read_rows(width as usize)
    }

    fn grid_without_size(&mut self, row: &Record<'a>) -> Outcome<'a> {
        let first = row.first_cell();
        if layout::is_whole_case(row) {
            return self.whole_case(row);
        }
        let extra_row = (self.stage != Stage::BeforeGrids && self.answers.is_empty())
            .then(|| Fault::new(first, ErrorKind::ExtraRow { expected: self.draft.size }));
        if let Some(fault) = extra_row.clone().filter(|_| !self.last_rows.is_parted_from(row)) {
            return Err(fault);
        }
        // Report a bad cell or a ragged first row before the wrong size that it would lead to.
        row.cells().try_for_each(|cell| value(cell).map(drop))?;
        let next = self.rest[1..].iter().find(|next| next.kind != RecordKind::Words);
        if let Some(next) = next.filter(|next| next.is_row() && next.width % 2 > row.width % 2) {
            return rows::check_length(row, next.width, next.padding().indent);
        }

        if layout::is_column_numbers(self.rest, false)? {
            self.skip();
        } else if let Some(size) = layout::flat_size(self.rest, self.draft.size) {
            layout::check_marked_rows(row, size)?;
            self.start_grid(size as u64, first, Stage::AfterUnsizedGrid)?;
            return self.read_rows(row.width);
        }
        self.start_grid(row.width as u64, first, Stage::AfterUnsizedGrid)?;
        self.read_rows(row.width).map_err(|fault| match fault.cause {
            // A single row below a grid is an extra row of that grid, not the start of another.
            ErrorKind::MissingRows { found: 1, .. } => extra_row.unwrap_or(fault),
            _ => fault,
        })
    }

    /// Reads a row that holds a size and then every cell of its grid.
    fn whole_case(&mut self, row: &Record<'a>) -> Outcome<'a> {
        self.skip();
        let size = row.first_cell();
        self.start_grid(value(size)?, size, Stage::AfterSizedGrid)?;
        self.last_rows = Rows::new(row.width);
        row.cells().skip(1).try_for_each(|cell| self.draft.add_cell(cell))
    }

    /// Checks the answers to the earlier grids, and starts a new grid.
    fn start_grid(&mut self, size: u64, at: &'a str, stage: Stage) -> Outcome<'a> {
        std::mem::take(&mut self.answers).check(&mut self.draft)?;
        self.stage = stage;
        self.draft.start(size, at)
    }

    fn read_rows(&mut self, width: usize) -> Outcome<'a> {
        let mut rows = Rows::new(width);
        while !self.draft.is_full() {
            let Some(row) = self.peek()? else {
                let last_line =
                    self.draft.text.trim_end_matches(is_space).rsplit(is_line_end).next();
                return Err(rows.missing(&self.draft, last_line.unwrap_or(self.draft.text)));
            };
            self.skip();
            rows.add(&mut self.draft, row)?;
        }
        self.last_rows = rows;
        Ok(())
    }

    /// The next record. When none is left, the scan's fault is returned, if it had one.
    fn peek(&mut self) -> Result<Option<&'r Record<'a>>, Fault<'a>> {
        match self.rest.first() {
            None => self.scan_fault.take().map_or(Ok(None), Err),
            record => Ok(record),
        }
    }

    fn skip(&mut self) {
        self.rest = &self.rest[1..];
    }
}

/// The text of a lone number. `1,373` was counted as two cells, and is returned whole.
fn token<'a>(number: &Record<'a>) -> &'a str {
    match number.width {
        1 => number.first_cell(),
        _ => number.text.trim_matches(is_separator),
    }
}
