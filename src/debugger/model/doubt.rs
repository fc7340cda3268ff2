//! The two ways of saying "I cannot tell". A refusal gives an output no verdict at all, and a doubt
//! leaves one question about it open.

use crate::input::InputError;

/// Why an output gets no verdict.
#[derive(Clone, Debug)]
pub enum Refusal {
    Text(InputError),
    NoBoards {
        size: usize,
    },
    /// The columns are too narrow for the numbers, which cannot be told apart.
    RunTogether {
        line: usize,
    },
    NotSand {
        line: usize,
    },
    /// The grid lies further into the array than was printed.
    Shifted {
        line: usize,
        by: usize,
    },
    SeveralRuns {
        line: usize,
    },
    OtherInput {
        line: usize,
    },
    MidStep {
        line: usize,
    },
    /// The program turns its board in place of the pattern.
    Turned {
        line: usize,
    },
}

/// What the output leaves open. Any of these keeps the verdict from being `match`.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    UnknownNumber {
        line: usize,
        value: f64,
        answer: f64,
    },
    UnknownSeries {
        line: usize,
    },
    /// The numbers are each step's own loss, or a total that is overwritten.
    LossOrTotal {
        line: usize,
    },
    SymmetricInput,
    /// Either the program stopped early, or its output was cut off.
    StopsOrCutOff {
        step: usize,
    },
    /// The output ends in the first digits of the right number.
    CutInNumber,
    LastMoveUnseen,
    /// The output starts after the fault.
    StartMissing,
    /// Steps are missing where lines could not be read.
    StepsUnread,
    TooFarApart,
    /// One wrong board does not show which input the program had.
    InputUnconfirmed,
    IrregularLeftover,
    /// The answer is wrong, and the steps that could tell why are not shown.
    WrongAnswerUnseen {
        got: f64,
        answer: f64,
    },
}
