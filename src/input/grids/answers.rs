//! The answers that a text gives below its grids.

use super::draft::{Draft, value};
use crate::input::ErrorKind;
use crate::input::WarningKind;
use crate::input::error::quote;
use crate::input::fault::Fault;
use crate::input::text::label::Trust;

/// Those met since the last grid. Where `expected` stands beside `output`, only the more trusted
/// kind is kept.
#[derive(Default)]
pub struct Answers<'a> {
    tokens: Vec<&'a str>,
    trust: Option<Trust>,
}

impl<'a> Answers<'a> {
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// A number with no label is of the same kind as the answer before it.
    pub fn add(
        &mut self,
        token: &'a str,
        trust: Option<Trust>,
        cases: usize,
    ) -> Result<(), Fault<'a>> {
        let trust = trust.or(self.trust).or(Some(Trust::Answer));
        if trust > self.trust {
            *self = Self { tokens: Vec::new(), trust };
        }
        if trust < self.trust {
            return Ok(());
        }
        if self.tokens.len() == cases {
            return Err(Fault::new(token, ErrorKind::StrayNumber { found: quote(token) }));
        }
        self.tokens.push(token);
        Ok(())
    }

    /// Warns of the wrong ones. The last k answers belong to the last k grids.
    pub fn check(self, draft: &mut Draft<'a>) -> Result<(), Fault<'a>> {
        for (case, token) in (draft.cases() - self.tokens.len()..).zip(self.tokens) {
            let answer = draft.parsed.grids[case].clone().into_answer();
            if answer != value(token)? {
                draft.warn(case, token, WarningKind::AnswerDiffers { found: quote(token), answer });
            }
        }
        Ok(())
    }
}
