//! What a viewer is told about the whole: title, language, bookmarks and how to print.

use super::file::{File, Id, Stream};
use super::syntax;
use crate::typeset::layout::Printout;

/// Neither this nor the information dictionary holds a date, so that builds can be compared.
pub fn write(
    file: &mut File,
    printout: &Printout,
    page_tree: Id,
    pages: &[Id],
    structure: Id,
) -> Id {
    let xmp = Stream::plain(xmp(&printout.title).into_bytes());
    let metadata = file.add_stream(format_args!("/Type/Metadata/Subtype/XML"), &xmp);
    let outline = write_outline(file, printout, pages);
    let language = &printout.language;
    let duplex = if printout.duplex {
        "DuplexFlipLongEdge"
    } else {
        "Simplex"
    };
    file.add(format_args!(
        "<</Type/Catalog/Pages {page_tree}/Metadata {metadata}/Outlines {outline}\
         /ViewerPreferences\
         <</DisplayDocTitle true/PrintScaling/None/PickTrayByPDFSize true/Duplex/{duplex}>>\
         /MarkInfo<</Marked true>>/StructTreeRoot {structure}/Lang({language})>>"
    ))
}

pub fn write_info(file: &mut File, printout: &Printout) -> Id {
    let title = syntax::text(&printout.title);
    let producer = env!("CARGO_PKG_NAME");
    file.add(format_args!("<</Title{title}/Producer({producer})>>"))
}

struct Bookmark<'a> {
    title: &'a str,
    page: Id,
}

fn write_outline(file: &mut File, printout: &Printout, pages: &[Id]) -> Id {
    let root = file.reserve();
    let mut bookmarks = Vec::new();
    for (page, &id) in printout.pages.iter().zip(pages) {
        if let Some(title) = &page.bookmark {
            bookmarks.push(Bookmark { title, page: id });
        }
    }
    let ids: Vec<Id> = bookmarks.iter().map(|_| file.reserve()).collect();
    for (index, Bookmark { title, page }) in bookmarks.into_iter().enumerate() {
        let title = syntax::text(title);
        let previous = optional_entry("Prev", ids[..index].last());
        let next = optional_entry("Next", ids.get(index + 1));
        let dictionary =
            format_args!("<</Title{title}/Parent {root}/Dest[{page}/Fit]{previous}{next}>>");
        file.set(ids[index], dictionary);
    }
    let count = ids.len();
    let first = optional_entry("First", ids.first());
    let last = optional_entry("Last", ids.last());
    file.set(
        root,
        format_args!("<</Type/Outlines/Count {count}{first}{last}>>"),
    );
    root
}

fn optional_entry(key: &str, id: Option<&Id>) -> String {
    match id {
        Some(id) => format!("/{key} {id}"),
        None => String::new(),
    }
}

/// The title again, and the claim to PDF/UA-1.
fn xmp(title: &str) -> String {
    let title = xml_text(title);
    format!(
        "<?xpacket begin=\"\u{feff}\" id=\"W5M0MpCehiHzreSzNTczkc9d\"?>\n\
         <x:xmpmeta xmlns:x=\"adobe:ns:meta/\">\
         <rdf:RDF xmlns:rdf=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\">\n\
         <rdf:Description rdf:about=\"\" xmlns:dc=\"http://purl.org/dc/elements/1.1/\" \
         xmlns:pdfuaid=\"http://www.aiim.org/pdfua/ns/id/\">\n\
         <dc:title><rdf:Alt><rdf:li xml:lang=\"x-default\">{title}</rdf:li></rdf:Alt></dc:title>\n\
         <pdfuaid:part>1</pdfuaid:part>\n\
         </rdf:Description></rdf:RDF></x:xmpmeta>\n\
         <?xpacket end=\"r\"?>"
    )
}

fn xml_text(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
