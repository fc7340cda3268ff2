//! An edit that may mend a program.

use crate::debugger::locate::Mend;
use crate::debugger::source::Edit;

#[derive(Clone, Debug)]
pub struct Candidate {
    /// Changes to the student's own text, none of which overlap.
    pub edits: Vec<Edit>,
    pub odds: Odds,
    /// The place of its likeliest line among the suspects, from 1. It is set once all edits are listed.
    pub rank: usize,
    /// Whether it changes a row's line and its column's, once each.
    pub is_of_twins: bool,
    /// Whether it adds, moves or removes statements, so that its edits make sense only together.
    pub is_structural: bool,
    /// The same for the same slip in different places. It is empty if that would mean nothing.
    pub slip: String,
}

/// How often people make the mistake that an edit undoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    /// The findings ask for this very edit, wherever it lies.
    CalledFor,
    Usual,
    Plausible,
    Remote,
}

impl Odds {
    pub fn lower(self) -> Self {
        if self <= Self::Usual { Self::Plausible } else { Self::Remote }
    }
}

impl Candidate {
    pub fn new(odds: Odds, edits: Vec<Edit>) -> Self {
        Self { edits, odds, rank: 0, is_of_twins: false, is_structural: false, slip: String::new() }
    }

    pub fn unchanged() -> Self {
        Self::new(Odds::Usual, Vec::new())
    }

    /// The line on which each of its edits first changes something.
    pub fn lines(&self, source: &str) -> Vec<usize> {
        first_lines(&self.edits, source)
    }

    /// The lines that were wrong if it helps. For a statement that is moved, that is where it stood,
    /// and for one that is added, the line before it. A line that is changed comes before an addition.
    pub fn faulty_lines(&self, source: &str) -> Vec<usize> {
        match self.edits.iter().find(|edit| self.is_structural && edit.text.is_empty()) {
            Some(removal) => first_lines(std::slice::from_ref(removal), source),
            None if self.only_adds_statements() => {
                vec![source[..self.edits[0].range.start].trim_end().lines().count().max(1)]
            }
            None if self.is_structural => {
                let mut edits = self.edits.clone();
                edits.sort_by_key(|edit| edit.range.is_empty());
                first_lines(&edits, source)
            }
            None => self.lines(source),
        }
    }

    /// It is less for the edit that is likelier to undo the real slip.
    pub fn unlikeliness(&self) -> (bool, Odds, usize) {
        (self.only_adds_statements(), self.odds, self.rank)
    }

    pub fn only_adds_statements(&self) -> bool {
        self.is_structural && self.edits.iter().all(|edit| edit.range.is_empty())
    }

    pub fn mend(&self) -> Mend {
        let adds = self.edits.iter().any(|edit| edit.range.is_empty());
        let moves = self.edits.iter().any(|edit| edit.text.is_empty());
        match self.is_structural && adds && !moves {
            true if self.only_adds_statements() => Mend::Adds,
            true => Mend::ChangesAndAdds,
            false => Mend::Changes,
        }
    }

    /// How many characters it takes away and puts in.
    pub fn size(&self) -> usize {
        self.edits.iter().map(|edit| edit.range.len() + edit.text.len()).sum()
    }

    /// How many characters longer it makes the source.
    pub fn growth(&self) -> usize {
        let added: usize = self.edits.iter().map(|edit| edit.text.trim().len()).sum();
        added.saturating_sub(self.edits.iter().map(|edit| edit.range.len()).sum())
    }

    /// Whether it adds no more than a few words.
    pub fn is_short(&self) -> bool {
        const FEW_WORDS: usize = 12;
        self.growth() <= FEW_WORDS
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let meet =
            |a: &Edit, b: &Edit| a.range.start <= b.range.end && b.range.start <= a.range.end;
        self.edits.iter().any(|own| other.edits.iter().any(|it| meet(own, it)))
    }
}

fn first_lines(edits: &[Edit], source: &str) -> Vec<usize> {
    let line = |edit: &Edit| {
        let kept = source[edit.range.clone()].bytes().zip(edit.text.bytes());
        let kept = kept.take_while(|(old, new)| old == new).map(|(old, _)| old);
        1 + source[..edit.range.start].bytes().chain(kept).filter(|&it| it == b'\n').count()
    };
    let mut lines: Vec<usize> = edits.iter().map(line).collect();
    lines.dedup();
    lines
}
