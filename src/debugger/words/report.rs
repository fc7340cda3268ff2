//! The whole report on an output, ready to be laid out.

use super::Voice;
use super::findings::WordedFinding;
use super::mistakes::WordedMistake;
use crate::debugger::evidence::steps::Cadence;
use crate::debugger::explain::{Basis, Coverage, Diagnosis, Understanding, WrongBoard, WrongCell};
use crate::debugger::model::{Leftover, Verdict, amount};
use crate::say;
use serde::Serialize;

/// Lists of lines and cells stop after this many.
const MAX_LISTED: usize = 5;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub verdict: Verdict,
    pub headline: String,
    /// The first numbers that differ.
    pub details: Vec<String>,
    pub findings: Vec<WordedFinding>,
    /// Introduces `mistakes`.
    pub lead: String,
    pub mistakes: Vec<WordedMistake>,
    pub doubts: Vec<String>,
    /// What the verdict rests on, and what it does not.
    pub checked: Vec<String>,
    /// The step to look at.
    pub step: usize,
    pub board: Option<WrongBoard>,
}

impl Voice {
    pub fn report(self, diagnosis: &Diagnosis) -> Report {
        let (count, reach) = (
            diagnosis.mistakes.len(),
            match diagnosis.answer {
                Some(_) => say!(self, "every board and the answer", "모든 격자와 답"),
                None => say!(self, "the boards, as far as the output goes", "출력된 격자"),
            },
        );
        let lead = match count {
            0 => String::new(),
            1 => say!(
                self,
                "This known mistake gives {reach}:",
                "이 실수를 하면 {reach}까지 똑같이 나옵니다."
            ),
            _ => say!(
                self,
                "Each of these {count} known mistakes gives {reach}, so this input cannot tell \
                 them apart:",
                "다음 {count}가지 실수 모두 {reach}까지 똑같이 나와서 이 입력으로는 구별할 수 \
                 없습니다."
            ),
        };
        let checked = [
            self.understood(&diagnosis.understood),
            self.lines(&diagnosis.checked),
            self.totals(&diagnosis.checked),
            self.coverage(&diagnosis.checked.coverage),
        ];
        Report {
            verdict: diagnosis.verdict,
            headline: self.headline(diagnosis),
            details: self.details(diagnosis),
            findings: diagnosis.findings.iter().map(|finding| self.finding(finding)).collect(),
            lead,
            mistakes: diagnosis.mistakes.iter().map(|&mistake| self.mistake(mistake)).collect(),
            doubts: diagnosis.doubts.iter().map(|doubt| self.doubt(doubt)).collect(),
            checked: checked.into_iter().chain(self.leftover(diagnosis)).collect(),
            step: diagnosis.step.unwrap_or(diagnosis.last_match),
            board: diagnosis.board.clone(),
        }
    }

    fn headline(self, diagnosis: &Diagnosis) -> String {
        let last = diagnosis.last_match;
        match (diagnosis.verdict, diagnosis.step) {
            (Verdict::Match, _) if diagnosis.answer.is_some() => say!(
                self,
                "Every board is right, and so is the answer.",
                "모든 격자와 답이 맞습니다."
            ),
            (Verdict::Match, _) if diagnosis.checked.totals > 0 => {
                say!(self, "Every board and total is right.", "모든 격자와 합계가 맞습니다.")
            }
            (Verdict::Match, _) => say!(
                self,
                "Every board is right. No total was printed, so the counting is unchecked.",
                "모든 격자가 맞습니다. 합계는 출력되지 않아 확인하지 못했습니다."
            ),
            (Verdict::Incomplete, _) => say!(
                self,
                "The boards are right up to step {last}, but I cannot tell whether the program is.",
                "{last}단계까지의 격자는 맞지만, 프로그램이 맞는지는 알 수 없습니다."
            ),
            (_, None) => say!(
                self,
                "The boards agree, but the answer is wrong.",
                "격자는 맞지만 답이 틀렸습니다."
            ),
            (_, Some(0)) => {
                say!(self, "The first board is not the input.", "첫 격자가 입력과 다릅니다.")
            }
            (_, Some(step)) if step == last => say!(
                self,
                "The board still changes after the last step, {step}.",
                "마지막 {step}단계 뒤에도 격자가 바뀝니다."
            ),
            (_, Some(step)) if step == last + 1 => {
                say!(self, "It first goes wrong at step {step}.", "{step}단계에서 처음 틀립니다.")
            }
            (_, Some(step)) => say!(
                self,
                "It first goes wrong between steps {last} and {step}.",
                "{last}단계와 {step}단계 사이에서 처음 틀립니다."
            ),
        }
    }

    fn details(self, diagnosis: &Diagnosis) -> Vec<String> {
        let total = diagnosis.total.map(|total| {
            let (line, got, expected) = (total.line, amount(total.got), total.expected);
            match total.step {
                Some(step) => say!(
                    self,
                    "At line {line} the lost total after step {step} is {got}, not {expected}.",
                    "출력 {line}번째 줄에서 {step}단계까지의 합계는 {got}, 올바른 값은 \
                     {expected}입니다."
                ),
                None => say!(
                    self,
                    "At line {line} the answer is {got}, not {expected}.",
                    "출력 {line}번째 줄의 답은 {got}, 정답은 {expected}입니다."
                ),
            }
        });
        let board = diagnosis.board.as_ref().map(|WrongBoard { line, count, cells, .. }| {
            let cell = |cell: &WrongCell| {
                let (at, got, expected) = (self.cell(cell.at), amount(cell.got), cell.expected);
                say!(self, "{at} is {got}, not {expected}", "{at} {got}(올바른 값 {expected})")
            };
            let cells = self.first_few(cells.iter().map(cell).collect(), *count, "; ");
            say!(
                self,
                "In the board at line {line}: {cells}.",
                "출력 {line}번째 줄에서 시작하는 격자: {cells}."
            )
        });
        total.into_iter().chain(board).collect()
    }

    fn first_few(self, items: Vec<String>, count: usize, separator: &str) -> String {
        let (few, more) = (
            items[..items.len().min(MAX_LISTED)].join(separator),
            count.saturating_sub(MAX_LISTED),
        );
        if more == 0 {
            few
        } else {
            say!(self, "{few}{separator}and {more} more", "{few} 외 {more}개")
        }
    }

    fn understood(self, understood: &Understanding) -> String {
        let Understanding { boards, padding, copies, .. } = *understood;
        let when = match understood.cadence {
            Cadence::Step => say!(self, "one after each step", "매 단계 뒤"),
            Cadence::Leg => say!(self, "one after each leg", "매 직선 구간 뒤"),
            Cadence::BeforeStep => say!(
                self,
                "one before each step, so the last step is not shown",
                "매 단계 전(마지막 단계는 보이지 않음)"
            ),
            Cadence::BeforeLeg => say!(
                self,
                "one before each leg, so the last leg is not shown",
                "매 직선 구간 전(마지막 구간은 보이지 않음)"
            ),
            Cadence::Final => say!(self, "the final board", "마지막에 한 번"),
            Cadence::Irregular => say!(self, "printed several steps apart", "여러 단계 간격"),
        };
        let parts = [
            understood.initial.then(|| say!(self, "the input first", "입력 먼저")),
            Some(when),
            (padding > 0)
                .then(|| say!(self, "starting at index {padding}", "인덱스 {padding}부터")),
            understood.transposed.then(|| say!(self, "stored as [column][row]", "[열][행] 순서")),
            (copies > 1).then(|| say!(self, "in {copies} equal copies", "같은 실행 {copies}번")),
        ];
        let (how, plural) = (
            parts.into_iter().flatten().collect::<Vec<_>>().join(", "),
            if boards == 1 { "" } else { "s" },
        );
        say!(self, "Read {boards} board{plural}: {how}.", "격자 {boards}개를 읽었습니다: {how}.")
    }

    fn lines(self, Basis { unread_lines, other_boards, .. }: &Basis) -> String {
        let list = |lines: &[usize]| {
            self.first_few(
                lines.iter().take(MAX_LISTED).map(usize::to_string).collect(),
                lines.len(),
                ", ",
            )
        };
        let (unread, other) = (list(unread_lines), list(other_boards));
        let unread = match unread_lines.len() {
            0 => say!(self, "No row of numbers was left unread.", "읽지 못한 행은 없습니다."),
            _ => say!(
                self,
                "These lines look like rows, and could not be read as boards: {unread}.",
                "행처럼 보이지만 격자로 읽지 못한 줄: {unread}."
            ),
        };
        match other_boards.len() {
            0 => unread,
            _ => say!(
                self,
                "{unread} Some other array was passed over at these lines: {other}.",
                "{unread} 모래가 아닌 배열로 보고 건너뛴 줄: {other}."
            ),
        }
    }

    fn totals(self, &Basis { totals, answer_line, .. }: &Basis) -> String {
        match (totals, answer_line) {
            (0, None) => say!(
                self,
                "No total was checked: I found neither a running total nor an answer.",
                "중간 합계와 답을 찾지 못해서 합계는 확인하지 않았습니다."
            ),
            (0, Some(line)) => say!(
                self,
                "Checked the answer at line {line}, and found no running total.",
                "출력 {line}번째 줄의 답을 확인했습니다. 중간 합계는 없었습니다."
            ),
            (_, None) => say!(
                self,
                "Checked the running total at {totals} of the boards, and found no final answer.",
                "중간 합계 {totals}개를 확인했습니다. 최종 답은 없었습니다."
            ),
            (_, Some(line)) => say!(
                self,
                "Checked the running total at {totals} of the boards, and the answer at line \
                 {line}.",
                "중간 합계 {totals}개와 출력 {line}번째 줄의 답을 확인했습니다."
            ),
        }
    }

    fn coverage(
        self,
        Coverage { untested_headings, thin_headings, untested_edges }: &Coverage,
    ) -> String {
        let (untested, thin, edges) = (
            self.headings(untested_headings),
            self.headings(thin_headings),
            self.sides(untested_edges.iter().copied().collect()),
        );
        let gaps = [
            (!untested.is_empty()).then(|| {
                say!(
                    self,
                    "no sand is lifted heading {untested}",
                    "{untested} 방향(흩날리는 모래 없음)"
                )
            }),
            (!thin.is_empty()).then(|| {
                say!(
                    self,
                    "too little is lifted heading {thin} to give every share",
                    "{thin} 방향의 작은 비율(모래가 너무 적음)"
                )
            }),
            (!edges.is_empty()).then(|| {
                say!(self, "no sand leaves at the {edges}", "{edges} 가장자리(나가는 모래 없음)")
            }),
        ];
        match gaps.into_iter().flatten().collect::<Vec<_>>().join("; ") {
            gaps if gaps.is_empty() => say!(
                self,
                "This input tests all four headings and all four edges.",
                "이 입력으로 네 방향과 네 가장자리를 모두 시험했습니다."
            ),
            gaps => say!(self, "Never tested here: {gaps}.", "시험하지 못한 부분: {gaps}."),
        }
    }

    fn leftover(self, diagnosis: &Diagnosis) -> Option<String> {
        let what = match diagnosis.understood.leftover {
            Leftover::Nothing => return None,
            Leftover::UntilNextStep => {
                return Some(say!(
                    self,
                    "Each board is printed before y is cleared.",
                    "y를 비우기 전에 격자를 출력합니다."
                ));
            }
            Leftover::Everything => say!(
                self,
                "y keeps its sand after it is scattered.",
                "흩날린 뒤에도 y에 모래가 그대로 남습니다."
            ),
            Leftover::Alpha => {
                say!(self, "α's amount stays on y as well.", "α만큼의 모래가 y에도 남습니다.")
            }
            Leftover::Other => {
                say!(self, "y is not always left at 0.", "y가 0이 되지 않을 때가 있습니다.")
            }
        };
        Some(match diagnosis.has_right_answer() {
            true => say!(
                self,
                "{what} The right answer shows that this is harmless here.",
                "{what} 답이 맞으므로 이 입력에서는 문제가 되지 않습니다."
            ),
            false => say!(
                self,
                "{what} That changes the answer if the program adds up its board, or lifts a cell \
                 twice.",
                "{what} 격자의 합으로 답을 구하거나 같은 칸을 두 번 지나면 답이 달라집니다."
            ),
        })
    }
}
