//! The ways in which sequences of numbers can make boards: how wide and how tall they are, and
//! where the grid lies in an array that is larger than it.

use super::sequences::Sequence;
use crate::sim::Point;
use std::rc::Rc;

/// The widest border that is looked for.
const MAX_PADDING: usize = 5;
/// Up to this width, a line such as `row col heading lost` can pass for a row.
const MAX_LOOKALIKE_WIDTH: usize = 7;

/// A board, known by the index of its first sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintedBoard(pub(super) usize);

#[derive(Clone)]
pub struct DumpLayout {
    pub boards: Rc<[PrintedBoard]>,
    shape: BoardShape,
    /// Where the grid's first cell is in the printed array.
    pub corner: Point,
    /// Whether the array is indexed `[column][row]`.
    pub is_transposed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum BoardShape {
    Rows {
        width: usize,
        height: usize,
    },
    /// The whole array in one list.
    Flat {
        width: usize,
    },
}

impl DumpLayout {
    /// Whether two layouts differ at most in where the grid lies.
    pub fn is_same_array(&self, other: &Self) -> bool {
        (&self.boards, self.shape, self.is_transposed)
            == (&other.boards, other.shape, other.is_transposed)
    }

    /// The sequence that holds a cell, and the cell's place in it.
    pub(super) fn locate(&self, board: PrintedBoard, cell: Point) -> (usize, usize) {
        let cell = if self.is_transposed { Point::new(cell.col, cell.row) } else { cell };
        let Point { row, col } = cell + self.corner;
        match self.shape {
            BoardShape::Rows { .. } => (board.0 + row as usize, col as usize),
            BoardShape::Flat { width } => (board.0, row as usize * width + col as usize),
        }
    }

    pub(super) fn sequences_a_board(&self) -> usize {
        match self.shape {
            BoardShape::Rows { height, .. } => height,
            BoardShape::Flat { .. } => 1,
        }
    }
}

pub fn find_layouts(
    sequences: &[Sequence],
    size: usize,
    padding: Option<usize>,
) -> Vec<DumpLayout> {
    let mut layouts = Vec::new();
    for shape in shapes(sequences, size) {
        let corners = shape
            .corners(size)
            .filter(|corner| padding.is_none_or(|cells| corner.col as usize == cells));
        let corners: Vec<Point> = corners.collect();
        for boards in cuts(sequences, shape).into_iter().map(Rc::<[PrintedBoard]>::from) {
            for is_transposed in [false, true] {
                let layout =
                    |&corner| DumpLayout { boards: boards.clone(), shape, corner, is_transposed };
                layouts.extend(corners.iter().map(layout));
            }
        }
    }
    layouts
}

/// The shapes that boards may have, going by the two lengths of sequence that hold the most
/// numbers. The second length is for a program that also prints another array.
fn shapes(sequences: &[Sequence], size: usize) -> Vec<BoardShape> {
    let mut lengths: Vec<usize> = sequences
        .iter()
        .map(|sequence| sequence.length as usize)
        .filter(|&length| length >= size)
        .collect();
    lengths.sort_unstable();
    let mut groups: Vec<&[usize]> = lengths.chunk_by(|a, b| a == b).collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group[0] * group.len()));

    let mut shapes = Vec::new();
    for width in groups.iter().take(2).map(|group| group[0]) {
        shapes.push(BoardShape::Rows { width, height: width });
        if width > size {
            // The rows may be longer than the grid without there being more of them, as when they
            // are numbered.
            shapes.push(BoardShape::Rows { width, height: size });
        }
        if width.isqrt().pow(2) == width && width.isqrt() >= size {
            shapes.push(BoardShape::Flat { width: width.isqrt() });
        }
    }
    shapes
}

impl BoardShape {
    /// The places where the grid may begin in the array. The first gives a border of the same width
    /// all round.
    fn corners(self, size: usize) -> impl Iterator<Item = Point> {
        let (width, height) = match self {
            Self::Rows { width, height } => (width, height),
            Self::Flat { width } => (width, width),
        };
        let mut offsets: Vec<usize> = (0..=MAX_PADDING.min(width - size)).collect();
        offsets.sort_by_key(|&offset| offset != (width - size).div_ceil(2));
        offsets
            .into_iter()
            .map(move |offset| Point::new(offset.min(height - size) as i32, offset as i32))
    }
}

/// How a block of rows divides into boards.
#[derive(Clone, Copy)]
struct Rhythm {
    /// Rows before the first board.
    skipped: usize,
    /// Lines between one board and the next that only look like rows.
    extra: usize,
}

/// The ways to cut the sequences into boards, plainest first.
fn cuts(sequences: &[Sequence], shape: BoardShape) -> Vec<Vec<PrintedBoard>> {
    let of_length = |length: usize| {
        (0..sequences.len()).filter(move |&index| sequences[index].length as usize == length)
    };
    let (width, height) = match shape {
        BoardShape::Flat { width } => {
            return vec![of_length(width * width).map(PrintedBoard).collect()];
        }
        BoardShape::Rows { width, height } => (width, height),
    };
    let rows: Vec<usize> = of_length(width).collect();
    let adjoins = |&a: &usize, &b: &usize| {
        let (above, below) = (sequences[a], sequences[b]);
        b == a + 1 && below.line <= above.line + 1 && above.is_list == below.is_list
    };
    // Rows that a console wrapped or spaced out are not on neighbouring lines.
    let follows = |&a: &usize, &b: &usize| b == a + 1;

    let mut cuts = Vec::new();
    for joins in [&adjoins as &dyn Fn(&usize, &usize) -> bool, &follows] {
        let blocks: Vec<&[usize]> =
            rows.chunk_by(joins).filter(|block| block.len() >= height).collect();
        if height < width && blocks.iter().any(|block| block.len() % height > 0) {
            continue;
        }
        // A console drops its oldest lines, which may leave the end of a board at the top.
        let cut_off = blocks.first().map_or(0, |block| block.len() % height);
        let mut rhythms = vec![(0, 0), (cut_off, 0)];
        if width <= MAX_LOOKALIKE_WIDTH {
            rhythms.extend([(1, 1), (0, 1), (1, 2), (2, 2)]);
        }
        let rhythmic = rhythms
            .into_iter()
            .map(|(skipped, extra)| Rhythm { skipped, extra }.cut(&blocks, height));
        // Any number of lookalikes, such as a line for each share, may stand before or after a board.
        let one_a_block =
            [true, false].into_iter().filter(|_| width <= MAX_LOOKALIKE_WIDTH && blocks.len() > 1);
        let at_ends = one_a_block.map(|is_last| {
            blocks
                .iter()
                .map(|block| PrintedBoard(block[if is_last { block.len() - height } else { 0 }]))
                .collect()
        });
        for boards in rhythmic.chain(at_ends) {
            if !boards.is_empty() && !cuts.contains(&boards) {
                cuts.push(boards);
            }
        }
    }
    cuts
}

impl Rhythm {
    fn cut(self, blocks: &[&[usize]], height: usize) -> Vec<PrintedBoard> {
        let period = height + self.extra;
        // A short block must be used up exactly, or the cut could drop a wrong board unseen.
        let comes_out_even = |block: &&[usize]| {
            block.len() > 4 * period
                || (block.len() - height).saturating_sub(self.skipped) % period <= self.extra
        };
        if self.extra > 0 && !blocks.iter().all(comes_out_even) {
            return Vec::new();
        }
        let boards = |block: &&[usize]| {
            let last = block.len() - height;
            (block[self.skipped.min(last)]..=block[last]).step_by(period).map(PrintedBoard)
        };
        blocks.iter().flat_map(boards).collect()
    }
}
