//! Operations through printpdf, to content streams.

use printpdf::{Mm, Op, PdfDocument, PdfPage, PdfParseErrorSeverity, PdfSaveOptions};

use super::file::{Packer, Stream};
use super::fonts::Subset;
use crate::diagnostic::Diagnostic;

/// A stream for each list of operations.
pub fn encode(contents: Vec<Vec<Op>>, subsets: &[Subset]) -> Result<Vec<Stream>, Diagnostic> {
    let document = document(contents, subsets)?;
    let mut packer = Packer::default();
    let content =
        |page| document.get_page_contents(page).first().and_then(|id| document.get_object(*id).ok()?.as_stream().ok());
    Ok(document.page_iter().map(|page| packer.pack(content(page).map_or(&[], |stream| &stream.content))).collect())
}

/// printpdf's document with a page for each list of operations.
pub fn document(contents: Vec<Vec<Op>>, subsets: &[Subset]) -> Result<lopdf::Document, Diagnostic> {
    let mut document = PdfDocument::new("");
    document.resources.fonts.map = subsets.iter().map(|subset| (subset.id.clone(), subset.font.clone())).collect();
    document.pages = contents.into_iter().map(|ops| PdfPage::new(Mm(0.0), Mm(0.0), ops)).collect();
    let mut warnings = Vec::new();
    let written = document.to_lopdf_document(&PdfSaveOptions { optimize: false, ..Default::default() }, &mut warnings);
    match warnings.iter().find(|warning| warning.severity != PdfParseErrorSeverity::Info) {
        Some(warning) => Err(Diagnostic::error(
            format!("the PDF could not be written: {}", warning.msg),
            "please report this, with your config",
        )),
        None => Ok(written),
    }
}
