mod halt;
mod lifts;
mod literal;
mod log;
mod sand;
mod slice;
mod timeline;

pub use halt::Halt;
pub use lifts::{Lift, Write, split_into_lifts};
pub use log::{FIRST_PAIR, Log, MAX_EVENTS, TraceEnding, TraceRefusal, checksum};
pub use sand::{Indexing, SandArray};
pub use slice::{Aspect, HopCosts, Lead, Slice};
pub use timeline::{Time, Timeline};
