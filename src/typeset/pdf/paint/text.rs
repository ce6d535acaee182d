//! Glyph runs to text operations.

use printpdf::{Codepoint, DictItem, Op, PdfFontHandle, TextItem, TextMatrix};

use super::{FontChoice, Painter, rounded};
use crate::typeset::layout::{Glyph, Ink, Length, Point, Text};
use crate::typeset::pdf::inventory::{self, UsedFont};

/// PDF measures glyphs in thousandths of an em.
const UNITS_PER_EM: f32 = 1000.0;
/// A glyph that stands this many units off is moved into place.
const VISIBLE_DRIFT: f32 = 2.5;

impl Painter<'_, '_> {
    pub(super) fn text(&mut self, text: &Text, at: Point) {
        let Some(index) = self.inventory.font_index(&text.run.font) else {
            return;
        };
        let font = &self.inventory.fonts[index];
        self.begin_text();
        let size = rounded(text.size);
        let choice = Some(FontChoice { index, size });
        if self.font != choice {
            let font = PdfFontHandle::External(inventory::font_id(index));
            self.ops.push(Op::SetFont { font, size });
            self.font = choice;
        }
        if text.ink == Ink::White {
            self.set_fill(Ink::White);
        }
        self.clusters(text, font, at);
        if text.ink == Ink::White {
            self.set_fill(Ink::Black);
        }
    }

    /// Shows all glyphs, and spells out the clusters that the ToUnicode map would get wrong.
    fn clusters(&mut self, text: &Text, font: &UsedFont, mut pen: Point) {
        let glyphs = &text.run.glyphs;
        // The glyphs between these are waiting, to be shown in one operation.
        let (mut shown, mut seen) = (0, 0);
        for cluster in text.run.clusters() {
            let spelling = text.run.text_of(&cluster[0]);
            if cluster.len() > 1 || font.text_of(&cluster[0]) != spelling {
                self.glyphs(&glyphs[shown..seen], font, text.size, &mut pen);
                let actual_text = DictItem::from_lopdf(&lopdf::text_string(spelling));
                self.begin_marked("Span", "ActualText", actual_text);
                self.glyphs(cluster, font, text.size, &mut pen);
                self.ops.push(Op::EndMarkedContent);
                shown = seen + cluster.len();
            }
            seen += cluster.len();
        }
        self.glyphs(&glyphs[shown..], font, text.size, &mut pen);
    }

    /// Shows the glyphs, and moves the pen past them.
    fn glyphs(&mut self, glyphs: &[Glyph], font: &UsedFont, size: Length, pen: &mut Point) {
        for stretch in glyphs.chunk_by(|a, b| a.y_offset == b.y_offset) {
            let offset = Point::new(size * stretch[0].x_offset, -size * stretch[0].y_offset);
            let start = self.position(*pen + offset);
            // printpdf joins what stands on one baseline into one operation.
            let matrix = TextMatrix::Translate(start.x, start.y);
            let items = vec![TextItem::GlyphIds(kerned(stretch, font))];
            self.ops.push(Op::SetTextMatrix { matrix });
            self.ops.push(Op::ShowText { items });
            for glyph in stretch {
                pen.x += size * glyph.advance;
            }
        }
    }
}

/// The glyphs, moved wherever the font's own widths would put them somewhere else than shaping did.
fn kerned(glyphs: &[Glyph], font: &UsedFont) -> Vec<Codepoint> {
    let mut codepoints: Vec<Codepoint> = Vec::with_capacity(glyphs.len());
    // How far the PDF reader's pen has run ahead of ours.
    let mut ahead = glyphs[0].x_offset * UNITS_PER_EM;
    for glyph in glyphs {
        let drift = ahead - glyph.x_offset * UNITS_PER_EM;
        if drift.abs() >= VISIBLE_DRIFT
            && let Some(previous) = codepoints.last_mut()
        {
            previous.offset = drift.round();
            ahead -= previous.offset;
        }
        let id = font.subset_id(glyph);
        ahead += f32::from(font.widths[usize::from(id)]) - glyph.advance * UNITS_PER_EM;
        codepoints.push(Codepoint::with_cid(id, 0.0, font.text_of(glyph).to_owned()));
    }
    codepoints
}
