//! A habit is one way in which a [`Rule`] can depart from the puzzle. Habits combine freely, so a
//! program with several faults needs no entry of its own in any list.

use super::kind::FindingKind;
use super::rule::{Alpha, Border, Entries, Rounding, Rule, twin};
use crate::sim::rule::{ALPHA, TABLE};
use crate::sim::{Heading, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    Rounds(Rounding),
    /// Each share is a percentage of what the earlier ones left, in this order of entries.
    Dwindles([usize; 9]),
    GivesAlpha(Alpha),
    /// These entries replace a cell's sand, and do not add to it.
    Assigns(Entries),
    AtBorder(Border, Entries),
    /// Sand that is meant for `[row][column]` lands on `[column][row]`.
    Transposes,
    /// These entries lie as they would for another heading.
    Faces(Heading, Entries),
    /// These entries land this many cells further along the heading.
    ShiftsAhead(i32, Entries),
    /// These entries are shifted by the same rows and columns, whatever the heading.
    Shifts(Point, Entries),
    /// Two percentages have changed places, on both sides of the path.
    Swaps(u32, u32),
    /// Two single entries have each other's percentages.
    Trades(usize, usize),
    /// These entries get their share twice.
    Repeats(Entries),
    /// These entries get this percentage in place of their own.
    Gives(u32, Entries),
    /// One entry lands at another place.
    Moves {
        entry: usize,
        ahead: i32,
        side: i32,
    },
}

impl Habit {
    pub fn kind(self) -> FindingKind {
        match self {
            Self::Rounds(_) | Self::Dwindles(_) | Self::GivesAlpha(_) | Self::Assigns(_) => {
                FindingKind::Amount
            }
            Self::AtBorder(..) => FindingKind::Edge,
            _ => FindingKind::Pattern,
        }
    }

    pub fn apply(self, rule: &mut Rule, heading: Heading) {
        let mut shift = |entries: Entries, by| {
            entries.iter().for_each(|entry| rule.offsets[entry] = rule.offsets[entry] + by)
        };
        match self {
            Self::ShiftsAhead(cells, entries) => shift(entries, heading.turn(cells, 0)),
            Self::Shifts(by, entries) => shift(entries, by),
            Self::Rounds(rounding) => rule.rounding = rounding,
            Self::Dwindles(order) => rule.dwindling = Some(order),
            Self::GivesAlpha(alpha) => rule.alpha = alpha,
            Self::Assigns(entries) => {
                rule.assigns = rule.assigns.iter().chain(entries.iter()).collect()
            }
            Self::AtBorder(border, entries) => rule.border = Some((border, entries)),
            Self::Transposes => rule.is_transposed = true,
            Self::Faces(other, entries) => {
                entries.iter().for_each(|entry| rule.offsets[entry] = TABLE[entry].offset(other))
            }
            Self::Gives(percent, entries) => {
                entries.iter().for_each(|entry| rule.percents[entry] = percent)
            }
            Self::Moves { entry, ahead, side } => rule.offsets[entry] = heading.turn(ahead, side),
            Self::Trades(a, b) => rule.percents.swap(a, b),
            Self::Repeats(entries) => rule.repeated = entries,
            Self::Swaps(a, b) => {
                Self::Gives(b, Entries::worth(a)).apply(rule, heading);
                Self::Gives(a, Entries::worth(b)).apply(rule, heading);
            }
        }
    }

    /// The same habit on the other side of the tornado's path. If a program makes one heading's
    /// table by reflecting another's, a slip is on the left for some headings and on the right for
    /// the rest.
    pub fn mirrored(self) -> Self {
        let twins = |entries: Entries| entries.iter().map(twin).collect();
        match self {
            Self::Moves { entry, ahead, side } => {
                Self::Moves { entry: twin(entry), ahead, side: -side }
            }
            Self::Gives(percent, entries) => Self::Gives(percent, twins(entries)),
            Self::Assigns(entries) => Self::Assigns(twins(entries)),
            Self::Trades(a, b) => Self::Trades(twin(a), twin(b)),
            Self::Repeats(entries) => Self::Repeats(twins(entries)),
            other => other,
        }
    }

    /// The entries whose amounts or places it changes.
    pub fn entries(self) -> Entries {
        match self {
            Self::Rounds(_) | Self::Dwindles(_) => Entries::SHARES,
            Self::GivesAlpha(_) | Self::AtBorder(Border::StaysInAlpha, _) => Entries::one(ALPHA),
            Self::Transposes => Entries::ALL,
            Self::Swaps(a, b) => Entries::worth(a).iter().chain(Entries::worth(b).iter()).collect(),
            Self::Moves { entry, .. } => Entries::one(entry),
            Self::Trades(a, b) => [a, b].into_iter().collect(),
            Self::Assigns(entries)
            | Self::Repeats(entries)
            | Self::AtBorder(_, entries)
            | Self::Faces(_, entries)
            | Self::ShiftsAhead(_, entries)
            | Self::Shifts(_, entries)
            | Self::Gives(_, entries) => entries,
        }
    }
}
