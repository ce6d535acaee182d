//! Lays out everything that is printed: the kit, a part of it, or the results.
//!
//! Each layer uses only those before it: `pile`, `geometry` (arithmetic), `widgets` (shared
//! drawings), `sheets` (one module for each kind of page), and then `renderer`, `plan` and `stack`,
//! which decide what to print and in which order.
//!
//! Depends on `base`, `game`, `config`, `rules`, `i18n`, `template`, `typeset` and `share`.

mod codes;
pub mod contents;
mod decorations;
mod duel;
mod findings;
mod geometry;
#[cfg(test)]
mod hidden_secrets;
mod languages;
mod large_print;
mod logo;
mod parts;
mod pile;
pub mod plan;
mod print_run;
pub mod printed;
mod renderer;
mod results;
pub mod sentences;
mod sheet_count;
mod sheets;
mod stack;
mod stand_ins;
pub mod translating;
pub mod trial;
mod unprintable;
#[cfg(test)]
mod whole_labels;
mod widgets;

pub use codes::ScorerLink;
pub use large_print::MOST_IN_PROTOCOL;
pub use parts::{DUEL, Part, WHOLE_KIT};
pub use renderer::Renderer;
pub use sheet_count::sheet_count;

use crate::base::diagnostic::Diagnostics;
use crate::base::language::Language;
use crate::kit::plan::Plan;
use crate::typeset::pdf;

impl Plan {
    /// The whole kit as a PDF, in a language such as `"sv"`. With a `link`, each protocol and
    /// the bracket get a QR code that leads there.
    ///
    /// # Errors
    /// If the language is unknown, its translation or the template is broken, no font has one of
    /// its characters, or the kit has too many pages.
    pub fn render_kit(&self, language: &str, link: Option<&str>) -> Result<Vec<u8>, Diagnostics> {
        let language = Language::parse(language)?;
        let link = link.map(|address| ScorerLink::Own(address.to_owned()));
        let printout = self
            .lay_out_kit(&language, &WHOLE_KIT, link.as_ref())?
            .value;
        Ok(pdf::write(&printout, &|| ())?)
    }
}
