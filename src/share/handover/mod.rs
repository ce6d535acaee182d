//! Results from one scorer to another, as a code, a link or a file. `game::merge` has the rules.

pub mod bytes;
mod format;
mod mark;
mod offer;
#[cfg(any(test, feature = "fuzzing"))]
pub mod trial;

pub use format::{Fault, Received, read};
pub use offer::{Offer, Part};
