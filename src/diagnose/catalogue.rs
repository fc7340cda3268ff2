//! The known mistakes, commonest first.
//!
//! To add one, give it a variant and a line in [`catalogue`]; the compiler and `tsc` then ask for
//! its wording. A mistake may have several entries, one for each way that people write it.

use super::rules::{Edge, Lift, Rules, Stop};
use crate::sim::scatter::ALPHA;
use crate::sim::{Heading, Point};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "id", rename_all = "kebab-case")]
pub enum Mistake {
    #[serde(rename = "alpha-55")]
    Alpha55,
    LastLegMissing,
    FirstLegTooLong,
    LegsGrowEarly,
    StopsAtOneOne,
    ScattersX,
    OneScatterPerLeg,
    TurnsClockwise,
    NeverTurned,
    Mirrored,
    CopiedTable {
        heading: Heading,
        source: Heading,
    },
    /// `percent` is none for α. Offsets are from y.
    WrongSign {
        heading: Heading,
        percent: Option<i64>,
        offset: Point,
        used: Point,
    },
    WrongPercent {
        heading: Heading,
        percent: i64,
        offset: Point,
        used: i64,
    },
    OffGridAlphaNotCounted,
    OffGridSharesInAlpha,
    SevenUsesTwoBounds,
    RoundsToNearest,
    DividesFirst,
    DwindlingRemainder,
    AssignsInsteadOfAdding,
}

#[derive(Default)]
struct Catalogue(Vec<(Mistake, Rules)>);

impl Catalogue {
    fn add(&mut self, mistake: Mistake, change: &dyn Fn(&mut Rules)) {
        let mut rules = Rules::correct();
        change(&mut rules);
        self.0.push((mistake, rules));
    }

    /// Gives each heading the table of the one in `sources`. Some solutions keep α in the table
    /// and some place it by the heading, so both are added.
    fn add_borrowed(&mut self, mistake: Mistake, sources: [Heading; 4]) {
        for entries in [ALPHA + 1, ALPHA] {
            self.add(mistake, &|rules| {
                let tables = rules.tables;
                for (table, source) in rules.tables.iter_mut().zip(sources) {
                    table[..entries].copy_from_slice(&tables[source as usize][..entries]);
                }
            });
        }
    }
}

pub fn catalogue() -> Vec<(Mistake, Rules)> {
    use Heading::*;
    use Mistake::*;
    let mut all = Catalogue::default();
    all.add(Alpha55, &|rules| rules.alpha = |lifted, _| lifted * 55 / 100);

    all.add(LastLegMissing, &|rules| rules.stop = Stop::BeforeLastLeg);
    all.add(FirstLegTooLong, &|rules| rules.leg_length = |leg| leg / 2 + 2);
    all.add(FirstLegTooLong, &|rules| {
        rules.leg_length = |leg| if leg == 0 { 2 } else { leg / 2 + 1 }
    });
    all.add(LegsGrowEarly, &|rules| rules.leg_length = |leg| leg.div_ceil(2) + 1);
    for stop in [Stop::WhileNotOneOne, Stop::AfterOneOne, Stop::OnReachingOneOne] {
        all.add(StopsAtOneOne, &|rules| rules.stop = stop);
    }
    all.add(ScattersX, &|rules| rules.lift = Lift::X);
    all.add(ScattersX, &|rules| rules.lift = Lift::XAroundY);
    all.add(OneScatterPerLeg, &|rules| rules.lift = Lift::LegEnds);
    all.add(TurnsClockwise, &|rules| rules.headings = [Left, Up, Right, Down]);

    all.add_borrowed(NeverTurned, [Left; 4]);
    for sources in [[Left, Up, Right, Down], [Right, Up, Left, Down], [Right, Down, Left, Up]] {
        all.add_borrowed(Mirrored, sources);
    }
    for heading in Heading::ALL {
        for source in Heading::ALL.into_iter().filter(|&source| source != heading) {
            let sources = Heading::ALL.map(|other| if other == heading { source } else { other });
            all.add_borrowed(CopiedTable { heading, source }, sources);
        }
    }

    all.add(OffGridAlphaNotCounted, &|rules| rules.edge = Edge::AlphaNotCounted);
    for counted in [true, false] {
        all.add(OffGridSharesInAlpha, &|rules| rules.edge = Edge::SharesStayInAlpha { counted });
        all.add(SevenUsesTwoBounds, &|rules| rules.edge = Edge::SevenTestsTwo { counted });
    }

    for share in ROUNDINGS {
        all.add(RoundsToNearest, &|rules| rules.share = share);
    }
    all.add(DividesFirst, &|rules| rules.share = |sand, percent| sand / 100 * percent);
    for orders in dwindling_orders() {
        all.add(DwindlingRemainder, &|rules| rules.dwindling = Some(orders));
    }
    for entries in [0..ALPHA + 1, 0..ALPHA, ALPHA..ALPHA + 1] {
        all.add(AssignsInsteadOfAdding, &|rules| rules.overwrites = entries.clone());
    }
    all.add(AssignsInsteadOfAdding, &|rules| rules.edge = Edge::TotalOverwritten);

    // Last, because so large a family fits a single number by chance more often than the rest.
    add_table_slips(&mut all);
    all.0
}

/// Halves go up in C++ and Java, and to the even neighbour in Python. `sand * 0.07` may miss the
/// exact half that `sand * 7 / 100` hits.
const ROUNDINGS: [fn(i64, i64) -> i64; 4] = [
    |sand, percent| (sand * percent + 50) / 100,
    |sand, percent| (sand as f64 * (percent as f64 / 100.0)).round() as i64,
    |sand, percent| ((sand * percent) as f64 / 100.0).round_ties_even() as i64,
    |sand, percent| (sand as f64 * (percent as f64 / 100.0)).round_ties_even() as i64,
];

/// One wrong sign or percentage in one heading's table.
fn add_table_slips(all: &mut Catalogue) {
    for (heading, table) in Heading::ALL.into_iter().zip(Rules::correct().tables) {
        for (entry, target) in table.into_iter().enumerate() {
            let (offset, percent) = (target.offset, target.percent);
            let mut flips = vec![
                Point::new(-offset.row, offset.col),
                offset * -1,
                Point::new(offset.row, -offset.col),
            ];
            flips.dedup();
            for used in flips.into_iter().filter(|&used| used != offset) {
                let slip = Mistake::WrongSign {
                    heading,
                    percent: (entry != ALPHA).then_some(percent),
                    offset,
                    used,
                };
                all.add(slip, &|rules| rules.tables[heading as usize][entry].offset = used);
            }
            // Another entry's percentage, a missing entry, or 0.7 for 0.07.
            let shifted = [2, 5, 7].contains(&percent).then_some(percent * 10);
            for used in [0, 1, 2, 5, 7, 10].into_iter().chain(shifted) {
                if used != percent && entry != ALPHA {
                    let slip = Mistake::WrongPercent { heading, percent, offset, used };
                    all.add(slip, &|rules| rules.tables[heading as usize][entry].percent = used);
                }
            }
        }
    }
}

/// The orders in which solutions list the nine shares, for each heading.
fn dwindling_orders() -> Vec<[[usize; 9]; 4]> {
    let tables = Rules::correct().tables;
    let by = |key: &dyn Fn(usize, usize) -> (i32, i32)| {
        std::array::from_fn(|heading| {
            let rank = |entry| {
                (0..ALPHA).filter(|&other| key(heading, other) < key(heading, entry)).count()
            };
            let mut order = [0; 9];
            (0..ALPHA).for_each(|entry| order[rank(entry)] = entry);
            order
        })
    };
    let place = |heading: usize, entry: usize| {
        (tables[heading][entry].offset.row, tables[heading][entry].offset.col)
    };
    // Reading order on the board; then that of the leftward picture, turned or reflected.
    let mut orders = vec![
        by(&place),
        by(&|_, entry| place(0, entry)),
        by(&|heading, entry| (place(0, entry).0 * [1, 1, -1, -1][heading], place(0, entry).1)),
    ];
    for percents in [
        [1, 2, 7, 10, 5],
        [1, 7, 2, 10, 5],
        [1, 2, 5, 7, 10],
        [10, 7, 5, 2, 1],
        [5, 10, 7, 2, 1],
        [5, 10, 2, 7, 1],
    ] {
        let rank = |entry: usize| {
            percents.iter().take_while(|&&percent| percent != tables[0][entry].percent).count()
                as i32
        };
        for sign in [1, -1] {
            orders.push(by(&|_, entry| (rank(entry), sign * entry as i32)));
            orders.push(by(&|heading, entry| {
                (rank(entry), sign * (place(heading, entry).0 + place(heading, entry).1))
            }));
        }
    }
    orders
}
