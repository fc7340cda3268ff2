//! What is said of the writes that a trace shows to be wrong.

use super::Voice;
use super::habits::Advice;
use crate::debugger::model::{
    Alpha, Border, CellWrite, Entries, FindingKind, Habit, Reason, Rounding, Slip, Symptom,
    WrongWrites, amount,
};
use crate::say;

impl Voice {
    pub(super) fn wrong_writes(self, kind: FindingKind, wrong: &WrongWrites) -> Advice {
        let (Slip { heading, symptom, .. }, entries) = (wrong.slips[0], wrong.first_entries());
        let shares = self.entries(entries);
        let like = |habit| Advice { what: self.habit(heading, habit), hint: self.hint(habit) };
        let with_hint_of = |habit, what| Advice { what, hint: self.hint(habit) };
        let when_to_turn = || {
            say!(
                self,
                "Scatter with the heading of the move that you have just made.",
                "방금 이동한 방향으로 모래를 흩날리세요."
            )
        };
        match wrong.reason {
            None if wrong.slips[0].due.is_none() => self.symptom(kind, symptom, Entries::NONE),
            None => self.symptom(kind, symptom, entries),
            Some(Reason::Rounds(rounding)) => {
                with_hint_of(Habit::Rounds(rounding), self.rounding(rounding, &shares))
            }
            Some(Reason::Dwindles) => like(Habit::Dwindles([0; 9])),
            Some(Reason::Alpha(alpha)) => like(Habit::GivesAlpha(alpha)),
            Some(Reason::AlphaKeepsLost) => like(Habit::AtBorder(Border::StaysInAlpha, entries)),
            Some(Reason::GoesWithAlpha) => Advice {
                what: say!(
                    self,
                    "α's cell gets the sand of {shares} too",
                    "따로 보내야 할 모래가 α 칸에 함께 쌓입니다({shares})"
                ),
                ..self.symptom(kind, Symptom::Missing, entries)
            },
            Some(Reason::Barred(sides)) => like(Habit::AtBorder(Border::Barred(sides), entries)),
            Some(Reason::Faces(other)) => like(Habit::Faces(other, wrong.entries())),
            Some(Reason::Percent(percent)) => with_hint_of(
                Habit::Gives(percent, entries),
                say!(
                    self,
                    "a cell that is due {shares} gets {percent}%",
                    "{shares}에 {percent}%를 보냅니다"
                ),
            ),
            Some(Reason::Wraps) => Advice {
                what: say!(
                    self,
                    "sand that should leave comes back on the opposite side",
                    "격자 밖으로 나갈 모래가 반대편 끝에 쌓입니다"
                ),
                hint: say!(
                    self,
                    "Test for indices below 0 too. In Python, -1 is the last one.",
                    "인덱스가 0보다 작은지도 검사하세요. 파이썬에서 -1은 마지막 칸입니다."
                ),
            },
            Some(Reason::Repeats) => with_hint_of(
                Habit::Repeats(entries),
                say!(self, "a cell gets its sand twice", "한 칸에 같은 양을 두 번 더합니다"),
            ),
            Some(Reason::TurnsLate) => Advice {
                what: say!(
                    self,
                    "the first step of a leg is scattered with the pattern of the leg before",
                    "구간의 첫 단계에서 이전 구간의 방향으로 모래를 흩날립니다"
                ),
                hint: when_to_turn(),
            },
            Some(Reason::TurnsEarly) => Advice {
                what: say!(
                    self,
                    "the last step of a leg is scattered with the next leg's pattern",
                    "구간의 마지막 단계에서 다음 구간의 방향으로 모래를 흩날립니다"
                ),
                hint: when_to_turn(),
            },
        }
    }

    /// The shares that only later steps have wrong.
    pub(super) fn later_entries(self, wrong: &WrongWrites) -> Option<String> {
        let named =
            wrong.first_entries().iter().map(Entries::like).fold(Entries::NONE, Entries::with);
        let later: Entries = wrong.entries().iter().filter(|&entry| !named.has(entry)).collect();
        let is_of_all = wrong.is_of_turn() || wrong.reason == Some(Reason::Dwindles);
        let shares = self.entries(later);
        (later != Entries::NONE && !is_of_all).then(|| {
            say!(
                self,
                "Later steps show it for {shares} too.",
                "이후 단계에서는 {shares}에서도 나타납니다."
            )
        })
    }

    fn rounding(self, rounding: Rounding, shares: &str) -> String {
        match rounding {
            Rounding::Up => {
                say!(self, "{shares} is rounded up", "소수점 아래를 올립니다({shares})")
            }
            Rounding::Nearest { .. } => say!(
                self,
                "{shares} is rounded to the nearest",
                "소수점 아래를 반올림합니다({shares})"
            ),
            Rounding::DividesFirst => say!(
                self,
                "for {shares}, the sand is divided by 100 before it is multiplied",
                "비율을 곱하기 전에 100으로 먼저 나눕니다({shares})"
            ),
            Rounding::ToNothing => say!(self, "0 is added for {shares}", "{shares}에 0을 더합니다"),
            Rounding::None | Rounding::Down | Rounding::DropsOneGrain => {
                say!(
                    self,
                    "the fraction is kept in {shares}",
                    "소수점 아래를 버리지 않습니다({shares})"
                )
            }
        }
    }

    /// What the writes do, where they do not show why.
    fn symptom(self, kind: FindingKind, symptom: Symptom, entries: Entries) -> Advice {
        let shares = self.entries(entries);
        let what = match (symptom, kind) {
            (Symptom::Misplaced, _) => say!(
                self,
                "sand lands on the wrong cell, for {shares}",
                "모래가 엉뚱한 칸에 쌓입니다({shares})"
            ),
            (Symptom::Missing, FindingKind::Edge) => say!(
                self,
                "near the edge, a cell on the grid does not get {shares}",
                "가장자리 근처에서 격자 안의 칸에 모래가 쌓이지 않습니다({shares})"
            ),
            (Symptom::Missing, _) if Entries::SHARES.iter().all(|it| entries.has(it)) => say!(
                self,
                "sand fails to reach its cell, for {shares}",
                "모래를 받지 못하는 칸이 있습니다({shares})"
            ),
            (Symptom::Missing, _) => say!(
                self,
                "a cell does not get {shares}",
                "모래를 받지 못하는 칸이 있습니다({shares})"
            ),
            (Symptom::Stays, _) => say!(
                self,
                "sand that should leave the grid lands on it, for {shares}",
                "격자 밖으로 나갈 모래가 격자 안에 쌓입니다({shares})"
            ),
            (Symptom::Extra, _) => say!(
                self,
                "a cell gets sand that the rule does not give it",
                "규칙에 없는 모래를 더합니다"
            ),
            (Symptom::WrongAmount, _) => {
                say!(self, "the amount is wrong for {shares}", "모래의 양이 틀립니다({shares})")
            }
            (Symptom::Overwrites, _) => say!(
                self,
                "the sand on a cell is replaced, and not added to",
                "칸의 모래에 더하지 않고 덮어씁니다"
            ),
        };
        let hint = match (symptom, kind) {
            (Symptom::WrongAmount, _) if entries == Entries::ONLY_ALPHA => {
                self.hint(Habit::GivesAlpha(Alpha::Rest))
            }
            (_, FindingKind::Edge) => self.hint(Habit::AtBorder(Border::TestsBeyond, entries)),
            (Symptom::Overwrites, _) if entries == Entries::NONE => say!(
                self,
                "Only y is emptied, and every other cell is added to.",
                "비우는 칸은 y뿐이고, 다른 칸에는 모두 더해야 합니다."
            ),
            (Symptom::Overwrites, _) => self.hint(Habit::Assigns(entries)),
            (Symptom::Misplaced, _) => say!(
                self,
                "Compare the two patterns. Check this heading's offsets from y, and that each goes with its own percentage.",
                "두 표를 비교하세요. 이 방향에서 y를 기준으로 한 (dr, dc)가 맞는지, 비율과 짝이 맞는지 확인하세요."
            ),
            (Symptom::WrongAmount, _) => {
                let formula = self.share_formula();
                say!(
                    self,
                    "Each share is {formula} in integers. Check which sand and which percentage go into this one.",
                    "각 칸의 양은 정수 연산 {formula}으로 구합니다. 어떤 모래의 양에 어떤 비율을 곱하는지 확인하세요."
                )
            }
            _ => say!(
                self,
                "Each step gives nine shares and α, once each. Look at the lines that give them, and at their conditions.",
                "단계마다 비율 칸 아홉 곳과 α 칸에 한 번씩 더해야 합니다. 모래를 더하는 줄과 그 조건을 확인하세요."
            ),
        };
        Advice { what, hint }
    }

    /// One step's numbers, all of them from the log or the rule.
    pub(super) fn slip(self, slip: &Slip) -> String {
        let (step, y, lifted) = (slip.step, self.cell(slip.y), amount(slip.lifted));
        let lift = say!(
            self,
            "Step {step} lifts {lifted} from {y}.",
            "{step}단계에서 {y} 칸의 모래({lifted})가 흩날립니다."
        );
        let write = slip.write.map(|(_, write)| self.write(write));
        let due = slip.due.filter(|_| slip.symptom != Symptom::Overwrites).map(|due| {
            let (share, at, sand) = (self.entries(Entries::one(due.entry)), self.cell(due.at), amount(due.amount));
            match due.leaves {
                true => say!(self, "By the rule, {share} is {sand} and leaves the grid.", "규칙대로라면 {share}의 모래({sand})는 격자 밖으로 나갑니다."),
                false if write.is_some() => say!(self, "By the rule, {share} is {sand} and belongs on {at}.", "규칙대로라면 {share}의 모래({sand})는 {at} 칸에 쌓입니다."),
                false => say!(self, "By the rule, {share} is {sand} and belongs on {at}, but no write puts it there.", "규칙대로라면 {share}의 모래({sand})는 {at} 칸에 쌓여야 하는데 더하지 않습니다."),
            }
        });
        [Some(lift), write, due].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn write(self, write: CellWrite) -> String {
        let (line, at) = (write.line, self.cell(write.at));
        let [before, after, gain] = [write.before, write.after, write.gain()].map(amount);
        match write.replaces {
            true => say!(
                self,
                "Line {line} sets {at} to {after}, and it held {before}.",
                "{line}번째 줄이 {at} 칸의 값을 {before}에서 {after}(으)로 덮어씁니다."
            ),
            false => say!(
                self,
                "Line {line} adds {gain} to {at}.",
                "{line}번째 줄이 {at} 칸에 {gain}만큼 더합니다."
            ),
        }
    }
}
