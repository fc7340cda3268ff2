//! Lays out findings and mistakes for a terminal, and as JSON.

use sand_tornado::internal::model::{Figure, Mistake, Tile};
use sand_tornado::internal::words::{Voice, WordedFinding, WordedLine, WordedMistake};
use sand_tornado::say;
use serde_json::{Value, json};
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;

pub fn mistakes_json(voice: Voice, mistakes: &[Mistake]) -> Value {
    let worded = |&mistake: &Mistake| {
        let (mut value, WordedMistake { name, fix }) = (json!(mistake), voice.mistake(mistake));
        (value["name"], value["fix"]) = (name.into(), fix.into());
        value
    };
    mistakes.iter().map(worded).collect()
}

pub fn findings_json(findings: &[WordedFinding]) -> Value {
    let finding = |finding: &WordedFinding| {
        json!({
            "kind": finding.kind,
            "step": finding.step,
            "text": finding.text,
            "lines": finding.lines.iter().map(|suspect| suspect.line).collect::<Vec<_>>(),
            "heading": finding.heading,
            "evidence": finding.evidence,
            "trail": finding.trail,
            "hint": finding.hint,
        })
    };
    findings.iter().map(finding).collect()
}

pub fn write_mistakes(
    lead: &str,
    mistakes: &[WordedMistake],
    out: &mut impl Write,
) -> io::Result<()> {
    if !lead.is_empty() {
        writeln!(out, "\n{lead}")?;
    }
    mistakes.iter().try_for_each(|WordedMistake { name, fix }| writeln!(out, "  - {name}. {fix}"))
}

/// `source` is empty unless the findings have lines.
pub fn write_findings(
    voice: Voice,
    findings: &[WordedFinding],
    source: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    for (index, finding) in findings.iter().enumerate() {
        let kind = json!(finding.kind);
        writeln!(out, "\n{}. [{}] {}", index + 1, kind.as_str().unwrap_or_default(), finding.text)?;
        for line in [&finding.evidence, &finding.trail, &finding.hint]
            .into_iter()
            .filter(|line| !line.is_empty())
        {
            writeln!(out, "   {line}")?;
        }
        write_lines(&finding.lines, source, out)?;
        if let Some(figure) = &finding.figure {
            write_figure(voice, figure, out)?;
        }
    }
    Ok(())
}

fn write_lines(suspects: &[WordedLine], source: &str, out: &mut impl Write) -> io::Result<()> {
    /// A table on one line fits. A whole program on one line would bury the report.
    const MAX_SHOWN: usize = 240;
    for (index, WordedLine { line, role, values }) in suspects.iter().enumerate() {
        let text = source.lines().nth(line - 1).unwrap_or_default().trim();
        let cut = text.chars().nth(MAX_SHOWN).map(|_| '…');
        let text: String = text.chars().take(MAX_SHOWN).chain(cut).collect();
        let (gap, colon) =
            (if index == 0 { "\n" } else { "" }, if values.is_empty() { "" } else { ": " });
        let lines =
            format!("{gap}   {line:>4} | {text}\n        |   ^ {role}{colon}{}", values.join(", "));
        writeln!(out, "{}", printable(&lines))?;
    }
    Ok(())
}

fn write_figure(voice: Voice, figure: &Figure, out: &mut impl Write) -> io::Result<()> {
    let text = |tile: &Tile| match format!("{} {}", tile.label, tile.number).trim() {
        "" if tile.is_off_grid => String::new(),
        "" => ".".into(),
        text if tile.is_off_grid => format!("({text})"),
        text => format!("{}{text}", if tile.is_wrong { "*" } else { "" }),
    };
    let width = |column: usize| {
        let tiles = figure.did.iter().chain(&figure.should).skip(column).step_by(figure.side);
        tiles.map(|tile| text(tile).chars().count() + 1).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..figure.side).map(width).collect();
    let row = |tiles: &[Tile]| {
        tiles
            .iter()
            .zip(&widths)
            .map(|(tile, &width)| format!("{:>width$}", text(tile)))
            .collect::<String>()
    };
    let (did, should) =
        (say!(voice, "your program", "내 코드의 결과"), say!(voice, "the rule", "올바른 결과"));
    let gap = widths.iter().sum::<usize>().saturating_sub(did.width());
    writeln!(out, "\n   {did}{:gap$} | {should}", "")?;
    for (did, should) in figure.did.chunks(figure.side).zip(figure.should.chunks(figure.side)) {
        writeln!(out, "   {} |{}", row(did), row(should).trim_end())?;
    }
    Ok(())
}

/// Keeps a program's control characters, such as escape codes, from reaching the terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| {
        if c.is_control() && !"\n\t".contains(c) { char::REPLACEMENT_CHARACTER } else { c }
    };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}

/// As [`printable`], for text that must not break its line either.
pub fn on_one_line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}
