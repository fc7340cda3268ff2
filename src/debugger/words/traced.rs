//! What is said of a traced source: how it halted, and what could not be seen.

use super::Voice;
use crate::debugger::evidence::trace::{Halt, Indexing, Visibility};
use crate::debugger::judge::{TranscriptRefusal, Untraced};
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::Snapshot;
use crate::debugger::source::{MAX_SOURCE_BYTES, ProgrammingLanguage, Untraceable};
use crate::say;
use serde::Serialize;

/// A program's own run beside the right one.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TraceReport {
    pub indexing: Option<Indexing>,
    pub has_halted: bool,
    /// The numbers of the checks that it passed.
    pub passed: Vec<usize>,
    pub input: String,
    /// The board at the start, and after each step.
    pub own: Vec<Snapshot>,
    pub right: Vec<Snapshot>,
}

impl TraceReport {
    pub(super) fn of(diagnosis: &TraceDiagnosis) -> Self {
        let from_start = |steps: Vec<Snapshot>| {
            [vec![Snapshot::before_first_step(&diagnosis.input)], steps].concat()
        };
        Self {
            indexing: diagnosis.indexing,
            has_halted: diagnosis.halt.is_some(),
            passed: diagnosis.passed.iter().map(|check| check.number()).collect(),
            input: diagnosis.input.to_string(),
            own: from_start(diagnosis.steps.clone()),
            right: from_start(Snapshot::of_right_run(&diagnosis.input)),
        }
    }
}

impl Voice {
    pub fn halt(self, halt: &Halt) -> String {
        let line = halt
            .line
            .map(|line| match halt.is_line_inferred {
                true => say!(self, ", perhaps at line {line}", "아마도 {line}번째 줄에서 "),
                false => say!(self, " at line {line}", "{line}번째 줄에서 "),
            })
            .unwrap_or_default();
        let step = halt
            .step
            .map(|step| match halt.is_within_step {
                true => say!(self, ", in step {step}", "{step}단계, "),
                false => say!(
                    self,
                    ", after lifting the sand of step {step}",
                    "{step}단계의 모래를 읽은 뒤, "
                ),
            })
            .unwrap_or_default();
        match &halt.error {
            Some(error) => say!(
                self,
                "It stops with an error{line}{step}: {error}",
                "{step}{line}오류로 멈춥니다: {error}"
            ),
            None => say!(
                self,
                "It was stopped{line}{step}, after far more work than so small a grid takes. Look \
                 for a loop that never ends.",
                "{step}{line}실행을 중단했습니다. 작은 격자인데도 끝나지 않습니다. 무한 반복이 \
                 있는지 확인하세요."
            ),
        }
    }

    pub fn visibility(self, visibility: Visibility) -> Option<String> {
        Some(match visibility {
            Visibility::Whole | Visibility::Wiped { .. } => return None,
            Visibility::NoBoard => self.no_board(),
            Visibility::WalkOnly => say!(
                self,
                "This run adds sand to no cell, so I followed only its moves.",
                "이번 실행에서는 어느 칸에도 모래를 더하지 않아서 토네이도의 이동만 확인했습니다."
            ),
            Visibility::NothingYet => say!(
                self,
                "It reads the grid, and adds sand to no cell yet. Until it does, I can follow a \
                 spiral only in two plain variables.",
                "격자는 읽었고, 아직 어느 칸에도 모래를 더하지 않습니다. 그 전에는 일반 변수 두 개로 \
                 움직이는 나선만 확인할 수 있습니다."
            ),
            Visibility::LostAfter { step } => say!(
                self,
                "I could follow the board only to step {step}. After that a cell changed in a way \
                 that I did not see, perhaps by an index out of range.",
                "격자를 {step}단계까지만 따라갔습니다. 그 뒤에 칸의 값이 알 수 없는 경로로 \
                 바뀌었습니다. 범위를 벗어난 인덱스 때문일 수 있습니다."
            ),
            Visibility::FullAfter { step } => say!(
                self,
                "My trace had room only up to step {step}, so I did not see the rest. A long \
                 loop, such as one over all of a large array, uses it up.",
                "기록할 공간이 부족해 {step}단계까지만 따라갔습니다. 큰 배열 전체를 도는 \
                 반복문처럼 긴 반복문이 있으면 공간이 금방 찹니다."
            ),
            Visibility::CopyHaltedAfter { step } => say!(
                self,
                "My traced copy stopped after step {step}, where the program itself goes on. An \
                 index out of range or a variable with no value can do that.",
                "프로그램은 멈추지 않지만 검사용 코드는 {step}단계 뒤에 멈췄습니다. 범위를 벗어난 \
                 인덱스나 초기화하지 않은 변수 때문일 수 있습니다."
            ),
        })
    }

    fn no_board(self) -> String {
        let said = say!(
            self,
            "I could not follow the board, so I did not see its writes. I look for one array that \
             holds the grid as it is given and is never turned, with sand that is read from one \
             cell and added to others, as in board[r][c].",
            "격자를 따라갈 수 없어서 어느 칸에 무엇을 쓰는지 보지 못했습니다. 입력을 그대로 담고 \
             회전하지 않는 배열 하나에서 board[r][c] 꼴로 모래를 읽고 더하는 코드만 따라갈 수 \
             있습니다."
        );
        match self.subject {
            Some(ProgrammingLanguage::Python) => say!(
                self,
                "{said} In Python, [[0] * n] * n makes every row the same list.",
                "{said} 파이썬에서 [[0] * n] * n은 모든 행을 같은 리스트로 만듭니다."
            ),
            _ => said,
        }
    }

    pub(super) fn untraced(self, reason: Untraced) -> String {
        match reason {
            Untraced::Source(reason) => self.untraceable(reason),
            Untraced::CopyFailed => say!(
                self,
                "I cannot point at a line, because my traced copy of this source did not run.",
                "이 소스의 검사용 코드가 실행되지 않아서 줄을 짚어 드릴 수 없습니다."
            ),
        }
    }

    pub fn untraceable(self, reason: Untraceable) -> String {
        let limit = MAX_SOURCE_BYTES >> 20;
        match reason {
            Untraceable::Bracket { line } => say!(
                self,
                "A bracket at line {line} has no partner. Is the source whole?",
                "{line}번째 줄의 괄호 짝이 맞지 않습니다. 소스를 끝까지 복사했는지 확인하세요."
            ),
            Untraceable::NoMain => say!(
                self,
                "The source has no main function. Is it whole?",
                "소스에 main 함수가 없습니다. 소스를 끝까지 복사했는지 확인하세요."
            ),
            Untraceable::TooLong => say!(
                self,
                "The source is too long to trace. The limit is {limit} MiB, and 20,000 \
                 assignments and indices.",
                "소스가 너무 길어서 추적할 수 없습니다. {limit} MiB, 대입과 인덱스 20,000개까지 \
                 가능합니다."
            ),
        }
    }

    pub fn unread(self, reason: TranscriptRefusal) -> String {
        match reason {
            TranscriptRefusal::NoTrace => say!(
                self,
                "This is not what the traced copy prints. That has a line “=== sand trace”. Run \
                 the copy, and not your own source. If only the copy fails to compile, use “Paste \
                 my debug output”.",
                "검사용 코드의 출력이 아닙니다. 출력에는 “=== sand trace” 줄이 있습니다. 원래 \
                 소스가 아니라 검사용 코드를 실행하세요. 검사용 코드만 컴파일되지 않는다면 \
                 “디버그 출력으로 찾기”를 쓰세요."
            ),
            TranscriptRefusal::StartMissing => say!(
                self,
                "The start of the trace is cut off. Copy from the line “=== sand trace”.",
                "출력의 앞부분이 잘렸습니다. “=== sand trace” 줄부터 복사하세요."
            ),
            TranscriptRefusal::EndMissing => say!(
                self,
                "The end of the trace is cut off. Copy down to the line “=== end of trace”.",
                "출력의 뒷부분이 잘렸습니다. “=== end of trace” 줄까지 복사하세요."
            ),
            TranscriptRefusal::Stale => say!(
                self,
                "This trace comes from another source, or from this one before an edit. Copy the \
                 traced copy again, and run that.",
                "다른 소스이거나 고치기 전 소스의 출력입니다. 검사용 코드를 다시 복사해서 \
                 실행하세요."
            ),
            TranscriptRefusal::Damaged => say!(
                self,
                "Part of the trace is missing or changed, since its checksum does not fit. Copy \
                 the whole output again.",
                "검사합이 맞지 않습니다. 출력의 일부가 빠졌거나 바뀌었으니 전체를 다시 복사하세요."
            ),
        }
    }
}
