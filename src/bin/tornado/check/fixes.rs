//! Draws the fixes of `tornado check --fix` as a diff.

use crate::layout::printable;
use annotate_snippets::{Level, Patch, Renderer, Snippet};
use sand_tornado::internal::repair::{Fix, Hunk, Repair};
use sand_tornado::internal::words::Voice;
use sand_tornado::say;
use std::io::{self, Write};
use std::ops::Range;

pub fn write(repair: &Repair, name: &str, voice: Voice, out: &mut impl Write) -> io::Result<()> {
    let report = voice.repair(repair);
    for ((fix, worded), number) in repair.fixes.iter().zip(&report.fixes).zip(1..) {
        let label = say!(voice, "fix {number}", "수정 {number}");
        let source = fix.before.replace("\r\n", "\n");
        // Patches that share a snippet would be drawn as their result alone.
        let snippets =
            patches(fix).into_iter().map(|patch| Snippet::source(&source).path(name).patch(patch));
        let drawn =
            [Level::HELP.with_name(&*label).primary_title(worded.text()).elements(snippets)];
        writeln!(out, "\n{}", printable(&Renderer::plain().render(&drawn)))?;
    }
    if repair.fixes.len() > 1 {
        let note = say!(
            voice,
            "Make them in this order. Each counts its lines after those before it.",
            "이 순서대로 고치세요. 줄 번호는 앞의 수정을 적용한 뒤의 번호입니다."
        );
        writeln!(out, "\n{note}")?;
    }
    report.shortfall.iter().try_for_each(|shortfall| writeln!(out, "\n{shortfall}"))
}

/// Whole lines, so that each is shown as it was and as it becomes.
fn patches(fix: &Fix) -> Vec<Patch<'static>> {
    let [old_lines, new_lines] = fix.lines();
    let start_of = |line: usize| old_lines[..line].iter().map(|it| it.len() + 1).sum::<usize>();
    let length = fix.before.replace("\r\n", "\n").len();
    let patch = |(old, new): (Range<usize>, Range<usize>)| {
        let (start, end, text) =
            (start_of(old.start), start_of(old.end), new_lines[new].join("\n"));
        match (old.is_empty(), text.is_empty()) {
            (true, _) if start >= length => Patch::new(start - 1..start - 1, format!("\n{text}")),
            (true, _) => Patch::new(start..start, text + "\n"),
            (_, true) => Patch::new(start..end.min(length), text),
            _ => Patch::new(start..end - 1, text),
        }
    };
    let by_line = |Hunk { old, new, .. }| match old.len() == new.len() {
        true => old.zip(new).map(|(from, to)| (from..from + 1, to..to + 1)).collect(),
        false if old.is_empty() || new.is_empty() => vec![(old, new)],
        // One patch for both would be drawn without the lines that go.
        false => vec![(old.clone(), new.start..new.start), (old.start..old.start, new)],
    };
    fix.hunks().into_iter().flat_map(by_line).map(patch).collect()
}
