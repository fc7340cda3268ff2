//! A change to a source that was run and helped, cut up the way a person reads it.

use crate::debugger::locate::Mend;
use crate::debugger::source::{Code, ProgrammingLanguage, tokens};
use serde::Serialize;
use similar::{Algorithm, DiffOp, capture_diff_slices, group_diff_ops};
use std::collections::BTreeMap;
use std::ops::Range;

/// What a search for fixes came to.
#[derive(Clone, Default)]
pub struct Repair {
    /// Each applies to the source that the one before leaves.
    pub fixes: Vec<Fix>,
    pub edits_tried: usize,
    /// Whether it searched for one more fix, and found none.
    pub has_given_up: bool,
}

#[derive(Clone)]
pub struct Fix {
    pub before: String,
    pub after: String,
    pub language: ProgrammingLanguage,
    pub achievement: Achievement,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Achievement {
    Passes,
    /// Every answer is right, and a judge would still object.
    RightAnswers,
    /// The findings of `before` that are gone, counted from 0, and how many `after` has. If none is
    /// gone, it is a crash or an endless loop that is.
    Mends {
        findings: Vec<usize>,
        remaining: usize,
        /// How many of `before` are not gone. That may differ from what remains, since one fault may
        /// hide another, or show as several findings.
        unmended: usize,
        halts: bool,
    },
}

/// Some lines in a row, and those that take their place.
pub struct Hunk {
    /// Counted from 0.
    pub old: Range<usize>,
    pub new: Range<usize>,
    /// If each line is changed in place, the words that differ.
    pub changes: Vec<Change>,
}

pub struct Change {
    /// Counted from 0, in `before` and in `after`.
    pub lines: [usize; 2],
    /// The bytes of each of those lines.
    pub old: Range<usize>,
    pub new: Range<usize>,
    /// Such as `dr[3][7]`, if it is an entry of a table.
    pub entry: Option<String>,
}

/// One line, and what takes its place: nothing, one line or several.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct LineEdit {
    pub line: usize,
    pub before: String,
    pub after: String,
}

impl Achievement {
    pub fn is_as_good_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Passes, _) | (Self::RightAnswers, Self::RightAnswers | Self::Mends { .. }) => {
                true
            }
            (
                Self::Mends { findings, remaining, halts, .. },
                Self::Mends { findings: others, remaining: most, halts: may_halt, .. },
            ) => findings.len() >= others.len() && remaining <= most && halts <= may_halt,
            _ => false,
        }
    }
}

impl Repair {
    /// The source with every fix, if it then passes.
    pub fn fixed(&self) -> Option<&str> {
        self.fixes
            .last()
            .filter(|fix| fix.achievement == Achievement::Passes)
            .map(|fix| &*fix.after)
    }
}

impl Fix {
    pub fn lines(&self) -> [Vec<&str>; 2] {
        [&self.before, &self.after].map(|source| source.lines().collect())
    }

    pub fn adds_lines(&self) -> bool {
        self.hunks().iter().any(|hunk| hunk.new.len() > hunk.old.len())
    }

    pub fn hunks(&self) -> Vec<Hunk> {
        let [old_lines, new_lines] = self.lines();
        let code = Code::new(&self.before, self.language).ok();
        let hunk = |(old, new): (Range<usize>, Range<usize>)| {
            let pairs = old.clone().zip(new.clone()).filter(|_| old.len() == new.len());
            let changes = pairs.flat_map(|(from, to)| {
                let entry = |column: usize| {
                    let code = code.as_ref()?;
                    entry_name(
                        code,
                        code.program.clone().find(|&at| {
                            (code.line(at), code.tokens[at].column) == (from + 1, column)
                        })?,
                    )
                };
                let is_number =
                    |word: &Range<usize>| old_lines[from][word.clone()].parse::<f64>().is_ok();
                let words =
                    changed_words(old_lines[from], new_lines[to], self.language).into_iter();
                words
                    .map(|(old, new)| Change {
                        lines: [from, to],
                        entry: is_number(&old).then(|| entry(old.start)).flatten(),
                        old,
                        new,
                    })
                    .collect::<Vec<_>>()
            });
            Hunk { changes: changes.collect(), old, new }
        };
        differences(&old_lines, &new_lines).into_iter().map(hunk).collect()
    }

    pub fn mend(&self) -> Mend {
        let (hunks, lines) = (self.hunks(), self.faulty_lines());
        let is_changed = |&line: &usize| hunks.iter().any(|it| it.old.contains(&(line - 1)));
        match (lines.iter().any(is_changed), lines.iter().all(is_changed)) {
            (_, true) => Mend::Changes,
            (true, _) => Mend::ChangesAndAdds,
            _ => Mend::Adds,
        }
    }

    /// The lines that it changes or removes, and those that it adds after. A line that is moved counts only
    /// where it stood.
    pub fn faulty_lines(&self) -> Vec<usize> {
        let (hunks, [old, new]) = (self.hunks(), self.lines());
        let gone = || hunks.iter().flat_map(|it| it.old.clone());
        let is_moved = |line: usize| gone().any(|it| old[it].trim() == new[line].trim());
        let lines_of = |hunk: &Hunk| match hunk.old.is_empty() {
            true if hunk.new.clone().all(is_moved) => Vec::new(),
            true => vec![hunk.old.start.max(1)],
            false => {
                hunk.old.clone().filter(|&it| !old[it].trim().is_empty()).map(|it| it + 1).collect()
            }
        };
        let mut lines: Vec<usize> = hunks.iter().flat_map(lines_of).collect();
        lines.dedup();
        lines
    }

    /// The lines that are changed in place, in groups that undergo the same change. Each is given as in
    /// [`Change::lines`].
    pub fn like_changes(&self) -> Vec<Vec<[usize; 2]>> {
        let (hunks, [old, new]) = (self.hunks(), self.lines());
        let mut groups: BTreeMap<_, Vec<[usize; 2]>> = BTreeMap::new();
        for changes in
            hunks.iter().flat_map(|hunk| hunk.changes.chunk_by(|a, b| a.lines == b.lines))
        {
            let [from, to] = changes[0].lines;
            let words =
                changes.iter().map(|it| (&old[from][it.old.clone()], &new[to][it.new.clone()]));
            groups.entry(Vec::from_iter(words)).or_default().push([from, to]);
        }
        groups.into_values().collect()
    }

    /// A text with the lines of `after`, in which some are as they were in `before`.
    pub fn taken_back(&self, text: &str, lines: &[[usize; 2]]) -> String {
        let [old, mut new] =
            [&self.before, text].map(|it| Vec::from_iter(it.split_inclusive('\n')));
        lines.iter().for_each(|&[from, to]| new[to] = old[from]);
        new.concat()
    }

    /// The number that a line of `after` had in `before`. One that was added or moved has none.
    pub fn line_before(&self, line: usize) -> Option<usize> {
        match self.hunks().into_iter().rfind(|hunk| hunk.new.start < line) {
            Some(Hunk { old, new, .. }) if new.end < line || old.len() == new.len() => {
                Some(line + old.end - new.end)
            }
            Some(_) => None,
            None => Some(line),
        }
    }

    /// The last line comes first, so that each number still holds when its edit is made.
    pub fn line_edits(&self) -> Vec<LineEdit> {
        let [old_lines, new_lines] = self.lines();
        let mut becomes: Vec<Vec<&str>> = old_lines.iter().map(|&line| vec![line]).collect();
        for Hunk { old, new, .. } in self.hunks().into_iter().rev() {
            let mut added = new_lines[new].iter().copied();
            old.clone().for_each(|line| becomes[line] = Vec::from_iter(added.next()));
            match old.end.checked_sub(1) {
                Some(last) => becomes[last].extend(added),
                None => drop(becomes[0].splice(..0, added)),
            }
        }
        let edits =
            old_lines.iter().zip(becomes).zip(1..).filter(|((old, new), _)| new[..] != [**old]);
        let edit = |((old, new), line): ((&&str, Vec<&str>), usize)| LineEdit {
            line,
            before: old.to_string(),
            after: new.join("\n"),
        };
        let mut edits: Vec<LineEdit> = edits.map(edit).collect();
        edits.reverse();
        edits
    }
}

fn differences(old: &[&str], new: &[&str]) -> Vec<(Range<usize>, Range<usize>)> {
    let groups = group_diff_ops(capture_diff_slices(Algorithm::Myers, old, new), 0);
    let extent = |group: &Vec<DiffOp>| {
        let (first, last) = (group.first()?, group.last()?);
        Some((
            first.old_range().start..last.old_range().end,
            first.new_range().start..last.new_range().end,
        ))
    };
    groups.iter().filter_map(extent).collect()
}

/// The bytes that differ between two lines, by whole words. A number's sign is part of it.
fn changed_words(
    old: &str,
    new: &str,
    language: ProgrammingLanguage,
) -> Vec<(Range<usize>, Range<usize>)> {
    let [old_words, new_words] = [old, new].map(|line| words_of(line, language));
    let texts = |line: &'_ str, words: &[Range<usize>]| {
        words.iter().map(|it| line[it.clone()].to_owned()).collect::<Vec<_>>()
    };
    let (old_texts, new_texts) = (texts(old, &old_words), texts(new, &new_words));
    // A table keeps its length, and its entries must not be lined up with their neighbours.
    let brackets = |texts: &[String]| {
        Vec::from_iter((0..texts.len()).filter(|&at| ["(", ")"].contains(&&*texts[at])))
    };
    if old_texts.len() == new_texts.len() && brackets(&old_texts) == brackets(&new_texts) {
        let pairs = old_words.into_iter().zip(new_words);
        return pairs.filter(|(from, to)| old[from.clone()] != new[to.clone()]).collect();
    }
    let bytes = |words: &[Range<usize>], own: Range<usize>| match own.is_empty() {
        true => own
            .start
            .checked_sub(1)
            .map_or(words.first().map_or(0..0, |it| it.start..it.start), |it| {
                words[it].end..words[it].end
            }),
        false => words[own.start].start..words[own.end - 1].end,
    };
    let [old_texts, new_texts] =
        [&old_texts, &new_texts].map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
    let mut differing = differences(&old_texts, &new_texts);
    if let [(from, to)] = &mut differing[..]
        && from.start == from.end
    {
        let back = distance_to_whole_statement(to, &new_texts);
        (*from, *to) = (from.start - back..from.end - back, to.start - back..to.end - back);
    }
    differing
        .into_iter()
        .map(|(from, to)| (bytes(&old_words, from), bytes(&new_words, to)))
        .collect()
}

/// A statement or a row that is added beside one like it seems to begin where the two first differ. This is how
/// many words earlier it does begin.
fn distance_to_whole_statement(added: &Range<usize>, words: &[&str]) -> usize {
    let is_same = |&back: &usize| back == 0 || words[added.start - back] == words[added.end - back];
    let ends_statement =
        |&back: &usize| matches!(words[..added.end - back], [.., ";"] | [.., ")" | "]" | "}", ","]);
    (0..=added.start).take_while(is_same).find(ends_statement).unwrap_or(0)
}

fn words_of(line: &str, language: ProgrammingLanguage) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for token in tokens(line, language) {
        let follows_sign = matches!(&words[..], [.., opening, sign]
            if &line[sign.clone()] == "-" && ["(", "[", "{", ",", "=", ":"].contains(&&line[opening.clone()]));
        match words.last_mut().filter(|_| follows_sign) {
            Some(sign) => sign.end = token.range().end,
            None => words.push(token.range()),
        }
    }
    words
}

/// Such as `dr[3][7]`, for a token that begins an entry of a table which is written out.
pub(super) fn entry_name(code: &Code, token: usize) -> Option<String> {
    let (mut indices, mut start) = (String::new(), token);
    while let Some(bracket) =
        (0..start).rev().find(|&at| code.inside(at).contains(&token) && code.next(at) > at + 1)
    {
        let items = code.items(&code.inside(bracket));
        let is_list = code.text(bracket) == "{" && !code.is_python()
            || code.is_python()
                && code.text(bracket) != "{"
                && !code.is_name(bracket.wrapping_sub(1));
        let is_made_by_loop = code.find(&code.inside(bracket), &["for"]).is_some();
        let index = items
            .iter()
            .position(|item| item.start == start)
            .filter(|_| is_list && items.len() > 1 && !is_made_by_loop)?;
        (indices, start) = (format!("[{index}]{indices}"), bracket);
        if code.before(start) == "=" {
            let is_dimension =
                |at: usize| (0..at).any(|it| code.text(it) == "[" && code.inside(it).contains(&at));
            let name = (0..start).rev().find(|&at| code.is_name(at) && !is_dimension(at))?;
            return (code.before(name) != "," || !code.is_python())
                .then(|| format!("{}{indices}", code.text(name)));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fix(before: &str, after: &str) -> Fix {
        let language = ProgrammingLanguage::Cpp;
        Fix {
            before: before.into(),
            after: after.into(),
            language,
            achievement: Achievement::Passes,
        }
    }

    #[test]
    fn an_entry_of_a_table_is_named_and_keeps_its_sign() {
        let fix =
            fix("int sx[2][N] = {\n{0, 1},\n{1, 1}};", "int sx[2][N] = {\n{0, 1},\n{1, -1}};");
        let (hunks, [old, new]) = (fix.hunks(), fix.lines());
        let [change] = &hunks[0].changes[..] else { panic!("one change") };
        assert_eq!(
            (change.entry.as_deref(), &old[2][change.old.clone()], &new[2][change.new.clone()]),
            (Some("sx[1][1]"), "1", "-1")
        );
    }

    #[test]
    fn a_bracket_that_moves_is_not_paired_with_other_words() {
        let fix = fix("x = 2 * (a + b);", "x = 2 * (a) + b;");
        let (hunks, [old, new]) = (fix.hunks(), fix.lines());
        let texts = |it: &Change| (&old[0][it.old.clone()], &new[0][it.new.clone()]);
        assert!(
            hunks[0].changes.iter().map(texts).all(|(from, to)| from.is_empty() || to.is_empty())
        );
    }

    #[test]
    fn a_statement_that_is_added_beside_one_like_it_is_shown_whole() {
        let fix = fix("f(r - 1, a); f(r + 1, a);", "f(r - 1, a); f(r + 2, b); f(r + 1, a);");
        let (hunks, [_, new]) = (fix.hunks(), fix.lines());
        let [change] = &hunks[0].changes[..] else { panic!("one change") };
        assert_eq!(&new[0][change.new.clone()], "f(r + 2, b);");
    }

    #[test]
    fn a_row_that_is_added_beside_one_like_it_is_shown_whole() {
        let fix = fix("t = {{-1, 0}, {1, 0}};", "t = {{-1, 1}, {-1, 0}, {1, 0}};");
        let (hunks, [_, new]) = (fix.hunks(), fix.lines());
        assert_eq!(&new[0][hunks[0].changes[0].new.clone()], "{-1, 1},");
    }

    #[test]
    fn line_edits_turn_the_one_source_into_the_other() {
        for (before, after) in [
            ("a\nb\nc", "b\na\nc"),
            ("a\nb", "x\na\nb\ny\nz"),
            ("a\nb\nc\nd", "a\nx\nd"),
            ("a\nb", "a\nx\ny"),
        ] {
            let mut lines: Vec<String> = before.lines().map(String::from).collect();
            for LineEdit { line, before, after } in fix(before, after).line_edits() {
                assert_eq!(lines[line - 1], before);
                lines.splice(line - 1..line, after.lines().map(String::from));
            }
            assert_eq!(lines.join("\n"), after);
        }
    }
}
