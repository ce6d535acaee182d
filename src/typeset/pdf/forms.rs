//! Stamps as form XObjects, which a PDF holds once and draws many times.
//!
//! printpdf turns operations into a content stream only for a page. So each stamp is painted as one
//! more page, and that page is turned into a form afterwards.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary};
use printpdf::{Op, PdfPage};
use rayon::prelude::*;

use super::inventory::{self, Inventory};
use super::paint;
use crate::typeset::layout::Frame;

/// In points. Strokes and accents may reach outside their frame.
const BLEED: i64 = 12;

/// In the order of [`Inventory::forms`].
pub fn paint(inventory: &Inventory) -> Vec<PdfPage> {
    let frames: Vec<&Frame> = inventory.forms().map(|(_, frame)| frame).collect();
    frames
        .par_iter()
        .map(|frame| paint::form(frame, inventory))
        .collect()
}

/// For each form, the other forms and the images that it draws.
pub fn names_used(forms: &[PdfPage]) -> Vec<BTreeSet<String>> {
    let names_in = |form: &PdfPage| {
        let mut names = BTreeSet::new();
        for op in &form.ops {
            if let Op::UseXobject { id, .. } = op {
                names.insert(id.0.clone());
            }
        }
        names
    };
    forms.iter().map(names_in).collect()
}

/// Takes the forms' pages out of the page tree, and lets the real pages draw them by name.
pub fn convert_last_pages(
    file: &mut Document,
    inventory: &Inventory,
    names_used: &[BTreeSet<String>],
) -> lopdf::Result<()> {
    let pages = take_last_pages(file, names_used.len())?;
    let Some(first) = pages.first() else {
        return Ok(());
    };
    // printpdf gives all pages one dictionary of XObjects, which so far has the images.
    let shared_id = file
        .get_dict_in_dict(first, b"Resources")?
        .get(b"XObject")?
        .as_reference()?;
    let mut by_name = BTreeMap::new();
    for (name, image) in file.get_dictionary(shared_id)? {
        by_name.insert(name.clone(), image.as_reference()?);
    }

    for (((index, frame), page), names) in inventory.forms().zip(&pages).zip(names_used) {
        // A form lists only what it draws: Poppler takes a form that lists itself for a loop.
        let mut drawn = Dictionary::new();
        for name in names {
            drawn.set(name.as_str(), by_name[name.as_bytes()]);
        }
        let id = convert(file, page, frame, drawn)?;
        by_name.insert(inventory::form_id(index).0.into_bytes(), id);
    }
    let shared = by_name.into_iter().map(|(name, id)| (name, id.into()));
    file.set_object(shared_id, Dictionary::from_iter(shared));
    Ok(())
}

fn take_last_pages(file: &mut Document, count: usize) -> lopdf::Result<Vec<Dictionary>> {
    let tree_id = file.catalog()?.get(b"Pages")?.as_reference()?;
    let tree = file.get_dictionary_mut(tree_id)?;
    let kids = tree.get_mut(b"Kids")?.as_array_mut()?;
    let kept = kids.len() - count;
    let taken = kids.split_off(kept);
    tree.set("Count", kept as i64);

    let mut pages = Vec::new();
    for kid in taken {
        if let Some(Object::Dictionary(page)) = file.objects.remove(&kid.as_reference()?) {
            pages.push(page);
        }
    }
    Ok(pages)
}

/// The page's content stream becomes the form, and keeps the page's fonts.
fn convert(
    file: &mut Document,
    page: &Dictionary,
    frame: &Frame,
    drawn: Dictionary,
) -> lopdf::Result<ObjectId> {
    let resources_id = page.get(b"Resources")?.as_reference()?;
    let resources = file.get_dictionary_mut(resources_id)?;
    *resources = dictionary! { "Font" => resources.get(b"Font")?.clone() };
    if !drawn.is_empty() {
        resources.set("XObject", drawn);
    }

    let right = frame.width.to_pt().ceil() as i64 + BLEED;
    let top = frame.height.to_pt().ceil() as i64 + BLEED;
    let id = page.get(b"Contents")?.as_reference()?;
    let form = &mut file.get_object_mut(id)?.as_stream_mut()?.dict;
    form.set("Subtype", "Form");
    form.set(
        "BBox",
        [-BLEED, -BLEED, right, top].map(Object::from).to_vec(),
    );
    form.set("Resources", resources_id);
    Ok(id)
}
