//! What a program does, and what to look for in its source.

use super::{Voice, offset};
use crate::debugger::model::{Alpha, Border, Entries, Habit, Miscount, Part, Rounding};
use crate::say;
use crate::sim::Heading;
use crate::sim::rule::TABLE;

/// A clause without its full stop, and a sentence of advice.
pub struct Advice {
    pub what: String,
    pub hint: String,
}

impl Voice {
    /// The habits of one cause. Those of the first heading stand for the others.
    pub(super) fn habits(self, habits: &[(Heading, Habit)]) -> Advice {
        let (heading, habit) = habits[0];
        let clauses = habits
            .iter()
            .filter(|&&(of, habit)| of == heading || matches!(habit, Habit::Faces(..)));
        let mut clauses: Vec<String> =
            clauses.map(|&(heading, habit)| self.habit(heading, habit)).collect();
        clauses.dedup();
        Advice { what: clauses.join("; "), hint: self.hint(habit) }
    }

    pub(super) fn habit(self, heading: Heading, habit: Habit) -> String {
        let (shares, own) = (self.entries(habit.entries()), self.heading(heading));
        match habit {
            Habit::Rounds(Rounding::Up) => {
                say!(self, "shares are rounded up", "소수점 아래를 올립니다")
            }
            Habit::Rounds(Rounding::Nearest { .. }) => {
                say!(self, "shares are rounded to the nearest", "소수점 아래를 반올림합니다")
            }
            Habit::Rounds(Rounding::None | Rounding::Down) => {
                say!(self, "shares are not rounded", "소수점 아래를 버리지 않습니다")
            }
            Habit::Rounds(Rounding::DividesFirst) => say!(
                self,
                "the sand is divided by 100 before it is multiplied",
                "비율을 곱하기 전에 100으로 먼저 나눕니다"
            ),
            Habit::Rounds(Rounding::DropsOneGrain) => say!(
                self,
                "a share of exactly one grain is dropped",
                "정확히 1이 되는 양을 0으로 계산합니다"
            ),
            Habit::Rounds(Rounding::ToNothing) => {
                say!(self, "every share is 0", "모든 비율 칸의 양이 0입니다")
            }
            Habit::Dwindles(_) => say!(
                self,
                "each percentage is taken of what the earlier shares left",
                "처음 모래의 양이 아니라 남은 양에 비율을 곱합니다"
            ),
            Habit::GivesAlpha(Alpha::Percent(0)) => {
                say!(self, "α gets nothing", "α 칸에 모래가 가지 않습니다")
            }
            Habit::GivesAlpha(Alpha::Percent(percent)) => say!(
                self,
                "α gets {percent}% of the sand, and not the rest",
                "α 칸에 나머지 대신 {percent}%를 보냅니다"
            ),
            Habit::GivesAlpha(Alpha::RestOfSum | Alpha::Rest) => say!(
                self,
                "α gets the sand less 45% of it, rounded only once",
                "α를 구할 때 45%를 한꺼번에 계산해서 뺍니다"
            ),
            Habit::GivesAlpha(Alpha::Overlooks(Entries::SHARES)) => say!(
                self,
                "α gets all the sand, with no share subtracted",
                "α를 구할 때 흩날린 양을 빼지 않습니다"
            ),
            Habit::GivesAlpha(Alpha::Overlooks(entries)) => {
                let shares = self.entries(entries);
                say!(
                    self,
                    "{shares} is not subtracted from α",
                    "α를 구할 때 빼지 않는 양이 있습니다({shares})"
                )
            }
            Habit::Assigns(_) => say!(
                self,
                "the sand on a cell is replaced, not added to, by {shares}",
                "{shares}에서 모래를 더하지 않고 덮어씁니다"
            ),
            Habit::AtBorder(Border::Barred(sides), _) => {
                let sides = self.sides(sides);
                say!(
                    self,
                    "the outermost cells at the {sides} miss out on {shares}",
                    "{sides} 가장자리 칸에 모래가 쌓이지 않습니다({shares})"
                )
            }
            Habit::AtBorder(Border::Wraps(sides), _) => {
                let sides = self.sides(sides);
                say!(
                    self,
                    "sand that leaves at the {sides} comes back on the opposite side",
                    "{sides} 밖으로 나간 모래가 반대편 끝에 쌓입니다"
                )
            }
            Habit::AtBorder(Border::Clamps(_), _) => say!(
                self,
                "sand that should leave lands on the nearest cell",
                "격자 밖으로 나갈 모래가 가장 가까운 칸에 쌓입니다"
            ),
            Habit::AtBorder(Border::StaysInAlpha, _) => say!(
                self,
                "shares that leave the grid are not subtracted from α",
                "격자 밖으로 나간 양을 α에서 빼지 않습니다"
            ),
            Habit::AtBorder(Border::TestsBeyond, _) => say!(
                self,
                "{shares} is placed only when the cell beyond it is on the grid too",
                "한 칸 더 바깥이 격자 밖이면 {shares}에도 모래가 쌓이지 않습니다"
            ),
            Habit::Transposes => say!(
                self,
                "sand lands with row and column swapped",
                "모래가 행과 열이 뒤바뀐 칸에 쌓입니다"
            ),
            Habit::Faces(other, _) => {
                let other = self.heading(other);
                say!(
                    self,
                    "the pattern for {other} is used for {own}",
                    "{own} 방향에 {other} 방향 비율 표를 씁니다"
                )
            }
            Habit::ShiftsAhead(-1, _) => say!(
                self,
                "the pattern is centred on x, and not on y",
                "비율 표의 중심이 y가 아니라 x에 있습니다"
            ),
            Habit::ShiftsAhead(cells, _) => {
                let by = offset(heading.turn(cells, 0));
                say!(
                    self,
                    "the pattern is shifted along the heading, by {by}",
                    "비율 표가 진행 방향을 따라 {by}만큼 밀려 있습니다"
                )
            }
            Habit::Shifts(by, _) => {
                let by = offset(by);
                say!(
                    self,
                    "the pattern is shifted by {by}, whatever the heading",
                    "비율 표가 방향과 상관없이 {by}만큼 밀려 있습니다"
                )
            }
            Habit::Swaps(a, b) => {
                say!(self, "{b}% and {a}% are swapped", "{b}%와 {a}%가 서로 바뀌었습니다")
            }
            Habit::Trades(a, b) => {
                let [(a, at_a), (b, at_b)] = [a, b].map(|entry| {
                    (TABLE[entry].percent.unwrap_or(0), offset(TABLE[entry].offset(heading)))
                });
                say!(
                    self,
                    "{b}% and {a}% are swapped, at offsets {at_b} and {at_a}",
                    "(dr, dc) = {at_b}, {at_a}의 {b}%와 {a}%가 서로 바뀌었습니다"
                )
            }
            Habit::Repeats(entries) => {
                let places =
                    self.list(entries.iter().map(|entry| offset(TABLE[entry].offset(heading))));
                say!(
                    self,
                    "{shares} at offset {places} is given twice",
                    "(dr, dc) = {places}의 {shares}에 두 번 보냅니다"
                )
            }
            Habit::Gives(percent, entries) => {
                let places =
                    self.list(entries.iter().map(|entry| offset(TABLE[entry].offset(heading))));
                say!(
                    self,
                    "{shares} at offset {places} is {percent}%",
                    "(dr, dc) = {places}의 {shares}에 {percent}%를 보냅니다"
                )
            }
            Habit::Moves { entry, ahead, side } => {
                let (due, used) =
                    (offset(TABLE[entry].offset(heading)), offset(heading.turn(ahead, side)));
                match (ahead, side) {
                    (0, 0) => say!(
                        self,
                        "{shares} for offset {due} never arrives",
                        "(dr, dc) = {due}의 {shares}에 모래가 도착하지 않습니다"
                    ),
                    _ => say!(
                        self,
                        "{shares} lands at offset {used}, and belongs at {due}",
                        "{shares}의 (dr, dc) 값이 틀렸습니다(올바른 값 {due}, 내 코드 {used})"
                    ),
                }
            }
        }
    }

    pub(super) fn hint(self, habit: Habit) -> String {
        let formula = self.share_formula();
        match habit {
            Habit::Rounds(_) => say!(
                self,
                "Each share is {formula} in integers, which rounds down.",
                "각 칸의 양은 정수 연산 {formula}으로 구해 소수점 아래를 버립니다."
            ),
            Habit::Dwindles(_) => say!(
                self,
                "Keep the amount first lifted, and take every share from that.",
                "처음 모래의 양을 따로 저장해 두고 모든 비율을 그 값에 곱하세요."
            ),
            Habit::GivesAlpha(_) => say!(
                self,
                "α is the lifted sand less the nine rounded-down shares.",
                "α는 y의 모래에서 소수점 아래를 버린 아홉 칸의 양을 뺀 나머지입니다."
            ),
            Habit::Assigns(_) => say!(
                self,
                "Look for = where += belongs.",
                "+=를 써야 할 곳에 =를 쓰지 않았는지 확인하세요."
            ),
            Habit::AtBorder(Border::Wraps(_), _) => say!(
                self,
                "Test for indices below 0 too. In Python, -1 is the last one.",
                "인덱스가 0보다 작은지도 검사하세요. 파이썬에서 -1은 마지막 칸입니다."
            ),
            Habit::AtBorder(Border::StaysInAlpha, _) => say!(
                self,
                "Subtract every share, on the grid or off it.",
                "격자 안팎과 상관없이 모든 칸의 양을 빼세요."
            ),
            Habit::AtBorder(..) => say!(
                self,
                "Look at the bounds test: each target on its own, from the first index to the \
                 last.",
                "범위 검사를 확인하세요. 칸마다 따로, 첫 인덱스부터 마지막 인덱스까지 허용해야 \
                 합니다."
            ),
            Habit::Transposes => say!(
                self,
                "Look for [column][row] where the sand is added.",
                "모래를 더하는 곳에서 [열][행] 순서로 쓰지 않았는지 확인하세요."
            ),
            Habit::Faces(..) => say!(
                self,
                "Look at how the pattern is turned or chosen: 5% and α lie ahead, and 1% behind.",
                "비율 표를 회전하거나 고르는 곳을 확인하세요. 5%와 α는 앞쪽, 1%는 뒤쪽입니다."
            ),
            Habit::ShiftsAhead(..) | Habit::Shifts(..) => say!(
                self,
                "Offsets count from y, the cell that the tornado arrives on.",
                "(dr, dc)는 토네이도가 도착한 칸 y를 기준으로 합니다."
            ),
            Habit::Gives(..) => say!(
                self,
                "Check how that percentage is written, and that it goes with this offset.",
                "그 비율을 바르게 적었는지, 이 칸의 (dr, dc)와 짝이 맞는지 확인하세요."
            ),
            Habit::Swaps(..) | Habit::Trades(..) | Habit::Repeats(_) => say!(
                self,
                "Check the percentages against the order of the offsets.",
                "비율의 순서가 (dr, dc)의 순서와 맞는지 확인하세요."
            ),
            Habit::Moves { .. } => say!(
                self,
                "Check that entry's (row, column) offset from y.",
                "그 칸의 도착 칸 기준 (dr, dc)를 확인하세요."
            ),
        }
    }

    pub(super) fn miscount(self, miscount: Miscount) -> String {
        let name = |part| match part {
            Part::Entries(entries) => self.entries(entries),
            Part::Sides(sides) => {
                let sides = self.sides(sides);
                say!(self, "sand that leaves at the {sides}", "{sides} 밖으로 나간 모래")
            }
            Part::Near(sides) => {
                let sides = self.sides(sides);
                say!(
                    self,
                    "sand that lands just one cell off the {sides}",
                    "{sides} 바로 바깥 칸에 떨어진 모래"
                )
            }
            Part::Heading(heading) => {
                let heading = self.heading(heading);
                say!(self, "sand lost heading {heading}", "{heading} 방향에서 나간 모래")
            }
        };
        match miscount {
            Miscount::Nothing => {
                say!(self, "the total is never added to", "합계에 아무것도 더하지 않습니다")
            }
            Miscount::KeepsLastStep => {
                say!(self, "each step overwrites the total", "단계마다 합계를 덮어씁니다")
            }
            Miscount::KeepsLastShare => say!(
                self,
                "each share that leaves overwrites the one before",
                "밖으로 나간 양을 더하지 않고 덮어씁니다"
            ),
            Miscount::SumsUnclearedBoard => say!(
                self,
                "the board is added up while y still holds its sand",
                "y를 비우지 않은 채 격자의 합으로 답을 구합니다"
            ),
            Miscount::Omits(part) => {
                let part = name(part);
                say!(self, "the total leaves out {part}", "합계에서 빠진 양이 있습니다({part})")
            }
            Miscount::Doubles(part) => {
                let part = name(part);
                say!(
                    self,
                    "the total counts {part} twice",
                    "합계에 두 번 더한 양이 있습니다({part})"
                )
            }
        }
    }
}
