//! One file per kind of sheet: a tournament and its words to pages. Depends on `game`, `text` and `layout`.

mod arrangement;
mod art;
pub mod diploma;
mod figures;
mod furniture;
mod grid;
mod ledger;
mod match_heading;
mod match_table;
mod panel;
pub mod player;
mod press;
pub mod protocol;
pub mod results;
pub mod rules;
mod scorer_code;
mod standings_table;
mod style;

pub use arrangement::Arrangement;
pub use furniture::blank_back;
pub use press::{Evening, Press};
pub use scorer_code::ScorerLink;
