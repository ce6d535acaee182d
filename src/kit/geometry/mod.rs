//! The measures of the sheets, and the arithmetic that divides a page. Nothing here draws, so
//! sheets can be counted without fonts.

pub mod arrangement;
pub mod blank_page;
mod choice;
pub mod duel;
pub mod extras;
pub mod grid;
pub mod match_heading;
pub mod paging;
pub mod panel;
pub mod rows;
pub mod rules_setting;
pub mod side;
pub mod standings_bands;
pub mod style;

pub use arrangement::Arrangement;
