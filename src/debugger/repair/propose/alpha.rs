//! Gives α to the cell ahead of y, in a program that gives only the nine shares.

use super::proposals::Proposals;
use super::sharing::Giver;
use crate::debugger::model::Symptom;
use crate::debugger::repair::candidate::Odds::CalledFor;
use crate::debugger::source::{Edit, Piece, Span};
use crate::sim::rule::ALPHA;

impl Proposals<'_, '_> {
    pub(super) fn missing_alpha(&mut self) {
        if self.quoted_slips().any(|it| it.symptom == Symptom::Missing && it.entry() == Some(ALPHA))
        {
            for copy in Vec::from_iter(self.copies_of_board()) {
                self.alpha_after_shares(copy.name, &copy.value);
            }
        }
    }

    /// `sand` is the variable that `y` is read into.
    fn alpha_after_shares(&mut self, sand: &str, y: &Span) {
        let survey = self.survey;
        let Some(lift) = survey.piece_at(y.start) else { return };
        let last_giver = |place: &Piece| self.givers_in(place).pop().map(|(piece, _)| piece);
        let mut later = survey.siblings(lift).into_iter().filter(|it| it.span.start >= y.end);
        let Some(place) = later.rfind(|it| last_giver(it).is_some()) else { return };
        let (Some(model), [row, col]) = (last_giver(place), &survey.indices_of(y)[..]) else {
            return;
        };
        let cell_after = |[down, right]: [String; 2]| {
            [(row, down), (col, right)]
                .map(|(own, step)| survey.spaced(&format!("{} + {step}", survey.text(own))))
        };
        let cells_ahead = Vec::from_iter(self.steps_ahead(place).into_iter().map(cell_after));
        let mut sums = self.sums_at(place);
        sums.retain(|it| survey.is_running_sum(it) && !survey.code().holds(y, &[it]));
        let formula = self.rest_by_names(sand, &self.numbers_at(place));
        // A sum that starts anew beside the lift holds what was given, or else what is left.
        let own = sums.iter().filter(|sum| self.starts_beside(sum, lift));
        let rests = own.flat_map(|sum| [format!("{sand} - {sum}"), sum.to_string()]);
        let five = survey.siblings(lift).into_iter().find(|piece| {
            self.giver(piece).is_some_and(|it| self.percent_given(&it.amount) == Some(5))
        });
        for rest in Vec::from_iter(rests.chain([formula])) {
            if let Some(text) = five.and_then(|it| self.half_as_far(it, &rest)) {
                self.restructure(CalledFor, &[survey.insertion_after(place, &text)]);
            }
            let totals =
                sums.iter().copied().filter(|&sum| rest.split(' ').all(|word| word != sum));
            let totals: Vec<&str> = totals.collect();
            for ahead in &cells_ahead {
                for text in self.givings(model, ahead, &survey.spaced(&rest), &totals) {
                    self.restructure(CalledFor, &[survey.insertion_after(place, &text)]);
                }
            }
        }
    }

    /// α lies half as far ahead as the 5%, so its statement is that one with 1 for each 2.
    fn half_as_far(&self, five: &Piece, rest: &str) -> Option<String> {
        let (survey, code) = (self.survey, self.survey.code());
        let Giver { cell, amount } = self.giver(five)?;
        let halved = |at: usize| match (code.before(at), code.text(at + 1)) {
            (_, "*") => survey.cut_before(at, at + 2),
            ("*", _) => survey.cut_after(at - 2, at),
            _ => survey.replace(&(at..at + 1), "1"),
        };
        let twos = cell.into_iter().flatten().filter(|&at| code.text(at) == "2");
        let mut edits: Vec<Edit> = twos.map(halved).collect();
        edits.push(survey.replace(&amount, survey.spaced(rest)));
        // What is left is not lessened by α itself, though a call may count α as lost.
        let words = survey.words_of(five);
        let sign = code.find(&words, &["+=", "-="]).filter(|_| self.board_write(&words).is_none());
        let is_of_rest = |&sign: &usize| {
            code.text(sign) == "-=" || rest.split(' ').any(|word| word == code.before(sign))
        };
        edits.extend(sign.filter(is_of_rest).map(|sign| survey.cut_before(words.start, sign + 1)));
        Some(survey.edited_copy(five, edits))
    }

    fn starts_beside(&self, sum: &str, lift: &Piece) -> bool {
        let survey = self.survey;
        let is_beside = |at: usize| survey.piece_at(at).is_some_and(|it| it.parent == lift.parent);
        survey
            .traced
            .planted
            .definitions
            .iter()
            .any(|it| it.name == sum && is_beside(it.value.start))
    }

    /// What may be one step along the heading: `dr` and `dc`, `dr[d]` and `dc[d]`, or both parts of `move[d]`.
    fn steps_ahead(&self, place: &Piece) -> Vec<[String; 2]> {
        let (survey, code) = (self.survey, self.survey.code());
        let (names, numbers) = (survey.names_at(&survey.site_of(place)), self.numbers_at(place));
        let is_index = |name: &&&str| {
            let mut uses = code.program.clone().filter(|&at| code.text(at) == **name);
            uses.any(|at| code.before(at) == "[" && code.text(at + 1) == "]")
        };
        let of_rank = |rank| names.iter().filter(move |it| it.rank == rank && it.sort.is_empty());
        let lists: Vec<&str> = of_rank(1).map(|it| it.text).collect();
        let mut steps: Vec<[String; 2]> =
            numbers.windows(2).map(|it| [it[0].into(), it[1].into()]).collect();
        for heading in numbers.iter().filter(is_index) {
            steps
                .extend(lists.windows(2).map(|it| [0, 1].map(|n| format!("{}[{heading}]", it[n]))));
            steps.extend(
                of_rank(2).map(|it| [0, 1].map(|n| format!("{}[{heading}][{n}]", it.text))),
            );
        }
        steps.into_iter().flat_map(|[a, b]| [[a.clone(), b.clone()], [b, a]]).collect()
    }

    /// Ways to give an amount to a cell, written as `model` gives its share.
    fn givings(
        &self,
        model: &Piece,
        cell: &[String; 2],
        rest: &str,
        totals: &[&str],
    ) -> Vec<String> {
        let survey = self.survey;
        let Some(Giver { cell: own, amount }) = self.giver(model) else { return Vec::new() };
        let indices = own.iter().rev().zip(cell.iter().rev());
        let mut edits: Vec<_> = indices.map(|(own, text)| survey.replace(own, &**text)).collect();
        edits.push(survey.replace(&amount, rest));
        let copy = survey.edited_copy(model, edits);
        let is_write = self.board_write(&survey.words_of(model)).is_some();
        // A dictionary takes any cell, as a border does, and then no share is tested either.
        let is_tested =
            survey.holder(model).is_some_and(|it| survey.code().holds(&it.span, &["if"]));
        let test =
            self.bounds_test(model, cell).filter(|_| is_write && is_tested && !self.is_padded());
        let Some(test) = test else { return vec![copy] };
        let totals = totals.iter().copied().map(Some).chain([None]);
        totals.map(|total| self.write_under(&test, &copy, rest, total)).collect()
    }
}
