//! The scorer: its routes, its pages, and the log of what has been entered.
//!
//! Depends on `base`, `game`, `config`, `i18n` and `share`. Only `from_plan`, `renderer`,
//! `comparison` and `stored_evening` use `kit` and `typeset`.

mod answers;
pub mod assets;
mod changes;
mod comparison;
mod days;
mod downloads;
mod entries;
pub mod export;
pub mod format_1;
#[cfg(not(target_family = "wasm"))]
mod from_plan;
mod gate;
mod handover;
mod intake;
mod keepers;
mod key;
mod languages;
pub mod log;
mod pages;
mod pdf_cache;
mod picks;
mod play_again;
mod questions;
mod renderer;
pub mod reprint;
mod routes;
pub mod sender;
pub mod spreadsheet;
mod state;
mod stored_evening;
#[cfg(test)]
mod tests;
mod views;
mod visitor;

pub use answers::Answer;
#[cfg(not(target_family = "wasm"))]
pub use comparison::Paper;
pub use comparison::{Comparison, Fit};
pub use gate::{Device, Gate};
#[cfg(not(target_family = "wasm"))]
pub use key::Key;
pub use languages::Languages;
pub use log::OnChange;
pub use pages::environment;
pub use renderer::{Pdf, RenderPdf};
pub use state::ScorerApp;
pub use stored_evening::StoredEvening;
pub use visitor::chosen_language;
