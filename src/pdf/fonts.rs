//! Fonts cut down to the glyphs in use, and their objects as printpdf writes them.

use lopdf::{Dictionary, Document, Object};
use printpdf::{Codepoint, FontId, Op, ParsedFont, PdfFont, PdfFontHandle, Pt, TextItem};
use sha2::{Digest, Sha256};

use super::file::{File, Id, Packer};
use super::inventory::UsedFont;
use super::streams;
use crate::diagnostic::Diagnostic;

pub struct Subset<'a> {
    pub used: &'a UsedFont<'a>,
    /// Its name in the pages' resources.
    pub id: FontId,
    pub font: PdfFont,
    /// By glyph, in thousandths of an em, rounded down as printpdf states them.
    pub widths: Vec<f32>,
}

impl<'a> Subset<'a> {
    pub fn new(used: &'a UsedFont<'a>) -> Result<Self, Diagnostic> {
        let font = used.font;
        let damaged = |cause: &dyn std::fmt::Display| {
            let message = format!("the font {} is damaged, and cannot be embedded: {cause}", font.name);
            Diagnostic::error(message, "list a whole font with the same characters first under `fonts` in the config")
        };
        let data = (*font.data).as_ref();
        let bytes = match font.variable_weight {
            Some(weight) => subsetter::subset_with_variations(
                data,
                font.index,
                &[(subsetter::Tag::new(b"wght"), weight)],
                &used.glyphs,
            ),
            None => subsetter::subset(data, font.index, &used.glyphs),
        };
        let bytes = bytes.map_err(|error| damaged(&error))?;
        let mut warnings = Vec::new();
        let mut parsed =
            ParsedFont::from_bytes(&bytes, 0, &mut warnings).ok_or_else(|| damaged(&"its tables cannot be read"))?;
        // A subset has no cmap, and needs none.
        if let Some(warning) = warnings.iter().find(|warning| !warning.message.contains("cmap")) {
            return Err(damaged(&warning.message));
        }
        let tag: String = Sha256::digest(&bytes).iter().take(6).map(|byte| char::from(b'A' + byte % 26)).collect();
        parsed.font_name = Some(format!("{tag}+{}", font.name));
        let width = |glyph: u16| {
            (f32::from(parsed.glyph_widths.get(&glyph).copied().unwrap_or(0)) * 1000.0 / f32::from(parsed.units_per_em))
                .trunc()
        };
        let widths = (0..used.glyphs.num_gids()).map(width).collect();
        Ok(Self { used, id: FontId(format!("F{}", used.number)), font: PdfFont::new(parsed), widths })
    }

    pub fn select(&self, size: f32) -> Op {
        Op::SetFont { font: PdfFontHandle::External(self.id.clone()), size: Pt(size) }
    }
}

/// Adds every font to the file, and returns the dictionary that names them.
pub fn embed(subsets: &[Subset], file: &mut File) -> Result<Id, Diagnostic> {
    // printpdf takes the widths and the ToUnicode map from the text that it is shown.
    let mut specimen = vec![Op::StartTextSection];
    for subset in subsets {
        let glyphs = subset
            .used
            .texts
            .iter()
            .enumerate()
            .skip(1)
            .map(|(id, (text, _))| Codepoint::with_cid(id as u16, 0.0, (*text).to_owned()));
        specimen.extend([subset.select(1.0), Op::ShowText { items: vec![TextItem::GlyphIds(glyphs.collect())] }]);
    }
    specimen.push(Op::EndTextSection);
    let document = streams::document(vec![specimen], subsets)?;
    let fonts = document.page_iter().next().and_then(|page| {
        let resources = document.get_dict_in_dict(document.get_dictionary(page).ok()?, b"Resources").ok()?;
        document.get_dict_in_dict(resources, b"Font").ok()
    });
    let fonts = Object::Dictionary(fonts.cloned().unwrap_or_default());
    Ok(Import { document: &document, file, packer: Packer::default() }.indirect(&fonts))
}

/// Copies an object, and all that it refers to, into the file.
struct Import<'a> {
    document: &'a Document,
    file: &'a mut File,
    packer: Packer,
}

impl Import<'_> {
    fn indirect(&mut self, object: &Object) -> Id {
        if let Object::Stream(stream) = object {
            let entries = self.entries(&stream.dict);
            return self.file.add_stream(format_args!("{entries}"), &self.packer.pack(&stream.content));
        }
        let text = self.direct(object);
        self.file.add(format_args!("{text}"))
    }

    fn direct(&mut self, object: &Object) -> String {
        match object {
            Object::Integer(number) => number.to_string(),
            Object::Real(number) => number.to_string(),
            Object::Boolean(value) => value.to_string(),
            Object::Name(name) => format!("/{}", String::from_utf8_lossy(name)),
            Object::String(text, _) => super::file::text(&String::from_utf8_lossy(text)).to_string(),
            Object::Array(items) => {
                format!("[{}]", items.iter().map(|item| self.direct(item)).collect::<Vec<_>>().join(" "))
            }
            Object::Dictionary(dictionary) => format!("<<{}>>", self.entries(dictionary)),
            Object::Reference(id) => self.indirect(self.document.get_object(*id).unwrap_or(&Object::Null)).to_string(),
            Object::Stream(_) => self.indirect(object).to_string(),
            Object::Null => "null".to_owned(),
        }
    }

    fn entries(&mut self, dictionary: &Dictionary) -> String {
        let entries = dictionary.iter().filter(|(key, _)| *key != b"Length");
        entries
            .map(|(key, value)| format!("/{} {}", String::from_utf8_lossy(key), self.direct(value)))
            .collect::<Vec<_>>()
            .concat()
    }
}
