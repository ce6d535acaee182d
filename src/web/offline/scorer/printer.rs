//! The PDFs of an evening that has no config.

use std::sync::Arc;

use super::record::Record;
use crate::base::diagnostic::{Checked, Diagnostics};
use crate::base::language::Language;
use crate::base::memory::MemoryWorld;
use crate::config::PrintSettings;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::kit::Renderer;
use crate::web::scorer::{Pdf, RenderPdf};

pub type PrinterFor = fn(&Record) -> Box<dyn RenderPdf>;

/// The built-in ones. A name that they lack is printed with stand-ins.
pub fn with_fonts(record: &Record) -> Box<dyn RenderPdf> {
    let print_settings = PrintSettings {
        page_size: record.link().page_size,
        ..PrintSettings::default()
    };
    Box::new(Renderer::built_in(
        record.evening(),
        print_settings,
        Arc::new(MemoryWorld::default()),
    ))
}

pub struct NoPrinter;

impl RenderPdf for NoPrinter {
    fn results(&self, _: &Scores, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }

    fn sheets(&self, _: &Scores, _: PlayerId, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }
}
