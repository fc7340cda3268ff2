//! The habits that are worth trying on some steps. General ones, such as rounding up, are always
//! tried. Wrong percentages, places and orders are too many for that, so they are read off the
//! steps.

use crate::debugger::model::{
    Alpha, Border, Entries, Habit, OwnStep, PERCENTS, Rounding, Rule, Sides, StepComparer,
    turned_back,
};
use crate::sim::rule::ALPHA;
use crate::sim::{Heading, Point};

/// No table is looked for beyond this many cells from y.
const MAX_OFFSET: i32 = 4;

/// Habits that count as one cause. Each heading may have a different one of them, or none.
pub type Family = Vec<Habit>;

/// The commoner families come first, because of two that explain equally much, the earlier is
/// taken.
pub fn families(steps: &[&OwnStep], rules: &[Rule; 4], comparer: &mut StepComparer) -> Vec<Family> {
    let mut families = amounts(steps, rules);
    families.extend(borders().into_iter().map(|habit| vec![habit]));
    families.extend(whole_patterns());
    for habit in percentages(steps, rules).into_iter().chain(places(steps, rules, comparer)) {
        if !families.iter().any(|family| family.len() == 2 && family.contains(&habit)) {
            families.push(vec![habit, habit.mirrored()]);
        }
    }
    families
}

/// All nine shares, then those of each percentage, and then each of the paired ones alone.
fn sets_of_shares() -> impl Iterator<Item = Entries> {
    [Entries::SHARES]
        .into_iter()
        .chain(PERCENTS.map(Entries::worth))
        .chain((0..8).map(Entries::one))
}

fn amounts(steps: &[&OwnStep], rules: &[Rule; 4]) -> Vec<Family> {
    let mut families: Vec<Family> = vec![Rounding::NEAREST.map(Habit::Rounds).into()];
    let roundings = [
        Rounding::Up,
        Rounding::None,
        Rounding::DividesFirst,
        Rounding::DropsOneGrain,
        Rounding::ToNothing,
    ];
    let alphas = [Alpha::Percent(55), Alpha::RestOfSum]
        .into_iter()
        .chain(sets_of_shares().map(Alpha::Overlooks));
    let measured = Heading::ALL
        .into_iter()
        .filter_map(|heading| percent_seen(steps, rules, heading, ALPHA))
        .map(Alpha::Percent);
    let assigned = [Entries::ALL, Entries::ONLY_ALPHA].into_iter().chain(sets_of_shares());
    let habits = roundings
        .map(Habit::Rounds)
        .into_iter()
        .chain(alphas.chain(measured).map(Habit::GivesAlpha))
        .chain(assigned.map(Habit::Assigns));
    // A share that leaves the grid and stays in α looks just like one that α overlooks. The first
    // is the commoner mistake, so it is tried first.
    families.push(vec![Habit::AtBorder(Border::StaysInAlpha, Entries::SHARES)]);
    families.extend(habits.map(|habit| vec![habit, habit.mirrored()]));
    families.push(
        Heading::ALL
            .map(|heading| {
                Habit::Dwindles(dwindling_order(steps, &rules[heading as usize], heading))
            })
            .into(),
    );
    families
}

fn borders() -> Vec<Habit> {
    let negative = [&[Heading::Left, Heading::Up][..], &[Heading::Left], &[Heading::Up]];
    let negative = negative.map(|sides| sides.iter().copied().collect::<Sides>());
    let borders = Sides::usual()
        .map(Border::Barred)
        .chain(negative.map(Border::Wraps))
        .chain(negative.map(Border::Clamps));
    let for_each_part = |border| {
        [Entries::ALL, Entries::SHARES, Entries::ONLY_ALPHA]
            .map(|entries| Habit::AtBorder(border, entries))
    };
    let beyond = [Entries::worth(7), Entries::ONLY_ALPHA]
        .map(|entries| Habit::AtBorder(Border::TestsBeyond, entries));
    borders.flat_map(for_each_part).chain(beyond).collect()
}

fn whole_patterns() -> Vec<Family> {
    let mut families = vec![vec![Habit::Transposes]];
    for entries in [Entries::ALL, Entries::SHARES] {
        families.push(Heading::ALL.map(|other| Habit::Faces(other, entries)).into());
        families.extend([-1, 1, -2, 2].map(|cells| vec![Habit::ShiftsAhead(cells, entries)]));
        let shifts = Point::new(0, 0).reach().filter(|&by| by != Point::new(0, 0));
        families.extend(shifts.map(|by| vec![Habit::Shifts(by, entries)]));
    }
    for (index, &a) in PERCENTS.iter().enumerate() {
        families.extend(PERCENTS[index + 1..].iter().map(|&b| vec![Habit::Swaps(a, b)]));
    }
    // Entries with even numbers lie on one side of the path. Each family holds its mirror image,
    // which covers the other side.
    for a in (0..ALPHA).step_by(2) {
        let trades = (a + 2..ALPHA).map(|b| Habit::Trades(a, b));
        families.extend(
            trades
                .chain([Habit::Repeats(Entries::one(a))])
                .map(|habit| vec![habit, habit.mirrored()]),
        );
    }
    families
}

fn percentages(steps: &[&OwnStep], rules: &[Rule; 4]) -> Vec<Habit> {
    let mut habits = Vec::new();
    for (heading, entry) in
        Heading::ALL.into_iter().flat_map(|heading| (0..ALPHA).map(move |entry| (heading, entry)))
    {
        let held = rules[heading as usize].percents[entry];
        if let Some(percent) =
            percent_seen(steps, rules, heading, entry).filter(|&percent| percent != held)
        {
            let both = Entries::worth(Rule::right(heading).percents[entry]);
            habits
                .extend([both, Entries::one(entry)].map(|entries| Habit::Gives(percent, entries)));
        }
    }
    habits
}

/// The percentage that an entry's cell gained in the step that shows it most exactly.
fn percent_seen(
    steps: &[&OwnStep],
    rules: &[Rule; 4],
    heading: Heading,
    entry: usize,
) -> Option<u32> {
    let rule = &rules[heading as usize];
    let cell = |step: &OwnStep| step.y + rule.offsets[entry];
    let shows = |step: &&&OwnStep| step.heading == heading && step.is_on_grid(cell(step));
    let step = steps.iter().filter(shows).max_by(|a, b| a.lifted.total_cmp(&b.lifted))?;
    let amount = step.gain_at(cell(step))
        + if rule.assigns.has(entry) { step.held_before(cell(step)) } else { 0.0 };
    // A program that divides by 100 first has already lost the tens and units of the lifted sand.
    let percent = (100.0 * amount / rule.rounding.share(step.lifted, 100)).round();
    (0.0..=1_000.0).contains(&percent).then_some(percent as u32)
}

/// The habits that move one entry, either to y or to a place that gained too much.
fn places(steps: &[&OwnStep], rules: &[Rule; 4], comparer: &mut StepComparer) -> Vec<Habit> {
    let mut habits = Vec::new();
    for heading in Heading::ALL {
        let mut surplus = vec![Point::new(0, 0)];
        for step in steps.iter().filter(|step| step.heading == heading) {
            for miss in comparer.misses(step, &rules[heading as usize]) {
                let offset = miss.at - step.y;
                if miss.got > miss.expected
                    && offset.row.abs().max(offset.col.abs()) <= MAX_OFFSET
                    && !surplus.contains(&offset)
                {
                    surplus.push(offset);
                }
            }
        }
        let is_faulty = steps.iter().any(|step| {
            step.heading == heading && comparer.cost(step, &rules[heading as usize]) > 0.0
        });
        for offset in surplus.into_iter().filter(|_| is_faulty) {
            let (ahead, side) = turned_back(offset, heading);
            habits.extend((0..=ALPHA).map(|entry| Habit::Moves { entry, ahead, side }));
        }
    }
    habits
}

/// The order in which a dwindling remainder would best give the shares seen. It moves one entry at
/// a time for as long as that helps.
fn dwindling_order(steps: &[&OwnStep], rule: &Rule, heading: Heading) -> [usize; 9] {
    let steps: Vec<_> = steps.iter().filter(|step| step.heading == heading).collect();
    let error = |order: [usize; 9]| {
        let rule = Rule { dwindling: Some(order), ..rule.clone() };
        let of_step = |step: &OwnStep| {
            let amounts = rule.amounts(step.lifted);
            let seen = (0..ALPHA)
                .map(|entry| (amounts[entry], step.y + rule.offsets[entry]))
                .filter(|&(_, cell)| step.is_on_grid(cell));
            seen.map(|(amount, cell)| (amount - step.gain_at(cell)).abs()).sum::<f64>()
        };
        steps.iter().map(|step| of_step(step)).sum::<f64>()
    };
    let mut order: [usize; 9] = std::array::from_fn(|entry| entry);
    let mut least = error(order);
    loop {
        let moved = |(from, to): (usize, usize)| {
            let mut other = order;
            match from < to {
                true => other[from..=to].rotate_left(1),
                false => other[to..=from].rotate_right(1),
            }
            (other, error(other))
        };
        let moves = (0..ALPHA).flat_map(|from| (0..ALPHA).map(move |to| (from, to)));
        match moves.map(moved).min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((better, error)) if error < least => (order, least) = (better, error),
            _ => return order,
        }
    }
}
