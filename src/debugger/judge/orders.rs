//! What the procedure asks of a runner, and how it waits for the response.
//!
//! A browser cannot block, so the procedure is written as `async` functions. They need no runtime:
//! each order suspends them, and whoever holds the [`Procedure`] resumes them with the response.

use crate::debugger::model::Execution;
use crate::debugger::source::ProgrammingLanguage;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

#[derive(Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Build(Build),
    Run(Run),
}

/// A runner keeps the latest build of each variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Variant {
    /// As the judge builds it.
    Judged,
    /// C or C++ that reports a stray index into an array, and goes on.
    BoundsChecked,
    Traced,
    /// A traced copy of C or C++ that stops at a stray index into a `vector`, and in a terminal at any.
    Strict,
    /// Many edits of it, with probes on the board alone.
    Batch,
    /// The same, stopping as `Strict` does. It is for a program whose stray writes spoil its log.
    StrictBatch,
}

#[derive(Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
pub struct Build {
    pub variant: Variant,
    pub language: ProgrammingLanguage,
    pub source: String,
    /// The judge's flags. A runner adds those that its own compiler needs.
    pub flags: Vec<String>,
}

/// Each run starts in a folder without files.
#[derive(Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub variant: Variant,
    pub input: String,
    /// Whether the input is also to be found as `input.txt`.
    pub has_input_file: bool,
    /// Whether Python may import what is installed beside its standard library.
    pub has_packages: bool,
    pub seconds: f64,
    pub purpose: Purpose,
    /// What a batch finds in its environment, under `CHOICES_VARIABLE`.
    pub choices: String,
}

/// Why a run is made, for those who show progress.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(tag = "is", rename_all = "camelCase")]
pub enum Purpose {
    Probe,
    Case {
        number: usize,
        of: usize,
        size: usize,
    },
    Trace,
    Shrink,
    /// Edits are being tried, and this many have been.
    Edits {
        tried: usize,
    },
    OwnGrid,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(js, derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Response {
    Built,
    /// What the compiler said.
    Refused(String),
    Ran(Execution),
    /// A copy in an IDE made its runs beforehand, and this was not among them.
    Unavailable,
}

pub enum Turn<Outcome> {
    Order(Order),
    Done(Outcome),
}

struct Mailbox<Outcome> {
    order: Option<Order>,
    response: Option<Response>,
    draft: Option<Outcome>,
}

/// The procedure's end of the exchange.
pub struct Runner<Outcome>(Rc<RefCell<Mailbox<Outcome>>>);

impl<Outcome> Runner<Outcome> {
    /// For a procedure within this one, which has the same runner.
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }

    pub async fn ask(&self, order: Order) -> Response {
        self.0.borrow_mut().order = Some(order);
        poll_fn(|_| self.0.borrow_mut().response.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// Lets an outcome be shown while the procedure goes on refining it.
    pub fn offer(&self, draft: Outcome) {
        self.0.borrow_mut().draft = Some(draft);
    }
}

/// The runner's end of the exchange.
pub struct Procedure<Outcome> {
    mailbox: Rc<RefCell<Mailbox<Outcome>>>,
    steps: Pin<Box<dyn Future<Output = Outcome>>>,
}

impl<Outcome> Procedure<Outcome> {
    pub(super) fn new<Steps>(steps: impl FnOnce(Runner<Outcome>) -> Steps) -> Self
    where
        Steps: Future<Output = Outcome> + 'static,
    {
        let mailbox = Rc::new(RefCell::new(Mailbox { order: None, response: None, draft: None }));
        Self { steps: Box::pin(steps(Runner(mailbox.clone()))), mailbox }
    }

    /// The first turn has no response, and each later one has that to the last order.
    pub fn advance(&mut self, response: Option<Response>) -> Turn<Outcome> {
        self.mailbox.borrow_mut().response = response;
        match self.steps.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => Turn::Done(outcome),
            Poll::Pending => {
                Turn::Order(self.mailbox.borrow_mut().order.take().expect("only an order suspends"))
            }
        }
    }

    pub fn take_draft(&mut self) -> Option<Outcome> {
        self.mailbox.borrow_mut().draft.take()
    }

    /// For a runner that can block. Its own error ends the procedure.
    pub fn complete<Error>(
        mut self,
        mut carry_out: impl FnMut(Order) -> Result<Response, Error>,
    ) -> Result<Outcome, Error> {
        let mut response = None;
        loop {
            match self.advance(response) {
                Turn::Order(order) => response = Some(carry_out(order)?),
                Turn::Done(outcome) => return Ok(outcome),
            }
        }
    }
}
