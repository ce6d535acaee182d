//! One face of one font file, at one weight.

use std::fmt;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::ControlBoundsPen;
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider, Tag};

use super::characters::is_invisible;
use crate::base::world::FontData;
use crate::typeset::layout::Print;

pub const REGULAR_WEIGHT: f32 = 400.0;
pub const BOLD_WEIGHT: f32 = 700.0;
/// Anything heavier counts as bold.
const HEAVIEST_REGULAR: f32 = 550.0;
const LONGEST_NAME: usize = 60;
/// The least that OpenType allows.
const LEAST_UNITS_PER_EM: u16 = 16;

// The licence bits in the OS/2 table's `fsType`.
const RESTRICTED: u16 = 0x0002;
const PREVIEW_AND_PRINT: u16 = 0x0004;
const EDITABLE: u16 = 0x0008;
const NO_SUBSETTING: u16 = 0x0100;
const BITMAPS_ONLY: u16 = 0x0200;

pub struct Font {
    /// The PostScript name, in characters that any PDF reader takes.
    pub name: String,
    pub data: FontData,
    pub index: u32,
    /// Where a variable font's weight axis is set.
    pub variable_weight: Option<f32>,
    pub is_bold: bool,
    /// A factor on the type size that makes it look as large as Libertinus.
    scale: f32,
    pub(super) shaper: harfrust::Font,
}

impl Font {
    /// `None` unless it has outlines that can be embedded.
    pub(super) fn new(data: FontData, index: u32, weight: f32, scale: f32) -> Option<Self> {
        let tables = embeddable((*data).as_ref(), index)?;
        let axis = tables.axes().get_by_tag(Tag::new(b"wght"));
        let variable_weight = axis.map(|axis| weight.max(axis.min_value()).min(axis.max_value()));
        let actual_weight = variable_weight.unwrap_or_else(|| tables.attributes().weight.value());
        let name = postscript_name(&tables);
        let mut shaper = harfrust::Font::new(data.clone(), index)?;
        if let Some(weight) = variable_weight {
            shaper = shaper
                .instance_builder()
                .variations([("wght", weight)])
                .build();
        }
        Some(Self {
            name,
            data,
            index,
            variable_weight,
            is_bold: actual_weight > HEAVIEST_REGULAR,
            scale,
            shaper,
        })
    }

    /// The glyphs' advance widths, in thousandths of an em.
    pub fn widths(&self, glyphs: impl Iterator<Item = u16>) -> Vec<u16> {
        let metrics = harfrust::ShaperFont::new(&self.shaper);
        let em = f32::from(self.shaper.units_per_em());
        glyphs
            .map(|glyph| (metrics.glyph_h_advance(glyph.into()) as f32 * 1000.0 / em) as u16)
            .collect()
    }

    /// The factor on the type size. Large print has no Libertinus to match, and must not be smaller
    /// than it says.
    pub(super) fn scale(&self, print: Print) -> f32 {
        match print {
            Print::Standard => self.scale,
            Print::Large => 1.0,
        }
    }

    /// Whether it has a glyph for every character that needs one.
    pub(super) fn maps(&self, cluster: &str) -> bool {
        cluster.chars().all(|c| self.maps_character(c))
    }

    pub(super) fn maps_character(&self, c: char) -> bool {
        if is_invisible(c) {
            return true;
        }
        let glyph = self.shaper.charmap().map_unicode(c);
        glyph.is_some_and(|glyph| glyph.to_u32() != 0)
    }

    pub(super) fn draws(&self, cluster: &str) -> bool {
        self.maps(cluster) && draws((*self.data).as_ref(), self.index, cluster)
    }
}

fn postscript_name(tables: &FontRef) -> String {
    let stated = tables
        .localized_strings(StringId::POSTSCRIPT_NAME)
        .english_or_first();
    let name: String = stated
        .iter()
        .flat_map(|name| name.chars())
        .filter(|c| c.is_ascii_alphanumeric() || *c == '-')
        .take(LONGEST_NAME)
        .collect();
    if name.is_empty() {
        return "Unnamed".to_owned();
    }
    name
}

/// A face's tables, if it has outlines that can be embedded.
pub fn embeddable(data: &[u8], index: u32) -> Option<FontRef<'_>> {
    let tables = FontRef::from_index(data, index).ok()?;
    let has_outlines = tables.outline_glyphs().format().is_some() && tables.hmtx().is_ok();
    let has_usable_size = tables
        .head()
        .is_ok_and(|head| head.units_per_em() >= LEAST_UNITS_PER_EM);
    (has_outlines && has_usable_size && !forbids_embedding(&tables)).then_some(tables)
}

/// Whether its licence forbids embedding a subset of its outlines in a PDF.
pub fn forbids_embedding(tables: &FontRef) -> bool {
    let licence = tables.os2().map_or(0, |os2| os2.fs_type());
    // An older font may state several permissions, and then the most permissive counts.
    let permissions = licence & (RESTRICTED | PREVIEW_AND_PRINT | EDITABLE);
    permissions == RESTRICTED || licence & (NO_SUBSETTING | BITMAPS_ONLY) != 0
}

/// Whether a face has an outline for every character.
pub fn draws(data: &[u8], index: u32, cluster: &str) -> bool {
    let Ok(font) = FontRef::from_index(data, index) else {
        return false;
    };
    let is_drawn = |c: char| match font.charmap().map(c) {
        None | Some(GlyphId::NOTDEF) => false,
        Some(glyph) => c.is_whitespace() || has_ink(&font, glyph),
    };
    cluster.chars().all(|c| is_invisible(c) || is_drawn(c))
}

/// A colour font may map an emoji to an empty outline.
fn has_ink(font: &FontRef, glyph: GlyphId) -> bool {
    let Some(outline) = font.outline_glyphs().get(glyph) else {
        return false;
    };
    let mut pen = ControlBoundsPen::new();
    let settings = (Size::unscaled(), LocationRef::default());
    if outline.draw(settings, &mut pen).is_err() {
        return false;
    }
    pen.bounding_box()
        .is_some_and(|bounds| bounds.x_max > bounds.x_min)
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
