//! Blames a wrong write. A wrong place is followed back through the write's indices, a wrong amount
//! through its value, and a write that never came through the conditions of a stand-in.

use super::search::{Blame, LineSearch};
use super::stand_in::StandIn;
use super::suspects::{Suspect, rank_lines};
use crate::debugger::evidence::trace::{Aspect, Lead, Lift, Reach, Write};
use crate::debugger::explain::MatchedStep;
use crate::debugger::model::{Entries, FindingKind, Reason, Slip, Symptom, WrongWrites};
use crate::debugger::source::{Definition, DefinitionKind, Span};
use std::collections::HashSet;

/// These steps make two laps, and so have each heading twice.
const STEPS_OF_TWO_LAPS: usize = 20;

const ALL_ASPECTS: [Aspect; 4] = [Aspect::Row, Aspect::Column, Aspect::Amount, Aspect::Condition];

/// The write that a finding quotes, or its stand-in, on its way to being followed back.
struct Inquiry<'w> {
    kind: FindingKind,
    wrong: &'w WrongWrites,
    slip: Slip,
    stand_in: Option<StandIn>,
    /// The expressions that go into right writes.
    right: HashSet<Span>,
}

impl LineSearch<'_, '_> {
    pub(super) fn scattering(&self, kind: FindingKind, wrong: &WrongWrites) -> Blame {
        // A share that stays in α was never given, and α's own write says nothing of why.
        let slip = match wrong.reason {
            Some(Reason::GoesWithAlpha) => {
                Slip { symptom: Symptom::Missing, write: None, ..wrong.slips[0] }
            }
            _ => wrong.slips[0],
        };
        let stand_in = self.stand_in(&slip);
        if let Some(suspects) = stand_in.as_ref().and_then(|it| self.empty_table(it)) {
            return suspects.into();
        }
        let right = self.sources_of_right_writes(trusted_entries(wrong), Reach::Values);
        let inquiry = Inquiry { kind, wrong, slip, stand_in, right };
        let suspects = match &inquiry.stand_in {
            Some(stand_in) => {
                let search = LineSearch { idle_tests: &self.tests_passed(stand_in), ..*self };
                self.as_lines_of(stand_in, search.suspects_of(&inquiry))
            }
            None => self.suspects_of(&inquiry),
        };
        Blame { offsets: self.wrong_offsets(wrong, &inquiry.right), ..suspects.into() }
    }

    fn suspects_of(&self, inquiry: &Inquiry) -> Vec<Suspect> {
        let Inquiry { wrong, slip, .. } = inquiry;
        let mut aspects = aspects_of(slip);
        aspects.extend(wrong.is_of_turn().then_some(Aspect::Condition));
        let reach = if wrong.is_of_turn() { Reach::Conditions } else { Reach::Values };
        let (own, fellows) = (self.trail(inquiry, &aspects, reach), self.fellow_leads(inquiry));
        let tables = self.table_leads(inquiry, own.iter().chain(&fellows));
        let clearance = self.clearance(inquiry, &tables);
        let all = self.trail(inquiry, &ALL_ASPECTS, Reach::Conditions);
        let (turnings, skipped) = (self.turnings(inquiry), self.skipped_updates(inquiry, &own));
        let ranked = |first: Vec<Lead>| {
            let mut trails = [turnings.clone(), first, skipped.clone(), all.clone()];
            if let Some((index, _)) = slip.write {
                trails.iter_mut().for_each(|trail| self.bring_up_to(trail, slip.step - 1, index));
            }
            rank_lines(self.timeline, &trails, &clearance)
        };
        let quoted = ranked([&own[..], &tables].concat());
        if fellows.is_empty() {
            return quoted;
        }
        // The values beside a line are those of the write that the finding quotes.
        let with_quoted_values = |suspect: Suspect| {
            let same = quoted.iter().find(|it| it.line == suspect.line);
            Suspect { values: same.map_or(Vec::new(), |it| it.values.clone()), ..suspect }
        };
        ranked([&own[..], &fellows, &tables].concat()).into_iter().map(with_quoted_values).collect()
    }

    fn trail(&self, inquiry: &Inquiry, aspects: &[Aspect], reach: Reach) -> Vec<Lead> {
        let Some(stand_in) = &inquiry.stand_in else {
            let writes = self.writes_like(&inquiry.slip);
            return writes.iter().flat_map(|it| self.leads(it, aspects, reach)).collect();
        };
        let mut trail = self.leads(&stand_in.write, aspects, reach);
        self.move_to_lacking_step(&mut trail, stand_in);
        trail
    }

    /// Each misplaced share of the step may have a line of its own, with a fault of its own.
    fn fellow_leads(&self, Inquiry { wrong, slip, .. }: &Inquiry) -> Vec<Lead> {
        let is_fellow = |it: &&Slip| {
            it.step == slip.step && it.symptom == Symptom::Misplaced && it.host.is_none()
        };
        let mut leads = Vec::new();
        for other in wrong.slips[1..].iter().filter(is_fellow).filter(|_| !wrong.is_of_turn()) {
            for write in self.writes_like(other) {
                leads.extend(self.leads(&write, &aspects_of(other), Reach::Values));
            }
        }
        leads
    }

    /// If a table has been turned rightly once, the line that turns it again does so at the wrong time.
    fn turnings(&self, inquiry: &Inquiry) -> Vec<Lead> {
        let has_turned = self.steps.get(1).is_some_and(|it| it.faces.is_none() && it.is_judged);
        if !inquiry.wrong.is_of_turn() || !has_turned {
            return Vec::new();
        }
        let is_turning = |lead: &Lead| {
            lead.definition.map(|it| self.timeline.definition(it)).is_some_and(|it| {
                it.kind == DefinitionKind::Sets
                    && it.access.is_none()
                    && self.timeline.traced.code.holds(&it.value, &[it.name])
            })
        };
        let mut leads = self.trail(inquiry, &ALL_ASPECTS[..3], Reach::Values);
        leads.retain(|lead| {
            lead.is_table && lead.time > self.run.lifts[0].begins && is_turning(lead)
        });
        leads
    }

    /// A table that is laid out like the pattern says where a share goes by where its percentage stands. It is
    /// looked at if all that gives the place is beyond doubt.
    fn table_leads<'l>(
        &self,
        inquiry: &Inquiry,
        mut of_place: impl Iterator<Item = &'l Lead>,
    ) -> Vec<Lead> {
        let is_beyond_doubt = |lead: &Lead| {
            inquiry.right.contains(&lead.span)
                || inquiry.wrong.is_of_turn() && lead.aspect == Aspect::Condition
        };
        if inquiry.kind != FindingKind::Pattern || !of_place.all(is_beyond_doubt) {
            return Vec::new();
        }
        let mut leads = self.trail(inquiry, &[Aspect::Amount], Reach::Values);
        leads.retain(|lead| lead.is_table || self.chooses_table(inquiry, lead));
        leads
    }

    /// If the first step is right, a later one may choose the wrong table.
    fn chooses_table(&self, inquiry: &Inquiry, lead: &Lead) -> bool {
        inquiry.wrong.is_of_turn() && inquiry.slip.step > 1 && self.reads_table(lead)
    }

    /// An amount may be wrong because something was not added to it or taken from it.
    fn skipped_updates(&self, inquiry: &Inquiry, own: &[Lead]) -> Vec<Lead> {
        if inquiry.slip.symptom != Symptom::WrongAmount {
            return Vec::new();
        }
        let mut leads = self.trail(inquiry, &[Aspect::Amount], Reach::Everything);
        leads.retain(|lead| self.adds_to(lead, own));
        leads
    }

    /// Whether a lead is cleared by a right write, and then whether it is by a whole right step.
    fn clearance(&self, inquiry: &Inquiry, tables: &[Lead]) -> impl Fn(&Lead) -> (bool, bool) {
        let Inquiry { kind, wrong, slip, right, .. } = inquiry;
        let trusted = trusted_entries(wrong);
        let right_conditions =
            wrong.is_of_turn().then(|| self.sources_of_right_writes(trusted, Reach::Conditions));
        let is_of_right_step =
            |step: &MatchedStep| step.number < slip.step && step.slips.is_empty();
        let proven = (*kind == FindingKind::Pattern)
            .then(|| self.sources_in(is_of_right_step, trusted, Reach::Values));
        move |lead| {
            let chooses = |it: &Lead| it.span == lead.span && self.chooses_table(inquiry, it);
            let is_cleared = match kind {
                _ if slip.symptom == Symptom::Overwrites => lead.hops > 0,
                _ if is_of_alpha(wrong) => right.contains(&lead.span),
                FindingKind::Pattern
                    if wrong.is_of_turn()
                        && (self.works_out_table(lead) || tables.iter().any(chooses)) =>
                {
                    false
                }
                FindingKind::Pattern => {
                    let conditions =
                        right_conditions.as_ref().filter(|_| lead.aspect == Aspect::Condition);
                    conditions.unwrap_or(right).contains(&lead.span)
                }
                // A wrong table is a fault of the pattern, and of nothing else.
                _ => lead.is_table || lead.span.len() == 1 && right.contains(&lead.span),
            };
            (is_cleared, is_cleared && proven.as_ref().is_some_and(|it| it.contains(&lead.span)))
        }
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
    /// The later comes first, since a copy is oftener left unchanged than its original is wrong.
    fn writes_like(&self, slip: &Slip) -> Vec<Write> {
        let Some((_, own)) = slip.write else { return Vec::new() };
        let is_like = |it: &&Write| it.cell.at == own.at && it.cell.amount() == own.amount();
        self.run.lifts[slip.step - 1].writes.iter().rev().filter(is_like).copied().collect()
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
            let aspect = if access.indices.len() == 1 { Aspect::Cell } else { axis };
            slice.add(&index.span, access.statement, write.time, aspect);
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
        self.sources_in(|_| true, entries, reach)
    }

    fn sources_in(
        &self,
        is_wanted: impl Fn(&MatchedStep) -> bool,
        entries: Entries,
        reach: Reach,
    ) -> HashSet<Span> {
        let aspects = if reach == Reach::Values { &ALL_ASPECTS[..3] } else { &ALL_ASPECTS[..] };
        let mut sources = HashSet::new();
        for step in self.steps.iter().take(STEPS_OF_TWO_LAPS).filter(|it| is_wanted(it)) {
            let index = step.number - 1;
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

/// α may be right by chance, as on a heap of 100. If it is at fault, only what gives right shares is beyond doubt.
fn trusted_entries(wrong: &WrongWrites) -> Entries {
    if is_of_alpha(wrong) { Entries::SHARES } else { Entries::ALL }
}

fn is_of_alpha(wrong: &WrongWrites) -> bool {
    wrong.slips[0].symptom == Symptom::WrongAmount && wrong.entries() == Entries::ONLY_ALPHA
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
