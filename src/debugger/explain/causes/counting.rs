//! Findings about the lost total. The total is compared with the sand that the program's own steps
//! lose, so one that is wrong only because the boards are wrong is no finding.

use super::scattering::Scattering;
use crate::debugger::model::{
    Cause, Entries, Fate, Finding, FindingKind, Leftover, Miscount, OwnStep, PERCENTS, Part,
    Portion, PrintedNumber, Program, Rule, Sides,
};
use crate::sim::{Grid, Heading};

/// What one step takes off the board.
struct StepLoss {
    step: usize,
    heading: Heading,
    /// The portions that leave the grid or are diverted.
    portions: Vec<Portion>,
    leftover: f64,
    /// Whether the portions are all that the step lost. If they are not, its total cannot be
    /// judged.
    is_known: bool,
}

/// What each step of a run lost.
pub struct Ledger {
    size: usize,
    losses: Vec<StepLoss>,
}

/// A printed total, and the steps since the one before.
struct Stretch<'a> {
    losses: &'a [StepLoss],
    before: f64,
    total: PrintedNumber,
}

impl Ledger {
    pub fn of_right_run(input: &Grid, leftover: Leftover) -> Self {
        let program = Program::right();
        let (mut run, mut losses) = (program.start(input, leftover), Vec::<StepLoss>::new());
        let mut left = 0.0;
        while run.step() {
            let Some(step) = run.scattered else { continue };
            left += run.changes.iter().map(|change| change.gain()).sum::<f64>();
            let portions: Vec<Portion> =
                step.portions.into_iter().filter(|portion| portion.fate != Fate::Lands).collect();
            // Steps that lose nothing are not kept, so what they leave on y is added to the next
            // step that is.
            if !portions.is_empty() {
                let leftover = std::mem::take(&mut left)
                    + portions.iter().map(|portion| portion.amount).sum::<f64>();
                losses.push(StepLoss {
                    step: run.steps,
                    heading: step.heading,
                    portions,
                    leftover,
                    is_known: true,
                });
            }
        }
        Self { size: input.size(), losses }
    }

    pub fn of_own_steps(scattering: &Scattering, size: usize) -> Self {
        let losses = scattering.steps.iter().map(|step| {
            let rule = &scattering.rules[step.heading as usize];
            let portions = rule
                .scatter(step.lifted, step.y, size)
                .into_iter()
                .filter(|portion| portion.fate != Fate::Lands);
            let is_known = scattering.explains(step)
                && !portions.clone().any(|portion| scattering.doubtful().has(portion.entry));
            StepLoss {
                step: step.number,
                heading: step.heading,
                portions: portions.collect(),
                leftover: step.leftover,
                is_known,
            }
        });
        Self { size, losses: losses.collect() }
    }

    /// Each step comes with whether it is known to lose just what the rule says.
    pub fn of_traced_steps(steps: impl Iterator<Item = (OwnStep, bool)>, size: usize) -> Self {
        let loss = |(step, is_known): (OwnStep, bool)| {
            let portions = Rule::right(step.heading).scatter(step.lifted, step.y, size);
            StepLoss {
                step: step.number,
                heading: step.heading,
                portions: portions.into_iter().filter(|it| it.fate != Fate::Lands).collect(),
                leftover: step.leftover,
                is_known,
            }
        };
        Self { size, losses: steps.map(loss).collect() }
    }

    /// The sand that has left the grid by a step.
    pub fn lost_by(&self, step: usize) -> f64 {
        self.losses
            .iter()
            .take_while(|loss| loss.step <= step)
            .map(|loss| loss.counted(Fate::Leaves))
            .sum()
    }

    /// Of several steps that show the same board, the one after which the total is `lost`.
    pub fn step_with(&self, lost: f64, first: usize, last: usize) -> usize {
        let steps =
            self.losses.iter().map(|loss| loss.step).filter(|step| (first..=last).contains(step));
        [first].into_iter().chain(steps).find(|&step| self.lost_by(step) == lost).unwrap_or(first)
    }

    /// Whether a total is what the steps up to `step` lose, as far as they are known.
    pub fn allows(&self, step: usize, total: PrintedNumber) -> bool {
        self.stretches(&[(step, total)]).iter().all(Stretch::is_allowed)
    }

    /// The finding for the first total that is wrong. `totals` come in order, each with the last
    /// step that it includes.
    pub fn finding(&self, totals: &[(usize, PrintedNumber)]) -> Option<Finding> {
        let stretches = self.stretches(totals);
        let index = stretches.iter().position(|stretch| !stretch.is_allowed())?;
        let wrong = &stretches[index];
        let known: Vec<_> = stretches.iter().filter(|stretch| stretch.is_known()).collect();
        let like = miscounts()
            .find(|&miscount| known.iter().all(|stretch| stretch.follows(miscount, self.size)));
        let expected = wrong.before + wrong.sum(|loss| loss.counted(Fate::Leaves));
        // One total can fit a way of counting by chance.
        let is_confirmed = known.iter().filter(|stretch| !stretch.is_allowed()).count() > 1;
        let before = stretches[..index].iter().any(|it| !it.is_known()).then_some(wrong.before);
        let is_one_step = wrong.losses.len() <= 1 && (index > 0 || totals.len() > 1);
        Some(Finding {
            step: is_one_step
                .then(|| wrong.losses.first().map_or(totals[index].0, |loss| loss.step)),
            heading: wrong.losses.first().filter(|_| is_one_step).map(|loss| loss.heading),
            ..Finding::new(
                FindingKind::Total,
                Cause::Miscounts { total: wrong.total, expected, before, like, is_confirmed },
            )
        })
    }

    fn stretches(&self, totals: &[(usize, PrintedNumber)]) -> Vec<Stretch<'_>> {
        let (mut rest, mut before) = (&self.losses[..], 0.0);
        let stretch = |&(step, total): &(usize, PrintedNumber)| {
            let (losses, later) =
                rest.split_at(rest.iter().take_while(|loss| loss.step <= step).count());
            rest = later;
            Stretch { losses, before: std::mem::replace(&mut before, total.value), total }
        };
        totals.iter().map(stretch).collect()
    }
}

impl StepLoss {
    fn counted(&self, fate: Fate) -> f64 {
        self.portions
            .iter()
            .filter(|portion| portion.fate == fate)
            .map(|portion| portion.amount)
            .sum()
    }

    fn part(&self, part: Part, size: usize) -> f64 {
        let is_in = |portion: &&Portion| match part {
            Part::Entries(entries) => entries.has(portion.entry),
            Part::Sides(sides) => sides.meets(Sides::crossed(portion.to, size)),
            Part::Near(sides) => {
                let is_far = [portion.to.row, portion.to.col]
                    .iter()
                    .any(|&index| index < -1 || index > size as i32);
                !is_far && Sides::crossed(portion.to, size).iter().all(|side| sides.has(side))
            }
            Part::Heading(heading) => heading == self.heading,
        };
        self.portions
            .iter()
            .filter(|portion| portion.fate == Fate::Leaves)
            .filter(is_in)
            .map(|portion| portion.amount)
            .sum()
    }
}

impl Stretch<'_> {
    fn sum(&self, of: impl Fn(&StepLoss) -> f64) -> f64 {
        self.losses.iter().map(of).sum()
    }

    fn is_known(&self) -> bool {
        self.losses.iter().all(|loss| loss.is_known)
    }

    /// Whether the total rose by this amount. The program may or may not count diverted sand, and
    /// it may print a fraction rounded or cut to an integer.
    fn rises_by(&self, amount: f64) -> bool {
        let diverted = self.sum(|loss| loss.counted(Fate::Diverted));
        let slack = if amount.fract() == 0.0 { 0.01 } else { 1.0 };
        let excess = self.total.value - self.before - amount;
        excess > diverted.min(0.0) - slack && excess < diverted.max(0.0) + slack
    }

    fn is_allowed(&self) -> bool {
        !self.is_known() || self.rises_by(self.sum(|loss| loss.counted(Fate::Leaves)))
    }

    fn follows(&self, miscount: Miscount, size: usize) -> bool {
        let all = self.sum(|loss| loss.counted(Fate::Leaves));
        let last = self.losses.last();
        match miscount {
            Miscount::Nothing => self.total.value == 0.0,
            Miscount::Omits(part) => self.rises_by(all - self.sum(|loss| loss.part(part, size))),
            Miscount::Doubles(part) => self.rises_by(all + self.sum(|loss| loss.part(part, size))),
            Miscount::SumsUnclearedBoard => self.rises_by(all - self.sum(|loss| loss.leftover)),
            Miscount::KeepsLastStep => {
                last.is_none_or(|loss| self.rises_by(loss.counted(Fate::Leaves) - self.before))
            }
            Miscount::KeepsLastShare => last.is_none_or(|loss| {
                let is_kept = |portion: &Portion| {
                    self.rises_by(portion.amount - self.before)
                        || self.losses.len() == 1 && self.rises_by(portion.amount)
                };
                loss.portions.is_empty() || loss.portions.iter().any(is_kept)
            }),
        }
    }
}

fn miscounts() -> impl Iterator<Item = Miscount> {
    let entries =
        [Entries::ONLY_ALPHA, Entries::SHARES].into_iter().chain(PERCENTS.map(Entries::worth));
    let parts = entries
        .map(Part::Entries)
        .chain(Sides::usual().map(Part::Sides))
        .chain(Sides::usual().map(Part::Near));
    let parts = parts.chain(Heading::ALL.map(Part::Heading));
    [Miscount::Nothing, Miscount::KeepsLastStep, Miscount::SumsUnclearedBoard]
        .into_iter()
        .chain(parts.flat_map(|part| [Miscount::Omits(part), Miscount::Doubles(part)]))
        .chain([Miscount::KeepsLastShare])
}
