//! Glyphs as outlines, each defined once on a page.

use std::fmt::Write;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use skrifa::instance::{Location, Size};
use skrifa::outline::{OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::path_data::{PathData, Position};
use crate::typeset::layout::{Font, GlyphRun};

/// Outlines, and their places in a run, are measured in thousandths of an em.
pub const EM: f32 = 1000.0;

#[derive(Default)]
pub struct Outlines<'a> {
    /// By the font's address. `None` for one that cannot be read.
    fonts: FxHashMap<usize, Option<OpenFont<'a>>>,
    definitions: Definitions,
}

#[derive(Default)]
struct Definitions {
    markup: String,
    count: usize,
}

impl<'a> Outlines<'a> {
    /// The `<path>` of each glyph that has been shown.
    pub fn definitions(&self) -> &str {
        &self.definitions.markup
    }

    /// Writes a `<use>` for each glyph that has ink, from the left end of the baseline.
    pub fn show(&mut self, out: &mut String, run: &'a GlyphRun) {
        let entry = self.fonts.entry(Arc::as_ptr(&run.font).addr());
        let Some(font) = entry.or_insert_with(|| OpenFont::new(&run.font)) else {
            return;
        };
        let mut pen = 0.0;
        for glyph in &run.glyphs {
            if let Some(number) = font.number_of(glyph.id, &mut self.definitions) {
                let at = upright((pen + glyph.x_offset) * EM, glyph.y_offset * EM);
                _ = write!(out, r##"<use href="#g{number}""##);
                if at.x != 0 {
                    _ = write!(out, r#" x="{}""#, at.x);
                }
                if at.y != 0 {
                    _ = write!(out, r#" y="{}""#, at.y);
                }
                out.push_str("/>");
            }
            pen += glyph.advance;
        }
    }
}

struct OpenFont<'a> {
    outlines: OutlineGlyphCollection<'a>,
    /// Where a variable font's axes are set.
    location: Location,
    /// Each glyph's definition, or `None` if it has no ink.
    number_by_glyph: FxHashMap<u16, Option<usize>>,
}

impl<'a> OpenFont<'a> {
    fn new(font: &'a Font) -> Option<Self> {
        let tables = FontRef::from_index((*font.data).as_ref(), font.index).ok()?;
        let weight = font.variable_weight.map(|weight| ("wght", weight));
        Some(Self {
            outlines: tables.outline_glyphs(),
            location: tables.axes().location(weight),
            number_by_glyph: FxHashMap::default(),
        })
    }

    /// Defines the glyph, the first time that it is asked for.
    fn number_of(&mut self, glyph: u16, definitions: &mut Definitions) -> Option<usize> {
        if let Some(&number) = self.number_by_glyph.get(&glyph) {
            return number;
        }
        let number = self.outline(glyph).map(|data| definitions.add(&data));
        self.number_by_glyph.insert(glyph, number);
        number
    }

    fn outline(&self, glyph: u16) -> Option<PathData> {
        let outline = self.outlines.get(GlyphId::from(glyph))?;
        let mut pen = Pen(PathData::default());
        let settings = (Size::new(EM), &self.location);
        outline.draw(settings, &mut pen).ok()?;
        (!pen.0.is_empty()).then_some(pen.0)
    }
}

impl Definitions {
    fn add(&mut self, data: &PathData) -> usize {
        let number = self.count;
        self.count += 1;
        _ = write!(self.markup, r#"<path id="g{number}" d="{data}"/>"#);
        number
    }
}

/// Flips y, which grows upwards in a font and downwards in SVG.
fn upright(x: f32, y: f32) -> Position {
    Position {
        x: x.round() as i32,
        y: (-y).round() as i32,
    }
}

struct Pen(PathData);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(upright(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(upright(x, y));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0
            .quadratic([upright(control_x, control_y), upright(x, y)]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.0
            .cubic([upright(x0, y0), upright(x1, y1), upright(x, y)]);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
