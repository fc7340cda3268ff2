//! What is said of a traced source: how it did, how it halted, and what could not be seen.

use super::Voice;
use super::findings::WordedFinding;
use crate::debugger::evidence::trace::{Halt, Indexing, TraceRefusal, Visibility};
use crate::debugger::locate::TraceDiagnosis;
use crate::debugger::model::{Grade, Snapshot, Verdict};
use crate::debugger::source::{MAX_SOURCE_BYTES, Quirk, Untraceable};
use crate::say;
use serde::Serialize;

/// All that one trace shows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TraceReport {
    pub verdict: Verdict,
    /// How the program did on this one input.
    pub grade: Grade,
    pub headline: String,
    /// Where it crashed, or ran on for ever.
    pub line: Option<usize>,
    /// Their cells are named by the program's own indices.
    pub findings: Vec<WordedFinding>,
    pub indexing: Option<Indexing>,
    pub doubt: Option<String>,
    /// Whether the board was followed to the end of the run, so that no finding is left out.
    pub is_whole: bool,
    /// Whether another input may show more.
    pub shows_nothing: bool,
    pub input: String,
    /// The board at the start, and after each step.
    pub own: Vec<Snapshot>,
    pub right: Vec<Snapshot>,
}

impl Voice {
    pub fn trace_report(self, diagnosis: &TraceDiagnosis) -> TraceReport {
        let size = diagnosis.input.size();
        let verdict = diagnosis.verdict();
        let headline = match (&diagnosis.halt, verdict) {
            (Some(halt), _) => self.halt(halt),
            (None, Verdict::Differs) => {
                self.wrong_answer(&diagnosis.input, diagnosis.printed_answer)
            }
            (None, Verdict::Incomplete) => say!(
                self,
                "The answer for this {size}×{size} is right, but the steps are not.",
                "이 {size}×{size} 입력의 답은 맞지만 과정이 다릅니다."
            ),
            (None, Verdict::Match) => say!(
                self,
                "It is right on this {size}×{size}. No other size was tried, and nor was its \
                 speed.",
                "이 {size}×{size} 입력에서는 맞습니다. 다른 크기와 실행 시간은 확인하지 \
                 않았습니다."
            ),
        };
        let own_voice = diagnosis.indexing.map_or(self, |indexing| self.counting_like(indexing));
        let from_start = |steps: Vec<Snapshot>| {
            [vec![Snapshot::before_first_step(&diagnosis.input)], steps].concat()
        };
        TraceReport {
            verdict,
            grade: diagnosis.grade(),
            headline,
            line: diagnosis.halt.as_ref().and_then(|halt| halt.line),
            findings: diagnosis
                .findings
                .iter()
                .map(|located| own_voice.located_finding(located))
                .collect(),
            indexing: diagnosis.indexing,
            doubt: self.visibility(diagnosis.visibility).filter(|_| verdict != Verdict::Match),
            is_whole: diagnosis.is_whole(),
            shows_nothing: diagnosis.shows_nothing(),
            input: diagnosis.input.to_string(),
            own: from_start(diagnosis.steps.clone()),
            right: from_start(Snapshot::of_right_run(&diagnosis.input)),
        }
    }

    pub fn halt(self, halt: &Halt) -> String {
        let line = halt
            .line
            .map(|line| say!(self, " at line {line}", "{line}번째 줄에서 "))
            .unwrap_or_default();
        let step = halt
            .step
            .map(|step| say!(self, ", in step {step}", "{step}단계, "))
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
            Visibility::Whole => return None,
            Visibility::NoBoard => say!(
                self,
                "I cannot point at a line, because I could not follow the board. I look for sand \
                 that is read from one cell and added to others, as in board[r][c], in one array \
                 that is never turned. In Python, [[0] * n] * n makes every row the same list.",
                "격자를 따라갈 수 없어서 줄을 짚어 드릴 수 없습니다. 회전하지 않는 배열 하나에서 \
                 board[r][c] 꼴로 모래를 읽고 더하는 코드만 따라갈 수 있습니다. 파이썬에서 [[0] * \
                 n] * n은 모든 행을 같은 리스트로 만듭니다."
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
                "The trace had room only up to step {step}. Remove debug output and loops over \
                 the whole array, and try again.",
                "기록할 공간이 부족해 {step}단계까지만 따라갔습니다. 디버그 출력과 배열 전체를 \
                 도는 반복문을 지우고 다시 해 보세요."
            ),
        })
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

    pub fn unread(self, reason: TraceRefusal) -> String {
        match reason {
            TraceRefusal::NoTrace => say!(
                self,
                "This is not what the traced copy prints. That begins with “=== sand trace”. Run \
                 the copy, and not your own source. If only the copy fails to compile, use “Paste \
                 my debug output”.",
                "검사용 코드의 출력이 아닙니다. 출력은 “=== sand trace”로 시작합니다. 원래 소스가 \
                 아니라 검사용 코드를 실행하세요. 검사용 코드만 컴파일되지 않는다면 “디버그 \
                 출력으로 찾기”를 쓰세요."
            ),
            TraceRefusal::StartMissing => say!(
                self,
                "The start of the trace is cut off. Copy from the line “=== sand trace”.",
                "출력의 앞부분이 잘렸습니다. “=== sand trace” 줄부터 복사하세요."
            ),
            TraceRefusal::EndMissing => say!(
                self,
                "The end of the trace is cut off. Copy down to the line “=== end of trace”.",
                "출력의 뒷부분이 잘렸습니다. “=== end of trace” 줄까지 복사하세요."
            ),
            TraceRefusal::Stale => say!(
                self,
                "This trace comes from another source, or from this one before an edit. Copy the \
                 traced copy again, and run that.",
                "다른 소스이거나 고치기 전 소스의 출력입니다. 검사용 코드를 다시 복사해서 \
                 실행하세요."
            ),
            TraceRefusal::Damaged => say!(
                self,
                "Part of the trace is missing or changed, since its checksum does not fit. Copy \
                 the whole output again.",
                "검사합이 맞지 않습니다. 출력의 일부가 빠졌거나 바뀌었으니 전체를 다시 복사하세요."
            ),
        }
    }

    /// What a judge would reject.
    pub fn quirk(self, quirk: &Quirk) -> String {
        match quirk {
            Quirk::ReadsFile { line } => say!(
                self,
                "line {line} reads a file. A judge gives the input on standard input.",
                "{line}번째 줄에서 파일을 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."
            ),
            Quirk::NeedsFile => say!(
                self,
                "the program reads a file. A judge gives the input on standard input.",
                "프로그램이 파일을 읽습니다. 채점기는 표준 입력으로 입력을 줍니다."
            ),
            Quirk::MissesFile => say!(
                self,
                "the program stops at a file that is not there, here or on a judge. Read standard \
                 input, and check it again.",
                "없는 파일을 열다가 멈춥니다. 채점기에도 그 파일은 없습니다. 표준 입력을 읽도록 \
                 고친 뒤 다시 채점하세요."
            ),
            Quirk::WritesFile { line } => say!(
                self,
                "line {line} writes a file. A judge reads only standard output.",
                "{line}번째 줄에서 파일에 씁니다. 채점기는 표준 출력만 읽습니다."
            ),
            Quirk::Package { line } => say!(
                self,
                "line {line} declares a package, which a judge rejects.",
                "{line}번째 줄의 package 선언은 제출 전에 지워야 합니다."
            ),
            Quirk::ClassName { name } => say!(
                self,
                "the class is called {name}. A judge needs Main.",
                "클래스 이름이 {name}입니다. 제출하려면 Main이어야 합니다."
            ),
            Quirk::Cp949 => say!(
                self,
                "the file is in CP949. A judge expects UTF-8.",
                "파일이 CP949로 저장되어 있습니다. 채점기는 UTF-8로 읽습니다."
            ),
            Quirk::ReadsCount => say!(
                self,
                "the program first reads a number of test cases. This problem gives none.",
                "프로그램이 테스트 케이스 개수를 먼저 읽습니다. 이 문제의 입력에는 개수가 \
                 없습니다."
            ),
        }
    }
}
