//! Python's assignments and loops. An assignment has no value there, so its probes follow it:
//! `a[i] += s` becomes `a[T(0, i)] += s; T(1, a[LAST[0]])`.

use super::expressions::{Place, UPDATES};
use super::{DefinitionKind, Planter, Role};
use crate::debugger::source::code::Span;

const NO_PROBES: [&str; 7] = ["import", "from", "global", "nonlocal", "del", "pass", "@"];

impl Planter<'_, '_> {
    pub(super) fn python_statement(&mut self, span: Span) {
        let code = self.code;
        if NO_PROBES.contains(&code.text(span.start)) {
            return;
        }
        // A generator's name stands for all that it yields.
        if let ("yield", Some(function)) = (code.text(span.start), self.function()) {
            let (name, value) = (self.outline.functions[function].name, span.start + 1..span.end);
            let definition = self.define(name, value, DefinitionKind::Collects);
            self.planted.definitions[definition].scope = None;
        }
        // A lambda's defaults are no assignments.
        let head = span.start..code.find(&span, &["lambda"]).unwrap_or(span.end);
        let mut sides = code.split(&head, "=");
        let (targets, value, kind) = match code.find(&head, &UPDATES) {
            Some(at) => (
                Vec::from_iter(Some(span.start..at)),
                at + 1,
                DefinitionKind::Updates { behind: 0 },
            ),
            None => {
                let value = sides.pop().map_or(span.start, |value| value.start);
                (sides, value, DefinitionKind::Sets)
            }
        };
        let (value, mut added) = (value..span.end, String::new());
        for target in targets {
            let target = target.start..code.find(&target, &[":"]).unwrap_or(target.end);
            let parts = self.parts_of(&target);
            for (part, name) in parts.iter().enumerate() {
                let kind = if parts.len() > 1 { DefinitionKind::Unpacks { part } } else { kind };
                let Some(place) = self.whole_place(name).filter(|it| self.is_followed(it)) else {
                    continue;
                };
                let (definition, probe) = self.define_place(&place, &value, kind);
                self.planted.definitions[definition].access = self.access(&place, None);
                self.watch_amount(definition);
                added += &format!(
                    "; {}({probe}, {})",
                    code.language.probe(),
                    self.again(definition, &place)
                );
            }
        }
        self.expression(value);
        self.planted.additions[span.end - 1].after += &added;
    }

    /// `for r, c in cells:` becomes `for r, c in EACH(0, 2, (cells)):`, which logs to probes 0 to 2.
    pub(super) fn python_loop(&mut self, targets: &Span, items: Span) {
        if items.is_empty() || self.board.is_some() {
            // A leg that grows for ever must use up its edit's work, though it touches no cell.
            let mut limits = items.clone().skip(1);
            if self.code.text(items.start) == "range" && limits.any(|at| self.code.is_name(at)) {
                let turn = self.probe(Role::Turn);
                self.surround(&items, &format!("_sand_each({turn}, 0, ("));
            }
            return self.expression(items);
        }
        let (turn, parts) = (self.probe(Role::Turn), self.parts_of(targets));
        for (part, span) in parts.iter().enumerate() {
            let kind =
                DefinitionKind::Takes { part: (parts.len() > 1).then_some(part), turn: Some(turn) };
            match self.whole_place(span) {
                Some(place) => drop(self.define_place(&place, &items, kind)),
                // Names in a further pair of brackets share a part, and its probe logs no number.
                None => {
                    self.probe(Role::Index);
                    for name in span.clone().filter(|&at| self.code.is_name(at)) {
                        self.declare(self.code.text(name));
                        self.define(self.code.text(name), items.clone(), kind);
                    }
                }
            }
        }
        self.surround(&items, &format!("_sand_each({turn}, {}, (", parts.len()));
        self.expression(items);
    }

    /// `(sand := board[r][c])` has a value, so its probe encloses that.
    pub(super) fn walrus(&mut self, place: &Place, within: &Span) {
        let start = place.span.end + 1;
        let stop = self.code.find(&(start..within.end), &[",", ")", "]", "}", "for"]);
        let (name, value) = (self.code.text(place.name), start..stop.unwrap_or(within.end));
        self.declare(name);
        let definition = self.define(name, value.clone(), DefinitionKind::Sets);
        if !value.is_empty() {
            self.watch(definition, &value);
        }
    }

    fn parts_of(&self, targets: &Span) -> Vec<Span> {
        match self.code.is_group(targets) {
            true => self.code.items(&self.code.inside(targets.start)),
            false => self.code.items(targets),
        }
    }

    fn whole_place(&self, span: &Span) -> Option<Place> {
        self.place_at(span.start, span.end).filter(|place| place.span == *span)
    }

    /// Returns the definition and its probe.
    fn define_place(
        &mut self,
        place: &Place,
        value: &Span,
        kind: DefinitionKind,
    ) -> (usize, usize) {
        let name = self.code.text(place.name);
        if place.span.len() == 1 {
            self.declare(name);
        }
        let definition = self.define_at(place.name, value.clone(), kind);
        let probe = self.probe(Role::Defines(definition));
        let defined = &mut self.planted.definitions[definition];
        defined.probe = Some(probe);
        defined.scope = defined.scope.filter(|_| place.name == place.span.start);
        (definition, probe)
    }

    /// The place once more, with the indices that were logged, so that none is worked out twice.
    fn again(&self, definition: usize, place: &Place) -> String {
        let access = self.planted.definitions[definition].access;
        let indices = access.map_or(&[][..], |access| &self.planted.accesses[access].indices);
        let token = |at: usize| match indices.iter().find(|index| index.span.contains(&at)) {
            Some(index) if index.span.start == at => format!("_sand_last[{}]", index.probe),
            Some(_) => String::new(),
            None => self.code.text(at).replace('\\', ""),
        };
        place.span.clone().map(token).collect()
    }

    /// A name that a function declares `global` or `nonlocal` is not its own.
    pub(super) fn drop_shared_names(&mut self) {
        for statement in &self.outline.statements {
            if let ("global" | "nonlocal", Some(function)) =
                (self.code.text(statement.span.start), statement.context.function)
            {
                for at in statement.span.clone() {
                    self.planted.locals.remove(&(function, self.code.text(at)));
                }
            }
        }
    }
}
