//! Loads the translations of everything that a guest reads, and formats their messages. `review`
//! has the checks for translators.
//!
//! Depends on `base`, `game` and `config`.

mod area;
mod built_in;
mod bundle;
mod catalog;
pub mod editing;
pub mod emphasis;
mod evening;
mod locale;
mod locale_file;
mod mixing;
mod plurals;
pub mod reference;
pub mod renamed;
pub mod review;
mod shipped;
mod standings;
pub mod transcript;
mod translation;
mod usage;
mod variables;

pub use area::Area;
pub use built_in::BuiltIn;
pub use catalog::Catalog;
pub use locale::{Argument, Locale, OWN_NAME};
pub use mixing::Mixing;
pub use review::comparison::Scrutiny;
pub use review::progress::Progress;
#[cfg(not(target_family = "wasm"))]
pub use review::progress::{Task, TaskKind};
