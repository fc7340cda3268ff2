//! Decides which of the numbers between boards are the lost total and the answer.
//!
//! Counters, headings and sums of the board stand there too. A number is held against the program
//! only if its label or its other values show it to be the total. A number that merely could be the
//! total becomes a doubt.

use super::notes::{Notes, Series};
use super::text::{LabelMeaning, Note};
use crate::debugger::evidence::steps::BoardMatches;
use crate::debugger::model::{Doubt, Leftover, Observation, PrintedNumber, Program, agree};
use crate::sim::rule::ALPHA;
use crate::sim::{Point, spiral};

/// What a right program might print beside a board that is right.
#[derive(Default)]
struct Facts {
    /// The total by then. There are several if y is not cleared and some steps lose all their sand,
    /// since the board then stays the same.
    totals: Vec<f64>,
    /// The sand that was lost since the board before, and that which the last step alone lost.
    losses: [f64; 2],
    /// What the last step lifted, what α got, what the nine shares got, and what stayed on the
    /// grid.
    amounts: [f64; 4],
}

struct NoteReader<'a> {
    facts: Vec<Facts>,
    /// The sand on each of the program's boards.
    board_sums: Vec<f64>,
    input_sum: f64,
    /// Whether the first board is the input, although the first step would change it.
    starts_with_input: bool,
    right_answer: f64,
    /// No step number or coordinate is larger.
    max_counter: f64,
    matches: &'a BoardMatches,
}

/// Fills in the frames' totals and the answer.
pub fn attach_totals(
    observation: &mut Observation,
    matches: &BoardMatches,
    gaps: Vec<Vec<Note>>,
) -> Vec<Doubt> {
    let notes = Notes::sort(gaps, observation.input.size());
    let reader = NoteReader::new(observation, matches);
    let mut doubts = Vec::new();
    let answer = reader.answer(&notes, &mut doubts);
    observation.answer = answer.map(|note| PrintedNumber {
        is_malformed: note.is_float && note.meaning == LabelMeaning::Bare,
        ..printed(note)
    });

    let readings =
        notes.series.iter().filter_map(|series| reader.totals(series, answer, &mut doubts));
    for (board, total) in readings.collect::<Vec<_>>().into_iter().next().unwrap_or_default() {
        observation.frames[board].total = Some(total);
    }
    let coordinates: Vec<_> = notes
        .series
        .iter()
        .filter(|series| series.notes().all(|note| note.meaning == LabelMeaning::Tornado))
        .collect();
    if let [rows, cols] = coordinates[..] {
        for ((board, row), (_, col)) in
            rows.by_board(rows.is_leading).zip(cols.by_board(cols.is_leading))
        {
            observation.frames[board].tornado =
                Some(Point::new(row.value as i32, col.value as i32));
        }
    }
    // A right answer shows that the doubtful numbers were something else.
    if answer.is_some_and(|note| note.value == reader.right_answer) { Vec::new() } else { doubts }
}

fn printed(note: Note) -> PrintedNumber {
    PrintedNumber { value: note.value, line: note.line, is_malformed: false }
}

impl<'a> NoteReader<'a> {
    fn new(observation: &Observation, matches: &'a BoardMatches) -> Self {
        let Observation { input, frames, .. } = observation;
        let input_sum = observation.board_after(0).sum();
        let board_sums = frames.iter().scan(input_sum, |sum, frame| {
            *sum += frame.changes.iter().map(|change| change.gain()).sum::<f64>();
            Some(*sum)
        });
        Self {
            facts: facts(observation, matches),
            board_sums: board_sums.collect(),
            input_sum,
            starts_with_input: frames[0].changes.is_empty()
                && input.get(spiral::position(input.size(), 1)) != Some(0),
            right_answer: input.clone().into_answer() as f64,
            max_counter: (spiral::total_steps(input.size()) + 1) as f64,
            matches,
        }
    }

    /// Whether every board is right, and the run is not over at the last one.
    fn is_midway(&self) -> bool {
        self.facts.len() == self.board_sums.len() && !self.matches.is_at_end
    }

    /// Whether there are as many boards as steps, as when each is printed before its step.
    fn lacks_only_last_board(&self) -> bool {
        self.board_sums.len() as f64 >= self.max_counter - 1.0
    }

    fn answer(&self, notes: &Notes, doubts: &mut Vec<Doubt>) -> Option<Note> {
        let is_right = |note: &&Note| note.value == self.right_answer;
        let is_alone = |note: &&Note| note.is_alone && !self.is_a_time(note);
        let epilogue = notes
            .epilogue
            .iter()
            .filter(is_alone)
            .filter(|note| !self.belongs_to_a_step(note, notes));
        let is_named =
            |note: &&Note| matches!(note.meaning, LabelMeaning::Bare | LabelMeaning::Lost);
        let is_summary = |note: &&Note| {
            let steps = self.max_counter - 1.0;
            [self.input_sum, self.board_sums[self.board_sums.len() - 1], steps]
                .contains(&note.value)
                && !is_right(note)
        };
        // A labelled number may be only the last step's loss.
        let is_last_loss = |note: &&Note| {
            let is_loss = self.facts.last().is_some_and(|facts| facts.losses[1] == note.value);
            is_loss && note.meaning == LabelMeaning::Lost && !is_right(note)
        };
        let named = epilogue
            .clone()
            .filter(is_named)
            .filter(|note| !is_summary(note) && !is_last_loss(note));
        // Debug output has labels, and an answer for the judge has none. A small number after the
        // answer may be a time.
        let bare = named.clone().filter(|note| note.meaning == LabelMeaning::Bare);
        // If there are several large numbers, as when each share is printed, only a right one can
        // be taken for the answer.
        let large = bare.clone().filter(|note| note.value > self.max_counter);
        let bare = bare.clone().find(is_right).or(match large.clone().count() {
            0 => bare.clone().next(),
            1 => large.clone().next(),
            _ => None,
        });
        let labelled = named.filter(|note| note.meaning == LabelMeaning::Lost);
        let labelled = labelled.clone().find(is_right).or(labelled.clone().next_back());
        let named = bare
            .filter(|bare| {
                bare.value > self.max_counter
                    || labelled.is_none_or(|note| !is_right(&note) || bare.line < note.line)
            })
            .or(labelled);
        // With one board, the answer may as well be printed above it.
        let prologue = notes
            .prologue
            .iter()
            .filter(is_alone)
            .filter(|_| self.board_sums.len() == 1 && !self.is_midway());
        let answer = named
            .or_else(|| {
                notes
                    .epilogue
                    .iter()
                    .filter(|note| note.value > 0.0)
                    .chain(prologue.clone())
                    .find(is_right)
            })
            .or_else(|| prologue.clone().find(|note| note.meaning == LabelMeaning::Lost));
        if answer.is_none() {
            let could_be = epilogue
                .filter(|note| is_named(note) || !is_summary(note))
                .chain(prologue.filter(|note| !is_summary(note)));
            doubts.extend(could_be.take(1).map(|note| Doubt::UnknownNumber {
                line: note.line,
                value: note.value,
                answer: self.right_answer,
            }));
        }
        answer.copied()
    }

    /// Whether a number looks like a running time: a fraction far below the answer, not labelled as
    /// lost sand.
    fn is_a_time(&self, note: &Note) -> bool {
        note.meaning != LabelMeaning::Lost
            && note.value.fract() != 0.0
            && note.value < self.right_answer / 2.0
    }

    /// Whether a number after the last board is only part of an output that was cut off there.
    fn belongs_to_a_step(&self, note: &Note, notes: &Notes) -> bool {
        let last_before = notes
            .series
            .iter()
            .filter(|series| series.is_leading)
            .filter_map(|series| series.notes().next_back());
        let mut same_slot = last_before.filter(|earlier| earlier.slot == note.slot);
        let continues = |earlier: Note| match earlier.value <= self.max_counter {
            true => note.value == earlier.value + 1.0,
            false => self.is_midway() && note.value != earlier.value,
        };
        // After a single board there is no series to tell a step's total from an answer.
        let is_early = self.board_sums.len() <= 2 && self.is_midway() && notes.series.is_empty();
        let is_lost_so_far =
            self.facts.last().is_some_and(|facts| facts.totals.contains(&note.value));
        let starts_a_row = note.may_be_cut_off
            && note.meaning == LabelMeaning::Bare
            && !is_lost_so_far
            && self.is_midway()
            && !self.lacks_only_last_board();
        note.value != self.right_answer && (is_early || starts_a_row || same_slot.any(continues))
    }

    /// The running total at each board, if the series tells it.
    fn totals(
        &self,
        series: &Series,
        answer: Option<Note>,
        doubts: &mut Vec<Doubt>,
    ) -> Option<Vec<(usize, PrintedNumber)>> {
        let (first, last) = (series.notes().next()?, series.notes().next_back()?);
        let is_running = |facts: &Facts, value| facts.totals.contains(&value);
        let is_loss = |facts: &Facts, value| {
            facts.losses.contains(&value) || value == 0.0 && facts.totals.len() > 1
        };
        let running = |is_leading| {
            Some(series.by_board(is_leading).map(|(board, note)| (board, printed(note))).collect())
        };
        if let Some(is_leading) =
            self.side_on_which(series, is_running).filter(|_| series.never_falls())
        {
            return running(is_leading);
        }

        let is_amount = |facts: &Facts, value| facts.amounts.contains(&value) || value == 0.0;
        let is_counter = first.meaning != LabelMeaning::Lost
            && series.notes().all(|note| note.value <= self.max_counter);
        let has_right_answer = answer.is_some_and(|note| note.value == self.right_answer);
        if is_counter
            || has_right_answer
            || self.is_a_sum(series)
            || self.side_on_which(series, is_amount).is_some()
        {
            return None;
        }
        let is_named = first.meaning == LabelMeaning::Lost && first.is_alone;
        let loss_side = self.side_on_which(series, is_loss);
        if answer.is_some_and(|note| note.value == last.value && (is_named || note.value > 0.0)) {
            return running(self.likelier_side(series, answer));
        }
        if loss_side.is_some() || is_named && !series.never_falls() {
            let sum: f64 = series.notes().map(|note| note.value).sum();
            if answer.is_none() {
                doubts.push(Doubt::LossOrTotal { line: first.line });
            }
            let add_up = |total: &mut f64, (board, note): (usize, Note)| {
                *total += note.value;
                Some((board, PrintedNumber { value: *total, ..printed(note) }))
            };
            let sums = series.by_board(loss_side.unwrap_or(series.is_leading)).scan(0.0, add_up);
            return answer.filter(|note| agree(note.value, sum)).map(|_| sums.collect());
        }
        if is_named {
            return running(self.likelier_side(series, answer));
        }
        if answer.is_none() && series.never_falls() {
            doubts.push(Doubt::UnknownSeries { line: first.line });
        }
        None
    }

    /// Finds the side of their boards on which the notes stand: `true` for before, and `false` for
    /// after. On that side they must agree with every right board's facts, and not all be 0.
    fn side_on_which(&self, series: &Series, agrees: impl Fn(&Facts, f64) -> bool) -> Option<bool> {
        [series.is_leading, !series.is_leading].into_iter().find(|&is_leading| {
            let mut checked =
                series.by_board(is_leading).filter(|&(board, _)| board < self.facts.len());
            checked.clone().any(|(_, note)| note.value != 0.0)
                && checked.all(|(board, note)| agrees(&self.facts[board], note.value))
        })
    }

    /// Whether the notes of a wrong total come before their boards. If boards are printed before
    /// their steps, the total that follows one board belongs to the next.
    fn likelier_side(&self, series: &Series, answer: Option<Note>) -> bool {
        let fits = |&(board, note): &(usize, Note)| {
            let is_right =
                self.facts.get(board).is_some_and(|facts| facts.totals.contains(&note.value));
            note.value != 0.0
                && (is_right || agree(note.value, self.input_sum - self.board_sums[board]))
        };
        let [leading, trailing] =
            [true, false].map(|is_leading| series.by_board(is_leading).filter(fits).count());
        let ends_on_answer = series
            .notes()
            .next_back()
            .zip(answer)
            .is_some_and(|(last, answer)| last.value == answer.value);
        let comes_before = self.starts_with_input
            && ends_on_answer
            && self.board_sums.len() as f64 == self.max_counter - 1.0;
        // A single note may fit by chance, so one side must lead by more than that.
        match leading.abs_diff(trailing) > 1 {
            true => leading > trailing,
            false => series.is_leading || comes_before,
        }
    }

    /// Whether the series adds up the board, with or without the lost sand. Students print that to
    /// check that none has vanished.
    fn is_a_sum(&self, series: &Series) -> bool {
        let is_of_board = |is_leading| {
            series
                .by_board(is_leading)
                .all(|(board, note)| agree(note.value, self.board_sums[board]))
        };
        let is_of_all = series.notes().next().is_some_and(|note| note.value == self.input_sum);
        is_of_all || is_of_board(true) || is_of_board(false)
    }
}

fn facts(observation: &Observation, matches: &BoardMatches) -> Vec<Facts> {
    let program = Program::right();
    let mut run = program.start(&observation.input, Leftover::Nothing);
    let (mut all, mut previous) = (Vec::<Facts>::new(), None);
    for range in &matches.ranges {
        if previous.replace(range.first) == Some(range.first) {
            let last = &all[all.len() - 1];
            all.push(Facts { totals: last.totals.clone(), ..*last });
            continue;
        }
        let (at_last_board, mut before_step) = (run.lost, run.lost);
        while run.steps < range.first {
            before_step = run.lost;
            run.step();
        }
        let mut facts = Facts {
            totals: vec![run.lost],
            losses: [at_last_board, before_step].map(|lost| run.lost - lost),
            ..Facts::default()
        };
        if let Some(step) = run.scattered {
            let alpha = step.portions[ALPHA].amount;
            facts.amounts =
                [step.lifted, alpha, step.lifted - alpha, step.lifted - facts.losses[1]];
        }
        while run.steps < range.last && run.step() {
            // A second total is kept even if it is equal, to show that the board stood for several
            // steps.
            if facts.totals.len() == 1 || facts.totals.last() != Some(&run.lost) {
                facts.totals.push(run.lost);
            }
        }
        all.push(facts);
    }
    all
}
