//! Runs the likeliest edits of a wrong source, so that a line whose edit helps is named first.

use super::Hearing;
use super::screening::{Demand, Screening};
use crate::debugger::judge::cases::THOROUGH_SIZE;
use crate::debugger::judge::judgement::Screened;
use crate::debugger::judge::limits::CONFIRMING_EDITS;
use crate::debugger::locate::{Blame, LocatedFinding};
use crate::debugger::model::{Cause, Check, Finding, FindingKind};
use crate::debugger::repair::{Helper, combination, gain_all};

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
}

/// `open` are the checks that the finding fails.
fn confirm(blame: &mut Blame, helpers: &[Helper], open: &[Check]) {
    let chosen = combination(helpers, open);
    let is_mended = !open.is_empty() && gain_all(&chosen, open);
    let lines: Vec<usize> = chosen.iter().flat_map(|it| it.lines.clone()).collect();
    if is_mended && chosen.len() == 1 {
        blame.confirm(&lines, chosen[0].candidate.only_adds_statements());
    } else if is_mended || chosen.iter().any(|it| it.solves) {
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
        located.blame.confirm(&helper.lines, helper.candidate.only_adds_statements());
    }
}
