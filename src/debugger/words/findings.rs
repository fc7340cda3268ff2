//! A finding in words.

use super::habits::Advice;
use super::lines::WordedLine;
use super::{Voice, capital};
use crate::debugger::locate::LocatedFinding;
use crate::debugger::model::{
    Cause, Entries, Example, Figure, Finding, FindingKind, Habit, OwnLeg, amount,
};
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

    fn cause(self, finding: &Finding) -> Advice {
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
                say!(
                    self,
                    "Look at what is printed: the total alone, as digits. A buffered writer must \
                     be flushed.",
                    "출력하는 곳을 확인하세요. 합계 하나만 숫자로 출력해야 하고, 버퍼에 썼다면 \
                     flush해야 합니다."
                ),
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

    fn evidence(self, finding: &Finding) -> Option<String> {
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
    fn extent(self, finding: &Finding) -> Option<String> {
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

    fn rival(self, kind: FindingKind, finding: &Finding) -> String {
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
