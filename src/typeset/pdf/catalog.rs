//! What a viewer is told about the whole: its version, title and language, and how to print it.

use lopdf::{Document, Object, ObjectId, Stream, dictionary, text_string};

use crate::typeset::layout::Printout;

/// The file holds no date, so that builds can be compared.
pub fn complete(
    file: &mut Document,
    printout: &Printout,
    structure: ObjectId,
) -> lopdf::Result<()> {
    file.version = "1.7".to_owned();
    let info = dictionary! {
        "Title" => text_string(&printout.title),
        "Producer" => text_string(env!("CARGO_PKG_NAME")),
    };
    file.set_object(file.trailer.get(b"Info")?.as_reference()?, info);

    let kind = dictionary! { "Type" => "Metadata", "Subtype" => "XML" };
    let metadata = Stream::new(kind, xmp(&printout.title).into_bytes());
    let metadata = file.add_object(metadata.with_compression(false));
    let duplex = if printout.duplex {
        "DuplexFlipLongEdge"
    } else {
        "Simplex"
    };
    let preferences = dictionary! {
        "DisplayDocTitle" => true,
        "PrintScaling" => "None",
        "PickTrayByPDFSize" => true,
        "Duplex" => duplex,
    };

    let catalog = file.catalog_mut()?;
    // Both are left to the viewer. printpdf writes the mode as a string, where PDF wants a name.
    catalog.remove(b"PageMode");
    catalog.remove(b"PageLayout");
    catalog.set("Metadata", metadata);
    catalog.set("ViewerPreferences", preferences);
    catalog.set("MarkInfo", dictionary! { "Marked" => true });
    catalog.set("StructTreeRoot", structure);
    catalog.set(
        "Lang",
        Object::string_literal(printout.language.to_string()),
    );
    Ok(())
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
    quick_xml::escape::escape(text.replace(is_forbidden, "")).into_owned()
}
