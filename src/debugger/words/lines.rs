//! What is said of the lines that a finding points at.

use super::Voice;
use crate::debugger::evidence::trace::Aspect;
use crate::debugger::locate::{Blame, Suspect, WrongWrite};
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
        let role = match (finding.kind, suspect.aspect) {
            _ if matches!(finding.cause, Cause::ShortArray { .. }) => {
                match blame.suspects[0].line == suspect.line {
                    true => say!(self, "makes the array", "배열을 만듦"),
                    false => say!(self, "runs out of it", "범위를 벗어남"),
                }
            }
            (FindingKind::Path, Aspect::Condition) => {
                say!(self, "decides when to turn or stop", "방향 전환과 종료를 정함")
            }
            (FindingKind::Path, _) => say!(self, "moves the tornado", "토네이도의 위치를 정함"),
            (FindingKind::Total | FindingKind::Output, Aspect::Condition) => {
                say!(self, "decides what is counted", "무엇을 셀지 정함")
            }
            (FindingKind::Total | FindingKind::Output, _) => {
                say!(self, "goes into the answer", "답에 반영됨")
            }
            (_, Aspect::Row) => say!(self, "gives the row", "행을 정함"),
            (_, Aspect::Column) => say!(self, "gives the column", "열을 정함"),
            (_, Aspect::Amount) => say!(self, "gives the amount", "모래의 양을 정함"),
            (_, Aspect::Condition) if blame.write.is_none() => {
                say!(self, "decides whether it happens", "이 조건 때문에 건너뜀")
            }
            (_, Aspect::Condition) => {
                say!(self, "decides whether it happens", "이 조건 때문에 실행됨")
            }
        };
        let values = suspect
            .values
            .iter()
            .map(|value| format!("{} = {}", value.expression, amount(value.number)));
        WordedLine { line: suspect.line, role, values: values.collect() }
    }

    /// From the write that is wrong to the likeliest line.
    pub(super) fn trail(self, blame: &Blame) -> String {
        let Some(&Suspect { line: first, aspect, .. }) = blame.suspects.first() else {
            return String::new();
        };
        let Some(WrongWrite { line, step, at, gain }) = blame.write else {
            return say!(self, "Look first at line {first}.", "{first}번째 줄부터 확인하세요.");
        };
        let (at, gain) = (self.cell(at), amount(gain));
        let write = say!(
            self,
            "In step {step}, line {line} adds {gain} to {at}.",
            "{step}단계에서 {line}번째 줄이 {at} 칸에 {gain}만큼 더합니다."
        );
        match aspect {
            _ if first == line => write,
            Aspect::Row => say!(
                self,
                "{write} That row came from line {first}.",
                "{write} 그 행은 {first}번째 줄에서 나온 값입니다."
            ),
            Aspect::Column => say!(
                self,
                "{write} That column came from line {first}.",
                "{write} 그 열은 {first}번째 줄에서 나온 값입니다."
            ),
            Aspect::Amount => say!(
                self,
                "{write} That amount came from line {first}.",
                "{write} 그 양은 {first}번째 줄에서 나온 값입니다."
            ),
            Aspect::Condition => say!(
                self,
                "{write} That depends on line {first}.",
                "{write} 이 동작은 {first}번째 줄의 조건에 달려 있습니다."
            ),
        }
    }
}
