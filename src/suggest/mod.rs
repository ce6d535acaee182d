//! Evenings that fit a number of guests, minutes and tables, and fixes for one that does not.
//!
//! `outline`, `cost`, `choice` and `fix` choose, and have no words. `description`, `wording` and
//! `warnings` say what was chosen. May depend on `game`, `config`, `rules`, `diagnostic`, `limits`
//! and the count of a kit's sheets.

mod choice;
mod cost;
pub mod description;
mod fix;
mod outline;
mod warnings;
mod wish;
pub mod wording;

pub use choice::{Offer, Suggestion};
pub use warnings::{long_evening, thick_kit};
pub use wish::{Wish, check_tables};

/// With fewer, a guest has hardly played.
pub const ENOUGH_MATCHES: usize = 3;
/// An evening over this gets a warning.
const LONG_EVENING_MINUTES: usize = 180;
/// And so does a kit over this.
const THICK_KIT_SHEETS: usize = 60;
