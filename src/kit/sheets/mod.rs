//! One module for each kind of sheet: a tournament and its words to pages.

pub mod bracket;
pub mod diploma;
pub mod host;
pub mod player;
pub mod protocol;
pub mod results;
pub mod rules;
