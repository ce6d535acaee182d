//! Frames to the bytes of a tagged PDF (PDF/UA-1). The only user of printpdf.
//! Depends on `diagnostic`, `image`, `layout`, `parallel` and `world`.

mod catalog;
mod content;
mod deflate;
mod file;
mod fonts;
mod images;
mod inventory;
mod jobs;
mod pages;
mod paint;
mod resources;
mod structure;
mod subset;
mod syntax;
mod tags;

use self::file::{File, Id};
use self::inventory::Inventory;
use self::pages::PageObjects;
use self::structure::Tree;
use crate::base::diagnostic::Diagnostic;
use crate::typeset::layout::Printout;

const USUAL_FONT_BYTES: usize = 100_000;
const USUAL_PAGE_BYTES: usize = 4000;

/// `progress` is called for each page that is done.
pub fn write(printout: &Printout, progress: &(dyn Fn() + Sync)) -> Result<Vec<u8>, Diagnostic> {
    let inventory = Inventory::of(printout);
    let (streams, events_by_page) = jobs::pages(&printout.pages, &inventory, progress);

    let mut file = File::with_capacity(USUAL_FONT_BYTES + streams.len() * USUAL_PAGE_BYTES);
    let page_ids: Vec<Id> = streams.iter().map(|_| file.reserve()).collect();
    let (encoded, (contents, structure)) = jobs::resources_beside(&inventory, || {
        let add = |stream| file.add_stream(format_args!(""), &stream);
        let contents: Vec<Id> = streams.into_iter().map(add).collect();
        (contents, Tree::new(&mut file, events_by_page, &page_ids))
    })?;
    let resources = resources::write(&mut file, &encoded.fonts, &inventory, &encoded.forms);
    let objects = PageObjects {
        ids: &page_ids,
        contents: &contents,
        links: &structure.links_by_page,
        resources,
    };
    let page_tree = pages::write(&mut file, &printout.pages, &objects);
    let catalog = catalog::write(&mut file, printout, page_tree, &page_ids, structure.root);
    let info = catalog::write_info(&mut file, printout);
    file.pack_objects(&structure.groups(), |group| structure.write(group));
    Ok(file.finish(catalog, info))
}
