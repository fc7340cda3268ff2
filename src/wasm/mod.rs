//! The JavaScript boundary. `Simulator` is public API; the other exports serve the page and may
//! change, so the npm package leaves them out.

mod bug_hunt;
mod convert;
mod gif;
mod input;
mod run;
mod simulator;
