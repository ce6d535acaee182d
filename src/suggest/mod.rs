//! Evenings that fit a number of guests, minutes and tables, and fixes for one that does not.
//!
//! `outline`, `cost`, `choice` and `fix` choose, and have no words. `description`, `wording` and
//! `warnings` say what was chosen. May depend on `game`, `config`, `rules`, `diagnostic`, `limits`
//! and the count of a kit's sheets.

mod choice;
mod cost;
mod description;
mod fix;
mod outline;
mod rounds;
mod thresholds;
mod warnings;
mod wish;
pub mod wording;

pub use choice::{Offer, Suggestion};
pub use thresholds::ENOUGH_MATCHES;
pub use warnings::{long_evening, thick_kit};
pub use wish::{Wish, check_tables};
