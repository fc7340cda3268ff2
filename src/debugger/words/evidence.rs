//! The numbers that show a finding, and how far they reach.

use super::Voice;
use crate::debugger::model::{Cause, Example, Finding, FindingKind, Habit, OwnLeg, amount};
use crate::say;

impl Voice {
    pub(super) fn evidence(self, finding: &Finding) -> Option<String> {
        match &finding.cause {
            Cause::Writes(wrong) => {
                let quoted = self.slip(&wrong.slips[0]);
                Some(
                    self.later_entries(wrong)
                        .map_or(quoted.clone(), |later| format!("{quoted} {later}")),
                )
            }
            &Cause::WritesOutside { line, y, at } => {
                let (y, at) = (self.cell(y), self.cell(at));
                Some(say!(
                    self,
                    "This step lifts {y}, and line {line} writes to {at}, which has a negative index in the array.",
                    "이 단계에서 {y} 칸의 모래가 흩날릴 때 {line}번째 줄이 {at} 칸에 쓰는데, 배열에서 그 칸의 인덱스는 음수입니다."
                ))
            }
            &Cause::Misreads { at, held, due } => {
                let (at, held, due) = (self.cell(at), amount(held), amount(due));
                Some(say!(
                    self,
                    "Before any sand reaches {at}, the array holds {held} there. The input has {due}.",
                    "모래가 날아오기 전에 {at} 칸의 값은 배열에서 {held}, 입력에서 {due}입니다."
                ))
            }
            Cause::EmptiesFirst { emptying, reading } => Some(say!(
                self,
                "Each time that line {reading} reads the cell, line {emptying} has set it to 0.",
                "{reading}번째 줄이 칸을 읽을 때마다 {emptying}번째 줄이 이미 그 칸을 0으로 만든 뒤입니다."
            )),
            Cause::Transposed => Some(say!(
                self,
                "The array has the input's column as its first index, and the tornado moves as if \
                 that were the row. So it first lifts the sand above the centre, and not the sand \
                 to its left.",
                "배열의 첫 인덱스에 입력의 열을 담았는데 토네이도는 그것이 행인 것처럼 이동합니다. \
                 그래서 가운데 칸의 왼쪽이 아니라 위쪽 칸의 모래를 먼저 흩날립니다."
            )),
            &Cause::LiftsBeforeMoving { lifted, missed } => {
                let (lifted, missed) = (self.cell(lifted), self.cell(missed));
                Some(say!(
                    self,
                    "This step lifts {lifted}, where the tornado still stands, and {missed} is passed over.",
                    "이 단계에서 토네이도가 아직 서 있는 {lifted} 칸의 모래를 흩날리고, {missed} 칸은 건너뜁니다."
                ))
            }
            Cause::Strays { legs, .. } | Cause::WalksAstray { legs, .. } => {
                let leg = |&OwnLeg { heading, length }: &OwnLeg| {
                    format!("{} {length}", self.heading(heading))
                };
                let legs = legs.iter().map(leg).reduce(|all, leg| format!("{all}, {leg}"))?;
                Some(say!(self, "Its first legs are {legs}.", "내 코드의 처음 구간: {legs}."))
            }
            &Cause::Miscounts { total, expected, before, like, is_confirmed } => {
                let (got, lost) = (amount(total.value), amount(expected - before.unwrap_or(0.0)));
                let numbers = match before.map(amount) {
                    None if finding.step.is_some() => say!(
                        self,
                        "So far it comes to {got}, where the program's own steps make it {lost}.",
                        "여기까지 내 코드의 합계는 {got}, 내 코드의 격자로 계산한 값은 {lost}입니다."
                    ),
                    None => say!(
                        self,
                        "It comes to {got}, where the program's own steps make it {lost}.",
                        "내 코드의 합계는 {got}, 내 코드의 격자로 계산한 값은 {lost}입니다."
                    ),
                    Some(before) => say!(
                        self,
                        "It goes from {before} to {got}, while {lost} leaves the grid.",
                        "합계는 {before}에서 {got}(으)로 바뀌는데, 그동안 격자 밖으로 나간 양은 {lost}입니다."
                    ),
                };
                let guess = like.filter(|_| !is_confirmed).map(|miscount| self.miscount(miscount));
                Some(guess.map_or(numbers.clone(), |miscount| {
                    say!(
                        self,
                        "{numbers} That would happen if {miscount}, but one number can fit by \
                         chance.",
                        "{numbers} 가능한 원인: {miscount}. 다만 수 하나는 우연히 맞을 수도 \
                         있습니다."
                    )
                }))
            }
            Cause::Wraps { got, expected } => Some(say!(
                self,
                "It prints {got} for {expected}, and the two differ by a multiple of 65,536.",
                "출력({got})과 기댓값({expected})의 차이가 65,536의 배수입니다."
            )),
            Cause::ShortArray { size, .. } => Some(say!(
                self,
                "With N={size} an index runs out of it.",
                "N={size}에서 인덱스가 범위를 벗어납니다."
            )),
            &Cause::PassesOver { held, .. } => {
                let held = amount(held);
                Some(say!(self, "That cell holds {held}.", "그 칸의 모래의 양은 {held}입니다."))
            }
            &Cause::Skips { y, lifted } => {
                let (y, lifted) = (self.cell(y), amount(lifted));
                Some(say!(
                    self,
                    "It reads {lifted} on {y}, and writes to no other cell.",
                    "{y} 칸에서 읽은 양은 {lifted}인데 다른 칸에는 아무것도 쓰지 않습니다."
                ))
            }
            _ => {
                let Example { step, y, lifted, at, got, expected, .. } = finding.example?;
                let (y, at, lifted, got, expected) =
                    (self.cell(y), self.cell(at), amount(lifted), amount(got), amount(expected));
                Some(say!(
                    self,
                    "Step {step} lifts {lifted} from {y}, and {at} gains {got}, not {expected}.",
                    "{step}단계에서 {y} 칸의 모래({lifted})가 흩날릴 때 {at} 칸의 증가량은 {got}, \
                     올바른 값은 {expected}입니다."
                ))
            }
        }
    }

    /// Which headings have the fault.
    pub(super) fn extent(self, finding: &Finding) -> Option<String> {
        let only = self.headings(&finding.only);
        match &finding.cause {
            Cause::Habits(habits) if matches!(habits[0].1, Habit::Faces(..)) => None,
            Cause::Writes(_) if finding.kind == FindingKind::Edge => None,
            Cause::Writes(wrong) if wrong.is_in_all_judged && !finding.only.is_empty() => {
                Some(say!(
                    self,
                    "I saw it heading {only}, and could judge no other heading.",
                    "{only} 방향에서 확인했고, 다른 방향은 판단할 수 없었습니다."
                ))
            }
            // Each heading may have another pattern than the one that is named.
            Cause::Writes(wrong) if wrong.is_of_turn() && finding.only.len() > 1 => Some(say!(
                self,
                "I saw a pattern that faces the wrong way heading {only}.",
                "{only} 방향에서 비율 표의 방향이 틀린 것을 확인했습니다."
            )),
            Cause::Writes(_) if !finding.only.is_empty() => {
                Some(say!(self, "I saw it heading {only}.", "{only} 방향에서 확인했습니다."))
            }
            _ if !finding.only.is_empty() => {
                Some(say!(self, "It shows only heading {only}.", "{only} 방향에서만 나타납니다."))
            }
            Cause::Habits(_) | Cause::Writes(_) if finding.kind == FindingKind::Pattern => {
                Some(say!(self, "It shows in every heading.", "모든 방향에서 나타납니다."))
            }
            _ => None,
        }
    }

    pub(super) fn rival(self, kind: FindingKind, finding: &Finding) -> String {
        let place = match kind {
            FindingKind::Edge => say!(self, "a bounds test", "범위 검사"),
            FindingKind::Pattern => say!(self, "the pattern's table", "비율 표"),
            _ => say!(self, "the arithmetic", "양 계산"),
        };
        let doubt = say!(
            self,
            "On this input a fault in {place} would look the same.",
            "이 입력에서는 {place} 쪽 실수도 똑같이 보입니다."
        );
        match finding.cause {
            // A traced copy is run on a grid of our own.
            Cause::Writes(_) => doubt,
            _ => say!(
                self,
                "{doubt} A full 9×9 would tell which.",
                "{doubt} 모래가 가득한 9×9 입력으로 구별할 수 있습니다."
            ),
        }
    }
}
