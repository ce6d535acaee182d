//! The game itself: pure, and free of words, paper and files. Depends only on `limits`.

mod bracket;
mod duties;
mod entry;
mod event;
mod fleet;
mod format;
mod foul;
mod grid;
pub mod history;
mod matchup;
pub mod merge;
pub mod odds;
pub mod pace;
mod pairing;
pub mod play;
mod player;
#[cfg(test)]
mod properties;
mod ranking;
mod record;
mod schedule;
pub mod scores;
mod shot;
pub mod standings;
pub mod starter;
mod stored;
mod tables;
mod tournament;
mod wrecks;

pub use bracket::{Final, Seat};
pub use fleet::Fleet;
pub use format::Format;
pub use foul::Foul;
pub use grid::{Cell, Grid};
pub use matchup::Match;
pub use player::{Player, PlayerId};
pub use schedule::Starters;
pub use shot::{Answer, Shot};
pub use stored::StoredPlan;
pub use tournament::{Board, Game, Options, Points, Tournament};
