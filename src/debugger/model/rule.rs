//! How a program scatters the sand of one step, for one heading. This is the puzzle's rule, with a
//! setting for each way in which programs depart from it.

use crate::sim::rule::{ALPHA, TABLE};
use crate::sim::{Heading, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// Where each entry of [`TABLE`] lands, counted from y.
    pub offsets: [Point; 10],
    pub percents: [u32; 9],
    /// The entries that are in the table twice.
    pub repeated: Entries,
    pub rounding: Rounding,
    /// If set, each share is a percentage of what the earlier ones left, in this order.
    pub dwindling: Option<[usize; 9]>,
    pub alpha: Alpha,
    /// The entries that replace a cell's sand instead of adding to it.
    pub assigns: Entries,
    /// What happens at the border, and to which entries.
    pub border: Option<(Border, Entries)>,
    /// Whether sand meant for `[row][column]` goes to `[column][row]`.
    pub is_transposed: bool,
}

/// A set of the entries of [`TABLE`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Entries(u16);

/// How a share that is not a whole number of grains becomes one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rounding {
    Down,
    Up,
    /// Halves go up in C++ and Java, and to the even neighbour in Python. `sand * 0.07` may miss
    /// the exact half that `sand * 7 / 100` hits.
    Nearest {
        to_even: bool,
        in_floats: bool,
    },
    None,
    DividesFirst,
    /// Shares are rounded down, but one of exactly one grain is dropped.
    DropsOneGrain,
    /// The percentage is cut to an integer first, as in `sand * (7 / 100)`.
    ToNothing,
}

/// How α's amount is worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    Rest,
    Percent(u32),
    /// The lifted sand less 45% of it, rounded once.
    RestOfSum,
    /// α gets the rest, but the shares of these entries are not subtracted first.
    Overlooks(Entries),
}

/// What goes wrong with a share near the edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Border {
    /// The outermost cells on these sides are treated as off the grid.
    Barred(Sides),
    /// A negative index counts from the far end, as in Python.
    Wraps(Sides),
    /// Sand that should leave on these sides, or opposite them, lands on the nearest cell.
    Clamps(Sides),
    StaysInAlpha,
    /// A share is placed only if the cell beyond it is on the grid too.
    TestsBeyond,
}

/// A set of the grid's sides, each named by the heading that leads to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sides(u8);

/// Where one entry's sand ends up.
#[derive(Clone, Copy, Debug)]
pub struct Portion {
    pub entry: usize,
    /// The cell that it is aimed at.
    pub to: Point,
    pub amount: f64,
    pub fate: Fate,
}

/// Whether a portion of sand stays on the grid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Lands,
    Leaves,
    /// It neither lands where it is aimed nor leaves. A program may or may not count it as lost.
    Diverted,
}

impl Rule {
    pub fn right(heading: Heading) -> Self {
        Self {
            offsets: TABLE.map(|entry| entry.offset(heading)),
            percents: std::array::from_fn(|entry| TABLE[entry].percent.unwrap_or(0)),
            repeated: Entries::NONE,
            rounding: Rounding::Down,
            dwindling: None,
            alpha: Alpha::Rest,
            assigns: Entries::NONE,
            border: None,
            is_transposed: false,
        }
    }

    /// Where the sand lifted from `y` goes, on a grid of `size`.
    pub fn scatter(&self, lifted: f64, y: Point, size: usize) -> [Portion; 10] {
        let amounts = self.amounts(lifted);
        let mut portions: [Portion; 10] = std::array::from_fn(|entry| {
            let (to, fate) = self.place(entry, y, size);
            Portion { entry, to, amount: amounts[entry], fate }
        });
        if let Some((Border::StaysInAlpha, _)) = self.border {
            let stays = portions[..ALPHA].iter().filter(|portion| portion.fate == Fate::Diverted);
            portions[ALPHA].amount += stays.map(|portion| portion.amount).sum::<f64>();
        }
        portions
    }

    /// What each entry gets of the lifted sand, with α last.
    pub fn amounts(&self, lifted: f64) -> [f64; 10] {
        let (mut amounts, mut rest) = ([0.0; 10], lifted);
        for turn in 0..ALPHA {
            let (entry, base) = self.dwindling.map_or((turn, lifted), |order| (order[turn], rest));
            amounts[entry] = self.rounding.share(base, self.percents[entry]);
            amounts[entry] *= if self.repeated.has(entry) { 2.0 } else { 1.0 };
            rest -= amounts[entry];
        }
        amounts[ALPHA] = match self.alpha {
            Alpha::Rest => rest,
            Alpha::Percent(percent) => self.rounding.share(lifted, percent),
            Alpha::RestOfSum => lifted - self.rounding.share(lifted, 45),
            Alpha::Overlooks(entries) => {
                rest + entries.iter().map(|entry| amounts[entry]).sum::<f64>()
            }
        };
        amounts
    }

    fn place(&self, entry: usize, y: Point, size: usize) -> (Point, Fate) {
        let aim = y + self.offsets[entry];
        let to = if self.is_transposed { Point::new(aim.col, aim.row) } else { aim };
        let fate_at =
            |at: Point| if at.index_in(size).is_some() { Fate::Lands } else { Fate::Leaves };
        let (last, fate) = (size as i32 - 1, fate_at(to));
        // Clearing y wipes out whatever was put there.
        if to == y {
            return (to, Fate::Diverted);
        }
        match self.border.filter(|(_, entries)| entries.has(entry)).map(|(border, _)| border) {
            Some(Border::Barred(sides))
                if fate == Fate::Lands && sides.meets(Sides::touched(to, size)) =>
            {
                (to, Fate::Diverted)
            }
            Some(Border::TestsBeyond)
                if fate == Fate::Lands && fate_at(to + self.offsets[entry]) == Fate::Leaves =>
            {
                (to, Fate::Diverted)
            }
            Some(Border::StaysInAlpha) if fate == Fate::Leaves => (to, Fate::Diverted),
            Some(Border::Clamps(sides)) => {
                let clamp =
                    |index: i32, side| if sides.has(side) { index.clamp(0, last) } else { index };
                let to = Point::new(clamp(to.row, Heading::Up), clamp(to.col, Heading::Left));
                (to, if to == y { Fate::Diverted } else { fate_at(to) })
            }
            Some(Border::Wraps(sides)) => {
                let wrap = |index: i32, side| {
                    if index < 0 && sides.has(side) { index + last + 1 } else { index }
                };
                let to = Point::new(wrap(to.row, Heading::Up), wrap(to.col, Heading::Left));
                (to, fate_at(to))
            }
            _ => (to, fate),
        }
    }
}

impl Rounding {
    pub const NEAREST: [Self; 4] = [
        Self::Nearest { to_even: false, in_floats: false },
        Self::Nearest { to_even: false, in_floats: true },
        Self::Nearest { to_even: true, in_floats: false },
        Self::Nearest { to_even: true, in_floats: true },
    ];

    pub fn share(self, sand: f64, percent: u32) -> f64 {
        let percent = f64::from(percent);
        let exact = sand * percent / 100.0;
        match self {
            Self::Down => exact.floor(),
            Self::Up => exact.ceil(),
            Self::None => exact,
            Self::DividesFirst => (sand / 100.0).floor() * percent,
            Self::DropsOneGrain if exact <= 1.0 => 0.0,
            Self::DropsOneGrain => exact.floor(),
            Self::ToNothing => 0.0,
            Self::Nearest { to_even, in_floats } => {
                let share = if in_floats { sand * (percent / 100.0) } else { exact };
                if to_even { share.round_ties_even() } else { share.round() }
            }
        }
    }
}

impl Entries {
    pub const NONE: Self = Self(0);
    pub const SHARES: Self = Self((1 << ALPHA) - 1);
    pub const ONLY_ALPHA: Self = Self::one(ALPHA);
    pub const ALL: Self = Self(Self::SHARES.0 | Self::ONLY_ALPHA.0);

    pub const fn one(entry: usize) -> Self {
        Self(1 << entry)
    }

    /// The entries that should get `percent`.
    pub fn worth(percent: u32) -> Self {
        (0..ALPHA).filter(|&entry| TABLE[entry].percent == Some(percent)).collect()
    }

    /// An entry, and its twin on the other side if it has one.
    pub fn like(entry: usize) -> Self {
        Self::one(entry).with(Self::one(twin(entry)))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, entry: usize) -> bool {
        self.0 >> entry & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..TABLE.len()).filter(move |&entry| self.has(entry))
    }
}

impl FromIterator<usize> for Entries {
    fn from_iter<I: IntoIterator<Item = usize>>(entries: I) -> Self {
        Self(entries.into_iter().fold(0, |set, entry| set | 1 << entry))
    }
}

impl Sides {
    pub const NONE: Self = Self(0);

    /// The sets that programs get wrong: each side alone, the pair that a test of `> 0` spoils, the
    /// pair that `< n - 1` spoils, and all four.
    pub fn usual() -> impl Iterator<Item = Self> {
        use Heading::*;
        let sets: [&[Heading]; 7] =
            [&[Left], &[Down], &[Right], &[Up], &[Left, Up], &[Down, Right], &Heading::ALL];
        sets.into_iter().map(|sides| sides.iter().copied().collect())
    }

    /// The sides that a cell lies beyond.
    pub fn crossed(at: Point, size: usize) -> Self {
        Self::beyond(at, 0, size as i32 - 1)
    }

    /// The sides that a cell lies on or beyond.
    pub fn touched(at: Point, size: usize) -> Self {
        Self::beyond(at, 1, size as i32 - 2)
    }

    fn beyond(at: Point, first: i32, last: i32) -> Self {
        let tests = [at.col < first, at.row > last, at.col > last, at.row < first];
        Heading::ALL.into_iter().filter(|&side| tests[side as usize]).collect()
    }

    pub fn has(self, side: Heading) -> bool {
        self.0 >> side as u8 & 1 == 1
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Heading> {
        Heading::ALL.into_iter().filter(move |&side| self.has(side))
    }
}

impl FromIterator<Heading> for Sides {
    fn from_iter<I: IntoIterator<Item = Heading>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |set, side| set | 1 << side as u8))
    }
}

/// The five percentages of the pattern.
pub const PERCENTS: [u32; 5] = [1, 2, 5, 7, 10];

/// The entry that mirrors this one across the tornado's path. The 5% share and α lie on the path,
/// so each is its own twin.
pub fn twin(entry: usize) -> usize {
    if entry < 8 { entry ^ 1 } else { entry }
}
