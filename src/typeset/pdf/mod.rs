//! Frames to the bytes of a tagged PDF (PDF/UA-1).
//!
//! printpdf lays out the pages (`paint`, `document`) and hands them over as a lopdf document. What
//! printpdf lacks is added there (`forms`, `structure`, `catalog`), and lopdf saves the file.

mod catalog;
mod document;
mod forms;
mod inventory;
mod paint;
mod save;
mod structure;
mod subset;
mod tags;

use std::fmt::Display;

use rayon::prelude::*;

use self::inventory::Inventory;
use self::structure::Tree;
use crate::base::diagnostic::{Diagnostic, Message};
use crate::typeset::layout::{Page, Printout};

/// `progress` is called for each page that has been painted.
pub fn write<'a>(
    printout: &'a Printout,
    progress: &(dyn Fn() + Sync),
) -> Result<Vec<u8>, Diagnostic> {
    let inventory = Inventory::of(printout);
    let paint_page = |page: &'a Page| {
        let painted = paint::page(&page.frame, &inventory);
        progress();
        (painted.page, painted.events)
    };
    let (resources, (pages, events)): (_, (Vec<_>, Vec<_>)) = rayon::join(
        || document::resources(&inventory),
        || printout.pages.par_iter().map(paint_page).unzip(),
    );
    let forms = forms::paint(&inventory);
    let names = forms::names_used(&forms);
    let document = document::new(printout, resources?, pages, forms);

    let (file, tree) = rayon::join(|| document::to_lopdf(document), || Tree::new(events));
    let mut file = file.map_err(not_written)?;
    forms::convert_last_pages(&mut file, &inventory, &names).map_err(not_written)?;
    let structure = tree.add_to(&mut file).map_err(not_written)?;
    catalog::complete(&mut file, printout, structure).map_err(not_written)?;
    save::save(file).map_err(not_written)
}

fn not_written(cause: impl Display) -> Diagnostic {
    Message::new("pdf-not-written")
        .with("cause", cause.to_string())
        .error()
}
