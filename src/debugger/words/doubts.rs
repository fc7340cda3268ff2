//! What cannot be told, why not, and what would settle it.

use super::Voice;
use crate::debugger::model::{Doubt, Refusal, amount};
use crate::input::ErrorKind;
use crate::say;

impl Voice {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match *refusal {
            Refusal::Text(ref error) => match error.cause {
                ErrorKind::TextTooLong { max_mib } => say!(
                    self,
                    "The output is too long. The limit is {max_mib} MiB.",
                    "출력이 너무 깁니다. {max_mib} MiB까지 읽을 수 있습니다."
                ),
                ErrorKind::NotText => say!(
                    self,
                    "The output is not text, or it is UTF-16 without a byte order mark. Save it \
                     as UTF-8.",
                    "텍스트 파일이 아니거나 BOM이 없는 UTF-16 파일입니다. UTF-8로 저장해 주세요."
                ),
                _ => say!(
                    self,
                    "The output holds too many numbers. Use a smaller input.",
                    "출력에 수가 너무 많습니다. 더 작은 입력을 쓰세요."
                ),
            },
            Refusal::NoBoards { size } => say!(
                self,
                "The output holds no boards. I looked for {size} rows of {size} numbers, as in \
                 the input.",
                "출력에서 입력과 같은 {size}×{size} 격자를 찾지 못했습니다."
            ),
            Refusal::RunTogether { line } => say!(
                self,
                "The numbers in line {line} run together, because one is too long for its column. \
                 Print a space after each number, as with \"%4d \".",
                "출력 {line}번째 줄은 자릿수가 칸의 너비를 넘어서 수가 서로 붙어 있습니다. \"%4d \
                 \"처럼 수마다 뒤에 공백을 넣어 출력하세요."
            ),
            Refusal::NotSand { line } => say!(
                self,
                "The boards from line {line} look like a visit order or flags. Print the array \
                 that holds the sand.",
                "출력 {line}번째 줄부터의 격자는 방문 순서나 방문 표시로 보입니다. 모래의 양이 든 \
                 배열을 출력하세요."
            ),
            Refusal::Shifted { line, by } => say!(
                self,
                "In the board at line {line} the grid starts at index {by}, so its last rows and \
                 columns are cut off. Print N rows and columns from index {by}.",
                "출력 {line}번째 줄에서 시작하는 격자는 인덱스 {by}부터 모래가 들어 있어서 끝 \
                 행과 열이 잘렸습니다. 인덱스 {by}부터 N개씩 출력하세요."
            ),
            Refusal::SeveralRuns { line } => say!(
                self,
                "Another run starts at line {line}, and it differs from the first. Keep only one.",
                "출력 {line}번째 줄에서 앞의 것과 다른 실행이 새로 시작됩니다. 하나만 남기세요."
            ),
            Refusal::OtherInput { line } => say!(
                self,
                "The board at line {line} differs from this input in cells that the tornado has \
                 not reached. The program had another input, or read this one wrongly. Print the \
                 board before the first step to see which.",
                "출력 {line}번째 줄에서 시작하는 격자는 토네이도가 닿지 않은 칸부터 이 입력과 \
                 다릅니다. 다른 입력으로 실행했거나 입력을 잘못 읽었습니다. 첫 단계 전에 격자를 \
                 출력해 보세요."
            ),
            Refusal::MidStep { line } => say!(
                self,
                "The board at line {line} is printed in the middle of a step: some of its shares \
                 arrive only in the next one. Print once a step, after all ten shares.",
                "출력 {line}번째 줄에서 시작하는 격자는 단계 도중의 것입니다. 열 칸에 모두 흩날린 \
                 뒤 단계마다 한 번 출력하세요."
            ),
            Refusal::Turned { line } => say!(
                self,
                "The board at line {line} is a right one, turned or reflected. Print it the way \
                 up that the input has.",
                "출력 {line}번째 줄에서 시작하는 격자는 올바른 격자를 회전하거나 뒤집은 것입니다. \
                 입력과 같은 방향으로 출력하세요."
            ),
        }
    }

    pub(super) fn doubt(self, doubt: &Doubt) -> String {
        match *doubt {
            Doubt::UnknownNumber { line, value, answer } => {
                let (value, answer) = (amount(value), amount(answer));
                say!(
                    self,
                    "I cannot tell whether {value} at line {line} is your answer. If so it is \
                     wrong: the answer is {answer}. Print it last, as “answer: …”.",
                    "출력 {line}번째 줄의 수({value})가 답인지 알 수 없습니다. 답이라면 \
                     틀렸습니다(정답 {answer}). 맨 끝에 “answer: …” 형식으로 출력하세요."
                )
            }
            Doubt::UnknownSeries { line } => say!(
                self,
                "I cannot tell what the numbers from line {line} on are. They are not the right \
                 lost totals. If they are meant to be, label them “lost: …”.",
                "출력 {line}번째 줄부터 격자 사이에 있는 수가 무엇인지 알 수 없습니다. 올바른 \
                 합계와는 다릅니다. 합계라면 “lost: …” 형식으로 출력하세요."
            ),
            Doubt::LossOrTotal { line } => say!(
                self,
                "The numbers from line {line} on may be each step's own loss, or a total that \
                 each step overwrites. Print the final answer too.",
                "출력 {line}번째 줄부터의 수는 단계별로 나간 양일 수도, 단계마다 덮어쓴 합계일 \
                 수도 있습니다. 최종 답도 출력하세요."
            ),
            Doubt::SymmetricInput => say!(
                self,
                "This input is the same with rows and columns swapped, so a board stored as \
                 [column][row] cannot be told from a mirrored path. Use a random input.",
                "이 입력은 행과 열을 바꿔도 같아서, [열][행] 순서로 저장한 것인지 경로가 뒤집힌 \
                 것인지 알 수 없습니다. 무작위 입력을 쓰세요."
            ),
            Doubt::StopsOrCutOff { step } => say!(
                self,
                "The boards stop at step {step}. Either the output is cut off or the program \
                 stops early. Print every step, and the answer at the end.",
                "격자가 {step}단계에서 끝납니다. 출력이 잘렸거나 프로그램이 일찍 멈춘 것입니다. \
                 모든 단계와 최종 답을 출력하세요."
            ),
            Doubt::CutInNumber => say!(
                self,
                "The output ends in the first digits of the right number, so I took it as cut off \
                 there.",
                "출력이 올바른 수의 앞자리에서 끝나므로 거기서 잘린 것으로 보았습니다."
            ),
            Doubt::LastMoveUnseen => say!(
                self,
                "The last move is not shown. Either the boards come before each move, or the \
                 program never makes it. Print the answer too.",
                "마지막 이동이 보이지 않습니다. 이동 전에 격자를 출력했거나 마지막 이동이 빠진 \
                 것입니다. 답도 함께 출력하세요."
            ),
            Doubt::StartMissing => say!(
                self,
                "The first board is already wrong and several steps into the run, so a fault may \
                 begin before the step given. Paste the output from its start.",
                "첫 격자가 이미 여러 단계 뒤의 것이고 틀려 있어서, 적힌 단계보다 먼저 틀렸을 수 \
                 있습니다. 출력을 처음부터 붙여넣으세요."
            ),
            Doubt::StepsUnread => say!(
                self,
                "Some steps are missing where lines could not be read, so those were not checked.",
                "읽지 못한 줄에 해당하는 단계는 확인하지 못했습니다."
            ),
            Doubt::TooFarApart => say!(
                self,
                "The boards are too far apart to tell what each step did. Print one after every \
                 step.",
                "격자 사이의 간격이 넓어서 각 단계가 한 일을 알 수 없습니다. 단계마다 격자를 \
                 출력하세요."
            ),
            Doubt::InputUnconfirmed => say!(
                self,
                "One board does not show that the program had this input. Print the board before \
                 the first step too.",
                "격자 하나만으로는 이 입력으로 실행했는지 확인할 수 없습니다. 첫 단계 전의 격자도 \
                 출력하세요."
            ),
            Doubt::IrregularLeftover => say!(
                self,
                "Some sand stays on y that is neither all of it nor always α. If it should have \
                 been counted as lost, the answer is wrong. Print the answer too.",
                "y에 일정하지 않은 양의 모래가 남습니다. 밖으로 나간 모래로 세어야 할 양이라면 \
                 답이 틀립니다. 답도 함께 출력하세요."
            ),
            Doubt::WrongAnswerUnseen { got, answer } => {
                let (got, answer) = (amount(got), amount(answer));
                say!(
                    self,
                    "The answer is {got}, not {answer}, but the boards end before the run does, \
                     so I cannot tell why. Print one after every step.",
                    "답이 틀렸지만(내 답 {got}, 정답 {answer}) 격자가 중간에 끝나서 원인을 알 수 \
                     없습니다. 매 단계가 끝난 뒤 격자를 출력하세요."
                )
            }
        }
    }
}
