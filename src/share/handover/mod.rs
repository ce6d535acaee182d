//! Results from one scorer to another, as a code, a link or a file. `game::merge` has the rules.

mod format;
#[cfg(any(test, feature = "fuzzing"))]
pub mod fuzzing;
mod offer;
mod snapshot;

pub use format::{Fault, Received, read};
pub use offer::{Offer, Part};
pub use snapshot::history_bytes;
