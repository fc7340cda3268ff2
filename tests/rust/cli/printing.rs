//! The many ways in which a student prints their boards.

use super::student::State;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Step,
    BeforeStep,
    BeforeAndAfter,
    UnlessEmpty,
    Leg,
    EveryThird,
    Final,
    /// The console has dropped the first two boards.
    CutOff,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Rows,
    Lists,
    Nested,
    Columns,
    Marked,
    OneBased,
    Spare,
    Padded,
    Transposed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Nothing,
    Total,
    TotalAbove,
    BareTotal,
    Position,
    Counter,
    Conservation,
    StepLoss,
}

#[derive(Clone, Copy, Debug)]
pub struct Printing {
    pub when: When,
    pub shape: Shape,
    pub extra: Extra,
    pub has_input: bool,
    pub has_answer: bool,
}

pub fn any_printing() -> impl Strategy<Value = Printing> {
    use {Extra::*, Shape::*, When::*};
    let when = select(vec![
        Step,
        Step,
        Step,
        BeforeStep,
        BeforeAndAfter,
        UnlessEmpty,
        Leg,
        EveryThird,
        Final,
        CutOff,
    ]);
    let shape =
        select(vec![Rows, Lists, Nested, Columns, Marked, OneBased, Spare, Padded, Transposed]);
    let extra = select(vec![
        Nothing,
        Nothing,
        Total,
        TotalAbove,
        BareTotal,
        Position,
        Counter,
        Conservation,
        StepLoss,
    ]);
    (when, shape, extra, prop::bool::weighted(0.2), prop::bool::weighted(0.8)).prop_map(
        |(when, shape, extra, has_input, has_answer)| Printing {
            when,
            shape,
            extra,
            has_input: has_input && when != CutOff,
            has_answer,
        },
    )
}

impl Printing {
    pub const PLAIN: Self = Self {
        when: When::Step,
        shape: Shape::Rows,
        extra: Extra::Total,
        has_input: false,
        has_answer: true,
    };

    /// The steps whose boards are printed.
    pub fn steps(&self, states: &[State]) -> Vec<usize> {
        let (last, all) = (states.len() - 1, 1..states.len());
        let steps: Vec<usize> = match self.when {
            When::Step => all.collect(),
            When::BeforeStep => (0..last).collect(),
            When::BeforeAndAfter => all.flat_map(|step| [step - 1, step]).collect(),
            When::UnlessEmpty => all.filter(|&step| states[step].lifted != 0.0).collect(),
            When::Leg => all.filter(|&step| states[step].ends_leg).collect(),
            When::EveryThird => all.filter(|step| step % 3 == 0).collect(),
            When::Final => vec![last],
            When::CutOff => all.skip(2).collect(),
        };
        self.has_input.then_some(0).into_iter().chain(steps).collect()
    }

    pub fn print(&self, size: usize, states: &[State]) -> String {
        let mut text = String::new();
        for step in self.steps(states) {
            let State { board, lost, at, .. } = &states[step];
            let board_text = self.board(size, &states[step]);
            text += &match self.extra {
                Extra::Nothing => format!("{board_text}\n\n"),
                Extra::Total => format!("{board_text}\nlost: {lost}\n"),
                Extra::TotalAbove => format!("step {step}, ans = {lost}\n{board_text}\n"),
                Extra::BareTotal => format!("{board_text}\n{lost}\n\n"),
                Extra::Position => format!("{} {}\n{board_text}\n", at.0, at.1),
                Extra::Counter => format!("{step}\n{board_text}\n"),
                Extra::Conservation => {
                    format!("{board_text}\ntotal = {}\n", board.iter().sum::<f64>() + lost)
                }
                Extra::StepLoss => {
                    format!("{board_text}\nout: {}\n", lost - states[step.saturating_sub(1)].lost)
                }
            };
        }
        if self.has_answer { format!("{text}{}\n", states[states.len() - 1].lost) } else { text }
    }

    fn board(&self, size: usize, state: &State) -> String {
        let n = size as i32;
        let indices = match self.shape {
            Shape::OneBased => -1..n,
            Shape::Spare => 0..n + 1,
            Shape::Padded => -2..n + 2,
            _ => 0..n,
        };
        let cell = |row: i32, col: i32| {
            let at = if self.shape == Shape::Transposed { (col, row) } else { (row, col) };
            let sand = if (0..n).contains(&row) && (0..n).contains(&col) {
                state.board[(at.0 * n + at.1) as usize]
            } else {
                0.0
            };
            match self.shape {
                Shape::Marked if at == state.at => format!("[{sand}]"),
                Shape::Columns if sand.fract() == 0.0 && sand > -100.0 && sand < 10_000.0 => {
                    format!("{sand:4}")
                }
                Shape::Columns => format!(" {sand} "),
                _ => sand.to_string(),
            }
        };
        let rows = indices
            .clone()
            .map(|row| indices.clone().map(|col| cell(row, col)).collect::<Vec<_>>());
        match self.shape {
            Shape::Lists => {
                rows.map(|row| format!("[{}]", row.join(", "))).collect::<Vec<_>>().join("\n")
            }
            Shape::Nested => format!(
                "[{}]",
                rows.map(|row| format!("[{}]", row.join(", "))).collect::<Vec<_>>().join(", ")
            ),
            Shape::Columns => rows.map(|row| row.concat()).collect::<Vec<_>>().join("\n"),
            _ => rows.map(|row| row.join(" ")).collect::<Vec<_>>().join("\n"),
        }
    }
}
