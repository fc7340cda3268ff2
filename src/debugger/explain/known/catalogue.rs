//! The known mistakes, commonest first.
//!
//! To add one, give it a variant of `Mistake` and a line in [`catalogue`]. The compiler then asks
//! for its words.
//! A mistake may have several entries, one for each way that people write it.

use crate::debugger::model::{
    Alpha, Border, Count, Entries, Habit, LiftedCell, Mistake, PERCENTS, Program, Rounding, Rule,
    Walk, WalkEnd, twin,
};
use crate::sim::Heading;
use crate::sim::rule::{ALPHA, TABLE};
use std::sync::LazyLock;

pub struct KnownProgram {
    pub mistake: Mistake,
    pub program: Program,
}

/// The mistakes of some programs, each only once.
pub fn mistakes_of(programs: &[&KnownProgram]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for known in programs {
        if !mistakes.contains(&known.mistake) {
            mistakes.push(known.mistake);
        }
    }
    mistakes
}

#[derive(Default)]
struct Catalogue(Vec<KnownProgram>);

impl Catalogue {
    fn add_walk(&mut self, mistake: Mistake, change: impl Fn(&mut Walk)) {
        let mut program = Program::right();
        change(&mut program.walk);
        self.0.push(KnownProgram { mistake, program });
    }

    /// Adds a program that has, in each heading, the habits that `habits` gives for it.
    fn add<Habits: IntoIterator<Item = Habit>>(
        &mut self,
        mistake: Mistake,
        habits: impl Fn(Heading) -> Habits,
    ) -> &mut Program {
        let mut program = Program::right();
        for (heading, rule) in Heading::ALL.into_iter().zip(&mut program.rules) {
            habits(heading).into_iter().for_each(|habit| habit.apply(rule, heading));
        }
        let index = self.0.len();
        self.0.push(KnownProgram { mistake, program });
        &mut self.0[index].program
    }

    /// Gives each heading the table of the one in `sources`. Some solutions keep α in the table
    /// and some place it by the heading, so both are added.
    fn add_borrowed(&mut self, mistake: Mistake, sources: [Heading; 4]) {
        for entries in [Entries::ALL, Entries::SHARES] {
            self.add(mistake, |heading| [Habit::Faces(sources[heading as usize], entries)]);
        }
    }
}

pub static CATALOGUE: LazyLock<Vec<KnownProgram>> = LazyLock::new(catalogue);

fn catalogue() -> Vec<KnownProgram> {
    use Heading::*;
    use Mistake::*;
    let mut all = Catalogue::default();
    all.add(Alpha55, |_| [Habit::GivesAlpha(Alpha::Percent(55))]);

    all.add_walk(LastLegMissing, |walk| walk.stop = WalkEnd::BeforeLastLeg);
    all.add_walk(FirstLegTooLong, |walk| walk.leg_length = |leg| leg / 2 + 2);
    all.add_walk(FirstLegTooLong, |walk| {
        walk.leg_length = |leg| if leg == 0 { 2 } else { leg / 2 + 1 }
    });
    all.add_walk(LegsGrowEarly, |walk| walk.leg_length = |leg| leg.div_ceil(2) + 1);
    for stop in [WalkEnd::WhileNotOneOne, WalkEnd::AfterOneOne, WalkEnd::OnReachingOneOne] {
        all.add_walk(StopsAtOneOne, |walk| walk.stop = stop);
    }
    all.add_walk(ScattersX, |walk| walk.lift = LiftedCell::X);
    all.add_walk(ScattersX, |walk| walk.lift = LiftedCell::XAroundY);
    all.add_walk(OneScatterPerLeg, |walk| walk.lift = LiftedCell::LegEnds);
    all.add_walk(TurnsClockwise, |walk| walk.headings = [Left, Up, Right, Down]);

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

    all.add(OffGridAlphaNotCounted, |_| []).count = Count::LeavingButAlpha;
    for count in [Count::LeavingAndDiverted, Count::Leaving] {
        all.add(OffGridSharesInAlpha, |_| {
            [Habit::AtBorder(Border::StaysInAlpha, Entries::SHARES)]
        })
        .count = count;
        all.add(SevenUsesTwoBounds, |_| {
            [Habit::AtBorder(Border::TestsBeyond, Entries::worth(7))]
        })
        .count = count;
    }

    for rounding in Rounding::NEAREST {
        all.add(RoundsToNearest, |_| [Habit::Rounds(rounding)]);
    }
    all.add(DividesFirst, |_| [Habit::Rounds(Rounding::DividesFirst)]);
    for orders in dwindling_orders() {
        all.add(DwindlingRemainder, |heading| [Habit::Dwindles(orders[heading as usize])]);
    }
    for entries in [Entries::ALL, Entries::SHARES, Entries::ONLY_ALPHA] {
        all.add(AssignsInsteadOfAdding, |_| [Habit::Assigns(entries)]);
    }
    all.add(AssignsInsteadOfAdding, |_| []).count = Count::LastLeaving;

    // These come last, because so large a family fits a single number by chance more often than the
    // rest.
    add_swaps(&mut all);
    for entry in 0..=ALPHA {
        add_wrong_signs(&mut all, entry);
    }
    for entry in 0..ALPHA {
        add_wrong_percents(&mut all, entry);
    }
    all.0
}

/// Programs in which one share lands where the tornado has already been. Answers cannot show which
/// such cell it went to. If one of these fits too, a wrong sign is therefore not named.
pub static LOOKALIKES: LazyLock<Vec<KnownProgram>> = LazyLock::new(|| {
    let mut all = Catalogue::default();
    for (entry, share) in TABLE.iter().enumerate() {
        let (mistake, habit) = (
            Mistake::SharedWrongSign { percent: share.percent },
            Habit::Moves { entry, ahead: 0, side: 0 },
        );
        for only in Heading::ALL {
            all.add(mistake, |heading| (heading == only).then_some(habit));
        }
        add_shared(&mut all, mistake, habit, entry < twin(entry));
    }
    all.0
});

fn add_swaps(all: &mut Catalogue) {
    for (index, &a) in PERCENTS.iter().enumerate() {
        for &b in &PERCENTS[index + 1..] {
            for only in [None].into_iter().chain(Heading::ALL.map(Some)) {
                let mistake = Mistake::SwappedPercents { heading: only, percents: [a, b] };
                all.add(mistake, |heading| {
                    only.is_none_or(|only| only == heading).then_some(Habit::Swaps(a, b))
                });
            }
        }
    }
}

fn add_wrong_signs(all: &mut Catalogue, entry: usize) {
    let crate::sim::rule::Entry { ahead, side, percent } = TABLE[entry];
    let mut flips = vec![(-ahead, side), (-ahead, -side), (ahead, -side)];
    flips.dedup();
    for (ahead, side) in flips.into_iter().filter(|&flip| flip != (ahead, side)) {
        let habit = Habit::Moves { entry, ahead, side };
        for only in Heading::ALL {
            let (offset, used) = (TABLE[entry].offset(only), only.turn(ahead, side));
            all.add(Mistake::WrongSign { heading: only, percent, offset, used }, |heading| {
                (heading == only).then_some(habit)
            });
        }
        // Swapping the sides of both twins gives the right table again, so that is left out.
        add_shared(
            all,
            Mistake::SharedWrongSign { percent },
            habit,
            ahead != TABLE[entry].ahead && entry < twin(entry),
        );
    }
}

/// Adds an entry with another entry's percentage, with 0, or with ten times too much, as when 0.07
/// is typed as 0.7.
fn add_wrong_percents(all: &mut Catalogue, entry: usize) {
    let percent = TABLE[entry].percent.unwrap_or(0);
    let shifted = [2, 5, 7].contains(&percent).then_some(percent * 10);
    for used in [0].into_iter().chain(PERCENTS).chain(shifted).filter(|&used| used != percent) {
        let habit = Habit::Gives(used, Entries::one(entry));
        for only in Heading::ALL {
            let mistake = Mistake::WrongPercent {
                heading: only,
                percent,
                offset: TABLE[entry].offset(only),
                used,
            };
            all.add(mistake, |heading| (heading == only).then_some(habit));
        }
        add_shared(all, Mistake::SharedWrongPercent { percent, used }, habit, entry < twin(entry));
    }
}

/// Adds a slip in the one table that is turned, or reflected, to make the other three.
fn add_shared(all: &mut Catalogue, mistake: Mistake, habit: Habit, also_on_both_sides: bool) {
    let reflected: [&[Heading]; 3] =
        [&[], &[Heading::Right, Heading::Up], &[Heading::Down, Heading::Right]];
    for reflected in reflected.into_iter().take(if habit == habit.mirrored() { 1 } else { 3 }) {
        all.add(mistake, |heading| {
            [if reflected.contains(&heading) { habit.mirrored() } else { habit }]
        });
    }
    if also_on_both_sides {
        all.add(mistake, |_| [habit, habit.mirrored()]);
    }
}

/// The orders in which solutions list the nine shares, for each heading.
fn dwindling_orders() -> Vec<[[usize; 9]; 4]> {
    let tables = Heading::ALL.map(Rule::right);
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
        (tables[heading].offsets[entry].row, tables[heading].offsets[entry].col)
    };
    // The first order reads the cells as they lie on the board. The next two read the leftward
    // pattern, and then turn or reflect it.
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
            percents.iter().take_while(|&&percent| percent != tables[0].percents[entry]).count()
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
