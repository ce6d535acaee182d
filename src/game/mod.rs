//! The game itself: pure, and free of words, paper and files.

mod duties;
mod grid;
pub mod odds;
pub mod play;
mod schedule;
pub mod scores;
pub mod standings;
pub mod starter;
mod tournament;

pub use grid::{Cell, Grid};
pub use schedule::Match;
pub use tournament::{Board, Game, Player, PlayerId, Points, Starters, Tournament};
