//! A font's objects, as printpdf writes them.

use std::collections::BTreeMap;
use std::fmt::Write;

use lopdf::{Dictionary, Document, Object, ObjectId};
use printpdf::{
    Codepoint, FontId, Mm, Op, PdfDocument, PdfFont, PdfFontHandle, PdfPage, PdfParseErrorSeverity,
    PdfSaveOptions, Pt, TextItem,
};

use super::file::{File, Id, Stream};
use super::inventory::{FONT_PREFIX, UsedFont};
use super::{subset, syntax};
use crate::base::diagnostic::{Diagnostic, Message};

/// A font that is ready to go into the file.
pub struct Embedding {
    /// One page that shows every glyph.
    document: Document,
    /// The font's own streams.
    packed: BTreeMap<ObjectId, Stream>,
}

impl Embedding {
    pub fn new(used: &UsedFont) -> Result<Self, Diagnostic> {
        let document = document(used)?;
        let page_contents: Vec<ObjectId> = document
            .page_iter()
            .flat_map(|page| document.get_page_contents(page))
            .collect();
        let mut packed = BTreeMap::new();
        for (id, object) in &document.objects {
            if let Object::Stream(stream) = object
                && !page_contents.contains(id)
            {
                packed.insert(*id, Stream::packed(&stream.content));
            }
        }
        Ok(Self { document, packed })
    }

    /// Adds the font and all that it refers to, and returns its entry for a dictionary of fonts.
    pub fn add_to(&self, file: &mut File) -> String {
        match self.font_dictionary() {
            Some(fonts) => self.entries(fonts, file),
            None => String::new(),
        }
    }

    fn font_dictionary(&self) -> Option<&Dictionary> {
        let document = &self.document;
        let page = document.get_dictionary(document.page_iter().next()?).ok()?;
        let resources = document.get_dict_in_dict(page, b"Resources").ok()?;
        document.get_dict_in_dict(resources, b"Font").ok()
    }

    /// Copies a numbered object into the file, where it gets a new number.
    fn indirect(&self, id: ObjectId, file: &mut File) -> Id {
        let object = self.document.get_object(id).unwrap_or(&Object::Null);
        if let (Object::Stream(stream), Some(packed)) = (object, self.packed.get(&id)) {
            let entries = self.entries(&stream.dict, file);
            return file.add_stream(format_args!("{entries}"), packed);
        }
        let text = self.direct(object, file);
        file.add(format_args!("{text}"))
    }

    /// An object as text. Whatever it refers to is copied into the file.
    fn direct(&self, object: &Object, file: &mut File) -> String {
        match object {
            Object::Integer(number) => number.to_string(),
            Object::Real(number) => number.to_string(),
            Object::Boolean(value) => value.to_string(),
            Object::Name(name) => format!("/{}", String::from_utf8_lossy(name)),
            Object::String(text, _) => syntax::text(&String::from_utf8_lossy(text)).to_string(),
            Object::Array(items) => {
                let items: Vec<String> = items.iter().map(|item| self.direct(item, file)).collect();
                format!("[{}]", items.join(" "))
            }
            Object::Dictionary(dictionary) => format!("<<{}>>", self.entries(dictionary, file)),
            Object::Reference(id) => self.indirect(*id, file).to_string(),
            Object::Stream(_) | Object::Null => "null".to_owned(),
        }
    }

    fn entries(&self, dictionary: &Dictionary, file: &mut File) -> String {
        let mut entries = String::new();
        for (key, value) in dictionary {
            // The file states a stream's length itself, once it is packed.
            if key != b"Length" {
                let key = String::from_utf8_lossy(key);
                _ = write!(entries, "/{key} {}", self.direct(value, file));
            }
        }
        entries
    }
}

/// printpdf's document with the one font.
fn document(used: &UsedFont) -> Result<Document, Diagnostic> {
    let id = FontId(format!("{FONT_PREFIX}{}", used.number));
    let mut document = PdfDocument::new("");
    let page = PdfPage::new(Mm(0.0), Mm(0.0), specimen(used, &id));
    document.pages.push(page);
    let font = PdfFont::new(subset::of(used.font, &used.glyphs)?);
    document.resources.fonts.map.insert(id, font);
    let options = PdfSaveOptions {
        optimize: false,
        ..Default::default()
    };
    let mut warnings = Vec::new();
    let written = document.to_lopdf_document(&options, &mut warnings);
    for warning in warnings {
        if warning.severity != PdfParseErrorSeverity::Info {
            return Err(Message::new("pdf-not-written")
                .with("cause", warning.msg)
                .error());
        }
    }
    Ok(written)
}

/// Shows every glyph, as printpdf takes the widths and the ToUnicode map from what is shown.
fn specimen(used: &UsedFont, id: &FontId) -> Vec<Op> {
    let mut glyphs = Vec::with_capacity(used.texts.len());
    // The first is the glyph for missing characters.
    for (id, mapping) in used.texts.iter().enumerate().skip(1) {
        glyphs.push(Codepoint::with_cid(id as u16, 0.0, mapping.text.to_owned()));
    }
    let items = vec![TextItem::GlyphIds(glyphs)];
    vec![
        Op::StartTextSection,
        Op::SetFont {
            font: PdfFontHandle::External(id.clone()),
            size: Pt(1.0),
        },
        Op::ShowText { items },
        Op::EndTextSection,
    ]
}
