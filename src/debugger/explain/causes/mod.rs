//! Turns the program's own steps into findings. Each step is judged from the program's own board
//! before it, so one fault hides no other, and what merely follows from a fault is not reported.

mod candidates;
mod counting;
mod example;
mod fit;
mod path;
mod scattering;
mod unexplained;

pub use counting::Ledger;
pub use path::{first_legs, stop_finding, stray_finding};
pub use scattering::Scattering;
