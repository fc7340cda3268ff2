//! Makes records of pieces.
//!
//! A line that holds a list, an object or a string of rows is code. Each of its pieces may be a
//! record, and the words between them are names, such as `grid =`, which do not separate rows as a
//! label does. Any other line is plain, and makes one record at most.

use super::Scan;
use super::cells::cells;
use super::pieces::{Bracket, Cut, Holds, Piece, Pieces};
use super::record::{Parting, Record, RecordKind};
use crate::input::ErrorKind;
use crate::input::MAX_LINES;
use crate::input::bare::Bare;
use crate::input::fault::Fault;
use crate::input::shape::{FEWEST_CELLS, SMALLEST_SIZE, Tally};
use crate::input::text::label::{self, Label, Trust};
use crate::input::text::marks::{has_content, has_letter, is_separator, is_space};
use crate::input::text::number::{is_grouped, looks_numeric};
use crate::input::text::position::offset_in;
use crate::sim::MAX_SIZE;

/// The most numbers that a record may hold: the largest grid and its size, all on one line.
const MAX_CELLS: usize = MAX_SIZE * MAX_SIZE + 1;

type Outcome<'a> = Result<(), Fault<'a>>;

pub fn record(bare: &Bare) -> Scan<'_> {
    let mut recorder = Recorder {
        bare,
        records: Vec::new(),
        parting: Parting::None,
        name: "",
        heading: None,
        has_row: false,
    };
    let fault = recorder.add_all().err();
    Scan { records: recorder.records, fault }
}

/// The records so far, and what is already known about the next record.
struct Recorder<'a> {
    bare: &'a Bare,
    records: Vec<Record<'a>>,
    /// The parting and the name that the next record will be given.
    parting: Parting,
    name: &'a str,
    /// Set by a heading such as `Output`, which makes the next lone number an answer.
    heading: Option<Trust>,
    /// Whether any row has been recorded yet.
    has_row: bool,
}

/// Where a piece of text stands: in a line of code, after a bracket or a quote, or in an object.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    is_code: bool,
    is_enclosed: bool,
    is_in_object: bool,
}

impl<'a> Recorder<'a> {
    fn add_all(&mut self) -> Outcome<'a> {
        let mut pieces = Pieces::new(&self.bare.text);
        for _ in 0..MAX_LINES {
            if pieces.rest().is_empty() {
                break;
            }
            self.name = "";
            let mut ahead = pieces.clone();
            match plain_line(&mut ahead) {
                Some(line) => {
                    self.add_text(line, Surroundings::default())?;
                    pieces = ahead;
                }
                None => self.add_code_line(&mut pieces)?,
            }
        }
        match (pieces.rest(), pieces.open_list()) {
            ("", None) => Ok(()),
            ("", Some(list)) => Err(Fault::new(list, ErrorKind::UnclosedBracket)),
            (rest, _) => Err(Fault::new(rest, ErrorKind::TooManyLines { max: MAX_LINES })),
        }
    }

    fn add_code_line(&mut self, pieces: &mut Pieces<'a>) -> Outcome<'a> {
        let mut is_enclosed = false;
        loop {
            let Piece { text, is_in_object, cut } = pieces.next();
            let surroundings = Surroundings { is_code: true, is_enclosed, is_in_object };
            // The last row of a list that is cut off would only add a second, misleading error.
            if !(pieces.rest().is_empty() && pieces.open_list().is_some()) {
                self.add_text(text, surroundings)?;
            }
            is_enclosed = matches!(cut, Cut::Break);
            match cut {
                Cut::LineEnd => return Ok(()),
                Cut::Row(row) => {
                    self.add_bracketed(row, Surroundings { is_enclosed: true, ..surroundings })?
                }
                Cut::Open(Bracket { holds: Holds::Lists, .. }) => self.name = "",
                Cut::Close(bracket) => self.close(bracket),
                Cut::Open(_) | Cut::Break => {}
            }
        }
    }

    /// Records a row in brackets. If it is mostly amounts, it is a row even with a typo in it.
    fn add_bracketed(&mut self, row: &'a str, surroundings: Surroundings) -> Outcome<'a> {
        let mut record = self.measure(row, surroundings)?;
        if record.kind == RecordKind::Words
            && record.width > 1
            && Tally::of(row).is_mostly_amounts()
        {
            record.kind = RecordKind::Row;
        }
        self.push(record)
    }

    /// Records text that is not a row in brackets, or keeps it as the name of the next record.
    fn add_text(&mut self, text: &'a str, surroundings: Surroundings) -> Outcome<'a> {
        if !has_content(text) {
            if !surroundings.is_code {
                self.part(Parting::Gap);
            }
            return Ok(());
        }
        let record = match split_name(text) {
            Some(Named { name, cells }) => Record { name, ..self.measure(cells, surroundings)? },
            None => self.measure(text, surroundings)?,
        };
        if record.kind != RecordKind::Words {
            return self.push(record);
        }
        self.heading = None;
        // `0 990 =15` is a spoilt row, though it ends like `=> 15`.
        let is_spoilt_row = !has_letter(text) && record.numbers >= 2 && !surroundings.is_code;
        if !is_spoilt_row && self.add_labels(text, surroundings)? {
            return Ok(());
        }
        // Remarks in code and in comments are skipped, so they may stand between the rows of a
        // grid. A spoilt row must be recorded, so that it is reported.
        let is_name = text.trim_end_matches(is_space).ends_with([':', '=']);
        let is_remark = is_name || has_letter(text) && !Tally::of(record.text).is_mostly_amounts();
        match (surroundings.is_code, record.is_commented) {
            (true, _) if is_remark => self.name = text,
            (false, true) if is_remark => self.part(Parting::Gap),
            _ => self.push(record)?,
        }
        Ok(())
    }

    /// Records the sizes and answers that `text` names. Returns true if that uses up the text. Code
    /// is never used up, because it may also name the row that follows.
    fn add_labels(&mut self, text: &'a str, surroundings: Surroundings) -> Result<bool, Fault<'a>> {
        let read = if surroundings.is_in_object { label::read_entry } else { label::read };
        let ends_clause = |c: char| surroundings.is_code && matches!(c, ',' | ';');
        let mut is_used = false;
        for clause in text.split(ends_clause) {
            let (text, kind) = match read(clause) {
                Label::Size(number) => (number, RecordKind::Size),
                Label::Answer(number, trust) => (number, RecordKind::Answer(trust)),
                Label::AnswerBelow(trust) => {
                    self.heading = Some(trust);
                    continue;
                }
                Label::Other => continue,
            };
            self.push(Record { kind, ..self.measure(text, surroundings)? })?;
            is_used = !surroundings.is_code;
        }
        Ok(is_used)
    }

    /// Makes a record of `text`, and picks its kind by counting its cells and its numbers.
    fn measure(&self, text: &'a str, surroundings: Surroundings) -> Result<Record<'a>, Fault<'a>> {
        let CellCounts { width, numbers, empty } = CellCounts::of(text);
        if width > MAX_CELLS {
            return Err(Fault::new(text, ErrorKind::TooManyNumbers { max: MAX_CELLS }));
        }
        // Below a grid, `1,373` is an answer with its thousands separator and not two cells.
        let is_answer = width == 2 && self.has_row && is_grouped(text.trim_matches(is_separator));
        let kind = if numbers + empty < width {
            RecordKind::Words
        } else if width == 1 || is_answer {
            RecordKind::Number(self.heading)
        } else {
            RecordKind::Row
        };
        Ok(Record {
            text,
            kind,
            width,
            numbers,
            name: self.name,
            parting: self.parting,
            is_enclosed: surroundings.is_enclosed,
            is_entry: false,
            is_commented: self.bare.is_commented(text.trim_start_matches(is_space)),
        })
    }

    fn push(&mut self, record: Record<'a>) -> Outcome<'a> {
        // A line of code can hold any number of rows, and each counts as a line.
        if self.records.len() == MAX_LINES {
            return Err(Fault::new(record.text, ErrorKind::TooManyLines { max: MAX_LINES }));
        }
        self.parting = match record.kind {
            RecordKind::Row | RecordKind::Number(_) => Parting::None,
            _ if record.is_commented => Parting::Gap,
            _ => Parting::Wall,
        };
        if record.kind != RecordKind::Words {
            self.heading = None;
        }
        self.name = "";
        self.has_row |= record.is_row();
        self.records.push(record);
        Ok(())
    }

    /// Notes that at least `parting` separates the next record from the last.
    fn part(&mut self, parting: Parting) {
        if parting > self.parting {
            self.parting = parting;
        }
    }

    /// Puts a wall before and after the rows of a list or an object that has just closed. A
    /// bracket around a single row, as in `board.append([…])`, gets no walls.
    fn close(&mut self, bracket: Bracket) {
        let text = &self.bare.text;
        let start =
            self.records.partition_point(|record| offset_in(text, record.text) < bracket.offset);
        let is_object = bracket.holds == Holds::Entries;
        if is_object {
            self.part(Parting::Gap);
        }
        let mut rows = self.records[start..].iter_mut().filter(|record| record.is_row());
        if let Some(first) = rows.next().filter(|_| is_object || rows.next().is_some()) {
            first.parting = Parting::Wall;
            self.parting = Parting::Wall;
            if is_object {
                self.records[start..].iter_mut().for_each(|record| record.is_entry = true);
                self.put_in_order(start);
            }
        }
    }

    /// Moves an object's size before its rows and its answers after them, because keys may come in
    /// any order. The object's records begin at index `start`.
    fn put_in_order(&mut self, start: usize) {
        let object = &mut self.records[start..];

        let last_row = object.iter().rposition(Record::is_row).unwrap_or(0);
        let is_size = |record: &Record| record.kind == RecordKind::Size;
        if let Some(size) = object.iter().position(is_size).filter(|&size| size > last_row) {
            object[..=size].rotate_right(1);
        }
        let is_answer = |record: &mut Record| {
            matches!(record.kind, RecordKind::Answer(_) | RecordKind::Number(Some(_)))
        };
        let head = start + object.iter().take_while(|record| !record.is_row()).count();
        let answers: Vec<_> = self.records.extract_if(start..head, is_answer).collect();
        self.records.extend(answers);
    }
}

/// Steps over the next line and returns it. Gives `None`, part of the way through, if it is code.
fn plain_line<'a>(pieces: &mut Pieces<'a>) -> Option<&'a str> {
    let line = pieces.rest();
    loop {
        let piece = pieces.next();
        match piece.cut {
            _ if piece.is_in_object => return None,
            Cut::LineEnd if pieces.rest().is_empty() && pieces.open_list().is_some() => {
                return None;
            }
            Cut::LineEnd => return Some(&line[..offset_in(line, piece.text) + piece.text.len()]),
            Cut::Open(bracket) | Cut::Close(bracket) if bracket.holds == Holds::Other => {}
            _ => return None,
        }
    }
}

/// How many cells a text has, how many of them look like numbers, and how many are empty.
#[derive(Default)]
struct CellCounts {
    width: usize,
    numbers: usize,
    empty: usize,
}

impl CellCounts {
    fn of(text: &str) -> Self {
        // Most of a large text is rows of digits and spaces, which need no closer look.
        if text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            let bytes = text.as_bytes();
            let ends =
                bytes.windows(2).filter(|pair| (pair[0] != b' ') & (pair[1] == b' ')).count();
            let width = ends + usize::from(!text.ends_with(' '));
            return Self { width, numbers: width, empty: 0 };
        }
        let mut count = Self::default();
        for cell in cells(text).take(MAX_CELLS + 1) {
            count.width += 1;
            count.numbers += usize::from(looks_numeric(cell));
            count.empty += usize::from(cell.is_empty());
        }
        count
    }
}

/// A row's text, split into its name and its cells.
struct Named<'a> {
    name: &'a str,
    cells: &'a str,
}

/// Splits `row 2: 40 0 130` after its name. The title `size: 3 x 3` and the typo `1:2 0 130` are
/// not named rows, and give `None`.
fn split_name(text: &str) -> Option<Named<'_>> {
    if text.trim_start_matches(is_space).starts_with(char::is_numeric) {
        return None;
    }
    let (name, row) = text.split_at(text.rfind([':', '='])? + 1);
    if name[..name.len() - 1].ends_with(char::is_numeric) && row.starts_with(char::is_numeric) {
        return None;
    }
    let row = row.strip_prefix('>').unwrap_or(row);
    let first = cells(row).take(SMALLEST_SIZE).filter(|cell| Tally::of(cell).amounts > 0);
    let tally = Tally::of(row);
    let is_row =
        first.count() == SMALLEST_SIZE && tally.numbers >= 2 || tally.numbers >= FEWEST_CELLS;
    (is_row && (has_letter(name) || name.trim_start_matches(is_space) == "="))
        .then_some(Named { name, cells: row })
}
