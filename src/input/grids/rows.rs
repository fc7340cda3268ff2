//! Reads the rows of one grid. From its first row to its last, every word must be an amount.

use super::draft::Draft;
use crate::input::ErrorKind;
use crate::input::error::quote;
use crate::input::fault::Fault;
use crate::input::scan::{Padding, Parting, Record, RecordKind};
use crate::input::text::marks::is_letter;
use crate::input::text::number;
use crate::input::text::position::offset_in;

/// Fills the draft's last grid from records of `width` cells each.
pub struct Rows<'a> {
    width: usize,
    /// The previous row, or `None` before the first.
    above: Option<Record<'a>>,
    /// How many empty cells the first row starts with. Every other row must have as many.
    indent: usize,
    /// Whether two rows have had no wall between them. If so, a later wall ends the grid.
    is_joined: bool,
    /// Whether blank lines stand between the rows, and so cannot also separate two grids.
    is_spaced: bool,
}

impl<'a> Rows<'a> {
    pub fn new(width: usize) -> Self {
        Self { width, above: None, indent: 0, is_joined: false, is_spaced: false }
    }

    /// The error for a grid that ends at `at` before it has all its rows.
    pub fn missing(&self, draft: &Draft, at: &'a str) -> Fault<'a> {
        let (found, expected) = (draft.filled / self.width, draft.size * draft.size / self.width);
        Fault::new(at, ErrorKind::MissingRows { found, expected })
    }

    /// Adds the cells of `row` to the grid, or skips the record if it is a harmless label.
    pub fn add(&mut self, draft: &mut Draft<'a>, row: &Record<'a>) -> Result<(), Fault<'a>> {
        if self.is_label(row) {
            // Titles may stand between the size and the first row, and comments anywhere.
            return match self.above.is_none() || row.is_commented {
                true => Ok(()),
                false => Err(self.missing(draft, row.first_cell())),
            };
        }
        match self.above.replace(*row) {
            None => self.indent = row.padding().indent,
            Some(above) => {
                let is_walled = row.parting == Parting::Wall;
                if is_walled && self.is_joined || row.is_commented != above.is_commented {
                    return Err(self.missing(draft, row.first_cell()));
                }
                check_row_number(above.name, row.name)?;
                self.is_joined |= !is_walled;
                self.is_spaced |= row.parting == Parting::Gap;
            }
        }
        let could_be_plain = (row.width, self.width, self.indent) == (draft.size, draft.size, 0);
        if could_be_plain && draft.add_judge_row(offset_in(draft.text, row.text)).is_some() {
            return Ok(());
        }
        row.cells().take(self.width).try_for_each(|cell| draft.add_cell(cell))?;
        check_length(row, self.width, self.indent)
    }

    /// Whether `row`, which follows the finished grid, stands far enough apart to start another.
    pub fn is_parted_from(&self, row: &Record) -> bool {
        let crosses_comment =
            self.above.is_some_and(|above| above.is_commented != row.is_commented);
        match row.parting {
            Parting::Wall => true,
            Parting::Gap if !self.is_spaced || row.width != self.width && row.width % 2 == 1 => {
                true
            }
            _ => row.is_enclosed || row.is_named() || crosses_comment,
        }
    }

    /// Whether `record` is a label, such as a header of words, and not a spoilt row like
    /// `4O O 130`.
    fn is_label(&self, record: &Record) -> bool {
        let is_as_wide = record.width == self.width;
        match (record.kind, self.above) {
            (RecordKind::Row | RecordKind::Number(_), _) => false,
            (RecordKind::Size | RecordKind::Answer(_), _) => true,
            (RecordKind::Words, None) => {
                !(record.is_mostly_numbers() || is_as_wide && record.numbers > 0)
            }
            (RecordKind::Words, Some(_)) => !is_as_wide && record.numbers == 0,
        }
    }
}

/// Refuses a row unless it has `indent` empty cells and then exactly `width` cells.
pub fn check_length<'a>(row: &Record<'a>, width: usize, indent: usize) -> Result<(), Fault<'a>> {
    let length = ErrorKind::RowLength { found: row.width, expected: width };
    if row.width > width {
        let extra = row.cells().nth(width).unwrap_or(row.text);
        let spoilt = number::parse(extra).err().filter(|_| !extra.is_empty());
        return Err(Fault::new(extra, spoilt.unwrap_or(length)));
    }
    // A delimiter at either end of a short row shows where the missing cell was.
    let is_short = row.width < width;
    let Padding { indent: found, leading, trailing } = row.padding();
    let leading = leading.filter(|_| found != indent || indent == 0 && is_short);
    if let Some(gap) = leading.or(trailing.filter(|_| is_short && !row.is_enclosed)) {
        return Err(Fault::new(gap, ErrorKind::EmptyCell));
    }
    match is_short.then(|| row.cells().last()).flatten() {
        Some(last) => Err(Fault::new(&last[last.len()..], length)),
        None => Ok(()),
    }
}

/// Refuses a row that is numbered out of order, such as `a[2] =` straight after `a[0] =`. Two names
/// with the same number, such as `vec3`, or with different words, are not row numbers.
fn check_row_number<'a>(above: &str, name: &'a str) -> Result<(), Fault<'a>> {
    let (Some(above), Some(name)) = (NumberedName::new(above), NumberedName::new(name)) else {
        return Ok(());
    };
    let expected = above.number.saturating_add(1);
    match above.words != name.words || [above.number, expected].contains(&name.number) {
        true => Ok(()),
        false => {
            let cause = ErrorKind::RowNumber { found: quote(name.digits), expected };
            Err(Fault::new(name.digits, cause))
        }
    }
}

/// A row's name that holds a number, such as `row 2:` or `a[2] =`.
struct NumberedName<'a> {
    /// What stands before and after the number.
    words: [&'a str; 2],
    digits: &'a str,
    number: u64,
}

impl<'a> NumberedName<'a> {
    fn new(name: &'a str) -> Option<Self> {
        let digits = name.trim_matches(|c: char| !c.is_ascii_digit());
        let number = number::parse(digits).ok()?;
        let (before, rest) = name.split_at(offset_in(name, digits));
        let words = [before, &rest[digits.len()..]];
        let words = words.map(|part| part.trim_matches(|c: char| !is_letter(c)));
        Some(Self { words, digits, number })
    }
}
