//! Glyph runs to text operations.

use super::{FontChoice, Painter};
use crate::typeset::layout::{Glyph, Ink, Length, Point, Text};
use crate::typeset::pdf::content::UNITS_PER_EM;
use crate::typeset::pdf::inventory::{FONT_PREFIX, UsedFont};
use crate::typeset::pdf::syntax;

/// A glyph that stands this many units off is moved into place.
const SEEN_DRIFT: f32 = 2.5;

impl Painter<'_, '_> {
    pub(super) fn text(&mut self, text: &Text, at: Point) {
        let Some(index) = self.inventory.font_index(&text.run.font) else {
            return;
        };
        let font = &self.inventory.fonts[index];
        self.begin_text();
        let size = text.size.to_hundredths();
        let choice = Some(FontChoice { index, size });
        if self.font != choice {
            let name = self.content.word("/").word(FONT_PREFIX).integer(index);
            name.length(size).operator("Tf");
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
                self.begin_actual_text(spelling);
                self.glyphs(cluster, font, text.size, &mut pen);
                self.content.operator("EMC");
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
            self.content.move_pen(start, size.to_hundredths());
            self.kerned(stretch, font);
            for glyph in stretch {
                pen.x += size * glyph.advance;
            }
        }
    }

    fn begin_actual_text(&mut self, text: &str) {
        let hex = syntax::hex(&syntax::utf16(text));
        let properties = self.content.word("/Span<</ActualText<").word(&hex);
        properties.operator(">>>BDC");
    }

    /// The glyphs, moved wherever the font's own widths would put them somewhere else than shaping
    /// did.
    fn kerned(&mut self, glyphs: &[Glyph], font: &UsedFont) {
        // How far the PDF reader's pen has run ahead of ours.
        let mut ahead = glyphs[0].x_offset * UNITS_PER_EM;
        for glyph in glyphs {
            let drift = ahead - glyph.x_offset * UNITS_PER_EM;
            if drift.abs() >= SEEN_DRIFT {
                let kerning = drift.round();
                self.content.kern(kerning as i64);
                ahead -= kerning;
            }
            let id = font.subset_id(glyph);
            let width = font.widths[usize::from(id)];
            ahead += f32::from(width) - glyph.advance * UNITS_PER_EM;
            self.content.glyph(id, width);
        }
    }
}
