//! Edits that put one name in the place of another.

use super::proposals::Proposals;
use crate::debugger::model::FindingKind;
use crate::debugger::repair::candidate::Odds::{self, CalledFor, Plausible, Remote, Usual};
use crate::debugger::repair::survey::Site;
use crate::debugger::repair::variables::Name;
use crate::debugger::source::{Definition, DefinitionKind, Edit, Span};

impl<'a> Proposals<'_, 'a> {
    pub(super) fn other_names(&mut self, site: &Site, names: &[Name<'a>]) {
        let (survey, code) = (self.survey, self.survey.code());
        let has_member = site.span.clone().any(|at| survey.is_member(at));
        let fields = if has_member { survey.fields() } else { Vec::new() };
        let twin = survey.twin_of(site);
        for at in site.span.clone().filter(|&at| code.is_name(at)) {
            if code.text(at + 1) == "(" {
                self.other_functions(at);
                continue;
            }
            self.other_constants(at);
            let peers = if survey.is_member(at) { &fields } else { names };
            let Some(own) = peers.iter().position(|name| name.text == code.text(at)) else {
                continue;
            };
            for (index, other) in
                peers.iter().enumerate().filter(|&(it, _)| is_like(peers, own, it))
            {
                let is_beside = code.holds(&site.span, &[other.text]) || own.abs_diff(index) == 1;
                let odds = match is_spelled_like(peers[own].text, other.text) {
                    true => Usual,
                    false if self.unused_names.contains(other.text) => Usual,
                    false if self.begins_as(peers[own].text, other.text) => Usual,
                    false if is_beside || other.rank > 0 => Plausible,
                    false => Remote,
                };
                self.replace(odds, &(at..at + 1), other.text);
                let there = twin.map(|twin| at + twin.span.start - site.span.start);
                if let Some(edit) = there.and_then(|it| self.twin_edit(it, peers, own, index)) {
                    self.offer(odds, vec![survey.replace(&(at..at + 1), other.text), edit]);
                }
            }
            self.first_value(at, names);
            // A number may stand where a name does, as when a heading is the same for every step.
            if peers[own].is_number()
                && !survey.is_member(at)
                && !survey.must_be_place(&(at..at + 1))
            {
                ["0", "1"].into_iter().for_each(|it| self.replace(Remote, &(at..at + 1), it));
            }
        }
        self.names_for_numbers(site, names);
        self.one_step_on(site, names);
        self.shifted_cells(site, names);
        self.kept_copies(site, names);
        self.saved_values(site, names);
        self.other_pairs(site, names);
        self.other_pairs(site, &fields);
    }

    /// A remainder begins as a copy of the sand, and is easily taken for it.
    fn begins_as(&self, name: &str, other: &str) -> bool {
        let definitions = &self.survey.traced.planted.definitions;
        let mut own = definitions.iter().filter(|it| it.name == name);
        own.any(|it| it.kind == DefinitionKind::Sets && self.survey.text(&it.value) == other)
    }

    /// The headings may be the constants of an `enum`.
    fn other_constants(&mut self, at: usize) {
        let own = self.survey.code().text(at);
        for other in self.enums.iter().find(|it| it.contains(&own)).cloned().unwrap_or_default() {
            self.replace(Usual, &(at..at + 1), other);
        }
    }

    /// The next line often does for the column what this one does for the row. So its name at `there`
    /// moves as far along the peers as this line's does, from `own` to `other`.
    fn twin_edit(&self, there: usize, peers: &[Name], own: usize, other: usize) -> Option<Edit> {
        let twin = peers.iter().position(|it| it.text == self.survey.code().text(there))?;
        let partner = (twin + other).checked_sub(own)?;
        (partner < peers.len() && is_like(peers, twin, partner))
            .then(|| self.survey.replace(&(there..there + 1), peers[partner].text))
    }

    /// A name that is counted down may stand where the cell that it was copied from should.
    fn first_value(&mut self, at: usize, names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let mut definitions = survey.traced.planted.definitions.iter();
        let is_copy = |value: &Span| {
            let is_array = |name: &Name| name.rank > 0 && name.text == code.text(value.start);
            value.end <= at && names.iter().any(is_array) && code.before(value.end) == "]"
        };
        let copy = definitions.find(|it| it.name == code.text(at) && is_copy(&it.value));
        if let Some(copy) = copy.filter(|_| !survey.must_be_place(&(at..at + 1))) {
            self.replace(Plausible, &(at..at + 1), survey.text(&copy.value));
        }
    }

    /// The tornado's cell may stand where the cell ahead should. Its moves say how to get there.
    fn one_step_on(&mut self, site: &Site, names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let step = |at: usize| {
            let mut own =
                survey.traced.planted.definitions.iter().filter(|it| it.name == code.text(at));
            let moves =
                own.find(|it| code.before(it.value.start) == "+=" && it.access.is_none())?;
            let is_alone = code.is_name(at) && !["+", "-", "+=", "="].contains(&code.text(at + 1));
            let text = survey.spaced(&format!(" + {}", survey.text(&moves.value)));
            (is_alone && survey.are_known(&moves.value, names) && !code.holds(&moves.value, &["("]))
                .then(|| survey.after(at, text))
        };
        let edits: Vec<Edit> = site.span.clone().filter_map(step).collect();
        if (1..=2).contains(&edits.len()) && self.may_have_kind(FindingKind::Pattern) {
            self.offer_as("step", Usual, edits);
        }
    }

    /// Both indices of a cell may lack a step, which two variables side by side hold.
    fn shifted_cells(&mut self, site: &Site, names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let Some((cell, _)) = self.board_write(&site.span) else { return };
        let Some(row_end) = code.find(&cell, &["["]).map(|at| code.next(at) - 1) else { return };
        if row_end + 1 == cell.end || !self.may_have_kind(FindingKind::Pattern) {
            return;
        }
        for pair in names.windows(2).filter(|pair| pair.iter().all(Name::is_number)) {
            for sign in ["+", "-"] {
                let term = |end: usize, name: &Name| {
                    survey.after(end - 1, survey.spaced(&format!(" {sign} {}", name.text)))
                };
                self.offer(Plausible, vec![term(row_end, &pair[0]), term(cell.end - 1, &pair[1])]);
            }
        }
    }

    /// A place that has changed may stand where its first value, kept in a variable, should. That is a
    /// cell which is counted down, or a place whose copy is never used.
    fn kept_copies(&mut self, site: &Site, names: &[Name]) {
        let survey = self.survey;
        let definitions = survey.traced.planted.definitions.iter();
        let unused = definitions.filter(|it| self.unused_names.contains(it.name));
        let known = self
            .copies_of_board()
            .chain(unused)
            .filter(|it| !it.value.is_empty() && names.iter().any(|name| name.text == it.name));
        for copy in known.collect::<Vec<_>>() {
            for cell in survey.uses_of(&copy.value, &site.span) {
                if cell.start >= copy.value.end && !survey.must_be_place(&cell) {
                    self.replace(Usual, &cell, copy.name);
                }
            }
        }
    }

    /// A value is saved before its place is overwritten, and the place is then read all the same.
    fn saved_values(&mut self, site: &Site, names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let definitions = survey.traced.planted.definitions.iter();
        let is_at_hand = |it: &&Definition| {
            it.kind == DefinitionKind::Sets
                && !it.value.is_empty()
                && it.value.end < site.span.start
                && it.scope == survey.function_of(site)
                && names.iter().any(|name| name.text == it.name)
        };
        for saved in definitions.filter(is_at_hand) {
            let between = survey.uses_of(&saved.value, &(saved.value.end..site.span.start));
            let is_overwritten = between.iter().any(|it| code.text(it.end) == "=");
            for place in survey.uses_of(&saved.value, &site.span) {
                if is_overwritten && !survey.must_be_place(&place) {
                    self.replace(Usual, &place, saved.name);
                }
            }
        }
    }

    fn names_for_numbers(&mut self, site: &Site, names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let is_lone = |&at: &usize| {
            survey.is_number(&(at..at + 1))
                && ![",", "{", "-"].contains(&code.before(at))
                && code.text(at + 1) != ","
        };
        for at in site.span.clone().filter(is_lone) {
            let is_returned = site.span.len() == 1 && code.before(at) == "return";
            let is_whole_value =
                is_returned || at + 1 == site.span.end && code.before(at).ends_with('=');
            let odds = match is_whole_value {
                // A function may return a share only if it lands.
                true if is_returned && self.may_keep_lost_shares() => CalledFor,
                true if code.text(at) == "0" && self.is_remainder(code.before(at - 1)) => CalledFor,
                true => Plausible,
                false => Remote,
            };
            let is_target = |name: &Name| is_whole_value && code.before(at - 1) == name.text;
            for name in names.iter().filter(|name| name.is_number() && !is_target(name)) {
                self.replace(odds, &(at..at + 1), name.text);
                // Each heading's table is turned from the one before it.
                if [code.before(at), code.text(at), code.text(at + 1)] == ["[", "0", "]"]
                    && self.may_turn_wrongly()
                {
                    for index in [name.text.into(), survey.spaced(&format!("{} - 1", name.text))] {
                        self.replace(Usual, &(at..at + 1), &index);
                    }
                }
            }
        }
    }

    /// What the shares are taken from must begin as the heap.
    fn is_remainder(&self, name: &str) -> bool {
        let mut definitions = self.survey.traced.planted.definitions.iter();
        self.may_have_kind(FindingKind::Amount)
            && definitions
                .any(|it| it.name == name && self.survey.code().before(it.value.start) == "-=")
    }

    /// What an assignment should hold is often written in another, as the cell ahead is in the move.
    pub(super) fn borrowed_values(&mut self, site: &Site, names: &[Name]) {
        let (survey, code) = (self.survey, self.survey.code());
        let parts_of = |site: &Site| match &code.split(&site.span, "=")[..] {
            [targets, value] if !value.is_empty() => {
                Some((code.items(targets).len(), value.clone()))
            }
            _ => (code.before(site.span.start) == "=").then(|| (1, site.span.clone())),
        };
        let is_plain = |value: &Span| {
            value.len() > 1 && !code.holds(value, &["{"]) && survey.are_known(value, names)
        };
        let Some((count, own)) = parts_of(site).filter(|(_, value)| is_plain(value)) else {
            return;
        };
        // A step to the side may be written as two numbers, where it should follow the heading.
        if count == 2 && !own.clone().any(|at| code.is_name(at)) {
            for pair in names.windows(2).filter(|pair| pair.iter().all(Name::is_number)) {
                self.replace(Plausible, &own, &format!("{}, {}", pair[1].text, pair[0].text));
            }
        }
        for (_, value) in survey.sites.iter().filter_map(parts_of).filter(|it| it.0 == count) {
            if is_plain(&value) && value.clone().any(|at| code.is_name(at)) {
                self.replace(if count > 1 { Plausible } else { Remote }, &own, survey.text(&value));
            }
        }
    }

    fn other_functions(&mut self, at: usize) {
        let (code, functions) = (self.survey.code(), &self.survey.traced.outline.functions);
        let Some(own) = functions.iter().find(|it| it.name == code.text(at)) else { return };
        for other in functions
            .iter()
            .filter(|it| it.parameters.len() == own.parameters.len() && it.name != "main")
            .filter(|it| it.opens_at < at || !code.language.is_c_or_cpp())
        {
            self.replace(Plausible, &(at..at + 1), other.name);
        }
    }

    /// A row and a column are made side by side. Both may be those of another cell, or exchanged.
    fn other_pairs(&mut self, site: &Site, names: &[Name]) {
        let pairs = || (1..names.len()).filter(|&it| is_like(names, it - 1, it));
        let is_used = |index: usize| self.survey.code().holds(&site.span, &[names[index].text]);
        for own in pairs().filter(|&it| is_used(it - 1) && is_used(it)).collect::<Vec<_>>() {
            let [row, column] = [names[own - 1].text, names[own].text];
            self.rename(Usual, site, &[(row, column), (column, row)]);
            for other in pairs().filter(|&it| it.abs_diff(own) > 1 && is_like(names, own, it)) {
                let [other_row, other_column] = [names[other - 1].text, names[other].text];
                let odds = if is_spelled_like(column, other_column) { Usual } else { Plausible };
                self.rename(odds, site, &[(row, other_row), (column, other_column)]);
            }
        }
        for (own, name) in names.iter().enumerate() {
            let uses =
                site.span.clone().filter(|&at| self.survey.code().text(at) == name.text).count();
            for other in (0..names.len()).filter(|&it| uses > 1 && is_like(names, own, it)) {
                let odds =
                    if is_spelled_like(name.text, names[other].text) { Usual } else { Remote };
                self.rename(odds, site, &[(name.text, names[other].text)]);
            }
        }
    }

    fn rename(&mut self, odds: Odds, site: &Site, renamings: &[(&str, &str)]) {
        let survey = self.survey;
        let edit = |at: usize| {
            let (_, new) = renamings.iter().find(|(old, _)| *old == survey.code().text(at))?;
            Some(survey.replace(&(at..at + 1), *new))
        };
        let edits: Vec<Edit> = site.span.clone().filter_map(edit).collect();
        self.offer_as(format!("{renamings:?}"), odds, edits);
    }
}

fn is_like(names: &[Name], own: usize, other: usize) -> bool {
    own != other && (names[own].rank, names[own].sort) == (names[other].rank, names[other].sort)
}

/// Such as `dr` and `dc`, `r` and `nr`, or `p7` and `p10`.
fn is_spelled_like(a: &str, b: &str) -> bool {
    let differing = a.chars().zip(b.chars()).filter(|(a, b)| a != b).count();
    let stem = |name: &str| name.trim_end_matches(char::is_numeric).to_owned();
    a.len() == b.len() && a.len() > 1 && differing == 1
        || a.len().abs_diff(b.len()) == 1 && (a.contains(b) || b.contains(a))
        || stem(a) == stem(b)
}
