//! The numbers that a program prints, and how we write them back.

/// What a program gave as its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PrintedAnswer {
    /// The number, which may be a fraction.
    pub value: f64,
    /// Whether it is written with a decimal point, which a judge rejects.
    pub is_float: bool,
}

impl PrintedAnswer {
    /// The answer, if it is written as an integer.
    pub fn integer(self) -> Option<i64> {
        (!self.is_float && self.value.is_finite()).then_some(self.value as i64)
    }

    /// The answer as the program wrote it.
    pub fn written(self) -> String {
        match self.is_float && self.value.fract() == 0.0 {
            true => format!("{:.1}", self.value),
            false => amount(self.value),
        }
    }
}

/// Writes an amount of sand with three decimal places at most, which is all that a trace shows.
pub fn amount(value: f64) -> String {
    match value.abs() < 1e15 || !value.is_finite() {
        true => ((value * 1000.0).round() / 1000.0 + 0.0).to_string(),
        false => format!("{value:.2e}"),
    }
}
