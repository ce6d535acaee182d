//! Suggests evenings that fit a number of guests, minutes and tables, and fixes for a config whose
//! evening is too long or whose kit is too thick.
//!
//! `outline`, `cost`, `choice` and `fix` make the choices, and `paper` counts their sheets.
//! `description`, `wording` and `warnings` put them into words.
//!
//! Depends on `base`, `game`, `config`, `rules` and `kit`.

mod choice;
mod cost;
#[cfg(not(target_family = "wasm"))]
mod description;
mod fix;
mod outline;
mod paper;
mod shorter_games;
mod thresholds;
mod warnings;
mod wish;
#[cfg(not(target_family = "wasm"))]
pub mod wording;

pub use choice::{FORMAT_KEYS, Keys, Offer, Suggestion};
#[cfg(not(target_family = "wasm"))]
pub use thresholds::ENOUGH_MATCHES;
pub use warnings::{long_evening, thick_kit};
pub use wish::Wish;
#[cfg(not(target_family = "wasm"))]
pub use wish::check_tables;
