//! Suggests evenings that fit a number of guests, minutes and tables, and fixes for a config whose
//! evening is too long or whose kit is too thick.
//!
//! `outline`, `cost`, `choice` and `fix` make the choices. `description`, `wording` and `warnings`
//! put them into words.
//!
//! Depends on `base`, `game`, `config`, `rules` and `kit`.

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
