//! What each cause of a finding is called, and what to look for.

use super::Voice;
use super::habits::Advice;
use crate::debugger::model::{Cause, Entries, Finding, FindingKind, amount};
use crate::debugger::source::ProgrammingLanguage;
use crate::say;
use crate::sim::Point;

impl Voice {
    pub(super) fn cause(self, finding: &Finding) -> Advice {
        let advice = |what, hint| Advice { what, hint };
        let spiral = || {
            say!(
                self,
                "From the centre the legs are left 1, down 1, right 2, up 2, left 3, and every \
                 cell is lifted on arrival.",
                "가운데 칸에서 왼쪽 1, 아래쪽 1, 오른쪽 2, 위쪽 2, 왼쪽 3칸 순으로 가고, 도착하는 \
                 칸마다 모래가 흩날립니다."
            )
        };
        let start = || {
            say!(
                self,
                "The start and the reading must agree on which indices the centre has.",
                "시작 위치와 입력을 담는 곳에서 가운데 칸의 인덱스가 같아야 합니다."
            )
        };
        let end = self.cell(Point::new(0, 0));
        let stop = || {
            say!(
                self,
                "Stop once {end} has been scattered.",
                "{end} 칸의 모래를 흩날린 뒤 멈추세요."
            )
        };
        match &finding.cause {
            Cause::Habits(habits) => self.habits(habits),
            Cause::Writes(wrong) => self.wrong_writes(finding.kind, wrong),
            &Cause::WalksAstray { to, due, .. } => {
                let (to, due) = (self.cell(to), self.cell(due));
                advice(
                    say!(
                        self,
                        "the tornado moves to {to}, where it should be on {due}",
                        "토네이도가 {due} 칸이 아니라 {to} 칸으로 이동합니다"
                    ),
                    spiral(),
                )
            }
            Cause::EditHelps => advice(
                say!(
                    self,
                    "a small change gives right answers on the small grids that I tried",
                    "조금 고치면 실행해 본 작은 격자에서 모두 정답이 나옵니다"
                ),
                say!(
                    self,
                    "I saw no wrong write, so I cannot say why. Work out by hand what that line does.",
                    "잘못된 쓰기는 찾지 못해서 이유는 알 수 없습니다. 그 줄이 하는 일을 손으로 따라가 보세요."
                ),
            ),
            Cause::Misreads { .. } => advice(
                say!(
                    self,
                    "the array does not begin as the grid that was given",
                    "배열에 담긴 처음 상태가 입력 격자와 다릅니다"
                ),
                say!(
                    self,
                    "Look at the bounds and the indices of the loops that read: there are N rows of N numbers.",
                    "입력을 읽는 반복문의 범위와 인덱스를 확인하세요. N개씩 N줄입니다."
                ),
            ),
            Cause::Transposed => advice(
                say!(
                    self,
                    "rows and columns are exchanged between the reading and the moves",
                    "입력을 담을 때와 이동할 때 행과 열이 서로 바뀌어 있습니다"
                ),
                say!(
                    self,
                    "I cannot tell which order you meant. Exchange the two indices where the grid \
                     is read, or else in the moves and the pattern.",
                    "어느 순서를 의도했는지는 알 수 없습니다. 격자를 읽는 곳의 두 인덱스를 \
                     맞바꾸거나, 이동과 비율 표의 행과 열을 맞바꾸세요."
                ),
            ),
            Cause::LiftsBeforeMoving { .. } => advice(
                say!(self, "it scatters before it moves", "이동하기 전에 모래를 흩날립니다"),
                say!(
                    self,
                    "Move first, and then scatter the cell that you arrive on.",
                    "먼저 이동하고, 도착한 칸의 모래를 흩날리세요."
                ),
            ),
            &Cause::Strays { lifted, due: Some(due), .. } => {
                let (lifted, due) = (self.cell(lifted), self.cell(due));
                advice(
                    say!(
                        self,
                        "the program lifts {lifted}, where the tornado should be on {due}",
                        "{due} 칸이 아니라 {lifted} 칸의 모래를 흩날립니다"
                    ),
                    if finding.may_start_off_centre() {
                        format!("{} {}", start(), spiral())
                    } else {
                        spiral()
                    },
                )
            }
            &Cause::LeavesGrid { due: Some(due) } => {
                let due = self.cell(due);
                advice(
                    say!(
                        self,
                        "the tornado leaves the grid, where it should be on {due}",
                        "토네이도가 {due} 칸으로 가지 않고 격자 밖으로 나갑니다"
                    ),
                    spiral(),
                )
            }
            Cause::LeavesGrid { .. } => advice(
                say!(
                    self,
                    "the run should be over, and the tornado leaves the grid",
                    "끝나야 할 때 멈추지 않고 토네이도가 격자 밖으로 나갑니다"
                ),
                stop(),
            ),
            &Cause::Strays { lifted, .. } => {
                let lifted = self.cell(lifted);
                advice(
                    say!(
                        self,
                        "the run should be over, and the program goes on to lift {lifted}",
                        "끝나야 할 때 멈추지 않고 {lifted} 칸의 모래를 흩날립니다"
                    ),
                    stop(),
                )
            }
            &Cause::Stops { at, steps_missing, is_last_leg } => {
                let at = self.cell(at);
                let what = match (is_last_leg, steps_missing) {
                    (true, _) => say!(
                        self,
                        "after {at}, the last leg is missing",
                        "{at} 칸 다음의 마지막 직선 구간이 빠졌습니다"
                    ),
                    (_, 1) => say!(
                        self,
                        "after {at}, the last step is missing",
                        "{at} 칸 다음의 마지막 한 단계가 빠졌습니다"
                    ),
                    _ => say!(
                        self,
                        "after {at}, the last {steps_missing} steps are missing",
                        "{at} 칸 다음의 마지막 {steps_missing}단계가 빠졌습니다"
                    ),
                };
                advice(
                    what,
                    say!(
                        self,
                        "Look at what ends the walk. It must go on until its last leg has run \
                         along the top row, and scattered {end} too.",
                        "이동이 어디서 끝나는지 확인하세요. 마지막 구간이 맨 윗줄을 따라가며 {end} \
                         칸의 모래를 흩날릴 때까지 이어져야 합니다."
                    ),
                )
            }
            Cause::TurnsEarly => advice(
                say!(
                    self,
                    "at each corner the sand is scattered with the next leg's pattern",
                    "모퉁이마다 다음 구간의 방향으로 모래를 흩날립니다"
                ),
                say!(
                    self,
                    "Move, scatter the cell that you arrive on, and only then turn.",
                    "이동하고, 도착한 칸의 모래를 흩날린 다음에 방향을 바꾸세요."
                ),
            ),
            &Cause::Unexplained(entries) => {
                let shares = if entries == Entries::NONE {
                    say!(self, "a cell outside the pattern", "비율 표 밖의 칸")
                } else {
                    self.entries(entries)
                };
                match finding.kind {
                    FindingKind::Edge => advice(
                        say!(
                            self,
                            "near the edge, the sand is wrong for {shares}",
                            "가장자리 근처에서 모래의 양이 틀립니다({shares})"
                        ),
                        say!(
                            self,
                            "I cannot tell the exact cause. Look at the bounds tests, and at what \
                             is skipped when one fails.",
                            "정확한 원인은 알 수 없습니다. 범위 검사와, 범위를 벗어났을 때 \
                             건너뛰는 코드를 확인하세요."
                        ),
                    ),
                    FindingKind::Pattern => advice(
                        say!(
                            self,
                            "sand lands in the wrong place for {shares}",
                            "모래가 엉뚱한 칸에 쌓입니다({shares})"
                        ),
                        say!(
                            self,
                            "I cannot tell the exact cause. Compare the two patterns, and check \
                             this heading's offsets.",
                            "정확한 원인은 알 수 없습니다. 두 표를 비교하고 이 방향의 (dr, dc)를 \
                             확인하세요."
                        ),
                    ),
                    _ => advice(
                        say!(
                            self,
                            "the amount is wrong for {shares}",
                            "모래의 양이 틀립니다({shares})"
                        ),
                        say!(
                            self,
                            "I cannot tell the exact cause. Work this step out by hand, and \
                             compare.",
                            "정확한 원인은 알 수 없습니다. 이 단계를 손으로 계산해서 비교해 \
                             보세요."
                        ),
                    ),
                }
            }
            &Cause::Miscounts { like, is_confirmed, .. } => advice(
                like.filter(|_| is_confirmed).map_or_else(
                    || {
                        say!(
                            self,
                            "the lost sand is miscounted",
                            "격자 밖으로 나간 모래를 잘못 셉니다"
                        )
                    },
                    |miscount| self.miscount(miscount),
                ),
                say!(
                    self,
                    "Look at how the answer is worked out. It must count every share that leaves \
                     once, α included, and no sand that stays.",
                    "답을 구하는 곳을 확인하세요. α를 포함해 밖으로 나간 양은 모두 한 번씩 세고, \
                     격자에 남은 모래는 세지 않아야 합니다."
                ),
            ),
            Cause::WritesOutside { .. } => advice(
                say!(
                    self,
                    "sand that leaves the grid is written outside the array",
                    "격자 밖으로 나가는 모래를 배열의 범위 밖에 씁니다"
                ),
                say!(
                    self,
                    "Write a share only if its cell is on the grid, or give the array a border of two cells.",
                    "격자 안의 칸일 때만 더하거나, 배열에 두 칸짜리 테두리를 두세요."
                ),
            ),
            Cause::Wraps { .. } => advice(
                say!(
                    self,
                    "the total overflows a 16-bit number",
                    "합계가 16비트 정수의 범위를 넘습니다"
                ),
                say!(
                    self,
                    "The answer can come near 250,000,000, so keep it in an int.",
                    "답은 2억 5천만 가까이 될 수 있으니 int에 담으세요."
                ),
            ),
            Cause::ShortArray { name, length, .. } => advice(
                say!(
                    self,
                    "the array {name}, whose length is fixed by the number {length}, is too short",
                    "고정된 수({length})로 크기를 정한 배열 {name}의 공간이 부족합니다"
                ),
                say!(
                    self,
                    "N goes up to 499, so there are up to 499×499 cells. Any border needs room beyond that.",
                    "N은 499까지여서 칸은 최대 499×499개이고, 테두리를 두른다면 그만큼 더 필요합니다."
                ),
            ),
            Cause::Unset { name } => advice(
                say!(
                    self,
                    "the variable {name} is counted up or down, and never gets a first value",
                    "변수 {name}에 초깃값을 주지 않은 채 값을 더하거나 뺍니다"
                ),
                say!(
                    self,
                    "In C and C++, a variable inside a function begins with whatever lay in memory. I cannot judge the steps until it has a value.",
                    "C와 C++에서 함수 안의 변수는 쓰레기 값으로 시작합니다. 초깃값을 준 뒤에야 각 단계를 판단할 수 있습니다."
                ),
            ),
            Cause::SharedRows { name } => advice(
                say!(
                    self,
                    "all the rows of {name} are one and the same list",
                    "{name}의 모든 행이 같은 리스트 하나를 가리킵니다"
                ),
                say!(
                    self,
                    "Multiplying a list does not copy what is in it, so a write to one row shows in all. Make each row anew, as in [[0] * n for _ in range(n)].",
                    "리스트에 수를 곱해도 안의 행은 복사되지 않으므로 한 행을 바꾸면 모든 행이 바뀝니다. [[0] * n for _ in range(n)]처럼 행마다 새로 만드세요."
                ),
            ),
            Cause::Unbound { name, function, .. } => advice(
                say!(
                    self,
                    "the function {function} reads its own {name} before that has a value",
                    "함수 {function}에서 지역 변수 {name}의 값을 정하기 전에 읽습니다"
                ),
                say!(
                    self,
                    "In Python, a name that a function assigns to is a new variable of that function. To change the one outside, declare it global or nonlocal there.",
                    "파이썬에서 함수 안에서 대입하는 이름은 그 함수의 새 변수가 됩니다. 바깥 변수를 바꾸려면 global이나 nonlocal로 선언하세요."
                ),
            ),
            Cause::EmptiesFirst { .. } => advice(
                say!(
                    self,
                    "a cell is emptied before its sand is read, so there is nothing to scatter",
                    "칸의 모래를 읽기 전에 그 칸을 비워서 흩날릴 모래가 없습니다"
                ),
                say!(
                    self,
                    "Empty y only once you have its sand in a variable, or after the last share.",
                    "y 칸은 모래를 변수에 담은 뒤나 모두 흩날린 뒤에 비우세요."
                ),
            ),
            Cause::Skips { .. } => advice(
                say!(
                    self,
                    "the sand on y is read, and none of it is scattered",
                    "y 칸의 모래를 읽기만 하고 흩날리지 않습니다"
                ),
                say!(
                    self,
                    "In all four headings and however little sand there is, α gets what the shares leave.",
                    "네 방향 모두, 모래가 아무리 적어도 비율 칸에 가고 남은 양은 α 칸으로 갑니다."
                ),
            ),
            &Cause::PassesOver { y, .. } => {
                let y = self.cell(y);
                advice(
                    say!(
                        self,
                        "the tornado moves onto {y}, and its sand is not scattered",
                        "토네이도가 {y} 칸으로 이동하지만 그 칸의 모래를 흩날리지 않습니다"
                    ),
                    say!(
                        self,
                        "Every step scatters, in all four headings and however little sand there is.",
                        "네 방향 모두, 모래가 아무리 적어도 단계마다 흩날려야 합니다."
                    ),
                )
            }
            &Cause::PrintsOther(total) => advice(
                say!(
                    self,
                    "the program works out the right total, {total}, and does not print it",
                    "합계({total})는 맞게 구했지만 그 값을 출력하지 않습니다"
                ),
                match self.subject {
                    Some(ProgrammingLanguage::Java) => say!(
                        self,
                        "Look at what is printed: the total alone, as digits. A buffered writer \
                         must be flushed.",
                        "출력하는 곳을 확인하세요. 합계 하나만 숫자로 출력해야 하고, 버퍼에 썼다면 \
                         flush해야 합니다."
                    ),
                    _ => say!(
                        self,
                        "Look at what is printed: the total alone, as digits.",
                        "출력하는 곳을 확인하세요. 합계 하나만 숫자로 출력해야 합니다."
                    ),
                },
            ),
            &Cause::PrintsFloat(value) => {
                let value = amount(value);
                advice(
                    say!(
                        self,
                        "the total is right, and it is printed as {value}.0",
                        "합계는 맞지만 {value}.0처럼 실수로 출력합니다"
                    ),
                    say!(
                        self,
                        "A judge wants an integer. Look for / or a float in the arithmetic.",
                        "채점기는 정수만 받습니다. 계산에 /나 실수가 섞였는지 확인하세요."
                    ),
                )
            }
        }
    }
}
