//! Lays out findings and mistakes for a terminal, and as JSON.

use sand_tornado::internal::known::Mistake;
use sand_tornado::internal::words::{Named, Told, Voice};
use sand_tornado::internal::{Figure, Tile};
use sand_tornado::say;
use serde_json::{Value, json};
use std::io::{self, Write};

pub fn mistakes_json(voice: Voice, mistakes: &[Mistake]) -> Value {
    let worded = |&mistake: &Mistake| {
        let (mut value, Named { name, fix }) = (json!(mistake), voice.mistake(mistake));
        (value["name"], value["fix"]) = (name.into(), fix.into());
        value
    };
    mistakes.iter().map(worded).collect()
}

pub fn findings_json(findings: &[Told]) -> Value {
    let finding = |Told { kind, step, heading, text, evidence, hint, lines, .. }: &Told| json!({ "kind": kind, "step": step, "text": text, "lines": lines, "heading": heading, "evidence": evidence, "hint": hint });
    findings.iter().map(finding).collect()
}

pub fn write_mistakes(lead: &str, mistakes: &[Named], out: &mut impl Write) -> io::Result<()> {
    if !lead.is_empty() {
        writeln!(out, "\n{lead}")?;
    }
    mistakes.iter().try_for_each(|Named { name, fix }| writeln!(out, "  - {name}. {fix}"))
}

pub fn write_findings(voice: Voice, findings: &[Told], out: &mut impl Write) -> io::Result<()> {
    for (index, finding) in findings.iter().enumerate() {
        let kind = json!(finding.kind);
        writeln!(out, "\n{}. [{}] {}", index + 1, kind.as_str().unwrap_or_default(), finding.text)?;
        for line in [&finding.evidence, &finding.hint].into_iter().filter(|line| !line.is_empty()) {
            writeln!(out, "   {line}")?;
        }
        if let Some(figure) = &finding.figure {
            write_figure(voice, figure, out)?;
        }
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
    // A Hangul syllable takes two columns.
    let gap = widths
        .iter()
        .sum::<usize>()
        .saturating_sub(did.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum());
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
