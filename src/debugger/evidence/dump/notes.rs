//! Sorts the numbers between boards into series, one for each print statement, and sets apart those
//! that come only before the first board or after the last.

use super::text::{LabelMeaning, Note, Slot};

/// More print statements than this are not followed.
const MAX_SLOTS: usize = 32;

/// What one print statement wrote.
pub struct Series {
    /// Entry i is the note between boards i − 1 and i.
    notes: Vec<Option<Note>>,
    /// Whether each note is printed ahead of its board.
    pub is_leading: bool,
}

pub struct Notes {
    pub series: Vec<Series>,
    /// Before the first board, and in no series.
    pub prologue: Vec<Note>,
    /// After the last board, and in no series.
    pub epilogue: Vec<Note>,
}

impl Notes {
    /// `gaps` holds the notes before the first board, between each two, and after the last.
    pub fn sort(mut gaps: Vec<Vec<Note>>, size: usize) -> Self {
        gaps.iter_mut().for_each(|gap| gap.retain(|note| note.meaning != LabelMeaning::Other));
        // A console shows the input that was typed, starting with its size.
        if gaps[0].last().is_some_and(|note| {
            note.meaning == LabelMeaning::Bare && note.is_alone && note.value == size as f64
        }) {
            gaps[0].pop();
        }
        let last = gaps.len() - 1;
        let mut slots: Vec<Slot> = Vec::new();
        for note in gaps[1..last].iter().flatten() {
            if slots.len() < MAX_SLOTS && !slots.contains(&note.slot) {
                slots.push(note.slot);
            }
        }
        let series =
            slots.into_iter().flat_map(|slot| Series::take(&mut gaps, slot, size)).collect();
        Self { series, epilogue: gaps.swap_remove(last), prologue: gaps.swap_remove(0) }
    }
}

impl Series {
    /// Removes a slot's notes from the gaps. Statements without labels share a slot, and are told
    /// apart by their order.
    fn take(gaps: &mut [Vec<Note>], slot: Slot, size: usize) -> Vec<Self> {
        let of_slot =
            |gap: &Vec<Note>| gap.iter().filter(|note| note.slot == slot).copied().collect();
        let notes: Vec<Vec<Note>> = gaps.iter().map(of_slot).collect();
        let (last, between) = (gaps.len() - 1, &notes[1..gaps.len() - 1]);
        // The last gap is taken as the usual one, because the gap after a printed input is often
        // unlike the others.
        let usual = between[between.len() - 1].len();
        let is_regular = usual > 0 && between[1..].iter().all(|gap| gap.len() == usual);
        let count = if is_regular { usual } else { 1 };
        let mut trailing = (count - notes[0].len().min(count)).min(notes[last].len());
        // A number without a label at the end may be the answer. It is counted into the series only
        // if the series has a note in every gap. If the series holds small counters, the number
        // must be small too.
        let is_small = |note: &Note| note.value <= (size * size) as f64;
        let are_counters = between.iter().flatten().all(is_small);
        let stands_apart = |note: &Note| {
            note.meaning == LabelMeaning::Bare
                && note.is_alone
                && (!is_regular || are_counters && !is_small(note))
        };
        trailing = notes[last][..trailing].iter().position(stands_apart).unwrap_or(trailing);

        let nth = |place: usize| {
            let is_leading = place >= trailing;
            let pick = |(index, gap): (usize, &Vec<Note>)| match is_leading {
                true if index < last => gap.get(gap.len().checked_sub(count - place)?).copied(),
                false if index > 0 => gap.get(place).copied(),
                _ => None,
            };
            Self { notes: notes.iter().enumerate().map(pick).collect(), is_leading }
        };
        gaps[0].retain(|note| note.slot != slot);
        let mut seen = 0;
        gaps[last].retain(|note| {
            seen += usize::from(note.slot == slot);
            note.slot != slot || seen > trailing
        });
        (0..count).map(nth).collect()
    }

    /// Each note with the index of its board, if the notes come before their boards or if they come
    /// after.
    pub fn by_board(&self, is_leading: bool) -> impl Iterator<Item = (usize, Note)> + Clone {
        let boards = self.notes.len() - 1;
        let place = move |(gap, note): (usize, &Option<Note>)| {
            let board = if is_leading { gap } else { gap.checked_sub(1)? };
            note.filter(|_| board < boards).map(|note| (board, note))
        };
        self.notes.iter().enumerate().filter_map(place)
    }

    pub fn notes(&self) -> impl DoubleEndedIterator<Item = Note> + Clone {
        self.notes.iter().flatten().copied()
    }

    pub fn never_falls(&self) -> bool {
        self.notes().map(|note| note.value).is_sorted()
    }
}
