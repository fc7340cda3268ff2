//! The list of edits while it is being made.

use crate::debugger::evidence::trace::Aspect;
use crate::debugger::locate::{LocatedFinding, TraceDiagnosis};
use crate::debugger::model::{Finding, FindingKind, Slip, Symptom};
use crate::debugger::repair::candidate::{Candidate, Odds};
use crate::debugger::repair::survey::{Site, Survey};
use crate::debugger::source::{Definition, Edit, Piece, Span};
use crate::sim::rule::{ALPHA, TABLE};
use std::collections::{BTreeSet, HashSet};

pub struct Proposals<'s, 'a> {
    pub survey: &'s Survey<'a>,
    pub trace: &'s TraceDiagnosis,
    /// The lines of each finding's wrong writes.
    pub writing_lines: Vec<BTreeSet<usize>>,
    /// The pairs of a row's line and its column's.
    pub twin_lines: Vec<BTreeSet<usize>>,
    pub unused_names: HashSet<&'a str>,
    /// The constants of each `enum`.
    pub enums: Vec<Vec<&'a str>>,
    pub list: Vec<Candidate>,
}

impl<'s, 'a> Proposals<'s, 'a> {
    pub fn new(survey: &'s Survey<'a>, trace: &'s TraceDiagnosis) -> Self {
        let lines_of = |located: &LocatedFinding| {
            located.finding.slips().iter().filter_map(|slip| Some(slip.write?.1.line)).collect()
        };
        let lines = trace.findings.iter().map(lines_of);
        let writing_lines = lines.filter(|lines: &BTreeSet<usize>| !lines.is_empty()).collect();
        Self {
            survey,
            trace,
            writing_lines,
            twin_lines: survey.twin_lines(),
            unused_names: survey.unused_names(),
            enums: survey.enums(),
            list: Vec::new(),
        }
    }

    pub fn offer(&mut self, odds: Odds, edits: Vec<Edit>) {
        self.list.push(Candidate::new(odds, edits));
    }

    /// `slip` names what it undoes, so that the same can be undone in several places at once.
    pub fn offer_as(&mut self, slip: impl Into<String>, odds: Odds, edits: Vec<Edit>) {
        self.list.push(Candidate { slip: slip.into(), ..Candidate::new(odds, edits) });
    }

    pub fn replace(&mut self, odds: Odds, span: &Span, text: &str) {
        let slip = format!("{} {text}", self.survey.text(span));
        self.offer_as(slip, odds, vec![self.survey.replace(span, text)]);
    }

    /// Each part is needed, so nothing is offered if one has no edits.
    pub fn restructure(&mut self, odds: Odds, parts: &[Vec<Edit>]) {
        if parts.iter().all(|edits| !edits.is_empty()) {
            self.list
                .push(Candidate { is_structural: true, ..Candidate::new(odds, parts.concat()) });
        }
    }

    pub fn mark_twins(&mut self) {
        for candidate in self.list.iter_mut().filter(|it| it.edits.len() == 2) {
            let lines = candidate.lines(self.survey.traced.source).into_iter().collect();
            candidate.is_of_twins = self.twin_lines.contains(&lines);
        }
    }

    /// Whether it is a cell of the board, which may be a field as in `self.board[r][c]`.
    pub fn is_board(&self, span: &Span) -> bool {
        let code = self.survey.code();
        let is_owner = |&at: &usize| [".", "->"].contains(&code.text(at + 1));
        let name = span.clone().step_by(2).find(|at| !is_owner(at));
        code.before(span.end) == "]"
            && name
                .is_some_and(|at| self.trace.landmarks.names.iter().any(|it| it == code.text(at)))
    }

    /// The index that the grid's first row and column have in the board.
    pub fn first_index(&self) -> i32 {
        self.trace.indexing.map_or(0, |it| it.first)
    }

    /// The names that hold N. One that `cin` or `scanf` fills has no value in the trace.
    pub fn sizes_at(&self, site: &Site) -> Vec<&'a str> {
        let (code, statements) = (self.survey.code(), &self.survey.traced.outline.statements);
        let is_size = |name: &str| {
            let is_read = |span: &Span| {
                code.reads_input(span) && code.holds(span, &[name]) && !code.holds(span, &["["])
            };
            self.trace.size_names.iter().any(|it| it == name)
                || statements.iter().any(|statement| is_read(&statement.span))
        };
        let numbers = self.survey.names_at(site).into_iter().filter(|name| name.is_number());
        let names = Vec::from_iter(numbers.map(|name| name.text).filter(|name| is_size(name)));
        names.iter().filter_map(|name| self.as_field(name, site)).chain(names.clone()).collect()
    }

    /// A method of Python has to name a field by its `self`.
    fn as_field(&self, name: &str, site: &Site) -> Option<&'a str> {
        let (survey, code) = (self.survey, self.survey.code());
        let function = &survey.traced.outline.functions[survey.function_of(site)?];
        let is_field = |at: &usize| [0, 1, 2].map(|it| code.text(at + it)) == ["self", ".", name];
        let is_method = code.holds(&survey.piece_at(function.opens_at)?.span, &["self"]);
        let at = code.program.clone().find(is_field).filter(|_| is_method)?;
        Some(survey.text(&(at..at + 3)))
    }

    /// The whole numbers that can be named at a piece, but for N.
    pub fn numbers_at(&self, piece: &Piece) -> Vec<&'a str> {
        let site = self.survey.site_of(piece);
        let (names, sizes) = (self.survey.names_at(&site), self.sizes_at(&site));
        let numbers = names.into_iter().filter(|it| it.is_number() && !sizes.contains(&it.text));
        numbers.map(|it| it.text).collect()
    }

    /// The assignments that keep a cell's sand in a variable.
    pub fn copies_of_board(&self) -> impl Iterator<Item = &'s Definition<'a>> {
        self.survey.traced.planted.definitions.iter().filter(|it| self.is_board(&it.value))
    }

    /// The cell and the amount of a statement such as `board[r][c] += share`.
    pub fn board_write(&self, words: &Span) -> Option<(Span, Span)> {
        let sign = self.survey.code().find(words, &["+="])?;
        Some((words.start..sign, sign + 1..words.end)).filter(|(cell, _)| self.is_board(cell))
    }

    /// Without a board to follow, a program may have any kind of fault.
    pub fn may_have(&self, is_of_kind: impl Fn(&Finding) -> bool) -> bool {
        self.trace.findings.is_empty()
            || self.trace.findings.iter().any(|it| is_of_kind(&it.finding))
    }

    pub fn may_have_kind(&self, kind: FindingKind) -> bool {
        self.may_have(|finding| finding.kind == kind)
    }

    /// Whether a line goes into the amount of a wrong write.
    pub fn gives_wrong_amount(&self, line: usize) -> bool {
        let mut suspects = self.trace.findings.iter().flat_map(|it| &it.blame.suspects);
        suspects.any(|it| it.line == line && it.aspect == Some(Aspect::Amount))
    }

    /// Whether a line has a say in which shares the first finding shows to land or to leave wrongly.
    pub fn decides_edge(&self, line: usize) -> bool {
        let first = self.trace.findings.first().filter(|it| it.finding.kind == FindingKind::Edge);
        let mut suspects = first.iter().flat_map(|it| &it.blame.suspects);
        suspects.any(|it| it.line == line && it.aspect == Some(Aspect::Condition))
    }

    /// The share that the first finding shows with a wrong amount, or without a write.
    pub fn wrong_percent(&self) -> Option<u32> {
        let slip = self
            .first_slip()
            .filter(|it| matches!(it.symptom, Symptom::WrongAmount | Symptom::Missing))?;
        TABLE[slip.due?.entry].percent
    }

    /// Whether the first finding shows a write that is this much of its heap, but for rounding.
    pub fn gives_percent(&self, percent: f64) -> bool {
        self.first_slip()
            .and_then(|slip| Some((slip.lifted, slip.write?.1)))
            .is_some_and(|(lifted, write)| (write.amount() - lifted * percent / 100.0).abs() < 1.0)
    }

    fn first_slip(&self) -> Option<&Slip> {
        self.trace.findings.first()?.finding.quoted_slip()
    }

    pub fn quoted_slips(&self) -> impl Iterator<Item = &Slip> {
        self.trace.findings.iter().filter_map(|it| it.finding.quoted_slip())
    }

    pub fn may_have_wrong_amount(&self, is_of_alpha: bool) -> bool {
        let is_wanted = |slip: &Slip| {
            slip.symptom == Symptom::WrongAmount
                && slip.entry().is_some_and(|entry| (entry == ALPHA) == is_of_alpha)
        };
        self.may_have(|finding| finding.quoted_slip().is_some_and(is_wanted))
    }
}
