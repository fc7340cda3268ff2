//! Says what is built and run next, and what the results mean. It runs nothing itself: the page
//! and the command line carry out its orders.
//!
//! | Files | Job |
//! |---|---|
//! | `procedure` | The steps of judging, in order |
//! | `orders` | What it asks of a runner, and how it waits for the response |
//! | `setup` | How a source is built and fed here |
//! | `limits` | What the judge allows |
//! | `cases`, `trial`, `shrink` | The inputs, what one run means, and how to make an input smaller |
//! | `judgement` | All that was found |
//! | `ide`, `transcript` | The copy for an IDE, and its output as the responses to our orders |

mod cases;
mod ide;
mod judgement;
mod limits;
mod orders;
mod procedure;
mod setup;
mod shrink;
mod transcript;
mod trial;

pub use cases::{THOROUGH_SIZE, cases};
pub use ide::{CopyVerdicts, IdeCopy, copy_for_ide, judge_transcript};
pub use judgement::{CaseTime, Complaint, Judgement, Obstacle, StrayIndex, Untraced};
pub use limits::{
    MAX_OUTPUT_BYTES, MEMORY_MEGABYTES, Place, STACK_MEGABYTES, judges_flags, time_limit,
};
pub use orders::{Build, Order, Procedure, Purpose, Response, Run, Turn, Variant};
pub use procedure::{Submission, judge, mend, try_on};
pub use transcript::TranscriptRefusal;
pub use trial::Trial;
