mod counting;
mod diagnosis;
mod path;
mod scattering;
mod search;
mod stand_in;
mod suspects;

pub use diagnosis::{LocatedFinding, TraceDiagnosis, diagnose_trace};
pub use search::{Blame, WrongWrite};
pub use suspects::Suspect;
