//! The fonts, forms and images that content refers to by name.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::file::{File, Id};
use super::fonts::Embedding;
use super::images;
use super::inventory::{FORM_PREFIX, IMAGE_PREFIX, Inventory};
use super::jobs::EncodedForm;

/// In points. Strokes and accents may reach outside their frame.
const FORM_BLEED: i32 = 12;

/// Returns the dictionary that all pages share.
pub fn write(
    file: &mut File,
    fonts: &[Embedding],
    inventory: &Inventory,
    forms: &[EncodedForm],
) -> Id {
    let mut font_entries = String::new();
    for font in fonts {
        font_entries += &font.add_to(file);
    }
    let mut written = Written {
        fonts: file.add(format_args!("<<{font_entries}>>")),
        forms: BTreeMap::new(),
        images: Vec::new(),
    };
    for image in &inventory.images {
        written.images.push(images::write(file, &image.pixels));
    }
    for EncodedForm {
        index,
        stream,
        named,
    } in forms
    {
        let form = &inventory.forms[*index];
        // Spelled out in each form: Poppler takes a dictionary that forms share for a loop.
        let resources =
            written.dictionary(named.forms.iter().copied(), named.images.iter().copied());
        let right = form.frame.width.to_pt().ceil() as i32 + FORM_BLEED;
        let top = form.frame.height.to_pt().ceil() as i32 + FORM_BLEED;
        let entries = format_args!(
            "/Subtype/Form/BBox[-{FORM_BLEED} -{FORM_BLEED} {right} {top}]/Resources{resources}"
        );
        written
            .forms
            .insert(*index, file.add_stream(entries, stream));
    }
    let everything = written.dictionary(written.forms.keys().copied(), 0..written.images.len());
    file.add(format_args!("{everything}"))
}

/// What is in the file so far, by its index in the inventory.
struct Written {
    fonts: Id,
    forms: BTreeMap<usize, Id>,
    images: Vec<Id>,
}

impl Written {
    /// One with all the fonts, and the forms and images that have the given indices.
    fn dictionary(
        &self,
        forms: impl Iterator<Item = usize>,
        images: impl Iterator<Item = usize>,
    ) -> String {
        let mut objects = String::new();
        for index in forms {
            _ = write!(objects, "/{FORM_PREFIX}{index} {}", self.forms[&index]);
        }
        for index in images {
            _ = write!(objects, "/{IMAGE_PREFIX}{index} {}", self.images[index]);
        }
        if objects.is_empty() {
            return format!("<</Font {}>>", self.fonts);
        }
        format!("<</Font {}/XObject<<{objects}>>>>", self.fonts)
    }
}
