//! What is said of the lines that a finding points at.

use super::Voice;
use crate::debugger::evidence::trace::Aspect;
use crate::debugger::locate::{Bearing, Blame, Mend, Suspect};
use crate::debugger::model::{Cause, Finding, FindingKind, amount};
use crate::say;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct WordedLine {
    pub line: usize,
    /// What the line has to do with the finding.
    pub role: String,
    /// Such as `nr = 3`.
    pub values: Vec<String>,
}

impl Voice {
    pub(super) fn suspect(self, finding: &Finding, blame: &Blame, suspect: &Suspect) -> WordedLine {
        let Some(aspect) = suspect.aspect else {
            let role = match blame.confirmed.contains(&suspect.line).then_some(blame.mend) {
                Some(Mend::ChangesAndAdds) => {
                    say!(self, "a change around here helps", "이 줄 근처를 고치면 나아짐")
                }
                Some(Mend::Adds) => {
                    say!(self, "more code after this helps", "이 줄 다음에 코드를 추가하면 나아짐")
                }
                _ => say!(self, "a change here helps", "이 줄을 고치면 나아짐"),
            };
            return WordedLine { line: suspect.line, role, values: Vec::new() };
        };
        let is_first = blame.suspects[0].line == suspect.line;
        let role = match finding.cause {
            Cause::ShortArray { .. } if is_first => {
                say!(self, "goes into the array's length", "배열의 크기를 정함")
            }
            Cause::ShortArray { .. } => say!(self, "runs out of it", "범위를 벗어남"),
            Cause::Unset { .. } if is_first => {
                say!(self, "declares it without a value", "초깃값 없이 선언함")
            }
            Cause::Unset { .. } => say!(self, "builds on its value", "그 값에 더하거나 뺌"),
            Cause::SharedRows { .. } if is_first => {
                say!(self, "repeats one row", "같은 행 하나를 되풀이함")
            }
            Cause::SharedRows { .. } => {
                say!(self, "writes to every row", "모든 행을 한꺼번에 바꿈")
            }
            Cause::Unbound { .. } if is_first => {
                say!(self, "begins without a declaration", "선언 없이 시작함")
            }
            Cause::Unbound { .. } => say!(self, "reads it", "그 변수를 읽음"),
            Cause::EmptiesFirst { emptying, .. } if emptying == suspect.line => {
                say!(self, "empties the cell", "칸을 비움")
            }
            Cause::EmptiesFirst { .. } => say!(self, "reads it afterwards", "그 뒤에 칸을 읽음"),
            _ => self.role(finding.kind, aspect, suspect.bearing),
        };
        let values = suspect
            .values
            .iter()
            .map(|value| format!("{} = {}", value.expression, amount(value.number)));
        WordedLine { line: suspect.line, role, values: values.collect() }
    }

    fn role(self, kind: FindingKind, aspect: Aspect, bearing: Bearing) -> String {
        use FindingKind::{Other, Output, Path, Total};
        match (kind, aspect, bearing) {
            (Other, Aspect::Condition, _) => {
                say!(self, "decides what is read", "무엇을 읽을지 정함")
            }
            (Path | Other, Aspect::Amount, _) => say!(self, "fills the array", "배열을 채움"),
            (Path, Aspect::Condition, _) => {
                say!(self, "has a say in the path", "이동 경로에 영향을 줌")
            }
            (.., Bearing::MayGive) => say!(self, "may have a part in it", "관련이 있을 수 있음"),
            (Path, _, Bearing::BuildsList) => {
                say!(self, "helps to lay out the moves", "이동 경로를 미리 만드는 데 쓰임")
            }
            (Path, _, Bearing::Uses) => {
                say!(self, "reads the tornado's cell", "토네이도가 있는 칸을 읽음")
            }
            (Path, ..) => say!(self, "goes into the tornado's cell", "토네이도의 위치를 정함"),
            (Total | Output, Aspect::Condition, _) => {
                say!(self, "has a say in what is counted", "무엇을 셀지에 영향을 줌")
            }
            (Total | Output, ..) => say!(self, "goes into the answer", "답에 반영됨"),
            (_, Aspect::Condition, Bearing::StandsIn { has_run: true }) => {
                say!(self, "has a say in which shares are given", "어느 칸에 더할지에 영향을 줌")
            }
            (.., Bearing::StandsIn { .. }) => {
                say!(self, "helps to give other shares", "다른 칸에 모래를 더하는 데 쓰임")
            }
            (.., Bearing::BuildsList) => {
                say!(self, "helps to build a list that is used", "여기에 쓰이는 리스트를 만듦")
            }
            (.., Bearing::Uses) => say!(self, "writes to the cell", "칸에 씀"),
            (_, Aspect::Row, _) => say!(self, "gives the row", "행을 정함"),
            (_, Aspect::Column, _) => say!(self, "gives the column", "열을 정함"),
            (_, Aspect::Cell, _) => say!(self, "gives the cell", "칸의 위치를 정함"),
            (_, Aspect::Amount, _) => say!(self, "gives the amount", "모래의 양을 정함"),
            (_, Aspect::Condition, _) => {
                say!(self, "has a say in whether it happens", "실행 여부에 영향을 줌")
            }
        }
    }

    pub(super) fn numbered_lines(self, lines: &[usize]) -> String {
        let numbers = self.list(lines.iter().map(usize::to_string));
        let noun = if lines.len() == 1 { "line" } else { "lines" };
        say!(self, "{noun} {numbers}", "{numbers}번째 줄")
    }

    /// From the write that is wrong to the likeliest line.
    pub(super) fn trail(self, finding: &Finding, blame: &Blame) -> String {
        let Some(&Suspect { line: first, aspect, bearing, .. }) = blame.suspects.first() else {
            return String::new();
        };
        let confirmed = self.numbered_lines(&blame.confirmed);
        let place = match blame.mend {
            Mend::Changes => say!(self, "at {confirmed}", "{confirmed}을"),
            _ => say!(self, "around {confirmed}", "{confirmed} 근처를"),
        };
        match (line_of_write(finding), aspect.filter(|_| bearing == Bearing::Gives)) {
            _ if blame.needs_earlier_fixes => say!(
                self,
                "The fix {place} mends this, once the fixes before it are made.",
                "앞의 수정을 적용한 뒤 {place} 고치면 이 문제가 해결됩니다."
            ),
            _ if blame.mend == Mend::Adds => say!(
                self,
                "I ran it with more code after {confirmed}, and that mends this.",
                "{confirmed} 다음에 코드를 추가해서 실행해 보니 이 문제가 해결됐습니다."
            ),
            _ if finding.hides_others() => String::new(),
            // A step past the corner may still be made, on a cell that is empty now.
            _ if !blame.confirmed.is_empty()
                && matches!(finding.cause, Cause::Strays { due: None, .. }) =>
            {
                say!(
                    self,
                    "I ran a change {place}, and then no sand moves after the last step.",
                    "{place} 고쳐서 실행해 보니 마지막 단계 뒤에는 모래가 움직이지 않았습니다."
                )
            }
            _ if !blame.confirmed.is_empty() => say!(
                self,
                "I ran a change {place}, and it mends this.",
                "{place} 고쳐서 실행해 보니 이 문제가 해결됐습니다."
            ),
            (Some(line), _) if line == first => String::new(),
            (Some(_), Some(Aspect::Row)) => say!(
                self,
                "Line {first} goes into that row.",
                "그 행을 정하는 데 {first}번째 줄이 쓰입니다."
            ),
            (Some(_), Some(Aspect::Column)) => say!(
                self,
                "Line {first} goes into that column.",
                "그 열을 정하는 데 {first}번째 줄이 쓰입니다."
            ),
            (Some(_), Some(Aspect::Cell)) => say!(
                self,
                "Line {first} goes into where it lands.",
                "그 칸의 위치는 {first}번째 줄에서 정해집니다."
            ),
            (Some(_), Some(Aspect::Amount)) => say!(
                self,
                "Line {first} goes into that amount.",
                "그 양을 정하는 데 {first}번째 줄이 쓰입니다."
            ),
            _ => say!(
                self,
                "Line {first} is my first suspect, but I have not confirmed it.",
                "{first}번째 줄이 가장 의심되지만 확인한 것은 아닙니다."
            ),
        }
    }
}

fn line_of_write(finding: &Finding) -> Option<usize> {
    finding.quoted_slip()?.write.map(|(_, write)| write.line)
}
