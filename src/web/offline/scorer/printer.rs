//! The PDFs of an evening that has no config.

use std::sync::Arc;

use super::record::Record;
use crate::base::diagnostic::{Checked, Diagnostics};
use crate::base::language::Language;
use crate::base::memory::MemoryWorld;
use crate::game::PlayerId;
use crate::game::scores::Scores;
use crate::kit::plan::Plan;
use crate::web::scorer::{Pdf, Printer};

pub type PrinterFor = fn(&Record) -> Box<dyn Printer>;

/// The built-in ones. A name that they lack is printed with stand-ins.
pub fn with_fonts(record: &Record) -> Box<dyn Printer> {
    Box::new(Plan::without_config(
        record.tournament(),
        record.print_settings(),
        Arc::new(MemoryWorld::default()),
    ))
}

pub struct NoPrinter;

impl Printer for NoPrinter {
    fn results(&self, _: &Scores, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }

    fn sheets(&self, _: &Scores, _: PlayerId, _: &Language) -> Checked<Pdf> {
        Err(Diagnostics::default())
    }
}
