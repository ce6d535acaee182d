//! Words: translations, the rule sheet's template, and Markdown to a document.
//! May depend on `game`, `language`, `world`, `diagnostic` and `limits`.

mod area;
mod bundle;
mod catalog;
mod evening;
pub mod locale;
mod locale_file;
mod message;
mod mixing;
mod plurals;
pub mod reference;
pub mod renamed;
pub mod review;
mod shipped;
mod translation;
mod variables;

pub use area::Area;
pub use catalog::Catalog;
pub use locale::{Argument, Locale};
pub use mixing::Mixing;
pub use review::message::Scrutiny;
pub use review::progress::{Progress, Task, TaskKind};
