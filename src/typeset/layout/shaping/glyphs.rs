//! Shapes one run with HarfRust.

use std::collections::BTreeSet;
use std::sync::Arc;

use harfrust::{Buffer, BufferFlags, Direction, Feature, ShapeOptions, ShapePlan, ShaperFont, Tag};
use rustc_hash::FxHashMap;
use unicode_script::Script;

use super::runs::Run;
use crate::base::language::Language;
use crate::typeset::layout::{Face, Font, Fonts, Glyph, Print};

/// Extra space after each small capital, in ems.
const SMALL_CAPS_TRACKING: f32 = 0.035;
/// The glyph that a font has for the characters that it lacks.
const MISSING_GLYPH: u16 = 0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Features {
    small_caps: bool,
    proportional_figures: bool,
}

impl Features {
    fn of(text: &str, run: &Run, fonts: &Fonts, print: Print) -> Self {
        let (face, script) = (run.kind.face, run.kind.script);
        Self {
            small_caps: face == Face::SmallCaps
                && print == Print::Standard
                && Arc::ptr_eq(&run.font, fonts.of_face(face, print))
                && script != Script::Hebrew,
            // A text with no letters keeps tabular digits, so that numbers line up in tables.
            proportional_figures: script == Script::Latin && text.contains(char::is_alphabetic),
        }
    }

    fn list(self) -> Vec<Feature> {
        let mut list = Vec::new();
        if self.small_caps {
            list.push(Feature::new(Tag::new(b"smcp"), 1, ..));
        }
        if self.proportional_figures {
            list.push(Feature::new(Tag::new(b"pnum"), 1, ..));
        }
        list
    }
}

#[derive(PartialEq, Eq, Hash)]
struct PlanKey {
    font: *const Font,
    script: Script,
    right_to_left: bool,
    features: Features,
}

pub struct GlyphPicker {
    pub fonts: Arc<Fonts>,
    pub print: Print,
    language: Language,
    buffer: Buffer,
    /// Cached, as a plan takes longer to make than to use.
    plans: FxHashMap<PlanKey, ShapePlan>,
    /// Characters that no font has.
    pub missing: BTreeSet<char>,
}

impl GlyphPicker {
    pub fn new(fonts: &Arc<Fonts>, language: &Language, print: Print) -> Self {
        Self {
            fonts: fonts.clone(),
            print,
            language: language.clone(),
            buffer: Buffer::new(),
            plans: FxHashMap::default(),
            missing: BTreeSet::new(),
        }
    }

    /// The glyphs for one run of `text`, in the text's order.
    pub fn glyphs(&mut self, text: &str, run: &Run) -> Vec<Glyph> {
        let features = Features::of(text, run, &self.fonts, self.print);
        if self.shape_into_buffer(text, run, features).is_none() {
            if let Some(first) = text[run.range.clone()].chars().next() {
                self.missing.insert(first);
            }
            return Vec::new();
        }
        let mut glyphs = self.read_buffer(run, features);
        if run.kind.level.is_rtl() {
            glyphs.reverse();
        }
        end_clusters(&mut glyphs);
        for glyph in &glyphs {
            if glyph.id == MISSING_GLYPH
                && let Some(character) = character_to_blame(&text[glyph.cluster.clone()], &run.font)
            {
                self.missing.insert(character);
            }
        }
        glyphs
    }

    /// `None` if HarfRust gives up.
    fn shape_into_buffer(&mut self, text: &str, run: &Run, features: Features) -> Option<()> {
        let key = PlanKey {
            font: Arc::as_ptr(&run.font),
            script: run.kind.script,
            right_to_left: run.kind.level.is_rtl(),
            features,
        };
        let direction = if key.right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        };
        let script_tag = Tag::from_u32(key.script.as_iso15924_tag());
        let script = harfrust::Script::from_iso15924_tag(script_tag);
        let (font, features) = (&run.font.shaper, features.list());
        let plan = self.plans.entry(key).or_insert_with(|| {
            let language = harfrust::Language::new(self.language.to_string());
            ShapePlan::new(font, direction, script, language.as_ref(), &features)
        });

        let buffer = &mut self.buffer;
        buffer.clear();
        buffer.push_str(&text[run.range.clone()]);
        // So that Arabic joins across a change of font or weight.
        buffer.set_pre_context(&text[..run.range.start]);
        buffer.set_post_context(&text[run.range.end..]);
        buffer.set_direction(direction);
        buffer.set_script(script);
        buffer.set_language(plan.language().cloned());
        buffer.set_flags(BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let options = ShapeOptions::new().plan(Some(plan)).features(&features);
        harfrust::shape(&ShaperFont::new(font), buffer, options).ok()
    }

    /// The glyphs from left to right. HarfRust gives only each cluster's start, so its end is set to
    /// the run's end until `end_clusters` corrects it.
    fn read_buffer(&self, run: &Run, features: Features) -> Vec<Glyph> {
        let em = f32::from(run.font.shaper.units_per_em());
        let infos = self.buffer.glyph_infos();
        let mut glyphs = Vec::with_capacity(infos.len());
        for (info, position) in infos.iter().zip(self.buffer.glyph_positions()) {
            let mut advance = position.x_advance as f32 / em;
            if features.small_caps && position.x_advance > 0 {
                advance += SMALL_CAPS_TRACKING;
            }
            glyphs.push(Glyph {
                id: info.glyph_id as u16,
                advance,
                x_offset: position.x_offset as f32 / em,
                y_offset: position.y_offset as f32 / em,
                cluster: run.range.start + info.cluster as usize..run.range.end,
                safe_to_break: !info.unsafe_to_break(),
            });
        }
        glyphs
    }
}

/// Ends each cluster where the next one starts.
fn end_clusters(glyphs: &mut [Glyph]) {
    for index in (1..glyphs.len()).rev() {
        let next = glyphs[index].cluster.clone();
        let cluster = &mut glyphs[index - 1].cluster;
        cluster.end = if next.start > cluster.start {
            next.start
        } else {
            next.end
        };
    }
}

/// The first character that the font lacks, or else simply the first.
fn character_to_blame(cluster: &str, font: &Font) -> Option<char> {
    let lacking = cluster.chars().find(|&c| !font.maps_character(c));
    lacking.or_else(|| cluster.chars().next())
}
