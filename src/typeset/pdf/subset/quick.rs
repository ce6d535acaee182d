//! The subsetter's subset of a built-in CFF font, made quicker.
//!
//! The subsetter holds each number of each outline as an object, which was the largest cost of a
//! small kit. So it is given only two glyphs, and the rest are copied into the table that it makes.

use printpdf::ParsedFont;
use skrifa::raw::TableProvider;
use skrifa::raw::ps::cff::dict::{self, Entry};
use skrifa::{FontRef, GlyphId};
use subsetter::GlyphRemapper;

use super::by_subsetter;
use super::charstrings::Charstrings;
use crate::typeset::layout::Font;

/// With fewer, the table would list its glyphs in another format.
const FIRST_GLYPHS: usize = 2;
/// In a charset of one range: where it says how many glyphs follow the first two.
const COUNT_IN_CHARSET: usize = 3;
/// In an FDSelect of one range: where it says how many glyphs there are.
const COUNT_IN_FD_SELECT: usize = 6;
/// An OpenType file's header for one table, and that table's record up to its length.
const BEFORE_TABLE_LENGTH: &[u8] = b"OTTO\0\x01\0\x10\0\0\0\0CFF \0\0\0\0\0\0\0\x1c";

/// `None` for any other font.
pub fn subset(font: &Font, glyphs: &GlyphRemapper) -> Option<ParsedFont> {
    if !font.is_built_in {
        return None;
    }
    let original = FontRef::from_index((*font.data).as_ref(), font.index).ok()?;
    let ids: Vec<u16> = glyphs.remapped_gids().collect();
    let outlines = Charstrings::of(&original)?.index_of(&ids)?;
    let first = GlyphRemapper::new_from_glyphs(ids.get(..FIRST_GLYPHS)?);
    let mut subset = by_subsetter(font, &first).ok()?;

    let table = with_outlines(&subset.original_bytes, &outlines, glyphs.num_gids())?;
    // printpdf has read the other tables by now, and embeds this one alone.
    let length = u32::try_from(table.len()).ok()?.to_be_bytes();
    subset.original_bytes = [BEFORE_TABLE_LENGTH, &length, &table].concat();
    let metrics = original.hmtx().ok()?;
    for (new_id, &id) in (0..).zip(&ids) {
        subset.set_glyph_width(new_id, metrics.advance(GlyphId::from(id))?);
    }
    Some(subset)
}

/// The subset's CFF table, with `count` other outlines. They are the last thing in it.
fn with_outlines(subset: &[u8], outlines: &[u8], count: u16) -> Option<Vec<u8>> {
    let cff = FontRef::new(subset).ok()?.cff().ok()?;
    let mut table = cff.offset_data().as_bytes().to_vec();
    for entry in dict::entries(cff.top_dicts().get(0).ok()?, None) {
        let (place, number) = match entry.ok()? {
            Entry::Charset(start) => (start + COUNT_IN_CHARSET, count - FIRST_GLYPHS as u16),
            Entry::FdSelectOffset(start) => (start + COUNT_IN_FD_SELECT, count),
            Entry::CharstringsOffset(start) => {
                table.truncate(start);
                continue;
            }
            _ => continue,
        };
        *table.get_mut(place..)?.first_chunk_mut()? = number.to_be_bytes();
    }
    table.extend_from_slice(outlines);
    Some(table)
}

#[cfg(test)]
mod tests {
    use printpdf::font::extract_cid_keyed_cff;

    use super::*;
    use crate::typeset::layout::Face;

    #[test]
    fn each_serif_face_is_embedded_as_the_subsetter_would_have_it() {
        for face in [Face::Regular, Face::Bold, Face::Italic, Face::BoldItalic] {
            let font = face.font();
            let tables = FontRef::new(face.file()).unwrap();
            let all: Vec<u16> = (1..tables.maxp().unwrap().num_glyphs()).rev().collect();
            // Their offsets take one, two and three bytes.
            for ids in [&[1], &all[..40], &all[..]] {
                let glyphs = GlyphRemapper::new_from_glyphs(ids);
                let mut subsets = [
                    subset(font, &glyphs).unwrap(),
                    by_subsetter(font, &glyphs).unwrap(),
                ];
                for subset in &mut subsets {
                    subset.original_bytes =
                        extract_cid_keyed_cff(&subset.original_bytes, 0).unwrap();
                }
                assert!(subsets[0] == subsets[1], "{face:?}, {} glyphs", ids.len());
            }
        }
    }
}
