//! The report on a program's answers alone.

use super::Voice;
use super::mistakes::WordedMistake;
use crate::debugger::explain::{Answer, AnswersDiagnosis};
use crate::say;
use serde::Serialize;

/// More candidates than this are only counted.
const MAX_LISTED: usize = 4;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct AnswerReport {
    pub inputs: Vec<Tried>,
    pub conclusion: String,
    pub is_confirmed: bool,
    /// Whether an answer is wrong, and no further answer can name the mistake.
    pub is_dead_end: bool,
    /// The confirmed mistakes, or else a few candidates.
    pub mistakes: Vec<WordedMistake>,
    /// The input to try next, in the judge's format.
    pub next: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Tried {
    size: usize,
    expected: i64,
}

impl Voice {
    pub fn answers(self, answers: &[Answer], diagnosis: &AnswersDiagnosis) -> AnswerReport {
        let (inputs, candidates) = (answers.len(), diagnosis.candidates.as_deref());
        let conclusion = match (candidates.map(<[_]>::len), diagnosis.is_confirmed) {
            _ if diagnosis.are_all_right => say!(
                self,
                "Right so far. That proves little: a fault may show only on other inputs.",
                "지금까지는 맞습니다. 다른 입력에서만 드러나는 실수가 있을 수 있습니다."
            ),
            (None, _) => say!(
                self,
                "A small input tells as much as this large one, and sooner.",
                "이렇게 큰 입력보다 작은 입력으로 더 빨리 찾을 수 있습니다."
            ),
            (Some(0), _) => say!(
                self,
                "No single known mistake gives these answers. There may be several faults, or one \
                 that is not listed.",
                "알려진 실수 하나로는 이 답이 나오지 않습니다. 실수가 여러 개이거나 목록에 없는 \
                 실수일 수 있습니다."
            ),
            (Some(1), true) => say!(
                self,
                "This mistake gives the program's answer on all {inputs} inputs:",
                "입력 {inputs}개 모두에서 이 실수를 했을 때와 답이 같습니다."
            ),
            (Some(_), true) => say!(
                self,
                "Each of these gives the program's answer on all {inputs} inputs, and answers \
                 cannot tell them apart:",
                "입력 {inputs}개 모두에서 다음 실수들과 답이 같고, 답만으로는 구별할 수 없습니다."
            ),
            (Some(_), false) if diagnosis.next.is_none() => say!(
                self,
                "Answers cannot settle this: these mistakes give the same ones as faults that are \
                 not listed. The boards would tell.",
                "답만으로는 확정할 수 없습니다. 다음 실수는 목록에 없는 다른 실수와 답이 \
                 같습니다. 격자를 출력하면 알 수 있습니다."
            ),
            (Some(count), false) => say!(
                self,
                "Not confirmed: a number often fits by chance. Candidates so far ({count}):",
                "아직 확인되지 않았습니다. 답은 우연히 일치하는 일이 많습니다. 지금까지의 \
                 후보({count}개):"
            ),
        };
        AnswerReport {
            inputs: answers
                .iter()
                .zip(&diagnosis.expected)
                .map(|(answer, &expected)| Tried { size: answer.input.size(), expected })
                .collect(),
            conclusion,
            is_confirmed: diagnosis.is_confirmed,
            is_dead_end: diagnosis.is_dead_end(),
            mistakes: candidates
                .unwrap_or(&[])
                .iter()
                .take(MAX_LISTED)
                .map(|&mistake| self.mistake(mistake))
                .collect(),
            next: diagnosis.next.as_ref().map(ToString::to_string),
        }
    }
}
