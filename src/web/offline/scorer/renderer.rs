//! Makes the PDFs of an evening that is known only from its link, with no config.

use std::sync::Arc;

use super::record::Record;
use crate::base::diagnostic::{Checked, Diagnostics};
use crate::base::language::Language;
use crate::base::world::World;
use crate::config::PrintSettings;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::kit::Renderer;
use crate::web::scorer::{Pdf, RenderPdf};

pub type RendererFor<'a> = &'a dyn Fn(&Record) -> Box<dyn RenderPdf>;

/// Uses the built-in fonts only. A character that they lack is replaced with a stand-in.
pub fn with_fonts(record: &Record, world: Arc<dyn World>) -> Box<dyn RenderPdf> {
    let print_settings = PrintSettings {
        page_size: record.link().page_size,
        ..PrintSettings::default()
    };
    Box::new(Renderer::built_in(record.evening(), print_settings, world))
}

/// For the scorer's small module, which refuses a request for a PDF before it gets this far.
pub struct NoRenderer;

impl RenderPdf for NoRenderer {
    fn results(&self, _: &Scores, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }

    fn sheets(&self, _: &Scores, _: PlayerId, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }
}
