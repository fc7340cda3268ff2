//! The answers that a text gives below its grids.

use super::draft::{Draft, value};
use crate::input::ErrorKind;
use crate::input::WarningKind;
use crate::input::error::quote;
use crate::input::fault::Fault;
use crate::input::text::label::Trust;

/// The answers that have been met since the last grid. If they differ in trust, as `expected` and
/// `output` do, only the most trusted are kept.
#[derive(Default)]
pub struct Answers<'a> {
    tokens: Vec<&'a str>,
    trust: Option<Trust>,
}

impl<'a> Answers<'a> {
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Adds an answer, unless all the `cases` so far have one, which is an error. A number with no
    /// label is trusted as much as the answers that are already kept.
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

    /// Warns of each answer that is wrong. If there are k answers, they belong to the last k grids.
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
