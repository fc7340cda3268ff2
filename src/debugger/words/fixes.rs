//! What is said of a fix: what it changes, and what that achieved when it was run.

use super::{Voice, capital};
use crate::debugger::repair::{Achievement, Change, Fix, Hunk, LineEdit, Repair};
use crate::say;
use serde::Serialize;
use std::cmp::Ordering;
use std::ops::Range;

/// With more changes than this, only their lines are named.
const MAX_QUOTED: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify), tsify(missing_as_null))]
pub struct RepairReport {
    pub fixes: Vec<WordedFix>,
    /// Why the fixes do not reach a pass.
    pub shortfall: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct WordedFix {
    /// Code stands between backticks.
    pub change: String,
    pub achievement: String,
    pub edits: Vec<LineEdit>,
    pub rows: Vec<DiffRow>,
}

/// A line that goes or comes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DiffRow {
    pub line: usize,
    pub is_added: bool,
    /// The line in pieces. Every second one is a word that differs.
    pub pieces: Vec<String>,
}

impl WordedFix {
    pub fn text(&self) -> String {
        format!("{} {}", self.change, self.achievement)
    }
}

impl Voice {
    pub fn repair(self, repair: &Repair) -> RepairReport {
        let tried = repair.edits_tried;
        let shortfall = match (repair.fixes.is_empty(), tried) {
            (true, 0) => say!(self, "I found no fix.", "고치는 방법을 찾지 못했습니다."),
            (false, 0) => say!(
                self,
                "I found no fix for the rest.",
                "나머지는 고치는 방법을 찾지 못했습니다."
            ),
            (true, _) => say!(
                self,
                "I found no fix. I tried {tried} small edits, and it may need a larger one.",
                "고치는 방법을 찾지 못했습니다. 작은 수정 {tried}가지를 시도했고, 더 크게 고쳐야 할 수 있습니다."
            ),
            (false, _) => say!(
                self,
                "I found no fix for the rest. I tried {tried} small edits, and it may need a larger one.",
                "나머지는 고치는 방법을 찾지 못했습니다. 작은 수정 {tried}가지를 시도했고, 더 크게 고쳐야 할 수 있습니다."
            ),
        };
        RepairReport {
            fixes: repair
                .fixes
                .iter()
                .enumerate()
                .map(|(index, fix)| self.fix(fix, index > 0))
                .collect(),
            shortfall: repair.has_given_up.then_some(shortfall),
        }
    }

    fn fix(self, fix: &Fix, is_later: bool) -> WordedFix {
        let (hunks, [old, new]) = (fix.hunks(), fix.lines());
        let rows = hunks.iter().flat_map(|hunk| {
            let row = |side: usize, lines: &[&str], line: usize| {
                let own = hunk.changes.iter().filter(|change| change.lines[side] == line);
                let words = own.map(|change| [&change.old, &change.new][side].clone());
                DiffRow { line: line + 1, is_added: side == 1, pieces: pieces(lines[line], words) }
            };
            let removed = hunk.old.clone().map(|line| row(0, &old, line));
            removed.chain(hunk.new.clone().map(|line| row(1, &new, line))).collect::<Vec<_>>()
        });
        WordedFix {
            change: format!("{}.", capital(&self.changes(&hunks, &old, &new))),
            achievement: self.achievement(&fix.achievement, is_later),
            edits: fix.line_edits(),
            rows: rows.collect(),
        }
    }

    fn changes(self, hunks: &[Hunk], old: &[&str], new: &[&str]) -> String {
        let trimmed =
            |lines: &[&str]| lines.iter().map(|it| it.trim().to_owned()).collect::<Vec<_>>();
        let gone: Vec<usize> = hunks.iter().flat_map(|hunk| hunk.old.clone()).collect();
        let come: Vec<&str> =
            hunks.iter().flat_map(|hunk| new[hunk.new.clone()].to_vec()).collect();
        let lines = self.numbered_lines(&Vec::from_iter(gone.iter().map(|index| index + 1)));
        if trimmed(&gone.iter().map(|&it| old[it]).collect::<Vec<_>>()) == trimmed(&come) {
            return self.moving(&lines, hunks);
        }
        let changes: Vec<&Change> = hunks.iter().flat_map(|hunk| &hunk.changes).collect();
        let is_in_place = hunks.iter().all(|hunk| hunk.old.len() == hunk.new.len());
        // Pieces such as `int(` and `)` make sense only with what lies between them.
        let is_piecemeal =
            changes.len() > 1 && changes.iter().any(|it| it.old.is_empty() || it.new.is_empty());
        if is_in_place && !is_piecemeal && (1..=MAX_QUOTED).contains(&changes.len()) {
            let by_line = changes.chunk_by(|a, b| a.lines == b.lines);
            return by_line
                .map(|it| self.changes_of_line(it, old, new))
                .collect::<Vec<_>>()
                .join("; ");
        }
        match (hunks, come.len()) {
            (_, 0) => say!(self, "remove {lines}", "{lines}을 지우세요"),
            ([Hunk { old, .. }], count) if old.is_empty() => {
                let (after, noun) = (old.start, if count == 1 { "line" } else { "lines" });
                say!(
                    self,
                    "add {count} {noun} after line {after}",
                    "{after}번째 줄 다음에 {count}줄을 추가하세요"
                )
            }
            _ if gone.is_empty() => say!(self, "add the lines shown", "아래의 줄을 추가하세요"),
            _ if hunks.iter().any(|hunk| hunk.old.is_empty()) => say!(
                self,
                "change {lines}, and add what is shown",
                "{lines}을 고치고 아래의 줄을 추가하세요"
            ),
            _ => say!(self, "change {lines} as shown", "{lines}을 아래와 같이 고치세요"),
        }
    }

    /// The hunks take some lines away, and put the same in again.
    fn moving(self, lines: &str, hunks: &[Hunk]) -> String {
        let arrivals = Vec::from_iter(hunks.iter().filter(|hunk| !hunk.new.is_empty()));
        match arrivals[..] {
            _ if hunks.iter().all(|hunk| hunk.old.len() == hunk.new.len()) => {
                say!(self, "change the indentation of {lines}", "{lines}의 들여쓰기를 바꾸세요")
            }
            [Hunk { old, .. }] if old.is_empty() && old.start > 0 => {
                let after = old.start;
                say!(
                    self,
                    "move {lines} to just after line {after}",
                    "{lines}을 {after}번째 줄 바로 다음으로 옮기세요"
                )
            }
            _ => say!(self, "move {lines} as shown", "{lines}의 위치를 아래와 같이 옮기세요"),
        }
    }

    fn changes_of_line(self, changes: &[&Change], old: &[&str], new: &[&str]) -> String {
        let first = changes[0];
        let (line, old, new) = (first.lines[0] + 1, old[first.lines[0]], new[first.lines[1]]);
        let clause = |change: &&Change| {
            let entry = change.entry.as_ref().map_or(String::new(), |entry| format!("`{entry}`: "));
            match (&old[change.old.clone()], &new[change.new.clone()]) {
                ("", to) => say!(self, "add `{to}`", "`{to}` 추가"),
                (from, "") => say!(self, "remove `{from}`", "`{from}` 삭제"),
                (from, to) => format!("{entry}`{from}` → `{to}`"),
            }
        };
        let mut clauses: Vec<String> = changes.iter().map(clause).collect();
        clauses.dedup();
        let clauses = clauses.join(", ");
        say!(self, "on line {line}, {clauses}", "{line}번째 줄에서 {clauses}")
    }

    /// A later fix speaks of the findings that the fixes before it leave.
    fn achievement(self, achievement: &Achievement, is_later: bool) -> String {
        let &Achievement::Mends { ref findings, remaining, unmended, halts } = achievement else {
            return match achievement {
                Achievement::Passes => {
                    say!(self, "This passes every case.", "이렇게 고치면 모든 케이스를 통과합니다.")
                }
                _ => say!(
                    self,
                    "With this every answer is right, but it is not yet fit to submit.",
                    "이렇게 고치면 답은 모두 맞지만 아직 그대로 제출할 수는 없습니다."
                ),
            };
        };
        let (count, numbers) =
            (findings.len(), self.list(findings.iter().map(|index| (index + 1).to_string())));
        let mended = match &findings[..] {
            [] => say!(self, "With this it runs to its end", "이렇게 고치면 끝까지 실행됩니다."),
            [_] if is_later => say!(
                self,
                "This mends one more finding",
                "이렇게 고치면 문제가 하나 더 해결됩니다."
            ),
            _ if is_later => say!(
                self,
                "This mends {count} more findings",
                "이렇게 고치면 문제가 {count}개 더 해결됩니다."
            ),
            [0] => say!(
                self,
                "This mends the first finding",
                "이렇게 고치면 첫 번째 문제가 해결됩니다."
            ),
            [_] => say!(
                self,
                "This mends finding {numbers}",
                "이렇게 고치면 {numbers}번 문제가 해결됩니다."
            ),
            _ => say!(
                self,
                "This mends findings {numbers}",
                "이렇게 고치면 {numbers}번 문제가 해결됩니다."
            ),
        };
        // With no finding named, a bare number would seem to count the faults.
        let remaining = if findings.is_empty() { 0 } else { remaining };
        let number = ["two", "three", "four", "five", "six"]
            .get(remaining.wrapping_sub(2))
            .map_or(remaining.to_string(), |it| it.to_string());
        let said = match remaining {
            0 if halts => say!(
                self,
                "{mended}; it does not yet run to its end.",
                "{mended} 아직 끝까지 실행되지는 않습니다."
            ),
            0 => say!(
                self,
                "{mended}; it still fails a case.",
                "{mended} 아직 틀리는 케이스가 있습니다."
            ),
            1 => say!(self, "{mended}; one remains.", "{mended} 남은 문제는 1개입니다."),
            _ => say!(
                self,
                "{mended}; {number} remain.",
                "{mended} 남은 문제는 {remaining}개입니다."
            ),
        };
        let said = match remaining.cmp(&unmended) {
            Ordering::Less if remaining > 0 => say!(
                self,
                "{said} That is counted in a new run, where what is left shows as fewer findings.",
                "{said} 고친 뒤 다시 실행해서 센 개수이며, 남은 문제가 더 적은 수로 묶였습니다."
            ),
            Ordering::Greater => say!(
                self,
                "{said} That includes what could not be seen before this change.",
                "{said} 이렇게 고친 뒤에야 나타나는 문제도 포함한 개수입니다."
            ),
            _ => said,
        };
        match halts && remaining > 0 {
            true => say!(
                self,
                "{said} It does not yet run to its end.",
                "{said} 아직 끝까지 실행되지는 않습니다."
            ),
            false => said,
        }
    }
}

fn pieces(line: &str, words: impl Iterator<Item = Range<usize>>) -> Vec<String> {
    let mut start = 0;
    let ends = words.flat_map(|word| [word.start, word.end]).chain([line.len()]);
    ends.map(|end| line[std::mem::replace(&mut start, end)..end].to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::debugger::source::ProgrammingLanguage;
    use crate::language::Language;

    fn change(before: &str, after: &str) -> String {
        let (language, achievement) = (ProgrammingLanguage::Python, Achievement::Passes);
        let fix = Fix { before: before.into(), after: after.into(), language, achievement };
        Voice::new(Language::En, 1).fix(&fix, false).change
    }

    #[test]
    fn a_line_that_moves_is_told_where_to() {
        assert_eq!(change("a\nb\nc\nd", "b\nc\na\nd"), "Move line 1 to just after line 3.");
        assert_eq!(change("a\nb\nc\nd", "a\nd\nb\nc"), "Move line 4 to just after line 1.");
        assert_eq!(change("if a:\n b\nc", "if a:\n b\n c"), "Change the indentation of line 3.");
    }
}
