//! The printpdf document: its pages, fonts, images and bookmarks.

use printpdf::{
    PdfDocument, PdfFont, PdfPage, PdfParseErrorSeverity, PdfResources, PdfSaveOptions, RawImage,
    RawImageData, RawImageFormat, XObject,
};
use rayon::prelude::*;

use super::inventory::{self, Inventory};
use super::subset;
use crate::base::diagnostic::Diagnostic;
use crate::typeset::image::Pixels;
use crate::typeset::layout::Printout;

/// The images, and a subset of each font.
pub fn resources(inventory: &Inventory) -> Result<PdfResources, Diagnostic> {
    let fonts = inventory.fonts.par_iter();
    let subsets: Vec<_> = fonts
        .map(|used| subset::of(used.font, &used.glyphs))
        .collect();
    let mut resources = PdfResources::default();
    for (index, subset) in subsets.into_iter().enumerate() {
        let font = PdfFont::new(subset?);
        resources.fonts.map.insert(inventory::font_id(index), font);
    }
    for (index, image) in inventory.images.iter().enumerate() {
        let image = XObject::Image(raw_image(&image.pixels));
        resources
            .xobjects
            .map
            .insert(inventory::image_id(index), image);
    }
    Ok(resources)
}

fn raw_image(pixels: &Pixels) -> RawImage {
    let data_format = match (pixels.colour_channels, &pixels.opacity) {
        (1, None) => RawImageFormat::R8,
        (1, Some(_)) => RawImageFormat::RG8,
        (_, None) => RawImageFormat::RGB8,
        (_, Some(_)) => RawImageFormat::RGBA8,
    };
    RawImage {
        pixels: RawImageData::U8(pixels.samples().into_owned()),
        width: pixels.size.width,
        height: pixels.size.height,
        data_format,
        tag: Vec::new(),
    }
}

/// The `forms` follow the real pages, until [`super::forms`] converts them.
pub fn new(
    printout: &Printout,
    resources: PdfResources,
    pages: Vec<PdfPage>,
    forms: Vec<PdfPage>,
) -> PdfDocument {
    let mut document = PdfDocument::new(&printout.title);
    document.resources = resources;
    document.pages = pages;
    document.pages.extend(forms);
    for (index, page) in printout.pages.iter().enumerate() {
        if let Some(title) = &page.bookmark {
            document.add_bookmark(title, index + 1);
        }
    }
    document
}

/// Any warning of printpdf's is an error here, as it means that something was left out.
pub fn to_lopdf(document: PdfDocument) -> Result<lopdf::Document, String> {
    let options = PdfSaveOptions {
        // It would copy every page's operations to join text sections, which `paint` has done.
        optimize: false,
        ..Default::default()
    };
    let mut warnings = Vec::new();
    let file = document.to_lopdf_document(&options, &mut warnings);
    for warning in warnings {
        if warning.severity != PdfParseErrorSeverity::Info {
            return Err(warning.msg);
        }
    }
    Ok(file)
}
