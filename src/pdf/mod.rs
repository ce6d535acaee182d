//! Frames to the bytes of a tagged PDF (PDF/UA-1). The only user of printpdf. Depends on `layout`.

mod catalog;
mod file;
mod fonts;
mod inventory;
mod paint;
mod streams;
mod structure;

use std::fmt::Write;

use self::file::{File, Id, Stream};
use self::fonts::Subset;
use self::inventory::{Form, Inventory};
use self::paint::{Event, Painter};
use crate::diagnostic::Diagnostic;
use crate::layout::{Frame, Printout};
use crate::parallel;

/// Bounds the memory that printpdf's operations take at any one time.
const FRAMES_PER_BATCH: usize = 16;
/// In points. Strokes and accents may reach outside their frame.
const FORM_BLEED: f32 = 12.0;

/// `progress` is called as pages are done, with how many.
pub fn write(printout: &Printout, progress: &(dyn Fn(usize) + Sync)) -> Result<Vec<u8>, Diagnostic> {
    let inventory = Inventory::of(printout);
    let subsets = parallel::map(&inventory.fonts, Subset::new).into_iter().collect::<Result<Vec<_>, _>>()?;
    let mut file = File::default();
    let fonts = fonts::embed(&subsets, &mut file)?;

    let forms = inventory.forms.iter().map(|form| (form.frame, false));
    let frames: Vec<(&Frame, bool)> = forms.chain(printout.pages.iter().map(|page| (&page.frame, true))).collect();
    let batches: Vec<_> = frames.chunks(FRAMES_PER_BATCH).collect();
    let paint_batch = |batch: &&[_]| {
        let (ops, events): (Vec<_>, Vec<Vec<Event>>) =
            batch.iter().map(|&(frame, is_page)| Painter::paint(frame, is_page, &inventory, &subsets)).unzip();
        let streams = streams::encode(ops, &subsets)?;
        progress(batch.iter().filter(|(_, is_page)| *is_page).count());
        Ok(streams.into_iter().zip(events).collect::<Vec<_>>())
    };
    let mut painted =
        parallel::map(&batches, paint_batch).into_iter().collect::<Result<Vec<_>, Diagnostic>>()?.into_iter().flatten();

    let mut form_ids: Vec<Id> = Vec::new();
    for (form, (stream, _)) in inventory.forms.iter().zip(painted.by_ref()) {
        form_ids.push(add_form(&mut file, form, &stream, fonts, &form_ids));
    }
    let resources =
        file.add(format_args!("<</Font {fonts}/XObject{}>>", form_dictionary(0..form_ids.len(), &form_ids)));
    let (contents, events): (Vec<Id>, Vec<Vec<Event>>) =
        painted.map(|(stream, events)| (file.add_stream(format_args!(""), &stream), events)).unzip();
    let page_ids: Vec<Id> = contents.iter().map(|_| file.reserve()).collect();
    let structure = structure::write(&mut file, &events, &page_ids);

    let page_tree = file.reserve();
    for (index, page) in printout.pages.iter().enumerate() {
        let (width, height) = (page.frame.width.to_pt(), page.frame.height.to_pt());
        let links = &structure.links_by_page[index];
        let annotations = if links.is_empty() { String::new() } else { format!("/Annots[{}]", file::list(links)) };
        let own = format_args!("/Contents {}/StructParents {index}/Tabs/S{annotations}", contents[index]);
        file.set(
            page_ids[index],
            format_args!(
                "<</Type/Page/Parent {page_tree}/MediaBox[0 0 {width:.2} {height:.2}]/Resources {resources}{own}>>"
            ),
        );
    }
    file.set(page_tree, format_args!("<</Type/Pages/Count {}/Kids[{}]>>", page_ids.len(), file::list(&page_ids)));
    let (root, info) = catalog::write(&mut file, printout, page_tree, &page_ids, structure.root);
    Ok(file.finish(root, info))
}

fn add_form(file: &mut File, form: &Form, stream: &Stream, fonts: Id, earlier: &[Id]) -> Id {
    let [right, top] = [form.frame.width, form.frame.height].map(|side| (side.to_pt() + FORM_BLEED).ceil());
    let nested = form_dictionary(form.nested.iter().copied(), earlier);
    let bounds = format_args!("-{FORM_BLEED} -{FORM_BLEED} {right} {top}");
    file.add_stream(format_args!("/Subtype/Form/BBox[{bounds}]/Resources<</Font {fonts}/XObject{nested}>>"), stream)
}

fn form_dictionary(indices: impl Iterator<Item = usize>, ids: &[Id]) -> String {
    let mut entries = String::from("<<");
    indices.for_each(|index| _ = write!(entries, "/{} {}", paint::form_name(index), ids[index]));
    entries + ">>"
}
