//! Blames a wrong write. A wrong place is followed back through the write's indices, a wrong amount
//! through its value, and a write that never came through the conditions of a stand-in.

use super::search::{Blame, LineSearch};
use super::suspects::{Bearing, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Lift, Reach, Write};
use crate::debugger::model::{Entries, FindingKind, Reason, Slip, Symptom, WrongWrites};
use crate::debugger::source::{Definition, DefinitionKind, Span};
use std::collections::HashSet;

/// These steps make two laps, and so have each heading twice.
const STEPS_OF_TWO_LAPS: usize = 20;

const ALL_ASPECTS: [Aspect; 4] = [Aspect::Row, Aspect::Column, Aspect::Amount, Aspect::Condition];

impl LineSearch<'_, '_> {
    pub(super) fn scattering(&self, kind: FindingKind, wrong: &WrongWrites) -> Blame {
        // A share that stays in α was never given, and α's own write says nothing of why.
        let slip = &match wrong.reason {
            Some(Reason::GoesWithAlpha) => {
                Slip { symptom: Symptom::Missing, write: None, ..wrong.slips[0] }
            }
            _ => wrong.slips[0],
        };
        let mut aspects = aspects_of(slip);
        aspects.extend(wrong.is_of_turn().then_some(Aspect::Condition));
        let reach = if wrong.is_of_turn() { Reach::Conditions } else { Reach::Values };
        let stand_in = self.stand_in(slip);
        if let Some(suspects) = stand_in.as_ref().and_then(|it| self.empty_table(it)) {
            return suspects.into();
        }
        let writes = stand_in.as_ref().map_or_else(|| self.writes_like(slip), |it| vec![it.write]);
        let follow = |aspects: &[Aspect], reach| {
            let trails = writes.iter().map(|write| self.leads(write, aspects, reach));
            let mut trail: Vec<Lead> = trails.flatten().collect();
            stand_in.iter().for_each(|it| self.move_to_lacking_step(&mut trail, it));
            trail
        };
        let mut own = follow(&aspects, reach);
        let own_count = own.len();
        // Each share may have a line of its own, with a fault of its own.
        let is_fellow = |it: &&Slip| {
            it.step == slip.step && it.symptom == Symptom::Misplaced && it.host.is_none()
        };
        for other in wrong.slips[1..].iter().filter(is_fellow).filter(|_| !wrong.is_of_turn()) {
            for write in self.writes_like(other) {
                own.extend(self.leads(&write, &aspects_of(other), reach));
            }
        }
        let of_fellows = own_count..own.len();
        // α may be right by chance, as on a heap of 100. Only what gives right shares is beyond doubt.
        let is_of_alpha =
            slip.symptom == Symptom::WrongAmount && wrong.entries() == Entries::ONLY_ALPHA;
        let trusted = if is_of_alpha { Entries::SHARES } else { Entries::ALL };
        let right = self.sources_of_right_writes(trusted, Reach::Values);
        // A table that is laid out like the pattern says where a share goes by where its percentage stands.
        let is_beyond_doubt = |lead: &Lead| {
            right.contains(&lead.span) || wrong.is_of_turn() && lead.aspect == Aspect::Condition
        };
        let mut choosing = Vec::new();
        if kind == FindingKind::Pattern && own.iter().all(is_beyond_doubt) {
            let of_amount = follow(&[Aspect::Amount], Reach::Values);
            // If the first step is right, a later one may choose the wrong table.
            let chooses = |it: &Lead| wrong.is_of_turn() && slip.step > 1 && self.reads_table(it);
            choosing.extend(of_amount.iter().filter(|it| chooses(it)).map(|it| it.span.clone()));
            own.extend(of_amount.into_iter().filter(|it| it.is_table || chooses(it)));
        }
        // An amount may be wrong because something was not added to it or taken from it.
        let mut skipped = match slip.symptom {
            Symptom::WrongAmount => follow(&[Aspect::Amount], Reach::Everything),
            _ => Vec::new(),
        };
        skipped.retain(|lead| self.adds_to(lead, &own));
        let mut trails = [own, skipped, follow(&ALL_ASPECTS, Reach::Conditions)];
        if let Some((index, _)) = slip.write {
            trails.iter_mut().for_each(|trail| self.bring_up_to(trail, slip.step - 1, index));
        }
        let right_conditions =
            wrong.is_of_turn().then(|| self.sources_of_right_writes(trusted, reach));
        // A wrong table is a fault of the pattern, and of nothing else.
        let is_cleared = |lead: &Lead| match kind {
            _ if slip.symptom == Symptom::Overwrites => lead.hops > 0,
            _ if is_of_alpha => right.contains(&lead.span),
            FindingKind::Pattern
                if wrong.is_of_turn()
                    && (self.works_out_table(lead) || choosing.contains(&lead.span)) =>
            {
                false
            }
            FindingKind::Pattern => {
                let conditions =
                    right_conditions.as_ref().filter(|_| lead.aspect == Aspect::Condition);
                conditions.unwrap_or(&right).contains(&lead.span)
            }
            _ => lead.is_table || lead.span.len() == 1 && right.contains(&lead.span),
        };
        let mut suspects = rank_lines(self.timeline, &trails, is_cleared);
        // The values beside a line are those of the write that the finding quotes.
        if trails[0].drain(of_fellows).count() > 0 {
            let quoted = rank_lines(self.timeline, &trails, is_cleared);
            for suspect in &mut suspects {
                let same = quoted.iter().find(|it| it.line == suspect.line);
                suspect.values = same.map_or(Vec::new(), |it| it.values.clone());
            }
        }
        if stand_in.is_some() {
            let lines =
                self.lines_run(self.run.lifts[slip.step - 1].begins, self.end_of(slip.step - 1));
            for suspect in &mut suspects {
                suspect.bearing = Bearing::StandsIn { has_run: lines.contains(&suspect.line) };
            }
        }
        Blame { offsets: self.wrong_offsets(wrong, &right), ..suspects.into() }
    }

    /// A trail may lead into an earlier step. A line that has run again since shows the values that it
    /// had for the wrong write.
    fn bring_up_to(&self, trail: &mut [Lead], lift: usize, write: usize) {
        let Lift { begins, writes, .. } = &self.run.lifts[lift];
        for lead in trail.iter_mut().filter(|lead| lead.time < *begins) {
            let last_run =
                lead.statement.and_then(|it| self.timeline.last_run(it, writes[write].time));
            lead.time = last_run.filter(|time| time >= begins).unwrap_or(lead.time);
        }
    }

    /// Whether a lead updates a variable that some other leads give a value to.
    fn adds_to(&self, lead: &Lead, others: &[Lead]) -> bool {
        let variable = |lead: &Lead| lead.definition.map(|it| self.timeline.variable_assigned(it));
        let definition = lead.definition.map(|it| self.timeline.definition(it));
        definition.is_some_and(|it| matches!(it.kind, DefinitionKind::Updates { .. }))
            && others.iter().any(|other| variable(other) == variable(lead))
    }

    /// Whether a lead takes an entry of a table with rows and columns.
    fn reads_table(&self, lead: &Lead) -> bool {
        let mut accesses = lead.span.clone().filter_map(|at| self.timeline.access_named_at(at));
        accesses.any(|it| !self.sand.contains(&it) && self.timeline.access(it).indices.len() > 1)
    }

    /// A line that turns a table the wrong way is still right after two turns.
    fn works_out_table(&self, lead: &Lead) -> bool {
        let code = &self.timeline.traced.code;
        let fills_table = |definition: &Definition| match definition.access {
            Some(access) => !self.sand.contains(&access),
            None => lead.span.clone().any(|at| code.text(at) == "for"),
        };
        lead.aspect != Aspect::Condition
            && lead.definition.is_some_and(|index| fills_table(self.timeline.definition(index)))
    }

    /// Two equal shares on one cell cannot be told apart, so either may be the one that is misplaced.
    fn writes_like(&self, slip: &Slip) -> Vec<Write> {
        let Some((_, own)) = slip.write else { return Vec::new() };
        let is_like = |it: &&Write| it.cell.at == own.at && it.cell.amount() == own.amount();
        self.run.lifts[slip.step - 1].writes.iter().filter(is_like).copied().collect()
    }

    pub(super) fn leads(&self, write: &Write, aspects: &[Aspect], reach: Reach) -> Vec<Lead> {
        let (mut slice, access) = (self.slice(reach), self.timeline.access(write.access));
        // The one index of a flat array gives both the row and the column.
        let is_wanted = |axis| {
            aspects.contains(&axis)
                || access.indices.len() == 1 && aspects.contains(&Aspect::Column)
        };
        for (index, axis) in access.indices.iter().zip(self.axes()).filter(|&(_, it)| is_wanted(it))
        {
            slice.add(&index.span, access.statement, write.time, axis);
            slice.came_to(self.timeline.last_value(index.probe, write.time));
        }
        if aspects.contains(&Aspect::Amount) {
            slice.add_value(write.definition, write.time, Aspect::Amount);
            slice.came_to(Some(write.cell.amount()));
        }
        if aspects.contains(&Aspect::Condition) {
            slice.add_conditions(access.statement, write.time, 0);
        }
        slice.follow().leads
    }

    /// The expressions that go into a right write of some entries, or into a step's cell.
    pub(super) fn sources_of_right_writes(&self, entries: Entries, reach: Reach) -> HashSet<Span> {
        let aspects = if reach == Reach::Values { &ALL_ASPECTS[..3] } else { &ALL_ASPECTS[..] };
        let mut sources = HashSet::new();
        for (index, step) in self.steps.iter().enumerate().take(STEPS_OF_TWO_LAPS) {
            let lift = &self.run.lifts[index];
            let doubted: Vec<Write> =
                step.slips.iter().flat_map(|it| self.writes_like(it)).collect();
            let given = entries.iter().filter_map(|entry| Some(&lift.writes[step.given[entry]?]));
            let right = given.filter(|write| doubted.iter().all(|other| other.time != write.time));
            let leads = right
                .filter(|_| step.faces.is_none())
                .flat_map(|it| self.leads(it, aspects, reach));
            let position = self.position_leads(index, lift.begins, Reach::Values);
            sources.extend(leads.chain(position).map(|lead| lead.span));
        }
        sources
    }
}

/// What is wrong with a write.
pub(super) fn aspects_of(slip: &Slip) -> Vec<Aspect> {
    match (slip.symptom, slip.write.zip(slip.due)) {
        (Symptom::Misplaced, Some(((_, write), due))) => {
            let axes = [
                (Aspect::Row, write.at.row != due.at.row),
                (Aspect::Column, write.at.col != due.at.col),
            ];
            axes.into_iter().filter(|&(_, is_wrong)| is_wrong).map(|(axis, _)| axis).collect()
        }
        (Symptom::WrongAmount | Symptom::Overwrites | Symptom::Extra, _) => vec![Aspect::Amount],
        _ => vec![Aspect::Condition],
    }
}
