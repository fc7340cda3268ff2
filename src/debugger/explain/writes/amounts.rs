//! Findings about how much is written. A way of working out an amount is named only if it gives every
//! amount that was written for the entries in question.

use super::figure::finding_of;
use super::matched::{MatchedStep, is_same};
use super::places::{Misplaced, take};
use crate::debugger::model::{
    Alpha, Entries, Finding, FindingKind, PERCENTS, Reason, Rounding, Rule, Sides, Slip, Symptom,
};
use crate::sim::Heading;
use crate::sim::rule::ALPHA;
use std::collections::BTreeSet;

/// The amounts of one step can fit an account by chance.
const MIN_WITNESSES: usize = 2;

pub fn findings(steps: &[MatchedStep], misplaced: &Misplaced) -> Vec<Finding> {
    let ahead: Vec<&MatchedStep> =
        steps.iter().filter(|step| step.is_judged && step.faces.is_none()).collect();
    let mut slips: Vec<Slip> = ahead.iter().flat_map(|step| step.slips.clone()).collect();
    // Where an entry is misplaced, the write on its cell may be another's. Its own is known only by
    // having nearly its amount.
    slips.retain(|slip| {
        let (Some(entry), Some((_, write))) = (slip.entry(), slip.write) else { return true };
        slip.symptom != Symptom::WrongAmount
            || !misplaced[slip.heading as usize].has(entry)
            || steps[slip.step - 1].is_nearly_right(slip)
                && steps[slip.step - 1].dues.iter().all(|it| !is_same(it.amount, write.amount()))
    });
    let overwrites = take(&mut slips, |slip| slip.symptom == Symptom::Overwrites);
    let mut of_shares = take(&mut slips, |slip| slip.symptom == Symptom::WrongAmount);
    let of_alpha = take(&mut of_shares, |slip| slip.entry() == Some(ALPHA));

    let sound = steps_with_right_shares(&ahead, &of_shares);
    let mut groups = share_groups(&ahead, of_shares);
    groups.push((FindingKind::Amount, overwrites, None));
    groups.retain(|(_, slips, _)| !slips.is_empty());
    let of_groups =
        groups.into_iter().map(|(kind, slips, reason)| finding_of(steps, kind, slips, reason));
    of_groups.chain(alpha_finding(steps, &sound, of_alpha)).collect()
}

type Group = (FindingKind, Vec<Slip>, Option<Reason>);

/// The account that covers the most slips takes them, and so on until none covers any.
fn share_groups(steps: &[&MatchedStep], mut slips: Vec<Slip>) -> Vec<Group> {
    let roundings = [Rounding::None, Rounding::Up, Rounding::DividesFirst, Rounding::ToNothing];
    let roundings = Rounding::NEAREST.into_iter().chain(roundings).map(Reason::Rounds);
    let percent = |slip: &Slip| Some((100.0 * slip.write?.1.amount() / slip.lifted).round() as u32);
    let mut percents: Vec<u32> = slips.iter().filter_map(percent).filter(|&it| it > 0).collect();
    percents.sort_unstable();
    percents.dedup();
    let reasons =
        roundings.chain([Reason::Dwindles]).chain(percents.into_iter().map(Reason::Percent));
    let accounts: Vec<(Reason, [Entries; 4])> =
        reasons.map(|it| (it, Heading::ALL.map(|heading| explained(steps, heading, it)))).collect();

    let covers = |entries: &[Entries; 4], slip: &Slip| {
        slip.entry().is_some_and(|entry| entries[slip.heading as usize].has(entry))
    };
    let mut groups = Vec::new();
    loop {
        let count =
            |(_, entries): &&(Reason, _)| slips.iter().filter(|it| covers(entries, it)).count();
        let is_witnessed = |(_, entries): &&(Reason, _)| {
            let steps = slips.iter().filter(|it| covers(entries, it)).map(|it| it.step);
            BTreeSet::from_iter(steps).len() >= MIN_WITNESSES
        };
        let best = accounts.iter().rev().filter(is_witnessed).max_by_key(count);
        let Some((reason, entries)) = best else { break };
        let is_of_table = matches!(reason, Reason::Percent(_));
        let kind = if is_of_table { FindingKind::Pattern } else { FindingKind::Amount };
        groups.push((kind, take(&mut slips, |slip| covers(entries, slip)), Some(*reason)));
    }
    // An entry may be right in some steps of a heading, and rounded like the others in the rest.
    for (_, own, reason) in &mut groups {
        let &mut Some(Reason::Rounds(rounding)) = reason else { continue };
        own.extend(take(&mut slips, |slip| is_so_rounded(slip, rounding)));
    }
    // A rounding only happens to fit if one of its entries is also off in no known way, or another is a
    // grain off.
    let is_rounding = |(.., reason): &Group| matches!(reason, Some(Reason::Rounds(_)));
    let rounded = groups.iter().filter(|it| is_rounding(it)).flat_map(|(_, own, _)| own);
    let rounded: Entries = rounded.filter_map(Slip::entry).collect();
    let refutes = |slip: &Slip| {
        slip.entry().is_some_and(|it| rounded.has(it))
            || steps.iter().any(|step| step.number == slip.step && step.is_nearly_right(slip))
    };
    if slips.iter().any(refutes) {
        slips.extend(groups.extract_if(.., |it| is_rounding(it)).flat_map(|(_, own, _)| own));
    }
    // So does another percentage, if its steps have amounts that nothing explains.
    let doubted: BTreeSet<usize> = slips.iter().map(|slip| slip.step).collect();
    let is_chance = |(_, own, reason): &mut Group| {
        matches!(reason, Some(Reason::Percent(_)))
            && own.iter().all(|it| doubted.contains(&it.step))
    };
    slips.extend(groups.extract_if(.., is_chance).flat_map(|(_, own, _)| own));
    groups.push((FindingKind::Amount, slips, None));
    groups
}

fn is_so_rounded(slip: &Slip, rounding: Rounding) -> bool {
    let amounts = Rule { rounding, ..Rule::right(slip.heading) }.amounts(slip.lifted);
    let matched = slip.entry().zip(slip.write);
    matched.is_some_and(|(entry, (_, write))| is_same(write.amount(), amounts[entry]))
}

/// The shares of a heading whose every write has the amount that `reason` gives.
fn explained(steps: &[&MatchedStep], heading: Heading, reason: Reason) -> Entries {
    let own = || steps.iter().filter(|step| step.heading == heading);
    let mut rule = Rule::right(heading);
    match reason {
        Reason::Rounds(rounding) => rule.rounding = rounding,
        Reason::Percent(percent) => rule.percents = [percent; 9],
        _ => rule.dwindling = own().find_map(|step| order_of_shares(step)),
    }
    let agrees = |step: &MatchedStep, entry: usize| {
        step.landed(entry).is_none_or(|it| is_same(it.amount(), rule.amounts(step.lifted)[entry]))
    };
    let entries = (0..ALPHA).filter(|&entry| own().all(|step| agrees(step, entry))).collect();
    // A share that dwindles makes all the later ones do so.
    if reason == Reason::Dwindles && entries != Entries::SHARES { Entries::NONE } else { entries }
}

fn order_of_shares(step: &MatchedStep) -> Option<[usize; 9]> {
    let mut order: [usize; 9] = std::array::from_fn(|entry| entry);
    order.sort_by_key(|&entry| step.given[entry]);
    step.given[order[0]].map(|_| order)
}

/// α takes the rest, so it can be judged only where nothing is wrong with the shares. One that leaves
/// the grid is not seen, and is doubted if it is wrong or missing in any other step. A heap with a fraction
/// comes from an earlier fault, and its shares may be off by less than the log shows.
fn steps_with_right_shares<'s>(steps: &[&'s MatchedStep], wrong: &[Slip]) -> Vec<&'s MatchedStep> {
    let spoils = |slip: &&Slip| {
        matches!(slip.symptom, Symptom::WrongAmount | Symptom::Missing | Symptom::Extra)
            && slip.entry() != Some(ALPHA)
    };
    let is_never_given = |heading: Heading, entry: usize| {
        steps.iter().all(|step| step.heading != heading || step.given[entry].is_none())
    };
    let is_repeated = |heading: Heading| {
        steps.iter().any(|step| step.heading == heading && step.count(Symptom::Extra) > 0)
    };
    // A bounds test that keeps a share from an outermost cell does not keep it from being subtracted.
    let is_skipped = |entry: usize| {
        steps.iter().any(|step| {
            step.has_slip(Symptom::Missing, entry)
                && Sides::touched(step.dues[entry].at, step.size) == Sides::NONE
        })
    };
    let is_sound = |step: &&MatchedStep| {
        let is_doubted = |entry: usize| {
            wrong.iter().any(|slip| slip.entry() == Some(entry))
                || is_never_given(step.heading, entry)
                || is_skipped(entry)
                || is_repeated(step.heading)
        };
        let is_seen = |entry: usize| step.landed(entry).is_some() && !step.dues[entry].leaves;
        step.lifted.fract() == 0.0
            && step.slips.iter().filter(spoils).count() == 0
            && (0..ALPHA).all(|entry| is_seen(entry) || !is_doubted(entry))
    };
    steps.iter().copied().filter(is_sound).collect()
}

fn alpha_finding(
    steps: &[MatchedStep],
    sound: &[&MatchedStep],
    mut slips: Vec<Slip>,
) -> Option<Finding> {
    slips.retain(|slip| sound.iter().any(|step| step.number == slip.step));
    slips.first()?;
    let is_concerned = |step: &&&MatchedStep| slips.iter().any(|slip| slip.heading == step.heading);
    let gives_all = |amount_in: &dyn Fn(&MatchedStep) -> f64| {
        let mut own = sound.iter().filter(is_concerned);
        own.all(|step| step.landed(ALPHA).is_none_or(|it| is_same(it.amount(), amount_in(step))))
    };
    let kept = |step: &MatchedStep| {
        step.dues.iter().filter(|due| due.leaves || due.entry == ALPHA).map(|due| due.amount).sum()
    };
    if gives_all(&kept) && slips.len() >= MIN_WITNESSES {
        return Some(finding_of(steps, FindingKind::Edge, slips, Some(Reason::AlphaKeepsLost)));
    }
    let overlooked = (0..ALPHA).map(Entries::one).chain(PERCENTS.map(Entries::worth));
    let overlooked = overlooked.chain([Entries::SHARES]).map(Alpha::Overlooks);
    let mut ways = overlooked.chain([Alpha::RestOfSum]).chain((1..100).map(Alpha::Percent));
    let fits = |&alpha: &Alpha| {
        let rule = Rule { alpha, ..Rule::right(Heading::Left) };
        gives_all(&|step| rule.amounts(step.lifted)[ALPHA])
    };
    let reason = ways.find(fits).filter(|_| slips.len() >= MIN_WITNESSES).map(Reason::Alpha);
    // If it is wrong only near an edge, an inner step must show that it is right elsewhere.
    let is_at_edge =
        reason.is_none() && slips.iter().all(|it| steps[it.step - 1].reaches_off_grid());
    let mut own = sound.iter().filter(is_concerned);
    let is_right_inside = own.any(|it| !it.reaches_off_grid() && !it.has_round_heap());
    let kind = if is_at_edge && is_right_inside { FindingKind::Edge } else { FindingKind::Amount };
    let rival = (is_at_edge && !is_right_inside).then_some(FindingKind::Edge);
    Some(Finding { rival, ..finding_of(steps, kind, slips, reason) })
}
