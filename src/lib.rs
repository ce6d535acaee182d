//! Turns a small YAML file into a printed kit for an evening of Battleships.
//!
//! ```
//! use sankaskepp::Config;
//!
//! let plan = Config::parse("players: [Anna, Bo, Cia]")?.check()?;
//! for matchup in plan.tournament().matches() {
//!     let [first, second] = matchup.players;
//!     println!("{}: {first} against {second}", matchup.number);
//! }
//! let pdf = plan.render_kit("sv", None)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), sankaskepp::Diagnostics>(())
//! ```

// What only `fuzz/` sees is no part of the surface.
#![cfg_attr(not(feature = "fuzzing"), warn(missing_docs))]

mod base;
#[cfg(target_family = "wasm")]
mod browser;
mod check;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod config;
mod game;
mod guest_list;
mod i18n;
mod kit;
mod library;
#[cfg(not(target_family = "wasm"))]
mod native;
mod rules;
mod share;
mod suggest;
mod template;
mod typeset;
mod web;

pub use base::diagnostic::{Diagnostic, Diagnostics};
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use config::Config;
pub use game::{Match, Player, PlayerId, Tournament};
pub use kit::plan::Plan;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzzing {
    pub use crate::config::edit::{Edit, apply};
    pub use crate::game::scores::Scores;
    pub use crate::game::{Board, StoredPlan};
    pub use crate::guest_list::fuzzing::assert_every_row_is_listed;
    pub use crate::i18n::editing::fuzzing::assert_edits_stay_in_their_message;
    pub use crate::kit::printed::{Changes, Record};
    pub use crate::share::handover::fuzzing::{seal_hand_over, take_in_any, taken_in};
    pub use crate::share::link::{Link, seal};
}
