//! A finding in words.

use super::habits::Advice;
use super::lines::WordedLine;
use super::{Voice, capital};
use crate::debugger::locate::LocatedFinding;
use crate::debugger::model::{Cause, Figure, Finding, FindingKind};
use crate::say;
use crate::sim::{Heading, Point};
use serde::Serialize;

/// How many suspected lines are shown.
const MAX_LINES: usize = 5;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WordedFinding {
    pub kind: FindingKind,
    pub step: Option<usize>,
    pub heading: Option<Heading>,
    /// When it first shows, and what the program does.
    pub text: String,
    /// What the program does, which stays the same from one run to the next.
    pub what: String,
    /// The numbers that show it.
    pub evidence: String,
    /// What to look for.
    pub hint: String,
    /// Lines of the source, likeliest first.
    pub lines: Vec<WordedLine>,
    /// How the first of them comes into it.
    pub trail: String,
    /// The numbers of the checks that a later run on the same grid must pass for it to be gone.
    pub checks: Vec<usize>,
    /// y of the step in `evidence` and `figure`, if they come from printed boards.
    pub cell: Option<Point>,
    pub figure: Option<Figure>,
}

impl Voice {
    pub(super) fn located_finding(
        self,
        LocatedFinding { finding, blame }: &LocatedFinding,
    ) -> WordedFinding {
        let line = |suspect| self.suspect(finding, blame, suspect);
        WordedFinding {
            lines: blame.suspects.iter().take(MAX_LINES).map(line).collect(),
            trail: self.trail(finding, blame),
            ..self.finding(finding)
        }
    }

    pub fn finding(self, finding: &Finding) -> WordedFinding {
        let Advice { what, hint } = self.cause(finding);
        let (step, heading) = (
            finding.step.unwrap_or(0),
            finding.heading.map(|heading| self.heading(heading)).unwrap_or_default(),
        );
        // The heading is the rule's, and a program that strays may not be moving that way.
        let strays = matches!(
            finding.cause,
            Cause::Strays { .. }
                | Cause::WalksAstray { .. }
                | Cause::Transposed
                | Cause::LeavesGrid { .. }
        );
        let text = match (finding.step, finding.heading.filter(|_| !strays)) {
            (None, _) => format!("{}.", capital(&what)),
            (_, None) => say!(self, "Step {step}: {what}.", "{step}단계: {what}."),
            _ => say!(
                self,
                "Step {step}, heading {heading}: {what}.",
                "{step}단계({heading} 방향): {what}."
            ),
        };
        let evidence = [
            self.evidence(finding),
            self.extent(finding),
            finding.rival.map(|rival| self.rival(rival, finding)),
            finding.is_inferred.then(|| {
                say!(
                    self,
                    "I did not see this happen. It gives the same answers as your program, and \
                     another fault may too.",
                    "직접 확인한 것은 아닙니다. 이렇게 하면 내 코드와 답이 똑같이 나오지만, 다른 \
                     실수도 그럴 수 있습니다."
                )
            }),
        ];
        WordedFinding {
            kind: finding.kind,
            step: finding.step,
            heading: finding.heading,
            text,
            what: capital(&what),
            evidence: evidence.into_iter().flatten().collect::<Vec<_>>().join(" "),
            hint,
            lines: Vec::new(),
            trail: String::new(),
            checks: finding.checks.iter().map(|check| check.number()).collect(),
            cell: finding.example.map(|example| example.y),
            figure: finding.figure.clone(),
        }
    }
}
