//! Runs the likeliest edits of a wrong source, so that a line whose edit helps is named first. A fix that
//! is found later does the same for its lines.

use super::Hearing;
use super::screening::{Demand, Screening};
use crate::debugger::judge::cases::THOROUGH_SIZE;
use crate::debugger::judge::judgement::Screened;
use crate::debugger::judge::limits::CONFIRMING_EDITS;
use crate::debugger::locate::{Blame, LocatedFinding, Mend, TraceDiagnosis};
use crate::debugger::model::{Cause, Check, Finding, FindingKind, Slip};
use crate::debugger::repair::{Achievement, Fix, Helper, Repair, combination, gain_all};

impl Hearing {
    pub(super) async fn confirm_lines(&mut self) {
        let judgement = &self.judgement;
        let (Some(subject), Some(trace)) = (&judgement.subject, &judgement.trace) else { return };
        let fails_when_small =
            judgement.failure.as_ref().is_some_and(|it| it.grid.size() <= THOROUGH_SIZE);
        if !judgement.may_be_fixed() || trace.findings.is_empty() && !fails_when_small {
            return;
        }
        self.runner.offer(judgement.clone());
        let open: Vec<Vec<Check>> = trace.aims().iter().map(|aim| trace.open(aim)).collect();
        let screening = Screening {
            built: &subject.built,
            trace,
            wanted: &open[0],
            demand: Demand::Part,
            further_grids: self.further_grids(),
            tried_before: 0,
        };
        let mut screened = Screened::default();
        self.screen(&screening, &mut screened, CONFIRMING_EDITS).await;

        let judgement = &mut self.judgement;
        match judgement.trace.as_mut().filter(|trace| !trace.findings.is_empty()) {
            Some(trace) => (trace.findings.iter_mut().zip(&open))
                .for_each(|(it, open)| confirm(&mut it.blame, &screened.helpers, open)),
            None => {
                if let Some(best) = combination(&screened.helpers, &open[0]).first()
                    && best.solves
                {
                    point_at(best, &mut judgement.untraced_findings);
                }
            }
        }
        judgement.subject.iter_mut().for_each(|subject| subject.screened = screened.clone());
    }

    /// The search goes further than the edits that the findings' lines were first ranked by.
    pub(super) fn confirm_by(&mut self, fix: &Fix) {
        let (lines, mend) = (fix.faulty_lines(), fix.mend());
        if matches!(fix.achievement, Achievement::Passes) {
            for LocatedFinding { blame, .. } in &mut self.judgement.untraced_findings {
                let is_first_changed =
                    blame.suspects.first().is_some_and(|it| lines.contains(&it.line));
                if is_first_changed || !blame.confirmed.is_empty() {
                    blame.confirm_by_fix(&lines, mend);
                }
            }
        }
        let findings = self.judgement.trace.iter_mut().flat_map(|trace| &mut trace.findings);
        for (index, located) in findings.enumerate() {
            let is_mended = match &fix.achievement {
                Achievement::Mends { findings, .. } => findings.contains(&index),
                Achievement::Passes | Achievement::RightAnswers => true,
            };
            if is_mended && !is_borne_out(&located.blame, &lines, fix) {
                located.blame.confirm_by_fix(&lines, mend);
            }
        }
    }

    /// A finding that is still there before the last fix of `repair`, and gone after it, gets that fix's
    /// lines, as they were numbered at first.
    pub(super) fn confirm_by_later(
        &mut self,
        repair: &Repair,
        traces: [&Option<TraceDiagnosis>; 2],
    ) {
        let (Some(first), Some((fix, earlier))) =
            (&mut self.judgement.trace, repair.fixes.split_last())
        else {
            return;
        };
        let [before, after] = traces.map(|it| it.as_ref().filter(|it| it.input == first.input));
        let at_first = |line| earlier.iter().rev().try_fold(line, |line, it| it.line_before(line));
        let lines: Option<Vec<usize>> = fix.faulty_lines().into_iter().map(at_first).collect();
        let Some((before, lines)) = before.zip(lines) else { return };
        let has_right_answers = !matches!(fix.achievement, Achievement::Mends { .. });
        for LocatedFinding { finding, blame } in &mut first.findings {
            let is_gone =
                has_right_answers || after.is_some_and(|it| finding.is_mended_by(&it.passed));
            let mut failed = before.findings.iter().flat_map(|it| &it.finding.checks);
            let was_there =
                failed.any(|it| finding.checks.contains(it) && !before.passed.contains(it));
            // An earlier fix may have mended what the finding quotes.
            let quoted = finding.quoted_slip().map(Slip::check);
            let was_there = was_there && quoted.is_none_or(|it| !before.passed.contains(&it));
            if is_gone && was_there && !is_borne_out(blame, &lines, fix) {
                blame.confirm_by_fix(&lines, fix.mend());
                blame.needs_earlier_fixes = true;
            }
        }
    }
}

/// Whether an edit has confirmed some of a fix's `lines` already. That says more than a fix of several faults.
fn is_borne_out(Blame { confirmed, mend, .. }: &Blame, lines: &[usize], fix: &Fix) -> bool {
    !confirmed.is_empty()
        && confirmed.iter().all(|line| lines.contains(line))
        && (*mend != Mend::Adds || fix.adds_lines())
}

/// `open` are the checks that the finding fails.
fn confirm(blame: &mut Blame, helpers: &[Helper], open: &[Check]) {
    let chosen = combination(helpers, open);
    let is_mended = !open.is_empty() && gain_all(&chosen, open);
    // A stray write may leave every answer right.
    let solves = chosen.iter().any(|it| it.solves) && open != [Check::StaysInArray];
    let lines: Vec<usize> = chosen.iter().flat_map(|it| it.lines.clone()).collect();
    if is_mended && chosen.len() == 1 {
        blame.confirm(&lines, chosen[0].candidate.mend());
    } else if is_mended || solves {
        blame.put_first(&lines);
    }
}

/// The trace shows no wrong write, and this edit gives right answers.
fn point_at(helper: &Helper, findings: &mut Vec<LocatedFinding>) {
    if findings.is_empty() {
        findings.push(Finding::new(FindingKind::Other, Cause::EditHelps).into());
    }
    for located in findings {
        located.blame = Blame::default();
        located.blame.confirm(&helper.lines, helper.candidate.mend());
    }
}
