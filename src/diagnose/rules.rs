//! The puzzle's rule with a dial for everything that people get wrong.

use crate::sim::scatter::TABLE;
use crate::sim::{Heading, Point};

/// One entry of one heading's table, as a solution would write it out.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub offset: Point,
    /// 0 for α.
    pub percent: i64,
}

#[derive(Clone, Debug)]
pub struct Rules {
    /// For each heading, in the order of [`TABLE`].
    pub tables: [[Target; 10]; 4],
    pub headings: [Heading; 4],
    pub leg_length: fn(usize) -> usize,
    pub stop: Stop,
    pub lift: Lift,
    pub share: fn(i64, i64) -> i64,
    /// α, from the lifted sand and what the shares left of it.
    pub alpha: fn(i64, i64) -> i64,
    /// If set, each share is a percentage of what the earlier ones left, in this order.
    pub dwindling: Option<[[usize; 9]; 4]>,
    pub edge: Edge,
    /// Which entries of [`TABLE`] replace a cell's sand instead of adding to it.
    pub overwrites: std::ops::Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    AtCorner,
    BeforeLastLeg,
    OnReachingOneOne,
    AfterOneOne,
    /// As `AfterOneOne`, but tested before the first step too, which ends a 3×3 at once.
    WhileNotOneOne,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lift {
    Y,
    /// Lifts x and scatters around x.
    X,
    /// Lifts x and scatters around y.
    XAroundY,
    LegEnds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Lost,
    AlphaNotCounted,
    SharesStayInAlpha { counted: bool },
    SevenTestsTwo { counted: bool },
    TotalOverwritten,
}

impl Rules {
    pub fn correct() -> Self {
        let table = |heading| {
            TABLE.map(|entry| Target {
                offset: entry.offset(heading),
                percent: entry.percent.unwrap_or(0).into(),
            })
        };
        Self {
            tables: Heading::ALL.map(table),
            headings: Heading::ALL,
            leg_length: |leg| leg / 2 + 1,
            stop: Stop::AtCorner,
            lift: Lift::Y,
            share: |sand, percent| sand * percent / 100,
            alpha: |_, rest| rest,
            dwindling: None,
            edge: Edge::Lost,
            overwrites: 0..0,
        }
    }
}
