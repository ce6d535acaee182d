//! Words: translations, the rule sheet's template, and Markdown to a document.
//! May depend on `game`, `language`, `world`, `diagnostic` and `limits`.

mod area;
mod bundle;
mod catalog;
pub mod document;
mod locale;
mod locale_file;
pub mod markdown;
mod message;
mod message_review;
mod mixing;
mod plurals;
mod progress;
mod reference;
mod retired;
mod review;
mod shipped;
mod source_text;
pub mod starter_file;
mod starter_forms;
pub mod template;
mod template_limits;
mod template_output;
mod template_tags;
mod template_text;
mod template_warnings;
mod traced;
mod translation;
mod variables;

pub use area::Area;
pub use catalog::Catalog;
pub use locale::{Argument, Locale};
pub use message_review::Scrutiny;
pub use mixing::Mixing;
pub use progress::{Progress, Task, TaskKind};
