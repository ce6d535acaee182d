//! Words: translations, the rule sheet's template, and Markdown to a document.
//! May depend on `game`, `language`, `world`, `diagnostic` and `limits`.

mod area;
mod bundle;
mod catalog;
mod evening;
mod locale;
mod locale_file;
mod mixing;
mod plurals;
pub mod reference;
pub mod renamed;
pub mod review;
mod shipped;
mod translation;
mod usage;
mod variables;

pub use area::Area;
pub use catalog::Catalog;
pub use locale::{Argument, Locale};
pub use mixing::Mixing;
pub use review::comparison::Scrutiny;
pub use review::progress::{Progress, Task, TaskKind};
