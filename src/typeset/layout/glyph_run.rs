//! Positioned glyphs, each with the text that it represents.

use std::ops::Range;
use std::sync::Arc;

use super::Font;

/// Glyphs of one font, from left to right. Measures are in that font's ems.
#[derive(Debug)]
pub struct GlyphRun {
    pub font: Arc<Font>,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

#[derive(Clone, Debug)]
pub struct Glyph {
    pub id: u16,
    pub advance: f32,
    pub x_offset: f32,
    pub y_offset: f32,
    /// The bytes of the run's text that it represents. Neighbouring glyphs may share a range.
    pub cluster: Range<usize>,
    /// Whether a line may start with it without being shaped again.
    pub(super) safe_to_break: bool,
}

impl GlyphRun {
    /// The glyphs, grouped by the piece of text that they represent.
    pub fn clusters(&self) -> impl Iterator<Item = &[Glyph]> {
        self.glyphs.chunk_by(|a, b| a.cluster == b.cluster)
    }

    /// The text of a glyph's cluster.
    pub fn text_of(&self, glyph: &Glyph) -> &str {
        &self.text[glyph.cluster.clone()]
    }

    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}
