//! The known mistakes' names, each with its fix.

use super::{Voice, offset};
use crate::debugger::model::Mistake;
use crate::say;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct WordedMistake {
    pub name: String,
    pub fix: String,
}

impl Voice {
    pub fn mistake(self, mistake: Mistake) -> WordedMistake {
        use Mistake::*;
        let named = |name, fix| WordedMistake { name, fix };
        let formula = self.share_formula();
        let share =
            |percent: Option<u32>| percent.map_or("α".into(), |percent| format!("{percent}%"));
        match mistake {
            Alpha55 => named(
                say!(self, "α is taken as 55%", "α를 55%로 계산함"),
                say!(
                    self,
                    "α is what is left after the nine rounded-down shares: subtract them.",
                    "α는 소수점 아래를 버린 아홉 칸의 양을 빼고 남은 모래입니다."
                ),
            ),
            LastLegMissing => named(
                say!(self, "The last leg is missing", "마지막 직선 구간이 빠짐"),
                say!(
                    self,
                    "After the last pair of legs, go left N-1 more cells.",
                    "마지막 두 구간 뒤에 왼쪽으로 N-1칸을 더 가세요."
                ),
            ),
            FirstLegTooLong => named(
                say!(self, "The first leg is too long", "첫 구간이 너무 긺"),
                say!(
                    self,
                    "Legs are 1, 1, 2, 2, 3, 3, ... cells long.",
                    "구간의 길이는 1, 1, 2, 2, 3, 3, ... 순서입니다."
                ),
            ),
            LegsGrowEarly => named(
                say!(self, "The legs grow one turn early", "구간이 한 번 일찍 길어짐"),
                say!(
                    self,
                    "Lengthen the leg after going down and after going up: 1, 1, 2, 2, ...",
                    "아래쪽과 위쪽으로 간 뒤에 길이를 늘리세요: 1, 1, 2, 2, ..."
                ),
            ),
            StopsAtOneOne => named(
                say!(self, "The tornado stops at 0-based (1,1)", "인덱스 (1,1)에서 멈춤"),
                say!(
                    self,
                    "The puzzle counts from 1, so the last cell is index (0,0).",
                    "문제의 좌표는 1부터 세므로 마지막 칸의 인덱스는 (0,0)입니다."
                ),
            ),
            ScattersX => named(
                say!(
                    self,
                    "The sand of x is scattered in place of y's",
                    "y 대신 x의 모래를 흩날림"
                ),
                say!(
                    self,
                    "Move first, then lift the cell that the tornado arrives on.",
                    "먼저 이동한 다음 도착한 칸의 모래를 흩날리세요."
                ),
            ),
            OneScatterPerLeg => named(
                say!(self, "Sand is scattered once per leg", "구간마다 한 번만 흩날림"),
                say!(
                    self,
                    "Scatter after every single cell, inside the leg's loop.",
                    "구간의 반복문 안에서 한 칸마다 흩날리세요."
                ),
            ),
            TurnsClockwise => named(
                say!(self, "The spiral turns the wrong way", "나선이 반대로 돎"),
                say!(
                    self,
                    "The order is left, down, right, up.",
                    "순서는 왼쪽, 아래쪽, 오른쪽, 위쪽입니다."
                ),
            ),
            NeverTurned => named(
                say!(self, "The pattern is never turned", "비율 표를 회전하지 않음"),
                say!(
                    self,
                    "Turn it with the heading, so that 5% and α lie ahead.",
                    "5%와 α가 앞에 오도록 방향에 맞춰 회전하세요."
                ),
            ),
            Mirrored => named(
                say!(self, "The pattern is mirrored", "비율 표가 뒤집힘"),
                say!(
                    self,
                    "5%, 10% and α lie ahead of y, and 1% behind it; check which way you rotate.",
                    "5%, 10%, α는 y의 앞이고 1%는 뒤입니다. 회전 방향을 확인하세요."
                ),
            ),
            OffGridAlphaNotCounted => named(
                say!(
                    self,
                    "α is not counted when it leaves the grid",
                    "격자 밖으로 나간 α를 세지 않음"
                ),
                say!(
                    self,
                    "Give α the same bounds test as the shares, and add it to the answer.",
                    "α에도 같은 범위 검사를 하고 답에 더하세요."
                ),
            ),
            OffGridSharesInAlpha => named(
                say!(
                    self,
                    "Shares that leave the grid stay in α",
                    "격자 밖으로 나간 양이 α에 남음"
                ),
                say!(
                    self,
                    "Subtract every share from α, on the grid or off it.",
                    "격자 안팎과 상관없이 모든 칸의 양을 α에서 빼세요."
                ),
            ),
            SevenUsesTwoBounds => named(
                say!(
                    self,
                    "The 7% cell uses the 2% cell's bounds test",
                    "7% 칸에 2% 칸의 범위 검사를 씀"
                ),
                say!(self, "Test each target cell on its own.", "칸마다 따로 범위를 검사하세요."),
            ),
            RoundsToNearest => named(
                say!(self, "Shares are rounded to the nearest", "소수점 아래를 반올림함"),
                say!(
                    self,
                    "Round down: {formula} in integers.",
                    "정수 연산 {formula}으로 버림하세요."
                ),
            ),
            DividesFirst => named(
                say!(self, "The sand is divided by 100 first", "100으로 먼저 나눔"),
                say!(self, "Multiply, then divide: {formula}.", "곱한 다음에 나누세요: {formula}."),
            ),
            DwindlingRemainder => named(
                say!(
                    self,
                    "Percentages are taken of the dwindling remainder",
                    "줄어드는 나머지에 비율을 곱함"
                ),
                say!(
                    self,
                    "Take every share from the amount first lifted.",
                    "모든 비율을 처음 모래의 양에 곱하세요."
                ),
            ),
            AssignsInsteadOfAdding => named(
                say!(self, "= stands where += belongs", "+= 대신 =를 씀"),
                say!(
                    self,
                    "Sand adds to what a cell, or the lost total, already holds.",
                    "칸과 합계 모두 원래 있던 값에 더해야 합니다."
                ),
            ),
            CopiedTable { heading, source } => {
                let (heading, source) = (self.heading(heading), self.heading(source));
                named(
                    say!(
                        self,
                        "The {heading} table is a copy of the {source} table",
                        "{heading} 방향 비율 표가 {source} 방향 표와 같음"
                    ),
                    say!(
                        self,
                        "Turn it so that 5% and α lie ahead when heading {heading}.",
                        "{heading}으로 갈 때 5%와 α가 앞에 오도록 회전하세요."
                    ),
                )
            }
            WrongSign { heading, percent, offset: due, used } => {
                let (heading, share, due, used) =
                    (self.heading(heading), share(percent), offset(due), offset(used));
                named(
                    say!(
                        self,
                        "Heading {heading}, the {share} entry has a wrong sign",
                        "{heading} 방향 비율 표에서 {share} 칸의 부호가 틀림"
                    ),
                    say!(
                        self,
                        "Its (row, column) offset from y should be {due}, not {used}.",
                        "도착 칸 기준 (dr, dc)의 올바른 값은 {due}, 내 코드는 {used}입니다."
                    ),
                )
            }
            WrongPercent { heading, percent, offset: at, used: 0 } => {
                let (heading, at) = (self.heading(heading), offset(at));
                named(
                    say!(
                        self,
                        "Heading {heading}, a {percent}% share goes to α",
                        "{heading} 방향에서 {percent}% 칸의 모래가 α로 감"
                    ),
                    say!(
                        self,
                        "Check that the entry for offset {at} from y is there and is used, and that it has neither 0% nor α's offset.",
                        "(dr, dc) = {at} 항목이 빠지거나 건너뛰어지지 않았는지, 0%나 α의 위치로 적혀 있지 않은지 확인하세요."
                    ),
                )
            }
            SharedWrongPercent { percent, used: 0 } => named(
                say!(
                    self,
                    "In every heading, a {percent}% share goes to α",
                    "모든 방향에서 {percent}% 칸의 모래가 α로 감"
                ),
                say!(
                    self,
                    "Check that its entry is there and is used, and that it has neither 0% nor \
                     α's offset.",
                    "그 항목이 빠지거나 건너뛰어지지 않았는지, 0%나 α의 위치로 적혀 있지 않은지 \
                     확인하세요."
                ),
            ),
            WrongPercent { heading, percent, offset: at, used } => {
                let (heading, at) = (self.heading(heading), offset(at));
                named(
                    say!(
                        self,
                        "Heading {heading}, a {percent}% entry is {used}%",
                        "{heading} 방향 비율 표에서 {percent}%를 {used}%로 잘못 적음"
                    ),
                    say!(
                        self,
                        "The cell at (row, column) offset {at} from y gets {percent}%.",
                        "도착 칸 기준 (dr, dc) = {at} 칸의 비율은 {percent}%입니다."
                    ),
                )
            }
            SharedWrongSign { percent } => {
                let share = share(percent);
                named(
                    say!(
                        self,
                        "In every heading, the {share} entry has a wrong sign",
                        "모든 방향에서 {share} 칸의 부호가 틀림"
                    ),
                    say!(
                        self,
                        "Check its offset in the table that the headings share.",
                        "네 방향이 함께 쓰는 표에서 그 칸의 (dr, dc)를 확인하세요."
                    ),
                )
            }
            SharedWrongPercent { percent, used } => named(
                say!(
                    self,
                    "In every heading, a {percent}% entry is {used}%",
                    "모든 방향에서 {percent}%를 {used}%로 잘못 적음"
                ),
                say!(
                    self,
                    "Check the percentages in the table that the headings share.",
                    "네 방향이 함께 쓰는 표의 비율을 확인하세요."
                ),
            ),
            SwappedPercents { heading, percents: [a, b] } => {
                let fix = say!(
                    self,
                    "Check the percentages against the order of the offsets.",
                    "비율의 순서가 (dr, dc)의 순서와 맞는지 확인하세요."
                );
                match heading.map(|heading| self.heading(heading)) {
                    Some(heading) => named(
                        say!(
                            self,
                            "Heading {heading}, {b}% and {a}% are swapped",
                            "{heading} 방향에서 {b}%와 {a}%가 서로 바뀜"
                        ),
                        fix,
                    ),
                    None => named(
                        say!(self, "{b}% and {a}% are swapped", "{b}%와 {a}%가 서로 바뀜"),
                        fix,
                    ),
                }
            }
        }
    }
}
