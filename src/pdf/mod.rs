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
mod syntax;
mod tags;

use self::file::{File, Id};
use self::inventory::Inventory;
use self::pages::PageObjects;
use crate::diagnostic::Diagnostic;
use crate::layout::Printout;
use crate::world::World;

/// `progress` is called as pages are done, with how many.
pub fn write(
    world: &dyn World,
    printout: &Printout,
    progress: &(dyn Fn(usize) + Sync),
) -> Result<Vec<u8>, Diagnostic> {
    let inventory = Inventory::of(printout);
    let encoded = jobs::encode(world, printout, &inventory, progress)?;

    let mut file = File::default();
    let resources = resources::write(&mut file, &encoded.fonts, &inventory, &encoded.forms);
    let mut contents = Vec::new();
    for stream in encoded.pages {
        contents.push(file.add_stream(format_args!(""), &stream));
    }
    let page_ids: Vec<Id> = contents.iter().map(|_| file.reserve()).collect();
    let structure = structure::write(world, &mut file, &encoded.events_by_page, &page_ids);
    let objects = PageObjects {
        ids: &page_ids,
        contents: &contents,
        links: &structure.links_by_page,
        resources,
    };
    let page_tree = pages::write(&mut file, &printout.pages, &objects);
    let catalog = catalog::write(&mut file, printout, page_tree, &page_ids, structure.root);
    let info = catalog::write_info(&mut file, printout);
    Ok(file.finish(world, catalog, info))
}
