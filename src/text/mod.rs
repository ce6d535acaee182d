//! Words: translations, the rule sheet's template, and Markdown to a document. Depends on `game`.

mod catalog;
pub mod document;
mod locale;
mod locale_file;
pub mod markdown;
mod message;
mod plurals;
mod review;
pub mod starter_file;
pub mod template;

pub use catalog::Catalog;
pub use locale::{Argument, Locale};
pub use review::Scrutiny;
