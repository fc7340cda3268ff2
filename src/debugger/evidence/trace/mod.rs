mod halt;
mod lifts;
mod literal;
mod log;
mod printing;
mod run;
mod sand;
mod slice;
mod timeline;

pub use halt::Halt;
pub use lifts::{Lift, Write, end_of_step};
pub use log::{FIRST_PAIR, Log, TraceRefusal};
pub use printing::{printed_variables, printers, total_variable};
pub use run::{TracedRun, Visibility};
pub use sand::{Indexing, SandArray};
pub use slice::{Aspect, HopCosts, Lead, Slice};
pub use timeline::{Time, Timeline};
