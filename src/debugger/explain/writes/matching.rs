//! Pairs the writes of one step with the entries of the rule. A write is known by its cell, or else by
//! its amount, since each percentage of the lifted sand is a different number.

use super::matched::{MatchedStep, is_same};
use crate::debugger::evidence::trace::Lift;
use crate::debugger::model::{CellWrite, Due, Entries, Rule, Sides, Slip, Symptom};
use crate::sim::Heading;
use crate::sim::rule::{ALPHA, TABLE};

/// The ways in which a write may be an entry's.
#[derive(Clone, Copy)]
enum Likeness {
    CellAndAmount,
    CellAndNearAmount,
    /// The amount is that of an entry that should land, or with `leaves` of one that should not.
    Amount {
        leaves: bool,
    },
    NearAmount {
        leaves: bool,
    },
    Cell,
    /// The amount is what the program's own nine shares leave, whether those are right or not.
    Rest,
    /// A write of nothing says least, since a loop over a 5×5 table makes many.
    CellWithNothing,
}

use Likeness::*;

const BY_AMOUNT: [Likeness; 9] = [
    CellAndAmount,
    CellAndNearAmount,
    Amount { leaves: false },
    NearAmount { leaves: false },
    Amount { leaves: true },
    NearAmount { leaves: true },
    Cell,
    CellWithNothing,
    Rest,
];
const BY_CELL: [Likeness; 9] = [
    CellAndAmount,
    CellAndNearAmount,
    Cell,
    Amount { leaves: false },
    NearAmount { leaves: false },
    Amount { leaves: true },
    NearAmount { leaves: true },
    CellWithNothing,
    Rest,
];

/// Matches the steps of one heading, each with its number. A write on one entry's cell may have another
/// entry's amount: either its cell is wrong, or its amount is, and equals the other by chance. One step
/// cannot tell, so all of them are matched alike, in the way that leaves less to explain. The amounts are
/// trusted only if they explain most shares, or all of them if each cell of the pattern has its write.
pub fn match_alike(lifts: &[(&Lift, usize)], size: usize, heading: Heading) -> Vec<MatchedStep> {
    let matched = |likenesses: &[Likeness]| -> Vec<MatchedStep> {
        let unmatched = |&(lift, number)| MatchedStep::unmatched(lift, number, size, heading);
        lifts.iter().map(unmatched).map(|step| step.matched(likenesses)).collect()
    };
    let by_cell = matched(&BY_CELL);
    let left_by_cell = unexplained(&by_cell, Entries::ALL);
    if left_by_cell == 0 {
        return by_cell;
    }
    let by_amount = matched(&BY_AMOUNT);
    let shares_left = unexplained(&by_amount, Entries::SHARES);
    let are_amounts_trusted = match by_cell.iter().all(MatchedStep::fills_pattern) {
        true => shares_left == 0,
        false => 2 * shares_left < Entries::SHARES.iter().count(),
    };
    let is_better = are_amounts_trusted && unexplained(&by_amount, Entries::ALL) < left_by_cell;
    if is_better { by_amount } else { by_cell }
}

/// How many of some entries ever lack a write of about their amount, and how many writes of a step have no
/// entry.
fn unexplained(steps: &[MatchedStep], entries: Entries) -> usize {
    let lacks_amount = |step: &MatchedStep, slip: &Slip| match slip.symptom {
        Symptom::WrongAmount => !step.is_nearly_right(slip),
        Symptom::Missing => !step.is_of_edge(slip),
        _ => false,
    };
    let slips =
        steps.iter().flat_map(|step| step.slips.iter().filter(move |it| lacks_amount(step, it)));
    let lacking: Entries = slips.filter_map(Slip::entry).filter(|&it| entries.has(it)).collect();
    lacking.iter().count() + steps.iter().map(|it| it.count(Symptom::Extra)).max().unwrap_or(0)
}

/// Matches one step by itself, to the pattern of any heading.
pub fn match_alone(lift: &Lift, number: usize, size: usize, heading: Heading) -> MatchedStep {
    match_alike(&[(lift, number)], size, heading).remove(0)
}

/// A write of nothing on α's cell may be a table's. It is α's own if its line gives α a wrong amount in
/// another step.
pub fn claim_empty_alphas(steps: &mut [MatchedStep]) {
    let wrong = steps.iter().filter(|step| step.has_slip(Symptom::WrongAmount, ALPHA));
    let lines = Vec::from_iter(wrong.filter_map(|step| Some(step.landed(ALPHA)?.line)));
    for step in steps.iter_mut().filter(|step| step.has_slip(Symptom::Missing, ALPHA)) {
        let is_empty_alpha = |it: &CellWrite| {
            it.at == step.dues[ALPHA].at && it.amount() == 0.0 && lines.contains(&it.line)
        };
        if let Some(index) = step.writes.iter().rposition(is_empty_alpha) {
            step.given[ALPHA] = Some(index);
            step.slips.retain(|slip| slip.entry() != Some(ALPHA));
            step.slips.extend(step.slips_of(ALPHA));
        }
    }
}

impl MatchedStep {
    fn unmatched(lift: &Lift, number: usize, size: usize, heading: Heading) -> Self {
        let portions = Rule::right(heading).scatter(lift.amount, lift.y, size);
        Self {
            number,
            size,
            heading,
            y: lift.y,
            lifted: lift.amount,
            writes: lift.writes.iter().map(|write| write.cell).collect(),
            dues: portions.map(|portion| Due {
                entry: portion.entry,
                at: portion.to,
                amount: portion.amount,
                leaves: portion.to.index_in(size).is_none(),
            }),
            given: [None; 10],
            slips: Vec::new(),
            faces: None,
            is_judged: true,
        }
    }

    fn matched(mut self, likenesses: &[Likeness]) -> Self {
        // Lessening y or emptying it is no gift to any entry.
        let gives = |&index: &usize| {
            let write = self.writes[index];
            write.at != self.y || write.gain() > 0.0 && write.after > 0.0
        };
        let mut free: Vec<usize> = (0..self.writes.len()).filter(gives).collect();
        let mut settled = self.settle_right_cells(&mut free);
        let mut slips = self.settle_shared_writes(&mut free, &mut settled);
        for &likeness in likenesses {
            for entry in (0..TABLE.len()).filter(|&entry| !settled[entry]) {
                if self.given[entry].is_none() {
                    self.given[entry] = self.likeliest(entry, likeness, &free);
                    free.retain(|&index| Some(index) != self.given[entry]);
                }
            }
        }
        let of_entries = (0..TABLE.len()).filter(|&entry| !settled[entry]);
        slips.extend(of_entries.flat_map(|entry| self.slips_of(entry)));
        for index in free {
            let write = self.writes[index];
            if self.is_on_grid(write.at) && !is_same(write.gain(), 0.0) {
                let symptom = if write.erases() { Symptom::Overwrites } else { Symptom::Extra };
                slips.push(self.slip(symptom, None, Some(index)));
            }
        }
        Self { slips, ..self }
    }

    /// A cell that gains what it should is right, in however many pieces that comes.
    fn settle_right_cells(&mut self, free: &mut Vec<usize>) -> [bool; 10] {
        self.dues.map(|due| {
            let there = || free.iter().copied().filter(|&index| self.writes[index].at == due.at);
            let is_settled =
                is_same(there().map(|index| self.writes[index].gain()).sum(), due.amount)
                    && due.amount != 0.0;
            if is_settled {
                let by_gain = |&a: &usize, &b: &usize| {
                    self.writes[a].gain().total_cmp(&self.writes[b].gain())
                };
                self.given[due.entry] = there().max_by(by_gain);
                free.retain(|&index| self.writes[index].at != due.at);
            }
            is_settled
        })
    }

    /// A program that gathers a step's sand in a table of its own may write two entries at once, to the
    /// cell of one of them. The other is then misplaced.
    fn settle_shared_writes(
        &mut self,
        free: &mut Vec<usize>,
        settled: &mut [bool; 10],
    ) -> Vec<Slip> {
        let mut slips = Vec::new();
        for own in self.dues {
            let Some(index) = self.likeliest(own.entry, Cell, free).filter(|_| !settled[own.entry])
            else {
                continue;
            };
            let is_written_alone = |due: &Due| {
                free.iter().any(|&it| {
                    self.writes[it].aim == due.at || is_same(self.writes[it].amount(), due.amount)
                })
            };
            // Where shares have wrong amounts, what they leave to α may equal another share by chance.
            let has_wrong_amount =
                |entry: usize| !settled[entry] && self.likeliest(entry, Cell, free).is_some();
            if own.entry == ALPHA && (0..ALPHA).any(has_wrong_amount) {
                continue;
            }
            let surplus = self.writes[index].amount() - own.amount;
            let is_guest = |due: &Due| {
                !settled[due.entry]
                    && !due.leaves
                    && surplus > 1.0
                    && is_same(due.amount, surplus)
                    && !is_written_alone(due)
            };
            // 2% and 5% together look like a 7%. It is taken for that if a 7% has not reached its own
            // cell, or if a bounds test may have kept the 5% from an outermost one.
            let is_one_share = |guest: &Due| {
                let is_outermost = Sides::touched(guest.at, self.size) != Sides::NONE;
                self.dues.iter().any(|due| {
                    (is_outermost || !settled[due.entry] && !due.leaves)
                        && is_same(due.amount, self.writes[index].amount())
                })
            };
            if let Some(guest) = self.dues.into_iter().find(|it| is_guest(it) && !is_one_share(it))
            {
                let slip = self.slip(Symptom::Misplaced, Some(guest), Some(index));
                slips.push(Slip { host: Some(own.entry), ..slip });
                (settled[own.entry], settled[guest.entry]) = (true, true);
                free.retain(|&other| other != index);
            }
        }
        slips
    }

    /// Of two writes that are alike, the one nearer to the entry's cell, and then to its amount.
    fn likeliest(&self, entry: usize, likeness: Likeness, free: &[usize]) -> Option<usize> {
        let due = self.dues[entry];
        // Where shares come to nothing, a write from another line only lands on one of their cells.
        let has_own_line_for_nothing = |guest: CellWrite| {
            let mut there = free.iter().map(|&it| self.writes[it]).filter(|it| it.aim == due.at);
            entry != ALPHA
                && there.any(|it| it.amount() == 0.0 && !it.erases() && it.line != guest.line)
        };
        let is_alike = |&index: &usize| {
            let write = self.writes[index];
            let (is_there, is_something) = (write.aim == due.at, write.amount() != 0.0);
            let is_exact = is_same(write.amount(), due.amount) || is_same(write.gain(), due.amount);
            let is_near = self.is_near(entry, index) && is_something;
            match likeness {
                CellAndAmount => is_there && is_exact,
                CellAndNearAmount => is_there && is_near,
                Amount { leaves } => due.leaves == leaves && is_exact && is_something,
                NearAmount { leaves } => due.leaves == leaves && is_near,
                Cell => is_there && is_something && !has_own_line_for_nothing(write),
                Rest => entry == ALPHA && self.rest().is_some_and(|it| is_same(it, write.amount())),
                CellWithNothing => is_there && entry != ALPHA && !self.only_empties(write),
            }
        };
        let distance = |&index: &usize| {
            let apart = self.writes[index].aim - due.at;
            let off = (self.writes[index].amount() - due.amount).abs();
            (apart.row.abs() + apart.col.abs(), off as u64)
        };
        free.iter().copied().filter(is_alike).min_by_key(distance)
    }

    /// A line that assigns each share erases a cell whose share is 0. Any other that erases gives no share.
    fn only_empties(&self, write: CellWrite) -> bool {
        let gives = |it: &CellWrite| it.line == write.line && it.at != self.y && it.amount() != 0.0;
        write.erases() && !self.writes.iter().any(gives)
    }

    /// What is left of the lifted sand, if every share has a write.
    fn rest(&self) -> Option<f64> {
        let shares = self.given[..ALPHA].iter().map(|&index| Some(self.writes[index?].amount()));
        Some(self.lifted - shares.sum::<Option<f64>>()?)
    }

    fn slips_of(&self, entry: usize) -> Vec<Slip> {
        let (due, given) = (self.dues[entry], self.given[entry]);
        let Some(write) = given.map(|index| self.writes[index]) else {
            let is_missing = !due.leaves && due.amount != 0.0;
            return Vec::from_iter(
                is_missing.then(|| self.slip(Symptom::Missing, Some(due), None)),
            );
        };
        // What a program does beyond the edge shows in its total, if it matters.
        let (lands, adds_due) = (self.is_on_grid(write.at), is_same(write.gain(), due.amount));
        let is_off = lands && !due.leaves && !adds_due;
        let symptoms = [
            (Symptom::Misplaced, write.at != due.at && !due.leaves),
            (Symptom::Stays, lands && due.leaves),
            (Symptom::WrongAmount, is_off && !is_same(write.amount(), due.amount)),
            (Symptom::Overwrites, is_off && write.replaces && write.before != 0.0),
        ];
        let shown = symptoms.into_iter().filter(|&(_, is_shown)| is_shown);
        shown.map(|(symptom, _)| self.slip(symptom, Some(due), given)).collect()
    }

    fn slip(&self, symptom: Symptom, due: Option<Due>, index: Option<usize>) -> Slip {
        let Self { number: step, heading, y, lifted, .. } = *self;
        let write = index.map(|index| (index, self.writes[index]));
        Slip { symptom, step, heading, y, lifted, due, write, host: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::evidence::trace::Write;
    use crate::sim::Point;

    /// Step 1 of a 7×7 lifts 100 from (3,2). Each gift is a row and a column from there, and an amount.
    fn first_step(gifts: &[(i32, i32, f64)]) -> MatchedStep {
        let y = Point::new(3, 2);
        let write = |&(row, col, after): &(i32, i32, f64)| {
            let at = y + Point::new(row, col);
            let cell = CellWrite { line: 1, at, before: 0.0, after, replaces: false, aim: at };
            Write { time: 0, definition: 0, access: 0, cell }
        };
        let lift = Lift { writes: gifts.iter().map(write).collect(), ..Lift::passing(y, 100.0, 0) };
        match_alone(&lift, 1, 7, Heading::Left)
    }

    fn pattern(ahead: i32, tens: i32) -> Vec<(i32, i32, f64)> {
        let side = |row| [(row, -ahead, 1.0), (2 * row, 0, 2.0), (row, 0, 7.0), (row, tens, 10.0)];
        [&side(-1)[..], &side(1), &[(0, 2 * ahead, 5.0), (0, ahead, 55.0)]].concat()
    }

    fn symptoms(step: &MatchedStep) -> Vec<(Symptom, Option<u32>)> {
        let percent = |slip: &Slip| TABLE[slip.due?.entry].percent;
        step.slips.iter().map(|slip| (slip.symptom, percent(slip))).collect()
    }

    #[test]
    fn a_right_step_has_no_slip_even_if_alpha_comes_in_pieces() {
        let mut gifts = pattern(-1, -1);
        gifts.extend([(0, -1, 45.0), (0, -1, -45.0), (2, 2, 0.0)]);
        assert_eq!(symptoms(&first_step(&gifts)), []);
    }

    #[test]
    fn shares_that_land_on_the_cells_of_others_are_misplaced_and_leave_those_right() {
        let step = first_step(&pattern(-1, 1));
        assert_eq!(symptoms(&step), [(Symptom::Misplaced, Some(10)); 2]);
    }

    #[test]
    fn a_seven_on_the_cell_of_a_two_is_not_taken_for_that_and_a_missing_five() {
        let mut gifts = pattern(-1, -1);
        (gifts[1].2, gifts[2].2) = (7.0, 2.0);
        gifts.remove(8);
        let shown = symptoms(&first_step(&gifts));
        let misplaced = [2, 7].map(|percent| (Symptom::Misplaced, Some(percent)));
        let mut due = misplaced.into_iter().chain([(Symptom::Missing, Some(5))]);
        assert!(shown.len() == 3 && due.all(|it| shown.contains(&it)), "{shown:?}");
    }

    #[test]
    fn what_wrong_amounts_leave_to_alpha_is_not_taken_for_a_missing_share() {
        let mut gifts = pattern(-1, -1);
        (gifts[2].2, gifts[9].2) = (5.0, 57.0);
        gifts.remove(1);
        assert!(first_step(&gifts).slips.iter().all(|slip| slip.host.is_none()));
    }

    #[test]
    fn a_share_that_is_as_large_as_alpha_is_not_taken_for_it() {
        for five in [50.0, 52.0] {
            let mut gifts = pattern(-1, -1);
            (gifts[8].2, gifts[9].2) = (five, 60.0 - five);
            let wrong = [Some(5), None].map(|percent| (Symptom::WrongAmount, percent));
            assert_eq!(symptoms(&first_step(&gifts)), wrong);
        }
    }

    #[test]
    fn the_amount_of_a_share_that_is_given_already_is_a_wrong_amount() {
        let mut gifts = pattern(-1, -1);
        gifts[2].2 = 2.0;
        assert_eq!(symptoms(&first_step(&gifts)), [(Symptom::WrongAmount, Some(7))]);
    }
}
