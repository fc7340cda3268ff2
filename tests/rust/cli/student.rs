//! A student's program with faults on demand, sharing nothing with the product. Most of its faults
//! are not among the known mistakes.

use proptest::prelude::*;
use proptest::sample::select;

const MOVES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
/// Heading left: row, column, percent.
pub const LEFT: [(i32, i32, i64); 9] = [
    (-2, 0, 2),
    (-1, -1, 10),
    (-1, 0, 7),
    (-1, 1, 1),
    (0, -2, 5),
    (1, -1, 10),
    (1, 0, 7),
    (1, 1, 1),
    (2, 0, 2),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// In one heading, or with none in all.
    Nudged {
        heading: Option<usize>,
        entry: usize,
        by: (i32, i32),
    },
    Percent {
        heading: Option<usize>,
        entry: usize,
        percent: i64,
    },
    /// One share is a grain short when just this much is lifted.
    ShortAt {
        heading: usize,
        entry: usize,
        amount: u32,
    },
    OffCentre((i32, i32)),
    AnchoredOnX,
    AlphaTwoAhead,
    RoundsUp,
    Fractions,
    OneGrainMore,
    AlphaHalf,
    AlphaOneShort,
    SevenAssigned,
    ColumnZeroOutside,
    LastRowOutside,
    NegativeWraps,
    AlphaNeedsRoom,
    LeftCountedTwice,
    FiveNotCounted,
    TotalOverwritten,
    StepsShort(usize),
    SkipsStep(usize),
    LegTooLong(usize),
}

impl Fault {
    pub fn kind(self) -> &'static str {
        use Fault::*;
        match self {
            Nudged { .. } | Percent { .. } | OffCentre(_) | AnchoredOnX | AlphaTwoAhead => {
                "pattern"
            }
            ShortAt { .. }
            | RoundsUp
            | Fractions
            | OneGrainMore
            | AlphaHalf
            | AlphaOneShort
            | SevenAssigned => "amount",
            ColumnZeroOutside | LastRowOutside | NegativeWraps | AlphaNeedsRoom => "edge",
            LeftCountedTwice | FiveNotCounted | TotalOverwritten => "total",
            StepsShort(_) | SkipsStep(_) | LegTooLong(_) => "path",
        }
    }
}

pub fn any_fault() -> impl Strategy<Value = Fault> {
    use Fault::*;
    let (heading, nudge) = (|| prop::option::weighted(0.7, 0..4usize), || select(MOVES.to_vec()));
    prop_oneof![
        3 => (heading(), 0..9usize, nudge()).prop_map(|(heading, entry, by)| Nudged { heading, entry, by }),
        2 => (heading(), 0..9usize, select(vec![3, 4, 6, 8, 9, 12, 15])).prop_map(|(heading, entry, percent)| Percent { heading, entry, percent }),
        1 => nudge().prop_map(OffCentre),
        3 => prop_oneof![(1..4usize).prop_map(StepsShort), (1..8usize).prop_map(SkipsStep), (0..5usize).prop_map(LegTooLong)],
        12 => select(vec![
            AnchoredOnX, AlphaTwoAhead, RoundsUp, Fractions, OneGrainMore, AlphaHalf, AlphaOneShort, SevenAssigned,
            ColumnZeroOutside, LastRowOutside, NegativeWraps, AlphaNeedsRoom, LeftCountedTwice, FiveNotCounted, TotalOverwritten,
        ]),
    ]
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub board: Vec<f64>,
    pub lost: f64,
    pub at: (i32, i32),
    pub lifted: f64,
    pub ends_leg: bool,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub faults: Vec<Fault>,
    pub clears_y: bool,
}

impl Student {
    fn has(&self, fault: Fault) -> bool {
        self.faults.contains(&fault)
    }

    /// The state after each step, starting with step 0.
    pub fn run(&self, size: usize, cells: &[u32]) -> Vec<State> {
        let mut states = Vec::new();
        self.walk(size, cells, |state| states.push(state.clone()));
        states
    }

    pub fn answer(&self, size: usize, cells: &[u32]) -> f64 {
        let mut lost = 0.0;
        self.walk(size, cells, |state| lost = state.lost);
        lost
    }

    fn walk(&self, size: usize, cells: &[u32], mut see: impl FnMut(&State)) {
        let n = size as i32;
        let board = cells.iter().map(|&cell| f64::from(cell)).collect();
        let mut state =
            State { board, lost: 0.0, at: (n / 2, n / 2), lifted: 0.0, ends_leg: false };
        see(&state);
        let mut step = 0;
        for leg in 0.. {
            let length = leg / 2 + 1 + usize::from(self.has(Fault::LegTooLong(leg)));
            for into_leg in 1..=length {
                step += 1;
                state.at = (state.at.0 + MOVES[leg % 4].0, state.at.1 + MOVES[leg % 4].1);
                let is_cut_short = (1..4)
                    .any(|short| self.has(Fault::StepsShort(short)) && step + short >= size * size);
                if is_cut_short || !(0..n).contains(&state.at.0) || !(0..n).contains(&state.at.1) {
                    return;
                }
                state.ends_leg = into_leg == length || state.at == (0, 0);
                if !self.has(Fault::SkipsStep(step)) {
                    self.scatter(&mut state, n, leg % 4);
                }
                see(&state);
            }
        }
    }

    fn table(&self, heading: usize) -> [(i32, i32, i64); 9] {
        let mut table = LEFT;
        let applies = |only: Option<usize>| only.is_none_or(|only| only == heading);
        for &fault in &self.faults {
            match fault {
                Fault::Nudged { heading, entry, by } if applies(heading) => {
                    table[entry] = (table[entry].0 + by.0, table[entry].1 + by.1, table[entry].2)
                }
                Fault::Percent { heading, entry, percent } if applies(heading) => {
                    table[entry].2 = percent
                }
                Fault::AnchoredOnX => {
                    table = table.map(|(row, col, percent)| (row, col + 1, percent))
                }
                _ => {}
            }
        }
        for _ in 0..heading {
            table = table.map(|(row, col, percent)| (-col, row, percent));
        }
        for &fault in &self.faults {
            if let Fault::OffCentre(by) = fault {
                table = table.map(|(row, col, percent)| (row + by.0, col + by.1, percent));
            }
        }
        table
    }

    fn scatter(&self, state: &mut State, n: i32, heading: usize) {
        use Fault::*;
        let (row, col) = state.at;
        let sand = state.board[(row * n + col) as usize];
        let (mut rest, mut lost) = (sand, 0.0);
        let mut put = |mut r: i32, mut c: i32, amount: f64, percent: i64| {
            if self.has(NegativeWraps) {
                (r, c) = (if r < 0 { r + n } else { r }, if c < 0 { c + n } else { c });
            }
            let rows = 0..n - i32::from(self.has(LastRowOutside));
            if !rows.contains(&r) || !(i32::from(self.has(ColumnZeroOutside))..n).contains(&c) {
                let times = if self.has(FiveNotCounted) && percent == 5 {
                    0
                } else {
                    1 + i32::from(self.has(LeftCountedTwice) && c < 0)
                };
                lost += amount * f64::from(times);
            } else if self.has(SevenAssigned) && percent == 7 {
                state.board[(r * n + c) as usize] = amount;
            } else {
                state.board[(r * n + c) as usize] += amount;
            }
        };
        for (entry, (down, across, percent)) in self.table(heading).into_iter().enumerate() {
            let exact = sand * percent as f64 / 100.0;
            let share = match () {
                _ if self.has(RoundsUp) => exact.ceil(),
                _ if self.has(Fractions) => exact,
                _ if self.has(ShortAt { heading, entry, amount: sand as u32 }) => {
                    exact.floor() - 1.0
                }
                _ => exact.floor() + f64::from(self.has(OneGrainMore) && sand >= 100.0),
            };
            rest -= share;
            put(row + down, col + across, share, percent);
        }
        let (ahead, (down, across)) = (1 + i32::from(self.has(AlphaTwoAhead)), MOVES[heading]);
        let alpha = if self.has(AlphaHalf) {
            (sand / 2.0).floor()
        } else {
            rest - f64::from(self.has(AlphaOneShort) && rest > 0.0)
        };
        let has_room = !self.has(AlphaNeedsRoom) || row + 2 < n && col + 2 < n;
        if has_room {
            put(row + ahead * down, col + ahead * across, alpha, 0)
        } else {
            lost += alpha
        }
        state.board[(row * n + col) as usize] = if self.clears_y { 0.0 } else { sand };
        state.lost = lost + if self.has(TotalOverwritten) { 0.0 } else { state.lost };
        state.lifted = sand;
    }
}
