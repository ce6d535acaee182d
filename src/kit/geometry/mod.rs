//! The measures of the sheets, and the arithmetic that divides a page. Nothing here draws.

pub mod arrangement;
pub mod blank_page;
pub mod paging;
pub mod rows;
pub mod rules_setting;
pub mod side;
pub mod standings_bands;
pub mod style;

pub use arrangement::Arrangement;
